//! The random numbers of a batch: xorshift128+, which needs no multiplication and so runs in any vector.
//!
//! A generator serves a group of eight playouts. Two of its 64-bit words give each of them 16 bits for one card.

use crate::support::cpu::{MAX_LANES, Vector};
use crate::support::rng::Rng;

pub(crate) const GROUP: usize = 8;

/// The generator's three shifts, as Vigna published them.
const SHIFTS: [u8; 3] = [23, 18, 5];

/// The generator of one group.
pub(crate) struct Draws([u64; 2]);

impl Draws {
    #[inline(always)]
    pub(crate) fn new(rng: &mut Rng) -> Self {
        Self([rng.next_u64(), rng.next_u64()])
    }

    #[inline(always)]
    fn word(&mut self) -> u64 {
        let [older, newer] = self.0;
        let mixed = older ^ older << SHIFTS[0];
        self.0 = [
            newer,
            mixed ^ mixed >> SHIFTS[1] ^ newer ^ newer >> SHIFTS[2],
        ];
        older.wrapping_add(newer)
    }

    #[inline(always)]
    pub(crate) fn fractions(&mut self) -> Fractions {
        Fractions([self.word().to_le_bytes(), self.word().to_le_bytes()])
    }
}

/// A fraction of 2¹⁶ for each playout of a group, in the places where [`Vector::scale`] takes them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fractions([[u8; 8]; 2]);

impl Fractions {
    #[inline(always)]
    pub(crate) fn of(&self, playout: usize) -> u16 {
        u16::from_le_bytes(self.0[playout % 2].as_chunks().0[playout / 2 % 4])
    }
}

/// The generators of all the groups in a vector.
pub(super) struct VectorDraws<V>([V; 2]);

impl<V: Vector> VectorDraws<V> {
    /// Seeds the groups of the first `lanes`.
    #[inline(always)]
    pub(super) fn new(zero: V, lanes: usize, rng: &mut Rng) -> Self {
        let [mut older, mut newer] = [[[0; GROUP]; MAX_LANES / GROUP]; 2];
        for group in 0..lanes.div_ceil(GROUP) {
            let Draws(state) = Draws::new(rng);
            (older[group], newer[group]) = (state[0].to_le_bytes(), state[1].to_le_bytes());
        }
        Self([
            zero.load(older.as_flattened()),
            zero.load(newer.as_flattened()),
        ])
    }

    #[inline(always)]
    fn words(&mut self) -> V {
        let [older, newer] = self.0;
        let mixed = older.xor(older.shift_words_left(SHIFTS[0]));
        let mixed = mixed.xor(mixed.shift_words_right(SHIFTS[1]));
        self.0 = [
            newer,
            mixed.xor(newer.xor(newer.shift_words_right(SHIFTS[2]))),
        ];
        older.add_words(newer)
    }

    /// In each lane, a number below that lane's bound.
    #[inline(always)]
    pub(super) fn below(&mut self, bounds: V) -> V {
        bounds.scale(self.words(), self.words())
    }
}
