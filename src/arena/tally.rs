use super::estimate::Estimate;
use super::totals::{POINTS, Totals};
use crate::objects::invalid::InvalidValue;
use crate::vocabulary::parse::ParseError;
use core::{fmt, ops::Range, str::FromStr};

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
pub struct Tally(
    /// A pair's scores are the first player's points, and those of both players.
    pub(super) Totals,
);

impl Tally {
    /// The number of pairs, each of two turns or two games.
    pub fn pairs(&self) -> u64 {
        self.0.pairs()
    }

    /// The pairs' indices, in order. Between two ranges there is a gap.
    pub fn indices(&self) -> &[Range<u32>] {
        &self.0.indices
    }

    /// The first player's share of all the points scored.
    pub fn share_of_points(&self) -> Estimate {
        self.0.scores.share(self.pairs())
    }

    /// The first player's share of the turns or games won, with a draw as half.
    pub fn share_of_wins(&self) -> Estimate {
        self.0.share_of_wins()
    }

    /// The tally of both parts of a run: the same, whatever the parts and their order.
    ///
    /// # Errors
    /// If they come from arenas with different rules, seeds or names, or share a pair.
    pub fn merge(&self, other: &Self) -> Result<Self, InvalidValue> {
        self.0.merge(&other.0).map(Self)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write(f, POINTS)
    }
}

impl FromStr for Tally {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Totals::read(text, POINTS, |totals, rest| {
            (rest.is_empty() && totals.scores.are_parts_of_wholes()).then_some(Self(totals))
        })
    }
}
