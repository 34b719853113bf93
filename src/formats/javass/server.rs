//! The remote player's end of the protocol.

use super::message::{MAX_LINE_BYTES, Message, answer_line};
use crate::objects::errors::IllegalCard;
use crate::objects::invalid::InvalidValue;
use crate::objects::{card::Card, card_set::CardSet, trick::Trick, turn_state::TurnState};
use crate::players::player::{Player, PlayerError};
use crate::rules::rule_set::Rules;
use crate::support::text;
use crate::table::{
    action::Action, event::Event, history::History, start::Start, turn::Turn, view::View,
};
use crate::vocabulary::parse::ParseError;
use crate::vocabulary::seats::{PlayerId, TeamId};
use alloc::string::String;

/// Why a [`Server`] could not deal with a line. The server is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ServerError {
    /// The line is no message.
    #[error(transparent)]
    BadLine(#[from] ParseError),
    /// A card was asked for where none is due from this seat, or with a hand that does not fit the state.
    #[error(transparent)]
    BadRequest(#[from] InvalidValue),
    /// The player gave no card.
    #[error("the player failed: {0}")]
    Failed(PlayerError),
    /// The player chose a card that it may not play.
    #[error(transparent)]
    IllegalCard(#[from] IllegalCard),
}

/// The remote player's end of the protocol: turns the game's lines into calls of a [`Player`].
///
/// The player's [`View`] has the turn's earlier tricks if the game sent them all. It gets no
/// [events](Player::observe), which the protocol lacks.
///
/// ```
/// use jass::{RandomPlayer, javass::Server};
///
/// let mut server = Server::new(RandomPlayer::javass(2019));
/// assert_eq!(server.handle("TRMP 0")?, None);
/// assert_eq!(server.handle("CARD 0,1f701ff01ff01db,10fc50b3 21008901500001")?.as_deref(), Some("35\n"));
/// # Ok::<(), jass::javass::ServerError>(())
/// ```
#[doc(alias = "RemotePlayerServer")]
#[derive(Clone, Debug)]
pub struct Server<P> {
    player: P,
    seat: Option<PlayerId>,
    /// The latest full trick at each index, which may be of an earlier turn.
    full_tricks: [Option<Trick>; 9],
    winner: Option<TeamId>,
}

impl<P: Player> Server<P> {
    /// A server for `player`.
    pub fn new(player: P) -> Self {
        Self {
            player,
            seat: None,
            full_tricks: [None; 9],
            winner: None,
        }
    }

    /// Passes a line on to the player, and returns the line to send back if one is due. A blank line is skipped.
    ///
    /// # Errors
    /// If the line is bad, or the player gives no legal card.
    pub fn handle(&mut self, line: &str) -> Result<Option<String>, ServerError> {
        if line.len() <= MAX_LINE_BYTES && text::trim(line).is_empty() {
            return Ok(None);
        }
        match line.parse()? {
            Message::Players(seat, names) => {
                (self.seat, self.winner) = (Some(seat), None);
                self.player.set_players(seat, &names);
            }
            Message::Trump(color) => self.player.set_trump(color.into()),
            Message::Hand(hand) => self.player.update_hand(hand),
            Message::Trick(trick) => {
                self.full_tricks[trick.index()] = Some(trick).filter(|trick| trick.is_full());
                self.player.update_trick(trick);
            }
            Message::Score(score) => self.player.update_score(score),
            Message::Card(state, hand) => {
                return Ok(Some(answer_line(self.card_to_play(state, hand)?)));
            }
            Message::Winner(team) => {
                self.winner = Some(team);
                self.player.set_winning_team(team);
            }
        }
        Ok(None)
    }

    /// The team that has won. The game sends nothing after that.
    pub fn winner(&self) -> Option<TeamId> {
        self.winner
    }

    /// The player.
    pub fn into_player(self) -> P {
        self.player
    }

    fn card_to_play(&mut self, state: TurnState, hand: CardSet) -> Result<Card, ServerError> {
        let view = self.view(state, hand)?;
        let card = self
            .player
            .card_to_play(&view)
            .map_err(ServerError::Failed)?;
        state.trick().check_card(hand, card)?;
        Ok(card)
    }

    fn view(&self, state: TurnState, hand: CardSet) -> Result<View, InvalidValue> {
        let due = state
            .next_player()
            .ok_or_else(|| InvalidValue::new("request", "the trick is full"))?;
        if let Some(seat) = self.seat.filter(|&seat| seat != due) {
            return Err(InvalidValue::new(
                "request",
                format_args!("it is up to {due}, and this is {seat}"),
            ));
        }
        let bare = View::of_state(Rules::javass(), due, hand, state)?;
        let earlier = &self.full_tricks[..state.trick().index()];
        let Some(view) = with_tricks(&bare, earlier) else {
            return Ok(bare);
        };
        let checked = view
            .history()
            .check_cards_played(view.turn.hands.into(), |_, _| false);
        checked
            .map(|_| view)
            .map_err(|cause| InvalidValue::new("view", cause))
    }
}

/// The view of a `bare` state with its `earlier` tricks, if they are all there and lead up to it.
fn with_tricks(bare: &View, earlier: &[Option<Trick>]) -> Option<View> {
    let (first, now) = ((*earlier.first()?)?, bare.trick()?);
    let start = Start {
        forehand: first.player(0),
        ..bare.history().start
    };
    let mut turn = Turn::unseen(History::new(bare.rules().clone(), start));
    turn.follow(
        bare.seat(),
        Event::ContractSet {
            chooser: None,
            contract: now.contract(),
        },
        None,
    )
    .ok()?;
    for trick in earlier.iter().copied().chain([Some(now)]) {
        turn.take_trick(trick?).ok()?;
        if trick?.is_full() {
            turn.take_on_trust(Action::Collect).ok()?;
        }
    }
    let view = View::of_turn(turn, bare.seat()).holding(bare.hand()).ok()?;
    (view.state() == bare.state()).then_some(view)
}
