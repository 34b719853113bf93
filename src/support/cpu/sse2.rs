//! The vectors that x86-64 has without AVX2. They can multiply, but lack the look-up that a `Vector` needs.

use super::lanes::lanes;
use bytemuck::cast;
use core::arch::x86_64::*;

/// This file is compiled only where the build targets SSE2.
#[derive(Clone, Copy)]
pub(super) struct Sse2;

lanes!(Sse2(__m128i) {
    add(a, b) => _mm_add_epi16(a, b),
    rectify(a) => _mm_max_epi16(a, _mm_setzero_si128()),
    positives(a) => {
        let zero = _mm_setzero_si128();
        _mm_movemask_epi8(_mm_packs_epi16(_mm_cmpgt_epi16(a, zero), zero)) as u32
    },
    add_dot(sums, a, b) => _mm_add_epi32(sums, _mm_madd_epi16(a, b)),
    add_products(cpu, [low, high], [a, b], factors) => {
        let factors = _mm_set1_epi32(cast(factors));
        [cpu.add_dot(low, _mm_unpacklo_epi16(a, b), factors), cpu.add_dot(high, _mm_unpackhi_epi16(a, b), factors)]
    },
    narrow([low, high], bits) => {
        let bits = _mm_cvtsi32_si128(bits as i32);
        _mm_packs_epi32(_mm_sra_epi32(low, bits), _mm_sra_epi32(high, bits))
    },
});
