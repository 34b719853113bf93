//! From the kernel's answers of yes and no to exact outcomes and best cards.

use super::engines::Engines;
use super::kernel::{Bracket, Guess, Meter};
use super::layout::{self, Counting};
use super::problem::{Outcome, Problem};
use super::stopped::Stopped;
use crate::objects::card::Card;
use crate::vocabulary::seats::ByTeam;
use alloc::vec::Vec;

/// What a card of a given line did.
pub(crate) struct Verdict {
    /// The value of the line's first position with best play from before the card, and from after it.
    pub(crate) values: [ByTeam<u32>; 2],
    /// A card that keeps the value, if the one played does not.
    pub(crate) better: Option<Card>,
}

/// A solver's engines on a budget.
pub(super) struct Narrowing<'a> {
    pub(super) engines: &'a mut Engines,
    pub(super) meter: Meter<'a>,
}

impl Narrowing<'_> {
    pub(super) fn outcome(&mut self, problem: &Problem) -> Result<Outcome, Stopped> {
        if problem.position().is_over() {
            return Ok(0);
        }
        let root = layout::root(&problem.position(), Counting::Points);
        let guess = self
            .engines
            .get(Counting::Points)
            .guess(&root, &mut self.meter);
        self.narrow(problem, problem.extremes(), guess)
    }

    /// The outcome if the next player plays `card`, given the `best` one.
    pub(super) fn outcome_of_card(
        &mut self,
        problem: &Problem,
        best: Outcome,
        card: Card,
    ) -> Result<Outcome, Stopped> {
        if problem.position().playable_cards().size() == 1 {
            return Ok(best);
        }
        let (next, gain) = problem.step(card);
        let [lowest, highest] = next.extremes();
        let kept = (best - gain).clamp(lowest, highest);
        let (bounds, first) = if problem.mover_wants_high() {
            ([lowest, kept], kept)
        } else {
            ([kept, highest], kept + 1)
        };
        self.narrow(&next, bounds, Guess::Rough(first))
            .map(|outcome| outcome + gain)
            .map_err(|_| Stopped::new(problem, [best; 2]))
    }

    /// A card that leads to the `best` outcome: the first in the network's order, whatever the solver has seen before.
    pub(super) fn best_card(&mut self, problem: &Problem, best: Outcome) -> Result<Card, Stopped> {
        let (position, wants_high) = (problem.position(), problem.mover_wants_high());
        let (contract, root) = (
            position.trick().contract(),
            layout::root(&position, Counting::Points),
        );
        // A player who wants a high outcome keeps `best` by reaching this, and the other team by staying below it.
        let need = best + i32::from(!wants_high);
        let mut untried = position.playable_cards();
        loop {
            let cards = layout::bits(contract, untried);
            let bit = self
                .engines
                .get(Counting::Points)
                .favourite(&root, need, cards);
            let card = untried
                .iter()
                .find(|&card| layout::bit(contract, card) == bit)
                .expect("it was offered");
            untried = untried.remove(card);
            let (next, gain) = problem.step(card);
            if untried.is_empty() || self.is_at_least(&next, need - gain)? == wants_high {
                return Ok(card);
            }
        }
    }

    /// Judges each card of a legal `line`. If stopped, the bounds are those of `first`.
    pub(super) fn judge(
        &mut self,
        first: &Problem,
        line: impl Iterator<Item = Card>,
    ) -> Result<Vec<Verdict>, Stopped> {
        let (mut problem, mut best, mut gained) = (*first, self.outcome(first)?, 0);
        let stopped = Stopped::new(first, [best; 2]);
        let judge_card = |card| {
            let outcome = self.outcome_of_card(&problem, best, card)?;
            let better = (outcome != best)
                .then(|| self.best_card(&problem, best))
                .transpose()?;
            let values = [best, outcome].map(|outcome| first.value_of(gained + outcome));
            let (next, gain) = problem.step(card);
            (problem, best, gained) = (next, outcome - gain, gained + gain);
            Ok(Verdict { values, better })
        };
        line.map(judge_card)
            .collect::<Result<_, Stopped>>()
            .map_err(|_| stopped)
    }

    /// Whether the outcome is at least `need`.
    pub(super) fn is_at_least(
        &mut self,
        problem: &Problem,
        need: Outcome,
    ) -> Result<bool, Stopped> {
        let [lowest, highest] = problem.extremes();
        if need <= lowest || need > highest {
            return Ok(need <= lowest);
        }
        let bound = self.test(problem, need);
        Ok(bound.ok_or_else(|| Stopped::new(problem, [lowest, highest]))? >= need)
    }

    /// Closes in on the outcome, which lies within `bounds`.
    fn narrow(
        &mut self,
        problem: &Problem,
        bounds: [Outcome; 2],
        guess: Guess,
    ) -> Result<Outcome, Stopped> {
        // The first question is about points. Whether there is a match is only asked if they leave it open.
        let mut bracket = Bracket::new(bounds, guess.clamp(1, problem.points().max(1)));
        while let Some(need) = bracket.question() {
            let stopped = || Stopped::new(problem, [bracket.low, bracket.high]);
            let bound = self.test(problem, need).ok_or_else(stopped)?;
            bracket.narrow(need, bound);
        }
        Ok(bracket.low)
    }

    /// A lower bound on the outcome of at least `need`, or an upper bound below it. `None` if stopped.
    fn test(&mut self, problem: &Problem, need: Outcome) -> Option<Outcome> {
        let position = problem.position();
        let mut ask = |counting, need| {
            let root = &layout::root(&position, counting);
            self.engines
                .get(counting)
                .bound(root, need, &mut self.meter)
        };
        if (1..=problem.points()).contains(&need) {
            return ask(Counting::Points, need);
        }
        // The question is about a match. Team 1 prevents team 2's by taking any card, and needs all cards for its own.
        let cards = if need == 0 {
            1
        } else {
            4 * (9 - position.trick().index() as i32)
        };
        Some(need - i32::from(ask(Counting::Cards, cards)? < cards))
    }
}
