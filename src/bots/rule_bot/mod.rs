//! The rule bot: rules of thumb for taking tricks, for avoiding them, and for aiming at a prediction.

mod aiming;
mod avoiding;
mod taking;

use super::sight::{Sight, missing_points};
use crate::objects::card::Card;
use crate::players::player::{Player, PlayerError};
use crate::rules::options::Calling;
use crate::table::view::View;

/// A bot of rules of thumb, which answers within a microsecond and always alike.
///
/// It draws trumps, cashes sure winners, returns its partner's colour, gives points to its partner's sure tricks and
/// trumps tricks that are worth it. Any trick is worth it when it makes or stops a match, or reaches the target. In
/// Misère it stays under, and gives its points to the opponents' tricks. In Differenzler it takes tricks until its
/// trumps and aces will bring the rest of its prediction, and from then on avoids them.
///
/// ```
/// use jass::{Game, Rules, bots::RuleBot};
///
/// let outcome = Game::new(Rules::schieber_2500(), 1, [(); 4].map(|()| RuleBot::new())).play_to_end()?;
/// assert!(outcome.winner().is_some());
/// # Ok::<(), jass::GameError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct RuleBot {}

impl RuleBot {
    /// The bot.
    pub fn new() -> Self {
        Self {}
    }
}

impl Player for RuleBot {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        let sight = Sight::of(view).ok_or_else(PlayerError::not_due)?;
        let card = if view.rules().calling() == Calling::Differenzler {
            aiming::at_prediction(&sight, missing_points(view))
        } else if sight.trick.contract().gives_points_away() {
            avoiding::in_misere(&sight)
        } else {
            taking::for_team(sight, view)
        };
        card.ok_or_else(PlayerError::not_due)
    }
}
