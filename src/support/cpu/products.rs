//! The loop that multiplies by a matrix, for any processor's 16-bit multiplication.

use bytemuck::{Pod, cast_slice, pod_read_unaligned};

/// Two neighbouring rows of a matrix, interleaved: processors multiply two pairs and add the products in one step.
#[derive(Clone, Debug)]
#[repr(align(64))]
pub(crate) struct RowPair<const OUTPUTS: usize>(pub(super) [[i16; 2]; OUTPUTS]);

/// A way to work on the sums of a few outputs at once.
pub(super) trait Multiplier: Copy {
    /// A pair of numbers for each of those outputs.
    type Pairs: Pod;
    type Sums: Pod;

    /// A bit for each pair that is all zeros.
    fn zeros(self, pairs: Self::Pairs) -> u32;
    fn repeat(self, pair: [i16; 2]) -> Self::Pairs;
    fn multiply_add(
        self,
        sums: Self::Sums,
        inputs: Self::Pairs,
        weights: Self::Pairs,
    ) -> Self::Sums;
    /// One `i32` for each output, in a register of the same size as the pairs.
    fn finish(self, sums: Self::Sums) -> Self::Pairs;
}

/// Adds each pair of inputs times its pair of rows to `sums`, wrapping. There are 8, 16 and so on up to 64 pairs.
#[inline(always)]
pub(super) fn add_products<M: Multiplier, const OUTPUTS: usize>(
    multiplier: M,
    sums: &mut [i32; OUTPUTS],
    inputs: &[[i16; 2]],
    rows: &[RowPair<OUTPUTS>],
) {
    // So many running sums stay in registers on every processor.
    const MOST_REGISTERS: usize = 8;
    let width = size_of::<M::Pairs>() / size_of::<[i16; 2]>();
    let registers = MOST_REGISTERS.min(1 << (OUTPUTS / width).trailing_zeros());
    // Many inputs are 0, and their rows need not be fetched.
    let (rows, mut wanted) = (&rows[..inputs.len()], u64::MAX >> (64 - inputs.len()));
    for (index, pairs) in inputs.chunks_exact(width).enumerate() {
        let zeros = multiplier.zeros(pod_read_unaligned(cast_slice(pairs)));
        wanted ^= u64::from(zeros) << (index * width);
    }
    for block in 0..OUTPUTS / (registers * width) {
        let first_output = |register: usize| (block * registers + register) * width;
        let mut running: [M::Sums; MOST_REGISTERS] = bytemuck::Zeroable::zeroed();
        let mut left = wanted;
        while left != 0 {
            let index = left.trailing_zeros() as usize;
            left &= left - 1;
            let (inputs, row) = (multiplier.repeat(inputs[index]), &rows[index]);
            for (register, sums) in running[..registers].iter_mut().enumerate() {
                let weights =
                    pod_read_unaligned(cast_slice(&row.0[first_output(register)..][..width]));
                *sums = multiplier.multiply_add(*sums, inputs, weights);
            }
        }
        for (register, &products) in running[..registers].iter().enumerate() {
            let products = [multiplier.finish(products)];
            let sums = &mut sums[first_output(register)..][..width];
            for (sum, &product) in sums.iter_mut().zip(cast_slice(&products)) {
                *sum = sum.wrapping_add(product);
            }
        }
    }
}

/// One output at a time.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "only targets without vectors need it")]
pub(super) struct Scalar;

impl Multiplier for Scalar {
    type Pairs = i32;
    type Sums = i32;

    #[inline(always)]
    fn zeros(self, pairs: i32) -> u32 {
        (pairs == 0).into()
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> i32 {
        bytemuck::cast(pair)
    }

    #[inline(always)]
    fn multiply_add(self, sum: i32, inputs: i32, weights: i32) -> i32 {
        let [inputs, weights]: [[i16; 2]; 2] = bytemuck::cast([inputs, weights]);
        let product = |half: usize| i32::from(inputs[half]) * i32::from(weights[half]);
        sum.wrapping_add(product(0)).wrapping_add(product(1))
    }

    #[inline(always)]
    fn finish(self, sum: i32) -> i32 {
        sum
    }
}
