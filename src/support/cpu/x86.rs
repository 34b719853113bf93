//! x86-64 with AVX2 or AVX-512, found at run time.
//!
//! An [`Avx2`], [`Avx512`] or [`Vnni`] exists only where `detect` found the instructions, and a vector is only made
//! from one of them or from another vector. That is what makes every `unsafe` block here sound.
#![allow(unsafe_code)]

use super::kernel::{Cpu, Kernel, Row};
use super::lanes::{LanesKernel, lanes};
use super::portable::Portable;
use super::vector::{VectorKernel, vector};
use bytemuck::cast;
use core::arch::x86_64::*;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// Without `std` there is no detection, and only what the build targets counts.
macro_rules! has {
    ($($feature:tt),*) => {{
        #[cfg(feature = "std")]
        let found = $(std::is_x86_feature_detected!($feature))&&*;
        #[cfg(not(feature = "std"))]
        let found = cfg!(all($(target_feature = $feature),*));
        found
    }};
}

/// Whether `pdep` takes 3 cycles. Before Zen 3, which is family 0x19, AMD's takes up to 300, and so does Hygon's.
#[inline]
fn pdep_is_quick() -> bool {
    #[cold]
    #[allow(unused_unsafe, reason = "`__cpuid` is safe in later versions of Rust")]
    fn ask() -> bool {
        // SAFETY: every x86-64 processor has `cpuid`.
        let (maker, signature) = unsafe { (__cpuid(0), __cpuid(1).eax) };
        let maker: [u8; 12] = cast([maker.ebx, maker.edx, maker.ecx]);
        let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
        family >= 0x19 || !matches!(&maker, b"AuthenticAMD" | b"HygonGenuine")
    }

    // Asking takes microseconds in a virtual machine, so the answer is kept.
    const UNKNOWN: u8 = 2;
    static ANSWER: AtomicU8 = AtomicU8::new(UNKNOWN);
    if ANSWER.load(Relaxed) == UNKNOWN {
        ANSWER.store(ask().into(), Relaxed);
    }
    ANSWER.load(Relaxed) != 0
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Avx2 {
    /// A branch on this costs next to nothing, where a type of its own would compile every kernel a third time.
    pdep_is_quick: bool,
}

impl Avx2 {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        has!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt").then(|| Self {
            pdep_is_quick: pdep_is_quick(),
        })
    }

    #[inline]
    pub(super) fn enter_lanes<K: LanesKernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn run<K: LanesKernel>(cpu: Avx2, kernel: K) -> K::Output {
            kernel.run(cpu)
        }
        // SAFETY: `self` proves the features.
        unsafe { run(self, kernel) }
    }

    pub(super) fn enter_vectors(self, kernel: impl VectorKernel) {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn run(kernel: impl VectorKernel) {
            kernel.run(Bytes256(_mm256_setzero_si256()));
        }
        // SAFETY: `self` proves the features.
        unsafe { run(kernel) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Avx512(());

impl Avx512 {
    /// VBMI2 marks Ice Lake and later, which no longer slow their clock much for wide vectors.
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        has!("avx512bw", "avx512vbmi2").then_some(Self(()))
    }

    pub(super) fn enter_vectors(self, kernel: impl VectorKernel) {
        #[target_feature(enable = "avx512bw")]
        fn run(kernel: impl VectorKernel) {
            kernel.run(Bytes512(_mm512_setzero_si512()));
        }
        // SAFETY: `self` proves the feature.
        unsafe { run(kernel) }
    }
}

/// AVX-512 with the instruction that multiplies and adds in one step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Vnni(());

impl Vnni {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        let has_more = has!("avx512vnni", "popcnt");
        Avx512::detect().filter(|_| has_more).map(|_| Self(()))
    }

    #[inline]
    pub(super) fn enter_lanes<K: LanesKernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx512bw,avx512vbmi2,avx512vnni,popcnt")]
        fn run<K: LanesKernel>(cpu: Vnni, kernel: K) -> K::Output {
            kernel.run(cpu)
        }
        // SAFETY: `self` proves the features.
        unsafe { run(self, kernel) }
    }
}

impl Cpu for Avx2 {
    type Row = Row256;

    #[inline(always)]
    fn enter<K: Kernel>(self, kernel: K) -> K::Output {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn run<K: Kernel>(cpu: Avx2, kernel: K) -> K::Output {
            kernel.run(cpu)
        }
        // SAFETY: `self` proves the features.
        unsafe { run(self, kernel) }
    }

    #[inline(always)]
    fn nth_bit(self, bits: u64, index: u32) -> u64 {
        #[cold]
        #[inline(never)]
        fn without_pdep(bits: u64, index: u32) -> u64 {
            Portable.nth_bit(bits, index)
        }
        if self.pdep_is_quick {
            // SAFETY: `self` proves BMI2.
            unsafe { _pdep_u64(1 << index, bits) }
        } else {
            without_pdep(bits, index)
        }
    }

    #[inline(always)]
    fn has_quick_nth_bit(self) -> bool {
        self.pdep_is_quick
    }

    #[inline(always)]
    fn prefetch<T>(self, place: &T) {
        // SAFETY: a prefetch reads nothing, and SSE is part of x86-64.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(place).cast()) }
    }

    #[inline(always)]
    fn top_bits(self, words: [u32; 8]) -> u8 {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_movemask_ps(cast(words)) as u8 }
    }

    #[inline(always)]
    fn row(self, bytes: &[u8; 16]) -> Row256 {
        // SAFETY: `self` proves AVX2.
        Row256(unsafe { _mm256_cvtepi8_epi16(cast(*bytes)) })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Row256(__m256i);

impl Row for Row256 {
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        // SAFETY: `self` proves AVX2.
        Self(unsafe { _mm256_add_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn balance(self) -> i16 {
        // SAFETY: `self` proves AVX2.
        let differences: [i16; 8] = cast(unsafe {
            let positive = _mm256_max_epi16(self.0, _mm256_setzero_si256());
            _mm_sub_epi16(
                _mm256_castsi256_si128(positive),
                _mm256_extracti128_si256::<1>(positive),
            )
        });
        differences.into_iter().fold(0, i16::wrapping_add)
    }
}

// The processor multiplies neighbours and adds their products, so `add_products` interleaves its two rows. That works
// on each 128 bits alone, as does the packing in `narrow`, which so brings the columns back into their order.
lanes!(Avx2(__m256i) {
    add(a, b) => _mm256_add_epi16(a, b),
    rectify(a) => _mm256_max_epi16(a, _mm256_setzero_si256()),
    positives(a) => {
        let above = _mm256_cmpgt_epi16(a, _mm256_setzero_si256());
        _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(above), _mm256_extracti128_si256::<1>(above))) as u32
    },
    add_dot(sums, a, b) => _mm256_add_epi32(sums, _mm256_madd_epi16(a, b)),
    add_products(cpu, [low, high], [a, b], factors) => {
        let factors = _mm256_set1_epi32(cast(factors));
        let low = cpu.add_dot(low, _mm256_unpacklo_epi16(a, b), factors);
        [low, cpu.add_dot(high, _mm256_unpackhi_epi16(a, b), factors)]
    },
    narrow([low, high], bits) => {
        let bits = _mm_cvtsi32_si128(bits as i32);
        _mm256_packs_epi32(_mm256_sra_epi32(low, bits), _mm256_sra_epi32(high, bits))
    },
});

lanes!(Vnni(__m512i) {
    add(a, b) => _mm512_add_epi16(a, b),
    rectify(a) => _mm512_max_epi16(a, _mm512_setzero_si512()),
    positives(a) => _mm512_cmpgt_epi16_mask(a, _mm512_setzero_si512()),
    add_dot(sums, a, b) => _mm512_dpwssd_epi32(sums, a, b),
    add_products(cpu, [low, high], [a, b], factors) => {
        let factors = _mm512_set1_epi32(cast(factors));
        let low = cpu.add_dot(low, _mm512_unpacklo_epi16(a, b), factors);
        [low, cpu.add_dot(high, _mm512_unpackhi_epi16(a, b), factors)]
    },
    narrow([low, high], bits) => {
        let bits = _mm_cvtsi32_si128(bits as i32);
        _mm512_packs_epi32(_mm512_sra_epi32(low, bits), _mm512_sra_epi32(high, bits))
    },
    compress(a, labels) => {
        let kept = _mm512_cmpgt_epi16_mask(a, _mm512_setzero_si512());
        [_mm512_maskz_compress_epi16(kept, a), _mm512_maskz_compress_epi16(kept, labels)]
    },
});

vector!(Bytes256(__m256i) {
    all(_; byte: u8) => _mm256_set1_epi8(byte as i8),
    and(a, b) => _mm256_and_si256(a, b),
    or(a, b) => _mm256_or_si256(a, b),
    xor(a, b) => _mm256_xor_si256(a, b),
    without(a, b) => _mm256_andnot_si256(b, a),
    add(a, b) => _mm256_add_epi8(a, b),
    sub(a, b) => _mm256_sub_epi8(a, b),
    equals(a, b) => _mm256_cmpeq_epi8(a, b),
    exceeds(a, b) => _mm256_cmpgt_epi8(a, b),
    max(a, b) => _mm256_max_epi8(a, b),
    select(mask, yes, no) => _mm256_blendv_epi8(no, yes, mask),
    look_up(a; table: &[u8; 16]) => _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(cast(*table)), a),
    scale(a, even, odd) => {
        let low_bytes = _mm256_set1_epi16(0xff);
        let even = _mm256_mulhi_epu16(_mm256_and_si256(a, low_bytes), even);
        let odd = _mm256_mulhi_epu16(_mm256_andnot_si256(low_bytes, a), odd);
        _mm256_or_si256(even, _mm256_andnot_si256(low_bytes, odd))
    },
    add_words(a, b) => _mm256_add_epi64(a, b),
    shift_words_left(a; bits: u8) => _mm256_sll_epi64(a, _mm_cvtsi32_si128(bits.into())),
    shift_words_right(a; bits: u8) => _mm256_srl_epi64(a, _mm_cvtsi32_si128(bits.into())),
});

vector!(Bytes512(__m512i) {
    all(_; byte: u8) => _mm512_set1_epi8(byte as i8),
    and(a, b) => _mm512_and_si512(a, b),
    or(a, b) => _mm512_or_si512(a, b),
    xor(a, b) => _mm512_xor_si512(a, b),
    without(a, b) => _mm512_andnot_si512(b, a),
    add(a, b) => _mm512_add_epi8(a, b),
    sub(a, b) => _mm512_sub_epi8(a, b),
    equals(a, b) => _mm512_movm_epi8(_mm512_cmpeq_epi8_mask(a, b)),
    exceeds(a, b) => _mm512_movm_epi8(_mm512_cmpgt_epi8_mask(a, b)),
    max(a, b) => _mm512_max_epi8(a, b),
    select(mask, yes, no) => _mm512_mask_blend_epi8(_mm512_movepi8_mask(mask), no, yes),
    look_up(a; table: &[u8; 16]) => _mm512_shuffle_epi8(_mm512_broadcast_i32x4(cast(*table)), a),
    scale(a, even, odd) => {
        let low_bytes = _mm512_set1_epi16(0xff);
        let even = _mm512_mulhi_epu16(_mm512_and_si512(a, low_bytes), even);
        let odd = _mm512_mulhi_epu16(_mm512_andnot_si512(low_bytes, a), odd);
        _mm512_or_si512(even, _mm512_andnot_si512(low_bytes, odd))
    },
    add_words(a, b) => _mm512_add_epi64(a, b),
    shift_words_left(a; bits: u8) => _mm512_sll_epi64(a, _mm_cvtsi32_si128(bits.into())),
    shift_words_right(a; bits: u8) => _mm512_srl_epi64(a, _mm_cvtsi32_si128(bits.into())),
});
