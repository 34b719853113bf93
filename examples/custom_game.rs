//! A new game in a page: Breakthrough. The rules and their description are all it takes to get search, players,
//! a referee with undo, and a board to print.

mod common;

use clap::Parser;
use jass::Rng;
use jass::board::{
    Action, Board, Cell, Describe, Game, Grid, Move, Outcome, Piece, Pos, Species, Turn,
};
use jass::board::{Mcts, Player, PlayerError, Ruler, Search, perft};
use std::fmt;
use std::io::{Write, stdin, stdout};
use std::process::ExitCode;

const COLORS: [&str; 2] = ["white", "black"];

/// Pawns step forward, straight or diagonally, and capture diagonally. The first to reach the far row wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Breakthrough {
    /// For each player, bit 8 × row + column.
    pawns: [u64; 2],
    mover: usize,
    size: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    from: u8,
    to: u8,
}

impl Breakthrough {
    /// A board of 4 to 8 cells a side. Below 6, each side has one row of pawns instead of two.
    pub(crate) fn new(size: u8) -> Self {
        let (row, rows) = ((1 << size) - 1, if size < 6 { 1 } else { 2 });
        let fill = |first: u8| (first..first + rows).map(|index| row << (8 * index)).sum();
        Self {
            pawns: [fill(0), fill(size - rows)],
            mover: 0,
            size,
        }
    }

    fn owner(&self, cell: u8) -> Option<usize> {
        self.pawns.iter().position(|pawns| pawns >> cell & 1 == 1)
    }
}

impl Game for Breakthrough {
    type Move = Step;

    fn turn(&self) -> Turn {
        let last = 1 - self.mover;
        let far_row = [0xff << (8 * (self.size - 1)), 0xff][last];
        let has_won = self.pawns[last] & far_row != 0 || self.pawns[self.mover] == 0;
        if has_won {
            Turn::Over(Outcome::Win(last))
        } else {
            Turn::Player(self.mover)
        }
    }

    fn moves(&self) -> impl Iterator<Item = Step> {
        let pawns = if let Turn::Player(mover) = self.turn() {
            self.pawns[mover]
        } else {
            0
        };
        (0..64)
            .filter(move |from| pawns >> from & 1 == 1)
            .flat_map(move |from: u8| {
                let (column, ahead) = (from % 8, if self.mover == 0 { from + 8 } else { from - 8 });
                let targets = ahead - column.min(1)..=ahead + (self.size - 1 - column).min(1);
                let is_open = move |&to: &u8| {
                    self.owner(to)
                        .is_none_or(|owner| owner != self.mover && to != ahead)
                };
                targets.filter(is_open).map(move |to| Step { from, to })
            })
    }

    fn apply_unchecked(&mut self, Step { from, to }: Step) {
        self.pawns[self.mover] ^= 1 << from | 1 << to;
        self.mover = 1 - self.mover;
        self.pawns[self.mover] &= !(1 << to);
    }
}

impl Describe for Breakthrough {
    fn colors(&self) -> &'static [&'static str] {
        &COLORS
    }

    fn board(&self) -> Board {
        let pawn = |player: usize| Piece::new(Species::PAWN, COLORS[player]);
        let board =
            Board::new(Grid::Square, self.size, self.size).expect("the size is from 4 to 8");
        board.with_pieces(|cell| self.owner(8 * cell.row() + cell.column()).map(pawn))
    }

    fn describe(&self, Step { from, to }: Step) -> Move {
        let pos = |cell: u8| Pos::new(cell % 8, cell / 8);
        let capture = self.owner(to).map(|_| Action::Remove(vec![pos(to)]));
        Move::Actions(
            capture
                .into_iter()
                .chain([Action::Jump(pos(from), pos(to))])
                .collect(),
        )
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |cell: u8| Cell::new(cell % 8, cell / 8).ok_or(fmt::Error);
        write!(f, "{}-{}", name(self.from)?, name(self.to)?)
    }
}

// That was the game. The rest lets it be played, and would serve any other.

struct Person;

impl Player for Person {
    fn choose(&mut self, ruler: Ruler) -> Result<Move, PlayerError> {
        let example = ruler.move_text(&ruler.moves()[0])?;
        writeln!(stdout(), "{}", ruler.board())?;
        loop {
            writeln!(stdout(), "Your move, such as {example}, or resign:")?;
            let line = common::read_line(&mut stdin().lock(), 1000)?;
            match line.map_or(Ok(Move::Resign), |line| ruler.parse_move(&line)) {
                Ok(mv) => return Ok(mv),
                Err(cause) => writeln!(stdout(), "No: {cause}.")?,
            }
        }
    }
}

/// Breakthrough, written against the public API alone. By default, alpha-beta (White) plays MCTS (Black).
#[derive(Parser)]
struct Arguments {
    /// Cells along a side
    #[arg(long, default_value_t = 6, value_parser = clap::value_parser!(u8).range(4..=8))]
    size: u8,
    /// Play White yourself
    #[arg(long)]
    human: bool,
    /// Count the ways to play DEPTH moves, instead of playing
    #[arg(long, value_name = "DEPTH", conflicts_with = "human")]
    perft: Option<u32>,
    /// Decides Black's choices
    #[arg(long, default_value_t = 2019, allow_negative_numbers = true, value_parser = common::parse_seed)]
    seed: u64,
}

fn main() -> ExitCode {
    common::run(
        |Arguments {
             size,
             human,
             perft: depth,
             seed,
         }| {
            let game = Breakthrough::new(size);
            if let Some(depth) = depth {
                writeln!(stdout(), "{}", perft(&game, depth))?;
                return Ok(ExitCode::SUCCESS);
            }
            let white: &mut dyn Player = if human {
                &mut Person
            } else {
                &mut Search::new(50_000)
            };
            let mut ruler = Ruler::new(game);
            let ending =
                ruler.play_to_end(&mut [white, &mut Mcts::new(5_000, seed)], &mut Rng::new(0));
            writeln!(stdout(), "{}", ruler.board())?;
            ending?;
            if let Turn::Over(Outcome::Win(winner)) = ruler.turn() {
                writeln!(
                    stdout(),
                    "{} wins after {} moves",
                    COLORS[winner],
                    ruler.history().len()
                )?;
            }
            Ok(ExitCode::SUCCESS)
        },
    )
}
