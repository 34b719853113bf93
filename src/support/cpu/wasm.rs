//! WebAssembly's simd128. A module cannot ask whether it has it, so the build must target it.

use super::products::Multiplier;
use super::vector::vector;
use bytemuck::cast;
use core::arch::wasm32::*;

#[derive(Clone, Copy)]
pub(super) struct Simd128;

impl Multiplier for Simd128 {
    type Pairs = v128;
    type Sums = v128;

    #[inline(always)]
    fn zeros(self, pairs: v128) -> u32 {
        i32x4_bitmask(i32x4_eq(pairs, i32x4_splat(0))).into()
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> v128 {
        i32x4_splat(cast(pair))
    }

    #[inline(always)]
    fn multiply_add(self, sums: v128, inputs: v128, weights: v128) -> v128 {
        i32x4_add(sums, i32x4_dot_i16x8(inputs, weights))
    }

    #[inline(always)]
    fn finish(self, sums: v128) -> v128 {
        sums
    }
}

impl Bytes {
    pub(super) fn zero() -> Self {
        Self(cast(0u128))
    }
}

/// Small numbers times 16-bit fractions, with 8 bits after the point. No instruction gives the high half of an unsigned
/// product, so each byte of a fraction is multiplied alone.
#[inline(always)]
fn times(numbers: v128, fractions: v128) -> v128 {
    let low = u16x8_mul(numbers, v128_and(fractions, u16x8_splat(0xff)));
    let high = u16x8_mul(numbers, u16x8_shr(fractions, 8));
    u16x8_add(high, u16x8_shr(low, 8))
}

vector!(Bytes(v128) {
    all(_; byte: u8) => u8x16_splat(byte),
    and(a, b) => v128_and(a, b),
    or(a, b) => v128_or(a, b),
    xor(a, b) => v128_xor(a, b),
    without(a, b) => v128_andnot(a, b),
    add(a, b) => u8x16_add(a, b),
    sub(a, b) => u8x16_sub(a, b),
    equals(a, b) => u8x16_eq(a, b),
    exceeds(a, b) => i8x16_gt(a, b),
    max(a, b) => i8x16_max(a, b),
    select(mask, yes, no) => v128_bitselect(yes, no, mask),
    look_up(a; table: &[u8; 16]) => u8x16_swizzle(cast(*table), a),
    scale(a, even, odd) => {
        let low_bytes = u16x8_splat(0xff);
        let (even, odd) = (times(v128_and(a, low_bytes), even), times(u16x8_shr(a, 8), odd));
        v128_or(u16x8_shr(even, 8), v128_andnot(odd, low_bytes))
    },
    add_words(a, b) => u64x2_add(a, b),
    shift_words_left(a; bits: u8) => u64x2_shl(a, bits.into()),
    shift_words_right(a; bits: u8) => u64x2_shr(a, bits.into()),
});
