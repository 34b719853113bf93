//! Dispatch on the processor at run time, and the crate's only `unsafe` code.
//!
//! A hot loop is written once, as a [`Kernel`] generic over [`Cpu`]. [`dispatch`] compiles it twice: portably, and
//! with popcnt, BMI2 and AVX2. Only code that is inlined into `Kernel::run` gets those instructions, so whatever a
//! kernel calls in its loop is `#[inline(always)]`.
#![allow(unsafe_code)]

pub(crate) mod lanes;

use lanes::{LANES, Lanes, Pairs, Sums};

/// A computation to compile for each kind of processor. Mark `run` as `#[inline(always)]`.
pub(crate) trait Kernel {
    type Output;
    fn run<C: Cpu>(self, cpu: C) -> Self::Output;
}

/// Runs `kernel` with the best instructions that this processor has.
#[inline]
pub(crate) fn dispatch<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = x86::Avx2::detect() {
        return cpu.enter(kernel);
    }
    Portable.enter(kernel)
}

/// Proof that a set of instructions is there, and the operations that the compiler does not find by itself.
pub(crate) trait Cpu: Copy {
    type Lanes: Lanes;

    /// Runs `kernel` in a function of its own, compiled for this processor. Recursive kernels recurse through it.
    fn enter<K: Kernel>(self, kernel: K) -> K::Output;

    /// The set bit of `bits` that has `index` set bits below it, or 0 if there is none. `index` is below 64.
    fn nth_bit(self, bits: u64, index: u32) -> u64;

    /// Hints that `place` will soon be read.
    fn prefetch<T>(self, place: &T);

    fn lanes(self, values: [u16; LANES]) -> Self::Lanes;

    /// `sums[i] += inputs[0] * weights[i][0] + inputs[1] * weights[i][1]`, wrapping.
    #[cfg_attr(
        not(feature = "std"),
        allow(dead_code, reason = "only the bots need it")
    )]
    fn multiply_add(self, sums: &mut Sums, inputs: [i16; 2], weights: &Pairs);
}

/// Any processor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Cpu for Portable {
    type Lanes = lanes::Plain;

    #[inline(never)]
    fn enter<K: Kernel>(self, kernel: K) -> K::Output {
        kernel.run(self)
    }

    #[inline(always)]
    fn nth_bit(self, mut bits: u64, index: u32) -> u64 {
        for _ in 0..index {
            bits &= bits.wrapping_sub(1);
        }
        bits & bits.wrapping_neg()
    }

    #[inline(always)]
    fn prefetch<T>(self, _: &T) {}

    #[inline(always)]
    fn lanes(self, values: [u16; LANES]) -> Self::Lanes {
        lanes::Plain(values)
    }

    #[inline(always)]
    fn multiply_add(self, sums: &mut Sums, inputs: [i16; 2], weights: &Pairs) {
        let product = |input: i16, weight: i16| i32::from(input) * i32::from(weight);
        for (sum, pair) in sums.iter_mut().zip(weights) {
            *sum = sum
                .wrapping_add(product(inputs[0], pair[0]))
                .wrapping_add(product(inputs[1], pair[1]));
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::{Cpu, Kernel, LANES, Lanes, Pairs, Sums};
    use core::{arch::x86_64::*, mem::transmute};

    /// A value exists only where `detect` found the instructions, which is what makes every block below sound.
    #[derive(Clone, Copy, Debug)]
    pub(super) struct Avx2(());

    impl Avx2 {
        #[inline]
        pub(super) fn detect() -> Option<Self> {
            macro_rules! has {
                ($($feature:tt),*) => {{
                    #[cfg(feature = "std")]
                    let found = $(std::is_x86_feature_detected!($feature))&&*;
                    #[cfg(not(feature = "std"))]
                    let found = cfg!(all($(target_feature = $feature),*));
                    found
                }};
            }
            has!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt").then_some(Self(()))
        }
    }

    impl Cpu for Avx2 {
        type Lanes = Vectors;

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
            // SAFETY: `self` proves BMI2.
            unsafe { _pdep_u64(1 << index, bits) }
        }

        #[inline(always)]
        fn prefetch<T>(self, place: &T) {
            // SAFETY: a prefetch reads nothing, and SSE is part of x86-64.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(place).cast()) }
        }

        #[inline(always)]
        fn lanes(self, values: [u16; LANES]) -> Vectors {
            // SAFETY: both types are plain bits.
            Vectors(unsafe { transmute::<[u16; LANES], [__m256i; 2]>(values) })
        }

        #[inline(always)]
        fn multiply_add(self, sums: &mut Sums, inputs: [i16; 2], weights: &Pairs) {
            // SAFETY: `self` proves AVX2, and all the types are plain bits.
            unsafe {
                let inputs = _mm256_set1_epi32(transmute::<[i16; 2], i32>(inputs));
                for (sums, weights) in sums
                    .as_chunks_mut::<8>()
                    .0
                    .iter_mut()
                    .zip(weights.as_chunks::<8>().0)
                {
                    let products =
                        _mm256_madd_epi16(inputs, transmute::<[[i16; 2]; 8], __m256i>(*weights));
                    *sums = transmute::<__m256i, [i32; 8]>(_mm256_add_epi32(
                        transmute::<[i32; 8], __m256i>(*sums),
                        products,
                    ));
                }
            }
        }
    }

    /// Two vectors, so that one fills the other's latencies. Only an `Avx2` makes a value, which so proves AVX2 too.
    #[derive(Clone, Copy)]
    pub(super) struct Vectors([__m256i; 2]);

    macro_rules! lane_by_lane {
        ($($name:ident: $intrinsic:ident),*) => {$(
            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                // SAFETY: `self` proves AVX2.
                unsafe { Self([$intrinsic(self.0[0], other.0[0]), $intrinsic(self.0[1], other.0[1])]) }
            }
        )*};
    }

    impl Lanes for Vectors {
        lane_by_lane!(
            and: _mm256_and_si256, or: _mm256_or_si256, xor: _mm256_xor_si256, add: _mm256_add_epi16,
            sub: _mm256_sub_epi16, max: _mm256_max_epu16, equals: _mm256_cmpeq_epi16, exceeds: _mm256_cmpgt_epi16,
            multiply_high: _mm256_mulhi_epu16
        );

        #[inline(always)]
        fn shift_left<const BITS: i32>(self) -> Self {
            // SAFETY: `self` proves AVX2.
            unsafe {
                Self([
                    _mm256_slli_epi16::<BITS>(self.0[0]),
                    _mm256_slli_epi16::<BITS>(self.0[1]),
                ])
            }
        }

        #[inline(always)]
        fn shift_right<const BITS: i32>(self) -> Self {
            // SAFETY: `self` proves AVX2.
            unsafe {
                Self([
                    _mm256_srli_epi16::<BITS>(self.0[0]),
                    _mm256_srli_epi16::<BITS>(self.0[1]),
                ])
            }
        }

        #[inline(always)]
        fn look_up(self, table: &[u8; 16]) -> Self {
            // SAFETY: `self` proves AVX2, and the table is plain bits.
            unsafe {
                let table = _mm256_broadcastsi128_si256(transmute::<[u8; 16], __m128i>(*table));
                Self([
                    _mm256_shuffle_epi8(table, self.0[0]),
                    _mm256_shuffle_epi8(table, self.0[1]),
                ])
            }
        }

        #[inline(always)]
        fn to_array(self) -> [u16; LANES] {
            // SAFETY: both types are plain bits.
            unsafe { transmute::<[__m256i; 2], [u16; LANES]>(self.0) }
        }
    }
}
