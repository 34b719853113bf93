//! The rules of a game, as one trait.

use super::errors::MoveError;
use crate::Rng;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;

/// Whose move it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// The player with this index, from 0, chooses a move.
    Player(usize),
    /// Chance moves: a die is rolled.
    Chance,
    /// Nobody moves any more.
    Over(Outcome),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The player with this index won.
    Win(usize),
    /// Nobody won.
    Draw,
}

impl Outcome {
    /// 1 for the winner, 0 for the others, and a half in a draw.
    #[inline]
    pub fn reward(self, player: usize) -> f64 {
        match self {
            Self::Win(winner) => f64::from(winner == player),
            Self::Draw => 0.5,
        }
    }
}

/// A position of a game without hidden information, and the rules that lead on from it.
///
/// Any number of players may move in any order. Positions are copied instead of undone, so keep them small. Equal
/// positions must have equal futures, and random play must come to an end.
///
/// ```
/// use jass::board::{Game, Outcome, Search, Turn};
///
/// /// Take one to three matches. Who takes the last one wins.
/// #[derive(Clone, PartialEq, Eq, Hash)]
/// struct Nim { matches: u8, mover: usize }
///
/// impl Game for Nim {
///     type Move = u8;
///
///     fn turn(&self) -> Turn {
///         if self.matches == 0 { Turn::Over(Outcome::Win(1 - self.mover)) } else { Turn::Player(self.mover) }
///     }
///     fn moves(&self) -> impl Iterator<Item = u8> {
///         1..=self.matches.min(3)
///     }
///     fn apply_unchecked(&mut self, taken: u8) {
///         *self = Nim { matches: self.matches - taken, mover: 1 - self.mover };
///     }
/// }
///
/// let analysis = Search::new(10_000).analyse(&Nim { matches: 14, mover: 0 }, 0);
/// assert_eq!((analysis.best_move(), analysis.value(), analysis.is_exact()), (Some(2), 1.0, true));
/// ```
pub trait Game: Clone + Eq + Hash {
    /// A player's move, or a result of chance. Its text is what people read and type.
    type Move: Copy + Eq + Debug + Display;

    /// The bounds of [`value`](Self::value). A search stops as soon as it proves one of them.
    const VALUES: RangeInclusive<f64> = 0.0..=1.0;

    /// Whose move it is, or how the game ended.
    fn turn(&self) -> Turn;

    /// The legal moves, each once, and always in the same order. There is none exactly when the game is over: a
    /// forced pass is a move.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Plays one of [`moves`](Self::moves). Any other move may panic or leave a meaningless position.
    fn apply_unchecked(&mut self, mv: Self::Move);

    /// Whether `mv` is legal. Override it to give people a better reason than that it is not.
    fn check(&self, mv: Self::Move) -> Result<(), MoveError> {
        check_with_reason(self, mv, || format!("{mv} is not a legal move"))
    }

    /// Plays `mv` if it is legal, and otherwise changes nothing.
    fn apply(&mut self, mv: Self::Move) -> Result<(), MoveError> {
        self.check(mv).map(|()| self.apply_unchecked(mv))
    }

    /// How likely a move of chance is, relative to the others: at least 1, and by default the same for all.
    #[inline]
    fn weight(&self, mv: Self::Move) -> u32 {
        let _ = mv;
        1
    }

    /// A legal move, if there is one: by [`weight`](Self::weight) for chance, and uniformly for a player.
    #[inline]
    fn random_move(&self, rng: &mut Rng) -> Option<Self::Move> {
        if self.turn() != Turn::Chance {
            return self.moves().nth(rng.below(self.moves().count()));
        }
        let weight = |mv| u64::from(self.weight(mv));
        let drawn = rng.below_u64(self.moves().map(weight).sum());
        let mut passed = 0;
        self.moves().find(|&mv| {
            passed += weight(mv);
            passed > drawn
        })
    }

    /// The outcome of random play from here on. Override it if the game knows a shorter way there.
    #[inline]
    fn playout(&self, rng: &mut Rng) -> Outcome {
        play_at_random(self.clone(), rng)
    }

    /// What the position is worth to `player`, within [`VALUES`](Self::VALUES): the truth once the game is over,
    /// and an estimate before. By default it is the [`reward`](Outcome::reward), and a half before the end.
    #[inline]
    fn value(&self, player: usize) -> f64 {
        match self.turn() {
            Turn::Over(outcome) => outcome.reward(player),
            _ => 0.5,
        }
    }
}

/// Accepts exactly the moves that `game` lists, so that a reason cannot disagree with the rules.
pub(super) fn check_with_reason<G: Game>(
    game: &G,
    mv: G::Move,
    reason: impl FnOnce() -> String,
) -> Result<(), MoveError> {
    match game.turn() {
        Turn::Over(_) => Err(MoveError::Over),
        _ if game.moves().any(|legal| legal == mv) => Ok(()),
        _ => Err(MoveError::Illegal(reason())),
    }
}

#[inline(always)]
pub(super) fn play_at_random<G: Game>(mut game: G, rng: &mut Rng) -> Outcome {
    loop {
        if let Turn::Over(outcome) = game.turn() {
            return outcome;
        }
        let mv = game
            .random_move(rng)
            .expect("a game that is not over has a move");
        game.apply_unchecked(mv);
    }
}

/// The position that a legal move leads to.
#[inline(always)]
pub(super) fn after<G: Game>(game: &G, mv: G::Move) -> G {
    let mut next = game.clone();
    next.apply_unchecked(mv);
    next
}
