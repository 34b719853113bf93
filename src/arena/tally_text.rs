//! A tally as a line of text.

use super::estimate::Sums;
use super::tally::{HALVES_IN_A_PAIR, Scoring, Tally, joined};
use crate::support::text;
use crate::vocabulary::parse::{ParseError, after_word};
use core::{fmt, ops::Range, str::FromStr};

/// The longest text of a tally that is read.
const MAX_BYTES: usize = 1 << 20;

/// No sum of 2³² pairs is larger, and sums this small can be added without overflow.
const MAX_SUM: u128 = 1 << 90;

const POINTS: &str = "points";
const PENALTIES: &str = "penalties";

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tally 1 contest {:016x} pairs", self.contest)?;
        for range in &self.indices {
            write!(f, " {range:?}")?;
        }
        let label = match self.scoring {
            Scoring::Points => POINTS,
            Scoring::Penalties { .. } => PENALTIES,
        };
        for (label, sums) in [(label, self.scores), ("wins", self.wins)] {
            write!(f, " {label}")?;
            sums.0.iter().try_for_each(|sum| write!(f, " {sum}"))?;
        }
        match self.scoring {
            Scoring::Points => Ok(()),
            Scoring::Penalties { seats: 3, turns } => write!(f, " for three in {turns} turns"),
            Scoring::Penalties { turns, .. } => write!(f, " in {turns} turns"),
        }
    }
}

impl FromStr for Tally {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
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
        read_words(words).ok_or_else(|| error("it is cut short or has been changed"))
    }
}

type Words<'a> = &'a [&'a str];

fn read_words(words: Words<'_>) -> Option<Tally> {
    let ["contest", contest, "pairs", words @ ..] = words else {
        return None;
    };
    let is_label = |word: &&str| [POINTS, PENALTIES].contains(word);
    let (ranges, words) = words.split_at(words.iter().position(is_label)?);
    let label = words[0];
    let (scores, words) = read_sums(words, label)?;
    let (wins, words) = read_sums(words, "wins")?;
    let penalties = |seats, turns: &str| {
        let turns = turns.parse().ok().filter(|&turns| turns > 0)?;
        Some(Scoring::Penalties { seats, turns })
    };
    let scoring = match (label, words) {
        (POINTS, []) if scores.are_parts_of_wholes() => Scoring::Points,
        (PENALTIES, ["in", turns, "turns"]) => penalties(4, turns)?,
        (PENALTIES, ["for", "three", "in", turns, "turns"]) => penalties(3, turns)?,
        _ => return None,
    };
    let read_range = |text: &&str| {
        let (start, end) = text.split_once("..")?;
        Some(start.parse().ok()?..end.parse().ok()?).filter(|range: &Range<u32>| !range.is_empty())
    };
    let tally = Tally {
        contest: u64::from_str_radix(contest, 16).ok()?,
        scoring,
        indices: joined(ranges.iter().map(read_range).collect::<Option<_>>()?).ok()?,
        scores,
        wins,
    };
    // The last sum is known from the number of pairs, which shows a line that lost its end.
    let [.., squared_halves] = wins.0;
    let is_whole =
        squared_halves == i128::from(HALVES_IN_A_PAIR.pow(2)) * i128::from(tally.pairs());
    (is_whole && wins.are_parts_of_wholes()).then_some(tally)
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
