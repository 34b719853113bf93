use super::problem::{Outcome, Problem};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByTeam, TeamId};
use core::ops::RangeInclusive;

/// A search ran out of budget or was told to stop. This is what it had proved about the value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the search was stopped: team 1 takes between {} and {} points",
    .extremes[0][TeamId::Team1],
    .extremes[1][TeamId::Team1]
)]
pub struct Stopped {
    contract: Contract,
    /// The values in which team 1 takes the least and the most that it still can.
    extremes: [ByTeam<u32>; 2],
}

impl Stopped {
    pub(super) fn new(problem: &Problem, bounds: [Outcome; 2]) -> Self {
        let contract = problem.position().trick().contract();
        Self {
            contract,
            extremes: bounds.map(|outcome| problem.value_of(outcome)),
        }
    }

    /// The range in which the [value](super::Solver::value) for `team` lies, of the problem that was asked about.
    pub fn bounds(&self, team: TeamId) -> RangeInclusive<u32> {
        let [one, other] = self.extremes.map(|value| value[team]);
        one.min(other)..=one.max(other)
    }

    /// The contract of that problem.
    pub fn contract(&self) -> Contract {
        self.contract
    }
}
