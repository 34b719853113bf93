//! The rules of Othello on any size.

use super::narrow::{self, Playout};
use super::wide::{self, Discs};
use crate::Rng;
use crate::board::errors::{MoveError, SetupError};
use crate::board::game::{Game, Outcome, Turn, check_with_reason, play_at_random};
use crate::board::games::{bits::Bits, square::off_board};
use crate::board::uniform::geometry::Cell;
use crate::support::cpu::dispatch;
use std::cmp::Ordering;
use std::ops::RangeInclusive;

pub(super) const SIZES: [u8; 5] = [4, 6, 8, 10, 12];
/// A bit that is on no board, and stands for the pass among the legal moves.
const PASS: u32 = 191;

struct Shape {
    cells: Discs,
    corners: Discs,
}

/// By half the size.
static SHAPES: [Shape; 7] = {
    let mut shapes = [const {
        Shape {
            cells: Discs::EMPTY,
            corners: Discs::EMPTY,
        }
    }; 7];
    let mut size = 4;
    while size <= 12 {
        let (stride, last) = (stride(size as u8), size - 1);
        let corners = Discs::EMPTY
            .with(0)
            .with(last)
            .with(last * stride)
            .with(last * stride + last);
        shapes[size as usize / 2] = Shape {
            cells: Discs::rectangle(size, size, stride),
            corners,
        };
        size += 2;
    }
    shapes
};

const fn stride(size: u8) -> u32 {
    if size <= 8 {
        narrow::STRIDE
    } else {
        wide::STRIDE
    }
}

/// A move of [`Othello`]. Its text is a cell such as `f5`, or `pass`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OthelloMove {
    /// Places a disc.
    Place(Cell),
    /// The only move of a player who cannot place a disc.
    Pass,
}

/// A position of Othello. Black is player 0 and begins, and `a1` is at the top left.
///
/// Its text lists the cells row by row, as `X` for Black, `O` for White or `-`, and then who is to move. Its
/// [value](Game::value) is the lead in discs at the end, with the empty cells going to the winner.
///
/// ```
/// use jass::board::{Game, Othello};
///
/// let mut game = Othello::new(4)?;
/// game.apply("b1".parse()?)?;
/// assert_eq!(game.discs(), [4, 1]);
/// assert_eq!(game.to_string(), "-X---XX--XO----- O");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias = "Reversi")]
pub struct Othello {
    /// The discs of the player to move, and of the other.
    own: Discs,
    other: Discs,
    /// Follows from the rest. It is empty when the game is over.
    legal: Discs,
    mover: u8,
    size: u8,
}

impl std::hash::Hash for Othello {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        if self.is_narrow() {
            (self.own.0[0], self.other.0[0]).hash(state)
        } else {
            (self.own, self.other).hash(state)
        }
    }
}

/// The start of the usual game, on 8 × 8.
impl Default for Othello {
    fn default() -> Self {
        Self::start(8)
    }
}

impl Othello {
    /// The start of a game with 4, 6, 8, 10 or 12 cells a side.
    pub fn new(size: u8) -> Result<Self, SetupError> {
        if !SIZES.contains(&size) {
            return Err(SetupError(format!(
                "Othello has 4, 6, 8, 10 or 12 cells a side, not {size}"
            )));
        }
        Ok(Self::start(size))
    }

    pub(super) fn start(size: u8) -> Self {
        let middle = size / 2 - 1..=size / 2;
        let in_middle =
            |cell: Cell| middle.contains(&cell.column()) && middle.contains(&cell.row());
        Self::arrange(size, 0, |cell| {
            in_middle(cell).then(|| usize::from(cell.column() == cell.row()))
        })
    }

    /// The position in which `owner(cell)` has a disc on each cell.
    pub(super) fn arrange(size: u8, mover: u8, owner: impl Fn(Cell) -> Option<usize>) -> Self {
        let mut game = Self {
            own: Discs::EMPTY,
            other: Discs::EMPTY,
            legal: Discs::EMPTY,
            mover,
            size,
        };
        for cell in game.cells() {
            let index = cell.index(stride(size));
            match owner(cell) {
                Some(player) if player == game.mover() => game.own = game.own.with(index),
                Some(_) => game.other = game.other.with(index),
                None => {}
            }
        }
        game.legal = game.find_moves();
        game
    }

    /// The number of cells along a side.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The discs on the board: Black's, then White's.
    #[inline]
    pub fn discs(&self) -> [u32; 2] {
        if self.mover == 0 {
            [self.own.len(), self.other.len()]
        } else {
            [self.other.len(), self.own.len()]
        }
    }

    /// The score as tournaments record it, once the game is over: the empty cells go to the winner, or half to each.
    #[inline]
    pub fn final_score(&self) -> Option<[u32; 2]> {
        let Turn::Over(outcome) = self.turn() else {
            return None;
        };
        let ([black, white], cells) = (self.discs(), u32::from(self.size).pow(2));
        Some(match outcome {
            Outcome::Win(0) => [cells - white, white],
            Outcome::Win(_) => [black, cells - black],
            Outcome::Draw => [cells / 2; 2],
        })
    }

    /// The player who has a disc on `cell`.
    pub fn owner(&self, cell: Cell) -> Option<usize> {
        let index =
            (cell.column().max(cell.row()) < self.size).then(|| cell.index(stride(self.size)))?;
        let is_own = self.own.contains(index);
        (is_own || self.other.contains(index)).then(|| self.mover() ^ usize::from(!is_own))
    }

    /// All cells, row by row.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = u32::from(self.size);
        (0..size * size).map(move |index| Cell::at(index, size))
    }

    /// Who is to move, or would be if the game were not over.
    #[inline(always)]
    pub(super) fn mover(&self) -> usize {
        self.mover.into()
    }

    /// The cells whose discs turn over if the player to move places on `cell`.
    pub(super) fn turned_by(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let stride = stride(self.size);
        let is_legal = self.moves().any(|mv| mv == OthelloMove::Place(cell));
        let turned = if is_legal {
            self.flips(cell.index(stride))
        } else {
            Discs::EMPTY
        };
        turned.map(move |index| Cell::at(index, stride))
    }

    #[inline(always)]
    fn is_narrow(&self) -> bool {
        stride(self.size) == narrow::STRIDE
    }

    #[inline(always)]
    fn shape(&self) -> &'static Shape {
        &SHAPES[usize::from(self.size / 2)]
    }

    #[inline(always)]
    fn flips(&self, index: u32) -> Discs {
        if self.is_narrow() {
            Bits([narrow::flips(self.own.0[0], self.other.0[0], index), 0, 0])
        } else {
            wide::flips(self.own, self.other, index)
        }
    }

    #[inline(always)]
    fn placements(&self, own: Discs, other: Discs) -> Discs {
        if self.is_narrow() {
            Bits([
                narrow::placements(own.0[0], other.0[0], self.shape().cells.0[0]),
                0,
                0,
            ])
        } else {
            wide::placements(own, other, self.shape().cells)
        }
    }

    #[inline(always)]
    fn find_moves(&self) -> Discs {
        let legal = self.placements(self.own, self.other);
        if legal.is_empty() && !self.placements(self.other, self.own).is_empty() {
            legal.with(PASS)
        } else {
            legal
        }
    }

    #[inline(always)]
    fn play(&mut self, mv: OthelloMove) {
        if let OthelloMove::Place(cell) = mv {
            let index = cell.index(stride(self.size));
            let disc = if self.is_narrow() {
                Bits([1 << index, 0, 0])
            } else {
                Discs::EMPTY.with(index)
            };
            let turned = self.flips(index);
            (self.own, self.other) = (self.own | turned | disc, self.other ^ turned);
        }
        (self.own, self.other, self.mover) = (self.other, self.own, self.mover ^ 1);
        self.legal = self.find_moves();
    }

    /// Out of line, so that the usual size keeps its discs in registers.
    #[inline(never)]
    fn after_on_wide_board(mut self, mv: OthelloMove) -> Self {
        self.play(mv);
        self
    }

    /// The outcome in which the player to move has `lead` discs more than the other.
    #[inline(always)]
    fn outcome(&self, lead: i32) -> Outcome {
        match lead.cmp(&0) {
            Ordering::Greater => Outcome::Win(self.mover()),
            Ordering::Less => Outcome::Win(self.mover() ^ 1),
            Ordering::Equal => Outcome::Draw,
        }
    }
}

impl Game for Othello {
    type Move = OthelloMove;

    const VALUES: RangeInclusive<f64> = -144.0..=144.0;

    #[inline(always)]
    fn turn(&self) -> Turn {
        if self.legal.is_empty() {
            Turn::Over(self.outcome(self.own.len() as i32 - self.other.len() as i32))
        } else {
            Turn::Player(self.mover())
        }
    }

    #[inline(always)]
    fn moves(&self) -> impl Iterator<Item = OthelloMove> {
        let is_narrow = self.is_narrow();
        self.legal.map(move |index| match index {
            PASS => OthelloMove::Pass,
            _ if is_narrow => OthelloMove::Place(Cell::at(index, narrow::STRIDE)),
            _ => OthelloMove::Place(Cell::at(index, wide::STRIDE)),
        })
    }

    #[inline(always)]
    fn apply_unchecked(&mut self, mv: OthelloMove) {
        if self.is_narrow() {
            self.play(mv)
        } else {
            *self = self.after_on_wide_board(mv)
        }
    }

    fn check(&self, mv: OthelloMove) -> Result<(), MoveError> {
        check_with_reason(self, mv, || match mv {
            OthelloMove::Pass => "a player who can place a disc may not pass".into(),
            OthelloMove::Place(cell) if self.owner(cell).is_some() => format!("{cell} is taken"),
            OthelloMove::Place(cell) => off_board(cell, self.size)
                .unwrap_or_else(|| format!("a disc on {cell} would turn nothing over")),
        })
    }

    #[inline]
    fn playout(&self, rng: &mut Rng) -> Outcome {
        if !self.is_narrow() {
            return play_at_random(*self, rng);
        }
        let [own, other, board] =
            [self.own, self.other, self.shape().cells].map(|discs| discs.0[0]);
        self.outcome(dispatch(Playout {
            own,
            other,
            board,
            rng,
        }))
    }

    /// Before the end, it counts the corners and the placements that each side has.
    #[inline(always)]
    fn value(&self, player: usize) -> f64 {
        if let Some([black, white]) = self.final_score() {
            let (black, white) = (f64::from(black), f64::from(white));
            return if player == 0 {
                black - white
            } else {
                white - black
            };
        }
        let Shape { cells, corners } = *self.shape();
        let strength = |discs: Discs, placements: Discs| {
            (5 * (discs & corners).len() + placements.len() + (placements & corners).len()) as i32
        };
        let lead = strength(self.own, self.legal & cells)
            - strength(self.other, self.placements(self.other, self.own));
        f64::from(if player == self.mover() { lead } else { -lead })
    }
}
