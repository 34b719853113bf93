//! What the tallies of all games hold, and its line of text.

use super::estimate::{Estimate, Sums};
use crate::objects::invalid::InvalidValue;
use crate::support::text;
use crate::vocabulary::parse::{ParseError, after_word};
use core::{cmp::Ordering, fmt, ops::Range};

/// The longest text of a tally that is read.
const MAX_BYTES: usize = 1 << 20;

/// No sum of 2³² pairs is larger, and sums this small can be added without overflow.
const MAX_SUM: u128 = 1 << 90;

/// Wins are counted in halves, so that a draw is one. A pair of games has four.
const HALVES_IN_A_PAIR: i64 = 4;

/// What came of one of a pair's two games.
pub(super) struct LegResult {
    /// Two numbers, whose meaning depends on the game. They are added up over the pair.
    pub(super) scores: [i64; 2],
    /// `Greater` if the first player won.
    pub(super) result: Ordering,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Totals {
    contest: u64,
    /// In order, not empty, and neither overlapping nor touching.
    pub(super) indices: Vec<Range<u32>>,
    pub(super) scores: Sums,
    wins: Sums,
}

impl Totals {
    pub(super) fn new(contest: u64) -> Self {
        Self {
            contest,
            indices: Vec::new(),
            scores: Sums::default(),
            wins: Sums::default(),
        }
    }

    /// Adds the pair after the last one.
    pub(super) fn add(&mut self, index: u32, legs: [LegResult; 2]) {
        let [x, y] = [0, 1].map(|place| legs[0].scores[place] + legs[1].scores[place]);
        let halves = legs.map(|leg| match leg.result {
            Ordering::Less => 0,
            Ordering::Equal => 1,
            Ordering::Greater => 2,
        });
        let won = Sums::of(halves[0] + halves[1], HALVES_IN_A_PAIR);
        self.wins = self.wins.plus(won);
        self.scores = self.scores.plus(Sums::of(x, y));
        let start = self.indices.pop().map_or(index, |last| last.start);
        self.indices.push(start..index + 1);
    }

    pub(super) fn pairs(&self) -> u64 {
        self.indices.iter().map(|range| range.len() as u64).sum()
    }

    pub(super) fn share_of_wins(&self) -> Estimate {
        self.wins.share(self.pairs())
    }

    pub(super) fn merge(&self, other: &Self) -> Result<Self, InvalidValue> {
        if self.contest != other.contest {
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
            contest: self.contest,
            indices,
            scores: self.scores.plus(other.scores),
            wins: self.wins.plus(other.wins),
        })
    }

    /// Writes the line, with `label` before the scores.
    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>, label: &str) -> fmt::Result {
        write!(f, "tally 1 contest {:016x} pairs", self.contest)?;
        for range in &self.indices {
            write!(f, " {range:?}")?;
        }
        for (label, sums) in [(label, self.scores), ("wins", self.wins)] {
            write!(f, " {label}")?;
            sums.0.iter().try_for_each(|sum| write!(f, " {sum}"))?;
        }
        Ok(())
    }

    /// Reads the line. `finish` makes the tally of one game from the totals and the words after them.
    pub(super) fn read<T>(
        text: &str,
        label: &str,
        finish: impl Fn(Self, &[&str]) -> Option<T>,
    ) -> Result<T, ParseError> {
        let error = |cause| ParseError::new(text, "a tally", cause);
        if text.len() > MAX_BYTES {
            return Err(error("it is longer than 1 MiB"));
        }
        let lowercase = text::trim(text).to_lowercase();
        let rest = after_word(&lowercase, "tally")
            .ok_or_else(|| error("it must start with the word tally"))?;
        let words: Vec<_> = rest.split_whitespace().collect();
        let ["1", words @ ..] = &words[..] else {
            return Err(error("only version 1 is known"));
        };
        let is_other_label = |word: &&str| *word != label && [POINTS, PENALTIES].contains(word);
        if words.iter().any(is_other_label) {
            return Err(error("it is of another game"));
        }
        read_words(words, label)
            .and_then(|(totals, rest)| finish(totals, rest))
            .ok_or_else(|| error("it is cut short or has been changed"))
    }
}

/// The label of the scores in a game of teams, and in Differenzler.
pub(super) const POINTS: &str = "points";
pub(super) const PENALTIES: &str = "penalties";

/// The ranges in order with neighbours joined, or an index that two of them share.
fn joined(mut ranges: Vec<Range<u32>>) -> Result<Vec<Range<u32>>, u32> {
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

type Words<'a> = &'a [&'a str];

fn read_words<'a>(words: Words<'a>, label: &'a str) -> Option<(Totals, Words<'a>)> {
    let ["contest", contest, "pairs", words @ ..] = words else {
        return None;
    };
    let (ranges, words) = words.split_at(words.iter().position(|word| *word == label)?);
    let (scores, words) = read_sums(words, label)?;
    let (wins, words) = read_sums(words, "wins")?;
    let read_range = |text: &&str| {
        let (start, end) = text.split_once("..")?;
        Some(start.parse().ok()?..end.parse().ok()?).filter(|range: &Range<u32>| !range.is_empty())
    };
    let totals = Totals {
        contest: u64::from_str_radix(contest, 16).ok()?,
        indices: joined(ranges.iter().map(read_range).collect::<Option<_>>()?).ok()?,
        scores,
        wins,
    };
    // The last sum is known from the number of pairs, which shows a line that lost its end.
    let [.., squared_halves] = wins.0;
    let is_whole =
        squared_halves == i128::from(HALVES_IN_A_PAIR.pow(2)) * i128::from(totals.pairs());
    (is_whole && wins.are_parts_of_wholes()).then_some((totals, words))
}

fn read_sums<'a>(words: Words<'a>, label: &'a str) -> Option<(Sums, Words<'a>)> {
    let (numbers, rest) = words.strip_prefix(&[label])?.split_first_chunk::<5>()?;
    let mut sums = Sums::default();
    for (sum, number) in sums.0.iter_mut().zip(numbers) {
        *sum = number.parse().ok()?;
    }
    let is_in_range = sums.0.iter().all(|sum| sum.unsigned_abs() <= MAX_SUM);
    is_in_range.then_some((sums, rest))
}
