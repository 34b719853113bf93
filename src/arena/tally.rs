use super::estimate::{Estimate, Sums};
use crate::objects::invalid::InvalidValue;
use crate::rules::{options::GameEnd, results::Outcome, rule_set::Rules};
use crate::vocabulary::side::Side;
use core::ops::Range;

/// Wins are counted in halves, so that a draw is one. A pair of games has four.
pub(super) const HALVES_IN_A_PAIR: i64 = 4;

/// What the two scores of a pair are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scoring {
    /// The first player's points, and those of both players.
    Points,
    /// The first player's penalties and the second's, in games of so many seats and turns.
    Penalties { seats: u32, turns: u32 },
}

impl Scoring {
    pub(super) fn of(rules: &Rules) -> Self {
        match rules.end() {
            GameEnd::Turns(turns) if rules.lowest_total_wins() => Self::Penalties {
                seats: rules.players().len() as u32,
                turns,
            },
            _ => Self::Points,
        }
    }
}

/// Two Farmers of different players count for the one who is not the King too. If they counted for both, the King's
/// player could never lose, and the bolder bidder would look the better.
fn is_of_the_first(side: Side, first_seats: Side) -> bool {
    match first_seats.players().count() {
        1 => side.players().any(|seat| first_seats.contains(seat)),
        _ => side.players().all(|seat| first_seats.contains(seat)),
    }
}

/// The result of some pairs, from the first player's side.
///
/// Its text is one line, such as `tally 1 contest 5f… pairs 0..100 points … wins …`, which reads back exactly: parts
/// of a run can be saved, and merged later.
///
/// ```
/// use jass::arena::{Arena, Tally};
/// use jass::{RandomPlayer, Rules};
///
/// let arena = Arena::of_games(Rules::schieber_1000(), 1);
/// let part = |indices| arena.run(indices, RandomPlayer::new, RandomPlayer::new);
/// let saved = part(10..20)?.to_string();
/// assert_eq!(part(0..10)?.merge(&saved.parse::<Tally>()?)?, part(0..20)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub(super) contest: u64,
    pub(super) scoring: Scoring,
    /// In order, not empty, and neither overlapping nor touching.
    pub(super) indices: Vec<Range<u32>>,
    pub(super) scores: Sums,
    pub(super) wins: Sums,
}

impl Tally {
    pub(super) fn empty(contest: u64, scoring: Scoring) -> Self {
        Self {
            contest,
            scoring,
            indices: Vec::new(),
            scores: Sums::default(),
            wins: Sums::default(),
        }
    }

    /// The tally of one pair of this contest.
    pub(super) fn of_pair(&self, index: u32, games: [(Side, Outcome); 2]) -> Self {
        let (mut points, mut halves) = ([0; 2], 0);
        for (first_seats, outcome) in games {
            // The first player's sides, and then the second's.
            for (points, is_first) in points.iter_mut().zip([true, false]) {
                let is_in = |side: Side| is_of_the_first(side, first_seats) == is_first;
                let totals = outcome.totals().iter().filter(|&(side, _)| is_in(side));
                *points += totals.map(|(_, total)| i64::from(total)).sum::<i64>();
                // A half for the first player's win, and a half unless the second player has won.
                halves += i64::from(outcome.winners().any(is_in) == is_first);
            }
        }
        let [first, second] = points;
        Self {
            indices: Vec::from([index..index + 1; 1]),
            scores: match self.scoring {
                Scoring::Points => Sums::of(first, first + second),
                Scoring::Penalties { .. } => Sums::of(first, second),
            },
            wins: Sums::of(halves, HALVES_IN_A_PAIR),
            ..*self
        }
    }

    /// The number of pairs, each of two turns or two games.
    pub fn pairs(&self) -> u64 {
        self.indices.iter().map(|range| range.len() as u64).sum()
    }

    /// The pairs' indices, in order. Between two ranges there is a gap.
    pub fn indices(&self) -> &[Range<u32>] {
        &self.indices
    }

    /// The first player's share of all the points scored. Where points are penalties it is the second player's share,
    /// so that more is better in every game. A Bieter's sides race to different totals, so there go by the wins.
    pub fn share_of_points(&self) -> Estimate {
        match self.scoring {
            Scoring::Points => self.scores.share(self.pairs()),
            Scoring::Penalties { .. } => self.scores.second_of_both().share(self.pairs()),
        }
    }

    /// The first player's share of the turns or games won. A draw counts half, as does a shared first place.
    pub fn share_of_wins(&self) -> Estimate {
        self.wins.share(self.pairs())
    }

    /// Where points are penalties, the mean of one seat in one turn: the first player's, and the second's.
    pub fn mean_penalties(&self) -> Option<[Estimate; 2]> {
        Some([self.mean([1.0, 0.0])?, self.mean([0.0, 1.0])?])
    }

    /// By how much the first of [`Tally::mean_penalties`] is the lower. Its margin allows for the luck that both shared.
    pub fn mean_advantage(&self) -> Option<Estimate> {
        self.mean([-1.0, 1.0])
    }

    fn mean(&self, weights: [f64; 2]) -> Option<Estimate> {
        let Scoring::Penalties { seats, turns } = self.scoring else {
            return None;
        };
        let weights = weights.map(|weight| weight / (f64::from(seats) * f64::from(turns)));
        Some(self.scores.mean(weights, self.pairs()))
    }

    /// The tally of both parts of a run: the same, whatever the parts and their order.
    ///
    /// # Errors
    /// If they come from arenas with different rules, seeds or names, or share a pair.
    pub fn merge(&self, other: &Self) -> Result<Self, InvalidValue> {
        if (self.contest, self.scoring) != (other.contest, other.scoring) {
            return Err(InvalidValue::new(
                "merge",
                "the parts are of different contests: their players, rules or seeds differ",
            ));
        }
        let indices = joined(self.indices.iter().chain(&other.indices).cloned().collect())
            .map_err(|index| {
                InvalidValue::new("merge", format_args!("pair {index} is in both parts"))
            })?;
        Ok(Self {
            indices,
            scores: self.scores.plus(other.scores),
            wins: self.wins.plus(other.wins),
            ..*self
        })
    }
}

/// The ranges in order with neighbours joined, or an index that two of them share.
pub(super) fn joined(mut ranges: Vec<Range<u32>>) -> Result<Vec<Range<u32>>, u32> {
    ranges.sort_by_key(|range| range.start);
    let mut joined: Vec<Range<u32>> = Vec::new();
    for range in ranges {
        match joined.last_mut() {
            Some(last) if range.start < last.end => return Err(range.start),
            Some(last) if range.start == last.end => last.end = range.end,
            _ => joined.push(range),
        }
    }
    Ok(joined)
}
