//! A game with all that the built-in ones lack: three players, a loaded die, extra turns, a draw and an excluded cell.

use jass::board::{
    Action, Board, Describe, Direction, Game, Grid, Move, Outcome, Piece, Pos, Species, Turn,
};

const COLORS: [&str; 3] = ["red", "green", "blue"];
const RUNNER: Species = Species::new("runner", 'r');
const GOAL: u8 = 5;

/// A player runs as far as the die shows, or 0 to wait. A run of 1 earns another turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Race {
    places: [u8; 3],
    mover: usize,
    die: Option<u8>,
    turns: u8,
}

impl Game for Race {
    type Move = u8;

    fn turn(&self) -> Turn {
        match (
            self.places.iter().position(|&place| place == GOAL),
            self.die,
        ) {
            (Some(winner), _) => Turn::Over(Outcome::Win(winner)),
            _ if self.turns == 9 => Turn::Over(Outcome::Draw),
            (_, None) => Turn::Chance,
            _ => Turn::Player(self.mover),
        }
    }

    fn moves(&self) -> impl Iterator<Item = u8> {
        (0..=3).filter(|&mv| match self.turn() {
            Turn::Chance => mv > 0,
            Turn::Player(mover) => {
                mv == 0 || Some(mv) == self.die && self.places[mover] + mv <= GOAL
            }
            Turn::Over(_) => false,
        })
    }

    fn apply_unchecked(&mut self, mv: u8) {
        if self.die.take().is_none() {
            self.die = Some(mv);
        } else {
            self.places[self.mover] += mv;
            (self.mover, self.turns) = ((self.mover + usize::from(mv != 1)) % 3, self.turns + 1);
        }
    }

    fn weight(&self, mv: u8) -> u32 {
        mv.into()
    }
}

impl Describe for Race {
    fn colors(&self) -> &'static [&'static str] {
        &COLORS
    }

    fn board(&self) -> Board {
        let board = Board::new(Grid::Hexagonal, GOAL + 1, 4)
            .unwrap()
            .without([Pos::new(0, 3)])
            .unwrap();
        board.with_pieces(|cell| {
            let lane = usize::from(cell.row());
            (self.places.get(lane) == Some(&cell.column()))
                .then(|| Piece::new(RUNNER, COLORS[lane]))
        })
    }

    fn describe(&self, mv: u8) -> Move {
        let runner = Pos::new(self.places[self.mover], self.mover as u8);
        match (self.die, mv) {
            (None, _) => Move::Roll(mv.into()),
            (_, 0) => Move::Pass,
            _ => Move::Actions(vec![Action::Move(vec![runner], Direction::Right, mv)]),
        }
    }
}
