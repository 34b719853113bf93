//! Many playouts of one position, side by side.
//!
//! Each eight playouts have a small generator of their own, so the results do not depend on how many are played at
//! once: 16, 32 or 64 in [`vectors`], or eight in [`scalar`].

#![allow(
    dead_code,
    reason = "a target without vectors needs only the scalar form"
)]

pub(super) mod draws;
mod scalar;
pub(super) mod slots;
mod vectors;

use super::taken::Playout;
use crate::objects::position::Position;
use crate::support::cpu::{Vector, VectorKernel};
use crate::support::rng::Rng;
use slots::Slots;

pub(super) struct Batch<'a> {
    /// Its turn is not over.
    pub(super) position: &'a Position,
    pub(super) rng: &'a mut Rng,
    pub(super) playouts: &'a mut [Playout],
}

impl VectorKernel for Batch<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, zero: V) {
        vectors::play(zero, &Slots::new(self.position), self.rng, self.playouts);
    }

    fn run_without_vectors(self) {
        scalar::play(&Slots::new(self.position), self.rng, self.playouts);
    }
}
