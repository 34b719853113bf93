//! How the score of a turn comes about, line by line.

use alloc::{string::String, vec::Vec};
use core::fmt;

/// The score of a turn as a table, from [`Words::turn_result`](super::Words::turn_result).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurnResult {
    /// Such as `Turn 2`.
    pub title: String,
    /// The heading of each column: the teams, the players, or the King and the Farmers.
    pub sides: Vec<String>,
    /// What leads up to the total, from the top.
    pub lines: Vec<ResultLine>,
    /// The game's score after the turn.
    pub total: ResultLine,
}

/// One line of a [`TurnResult`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ResultLine {
    /// Such as `Last trick`.
    pub label: String,
    /// One for each side.
    pub cells: Vec<Cell>,
}

/// What a [`ResultLine`] has for one side. It displays as nothing, `57`, `×3` or `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// The line is not about this side.
    Empty,
    /// A number of points.
    Points(i64),
    /// What the lines above are multiplied by.
    Factor(u32),
    /// A prediction that the reader may not see yet.
    Hidden,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.pad(""),
            Self::Points(points) => points.fmt(f),
            Self::Factor(factor) => f.pad(&alloc::format!("×{factor}")),
            Self::Hidden => f.pad("?"),
        }
    }
}
