//! A board and the pieces on it.

use super::action::Action;
use super::geometry::{Cell, Direction, Grid, LONGEST_SIDE, Pos};
use super::piece::Piece;
use crate::board::errors::BoardError;
use std::collections::BTreeMap;
use std::fmt;

/// A rectangle of squares or a parallelogram of hexagons, less any excluded cells, and the pieces on it.
///
/// Reading off the board gives nothing. Writing there is an error, and no error changes the board.
///
/// ```
/// use jass::board::{Action, Board, Direction, Grid, Piece, Pos, Species};
///
/// let mut board = Board::new(Grid::Square, 3, 2)?.without([Pos::new(2, 1)])?;
/// board.put(Pos::new(0, 0), Piece::new(Species::PAWN, "white"))?;
/// board.apply(&Action::Move(vec![Pos::new(0, 0)], Direction::UpRight, 1))?;
/// assert_eq!(board.to_string(), "    a  b  c\n 2  . WP\n 1  .  .  .");
/// # Ok::<(), jass::board::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    grid: Grid,
    width: u8,
    height: u8,
    rows_from_top: bool,
    places: BTreeMap<Pos, Option<Piece>>,
}

impl Board {
    /// An empty board with 1 to 26 cells a side. Row 1 is at the bottom.
    pub fn new(grid: Grid, width: u8, height: u8) -> Result<Self, BoardError> {
        if ![width, height]
            .iter()
            .all(|side| (1..=LONGEST_SIDE).contains(side))
        {
            return Err(BoardError::Size);
        }
        let places = (0..width)
            .flat_map(|b| (0..height).map(move |t| (Pos::new(b, t), None)))
            .collect();
        Ok(Self {
            grid,
            width,
            height,
            rows_from_top: false,
            places,
        })
    }

    /// The board without the positions in `excluded`, each of which must be on it.
    pub fn without(mut self, excluded: impl IntoIterator<Item = Pos>) -> Result<Self, BoardError> {
        for pos in excluded {
            self.places.remove(&pos).ok_or(BoardError::OffBoard)?;
        }
        Ok(self)
    }

    /// The board with row 1 at the top, as in Othello and Hex. Names change, positions do not.
    #[must_use]
    pub fn with_rows_from_top(self) -> Self {
        Self {
            rows_from_top: true,
            ..self
        }
    }

    /// The board with `piece_on(cell)` on each cell.
    #[must_use]
    pub fn with_pieces(mut self, mut piece_on: impl FnMut(Cell) -> Option<Piece>) -> Self {
        self.places = self
            .positions()
            .map(|pos| (pos, self.cell(pos).and_then(&mut piece_on)))
            .collect();
        self
    }

    /// The shape of the cells.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The number of columns.
    pub fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u8 {
        self.height
    }

    /// Whether `pos` is on the board.
    pub fn contains(&self, pos: Pos) -> bool {
        self.places.contains_key(&pos)
    }

    /// All positions, by `b` and then by `t`.
    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        self.places.keys().copied()
    }

    /// The neighbour of `pos` in `direction`, if both are on the board.
    pub fn adjacent(&self, pos: Pos, direction: Direction) -> Option<Pos> {
        self.grid
            .step(pos, direction)
            .filter(|&next| self.contains(pos) && self.contains(next))
    }

    /// The name of `pos`, if it is on the board.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        Cell::new(pos.b(), self.renumber(pos.t())?).filter(|_| self.contains(pos))
    }

    /// The position that `cell` names, if it is on the board.
    pub fn pos(&self, cell: Cell) -> Option<Pos> {
        Some(Pos::new(cell.column(), self.renumber(cell.row())?)).filter(|&pos| self.contains(pos))
    }

    /// Turns a height into a row, or a row into a height.
    fn renumber(&self, row: u8) -> Option<u8> {
        if self.rows_from_top {
            (self.height - 1).checked_sub(row)
        } else {
            Some(row)
        }
    }

    /// The piece on `pos`.
    pub fn get(&self, pos: Pos) -> Option<Piece> {
        *self.places.get(&pos)?
    }

    /// All pieces with their positions, in the order of [`positions`](Self::positions).
    pub fn pieces(&self) -> impl Iterator<Item = (Pos, Piece)> {
        self.places
            .iter()
            .filter_map(|(&pos, &piece)| Some((pos, piece?)))
    }

    /// Puts `piece` on `pos`, and gives back what stood there.
    pub fn put(&mut self, pos: Pos, piece: Piece) -> Result<Option<Piece>, BoardError> {
        Ok(self
            .places
            .get_mut(&pos)
            .ok_or(BoardError::OffBoard)?
            .replace(piece))
    }

    /// Empties `pos`, and gives back what stood there.
    pub fn remove(&mut self, pos: Pos) -> Result<Option<Piece>, BoardError> {
        Ok(self
            .places
            .get_mut(&pos)
            .ok_or(BoardError::OffBoard)?
            .take())
    }

    /// Carries out `action`, whatever the rules of a game would say of it.
    pub fn apply(&mut self, action: &Action) -> Result<(), BoardError> {
        let mut board = self.clone();
        match *action {
            Action::Move(_, _, 0) => return Err(BoardError::Malformed),
            Action::Jump(from, to) if from == to => return Err(BoardError::Malformed),
            Action::Add(pos, piece) => board.land(pos, piece)?,
            Action::Remove(ref positions) => _ = board.lift(positions)?,
            Action::Move(ref positions, direction, steps) => {
                for (&from, piece) in positions.iter().zip(board.lift(positions)?) {
                    let to = (0..steps).try_fold(from, |pos, _| self.adjacent(pos, direction));
                    board.land(to.ok_or(BoardError::OffBoard)?, piece)?;
                }
            }
            Action::Jump(from, to) => board
                .lift(&[from])
                .and_then(|lifted| board.land(to, lifted[0]))?,
            Action::Swap(ref positions, piece) => {
                board.lift(positions)?;
                positions
                    .iter()
                    .try_for_each(|&pos| board.land(pos, piece))?;
            }
        }
        *self = board;
        Ok(())
    }

    fn lift(&mut self, positions: &[Pos]) -> Result<Vec<Piece>, BoardError> {
        if positions.is_empty() {
            return Err(BoardError::Malformed);
        }
        let lift_one = |(index, &pos): (usize, &Pos)| match self.remove(pos)? {
            Some(piece) => Ok(piece),
            None if positions[..index].contains(&pos) => Err(BoardError::Malformed),
            None => Err(BoardError::Vacant),
        };
        positions.iter().enumerate().map(lift_one).collect()
    }

    fn land(&mut self, pos: Pos, piece: Piece) -> Result<(), BoardError> {
        self.put(pos, piece)?
            .map_or(Ok(()), |_| Err(BoardError::Occupied))
    }

    /// The board as lines of text with its columns and rows named, and `picture(pos)` on each position.
    ///
    /// A picture takes two columns of a terminal, and may carry colours. `Display` draws without any.
    pub fn draw(&self, mut picture: impl FnMut(Pos) -> String) -> String {
        // A row of hexagons lies half a cell to the right of the one above it, so a cell's width must be even.
        let (gap, slant) = if self.grid == Grid::Hexagonal {
            ("  ", 2)
        } else {
            (" ", 0)
        };
        let mut text = String::from("  ");
        text.extend(
            ('a'..='z')
                .take(self.width.into())
                .map(|letter| format!("{gap} {letter}")),
        );
        for (line, t) in (0..self.height).rev().enumerate() {
            let number = if self.rows_from_top {
                line + 1
            } else {
                usize::from(t) + 1
            };
            text += &format!("\n{number:>0$}", 2 + slant * line);
            for pos in (0..self.width).map(|b| Pos::new(b, t)) {
                text += gap;
                text += &if self.contains(pos) {
                    picture(pos)
                } else {
                    "  ".into()
                };
            }
            text.truncate(text.trim_end().len());
        }
        text
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.draw(|pos| {
            self.get(pos)
                .map_or(" .".into(), |piece| format!("{piece:>2}"))
        }))
    }
}
