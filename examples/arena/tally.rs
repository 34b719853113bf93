//! The tally of any game.

use anyhow::{Result, bail};
use jass::arena::{Tally, differenzler};
use std::{fmt, ops::Range, str::FromStr};

pub enum AnyTally {
    Teams(Tally),
    Differenzler(differenzler::Tally),
}

impl AnyTally {
    pub fn merge(&self, other: &Self) -> Result<Self> {
        Ok(match (self, other) {
            (Self::Teams(one), Self::Teams(other)) => Self::Teams(one.merge(other)?),
            (Self::Differenzler(one), Self::Differenzler(other)) => {
                Self::Differenzler(one.merge(other)?)
            }
            _ => bail!("the parts are of different contests: only one is of Differenzler"),
        })
    }

    /// The text that reads back.
    pub fn line(&self) -> &dyn fmt::Display {
        match self {
            Self::Teams(tally) => tally,
            Self::Differenzler(tally) => tally,
        }
    }

    fn indices(&self) -> &[Range<u32>] {
        match self {
            Self::Teams(tally) => tally.indices(),
            Self::Differenzler(tally) => tally.indices(),
        }
    }

    /// From the first pair to the last.
    pub fn span(&self) -> Range<u32> {
        let ends = self.indices().first().zip(self.indices().last());
        ends.map_or(0..0, |(first, last)| first.start..last.end)
    }

    /// The ranges of `wanted` that the tally lacks, as `--deals` takes them.
    pub fn missing_in(&self, wanted: Range<u32>) -> String {
        let held = self.indices().iter();
        let starts = [wanted.start]
            .into_iter()
            .chain(held.clone().map(|it| it.end));
        let ends = held.map(|it| it.start).chain([wanted.end]);
        let gaps = starts.zip(ends).filter(|(start, end)| start < end);
        let gaps: Vec<_> = gaps.map(|(start, end)| format!("{start}..{end}")).collect();
        gaps.join(", ")
    }
}

impl FromStr for AnyTally {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        Ok(if line.to_lowercase().contains("penalties") {
            Self::Differenzler(line.parse()?)
        } else {
            Self::Teams(line.parse()?)
        })
    }
}

/// The results, for people.
impl fmt::Display for AnyTally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Teams(tally) => {
                writeln!(f, "pairs  {}", tally.pairs())?;
                writeln!(f, "points {}", tally.share_of_points())?;
                write!(f, "wins   {}", tally.share_of_wins())
            }
            Self::Differenzler(tally) => {
                let [first, second] = tally.mean_penalties();
                writeln!(f, "pairs  {}", tally.pairs())?;
                writeln!(f, "penalty {first} against {second} a turn")?;
                writeln!(f, "ahead  {}", tally.mean_advantage())?;
                write!(f, "wins   {}", tally.share_of_wins())
            }
        }
    }
}
