//! The vectors that x86-64 has without AVX2. They can multiply, but lack the look-up that a `Vector` needs.
#![allow(unsafe_code)]

use super::products::Multiplier;
use bytemuck::cast;
use core::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(super) struct Sse2;

impl Multiplier for Sse2 {
    type Pairs = __m128i;
    type Sums = __m128i;

    #[inline(always)]
    fn zeros(self, pairs: __m128i) -> u32 {
        // SAFETY: the build targets SSE2.
        unsafe { _mm_movemask_ps(cast(_mm_cmpeq_epi32(pairs, _mm_setzero_si128()))) as u32 }
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> __m128i {
        // SAFETY: the build targets SSE2.
        unsafe { _mm_set1_epi32(cast(pair)) }
    }

    #[inline(always)]
    fn multiply_add(self, sums: __m128i, inputs: __m128i, weights: __m128i) -> __m128i {
        // SAFETY: the build targets SSE2.
        unsafe { _mm_add_epi32(sums, _mm_madd_epi16(inputs, weights)) }
    }

    #[inline(always)]
    fn finish(self, sums: __m128i) -> __m128i {
        sums
    }
}
