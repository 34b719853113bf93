//! A processor's vector register, as bytes that are worked on at once.

/// The bytes in the widest [`Vector`].
pub(crate) const MAX_LANES: usize = 64;

/// A computation on vectors of any width. Mark `run` as `#[inline(always)]`.
pub(crate) trait VectorKernel {
    /// Other vectors are made from `zero`, which proves that the processor has them.
    fn run<V: Vector>(self, zero: V);

    /// Computes the same as `run`.
    fn run_without_vectors(self);
}

/// Each byte is a *lane*. Arithmetic wraps, and a comparison gives a *mask*: all ones where it holds, 0 elsewhere.
pub(crate) trait Vector: Copy {
    const LANES: usize;

    /// A vector with `byte` in each lane.
    fn all(self, byte: u8) -> Self;
    /// A vector of the first bytes of `bytes`.
    fn load(self, bytes: &[u8]) -> Self;
    /// Overwrites the first bytes of `bytes`.
    fn store(self, bytes: &mut [u8]);

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn without(self, bits: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    /// Compares as signed numbers.
    fn exceeds(self, other: Self) -> Self;
    /// Compares as signed numbers.
    fn max(self, other: Self) -> Self;
    /// `yes` where this mask is set, and `no` elsewhere.
    fn select(self, yes: Self, no: Self) -> Self;

    /// Replaces a byte below 16 by its entry, and one from 128 by 0. Processors differ on the bytes between.
    fn look_up(self, table: &[u8; 16]) -> Self;

    /// Each byte, which is below 128, times a 16-bit fraction and rounded down. The two bytes that share a 16-bit word
    /// take their fractions from that word of `even` and of `odd`.
    fn scale(self, even: Self, odd: Self) -> Self;

    /// Adds 64-bit words.
    fn add_words(self, other: Self) -> Self;
    /// Shifts 64-bit words.
    fn shift_words_left(self, bits: u8) -> Self;
    /// Shifts 64-bit words.
    fn shift_words_right(self, bits: u8) -> Self;
}

/// Implements [`Vector`] from an expression for each method, in which the vectors stand for their registers.
#[allow(unused_macros, reason = "not every target has vectors")]
macro_rules! vector {
    ($type:ident($register:ty) {
        $($name:ident($this:tt $(, $other:ident)* $(; $value:ident: $kind:ty)?) => $result:expr,)*
    }) => {
        #[derive(Clone, Copy)]
        pub(super) struct $type($register);

        impl $crate::support::cpu::vector::Vector for $type {
            const LANES: usize = size_of::<$register>();

            #[inline(always)]
            fn load(self, bytes: &[u8]) -> Self {
                Self(bytemuck::pod_read_unaligned(&bytes[..Self::LANES]))
            }

            #[inline(always)]
            fn store(self, bytes: &mut [u8]) {
                bytes[..Self::LANES].copy_from_slice(bytemuck::bytes_of(&self.0));
            }

            $(
                #[inline(always)]
                #[allow(unsafe_code, unused_unsafe, reason = "only some intrinsics are safe")]
                fn $name(self $(, Self($other): Self)* $(, $value: $kind)?) -> Self {
                    let $this = self.0;
                    // SAFETY: `self` proves the instructions.
                    Self(unsafe { $result })
                }
            )*
        }
    };
}
#[allow(unused_imports, reason = "not every target has vectors")]
pub(super) use vector;
