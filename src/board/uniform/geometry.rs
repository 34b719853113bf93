//! Positions, their names, and the directions between them.

use crate::board::errors::ParseError;
use crate::support::text::trim;
use std::fmt;
use std::str::FromStr;

/// Columns are named by one letter.
pub(super) const LONGEST_SIDE: u8 = 26;

/// A position on a [`Board`](super::board::Board), from (0, 0) at the bottom left.
///
/// ```
/// let pos = jass::board::Pos::new(2, 5);
/// assert_eq!((pos.b(), pos.t()), (2, 5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    b: u8,
    t: u8,
}

impl Pos {
    /// The position `b` steps to the right and `t` steps up.
    pub const fn new(b: u8, t: u8) -> Self {
        Self { b, t }
    }

    /// The coordinate on the base axis, which points right.
    pub const fn b(self) -> u8 {
        self.b
    }

    /// The coordinate on the transverse axis, which points up, or up and to the left on a hexagonal board.
    pub const fn t(self) -> u8 {
        self.t
    }
}

/// The name of a position as people write it: a letter for the column and a number for the row, `a1` to `z26`.
///
/// Whether row 1 is at the top or at the bottom is up to the game; its board converts.
///
/// ```
/// let cell: jass::board::Cell = "D3".parse()?;
/// assert_eq!((cell.column(), cell.row(), cell.to_string().as_str()), (3, 2, "d3"));
/// # Ok::<(), jass::board::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    column: u8,
    row: u8,
}

impl Cell {
    /// The cell in `column` and `row`, both counted from 0, if both are below 26.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < LONGEST_SIDE && row < LONGEST_SIDE {
            Some(Self { column, row })
        } else {
            None
        }
    }

    /// The cell at `index` of a board that is laid out row by row, `stride` to a row.
    #[inline(always)]
    pub(in crate::board) const fn at(index: u32, stride: u32) -> Self {
        Self {
            column: (index % stride) as u8,
            row: (index / stride) as u8,
        }
    }

    /// The inverse of [`at`](Self::at).
    #[inline(always)]
    pub(in crate::board) const fn index(self, stride: u32) -> u32 {
        self.row as u32 * stride + self.column as u32
    }

    /// The column: 0 for `a`.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row: 0 for `1`.
    pub const fn row(self) -> u8 {
        self.row
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!(
            "{}{}",
            char::from(b'a' + self.column),
            self.row + 1
        ))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        ParseError::check_length(text.len())?;
        let read = || {
            let (letter, number) = trim(text).split_at_checked(1)?;
            let column = letter.as_bytes()[0]
                .to_ascii_lowercase()
                .checked_sub(b'a')?;
            let digits = Some(trim(number)).filter(|digits| !digits.starts_with('+'))?;
            Self::new(column, digits.parse::<u8>().ok()?.checked_sub(1)?)
        };
        read().ok_or_else(|| {
            ParseError::expected("a cell, which is a letter and a number such as c4", text)
        })
    }
}

/// A way from a position to a neighbour, as the board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Up, on square cells only.
    Up,
    /// Down, on square cells only.
    Down,
    /// Left.
    Left,
    /// Right.
    Right,
    /// Up and to the left.
    UpLeft,
    /// Up and to the right.
    UpRight,
    /// Down and to the left.
    DownLeft,
    /// Down and to the right.
    DownRight,
}

/// The shape of a board's cells, which decides what is adjacent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "System")]
pub enum Grid {
    /// Squares, with eight neighbours.
    #[doc(alias = "Octagonal")]
    Square,
    /// Hexagons in horizontal rows, with six neighbours. The axes are 120° apart.
    Hexagonal,
}

impl Grid {
    /// The directions in which a cell has neighbours.
    pub fn directions(self) -> &'static [Direction] {
        use Direction::*;
        match self {
            Self::Square => &[Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight],
            Self::Hexagonal => &[Left, Right, UpLeft, UpRight, DownLeft, DownRight],
        }
    }

    pub(super) fn step(self, pos: Pos, direction: Direction) -> Option<Pos> {
        let (b, t) = match (self, direction) {
            (Self::Hexagonal, Direction::Up | Direction::Down) => return None,
            (Self::Hexagonal, Direction::UpLeft) | (_, Direction::Up) => (0, 1),
            (Self::Hexagonal, Direction::DownRight) | (_, Direction::Down) => (0, -1),
            (_, Direction::Left) => (-1, 0),
            (_, Direction::Right) => (1, 0),
            (_, Direction::UpLeft) => (-1, 1),
            (_, Direction::UpRight) => (1, 1),
            (_, Direction::DownLeft) => (-1, -1),
            (_, Direction::DownRight) => (1, -1),
        };
        Some(Pos::new(
            pos.b.checked_add_signed(b)?,
            pos.t.checked_add_signed(t)?,
        ))
    }
}
