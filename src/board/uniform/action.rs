//! Moves of any game, told by what they do to the board.

use super::geometry::{Direction, Pos};
use super::piece::Piece;

/// One change to a [`Board`](super::board::Board).
///
/// A piece only ever lands on an empty position, so a capture is a `Remove` and then a `Move` or a `Jump`. A list
/// of positions has at least one, and none twice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Puts a new piece on a position.
    Add(Pos, Piece),
    /// Takes the pieces on these positions off the board.
    Remove(Vec<Pos>),
    /// Moves the pieces on these positions together, in a direction, by a number of steps that is at least 1.
    Move(Vec<Pos>, Direction, u8),
    /// Moves a piece from the first position to the second, over whatever is between.
    Jump(Pos, Pos),
    /// Replaces each of the pieces on these positions with this piece.
    Swap(Vec<Pos>, Piece),
}

/// A move of any game. A [`Ruler`](super::ruler::Ruler) lists them, and reads and writes their text.
///
/// ```
/// use jass::board::{Action, Move, Othello, Piece, Pos, Ruler, Species};
///
/// let black = Piece::new(Species::DISC, "black");
/// let d3 = Move::Actions(vec![Action::Add(Pos::new(3, 5), black), Action::Swap(vec![Pos::new(3, 4)], black)]);
/// assert_eq!(Ruler::new(Othello::default()).parse_move("d3"), Ok(d3));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Changes the board by these actions, in order.
    Actions(Vec<Action>),
    /// Leaves the board as it is.
    Pass,
    /// Gives the game up.
    Resign,
    /// A result of chance that leaves the board as it is: the number on a die.
    Roll(u32),
}

impl Move {
    /// What the move does to the board, which may be nothing.
    pub fn actions(&self) -> &[Action] {
        match self {
            Self::Actions(actions) => actions,
            _ => &[],
        }
    }

    /// Whether a person would begin this move by pointing at `pos`.
    pub(super) fn starts_at(&self, pos: Pos) -> bool {
        let actions = self.actions();
        let main = actions
            .iter()
            .find(|action| !matches!(action, Action::Remove(_)))
            .or(actions.first());
        main.is_some_and(|action| match action {
            Action::Add(start, _) | Action::Jump(start, _) => *start == pos,
            Action::Remove(starts) | Action::Move(starts, ..) | Action::Swap(starts, _) => {
                starts.contains(&pos)
            }
        })
    }
}
