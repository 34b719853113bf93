//! The part of a position that a proof relies on: who has the best few cards of each colour.

use super::cards::{below, lane};
use crate::support::cpu::Cpu;

/// With the shape given, seven owners settle a colour: an eighth card has one owner left, and nine are all there are.
const MOST_CARDS: u32 = 7;
const FIRST_BITS: u64 = 0x0001_0001_0001_0001;

/// In each lane, from the top: two bits for the owner of each card that matters, a one, and zeros.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pattern(u64);

impl Pattern {
    /// The `owners` of `cards`, in each lane down to the weakest that is `decisive`.
    #[inline(always)]
    pub(super) fn new(owners: u64, cards: u64, decisive: u64) -> Self {
        let mut ends = 0;
        for index in 0..4 {
            let count = (cards & lane(index) & !below(decisive & lane(index)))
                .count_ones()
                .min(MOST_CARDS);
            ends |= 0x8000 >> (2 * count) << (16 * index);
        }
        Self(owners & !(ends - FIRST_BITS) | ends)
    }

    /// The bits that hold no owner.
    #[inline(always)]
    fn unused(self) -> u64 {
        self.0 ^ self.0.wrapping_sub(FIRST_BITS)
    }

    #[inline(always)]
    pub(super) fn fits(self, owners: u64) -> bool {
        (self.0 ^ owners) & !self.unused() == 0
    }

    /// The weakest card that matters in each lane, among `cards` that fit.
    #[inline(always)]
    pub(super) fn decisive<C: Cpu>(self, cpu: C, cards: u64) -> u64 {
        let mut decisive = 0;
        for index in 0..4 {
            let (cards, count) = (
                cards & lane(index),
                (15 - (self.0 >> (16 * index)).trailing_zeros()) / 2,
            );
            decisive |= cpu.nth_bit(
                cards,
                if count == MOST_CARDS {
                    0
                } else {
                    cards.count_ones() - count
                },
            );
        }
        decisive
    }
}
