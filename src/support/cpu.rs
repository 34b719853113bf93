//! Dispatch on the processor at run time, and the crate's only `unsafe` code.
//!
//! A hot loop is written once, as a [`Kernel`] generic over [`Cpu`]. [`dispatch`] compiles it twice: portably, and
//! with popcnt, BMI2 and AVX2. Only code that is inlined into `Kernel::run` gets those instructions, so whatever a
//! kernel calls in its loop is `#[inline(always)]`.
#![allow(unsafe_code)]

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
    /// Runs `kernel` in a function of its own, compiled for this processor. Recursive kernels recurse through it.
    fn enter<K: Kernel>(self, kernel: K) -> K::Output;

    /// The set bit of `bits` that has `index` set bits below it, or 0 if there is none. `index` is below 64.
    fn nth_bit(self, bits: u64, index: u32) -> u64;

    /// The bits of `bits` that `mask` selects, packed together at the low end.
    fn extract_bits(self, bits: u64, mask: u64) -> u64;

    /// Hints that `place` will soon be read.
    fn prefetch<T>(self, place: &T);
}

/// Any processor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Cpu for Portable {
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
    fn extract_bits(self, bits: u64, mut mask: u64) -> u64 {
        let (mut packed, mut place) = (0, 0);
        while mask != 0 {
            packed |= (bits >> mask.trailing_zeros() & 1) << place;
            place += 1;
            mask &= mask - 1;
        }
        packed
    }

    #[inline(always)]
    fn prefetch<T>(self, _: &T) {}
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::{Cpu, Kernel};
    use core::arch::x86_64::*;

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
        fn extract_bits(self, bits: u64, mask: u64) -> u64 {
            // SAFETY: `self` proves BMI2.
            unsafe { _pext_u64(bits, mask) }
        }

        #[inline(always)]
        fn prefetch<T>(self, place: &T) {
            // SAFETY: a prefetch reads nothing, and SSE is part of x86-64.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(place).cast()) }
        }
    }
}
