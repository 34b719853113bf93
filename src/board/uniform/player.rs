//! Players of any game, and the loop that lets them play.

use super::action::Move;
use super::factory::Factory;
use super::ruler::Ruler;
use crate::Rng;
use crate::board::engines::{mcts::Mcts, search::Search};
use crate::board::errors::{PlayError, PlayerError};
use crate::board::game::Turn;

const NOT_ON_MOVE: &str = "no player is to move";

/// A person or a program that plays any game. [`RandomPlayer`], [`Mcts`] and [`Search`] are players.
///
/// ```
/// use jass::board::{Move, Othello, Player, PlayerError, RandomPlayer, Turn, play};
///
/// struct First;
///
/// impl Player for First {
///     fn choose(&mut self, ruler: jass::board::Ruler) -> Result<Move, PlayerError> {
///         Ok(ruler.moves().into_iter().next().ok_or("the game is over")?)
///     }
/// }
///
/// let ruler = play(&*Othello::factory(), &mut [&mut First, &mut RandomPlayer::new(1)], &mut jass::Rng::new(2))?;
/// assert!(matches!(ruler.turn(), Turn::Over(_)));
/// # Ok::<(), jass::board::PlayError>(())
/// ```
pub trait Player {
    /// The move to make. `ruler` is the player's own copy of the match, to try moves on.
    #[doc(alias = "getMove")]
    fn choose(&mut self, ruler: Ruler) -> Result<Move, PlayerError>;

    /// Tells of every move, the player's own and those of chance too, with the match as it was before it.
    fn moved(&mut self, before: &Ruler, mv: &Move) {
        let _ = (before, mv);
    }
}

/// Chooses uniformly among the legal moves, and never resigns.
#[derive(Clone, Debug)]
#[doc(alias = "RandPlayer")]
pub struct RandomPlayer {
    rng: Rng,
}

impl RandomPlayer {
    /// A player whose choices follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
        }
    }
}

impl Player for RandomPlayer {
    fn choose(&mut self, ruler: Ruler) -> Result<Move, PlayerError> {
        Ok(ruler.random_move(&mut self.rng).ok_or(NOT_ON_MOVE)?)
    }
}

impl Player for Mcts {
    fn choose(&mut self, ruler: Ruler) -> Result<Move, PlayerError> {
        Ok(ruler.running()?.ask_mcts(self).ok_or(NOT_ON_MOVE)?)
    }
}

impl Player for Search {
    fn choose(&mut self, ruler: Ruler) -> Result<Move, PlayerError> {
        Ok(ruler.running()?.ask_search(self).ok_or(NOT_ON_MOVE)?)
    }
}

impl Ruler {
    /// Lets `players`, in the order of the colours, finish the match. `rng` rolls the dice.
    ///
    /// After an error the match stands as it did before the failed move, and can go on.
    pub fn play_to_end(
        &mut self,
        players: &mut [&mut dyn Player],
        rng: &mut Rng,
    ) -> Result<(), PlayError> {
        if players.len() != self.colors().len() {
            return Err(PlayError::PlayerCount {
                expected: self.colors().len(),
                given: players.len(),
            });
        }
        loop {
            let before = self.clone();
            let mv = match self.turn() {
                Turn::Over(_) => return Ok(()),
                Turn::Chance => self
                    .random_move(rng)
                    .filter(|mv| self.apply(mv).is_ok())
                    .ok_or(PlayError::Stuck)?,
                Turn::Player(player) => {
                    let choice = players
                        .get_mut(player)
                        .ok_or(PlayError::Stuck)?
                        .choose(self.clone());
                    let mv = choice.map_err(|cause| PlayError::NoMove { player, cause })?;
                    self.apply(&mv)
                        .map_err(|cause| PlayError::IllegalMove { player, cause })?;
                    mv
                }
            };
            players
                .iter_mut()
                .for_each(|player| player.moved(&before, &mv));
        }
    }
}

/// Plays a new match of `factory`'s game between `players`, in the order of the colours, and returns it finished.
///
/// `rng` makes a random set-up and rolls the dice.
pub fn play(
    factory: &dyn Factory,
    players: &mut [&mut dyn Player],
    rng: &mut Rng,
) -> Result<Ruler, PlayError> {
    let mut ruler = factory.new_game(rng);
    ruler.play_to_end(players, rng)?;
    Ok(ruler)
}
