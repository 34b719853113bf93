use super::engines::Engines;
use super::kernel::Meter;
use super::limited::Limited;
use super::narrowing::Narrowing;
use super::problem::Problem;
use super::stopped::Stopped;
use crate::objects::{card::Card, deal::Deal};
use crate::rules::rule_set::Rules;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByTeam, PlayerId, TeamId};
use alloc::vec::Vec;
use core::fmt;

/// Finds best play with all four hands open.
///
/// A *value* is what each team takes from here on when everybody plays best: the current trick, the later ones, the
/// last trick's 5 and any match bonus of the [`Problem`]. Weis, Stöck and multipliers are no part of it. In Misère a
/// value is still what a team takes, though the other team writes it, so each team plays to keep its own low.
///
/// Keep a solver for many questions. It remembers what it has proved while they stay within one deal and contract,
/// which makes later ones faster and never changes an answer.
///
/// ```
/// use jass::{Color, Deal, PlayerId, Position, TeamId, solver::Solver};
///
/// let position = Position::of_deal(Deal::seeded(1, 0), Color::Heart, PlayerId::Player1);
/// let mut solver = Solver::new();
/// let value = solver.value(position);
/// assert_eq!(value[TeamId::Team1] + value[TeamId::Team2], 157);
/// assert!(!solver.can_reach(position, TeamId::Team1, value[TeamId::Team1] + 1));
/// ```
#[doc(alias = "DDS", alias = "DoubleDummy")]
pub struct Solver(pub(super) Engines);

impl Solver {
    /// A solver with a memory limit of 64 MiB.
    pub fn new() -> Self {
        Self::with_memory_limit(64 << 20)
    }

    /// A solver that allocates at most `bytes`, apart from its answers. A limit below 256 KiB counts as 256 KiB.
    ///
    /// The memory is reserved at the first question, and touched only as far as a deal needs it. Less memory makes
    /// hard deals slower, never wrong.
    pub fn with_memory_limit(bytes: usize) -> Self {
        Self(Engines::new(bytes))
    }

    /// The most bytes that the solver allocates.
    pub fn memory_limit(&self) -> usize {
        self.0.memory_limit()
    }

    /// The solver on a budget of `nodes`. A node is one player's choice of a card; `u64::MAX` is no limit.
    ///
    /// The budget is checked between tricks, so a search can overrun it by the choices of one trick. How many nodes
    /// a question takes may change in any release.
    pub fn limited(&mut self, nodes: u64) -> Limited<'_> {
        Limited(Narrowing {
            engines: &mut self.0,
            meter: Meter::new(nodes),
        })
    }

    /// What each team takes from here on.
    #[doc(alias = "solve")]
    pub fn value(&mut self, problem: impl Into<Problem>) -> ByTeam<u32> {
        self.unlimited(|solver| solver.value(problem))
    }

    /// Each playable card in order, a forced one too, with the value if it is played. None once the turn is over.
    ///
    /// Like the problem's value, these count the current trick, so the best of them equals it.
    pub fn card_values(&mut self, problem: impl Into<Problem>) -> Vec<(Card, ByTeam<u32>)> {
        self.unlimited(|solver| solver.card_values(problem))
    }

    /// All remaining cards, in an order of play in which every card is a best one.
    ///
    /// Which of several best lines this is depends on the problem alone, but may change in any release.
    #[doc(alias = "principal_variation")]
    pub fn best_line(&mut self, problem: impl Into<Problem>) -> Vec<Card> {
        self.unlimited(|solver| solver.best_line(problem))
    }

    /// Whether `team` can take at least `points` from here on, whatever the other does. Faster than the value.
    ///
    /// It is always whether the value reaches `points`: in Misère, whether the other team can force them on `team`.
    pub fn can_reach(&mut self, problem: impl Into<Problem>, team: TeamId, points: u32) -> bool {
        self.unlimited(|solver| solver.can_reach(problem, team, points))
    }

    /// The value of `deal` in each of [`Contract::SCHIEBER`], with the house rules and the match bonus of `rules`.
    pub fn contract_values(
        &mut self,
        deal: Deal,
        first_player: PlayerId,
        rules: &Rules,
    ) -> [(Contract, ByTeam<u32>); 6] {
        self.unlimited(|solver| solver.contract_values(deal, first_player, rules))
    }

    /// As [`Solver::contract_values`], for the contracts that `rules` allow, such as Slalom or Misère.
    pub fn allowed_contract_values(
        &mut self,
        deal: Deal,
        first_player: PlayerId,
        rules: &Rules,
    ) -> Vec<(Contract, ByTeam<u32>)> {
        self.unlimited(|solver| solver.allowed_contract_values(deal, first_player, rules))
    }

    /// Calls `solve` for each of `items` on rayon's current thread pool, and returns the results in order.
    ///
    /// Each thread works with a solver of its own, which has this one's memory limit.
    ///
    /// ```
    /// use jass::{Contract, Deal, PlayerId, Position, solver::Solver};
    ///
    /// let deals = [0, 1, 2].map(|index| Deal::seeded(1, index));
    /// let values = Solver::new().map_in_parallel(&deals, |solver, &deal| {
    ///     solver.value(Position::of_deal(deal, Contract::Obenabe, PlayerId::Player1))
    /// });
    /// assert_eq!(values.len(), 3);
    /// ```
    #[cfg(feature = "rayon")]
    pub fn map_in_parallel<T: Sync, R: Send>(
        &self,
        items: &[T],
        solve: impl Fn(&mut Self, &T) -> R + Sync,
    ) -> Vec<R> {
        use rayon::prelude::*;

        let idle = std::sync::Mutex::new(Vec::new());
        let lock = || idle.lock().expect("nothing panics while it holds the lock");
        let solve_one = |item| {
            let mut solver = lock()
                .pop()
                .unwrap_or_else(|| Self::with_memory_limit(self.memory_limit()));
            let result = solve(&mut solver, item);
            lock().push(solver);
            result
        };
        // One deal can take a hundred times as long as the next, so they are shared out one by one.
        items.par_iter().with_max_len(1).map(solve_one).collect()
    }

    pub(crate) fn unlimited<T>(
        &mut self,
        ask: impl FnOnce(&mut Limited<'_>) -> Result<T, Stopped>,
    ) -> T {
        ask(&mut self.limited(u64::MAX)).expect("nothing stops a search without a limit")
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("memory_limit", &self.memory_limit())
            .finish_non_exhaustive()
    }
}
