use super::narrowing::{Narrowing, Verdict};
use super::problem::Problem;
use super::stopped::Stopped;
use crate::objects::{card::Card, deal::Deal};
use crate::rules::rule_set::Rules;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByTeam, PlayerId, TeamId};
use alloc::{boxed::Box, vec::Vec};
use core::fmt;
use core::ops::ControlFlow;

/// A [`Solver`](super::Solver) on a budget, made by [`Solver::limited`](super::Solver::limited). Its methods are the solver's, but can be [`Stopped`].
///
/// The budget covers all of its calls together, and once it has stopped it stays so. The solver keeps what was
/// proved, so a new budget goes on from about where the last one ended.
///
/// ```
/// use jass::{Color, Deal, PlayerId, Position, TeamId, solver::Solver};
///
/// let position = Position::of_deal(Deal::seeded(1, 0), Color::Heart, PlayerId::Player1);
/// let mut solver = Solver::new();
/// let stopped = solver.limited(100).value(position).unwrap_err();
/// assert!(stopped.bounds(TeamId::Team1).contains(&solver.value(position)[TeamId::Team1]));
/// ```
#[doc(alias = "Budget")]
pub struct Limited<'a>(pub(super) Narrowing<'a>);

impl<'a> Limited<'a> {
    /// Calls `callback` with the nodes so far: when the first search begins, and then every few milliseconds.
    /// `Break` stops the search, which is how to set a deadline or to cancel from another thread.
    ///
    /// ```
    /// use jass::{Color, Deal, PlayerId, Position, solver::Solver};
    /// use std::{ops::ControlFlow, time::Instant};
    ///
    /// let position = Position::of_deal(Deal::seeded(1, 0), Color::Heart, PlayerId::Player1);
    /// let start = Instant::now();
    /// let in_time = |_| if start.elapsed().as_millis() < 20 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    /// match Solver::new().limited(u64::MAX).on_progress(in_time).value(position) {
    ///     Ok(value) => println!("{value:?}"),
    ///     Err(stopped) => println!("{stopped}"),
    /// }
    /// ```
    #[must_use]
    pub fn on_progress(mut self, callback: impl FnMut(u64) -> ControlFlow<()> + 'a) -> Self {
        self.0.meter.report_to(Box::new(callback));
        self
    }

    /// The nodes searched so far.
    pub fn nodes(&self) -> u64 {
        self.0.meter.nodes()
    }

    /// As [`Solver::value`](super::Solver::value).
    ///
    /// # Errors
    /// If the search is stopped.
    pub fn value(&mut self, problem: impl Into<Problem>) -> Result<ByTeam<u32>, Stopped> {
        let problem = problem.into();
        Ok(problem.value_of(self.0.outcome(&problem)?))
    }

    /// As [`Solver::card_values`](super::Solver::card_values).
    ///
    /// # Errors
    /// If the search is stopped.
    pub fn card_values(
        &mut self,
        problem: impl Into<Problem>,
    ) -> Result<Vec<(Card, ByTeam<u32>)>, Stopped> {
        let problem = problem.into();
        let best = self.0.outcome(&problem)?;
        let cards = problem.position().playable_cards().iter();
        cards
            .map(|card| {
                Ok((
                    card,
                    problem.value_of(self.0.outcome_of_card(&problem, best, card)?),
                ))
            })
            .collect()
    }

    /// As [`Solver::best_line`](super::Solver::best_line).
    ///
    /// # Errors
    /// If the search is stopped.
    pub fn best_line(&mut self, problem: impl Into<Problem>) -> Result<Vec<Card>, Stopped> {
        let mut problem = problem.into();
        let mut best = self.0.outcome(&problem)?;
        let stopped = Stopped::new(&problem, [best; 2]);
        let mut line = Vec::new();
        while !problem.position().is_over() {
            let card = self
                .0
                .best_card(&problem, best)
                .map_err(|_| stopped.clone())?;
            let (next, gain) = problem.step(card);
            (problem, best) = (next, best - gain);
            line.push(card);
        }
        Ok(line)
    }

    /// As [`Solver::can_reach`](super::Solver::can_reach).
    ///
    /// # Errors
    /// If the search is stopped.
    pub fn can_reach(
        &mut self,
        problem: impl Into<Problem>,
        team: TeamId,
        points: u32,
    ) -> Result<bool, Stopped> {
        let problem = problem.into();
        let [lowest, highest] = problem.extremes();
        let mut enough =
            (lowest..=highest).filter(|&outcome| problem.value_of(outcome)[team] >= points);
        // Team 1 takes more the higher the outcome is, and team 2 the lower.
        Ok(match team {
            TeamId::Team1 => match enough.next() {
                Some(least) => self.0.is_at_least(&problem, least)?,
                None => false,
            },
            TeamId::Team2 => match enough.next_back() {
                Some(most) => !self.0.is_at_least(&problem, most + 1)?,
                None => false,
            },
        })
    }

    /// As [`Solver::contract_values`](super::Solver::contract_values).
    ///
    /// # Errors
    /// If the search is stopped. The bounds are those of [`Stopped::contract`].
    pub fn contract_values(
        &mut self,
        deal: Deal,
        first_player: PlayerId,
        rules: &Rules,
    ) -> Result<[(Contract, ByTeam<u32>); 6], Stopped> {
        let mut values = Contract::SCHIEBER.map(|contract| (contract, ByTeam::default()));
        for (contract, value) in &mut values {
            *value = self.value(Problem::of_deal(deal, *contract, first_player, rules))?;
        }
        Ok(values)
    }

    /// As [`Solver::allowed_contract_values`](super::Solver::allowed_contract_values).
    ///
    /// # Errors
    /// If the search is stopped. The bounds are those of [`Stopped::contract`].
    pub fn allowed_contract_values(
        &mut self,
        deal: Deal,
        first_player: PlayerId,
        rules: &Rules,
    ) -> Result<Vec<(Contract, ByTeam<u32>)>, Stopped> {
        let with_value = |contract| {
            let problem = Problem::of_deal(deal, contract, first_player, rules);
            Ok((contract, self.value(problem)?))
        };
        rules.contracts().map(with_value).collect()
    }

    /// Judges each card of a legal `line`. If stopped, the bounds are those of `first`.
    pub(crate) fn judge(
        &mut self,
        first: &Problem,
        line: impl Iterator<Item = Card>,
    ) -> Result<Vec<Verdict>, Stopped> {
        self.0.judge(first, line)
    }
}

impl fmt::Debug for Limited<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limited")
            .field("memory_limit", &self.0.engines.memory_limit())
            .field("nodes", &self.nodes())
            .finish_non_exhaustive()
    }
}
