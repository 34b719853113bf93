//! What came of two games with the same cards and the seats exchanged.

use super::tally::Tally;
use crate::players::game::GameError;
use crate::rules::results::Outcome;
use crate::vocabulary::side::Side;

/// The result of one pair, from [`Arena::pairs`](super::Arena::pairs).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pair {
    /// Its index, with which it can be played again.
    pub index: u32,
    /// For each of the two games, the first player's seats and how it came out. Among four players who play alone, a
    /// team stands for its two seats.
    pub games: [(Side, Outcome); 2],
    /// The tally of this pair alone, to be [merged](Tally::merge) with others.
    pub tally: Tally,
}

/// A player failed or broke a rule.
#[derive(Debug, thiserror::Error)]
#[error("in pair {index}, with the first player as {first_seats}: {cause}")]
#[non_exhaustive]
pub struct ArenaError {
    /// The pair, which a run of that index alone plays again.
    pub index: u32,
    /// The first player's seats, as in [`Pair::games`].
    pub first_seats: Side,
    /// What went wrong.
    pub cause: GameError,
}
