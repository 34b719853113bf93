use crate::objects::{card::Card, errors::IllegalCard};
use crate::vocabulary::parse::{ParseError, after_word, is_one_of};
use crate::vocabulary::{contract::Contract, seats::PlayerId};
use core::{fmt, str::FromStr};

/// What a player says when it is their choice. As text, a contract or `push`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Call {
    /// Play the turn in this contract.
    Contract(Contract),
    /// Leave the choice to the partner. Only forehand may.
    #[doc(alias = "Schieben", alias = "Gschobe")]
    Push,
}

/// What a player does at the [`Table`](crate::Table). As text: `call ♡`, `push`, `play ♠9`, `weis ♠9`, `collect`.
#[doc(alias = "Move")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Choose the contract, or push.
    Call(Call),
    /// Play a card. Stöck is scored without being asked for.
    Play(Card),
    /// Play one's first card and declare the hand's Weis.
    PlayWithWeis(Card),
    /// Gather the full trick. It stays on the table until its winner does, so that an app can show it.
    Collect,
}

impl Action {
    /// The card that is played, if one is.
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Play(card) | Self::PlayWithWeis(card) => Some(card),
            Self::Call(_) | Self::Collect => None,
        }
    }
}

/// The kind of [`Action`] that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// The contract is being chosen.
    Calling,
    /// A card is due.
    Playing,
    /// A full trick waits for its winner to collect it.
    Collecting,
    /// The game is over.
    Over,
}

/// Why the table refused an action. The table is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// Nothing can be done after the end.
    #[error("the game is over")]
    GameOver,
    /// Another player must act.
    #[error("{player} may not act: it is up to {due}")]
    OutOfTurn {
        /// Who tried to act.
        player: PlayerId,
        /// Who must act.
        due: PlayerId,
    },
    /// Another kind of action is due.
    #[error("{player} must {}", duty(*.phase))]
    WrongPhase {
        /// Who tried to act.
        player: PlayerId,
        /// What is due.
        phase: Phase,
    },
    /// Forehand has pushed, and the partner must choose.
    #[error("{0} may not push back and must choose a contract")]
    PushBack(PlayerId),
    /// The card breaks a rule.
    #[error(transparent)]
    IllegalCard(#[from] IllegalCard),
    /// The rules have no Weis.
    #[error("{0} may not declare: this game is played without Weis")]
    WeisNotPlayed(PlayerId),
    /// The first trick is past.
    #[error("{0} may declare Weis only with the first card")]
    WeisTooLate(PlayerId),
    /// The hand has no Weis.
    #[error("{0} has no Weis to declare")]
    NoWeis(PlayerId),
}

fn duty(phase: Phase) -> &'static str {
    match phase {
        Phase::Calling => "choose a contract first",
        Phase::Playing => "play a card",
        Phase::Collecting => "collect the trick first",
        Phase::Over => "stop",
    }
}

impl From<Contract> for Call {
    fn from(contract: Contract) -> Self {
        Self::Contract(contract)
    }
}

impl From<Call> for Action {
    fn from(call: Call) -> Self {
        Self::Call(call)
    }
}

impl From<Contract> for Action {
    fn from(contract: Contract) -> Self {
        Self::Call(contract.into())
    }
}

impl From<Card> for Action {
    fn from(card: Card) -> Self {
        Self::Play(card)
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Contract(contract) => contract.fmt(f),
            Self::Push => f.pad("push"),
        }
    }
}

impl FromStr for Call {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if is_one_of(text, &["push"]) {
            Ok(Self::Push)
        } else {
            text.parse().map(Self::Contract)
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, object): (_, &dyn fmt::Display) = match self {
            Self::Call(Call::Push) => return f.write_str("push"),
            Self::Collect => return f.write_str("collect"),
            Self::Call(call) => ("call ", call),
            Self::Play(card) => ("play ", card),
            Self::PlayWithWeis(card) => ("weis ", card),
        };
        f.write_str(verb)?;
        object.fmt(f)
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if is_one_of(text, &["push"]) {
            Ok(Self::Call(Call::Push))
        } else if is_one_of(text, &["collect"]) {
            Ok(Self::Collect)
        } else if let Some(call) = after_word(text, "call") {
            call.parse().map(Self::Call)
        } else if let Some(card) = after_word(text, "play") {
            card.parse().map(Self::Play)
        } else if let Some(card) = after_word(text, "weis") {
            card.parse().map(Self::PlayWithWeis)
        } else {
            Err(ParseError::new(
                text,
                "an action",
                "use call CONTRACT, push, play CARD, weis CARD or collect",
            ))
        }
    }
}
