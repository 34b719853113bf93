//! Arm's NEON. This file is compiled only where the build targets it, which makes its `unsafe` blocks sound.
#![allow(unsafe_code)]

use super::products::Multiplier;
use super::vector::vector;
use bytemuck::cast;
use core::arch::aarch64::*;

/// NEON does not add a pair's products, so they are summed apart until the end.
#[derive(Clone, Copy)]
pub(super) struct Neon;

impl Multiplier for Neon {
    type Pairs = int16x8_t;
    type Sums = [int32x4_t; 2];

    #[inline(always)]
    fn zeros(self, pairs: int16x8_t) -> u32 {
        // SAFETY: the build targets NEON.
        unsafe { vaddvq_u32(vandq_u32(vceqzq_u32(cast(pairs)), cast([1u32, 2, 4, 8]))) }
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> int16x8_t {
        // SAFETY: the build targets NEON.
        unsafe { cast(vdupq_n_s32(cast(pair))) }
    }

    #[inline(always)]
    fn multiply_add(
        self,
        sums: [int32x4_t; 2],
        inputs: int16x8_t,
        weights: int16x8_t,
    ) -> [int32x4_t; 2] {
        // SAFETY: the build targets NEON.
        unsafe {
            [
                vmlal_s16(sums[0], vget_low_s16(inputs), vget_low_s16(weights)),
                vmlal_high_s16(sums[1], inputs, weights),
            ]
        }
    }

    #[inline(always)]
    fn finish(self, sums: [int32x4_t; 2]) -> int16x8_t {
        // SAFETY: the build targets NEON.
        unsafe { cast(vpaddq_s32(sums[0], sums[1])) }
    }
}

impl Bytes {
    pub(super) fn zero() -> Self {
        Self(cast(0u128))
    }
}

vector!(Bytes(uint8x16_t) {
    all(_; byte: u8) => vdupq_n_u8(byte),
    and(a, b) => vandq_u8(a, b),
    or(a, b) => vorrq_u8(a, b),
    xor(a, b) => veorq_u8(a, b),
    without(a, b) => vbicq_u8(a, b),
    add(a, b) => vaddq_u8(a, b),
    sub(a, b) => vsubq_u8(a, b),
    equals(a, b) => vceqq_u8(a, b),
    exceeds(a, b) => vcgtq_s8(cast(a), cast(b)),
    max(a, b) => cast(vmaxq_s8(cast(a), cast(b))),
    select(mask, yes, no) => vbslq_u8(mask, yes, no),
    look_up(a; table: &[u8; 16]) => vqtbl1q_u8(cast(*table), a),
    scale(a, even, odd) => {
        // No instruction gives the high half of an unsigned product, so each byte of a fraction is multiplied alone.
        let (low, high) = (vtrn1q_u8(even, odd), vtrn2q_u8(even, odd));
        let first = vshrq_n_u16::<8>(vmull_u8(vget_low_u8(a), vget_low_u8(low)));
        let first = vmlal_u8(first, vget_low_u8(a), vget_low_u8(high));
        let second = vmlal_high_u8(vshrq_n_u16::<8>(vmull_high_u8(a, low)), a, high);
        vuzp2q_u8(cast(first), cast(second))
    },
    add_words(a, b) => cast(vaddq_u64(cast(a), cast(b))),
    shift_words_left(a; bits: u8) => cast(vshlq_u64(cast(a), vdupq_n_s64(bits.into()))),
    shift_words_right(a; bits: u8) => cast(vshlq_u64(cast(a), vdupq_n_s64(-i64::from(bits)))),
});
