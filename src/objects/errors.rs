//! Why a card or a step is refused.

use super::card::Card;
use crate::packed::score::MAX_POINTS;
use crate::vocabulary::{color::Color, seats::PlayerId};
use core::fmt;

/// Why a trick, a score or a turn cannot take a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// A card was added to a full trick.
    #[error("the trick is full and must be collected first")]
    TrickFull,
    /// A trick was collected too early.
    #[error("the trick is not full yet")]
    TrickNotFull,
    /// The card is already in this trick or an earlier one.
    #[error("{0} has already been played")]
    AlreadyPlayed(Card),
    /// No trick follows the ninth.
    #[error("the turn is over")]
    TurnOver,
    /// A total would pass [`MAX_POINTS`].
    #[error("a team cannot have more than {MAX_POINTS} points")]
    TooManyPoints,
}

/// The rule that forbids a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CardRule {
    /// Only a card of the player's hand can be played.
    NotInHand,
    /// A player who has the colour led must follow it, or trump.
    MustFollow(Color),
    /// A lower trump may not be played on a trumped trick, unless the hand is all trumps.
    NoUndertrump,
    /// Under [`Overtrump::Required`](crate::Overtrump::Required), a hand of trumps must overtrump if it can.
    MustOvertrump,
    /// A trick takes four cards.
    TrickFull,
}

/// A card that a player may not play, and why: "player 3 may not undertrump with ♢K".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IllegalCard {
    pub(crate) player: PlayerId,
    pub(crate) card: Card,
    pub(crate) rule: CardRule,
}

impl IllegalCard {
    /// Who tried to play the card.
    pub fn player(&self) -> PlayerId {
        self.player
    }

    /// The card.
    pub fn card(&self) -> Card {
        self.card
    }

    /// The rule that it breaks.
    pub fn rule(&self) -> CardRule {
        self.rule
    }
}

impl fmt::Display for IllegalCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { player, card, rule } = self;
        match rule {
            CardRule::NotInHand => write!(f, "{player} does not hold {card}"),
            CardRule::MustFollow(color) => {
                write!(f, "{player} must follow {color} and may not play {card}")
            }
            CardRule::NoUndertrump => write!(f, "{player} may not undertrump with {card}"),
            CardRule::MustOvertrump => write!(f, "{player} must overtrump and may not play {card}"),
            CardRule::TrickFull => write!(f, "{player} may not play {card} to a full trick"),
        }
    }
}

impl core::error::Error for IllegalCard {}
