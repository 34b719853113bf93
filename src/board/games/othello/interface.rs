//! Othello as people and interfaces see it: text, board and factory.

use super::rules::{Othello, OthelloMove, SIZES};
use crate::Rng;
use crate::board::errors::{MoveError, ParseError};
use crate::board::games::square::pos_from_top;
use crate::board::uniform::action::{Action, Move};
use crate::board::uniform::board::Board;
use crate::board::uniform::describe::{Describe, plain};
use crate::board::uniform::factory::{Factory, Param, Setting};
use crate::board::uniform::geometry::{Cell, Grid};
use crate::board::uniform::piece::{Piece, Species};
use crate::board::uniform::ruler::Ruler;
use crate::support::text::trim;
use std::fmt::{self, Write};
use std::str::FromStr;

const COLORS: [&str; 2] = ["black", "white"];
const MARKS: [char; 2] = ['X', 'O'];

impl fmt::Display for OthelloMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(cell) => cell.fmt(f),
            Self::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for OthelloMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        ParseError::check_length(text.len())?;
        if plain(text) == "pass" {
            Ok(Self::Pass)
        } else {
            text.parse().map(Self::Place)
        }
    }
}

impl fmt::Display for Othello {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells().try_for_each(|cell| {
            f.write_char(self.owner(cell).map_or('-', |player| MARKS[player]))
        })?;
        write!(f, " {}", MARKS[self.mover()])
    }
}

/// Reads either case, `.` for `-` and `*` for `X`, and ignores spaces and whatever follows a `;`, as in Edax's files.
impl FromStr for Othello {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        ParseError::check_length(text.len())?;
        let marks = trim(text)
            .chars()
            .take_while(|&c| c != ';')
            .filter(|c| !c.is_whitespace());
        let owners = marks
            .enumerate()
            .map(|(index, mark)| match mark.to_ascii_uppercase() {
                'X' | '*' => Ok(Some(0)),
                'O' => Ok(Some(1)),
                '-' | '.' => Ok(None),
                _ => Err(ParseError::at(
                    format!("cell {}", index + 1),
                    ParseError::expected("X, O or -", &mark.to_string()),
                )),
            });
        let owners = owners.collect::<Result<Vec<Option<u8>>, _>>()?;
        let size = SIZES
            .into_iter()
            .find(|&size| usize::from(size).pow(2) + 1 == owners.len());
        let (Some(size), Some(&Some(mover))) = (size, owners.last()) else {
            let expected =
                "a position is 16, 36, 64, 100 or 144 cells and then X or O for who is to move";
            return Err(ParseError(format!(
                "{expected}, but this has {} marks",
                owners.len()
            )));
        };
        Ok(Self::arrange(size, mover, |cell| {
            owners[cell.index(size.into()) as usize].map(usize::from)
        }))
    }
}

fn disc(player: usize) -> Piece {
    Piece::new(Species::DISC, COLORS[player])
}

impl Describe for Othello {
    fn colors(&self) -> &'static [&'static str] {
        &COLORS
    }

    fn board(&self) -> Board {
        let board =
            Board::new(Grid::Square, self.size(), self.size()).expect("the size was checked");
        board
            .with_rows_from_top()
            .with_pieces(|cell| self.owner(cell).map(disc))
    }

    fn describe(&self, mv: OthelloMove) -> Move {
        let OthelloMove::Place(cell) = mv else {
            return Move::Pass;
        };
        let (pos, disc) = (
            |cell: Cell| pos_from_top(cell, self.size()),
            disc(self.mover()),
        );
        Move::Actions(vec![
            Action::Add(pos(cell), disc),
            Action::Swap(self.turned_by(cell).map(pos).collect(), disc),
        ])
    }

    fn parse_move(&self, text: &str) -> Result<OthelloMove, MoveError> {
        Ok(text.parse()?)
    }

    fn score(&self, player: usize) -> Option<i32> {
        self.discs().get(player).map(|&discs| discs as i32)
    }
}

impl Othello {
    /// The factory `othello`, with the parameter `size`, which is 8 by default.
    pub fn factory() -> Box<dyn Factory> {
        Box::new(OthelloFactory {
            size: Param::new("size", "Cells along a side", SIZES, 8),
        })
    }
}

#[derive(Debug)]
struct OthelloFactory {
    size: Param<u8>,
}

impl Factory for OthelloFactory {
    fn name(&self) -> &str {
        "othello"
    }

    fn summary(&self) -> &str {
        "Enclose lines of the other colour's discs to turn them over. Who has more discs at the end wins."
    }

    fn new_game(&self, _: &mut Rng) -> Ruler {
        Ruler::new(Othello::start(*self.size.get()))
    }

    fn params(&mut self) -> Vec<&mut dyn Setting> {
        vec![&mut self.size]
    }
}
