//! What can go wrong, by operation.

use crate::support::text::{excerpt, trim};
use std::fmt::Display;
use thiserror::Error;

/// Why a move is refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The rules forbid the move, for the reason given.
    #[error("{0}")]
    Illegal(String),
    /// The text names no move.
    #[error(transparent)]
    Unreadable(#[from] ParseError),
}

/// Why a board cannot be made or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The width or the height is not from 1 to 26.
    #[error("a side of a board has 1 to 26 cells")]
    Size,
    /// A position is off the board or excluded from it.
    #[error("the position is not on the board")]
    OffBoard,
    /// A piece would land on another.
    #[error("the position already holds a piece")]
    Occupied,
    /// There is no piece to act on.
    #[error("the position holds no piece")]
    Vacant,
    /// An action lists no position or the same one twice, or moves nowhere.
    #[error("an action lists at least one position, none twice, and moves at least one step")]
    Malformed,
}

/// Why a game, a parameter or a record cannot be set up as asked.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct SetupError(pub(super) String);

/// Why a text cannot be read. The message names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct ParseError(pub(super) String);

impl ParseError {
    /// The most bytes that any reader takes. The longest game of Othello, with its tags, is a fiftieth of this.
    const LONGEST_TEXT: usize = 1 << 16;

    pub(super) fn check_length(bytes: usize) -> Result<(), Self> {
        if bytes > Self::LONGEST_TEXT {
            return Err(Self(format!(
                "the text is longer than {} bytes",
                Self::LONGEST_TEXT
            )));
        }
        Ok(())
    }

    pub(super) fn expected(what: &str, found: &str) -> Self {
        Self(format!("\"{}\" is not {what}", excerpt(trim(found))))
    }

    pub(super) fn at(place: impl Display, cause: impl Display) -> Self {
        Self(format!("{place}: {cause}"))
    }
}

/// Why a player gives no move: a lost connection, say, or the end of the input.
pub type PlayerError = Box<dyn std::error::Error + Send + Sync>;

/// Why a match stops before its end. Players count from 0 in the fields, and from 1 in the messages.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The number of players does not fit the game.
    #[error("the game is for {expected} players, not {given}")]
    #[non_exhaustive]
    PlayerCount {
        /// How many the game takes.
        expected: usize,
        /// How many there are.
        given: usize,
    },
    /// A player gave no move.
    #[error("player {} gave no move: {cause}", player + 1)]
    #[non_exhaustive]
    NoMove {
        /// Who was to move.
        player: usize,
        /// What the player said.
        cause: PlayerError,
    },
    /// A player gave a move that the rules forbid.
    #[error("player {} gave an illegal move: {cause}", player + 1)]
    #[non_exhaustive]
    IllegalMove {
        /// Who was to move.
        player: usize,
        /// Why the move was refused.
        cause: MoveError,
    },
    /// The game broke its contract: it named a player who has no colour, or left chance without a move.
    #[error("the game goes on, but nobody can move")]
    Stuck,
}
