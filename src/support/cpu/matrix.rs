//! A network's layer of weights, laid out for the processor that multiplies by it.

use super::kernel::Cpu;
use super::portable::HAS_VECTORS;
use super::products::RowPair;
use alloc::vec::Vec;
use core::array;

/// The outputs that are summed at once without vectors: eight registers of two.
const BLOCK: usize = 16;
const MAX_INPUTS: usize = 128;

/// A row of weights for each input. Inputs and outputs come in multiples of 16, with up to 128 inputs.
#[derive(Clone, Debug)]
pub(crate) struct Matrix<const OUTPUTS: usize> {
    pairs: Vec<RowPair<OUTPUTS>>,
    /// Only where the target has no vectors.
    doubled: Option<Doubled>,
}

impl<const OUTPUTS: usize> Matrix<OUTPUTS> {
    pub(crate) fn new(rows: &[[i16; OUTPUTS]]) -> Self {
        const { assert!(OUTPUTS.is_multiple_of(BLOCK)) };
        assert!(rows.len().is_multiple_of(16) && (1..=MAX_INPUTS).contains(&rows.len()));
        let interleave = |[upper, lower]: &[[i16; OUTPUTS]; 2]| {
            RowPair(array::from_fn(|output| [upper[output], lower[output]]))
        };
        Self {
            pairs: rows.as_chunks().0.iter().map(interleave).collect(),
            doubled: (!HAS_VECTORS).then(|| Doubled::new(rows)),
        }
    }

    /// Adds each input times its row to `sums`, wrapping.
    #[inline(always)]
    pub(crate) fn add_product(&self, cpu: impl Cpu, sums: &mut [i32; OUTPUTS], inputs: &[i16]) {
        debug_assert_eq!(inputs.len(), 2 * self.pairs.len());
        match &self.doubled {
            Some(doubled) if !HAS_VECTORS && doubled.is_exact_for(inputs) => {
                doubled.add_product(sums, inputs)
            }
            _ => cpu.add_products(sums, inputs.as_chunks().0, &self.pairs),
        }
    }
}

/// Two outputs' weights in each 64-bit number, the second times 2³², so that one multiplication serves both.
#[derive(Clone, Debug)]
struct Doubled {
    /// For each block of outputs, a row for each input.
    blocks: Vec<Vec<[i64; BLOCK / 2]>>,
    largest_weight: u32,
}

impl Doubled {
    fn new<const OUTPUTS: usize>(rows: &[[i16; OUTPUTS]]) -> Self {
        let double = |weights: &[i16]| {
            array::from_fn(|pair| {
                i64::from(weights[2 * pair]) + (i64::from(weights[2 * pair + 1]) << 32)
            })
        };
        let block = |first: usize| rows.iter().map(|row| double(&row[first..])).collect();
        let sizes = rows
            .as_flattened()
            .iter()
            .map(|weight| weight.unsigned_abs());
        Self {
            blocks: (0..OUTPUTS).step_by(BLOCK).map(block).collect(),
            largest_weight: sizes.max().unwrap_or(0).into(),
        }
    }

    /// Whether no sum can overflow its 32 bits into its neighbour's.
    #[inline(always)]
    fn is_exact_for(&self, inputs: &[i16]) -> bool {
        let total: u32 = inputs
            .iter()
            .map(|input| u32::from(input.unsigned_abs()))
            .sum();
        u64::from(total) * u64::from(self.largest_weight) < 1 << 31
    }

    fn add_product(&self, sums: &mut [i32], inputs: &[i16]) {
        // Many inputs are 0. The others are listed without a branch, which could not be predicted.
        let (mut listed, mut count) = ([0u8; MAX_INPUTS], 0);
        for (row, &input) in inputs.iter().enumerate() {
            listed[count % MAX_INPUTS] = row as u8;
            count += usize::from(input != 0);
        }
        for (sums, rows) in sums.as_chunks_mut::<BLOCK>().0.iter_mut().zip(&self.blocks) {
            let (rows, mut running) = (&rows[..inputs.len()], [0; BLOCK / 2]);
            for &row in &listed[..count] {
                let input = i64::from(inputs[usize::from(row)]);
                for (both, weights) in running.iter_mut().zip(&rows[usize::from(row)]) {
                    *both += input * weights;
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

#[cfg(test)]
mod tests {
    use super::super::products::{Scalar, add_products};
    use super::super::{Kernel, Portable, dispatch};
    use super::*;
    use crate::support::rng::Rng;

    struct Product<'a, const OUTPUTS: usize>(&'a Matrix<OUTPUTS>, [i32; OUTPUTS], &'a [i16]);

    impl<const OUTPUTS: usize> Kernel for Product<'_, OUTPUTS> {
        type Output = [i32; OUTPUTS];

        #[inline(always)]
        fn run<C: Cpu>(mut self, cpu: C) -> Self::Output {
            self.0.add_product(cpu, &mut self.1, self.2);
            self.1
        }
    }

    /// Returns whether the doubled weights were exact for these numbers of so many `bits`.
    fn check<const OUTPUTS: usize>(rng: &mut Rng, bits: u32) -> bool {
        let count = 16 * (1 + rng.below(MAX_INPUTS / 16));
        let mut number = || match rng.below(5) {
            0 | 1 => 0,
            2 => i16::MIN >> (16 - bits),
            _ => rng.next_u64() as i16 >> (16 - bits),
        };
        let rows: Vec<[i16; OUTPUTS]> = (0..count).map(|_| array::from_fn(|_| number())).collect();
        let inputs: Vec<i16> = (0..count).map(|_| number()).collect();
        let start: [i32; OUTPUTS] = array::from_fn(|_| rng.next_u64() as i32);
        let expected: [i32; OUTPUTS] = array::from_fn(|output| {
            let products = rows
                .iter()
                .zip(&inputs)
                .map(|(row, &input)| i64::from(row[output]) * i64::from(input));
            (i64::from(start[output]) + products.sum::<i64>()) as i32
        });

        let matrix = Matrix::new(&rows);
        assert_eq!(dispatch(Product(&matrix, start, &inputs)), expected);
        assert_eq!(Portable.enter(Product(&matrix, start, &inputs)), expected);
        let mut sums = start;
        add_products(Scalar, &mut sums, inputs.as_chunks().0, &matrix.pairs);
        assert_eq!(sums, expected);
        let (doubled, mut sums) = (Doubled::new(&rows), start);
        let is_exact = doubled.is_exact_for(&inputs);
        if is_exact {
            doubled.add_product(&mut sums, &inputs);
            assert_eq!(sums, expected);
        }
        is_exact
    }

    #[test]
    fn every_path_gives_the_wrapped_sum_of_products() {
        let rng = &mut Rng::new(1);
        let mut exact = 0;
        for bits in (1..=16).cycle().take(64) {
            let checks = [
                check::<16>(rng, bits),
                check::<64>(rng, bits),
                check::<96>(rng, bits),
            ];
            exact += checks.iter().filter(|&&is_exact| is_exact).count();
        }
        assert!((140..180).contains(&exact), "{exact} of 192");
    }
}
