//! Any processor, with no more than the instructions that the build targets.

use super::kernel::{Cpu, Kernel, Row};
use super::lanes::{Lanes, LanesKernel};
use core::array;

#[cfg(not(any(
    all(
        target_arch = "aarch64",
        target_feature = "neon",
        target_endian = "little"
    ),
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "wasm32", target_feature = "simd128"),
)))]
use super::lanes::Scalar as Baseline;
#[cfg(all(
    target_arch = "aarch64",
    target_feature = "neon",
    target_endian = "little"
))]
use super::neon::Neon as Baseline;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use super::sse2::Sse2 as Baseline;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use super::wasm::Simd128 as Baseline;

/// Whether the build's target multiplies in vectors.
#[allow(dead_code, reason = "only the bots need it")]
pub(crate) const HAS_VECTORS: bool =
    size_of::<<Baseline as Lanes>::Register>() > size_of::<[i16; 2]>();

#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Portable {
    #[inline(never)]
    pub(super) fn enter_lanes<K: LanesKernel>(self, kernel: K) -> K::Output {
        kernel.run(Baseline)
    }
}

/// By a byte and an index, the byte's set bit that has so many set bits below it.
static NTH_BIT_OF_BYTE: [[u8; 8]; 256] = {
    let (mut table, mut byte) = ([[0; 8]; 256], 0);
    while byte < 256 {
        let (mut rest, mut index) = (byte as u8, 0);
        while rest != 0 {
            table[byte][index] = 1 << rest.trailing_zeros();
            rest ^= table[byte][index];
            index += 1;
        }
        byte += 1;
    }
    table
};

impl Cpu for Portable {
    type Row = [i16; 16];

    #[inline(never)]
    fn enter<K: Kernel>(self, kernel: K) -> K::Output {
        kernel.run(self)
    }

    /// Finds the byte that holds the bit, and looks the bit up. A loop would end at a point that cannot be predicted.
    #[inline(always)]
    fn nth_bit(self, bits: u64, index: u32) -> u64 {
        const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
        const TOP_BITS: u64 = 0x80 * EACH_BYTE;
        // Count the set bits of each pair, then of each four, then of each byte.
        let pairs = bits - (bits >> 1 & (0x55 * EACH_BYTE));
        let fours = (pairs & (0x33 * EACH_BYTE)) + (pairs >> 2 & (0x33 * EACH_BYTE));
        let bytes = (fours + (fours >> 4)) & (0x0f * EACH_BYTE);
        // The product adds each byte to all above it, which gives running totals.
        let totals = bytes.wrapping_mul(EACH_BYTE);
        // A total above the index borrows its byte's top bit, and the first such byte holds the wanted bit.
        let beyond = TOP_BITS & !(((u64::from(index) * EACH_BYTE) | TOP_BITS) - totals);
        if beyond == 0 {
            return 0;
        }
        let shift = beyond.trailing_zeros() - 7;
        let (byte, passed) = ((bits >> shift) as u8, (totals << 8 >> shift) as u8);
        let bit = NTH_BIT_OF_BYTE[usize::from(byte)][(index as usize - usize::from(passed)) % 8];
        u64::from(bit) << shift
    }

    #[inline(always)]
    fn has_quick_nth_bit(self) -> bool {
        false
    }

    #[inline(always)]
    fn prefetch<T>(self, _: &T) {}

    #[inline(always)]
    fn top_bits(self, words: [u32; 8]) -> u8 {
        (0..8).fold(0, |bits, index| {
            bits | ((words[index] >> 31) as u8) << index
        })
    }

    #[inline(always)]
    fn row(self, bytes: &[u8; 16]) -> Self::Row {
        array::from_fn(|index| i16::from(bytes[index] as i8))
    }
}

impl Row for [i16; 16] {
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        array::from_fn(|index| self[index].wrapping_add(other[index]))
    }

    #[inline(always)]
    fn balance(self) -> i16 {
        let difference = |index: usize| self[index].max(0) - self[8 + index].max(0);
        (0..8).map(difference).fold(0, i16::wrapping_add)
    }
}

#[cfg(test)]
mod tests {
    use super::super::dispatch;
    use super::*;
    use crate::support::rng::Rng;

    /// Checks a processor's small operations on random numbers.
    struct Check(Rng);

    impl Kernel for Check {
        type Output = ();

        #[inline(always)]
        fn run<C: Cpu>(mut self, cpu: C) {
            for round in 0..2000 {
                let [a, b, c] = [(); 3].map(|()| self.0.next_u64());
                let bits = [a, a & b & c, a | b | c, a >> (b % 64), 0, u64::MAX][round % 6];
                let mut set_bits = (0..64)
                    .map(|place| 1 << place)
                    .filter(|bit| bits & bit != 0);
                for index in 0..64 {
                    assert_eq!(
                        cpu.nth_bit(bits, index),
                        set_bits.next().unwrap_or(0),
                        "{bits:#x}"
                    );
                }

                let words =
                    array::from_fn(|index| (b >> index) as u32 >> 1 | ((a >> index) as u32) << 31);
                assert_eq!(cpu.top_bits(words), a as u8);

                let rows: [[u8; 16]; 2] = bytemuck::cast([a, b, c, bits]);
                let sum = |index: usize| {
                    i16::from(rows[0][index] as i8) + i16::from(rows[1][index] as i8)
                };
                let balance =
                    (0..16).map(|index| sum(index).max(0) * if index < 8 { 1 } else { -1 });
                assert_eq!(
                    cpu.row(&rows[0]).add(cpu.row(&rows[1])).balance(),
                    balance.sum::<i16>()
                );
            }
        }
    }

    #[test]
    fn small_operations_are_as_defined_on_every_path() {
        Portable.enter(Check(Rng::new(1)));
        dispatch(Check(Rng::new(1)));
    }
}
