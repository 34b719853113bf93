//! The rules of play, restated over bits.
//!
//! *Seats* 0 to 3 are the players, and seats of the same parity are a team. A *place* counts the same players from
//! the one who leads the trick. A team *scores* the tricks that it takes, or in Misère those that it does not take, so
//! in every contract each team wants to score much.

use super::bits::{PUUR, each, index_of, lane_of, only_if};
use core::hint::select_unpredictable;

/// What the search needs to know of the contract and the house rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Laws {
    /// The lane of the trumps, or 0.
    pub(crate) trumps: u64,
    /// The trumps that forbid lower ones once they have trumped a trick: all, or none if anybody may undertrump.
    pub(crate) forbidding: u64,
    /// What a hand without the colour led may play, beside the trumps that any hand may.
    pub(crate) discards: u64,
    /// Such a hand may undertrump after all if it could play none of these: the plain cards, or under the duty to
    /// overtrump any card.
    pub(crate) binding: u64,
    /// Bit `n` is set if the lowest card wins when `n` tricks remain. It never does in the last trick, or with trumps.
    pub(crate) reversed_tricks: u16,
    pub(crate) is_misere: bool,
    /// The points of each card, by its bit.
    pub(crate) worth: [u8; 64],
    /// The points for the last trick.
    pub(crate) last_trick: i32,
}

impl Laws {
    #[inline(always)]
    pub(super) fn puur(&self) -> u64 {
        self.trumps & PUUR
    }

    #[inline(always)]
    pub(super) fn worth(&self, card: u64) -> i32 {
        self.worth[index_of(card)].into()
    }

    #[inline(always)]
    pub(super) fn sum(&self, cards: u64) -> i32 {
        each(cards).map(|card| self.worth(card)).sum()
    }

    /// Whether the highest card wins in each of the last `tricks`.
    #[inline(always)]
    pub(super) fn is_steady(&self, tricks: u32) -> bool {
        self.reversed_tricks.trailing_zeros() > tricks
    }

    /// The team, 0 or 1, that scores a trick which `taker` takes. It counts as `taker` does: by seat or by place.
    #[inline(always)]
    pub(super) fn scorer(&self, taker: usize) -> usize {
        (taker + usize::from(self.is_misere)) % 2
    }

    /// The cards of `hand` that may be played at `place` in `pile`.
    #[inline(always)]
    pub(super) fn playable(&self, hand: u64, pile: &Pile, place: usize) -> u64 {
        if place == 0 {
            return hand;
        }
        let following = hand & pile.led;
        let forbidden = (pile.ruff(place) & self.forbidding).saturating_sub(1);
        let trumps = hand & self.trumps & !forbidden;
        let choices = hand & self.discards | trumps;
        // The second player cannot undertrump yet.
        let is_free = place == 1 || choices & self.binding == 0;
        let when_void = select_unpredictable(is_free, hand, choices);
        let must_follow = following & !self.puur() != 0;
        select_unpredictable(must_follow, following | trumps, when_void)
    }
}

/// A position at the start of a trick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Start {
    /// The cards that remain in all four hands.
    pub(super) cards: u64,
    pub(super) leader: usize,
    /// All that remains to be scored.
    pub(super) points: i32,
}

impl Start {
    #[inline(always)]
    pub(super) fn new(laws: &Laws, cards: u64, leader: usize) -> Self {
        Self {
            cards,
            leader,
            points: laws.sum(cards) + laws.last_trick,
        }
    }

    #[inline(always)]
    pub(super) fn tricks(&self) -> u32 {
        self.cards.count_ones() / 4
    }

    /// The seat of whoever plays at `place` in the trick.
    #[inline(always)]
    pub(super) fn seat(&self, place: usize) -> usize {
        (self.leader + place) % 4
    }

    /// What a team must score to keep the other from scoring `need`.
    #[inline(always)]
    pub(super) fn counter_need(&self, need: i32) -> i32 {
        self.points + 1 - need
    }

    /// The position after the complete `pile`.
    #[inline(always)]
    pub(super) fn after(&self, pile: &Pile) -> Self {
        Self {
            cards: self.cards ^ pile.cards,
            leader: self.seat(pile.winner),
            points: self.points - pile.points,
        }
    }
}

/// The cards played so far in a trick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pile {
    /// The lane of the first card.
    pub(super) led: u64,
    pub(super) cards: u64,
    /// The card that holds the trick.
    pub(super) best: u64,
    /// The place of `best`.
    pub(super) winner: usize,
    pub(super) points: i32,
    /// All bits if the lowest card wins, and else none. Inverting two numbers swaps which is the larger.
    reversal: u64,
}

impl Pile {
    #[inline(always)]
    pub(super) fn empty(laws: &Laws, start: &Start) -> Self {
        let tricks = start.tricks();
        Self {
            led: 0,
            cards: 0,
            best: 0,
            winner: 0,
            points: if tricks == 1 { laws.last_trick } else { 0 },
            reversal: only_if(u32::from(laws.reversed_tricks) >> tricks & 1 != 0, u64::MAX),
        }
    }

    /// Whether the lowest card wins.
    #[inline(always)]
    pub(super) fn is_reversed(&self) -> bool {
        self.reversal != 0
    }

    /// The *ruff*: the trump that holds the trick if another colour was led, or 0. `place` is the next card's.
    #[inline(always)]
    pub(super) fn ruff(&self, place: usize) -> u64 {
        if place < 2 { 0 } else { self.best & !self.led }
    }

    /// The pile with `card` at the next `place`.
    #[inline(always)]
    pub(super) fn with(&self, card: u64, place: usize, laws: &Laws) -> Self {
        let is_stronger = card ^ self.reversal > self.best ^ self.reversal;
        let wins = (place == 0) | (card & (self.led | laws.trumps) != 0) & is_stronger;
        Self {
            led: if place == 0 { lane_of(card) } else { self.led },
            cards: self.cards | card,
            best: select_unpredictable(wins, card, self.best),
            winner: select_unpredictable(wins, place, self.winner),
            points: self.points + laws.worth(card),
            reversal: self.reversal,
        }
    }
}
