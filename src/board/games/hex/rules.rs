//! The rules of Hex.

use super::rhombus::{LARGEST, RHOMBI, Stones, random_half};
use crate::Rng;
use crate::board::errors::{MoveError, SetupError};
use crate::board::game::{Game, Outcome, Turn, after, check_with_reason};
use crate::board::games::square::off_board;
use crate::board::uniform::geometry::Cell;
use crate::support::cpu::{Cpu, Kernel, dispatch};
use std::ops::RangeInclusive;

pub(super) const SIZES: RangeInclusive<u8> = 2..=LARGEST;
/// A bit that is on no board, and stands for the swap among the legal moves.
const SWAP: u32 = 383;

/// A move of [`Hex`]. Its text is a cell such as `f6`, or `swap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HexMove {
    /// Places a stone.
    Place(Cell),
    /// Replaces the first stone with a white one, mirrored in the long diagonal. Black then moves again.
    ///
    /// The other form of the rule, `swap-sides`, is no move on the board: the stone stays, the players change
    /// colours, and White moves.
    Swap,
}

/// A position of Hex. Black is player 0, begins, and links the first row with the last; White links the first
/// column with the last. `a1` is the acute corner at the top left.
///
/// ```
/// use jass::board::{Game, Hex, Outcome, Turn};
///
/// let mut game = Hex::new(2)?.with_swap();
/// for text in ["b1", "swap", "a1", "b2"] {
///     game.apply(text.parse()?)?;
/// }
/// assert_eq!(game.owner("a2".parse()?), Some(1));
/// assert_eq!(game.turn(), Turn::Over(Outcome::Win(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hex {
    stones: [Stones; 2],
    /// The number of moves so far, the swap included.
    played: u16,
    size: u8,
    /// Whether the second move is still to come and may be the swap.
    swap_open: bool,
    /// Whether the last move won.
    won: bool,
}

/// Calls a method with the fewest words that hold the board: 11 × 11 fits into two.
macro_rules! in_fewest_words {
    ($game:ident.$method:ident($($argument:expr),*)) => {
        match $game.size {
            ..=8 => $game.$method::<1>($($argument),*),
            9..=11 => $game.$method::<2>($($argument),*),
            12..=16 => $game.$method::<4>($($argument),*),
            _ => $game.$method::<6>($($argument),*),
        }
    };
}

impl Hex {
    /// An empty board with 2 to 19 cells a side, without the swap.
    pub fn new(size: u8) -> Result<Self, SetupError> {
        if !SIZES.contains(&size) {
            return Err(SetupError(format!(
                "Hex has 2 to {LARGEST} cells a side, not {size}"
            )));
        }
        Ok(Self {
            stones: [Stones::EMPTY; 2],
            played: 0,
            size,
            swap_open: false,
            won: false,
        })
    }

    /// Lets White answer the first stone with the [swap](HexMove::Swap). After that move it changes nothing.
    #[must_use]
    pub fn with_swap(self) -> Self {
        Self {
            swap_open: self.played < 2,
            ..self
        }
    }

    /// The number of cells along a side.
    pub fn size(&self) -> u8 {
        self.size
    }

    /// The player who has a stone on `cell`.
    pub fn owner(&self, cell: Cell) -> Option<usize> {
        let index =
            (cell.column().max(cell.row()) < self.size).then(|| cell.index(self.size.into()))?;
        self.stones.iter().position(|stones| stones.contains(index))
    }

    #[inline(always)]
    pub(super) fn mover(&self) -> usize {
        usize::from(self.played % 2)
    }

    /// Where the swap takes Black's stone from, and where it puts White's.
    pub(super) fn swapped_cells(&self) -> (Cell, Cell) {
        let size = u32::from(self.size);
        let index = self.stones[0].map(|index| index).next().unwrap_or_default();
        (
            Cell::at(index, size),
            Cell::at(index % size * size + index / size, size),
        )
    }

    #[inline(always)]
    fn empty(&self) -> Stones {
        RHOMBI[usize::from(self.size)].cells & !(self.stones[0] | self.stones[1])
    }

    fn links<const WORDS: usize>(&self, player: usize) -> bool {
        RHOMBI[usize::from(self.size)]
            .narrow::<WORDS>()
            .links(player, self.stones[player].narrow())
    }

    fn distance<const WORDS: usize>(&self, player: usize) -> u32 {
        let rhombus = RHOMBI[usize::from(self.size)].narrow::<WORDS>();
        rhombus.distance(player, self.stones[player].narrow(), self.empty().narrow())
    }

    /// A link is never undone and a full board has exactly one, so random play comes to filling the board.
    #[inline(always)]
    fn winner_when_filled<const WORDS: usize>(&self, cpu: impl Cpu, rng: &mut Rng) -> usize {
        let (rhombus, mover) = (
            RHOMBI[usize::from(self.size)].narrow::<WORDS>(),
            self.mover(),
        );
        let stones = self.stones[mover].narrow() | random_half(cpu, self.empty().narrow(), rng);
        mover ^ usize::from(!rhombus.links(mover, stones))
    }
}

struct Fill<'a>(&'a Hex, &'a mut Rng);

impl Kernel for Fill<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> usize {
        let Self(game, rng) = self;
        in_fewest_words!(game.winner_when_filled(cpu, rng))
    }
}

impl Game for Hex {
    type Move = HexMove;

    #[inline(always)]
    fn turn(&self) -> Turn {
        if self.won {
            Turn::Over(Outcome::Win(self.mover() ^ 1))
        } else {
            Turn::Player(self.mover())
        }
    }

    #[inline(always)]
    fn moves(&self) -> impl Iterator<Item = HexMove> {
        let mut legal = if self.won {
            Stones::EMPTY
        } else {
            self.empty()
        };
        if self.swap_open && self.played == 1 {
            legal = legal.with(SWAP);
        }
        let size = u32::from(self.size);
        legal.map(move |index| {
            if index == SWAP {
                HexMove::Swap
            } else {
                HexMove::Place(Cell::at(index, size))
            }
        })
    }

    #[inline(always)]
    fn apply_unchecked(&mut self, mv: HexMove) {
        let cell = match mv {
            HexMove::Place(cell) => cell,
            HexMove::Swap => {
                let (_, mirrored) = self.swapped_cells();
                self.stones[0] = Stones::EMPTY;
                mirrored
            }
        };
        let (mover, index) = (self.mover(), cell.index(self.size.into()));
        self.stones[mover].0[index as usize / 64] |= 1 << (index % 64);
        self.played += 1;
        self.swap_open &= self.played < 2;
        // A link takes a stone in every row or column.
        self.won =
            self.played.div_ceil(2) >= self.size.into() && in_fewest_words!(self.links(mover));
    }

    fn check(&self, mv: HexMove) -> Result<(), MoveError> {
        check_with_reason(self, mv, || match mv {
            HexMove::Swap if self.played == 1 => "this game is played without the swap".into(),
            HexMove::Swap => "the swap can only be the answer to the first stone".into(),
            HexMove::Place(cell) => {
                off_board(cell, self.size).unwrap_or_else(|| format!("{cell} is taken"))
            }
        })
    }

    #[inline]
    fn playout(&self, rng: &mut Rng) -> Outcome {
        match self.turn() {
            Turn::Over(outcome) => outcome,
            _ if self.swap_open => after(
                self,
                self.random_move(rng).expect("the board is nearly empty"),
            )
            .playout(rng),
            _ => Outcome::Win(dispatch(Fill(self, rng))),
        }
    }

    /// Before the end, it compares the numbers of stones that the players still need.
    fn value(&self, player: usize) -> f64 {
        if let Turn::Over(outcome) = self.turn() {
            return outcome.reward(player);
        }
        let [black, white] = [0, 1].map(|side| f64::from(in_fewest_words!(self.distance(side))));
        (if player == 0 { white } else { black }) / (black + white)
    }
}
