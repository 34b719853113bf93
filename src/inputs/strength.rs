//! The cards of one colour as nine bits in the order of their strength, the strongest highest.

use crate::objects::card_set::CardSet;
use crate::vocabulary::{color::Color, rank::Rank, ranking::Order};

pub(super) const ALL_NINE: u32 = 0x1ff;

/// How the cards of a colour rank in a trick.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ranking {
    Trump,
    AceHighest,
    SixHighest,
}

impl Ranking {
    #[inline(always)]
    pub(super) fn of(order: Order, color: Color) -> Self {
        match order {
            Order::Trump(trump) if trump == color => Self::Trump,
            Order::Trump(_) | Order::Obenabe => Self::AceHighest,
            Order::Undenufe => Self::SixHighest,
        }
    }

    /// From 0 for the weakest rank to 8.
    #[inline(always)]
    pub(super) fn strength(self, rank: Rank) -> usize {
        STRENGTHS[self as usize][rank.index()].into()
    }

    /// The index of each rank, from the weakest up.
    #[inline(always)]
    pub(super) fn ranks(self) -> &'static [u8; 9] {
        &RANKS[self as usize]
    }

    #[inline(always)]
    pub(super) fn bits(self, cards: CardSet, color: Color) -> u32 {
        let by_rank = (cards.packed() >> (16 * color.index())) as u32 & ALL_NINE;
        BY_STRENGTH[self as usize][by_rank as usize].into()
    }
}

const STRENGTHS: [[u8; 9]; 3] = {
    let mut strengths = [[0; 9]; 3];
    let mut rank = 0;
    while rank < 9 {
        strengths[Ranking::Trump as usize][rank] = Rank::ALL[rank].trump_ordinal() as u8;
        strengths[Ranking::AceHighest as usize][rank] = rank as u8;
        strengths[Ranking::SixHighest as usize][rank] = 8 - rank as u8;
        rank += 1;
    }
    strengths
};

static RANKS: [[u8; 9]; 3] = {
    let mut ranks = [[0; 9]; 3];
    let mut place = 0usize;
    while place < 3 * 9 {
        let (ranking, rank) = (place / 9, place % 9);
        ranks[ranking][STRENGTHS[ranking][rank] as usize] = rank as u8;
        place += 1;
    }
    ranks
};

/// For each ranking and each set of ranks, the same set with each bit moved to its rank's strength.
static BY_STRENGTH: [[u16; 512]; 3] = {
    let mut table = [[0; 512]; 3];
    let mut place = 0usize;
    while place < 3 * 512 {
        let (ranking, ranks) = (place / 512, place % 512);
        if ranks != 0 {
            // A set is its lowest rank and the rest, which is smaller and so already in the table.
            let (lowest, rest) = (ranks.trailing_zeros() as usize, ranks & (ranks - 1));
            table[ranking][ranks] = table[ranking][rest] | 1 << STRENGTHS[ranking][lowest];
        }
        place += 1;
    }
    table
};

/// The highest set bit alone, or 0.
#[inline(always)]
pub(super) fn highest(bits: u32) -> u32 {
    // The extra bit at the bottom gives an empty set a logarithm, and is shifted out again.
    1 << (bits << 1 | 1).ilog2() >> 1
}

/// The lowest set bit alone, or 0.
#[inline(always)]
pub(super) fn lowest(bits: u32) -> u32 {
    bits & bits.wrapping_neg()
}

#[inline(always)]
pub(super) fn count(bits: u32) -> usize {
    bits.count_ones() as usize
}

/// The same cards with the weakest highest.
#[inline(always)]
pub(super) fn reversed(bits: u32) -> u32 {
    BY_STRENGTH[Ranking::SixHighest as usize][(bits & ALL_NINE) as usize].into()
}

/// Which of the four lowest cards that are `left` are among `own`, as four bits, the lowest card first.
#[inline(always)]
pub(super) fn own_lowest_cards(own: u32, mut left: u32) -> usize {
    let mut owned = 0;
    for _ in 0..4 {
        owned = owned * 2 + usize::from(own & lowest(left) != 0);
        left ^= lowest(left);
    }
    owned
}
