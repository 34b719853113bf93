//! Cards as the search sees them.
//!
//! A card is one bit of a `u64`. Each colour has a lane of 16 bits, weakest card first, and trumps have the highest
//! lane. So among the cards that can take a trick, the larger number wins.

/// The nine cards of the lowest lane.
const LANE: u64 = 0x1ff;
/// The lane of the trumps, in contracts that have some.
pub(crate) const TRUMP_LANE: usize = 3;
pub(crate) const TRUMPS: u64 = lane(TRUMP_LANE);
/// The jack of trumps.
const PUUR: u64 = 1 << TRUMPS.ilog2();

pub(super) const fn lane(index: usize) -> u64 {
    LANE << (16 * index)
}

#[inline(always)]
pub(super) fn place_of(card: u64) -> usize {
    card.trailing_zeros() as usize & 63
}

#[inline(always)]
pub(super) fn lane_of(card: u64) -> u64 {
    lane(place_of(card) / 16)
}

/// The cards that `cards` has in one lane, moved to the lowest.
#[inline(always)]
pub(super) fn in_lane(cards: u64, index: usize) -> usize {
    (cards >> (16 * index) & LANE) as usize
}

/// The weakest of `cards`, or 0.
#[inline(always)]
pub(super) fn lowest(cards: u64) -> u64 {
    cards & cards.wrapping_neg()
}

/// The strongest of `cards`, which has some.
#[inline(always)]
pub(super) fn highest(cards: u64) -> u64 {
    1 << (cards | 1).ilog2()
}

/// The `winner` of a trick if it had to be stronger than another of `cards`, and 0 if its colour was enough.
#[inline(always)]
pub(super) fn by_rank(winner: u64, cards: u64) -> u64 {
    if cards & lane_of(winner) & !winner != 0 {
        winner
    } else {
        0
    }
}

/// Every bit below the weakest of `cards`; all bits if there is no card.
#[inline(always)]
pub(super) fn below(cards: u64) -> u64 {
    !cards & cards.wrapping_sub(1)
}

/// Every bit above the strongest of `cards`; all bits if there is no card.
#[inline(always)]
pub(super) fn above(cards: u64) -> u64 {
    u64::MAX << (64 - cards.leading_zeros())
}

/// The single cards of a set, weakest first.
#[inline(always)]
pub(crate) fn each(mut cards: u64) -> impl Iterator<Item = u64> {
    core::iter::from_fn(move || {
        let card = lowest(cards);
        cards ^= card;
        (card != 0).then_some(card)
    })
}

/// What the search needs to know of the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    /// [`TRUMPS`], or 0.
    pub(crate) trumps: u64,
    /// Whether a hand of nothing but trumps must overtrump if it can.
    pub(crate) must_overtrump: bool,
    /// The points of each card, by its bit.
    pub(crate) worth: [u8; 64],
    pub(crate) last_trick: i32,
}

impl Game {
    #[inline(always)]
    pub(super) fn puur(&self) -> u64 {
        self.trumps & PUUR
    }

    #[inline(always)]
    pub(super) fn worth(&self, card: u64) -> i32 {
        self.worth[place_of(card)].into()
    }

    #[inline(always)]
    pub(super) fn sum(&self, cards: u64) -> i32 {
        each(cards).map(|card| self.worth(card)).sum()
    }

    /// The cards of `hand` that may be played at `place` in `trick`, and the card whose strength limits them, or 0.
    #[inline(always)]
    pub(super) fn choices(&self, hand: u64, trick: &Trick, place: usize) -> (u64, u64) {
        if place == 0 {
            return (hand, 0);
        }
        let trumps = self.trumps;
        // Before the third card, no trick has been trumped.
        let ruff = if place >= 2 && hand & trumps != 0 {
            trick.best & !trick.led
        } else {
            0
        };
        let overtrumps = hand & trumps & !ruff.saturating_sub(1);
        let may_undertrump = (hand & !trumps == 0) & (!self.must_overtrump | (overtrumps == 0));
        let when_void = if may_undertrump {
            hand
        } else {
            hand & !trumps | overtrumps
        };
        let following = hand & trick.led;
        (
            if following & !self.puur() != 0 {
                following | overtrumps
            } else {
                when_void
            },
            ruff,
        )
    }
}

/// A trick in progress.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Trick {
    /// The lane of the first card.
    pub(super) led: u64,
    pub(super) cards: u64,
    /// The card that holds the trick.
    pub(super) best: u64,
    /// The place of `best`, from 0 for the lead.
    pub(super) winner: usize,
    pub(super) points: i32,
}

impl Trick {
    /// The trick with `card` at the next place.
    #[inline(always)]
    pub(super) fn with(&self, card: u64, place: usize, game: &Game) -> Self {
        let led = if place == 0 { lane_of(card) } else { self.led };
        let strength = card & (led | game.trumps);
        Self {
            led,
            cards: self.cards | card,
            best: self.best.max(strength),
            winner: if strength > self.best {
                place
            } else {
                self.winner
            },
            points: self.points + game.worth(card),
        }
    }
}
