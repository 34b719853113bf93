use super::{event::Event, view::View};
use crate::objects::card::Card;
use crate::packed::score::POINTS_IN_A_TURN;
use crate::players::hand_count::counted_prediction;
use crate::players::{clock::Clock, paced::PacedPlayer, player::PlayerError, random::RandomPlayer};
use crate::table::action::{Action, Phase};
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::{boxed::Box, string::String};

/// Whoever decides for a seat of a Differenzler. Only [`Player::card_to_play`] is required.
///
/// The players of this crate implement it beside [`crate::Player`].
#[doc(alias = "Agent", alias = "Bot")]
#[allow(unused_variables, reason = "the notices' defaults do nothing")]
pub trait Player {
    /// Chooses one of [`View::playable_cards`].
    ///
    /// # Errors
    /// If the player cannot answer. The game can ask again.
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError>;

    /// Says how many points the seat will take, from 0 to 157. By default a rule of thumb does, which may improve.
    ///
    /// # Errors
    /// If the player cannot answer. The game can ask again.
    fn predict(&mut self, view: &View) -> Result<u32, PlayerError> {
        Ok(counted_prediction(view.hand(), view.contract()))
    }

    /// Tells the player its seat and everybody's name, once, before anything else.
    fn set_players(&mut self, own_id: PlayerId, names: &ByPlayer<String>) {}

    /// Tells the player each event that its seat sees.
    fn observe(&mut self, event: &Event) {}
}

macro_rules! player_behind {
    ($pointer:ty) => {
        impl<P: Player + ?Sized> Player for $pointer {
            fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
                (**self).card_to_play(view)
            }

            fn predict(&mut self, view: &View) -> Result<u32, PlayerError> {
                (**self).predict(view)
            }

            fn set_players(&mut self, own_id: PlayerId, names: &ByPlayer<String>) {
                (**self).set_players(own_id, names);
            }

            fn observe(&mut self, event: &Event) {
                (**self).observe(event);
            }
        }
    };
}

player_behind!(&mut P);
player_behind!(Box<P>);

impl Player for RandomPlayer {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        self.one_of(view.playable_cards())
    }

    fn predict(&mut self, _: &View) -> Result<u32, PlayerError> {
        Ok(self.below(POINTS_IN_A_TURN as usize + 1) as u32)
    }
}

impl<P: Player, C: Clock> Player for PacedPlayer<P, C> {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        self.paced(|player| player.card_to_play(view))
    }

    fn predict(&mut self, view: &View) -> Result<u32, PlayerError> {
        self.paced(|player| player.predict(view))
    }

    fn set_players(&mut self, own_id: PlayerId, names: &ByPlayer<String>) {
        self.player.set_players(own_id, names);
    }

    fn observe(&mut self, event: &Event) {
        self.player.observe(event);
    }
}

/// Asks a player for the action that is due from its seat. This seats a bot at a [`Table`](super::Table) that you
/// drive yourself; the bots of this crate need no notices.
///
/// # Errors
/// If the player fails, or no action is due from the view's seat.
pub fn choose_action(
    player: &mut (impl Player + ?Sized),
    view: &View,
) -> Result<Action, PlayerError> {
    match view.phase() {
        phase if !view.is_due(phase) => Err(PlayerError::not_due()),
        Phase::Predicting => player.predict(view).map(Action::Predict),
        Phase::Playing => player.card_to_play(view).map(Action::Play),
        Phase::Collecting => Ok(Action::Collect),
        Phase::Calling | Phase::Over => Err(PlayerError::not_due()),
    }
}
