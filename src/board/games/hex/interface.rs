//! Hex as people and interfaces see it: text, board and factory.

use super::rules::{Hex, HexMove, SIZES};
use crate::Rng;
use crate::board::errors::{MoveError, ParseError};
use crate::board::games::square::pos_from_top;
use crate::board::uniform::action::{Action, Move};
use crate::board::uniform::board::Board;
use crate::board::uniform::describe::{Describe, plain};
use crate::board::uniform::factory::{Factory, Param, Setting};
use crate::board::uniform::geometry::Grid;
use crate::board::uniform::piece::{Piece, Species};
use crate::board::uniform::ruler::Ruler;
use std::fmt;
use std::str::FromStr;

const COLORS: [&str; 2] = ["black", "white"];

impl fmt::Display for HexMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Place(cell) = self {
            cell.fmt(f)
        } else {
            f.pad("swap")
        }
    }
}

impl FromStr for HexMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        ParseError::check_length(text.len())?;
        match plain(text).as_str() {
            "swap" | "swappieces" => Ok(Self::Swap),
            _ => text.parse().map(Self::Place),
        }
    }
}

fn stone(player: usize) -> Piece {
    Piece::new(Species::DISC, COLORS[player])
}

impl Describe for Hex {
    fn colors(&self) -> &'static [&'static str] {
        &COLORS
    }

    fn board(&self) -> Board {
        let board =
            Board::new(Grid::Hexagonal, self.size(), self.size()).expect("the size was checked");
        board
            .with_rows_from_top()
            .with_pieces(|cell| self.owner(cell).map(stone))
    }

    fn describe(&self, mv: HexMove) -> Move {
        let add = |cell| Action::Add(pos_from_top(cell, self.size()), stone(self.mover()));
        Move::Actions(match mv {
            HexMove::Place(cell) => vec![add(cell)],
            HexMove::Swap => {
                let (first, mirrored) = self.swapped_cells();
                vec![
                    Action::Remove(vec![pos_from_top(first, self.size())]),
                    add(mirrored),
                ]
            }
        })
    }

    fn parse_move(&self, text: &str) -> Result<HexMove, MoveError> {
        Ok(text.parse()?)
    }
}

impl Hex {
    /// The factory `hex`, with the parameters `size`, 11 by default, and `swap`, `false` by default.
    pub fn factory() -> Box<dyn Factory> {
        let size = Param::new("size", "Cells along a side", SIZES, 11);
        let swap = Param::new(
            "swap",
            "Whether White may take over the first stone",
            [false, true],
            false,
        );
        Box::new(HexFactory { size, swap })
    }
}

#[derive(Debug)]
struct HexFactory {
    size: Param<u8>,
    swap: Param<bool>,
}

impl Factory for HexFactory {
    fn name(&self) -> &str {
        "hex"
    }

    fn summary(&self) -> &str {
        "Black links the top row with the bottom row. White links the left column with the right column."
    }

    fn new_game(&self, _: &mut Rng) -> Ruler {
        let game = Hex::new(*self.size.get()).expect("only valid sizes are on offer");
        Ruler::new(if *self.swap.get() {
            game.with_swap()
        } else {
            game
        })
    }

    fn params(&mut self) -> Vec<&mut dyn Setting> {
        vec![&mut self.size, &mut self.swap]
    }
}
