//! What the search answers: a bound on a team's score, and how much of the cards' order it relies on.

use super::bits::{above, below, highest, lane_of, lowest, only_if};
use super::play::{Laws, Pile, Start};

/// The parts of the cards' order that a proof relies on.
///
/// A *cut* is a dividing line between two neighbouring cards of a colour, and a set bit is a cut just below that card.
/// If a proof needs the ace to beat the ten, it has a cut somewhere between the two. The cards between two cuts are a
/// *class*, and their order does not matter to the proof. So it holds in every position in which each player has the
/// same number of cards of each class. This is Ginsberg's partition search for bridge.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cuts(pub(super) u64);

impl Cuts {
    pub(super) const NONE: Self = Self(0);

    #[inline(always)]
    pub(super) fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub(super) fn only_if(self, condition: bool) -> Self {
        Self(only_if(condition, self.0))
    }

    /// Adds a cut between the card that won `pile` and the others of its colour, unless one lies there already.
    #[inline(always)]
    pub(super) fn and_winner_of(self, pile: &Pile) -> Self {
        let beaten = pile.cards & lane_of(pile.best) & !pile.best;
        // The cut goes next to the winner, where other ways of playing are likely to need it too. Any cut
        // in `gap` would already part the winner from the cards that it beat.
        let (cut, gap) = if pile.is_reversed() {
            (pile.best << 1, above(pile.best) & below(beaten << 1))
        } else {
            (pile.best, above(beaten) & below(pile.best << 1))
        };
        Self(self.0 | only_if((beaten != 0) & (self.0 & gap == 0), cut))
    }

    /// The cuts that decide which trumps of `hand` would overtrump at `place` in `pile`.
    #[inline(always)]
    pub(super) fn around_ruff(laws: &Laws, hand: u64, pile: &Pile, place: usize) -> Self {
        let ruff = pile.ruff(place);
        let trumps = only_if(ruff != 0, hand & laws.trumps);
        Self(lowest(trumps & !below(ruff)) | only_if(trumps & below(ruff) != 0, ruff))
    }

    /// The cuts just below and just above two cards of a colour.
    #[inline(always)]
    pub(super) fn around(card: u64, other: u64) -> Self {
        Self(card.min(other) | card.max(other) << 1)
    }

    /// The class of `card`: all bits between the nearest cuts below and above it. They may reach into other lanes.
    #[inline(always)]
    pub(super) fn class_of(self, card: u64) -> u64 {
        let higher = above(card);
        below(self.0 & higher) & !below(highest(self.0 & !higher))
    }
}

/// The answer to "can this team score `need` points?"
#[derive(Clone, Copy, Debug)]
pub(super) struct Proof {
    /// If at least `need`, the team is sure of this much. If less, it can get no more.
    pub(super) points: i32,
    pub(super) cuts: Cuts,
    /// Who scores the current trick in any of the ways of playing that the proof covers. Bit 0 is the leader's team,
    /// and bit 1 the other.
    pub(super) scorers: u8,
}

impl Proof {
    #[inline(always)]
    pub(super) fn new(points: i32, cuts: Cuts) -> Self {
        Self {
            points,
            cuts,
            scorers: 0,
        }
    }

    /// The same proof, as the other team sees it.
    #[inline(always)]
    pub(super) fn reversed(self, start: &Start) -> Self {
        Self {
            points: start.points - self.points,
            ..self
        }
    }

    #[inline(always)]
    pub(super) fn relying_on(self, cuts: Cuts) -> Self {
        Self {
            cuts: self.cuts.and(cuts),
            ..self
        }
    }

    /// Whether the team of the player at `place` scores the current trick in any way of playing that the proof covers.
    #[inline(always)]
    pub(super) fn may_score(&self, place: usize) -> bool {
        self.scorers >> (place % 2) & 1 != 0
    }

    /// Extends a proof that some cards fail with the proof that one more does.
    #[inline(always)]
    pub(super) fn merge(&mut self, other: Self) {
        self.points = self.points.max(other.points);
        self.cuts = self.cuts.and(other.cuts);
        self.scorers |= other.scorers;
    }
}
