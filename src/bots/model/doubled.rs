//! Multiplying by a matrix on a processor without vectors.

use super::layer::{Active, Row, Sums};
use crate::inputs::layout::WIDTH;
use core::array;

/// The columns that are summed at once: eight registers of two.
const BLOCK: usize = 16;

/// Two columns' weights in each 64-bit number, the second times 2³², so that one multiplication serves both.
///
/// That is exact while no sum overflows 32 bits, which a test shows for the shipped weights and any input.
#[derive(Clone, Debug)]
pub(super) struct Doubled(Vec<[[i64; BLOCK / 2]; WIDTH]>);

impl Doubled {
    pub(super) fn new(matrix: &[Row; WIDTH]) -> Self {
        let double = |weights: &[i16]| {
            array::from_fn(|pair| {
                i64::from(weights[2 * pair]) + (i64::from(weights[2 * pair + 1]) << 32)
            })
        };
        let block = |first: usize| array::from_fn(|row| double(&matrix[row].0[first..]));
        Self((0..WIDTH).step_by(BLOCK).map(block).collect())
    }

    /// Adds each of the `inputs` times its row to `sums`.
    pub(super) fn add_product(&self, sums: &mut Sums, inputs: &Active) {
        for (sums, rows) in sums.0.as_chunks_mut::<BLOCK>().0.iter_mut().zip(&self.0) {
            let mut running = [0; BLOCK / 2];
            for ([first, second], [upper, lower]) in inputs.pairs() {
                for (pair, both) in running.iter_mut().enumerate() {
                    *both += i64::from(first) * rows[upper][pair]
                        + i64::from(second) * rows[lower][pair];
                }
            }
            for ([first, second], both) in sums.as_chunks_mut().0.iter_mut().zip(running) {
                // A negative first sum has borrowed from the second, so it is taken away before the shift.
                let low = both as i32;
                *first = first.wrapping_add(low);
                *second = second.wrapping_add(((both - i64::from(low)) >> 32) as i32);
            }
        }
    }
}
