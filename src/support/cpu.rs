//! Dispatch on the processor. Its parts for x86 and Arm hold the crate's only `unsafe` code.
//!
//! A hot loop is written once and compiled for each kind of processor. A [`Kernel`] is ordinary code, which gains from
//! popcnt, BMI2 and AVX2. A [`VectorKernel`] works on vectors of bytes, and a [`LanesKernel`] on vectors of 16-bit
//! numbers. Only code that is inlined into `run` gets the processor's instructions, so whatever a kernel calls in its
//! loop is `#[inline(always)]`.

mod kernel;
#[allow(dead_code, reason = "only the bots need it")]
mod lanes;
#[cfg(all(
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
))]
mod neon;
mod portable;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod sse2;
#[allow(dead_code, reason = "some targets have no vectors")]
mod vector;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use kernel::{Cpu, Kernel, Row};
#[allow(unused_imports, reason = "only the bots need it")]
pub(crate) use lanes::{Lanes, LanesKernel, Scalar};
#[allow(unused_imports, reason = "only the bots need it")]
pub(crate) use portable::HAS_VECTORS;
pub(crate) use portable::Portable;
pub(crate) use vector::{MAX_LANES, Vector, VectorKernel};

/// Runs `kernel` with the best instructions that this processor has.
#[inline]
pub(crate) fn dispatch<K: Kernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = x86::Avx2::detect() {
        return cpu.enter(kernel);
    }
    Portable.enter(kernel)
}

/// Runs `kernel` on the widest registers that this processor multiplies in.
#[inline]
#[allow(dead_code, reason = "only the bots need it")]
pub(crate) fn dispatch_lanes<K: LanesKernel>(kernel: K) -> K::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = x86::Vnni::detect() {
        return cpu.enter_lanes(kernel);
    } else if let Some(cpu) = x86::Avx2::detect() {
        return cpu.enter_lanes(kernel);
    }
    Portable.enter_lanes(kernel)
}

/// Runs a kernel in each way that this processor can.
#[cfg(all(test, feature = "std"))]
pub(crate) fn on_all_lanes<K: LanesKernel>(kernel: impl Fn() -> K) -> Vec<K::Output> {
    let mut outputs = vec![
        kernel().run(Scalar),
        Portable.enter_lanes(kernel()),
        dispatch_lanes(kernel()),
    ];
    #[cfg(target_arch = "x86_64")]
    outputs.extend(x86::Avx2::detect().map(|cpu| cpu.enter_lanes(kernel())));
    outputs
}

/// Runs `kernel` on the widest vectors that this processor has.
pub(crate) fn dispatch_vectors<K: VectorKernel>(kernel: K) {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = x86::Avx512::detect() {
        return cpu.enter_vectors(kernel);
    }
    dispatch_narrow_vectors(kernel);
}

/// As [`dispatch_vectors`], but without AVX-512.
#[allow(unreachable_code, reason = "some targets always have vectors")]
pub(crate) fn dispatch_narrow_vectors<K: VectorKernel>(kernel: K) {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = x86::Avx2::detect() {
        return cpu.enter_vectors(kernel);
    }
    #[cfg(all(
        target_arch = "aarch64",
        target_feature = "neon",
        target_endian = "little"
    ))]
    return kernel.run(neon::Bytes::zero());
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return kernel.run(wasm::Bytes::zero());
    kernel.run_without_vectors();
}
