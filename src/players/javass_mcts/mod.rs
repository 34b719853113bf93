//! The course's simulated player. Every draw and every rounding is the course's, so its choices are too.

mod pooled;
mod splittable;
mod tree;

use crate::objects::{card::Card, invalid::InvalidValue};
use crate::players::player::{Player, PlayerError};
use crate::support::cpu;
use crate::table::view::View;
use pooled::PooledTurn;
use splittable::SplittableRandom;
use tree::{Search, Tree};

/// Enough to try each card of a hand.
const MIN_ITERATIONS: u32 = 9;
const MAX_ITERATIONS: u32 = 10_000_000;

/// The Javass course's simulated player: a Monte Carlo tree search in which the other three seats all play from one
/// pool, the unplayed cards outside its hand.
///
/// It makes the same choices as the course's `MctsPlayer` with that seed and number of iterations, in every release.
/// Its seat comes from the view. Under other rules it plays for the turn's card points and match bonus, and calls as
/// any [`Player`] does by default. In a game without two teams it answers with an error.
///
/// ```
/// use jass::javass::{self, MctsPlayer};
/// use jass::{CardSet, Player, PlayerId, Rules, View};
///
/// let state = javass::unpack_state(0x0074_c000_004f_81f1, 0x01ff_013f_01ff_0057, 0x21ff_f0c8)?;
/// let view = View::of_state(Rules::javass(), PlayerId::Player1, CardSet::of_packed(0x0004_0022_0162_0004)?, state)?;
/// assert_eq!(MctsPlayer::new(498_271_006, 3000)?.card_to_play(&view)?.to_string(), "♠8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct MctsPlayer {
    rng: SplittableRandom,
    iterations: u32,
    tree: Tree,
}

impl MctsPlayer {
    /// A player that draws from Java's `SplittableRandom(seed)`, and searches `iterations` times for each card.
    ///
    /// # Errors
    /// If `iterations` is below 9 or above 10,000,000.
    pub fn new(seed: i64, iterations: u32) -> Result<Self, InvalidValue> {
        if !(MIN_ITERATIONS..=MAX_ITERATIONS).contains(&iterations) {
            let cause =
                format_args!("{iterations} is not from {MIN_ITERATIONS} to {MAX_ITERATIONS}");
            return Err(InvalidValue::new("number of iterations", cause));
        }
        Ok(Self {
            rng: SplittableRandom::new(seed),
            iterations,
            tree: Tree::default(),
        })
    }
}

impl Player for MctsPlayer {
    // A forced card is searched for too: the draws that this takes decide the later choices.
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        if !view.rules().has_teams() {
            return Err(PlayerError::new(
                "the course's player only plays games of two teams",
            ));
        }
        let root = PooledTurn::of_view(view).ok_or_else(PlayerError::not_due)?;
        Ok(cpu::dispatch(Search {
            tree: &mut self.tree,
            rng: &mut self.rng,
            root,
            iterations: self.iterations,
        }))
    }
}
