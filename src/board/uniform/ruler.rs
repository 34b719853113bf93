//! One match of any game, with its history.

use super::action::Move;
use super::board::Board;
use super::describe::Describe;
use super::geometry::Pos;
use crate::Rng;
use crate::board::engines::{mcts::Mcts, search::Search};
use crate::board::errors::{MoveError, ParseError};
use crate::board::game::{Outcome, Turn, after};
use crate::support::text::trim;
use std::any::Any;
use std::fmt;
use std::sync::Arc;

const RESIGN: &str = "resign";

/// The referee of one match, whatever the game: it lists and checks moves, keeps the history and takes moves back.
///
/// A clone is independent of the original, and that is all that a player ever gets.
///
/// ```
/// use jass::board::{Othello, Ruler, Turn};
///
/// let mut ruler = Ruler::new(Othello::default());
/// assert_eq!(ruler.parse_move("a1").unwrap_err().to_string(), "a disc on a1 would turn nothing over");
/// ruler.apply(&ruler.parse_move("F5")?)?;
/// assert_eq!((ruler.turn(), ruler.score(0)), (Turn::Player(1), Some(4)));
/// ruler.undo();
/// assert_eq!((ruler.turn(), ruler.score(0)), (Turn::Player(0), Some(2)));
/// # Ok::<(), jass::board::MoveError>(())
/// ```
#[derive(Clone)]
#[doc(alias = "GameRuler")]
pub struct Ruler {
    position: Arc<dyn AnyGame>,
    /// Each move with the position that it was made in. Copies share these, which never change.
    history: Vec<Arc<(Arc<dyn AnyGame>, Move)>>,
}

impl Ruler {
    /// A match that starts from `game`.
    pub fn new<G: Describe>(game: G) -> Self {
        Self {
            position: Arc::new(game),
            history: Vec::new(),
        }
    }

    /// The current position, if the game is a `G`. It knows nothing of a resignation.
    pub fn game<G: Describe>(&self) -> Option<&G> {
        (&*self.position as &dyn Any).downcast_ref()
    }

    /// The colour of each player, by index. There are as many players as colours.
    pub fn colors(&self) -> &'static [&'static str] {
        self.position.colors()
    }

    /// The board as it is now.
    pub fn board(&self) -> Board {
        self.position.board()
    }

    /// The points that `player` has now, in a game that counts any.
    pub fn score(&self, player: usize) -> Option<i32> {
        (player < self.colors().len()).then(|| self.position.score(player))?
    }

    /// Whose move it is, or how the match ended.
    pub fn turn(&self) -> Turn {
        match self.history().next_back() {
            Some((Turn::Player(loser), Move::Resign)) => {
                Turn::Over(Outcome::Win(usize::from(loser == 0)))
            }
            _ => self.position.turn(),
        }
    }

    /// The moves so far, each with who made it.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = (Turn, &Move)> + ExactSizeIterator {
        self.history.iter().map(|step| (step.0.turn(), &step.1))
    }

    /// The legal moves. Resigning, which either of two players may do on their move, is not listed.
    #[doc(alias = "validMoves")]
    pub fn moves(&self) -> Vec<Move> {
        self.running().map_or(Vec::new(), |game| game.moves())
    }

    /// The legal moves that put a piece on `pos`, or move or replace the one there, before any other.
    pub fn moves_from(&self, pos: Pos) -> Vec<Move> {
        self.moves()
            .into_iter()
            .filter(|mv| mv.starts_at(pos))
            .collect()
    }

    /// How likely `mv` is relative to the other moves of chance, if it is one of them.
    pub fn weight(&self, mv: &Move) -> Option<u32> {
        (self.turn() == Turn::Chance).then(|| self.position.weight(mv))?
    }

    /// A legal move, if there is one: by weight for chance, and uniformly for a player.
    pub fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        self.running().ok()?.random_move(rng)
    }

    /// The text of a legal move, as [`parse_move`](Self::parse_move) reads it.
    pub fn move_text(&self, mv: &Move) -> Result<String, MoveError> {
        match mv {
            Move::Resign => self.check_resignation().map(|()| RESIGN.into()),
            _ => self.running()?.move_text(mv),
        }
    }

    /// The legal move that a person means by `text`, or what is wrong with it. Any game understands `resign`.
    pub fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        ParseError::check_length(text.len())?;
        if trim(text).eq_ignore_ascii_case(RESIGN) {
            return self.check_resignation().map(|()| Move::Resign);
        }
        self.running()?.parse_move(text)
    }

    /// Plays `mv` if it is legal, and otherwise changes nothing.
    pub fn apply(&mut self, mv: &Move) -> Result<(), MoveError> {
        let next = match mv {
            Move::Resign => self.check_resignation().map(|()| self.position.clone())?,
            _ => self.running()?.after(mv)?,
        };
        let before = std::mem::replace(&mut self.position, next);
        self.history.push(Arc::new((before, mv.clone())));
        Ok(())
    }

    /// Takes back the last move, be it a roll or a resignation, and returns it. At the start there is none.
    #[doc(alias = "unMove")]
    pub fn undo(&mut self) -> Option<Move> {
        let (before, mv) = Arc::unwrap_or_clone(self.history.pop()?);
        self.position = before;
        Some(mv)
    }

    pub(super) fn running(&self) -> Result<&dyn AnyGame, MoveError> {
        if let Turn::Over(_) = self.turn() {
            Err(MoveError::Over)
        } else {
            Ok(&*self.position)
        }
    }

    /// With more players, only a game's own rules could say how the others go on.
    fn check_resignation(&self) -> Result<(), MoveError> {
        match self.running()?.turn() {
            Turn::Player(_) if self.colors().len() == 2 => Ok(()),
            _ => Err(MoveError::Illegal(
                "only one of two players can resign, and only on their move".into(),
            )),
        }
    }
}

impl fmt::Debug for Ruler {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let history: Vec<_> = self.history().collect();
        f.debug_struct("Ruler")
            .field("turn", &self.turn())
            .field("history", &history)
            .finish_non_exhaustive()
    }
}

/// A position with its type erased. The searches are methods here so that they still run on the concrete type.
pub(super) trait AnyGame: Any + Send + Sync {
    fn colors(&self) -> &'static [&'static str];
    fn board(&self) -> Board;
    fn score(&self, player: usize) -> Option<i32>;
    fn turn(&self) -> Turn;
    fn moves(&self) -> Vec<Move>;
    fn weight(&self, mv: &Move) -> Option<u32>;
    fn random_move(&self, rng: &mut Rng) -> Option<Move>;
    fn move_text(&self, mv: &Move) -> Result<String, MoveError>;
    fn parse_move(&self, text: &str) -> Result<Move, MoveError>;
    fn after(&self, mv: &Move) -> Result<Arc<dyn AnyGame>, MoveError>;
    fn ask_mcts(&self, mcts: &mut Mcts) -> Option<Move>;
    fn ask_search(&self, search: &Search) -> Option<Move>;
}

/// The legal move that `mv` describes.
fn identify<G: Describe>(game: &G, mv: &Move) -> Result<G::Move, MoveError> {
    let found = game.moves().find(|&legal| game.describe(legal) == *mv);
    found.ok_or_else(|| MoveError::Illegal("the move is not one of the legal moves".into()))
}

impl<G: Describe> AnyGame for G {
    fn colors(&self) -> &'static [&'static str] {
        Describe::colors(self)
    }

    fn board(&self) -> Board {
        Describe::board(self)
    }

    fn score(&self, player: usize) -> Option<i32> {
        Describe::score(self, player)
    }

    fn turn(&self) -> Turn {
        G::turn(self)
    }

    fn moves(&self) -> Vec<Move> {
        G::moves(self).map(|mv| self.describe(mv)).collect()
    }

    fn weight(&self, mv: &Move) -> Option<u32> {
        identify(self, mv).ok().map(|mv| G::weight(self, mv))
    }

    fn random_move(&self, rng: &mut Rng) -> Option<Move> {
        G::random_move(self, rng).map(|mv| self.describe(mv))
    }

    fn move_text(&self, mv: &Move) -> Result<String, MoveError> {
        identify(self, mv).map(|mv| mv.to_string())
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let mv = Describe::parse_move(self, text)?;
        self.check(mv).map(|()| self.describe(mv))
    }

    fn after(&self, mv: &Move) -> Result<Arc<dyn AnyGame>, MoveError> {
        Ok(Arc::new(after(self, identify(self, mv)?)))
    }

    fn ask_mcts(&self, mcts: &mut Mcts) -> Option<Move> {
        mcts.best_move(self).map(|mv| self.describe(mv))
    }

    fn ask_search(&self, search: &Search) -> Option<Move> {
        let Turn::Player(mover) = G::turn(self) else {
            return None;
        };
        search
            .analyse(self, mover)
            .best_move()
            .map(|mv| self.describe(mv))
    }
}
