//! A turn as people with real cards report it to whoever keeps the score.

use super::{action::Action, refusal::ActionError};
use crate::packed::score::POINTS_IN_A_TURN;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use crate::vocabulary::{contract::Contract, side::Side};
use alloc::vec::Vec;

/// One turn of real cards, for [`Table::write_turn`](crate::Table::write_turn): what was called, and what each side took.
///
/// Wherever a side is asked for, a team or any of the side's players will do. Nothing is checked until the turn is written.
///
/// ```
/// use jass::{Color, PlayerId::{Player1, Player2}, TurnEntry};
///
/// let turn = TurnEntry::new().action(Player1, jass::Call::Contract(Color::Heart.into())).weis(Player2, 50).points(Player1, 97);
/// assert_eq!(turn.points.cards[Player1], Some(97));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct TurnEntry {
    /// Who was forehand, if that is not the seat after the last one.
    pub forehand: Option<PlayerId>,
    /// The contract, where nobody calls it.
    pub contract: Option<Contract>,
    /// What was said before the first card.
    pub actions: Vec<(PlayerId, Action)>,
    /// What the turn brought.
    pub points: TurnPoints,
}

/// The points of a [`TurnEntry`], all before the multiplier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurnPoints {
    /// The card points that each side took, at one of its players. One side's may be missing.
    pub cards: ByPlayer<Option<u32>>,
    /// A player of the side that took every trick.
    pub match_by: Option<PlayerId>,
    /// All the Weis that each player scored.
    pub weis: ByPlayer<u32>,
    /// Who had Stöck.
    pub stoeck: Option<PlayerId>,
    /// A player of the side that got to the target, or the Berg, first.
    pub first: Option<PlayerId>,
    /// In Molotow, the Weis in the tricks that each player took.
    pub trick_weis: ByPlayer<u32>,
    /// In Differenzler, who took a trick without a point in it. Only [`ZeroBonus`](crate::options::ZeroBonus) asks.
    pub zero_trick: ByPlayer<bool>,
}

impl TurnEntry {
    /// A turn of which nothing is known yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a call, a bid, a double, a prediction or the King's giving up, in the order in which they were made.
    ///
    /// Pushes, passes, laying away and playing on need not be given, nor who was forehand: the table fills them in.
    pub fn action(mut self, player: PlayerId, action: impl Into<Action>) -> Self {
        self.actions.push((player, action.into()));
        self
    }

    /// Sets the contract where nobody calls it: a Differenzler's trump, or that of a Bieter's later turns.
    pub fn contract(mut self, contract: impl Into<Contract>) -> Self {
        self.contract = Some(contract.into());
        self
    }

    /// Sets the card points that a side took, with the last trick's 5. One side's follow from the others'.
    pub fn points(mut self, side: impl Into<Side>, points: u32) -> Self {
        self.points.cards[side.into().first()] = Some(points);
        self
    }

    /// Says that a side took every trick. It then needs no points. In a Misère for three whose caller takes no
    /// trick, name either of the others.
    pub fn match_by(mut self, side: impl Into<Side>) -> Self {
        self.points.match_by = Some(side.into().first());
        self
    }

    /// Adds a Weis that a player scored.
    pub fn weis(mut self, player: PlayerId, points: u32) -> Self {
        self.points.weis[player] = self.points.weis[player].saturating_add(points);
        self
    }

    /// Says who had Stöck.
    pub fn stoeck(mut self, player: PlayerId) -> Self {
        self.points.stoeck = Some(player);
        self
    }

    /// Says which side got to the target, or the Berg, first. If that ends the game before the last trick, give
    /// both sides' points as they stood then.
    pub fn first(mut self, side: impl Into<Side>) -> Self {
        self.points.first = Some(side.into().first());
        self
    }
}

/// Why a turn was not written or corrected. The table is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EntryError {
    /// A call, a bid or a prediction breaks a rule, a player is not at this table, or the game is over.
    #[error(transparent)]
    Refused(#[from] ActionError),
    /// The table has dealt the cards, or some of this turn's cards have been told.
    #[error(
        "points can be entered only for a turn of real cards that is not followed card by card"
    )]
    NotByPoints,
    /// The turn lacks its call, its trump, its bid or a prediction.
    #[error("the turn lacks its call, its trump, its bid or a prediction")]
    NotOpened,
    /// The contract is called in this game, or is none of the game's.
    #[error("{0} cannot be set as this turn's contract")]
    ContractNotSettable(Contract),
    /// More than one side's points are missing.
    #[error("the card points are missing: give those of all sides, or of all but one")]
    PointsMissing,
    /// The sides' card points do not make 157.
    #[error("the card points make {0}, and a turn has {POINTS_IN_A_TURN}")]
    WrongSum(u32),
    /// The side that took every trick lacks some points.
    #[error("a side that takes every trick has all the card points")]
    MatchWithoutAllPoints,
    /// The turn was void or given up.
    #[error("this turn was not played, so it has no points, match or Weis")]
    NotPlayed,
    /// No Weis of this game add up to these points, or the game has no such Weis.
    #[error("no Weis of this game is worth {0}")]
    NoSuchWeis(u32),
    /// Only the side with the best Weis scores any.
    #[error("only one side scores its Weis")]
    WeisOfTwoSides,
    /// The turn has no trump, or the game no Stöck.
    #[error("{0} cannot score Stöck: it needs a trump, rules with Stöck, and a side that writes")]
    NoStoeck(PlayerId),
    /// Both sides pass the target or the Berg, and neither Stöck nor Weis settles who got there first.
    #[error("both sides pass the target or the Berg in this turn: say which got there first")]
    FirstMissing,
    /// The side that is said to be first reaches nothing in this turn, or Stöck or Weis settle it otherwise.
    #[error("the side of {0} is not the first at the target or the Berg in this turn")]
    NotFirst(PlayerId),
    /// There is no finished turn at this index, from 0.
    #[error("turn {} has not been written", super::action::row_number(*.0))]
    NoSuchTurn(usize),
    /// After the correction, the turn at this index could not have been played as it is written.
    #[error("turn {} would no longer fit: correct or remove it first", super::action::row_number(*.0))]
    LaterTurn(usize),
}
