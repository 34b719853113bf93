//! A hot loop, and what it may ask of the processor.

/// A computation to compile for each kind of processor. Mark `run` as `#[inline(always)]`.
pub(crate) trait Kernel {
    type Output;
    fn run<C: Cpu>(self, cpu: C) -> Self::Output;
}

/// Proof that a set of instructions is there, and the operations that the compiler does not find by itself.
pub(crate) trait Cpu: Copy {
    type Row: Row;

    /// Runs `kernel` in a function of its own, compiled for this processor. Recursive kernels recurse through it.
    fn enter<K: Kernel>(self, kernel: K) -> K::Output;

    /// The set bit of `bits` that has `index` set bits below it, or 0 if there is none. `index` is below 64.
    fn nth_bit(self, bits: u64, index: u32) -> u64;

    /// Whether `nth_bit` is one quick instruction. Otherwise a loop that knows more about its bits may do better.
    fn has_quick_nth_bit(self) -> bool;

    /// Hints that `place` will soon be read.
    fn prefetch<T>(self, place: &T);

    /// Bit `i` is the top bit of `words[i]`.
    fn top_bits(self, words: [u32; 8]) -> u8;

    /// The row of these signed bytes.
    fn row(self, bytes: &[u8; 16]) -> Self::Row;
}

/// Sixteen signed 16-bit numbers: a small network's only layer. Arithmetic wraps.
pub(crate) trait Row: Copy {
    fn add(self, other: Self) -> Self;

    /// The sum of the positive numbers among the first eight, less that among the last eight.
    fn balance(self) -> i16;
}
