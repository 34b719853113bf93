//! Many 16-bit numbers worked on at once, and the portable definition of each operation.

use core::array;

pub(crate) const LANES: usize = 32;

/// Arithmetic wraps.
pub(crate) trait Lanes: Copy {
    fn xor(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn to_array(self) -> [u16; LANES];
}

impl Lanes for [u16; LANES] {
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        array::from_fn(|lane| self[lane] ^ other[lane])
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        array::from_fn(|lane| self[lane].wrapping_add(other[lane]))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        array::from_fn(|lane| self[lane].max(other[lane]))
    }

    #[inline(always)]
    fn to_array(self) -> [u16; LANES] {
        self
    }
}
