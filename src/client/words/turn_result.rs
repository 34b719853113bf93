//! How the score of a turn comes about, line by line.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{fmt, iter};

/// The score of a turn as a table, from [`Words::turn_result`](super::Words::turn_result). It displays as
/// lines of text, with the columns aligned by their number of characters.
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

impl fmt::Display for TurnResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let head = iter::once(&self.title).chain(&self.sides).cloned();
        let lines = self.lines.iter().chain([&self.total]).map(|line| {
            let cells = line.cells.iter().map(Cell::to_string);
            iter::once(line.label.clone()).chain(cells).collect()
        });
        let rows: Vec<Vec<String>> = iter::once(head.collect()).chain(lines).collect();
        let width = |column: usize| {
            let texts = rows.iter().filter_map(|row| row.get(column));
            texts.map(|text| text.chars().count()).max().unwrap_or(0)
        };
        for (index, row) in rows.iter().enumerate() {
            let padded = row.iter().enumerate().map(|(column, text)| match column {
                0 => alloc::format!("{text:<0$}", width(0)),
                _ => alloc::format!("  {text:>0$}", width(column)),
            });
            let line_break = if index == 0 { "" } else { "\n" };
            write!(f, "{line_break}{}", padded.collect::<String>().trim_end())?;
        }
        Ok(())
    }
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
