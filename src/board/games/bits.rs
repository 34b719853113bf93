//! Sets of cells that need more than one word.

use crate::support::cpu::Cpu;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A set of the numbers below 64 × `WORDS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Bits<const WORDS: usize>(pub(super) [u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    #[inline(always)]
    fn from_fn(word: impl Fn(usize) -> u64) -> Self {
        let (mut bits, mut index) = (Self::EMPTY, 0);
        while index < WORDS {
            bits.0[index] = word(index);
            index += 1;
        }
        bits
    }

    #[inline(always)]
    pub(super) const fn with(mut self, member: u32) -> Self {
        self.0[member as usize / 64] |= 1 << (member % 64);
        self
    }

    /// The first `columns` of the first `rows`, where a row has `stride` bits.
    pub(super) const fn rectangle(columns: u32, rows: u32, stride: u32) -> Self {
        let (mut bits, mut index) = (Self::EMPTY, 0);
        while index < columns * rows {
            bits = bits.with(index / columns * stride + index % columns);
            index += 1;
        }
        bits
    }

    /// The members that fit into `FEWER` words.
    #[inline(always)]
    pub(super) fn narrow<const FEWER: usize>(&self) -> Bits<FEWER> {
        Bits::from_fn(|index| self.0[index])
    }

    #[inline(always)]
    pub(super) fn contains(&self, member: u32) -> bool {
        self.0[member as usize / 64] >> (member % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub(super) fn len(self) -> u32 {
        self.0.iter().fold(0, |sum, word| sum + word.count_ones())
    }

    /// The set of the member that has `rank` members below it.
    #[inline(always)]
    pub(super) fn nth(self, cpu: impl Cpu, mut rank: u32) -> Self {
        let mut found = Self::EMPTY;
        for (found, word) in found.0.iter_mut().zip(self.0) {
            // Past its word the rank wraps around, and so fits no other.
            *found = if rank < 64 {
                cpu.nth_bit(word, rank)
            } else {
                0
            };
            rank = rank.wrapping_sub(word.count_ones());
        }
        found
    }

    /// `convert` of each member, in ascending order.
    #[inline(always)]
    pub(super) fn map<T>(self, convert: impl Fn(u32) -> T) -> impl Iterator<Item = T> {
        Members {
            left: self,
            passed: 0,
            convert,
        }
    }
}

/// Unlike `Iterator::map`, this counts and skips without converting.
struct Members<const WORDS: usize, F> {
    /// The members to come, less `passed`. Working on the first word alone keeps them all in registers.
    left: Bits<WORDS>,
    passed: u32,
    convert: F,
}

impl<const WORDS: usize, F> Members<WORDS, F> {
    /// Moves on to the next word, unless nothing is left.
    #[inline(always)]
    fn drop_word(&mut self) -> Option<()> {
        self.left = Bits::from_fn(|index| {
            if index + 1 < WORDS {
                self.left.0[index + 1]
            } else {
                0
            }
        });
        self.passed = self.passed.wrapping_add(64);
        (!self.left.is_empty()).then_some(())
    }
}

impl<const WORDS: usize, T, F: Fn(u32) -> T> Iterator for Members<WORDS, F> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        while self.left.0[0] == 0 {
            self.drop_word()?;
        }
        let word = self.left.0[0];
        self.left.0[0] = word & (word - 1);
        Some((self.convert)(self.passed + word.trailing_zeros()))
    }

    #[inline(always)]
    fn nth(&mut self, mut skip: usize) -> Option<T> {
        while let Some(beyond) = skip.checked_sub(self.left.0[0].count_ones() as usize) {
            self.drop_word()?;
            skip = beyond;
        }
        for _ in 0..skip {
            self.left.0[0] &= self.left.0[0] - 1;
        }
        self.next()
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.left.len() as usize;
        (count, Some(count))
    }

    #[inline(always)]
    fn count(self) -> usize {
        self.left.len() as usize
    }
}

macro_rules! word_by_word {
    ($($trait:ident $method:ident),*) => {$(
        impl<const WORDS: usize> $trait for Bits<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|index| self.0[index].$method(other.0[index]))
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const WORDS: usize> Not for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::from_fn(|index| !self.0[index])
    }
}

/// By 1 to 63 places.
impl<const WORDS: usize> Shl<u32> for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, by: u32) -> Self {
        Self::from_fn(|index| {
            self.0[index] << by
                | if index > 0 {
                    self.0[index - 1] >> (64 - by)
                } else {
                    0
                }
        })
    }
}

/// By 1 to 63 places.
impl<const WORDS: usize> Shr<u32> for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, by: u32) -> Self {
        Self::from_fn(|index| {
            self.0[index] >> by | self.0.get(index + 1).map_or(0, |above| above << (64 - by))
        })
    }
}
