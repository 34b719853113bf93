//! The rule bot: rules of thumb for taking tricks, for avoiding them, and for aiming at a prediction.

mod aiming;
mod avoiding;
mod molotow;
mod reckoning;
mod taking;

use super::sight::Sight;
use crate::objects::card::Card;
use crate::players::player::{Player, PlayerError};
use crate::table::view::View;
pub(super) use reckoning::Reckoning;

/// A bot of rules of thumb, which answers within a microsecond and always alike.
///
/// It draws trumps, cashes sure winners, returns its partner's colour, gives points to its partner's sure tricks and
/// trumps tricks that are worth it. Any trick is worth it when it makes or stops a match, or reaches the target. In
/// Misère it stays under, and gives its points to the opponents' tricks. In Differenzler it takes tricks until its
/// trumps and aces will bring the rest of its prediction, and from then on avoids them. In Molotow it
/// stays under too, and makes the colour trump in which it has least. It bids by what its hand counts.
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
        view.trick_to_play().ok_or_else(PlayerError::not_due)?;
        let card = match view.rules().has_teams() {
            true => {
                Sight::of(view).and_then(|sight| match sight.trick.contract().gives_points_away() {
                    true => avoiding::in_misere(&sight),
                    false => taking::for_team(sight, taking::trick_is_decisive(&sight, view)),
                })
            }
            false => Reckoning::of(view, view.rules()).and_then(|it| it.card(view.hand())),
        };
        card.ok_or_else(PlayerError::not_due)
    }
}
