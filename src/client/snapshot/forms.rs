//! The small values of a snapshot. Players, sides, turns, tricks and rows are indices from 0.

use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::table::action::Action;
use crate::vocabulary::seats::PlayerId;
use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;
use serde::Serialize;

/// A card, colour, contract or action in ASCII, as a record writes it and `parse` reads it.
pub(super) fn code(value: impl Display) -> String {
    format!("{value:#}")
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct CardForm {
    code: String,
    color: String,
    /// From 6 to 14, the ace.
    rank: usize,
}

impl From<Card> for CardForm {
    fn from(card: Card) -> Self {
        Self {
            code: code(card),
            color: code(card.color()),
            rank: card.rank().index() + 6,
        }
    }
}

pub(super) fn cards(cards: CardSet) -> Vec<CardForm> {
    cards.iter().map(CardForm::from).collect()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct TrickForm {
    index: usize,
    ranked_as: String,
    leader: usize,
    plays: Vec<Play>,
    winner: Option<usize>,
    points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Play {
    player: usize,
    card: CardForm,
}

impl From<Trick> for TrickForm {
    fn from(trick: Trick) -> Self {
        let play = |(player, card): (PlayerId, Card)| Play {
            player: player.index(),
            card: card.into(),
        };
        Self {
            index: trick.index(),
            ranked_as: code(trick.contract().ranked_as(trick.index())),
            leader: trick.player(0).index(),
            plays: trick.plays().map(play).collect(),
            winner: trick.winning_player().map(PlayerId::index),
            points: trick.points(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct ActionForm {
    #[serde(flatten)]
    kind: ActionKind,
    text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum ActionKind {
    Call {
        contract: String,
        row: Option<usize>,
    },
    Push,
    Predict {
        points: u32,
    },
    Play {
        card: CardForm,
    },
    Weis {
        card: CardForm,
    },
    Collect,
}

impl From<Action> for ActionForm {
    fn from(action: Action) -> Self {
        let kind = match action {
            Action::Call(call) => match call.contract() {
                Some(contract) => ActionKind::Call {
                    contract: code(contract),
                    row: call.row(),
                },
                None => ActionKind::Push,
            },
            Action::Predict(points) => ActionKind::Predict { points },
            Action::Play(card) => ActionKind::Play { card: card.into() },
            Action::PlayWithWeis(card) => ActionKind::Weis { card: card.into() },
            Action::Collect => ActionKind::Collect,
        };
        Self {
            kind,
            text: code(action),
        }
    }
}

/// One line of the sheet. A side is a team, or in Differenzler a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Line {
    pub(super) turn: usize,
    pub(super) side: usize,
    #[serde(flatten)]
    pub(super) item: Item,
    pub(super) points: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "item", rename_all = "snake_case")]
pub(super) enum Item {
    Carried,
    Trick { index: usize },
    Match,
    Weis { player: usize, cards: Vec<CardForm> },
    Stoeck { player: usize, cards: Vec<CardForm> },
    Row { row: usize },
    Penalty { prediction: u32, card_points: u32 },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct OutcomeForm {
    pub(super) winners: Vec<usize>,
    pub(super) totals: Vec<i64>,
    pub(super) berg: Option<usize>,
    pub(super) schneider: Option<usize>,
}
