//! Many 16-bit numbers worked on at once, and the portable definition of each operation.

use core::array;

pub(crate) const LANES: usize = 32;

/// The operands of [`Cpu::multiply_add`](super::Cpu::multiply_add).
pub(crate) type Sums = [i32; 64];
pub(crate) type Pairs = [[i16; 2]; 64];

/// Arithmetic wraps, and a comparison gives all ones or 0.
pub(crate) trait Lanes: Copy {
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn equals(self, other: Self) -> Self;
    /// Compares as signed numbers.
    fn exceeds(self, other: Self) -> Self;
    fn multiply_high(self, other: Self) -> Self;
    fn shift_left<const BITS: i32>(self) -> Self;
    fn shift_right<const BITS: i32>(self) -> Self;
    /// Replaces each byte by the entry at its low four bits, or by 0 if its top bit is set.
    fn look_up(self, table: &[u8; 16]) -> Self;
    fn to_array(self) -> [u16; LANES];

    #[inline(always)]
    fn without(self, bits: Self) -> Self {
        self.xor(self.and(bits))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Plain(pub(super) [u16; LANES]);

macro_rules! lane_by_lane {
    ($($name:ident: |$a:ident, $b:ident| $result:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self(array::from_fn(|lane| {
                let ($a, $b) = (self.0[lane], other.0[lane]);
                $result
            }))
        }
    )*};
}

impl Lanes for Plain {
    lane_by_lane! {
        and: |a, b| a & b;
        or: |a, b| a | b;
        xor: |a, b| a ^ b;
        add: |a, b| a.wrapping_add(b);
        sub: |a, b| a.wrapping_sub(b);
        max: |a, b| a.max(b);
        equals: |a, b| u16::from(a == b).wrapping_neg();
        exceeds: |a, b| u16::from(a as i16 > b as i16).wrapping_neg();
        multiply_high: |a, b| ((u32::from(a) * u32::from(b)) >> 16) as u16;
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        Self(self.0.map(|lane| lane << BITS))
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        Self(self.0.map(|lane| lane >> BITS))
    }

    #[inline]
    fn look_up(self, table: &[u8; 16]) -> Self {
        let entry = |byte: u8| {
            if byte < 0x80 {
                table[usize::from(byte & 15)]
            } else {
                0
            }
        };
        Self(
            self.0
                .map(|lane| u16::from_le_bytes(lane.to_le_bytes().map(entry))),
        )
    }

    #[inline(always)]
    fn to_array(self) -> [u16; LANES] {
        self.0
    }
}
