use crate::objects::errors::InvalidValue;
use crate::support::text;
use crate::vocabulary::parse::{ParseError, after_word};
use core::ops::{Range, RangeInclusive};
use core::{fmt, str::FromStr};

/// The longest text of a tally that is read.
const MAX_BYTES: usize = 1 << 20;

/// No sum of 2³² pairs is larger, and sums this small can be added without overflow.
const MAX_SUM: u128 = 1 << 90;

/// A share from 0 to 1, with its uncertainty. It displays as `54.20% ± 0.61%`, with the 95% margin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    value: f64,
    standard_error: f64,
}

impl Estimate {
    /// The share that was measured; a half if there was nothing to share.
    pub fn value(self) -> f64 {
        self.value
    }

    /// The standard error, with each pair as one observation. It is infinite below two pairs.
    pub fn standard_error(self) -> f64 {
        self.standard_error
    }

    /// The 95% interval by the normal approximation, which is too narrow for a handful of pairs or a share near 0 or 1.
    pub fn confidence_interval(self) -> RangeInclusive<f64> {
        (self.value - self.margin()).max(0.0)..=(self.value + self.margin()).min(1.0)
    }

    fn margin(self) -> f64 {
        1.96 * self.standard_error
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:.2}% ± {:.2}%",
            100.0 * self.value,
            100.0 * self.margin().min(1.0)
        )
    }
}

/// For the parts `x` and the wholes `y` of all pairs: the sums of x, y, x², xy and y². Whole numbers add up to the
/// same in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Sums([u128; 5]);

impl Sums {
    fn of(part: u32, whole: u32) -> Self {
        let (x, y) = (u128::from(part), u128::from(whole));
        Self([x, y, x * x, x * y, y * y])
    }

    fn plus(self, other: Self) -> Self {
        Self(core::array::from_fn(|place| {
            self.0[place].saturating_add(other.0[place])
        }))
    }

    /// The ratio of the sums, with its error by the delta method.
    fn estimate(self, pairs: u64) -> Estimate {
        let ([x, y, xx, xy, yy], pairs) = (self.0.map(|sum| sum as f64), pairs as f64);
        let value = if y > 0.0 { x / y } else { 0.5 };
        let residuals = (xx - 2.0 * value * xy + value * value * yy).max(0.0);
        let standard_error = if pairs > 1.0 && y > 0.0 {
            (residuals * pairs / (pairs - 1.0)).sqrt() / y
        } else {
            f64::INFINITY
        };
        Estimate {
            value,
            standard_error,
        }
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
    contest: u64,
    /// In order, not empty, and neither overlapping nor touching.
    indices: Vec<Range<u32>>,
    points: Sums,
    /// A win counts 2, and a draw 1.
    wins: Sums,
}

impl Tally {
    pub(super) fn new(contest: u64) -> Self {
        Self {
            contest,
            indices: Vec::new(),
            points: Sums::default(),
            wins: Sums::default(),
        }
    }

    /// Adds the pair after the last one. Each game has the first player's points, then the second's.
    pub(super) fn add(&mut self, index: u32, games: [[u32; 2]; 2]) {
        let sum = |part: fn([u32; 2]) -> u32| games.into_iter().map(part).sum();
        self.points = self.points.plus(Sums::of(
            sum(|[ours, _]| ours),
            sum(|[ours, theirs]| ours + theirs),
        ));
        self.wins = self.wins.plus(Sums::of(
            sum(|[ours, theirs]| u32::from(ours > theirs) + u32::from(ours >= theirs)),
            4,
        ));
        let start = self.indices.pop().map_or(index, |last| last.start);
        self.indices.push(start..index + 1);
    }

    /// The number of pairs, each of two turns or two games.
    pub fn pairs(&self) -> u64 {
        self.indices
            .iter()
            .map(|range| u64::from(range.end - range.start))
            .sum()
    }

    /// The first player's share of all the points scored.
    pub fn share_of_points(&self) -> Estimate {
        self.points.estimate(self.pairs())
    }

    /// The first player's share of the turns or games won, with a draw as half.
    pub fn share_of_wins(&self) -> Estimate {
        self.wins.estimate(self.pairs())
    }

    /// The tally of both parts of a run: the same, whatever the parts and their order.
    ///
    /// # Errors
    /// If they come from arenas with different rules, seeds or names, or share a pair.
    pub fn merge(&self, other: &Self) -> Result<Self, InvalidValue> {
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
            points: self.points.plus(other.points),
            wins: self.wins.plus(other.wins),
        })
    }
}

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

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "tally 1 contest {:016x} pairs", self.contest)?;
        self.indices
            .iter()
            .try_for_each(|range| write!(f, " {range:?}"))?;
        [("points", self.points), ("wins", self.wins)]
            .into_iter()
            .try_for_each(|(name, sums)| {
                write!(f, " {name}")?;
                sums.0.iter().try_for_each(|sum| write!(f, " {sum}"))
            })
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
        match rest.split_whitespace().collect::<Vec<_>>().split_first() {
            Some((&"1", words)) => {
                read_words(words).ok_or_else(|| error("it is cut short or has been changed"))
            }
            _ => Err(error("only version 1 is known")),
        }
    }
}

fn read_words(words: &[&str]) -> Option<Tally> {
    let [
        "contest",
        contest,
        "pairs",
        ranges @ ..,
        "points",
        a,
        b,
        c,
        d,
        e,
        "wins",
        v,
        w,
        x,
        y,
        z,
    ] = words
    else {
        return None;
    };
    let range = |text: &&str| {
        let (start, end) = text.split_once("..")?;
        Some(start.parse().ok()?..end.parse().ok()?).filter(|range: &Range<u32>| !range.is_empty())
    };
    let sums = |words: [&&str; 5]| {
        let sums: Vec<u128> = words
            .iter()
            .filter_map(|word| word.parse().ok())
            .filter(|&sum| sum <= MAX_SUM)
            .collect();
        Some(Sums(sums.try_into().ok()?))
            .filter(|Sums([x, y, xx, xy, yy])| x <= y && xx <= xy && xy <= yy)
    };
    let indices = joined(ranges.iter().map(range).collect::<Option<_>>()?).ok()?;
    let contest = u64::from_str_radix(contest, 16).ok()?;
    let tally = Tally {
        contest,
        indices,
        points: sums([a, b, c, d, e])?,
        wins: sums([v, w, x, y, z])?,
    };
    (tally.wins.0[4] == 16 * u128::from(tally.pairs())).then_some(tally)
}
