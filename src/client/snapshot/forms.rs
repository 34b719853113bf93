//! The small values of a snapshot. Players, sides, turns, tricks and rows are indices from 0.

use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::rules::results::Outcome;
use crate::rules::sheet::{ScoreEntry, ScoreItem};
use crate::rules::weis;
use crate::table::{action::Action, auction::Bid, referee::Table};
use crate::vocabulary::seats::{PlayerId, TeamId};
use crate::vocabulary::side::Side;
use alloc::{format, string::String, vec::Vec};
use core::fmt::Display;
use serde::Serialize;

/// A card, colour, contract or action in ASCII, as a record writes it and `parse` reads it.
pub(super) fn code(value: impl Display) -> String {
    format!("{value:#}")
}

pub(super) fn side_index(table: &Table, side: Side) -> usize {
    let mut sides = table.history().sides().iter();
    sides.position(|it| it == side).unwrap_or_default()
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
            ranked_as: code(trick.ranked_as()),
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
    Bid {
        points: u32,
        contract: Option<String>,
    },
    Pass,
    Double,
    Discard {
        cards: Vec<CardForm>,
    },
    PlayOn,
    GiveUp,
    Concede,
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
            Action::Bid(Bid::Target(points)) => ActionKind::Bid {
                points,
                contract: None,
            },
            Action::Bid(Bid::Contract(points, contract)) => ActionKind::Bid {
                points,
                contract: Some(code(contract)),
            },
            Action::Bid(Bid::Pass) => ActionKind::Pass,
            Action::Bid(Bid::Double) => ActionKind::Double,
            Action::Discard(laid_away) => ActionKind::Discard {
                cards: cards(laid_away),
            },
            Action::PlayOn => ActionKind::PlayOn,
            Action::GiveUp => ActionKind::GiveUp,
            Action::Concede => ActionKind::Concede,
        };
        Self {
            kind,
            text: code(action),
        }
    }
}

/// What a player has said in an auction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct BidForm {
    player: usize,
    bid: ActionForm,
}

impl BidForm {
    pub(super) fn of(player: PlayerId, bid: Bid) -> Self {
        Self {
            player: player.index(),
            bid: Action::Bid(bid).into(),
        }
    }
}

/// One line of the sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Line {
    turn: usize,
    side: usize,
    #[serde(flatten)]
    item: Item,
    points: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "item", rename_all = "snake_case")]
enum Item {
    Carried,
    Trick { index: usize },
    Match,
    Weis { player: usize, cards: Vec<CardForm> },
    Stoeck { player: usize, cards: Vec<CardForm> },
    Row { row: usize },
    Penalty { prediction: u32, card_points: u32 },
    Cards,
    Bid,
    LaidAway,
    GivenUp,
    TrickWeis,
}

impl Line {
    pub(super) fn of(table: &Table, entry: ScoreEntry) -> Self {
        let item = match entry.item {
            ScoreItem::Carried => Item::Carried,
            ScoreItem::Trick(index) => Item::Trick { index },
            ScoreItem::Match => Item::Match,
            ScoreItem::Weis(player, weis) => Item::Weis {
                player: player.index(),
                cards: cards(weis.cards()),
            },
            ScoreItem::WeisPoints(player) => Item::Weis {
                player: player.index(),
                cards: Vec::new(),
            },
            ScoreItem::Stoeck(player) => {
                let stoeck = table.turns()[entry.turn]
                    .history()
                    .contract()
                    .and_then(weis::stoeck);
                Item::Stoeck {
                    player: player.index(),
                    cards: cards(stoeck.unwrap_or_default()),
                }
            }
            ScoreItem::Row(row) => Item::Row { row },
            ScoreItem::Penalty {
                prediction,
                card_points,
            } => Item::Penalty {
                prediction,
                card_points,
            },
            ScoreItem::Cards => Item::Cards,
            ScoreItem::Bid => Item::Bid,
            ScoreItem::LaidAway => Item::LaidAway,
            ScoreItem::GivenUp => Item::GivenUp,
            ScoreItem::TrickWeis => Item::TrickWeis,
        };
        Self {
            turn: entry.turn,
            side: side_index(table, entry.side),
            item,
            points: entry.points,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct OutcomeForm {
    winners: Vec<usize>,
    totals: Vec<i32>,
    berg: Option<usize>,
    schneider: Option<usize>,
}

impl OutcomeForm {
    pub(super) fn of(table: &Table, outcome: Outcome) -> Self {
        Self {
            winners: outcome
                .winners()
                .map(|side| side_index(table, side))
                .collect(),
            totals: outcome.totals().iter().map(|(_, total)| total).collect(),
            berg: outcome.berg().map(TeamId::index),
            schneider: outcome.schneider().map(|side| side_index(table, side)),
        }
    }
}
