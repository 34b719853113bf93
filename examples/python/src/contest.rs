use crate::table::{State, Table};
use crate::{invalid, rules::Rules};
use jass::arena::{Arena, Estimate, Tally};
use jass::{CardSet, PlayerId};
use pyo3::prelude::*;

/// The arena's paired deals and its tally, for `swissjass.rate`, which plays them.
#[pyclass(module = "swissjass._native")]
pub struct Contest {
    rules: Rules,
    arena: Arena,
    tally: Option<Tally>,
}

#[pymethods]
impl Contest {
    #[new]
    fn new(rules: Rules, seed: u64) -> Self {
        Self {
            arena: Arena::of_deals(rules.rules().clone(), seed),
            rules,
            tally: None,
        }
    }

    /// The two games of a pair, each with the rated agent's seats.
    fn tables(&self, index: u32) -> PyResult<Vec<(Table, Vec<usize>)>> {
        let games = self.arena.tables(index).map(|(seats, table)| {
            let table = Table::of(
                self.rules.clone(),
                State::Game(table.into()),
                CardSet::EMPTY,
            )?;
            Ok((table, seats.players().map(PlayerId::index).collect()))
        });
        games.into_iter().collect()
    }

    /// Tallies a pair that has been played, and returns its share.
    fn add(&mut self, index: u32, first: &Table, second: &Table) -> PyResult<f64> {
        let outcomes = [first, second].map(|table| table.turn().history().outcome());
        let [Some(first), Some(second)] = outcomes else {
            return Err(invalid("a game of the pair is not over"));
        };
        let pair = self.arena.pair(index, [first, second]).tally;
        let merged = self.tally.as_ref().map(|tally| tally.merge(&pair));
        self.tally = Some(merged.transpose().map_err(invalid)?.unwrap_or(pair.clone()));
        Ok(pair.share_of_points().value())
    }

    /// The shares of the points and of the wins, each with half the width of its 95% interval.
    fn shares(&self) -> PyResult<[(f64, f64); 2]> {
        let tally = self
            .tally
            .as_ref()
            .ok_or_else(|| invalid("no pair has been played"))?;
        let with_margin = |share: Estimate| {
            let interval = share.confidence_interval();
            (share.value(), (interval.end() - interval.start()) / 2.0)
        };
        Ok([tally.share_of_points(), tally.share_of_wins()].map(with_margin))
    }
}
