//! The game's end of the protocol.

use super::layout::trump_of;
use super::message::{Message, parse_answer};
use crate::objects::{
    card::Card, card_set::CardSet, invalid::InvalidValue, score::Score, trick::Trick,
};
use crate::players::player::{Player, PlayerError};
use crate::table::{action::Call, view::View};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};
use alloc::string::{String, ToString};

/// Carries a [`Client`]'s lines: a socket, a pipe or a queue.
pub trait Link {
    /// Sends `line`, which ends in its line feed.
    ///
    /// # Errors
    /// If the line cannot be sent.
    fn send(&mut self, line: &str) -> Result<(), PlayerError>;

    /// Waits for the next line from the remote player, with or without its ending.
    ///
    /// # Errors
    /// If none comes.
    fn receive(&mut self) -> Result<String, PlayerError>;
}

/// The game's end of the protocol: a [`Player`] that passes everything on to a remote one.
///
/// A notice cannot report an error, so the client keeps its first [failure](Client::failure), sends nothing more,
/// and fails at each decision from then on. The protocol has no calls, Weis or contracts without trump.
///
/// ```
/// use jass::javass::{Client, Link, Server};
/// use jass::{Game, PlayerError, RandomPlayer, Rules};
///
/// struct InMemory(Server<RandomPlayer>, Option<String>);
///
/// impl Link for InMemory {
///     fn send(&mut self, line: &str) -> Result<(), PlayerError> {
///         self.1 = self.0.handle(line).map_err(PlayerError::new)?;
///         Ok(())
///     }
///
///     fn receive(&mut self) -> Result<String, PlayerError> {
///         self.1.take().ok_or_else(|| PlayerError::new("no answer"))
///     }
/// }
///
/// let players = [1, 2, 3, 4].map(|seed| Client::new(InMemory(Server::new(RandomPlayer::new(seed)), None)));
/// assert!(Game::new(Rules::javass(), 2019, players).play_to_end()?.winner().is_some());
/// # Ok::<(), jass::GameError>(())
/// ```
#[doc(alias = "RemotePlayerClient")]
#[derive(Debug)]
pub struct Client<L> {
    link: L,
    failure: Option<PlayerError>,
}

impl<L: Link> Client<L> {
    /// A client that talks over `link`.
    pub fn new(link: L) -> Self {
        Self {
            link,
            failure: None,
        }
    }

    /// What ended the conversation, if something did: the link's error, a bad answer, or a value that the protocol
    /// cannot carry. Look here after a game, whose last notices no decision follows.
    pub fn failure(&self) -> Option<&PlayerError> {
        self.failure.as_ref()
    }

    /// The link.
    pub fn into_link(self) -> L {
        self.link
    }

    fn exchange<T>(
        &mut self,
        talk: impl FnOnce(&mut L) -> Result<T, PlayerError>,
    ) -> Result<T, PlayerError> {
        let failure = match self.failure.take() {
            Some(failure) => failure,
            None => match talk(&mut self.link) {
                Ok(answer) => return Ok(answer),
                Err(failure) => failure,
            },
        };
        Err(PlayerError::new(self.failure.insert(failure).to_string()))
    }

    fn tell(&mut self, message: Result<Message, InvalidValue>) {
        // The failure is kept for the next decision.
        let _ = self.exchange(|link| send(link, &message.map_err(PlayerError::new)?));
    }
}

fn send(link: &mut impl Link, message: &Message) -> Result<(), PlayerError> {
    link.send(&message.to_line().map_err(PlayerError::new)?)
}

impl<L: Link> Player for Client<L> {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        let state = view
            .state()
            .filter(|_| view.trick_to_play().is_some())
            .ok_or_else(|| match view.rules().has_teams() {
                true => PlayerError::not_due(),
                false => PlayerError::new("the Javass protocol is for two teams"),
            })?;
        self.exchange(|link| {
            send(link, &Message::Card(state, view.hand()))?;
            parse_answer(&link.receive()?).map_err(PlayerError::new)
        })
    }

    fn call(&mut self, _: &View) -> Result<Call, PlayerError> {
        Err(PlayerError::new(
            "the Javass protocol cannot ask for a contract: play with drawn trumps",
        ))
    }

    fn declares_weis(&mut self, _: &View) -> Result<bool, PlayerError> {
        Ok(false)
    }

    fn set_players(&mut self, own_id: PlayerId, names: &ByPlayer<String>) {
        self.tell(Ok(Message::Players(own_id, names.clone())));
    }

    fn update_hand(&mut self, hand: CardSet) {
        self.tell(Ok(Message::Hand(hand)));
    }

    fn set_trump(&mut self, contract: Contract) {
        self.tell(trump_of(contract).map(Message::Trump));
    }

    fn update_trick(&mut self, trick: Trick) {
        self.tell(Ok(Message::Trick(trick)));
    }

    fn update_score(&mut self, score: Score) {
        self.tell(Ok(Message::Score(score)));
    }

    fn set_winning_team(&mut self, team: TeamId) {
        self.tell(Ok(Message::Winner(team)));
    }
}
