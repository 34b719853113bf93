//! What the search asks about, and what it answers.

use super::cards::Trick;

/// A position at the start of a trick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Start {
    /// The cards that remain in all four hands.
    pub(super) cards: u64,
    pub(super) leader: usize,
    /// All that remains to be taken.
    pub(super) points: i32,
}

impl Start {
    /// The seat of whoever plays at `place` in the trick.
    #[inline(always)]
    pub(super) fn seat(&self, place: usize) -> usize {
        (self.leader + place) % 4
    }

    /// What a team must take to keep the other from taking `need`.
    #[inline(always)]
    pub(super) fn counter_need(&self, need: i32) -> i32 {
        self.points + 1 - need
    }

    #[inline(always)]
    pub(super) fn after(&self, trick: &Trick) -> Self {
        Self {
            cards: self.cards ^ trick.cards,
            leader: self.seat(trick.winner),
            points: self.points - trick.points,
        }
    }
}

/// The answer to "can this team take `need` points?"
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Proof {
    /// If at least `need`, the team is sure of this much. If less, it can get no more.
    pub(super) points: i32,
    /// The cards whose strength the proof relies on. Below the weakest of a lane, the order of cards is of no matter.
    pub(super) decisive: u64,
    /// Bit 0: the leader's team takes the current trick in some line of the proof. Bit 1: the other team does.
    pub(super) takers: u8,
}

impl Proof {
    #[inline(always)]
    pub(super) fn new(points: i32, decisive: u64) -> Self {
        Self {
            points,
            decisive,
            takers: 0,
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
    pub(super) fn relying_on(self, cards: u64) -> Self {
        Self {
            decisive: self.decisive | cards,
            ..self
        }
    }

    /// Adds the proof that one more card fails.
    #[inline(always)]
    pub(super) fn merge(&mut self, other: Self) {
        self.points = self.points.max(other.points);
        self.decisive |= other.decisive;
        self.takers |= other.takers;
    }
}
