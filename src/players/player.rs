use super::hand_count::{counted_call, counted_prediction};
use super::{count_bieter, count_sidi};
use crate::objects::{card::Card, card_set::CardSet, score::Score, trick::Trick};
use crate::table::action::{Action, Call, Phase};
use crate::table::{auction::Bid, event::Event, view::View};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};
use alloc::{boxed::Box, string::String};
use core::{error::Error, fmt};

/// Whoever decides for a seat: a bot, a person at a prompt, a program across a network.
///
/// Only [`Player::card_to_play`] is required, and such a player plays every game. The other methods are
/// decisions with sensible defaults, and notices that do nothing.
///
/// ```
/// use jass::{Card, Game, Player, PlayerError, Rules, View};
///
/// struct Lowest;
///
/// impl Player for Lowest {
///     fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
///         view.playable_cards().iter().min_by_key(|card| card.rank()).ok_or_else(PlayerError::not_due)
///     }
/// }
///
/// let outcome = Game::new(Rules::schieber_1000(), 2019, [Lowest, Lowest, Lowest, Lowest]).play_to_end()?;
/// assert!(outcome.winner().is_some());
/// # Ok::<(), jass::GameError>(())
/// ```
#[doc(alias = "Agent", alias = "Bot")]
#[allow(unused_variables, reason = "the notices' defaults do nothing")]
pub trait Player {
    /// Chooses one of [`View::playable_cards`].
    ///
    /// # Errors
    /// If the player cannot answer. The game can ask again.
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError>;

    /// Chooses one of [`View::calls`]. By default a rule of thumb does, which may improve.
    ///
    /// # Errors
    /// If the player cannot answer. The game can ask again.
    fn call(&mut self, view: &View) -> Result<Call, PlayerError> {
        counted_call(view).ok_or_else(PlayerError::not_due)
    }

    /// Whether to declare the hand's Weis, as by default. Asked before the first card, and only if there is one.
    ///
    /// # Errors
    /// If the player cannot answer. The game can ask again.
    fn declares_weis(&mut self, view: &View) -> Result<bool, PlayerError> {
        Ok(true)
    }

    /// In Differenzler: says how many points the seat will take, from 0 to 157. By default a rule of thumb does.
    ///
    /// # Errors
    /// If the player cannot answer. The game can ask again.
    fn predict(&mut self, view: &View) -> Result<u32, PlayerError> {
        counted_prediction(view).ok_or_else(PlayerError::not_due)
    }

    /// In Bieter and Sidi Barrani: chooses one of the bids among [`View::actions`]. By default a rule of thumb does.
    ///
    /// # Errors
    /// If the player cannot answer. The game can ask again.
    fn bid(&mut self, view: &View) -> Result<Bid, PlayerError> {
        match view.is_due(Phase::Bidding) {
            true if view.rules().has_teams() => Ok(count_sidi::bid(
                view,
                count_sidi::counted_strengths(view.hand()),
            )),
            true => Ok(count_bieter::bid(view)),
            false => Err(PlayerError::not_due()),
        }
    }

    /// As the King of a Bieter: chooses the six cards to lay away. By default a rule of thumb does.
    ///
    /// # Errors
    /// If the player cannot answer. The game can ask again.
    fn discard(&mut self, view: &View) -> Result<CardSet, PlayerError> {
        let cards = count_bieter::discard(view).filter(|_| view.is_due(Phase::Discarding));
        cards.ok_or_else(PlayerError::not_due)
    }

    /// As the King of a Bieter: whether to play a later turn, and not give it up. By default a rule of thumb decides.
    ///
    /// # Errors
    /// If the player cannot answer. The game can ask again.
    fn plays_on(&mut self, view: &View) -> Result<bool, PlayerError> {
        Ok(count_bieter::plays_on(view))
    }

    /// Tells the player its seat and everybody's name, once, before anything else.
    fn set_players(&mut self, own_id: PlayerId, names: &ByPlayer<String>) {}

    /// Tells the player its hand, after the deal and whenever it changes.
    fn update_hand(&mut self, hand: CardSet) {}

    /// Tells the player the contract of the turn.
    #[doc(alias = "set_contract")]
    fn set_trump(&mut self, contract: Contract) {}

    /// Tells the player the trick, when it is new and after each card.
    fn update_trick(&mut self, trick: Trick) {}

    /// Tells the player the two teams' score, before a turn's first card and whenever it changes.
    fn update_score(&mut self, score: Score) {}

    /// Tells the player which team has won, once. A drawn game, and one without teams, has no such notice.
    fn set_winning_team(&mut self, team: TeamId) {}

    /// Tells the player each event that its seat sees, calls and Weis included, ahead of the notices above.
    fn observe(&mut self, event: &Event) {}
}

/// Passes a player's notices on to the player that it wraps.
macro_rules! forward_notices {
    ($this:ident => $inner:expr) => {
        fn set_players(&mut $this, own_id: $crate::PlayerId, names: &$crate::ByPlayer<alloc::string::String>) {
            $inner.set_players(own_id, names);
        }

        fn update_hand(&mut $this, hand: $crate::CardSet) {
            $inner.update_hand(hand);
        }

        fn set_trump(&mut $this, contract: $crate::Contract) {
            $inner.set_trump(contract);
        }

        fn update_trick(&mut $this, trick: $crate::Trick) {
            $inner.update_trick(trick);
        }

        fn update_score(&mut $this, score: $crate::Score) {
            $inner.update_score(score);
        }

        fn set_winning_team(&mut $this, team: $crate::TeamId) {
            $inner.set_winning_team(team);
        }

        fn observe(&mut $this, event: &$crate::Event) {
            $inner.observe(event);
        }
    };
}
pub(super) use forward_notices;

macro_rules! player_behind {
    ($pointer:ty) => {
        impl<P: Player + ?Sized> Player for $pointer {
            fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
                (**self).card_to_play(view)
            }

            fn call(&mut self, view: &View) -> Result<Call, PlayerError> {
                (**self).call(view)
            }

            fn declares_weis(&mut self, view: &View) -> Result<bool, PlayerError> {
                (**self).declares_weis(view)
            }

            fn predict(&mut self, view: &View) -> Result<u32, PlayerError> {
                (**self).predict(view)
            }

            fn bid(&mut self, view: &View) -> Result<Bid, PlayerError> {
                (**self).bid(view)
            }

            fn discard(&mut self, view: &View) -> Result<CardSet, PlayerError> {
                (**self).discard(view)
            }

            fn plays_on(&mut self, view: &View) -> Result<bool, PlayerError> {
                (**self).plays_on(view)
            }

            forward_notices!(self => **self);
        }
    };
}

player_behind!(&mut P);
player_behind!(Box<P>);

/// Asks a player for the action that is due from its seat. This seats a bot at a [`Table`](crate::Table) that you
/// drive yourself; the bots of this crate need no notices.
///
/// ```
/// use jass::{RandomPlayer, choose_action, Rules, Table};
///
/// let mut table = Table::new(Rules::schieber_1000(), 2019);
/// let forehand = table.next_player().unwrap();
/// let action = choose_action(&mut RandomPlayer::new(1), &table.view(forehand))?;
/// table.apply(forehand, action)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the player fails, or no action is due from the view's seat.
pub fn choose_action(
    player: &mut (impl Player + ?Sized),
    view: &View,
) -> Result<Action, PlayerError> {
    match view.phase() {
        _ if view.next_player() != Some(view.seat()) => Err(PlayerError::not_due()),
        Phase::Collecting => Ok(Action::Collect),
        _ if view.hand().is_empty() => Err(PlayerError::new("the seat's cards have not been told")),
        Phase::Calling => player.call(view).map(Action::Call),
        Phase::Playing if view.may_declare_weis() && player.declares_weis(view)? => {
            player.card_to_play(view).map(Action::PlayWithWeis)
        }
        Phase::Playing => player.card_to_play(view).map(Action::Play),
        Phase::Predicting => player.predict(view).map(Action::Predict),
        Phase::Bidding => player.bid(view).map(Action::Bid),
        Phase::Discarding => player.discard(view).map(Action::Discard),
        Phase::Deciding if player.plays_on(view)? => Ok(Action::PlayOn),
        Phase::Deciding => Ok(Action::GiveUp),
        Phase::Dealing | Phase::Showing | Phase::Over => Err(PlayerError::not_due()),
    }
}

/// Why a player gave no answer: a message, or any error of its own.
#[derive(Debug)]
pub struct PlayerError(Box<dyn Error + Send + Sync>);

impl PlayerError {
    /// Wraps a message or an error.
    pub fn new(cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self(cause.into())
    }

    /// The error for a question that is not this seat's to answer now, such as a card when none is playable.
    pub fn not_due() -> Self {
        Self::new("no such decision is due from this seat")
    }

    /// What was wrapped, to look at or downcast.
    pub fn get_ref(&self) -> &(dyn Error + Send + Sync + 'static) {
        &*self.0
    }
}

impl fmt::Display for PlayerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Error for PlayerError {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        self.0.source()
    }
}
