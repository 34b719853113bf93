//! WebAssembly's simd128. A module cannot ask whether it has it, so the build must target it.

use super::lanes::lanes;
use super::vector::vector;
use bytemuck::cast;
use core::arch::wasm32::*;

#[derive(Clone, Copy)]
pub(super) struct Simd128;

lanes!(Simd128(v128) {
    add(a, b) => i16x8_add(a, b),
    rectify(a) => i16x8_max(a, i16x8_splat(0)),
    positives(a) => i16x8_bitmask(i16x8_gt(a, i16x8_splat(0))).into(),
    add_dot(sums, a, b) => i32x4_add(sums, i32x4_dot_i16x8(a, b)),
    add_products(cpu, [low, high], [a, b], factors) => {
        // The instruction multiplies neighbours and adds their products, so the two rows are interleaved.
        let factors = i32x4_splat(cast(factors));
        let low = cpu.add_dot(low, i16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(a, b), factors);
        [low, cpu.add_dot(high, i16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(a, b), factors)]
    },
    narrow([low, high], bits) => i16x8_narrow_i32x4(i32x4_shr(low, bits), i32x4_shr(high, bits)),
});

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
