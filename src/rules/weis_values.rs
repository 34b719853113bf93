//! What each Weis is worth.

use super::options::WeisRule;
use crate::vocabulary::rank::Rank;

pub(crate) const SHORTEST_RUN: usize = 3;
pub(crate) const MAX_WEIS_POINTS: u32 = 500;

/// The points of every run and four: those of a [`WeisRule`], or a table's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WeisValues {
    /// Decides whether there is Weis at all, and whether a card may count twice.
    pub(crate) rule: WeisRule,
    /// By length, from three cards to nine.
    pub(crate) runs: [u32; 7],
    /// By rank. A four that is worth 0 is no Weis.
    pub(crate) fours: [u32; 9],
}

impl WeisValues {
    pub(crate) const fn of(rule: WeisRule) -> Self {
        let (runs, fours) = match rule {
            WeisRule::Off => ([0; 7], [0; 9]),
            WeisRule::Small => (
                [20, 50, 100, 100, 100, 100, 100],
                [0, 0, 0, 0, 100, 200, 100, 100, 100],
            ),
            WeisRule::Large => (
                [20, 50, 100, 150, 200, 250, 300],
                [100, 100, 100, 150, 100, 200, 100, 100, 100],
            ),
        };
        Self { rule, runs, fours }
    }

    pub(crate) fn run(&self, length: usize) -> u32 {
        self.runs[length - SHORTEST_RUN]
    }

    pub(crate) fn four(&self, rank: Rank) -> u32 {
        self.fours[rank.index()]
    }

    /// Whether some Weis is worth exactly this.
    pub(crate) fn has(&self, points: u32) -> bool {
        points > 0 && (self.runs.contains(&points) || self.fours.contains(&points))
    }

    pub(crate) fn highest(&self) -> u32 {
        self.runs.into_iter().chain(self.fours).max().unwrap_or(0)
    }
}
