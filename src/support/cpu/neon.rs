//! Arm's NEON. This file is compiled only where the build targets it, which makes its `unsafe` blocks sound.
#![allow(unsafe_code)]

use super::lanes::lanes;
use super::vector::vector;
use bytemuck::cast;
use core::arch::aarch64::*;

#[derive(Clone, Copy)]
pub(super) struct Neon;

lanes!(Neon(int16x8_t) {
    add(a, b) => vaddq_s16(a, b),
    rectify(a) => vmaxq_s16(a, vdupq_n_s16(0)),
    positives(a) => vaddvq_u16(vandq_u16(vcgtzq_s16(a), cast([1u16, 2, 4, 8, 16, 32, 64, 128]))).into(),
    add_dot(sums, a, b) => cast(vmlal_high_s16(vmlal_s16(cast(sums), vget_low_s16(a), vget_low_s16(b)), a, b)),
    add_products(_cpu, [low, high], [a, b], [of_a, of_b]) => [
        cast(vmlal_n_s16(vmlal_n_s16(cast(low), vget_low_s16(a), of_a), vget_low_s16(b), of_b)),
        cast(vmlal_high_n_s16(vmlal_high_n_s16(cast(high), a, of_a), b, of_b)),
    ],
    narrow([low, high], bits) => {
        // A shift to the left by a negative number goes to the right.
        let bits = vdupq_n_s32(-(bits as i32));
        vqmovn_high_s32(vqmovn_s32(vshlq_s32(cast(low), bits)), vshlq_s32(cast(high), bits))
    },
});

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
