//! The events of all games in one form.

use super::forms::{self, BidForm, CardForm, Line, OutcomeForm, TrickForm, code, side_index};
use crate::rules::sheet::ScoreItem;
use crate::table::{event::Event, referee::Table};
use crate::vocabulary::seats::PlayerId;
use alloc::{string::String, vec::Vec};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum EventForm {
    Dealt {
        turn: usize,
        forehand: usize,
        hand: Vec<CardForm>,
    },
    Pushed {
        player: usize,
    },
    ContractSet {
        chooser: Option<usize>,
        contract: String,
    },
    RowChosen {
        side: usize,
        row: usize,
    },
    Predicted {
        player: usize,
        points: Option<u32>,
    },
    WeisDeclared {
        player: usize,
        points: u32,
    },
    CardPlayed {
        player: usize,
        card: CardForm,
    },
    TrickCollected {
        winner: usize,
        trick: TrickForm,
    },
    Scored(Line),
    BergReached {
        side: usize,
    },
    TurnEnded {
        /// What each side writes for the turn.
        points: Vec<i32>,
    },
    GameEnded(OutcomeForm),
    CardsShown {
        holder: Option<usize>,
        cards: Vec<CardForm>,
    },
    Bid(BidForm),
    TurnVoided,
    LaidAway {
        player: usize,
        cards: Vec<CardForm>,
    },
    PlayedOn {
        player: usize,
    },
    GaveUp {
        player: usize,
    },
    TrumpMade {
        player: usize,
        contract: String,
    },
    Conceded {
        player: usize,
    },
}

impl EventForm {
    /// None for what clients learn from another event.
    pub(super) fn of(table: &Table, event: Event) -> Option<Self> {
        Some(match event {
            Event::Dealt {
                turn,
                forehand,
                hand,
            } => Self::Dealt {
                turn,
                forehand: forehand.index(),
                hand: forms::cards(hand),
            },
            Event::Pushed { player } => Self::Pushed {
                player: player.index(),
            },
            Event::ContractSet { chooser, contract } => Self::ContractSet {
                chooser: chooser.map(PlayerId::index),
                contract: code(contract),
            },
            Event::RowChosen { side, row } => Self::RowChosen {
                side: side_index(table, side),
                row,
            },
            Event::Predicted { player, points } => Self::Predicted {
                player: player.index(),
                points,
            },
            Event::WeisDeclared { player, points } => Self::WeisDeclared {
                player: player.index(),
                points,
            },
            Event::CardPlayed { player, card } => Self::CardPlayed {
                player: player.index(),
                card: card.into(),
            },
            Event::TrickCollected { winner, trick } => Self::TrickCollected {
                winner: winner.index(),
                trick: trick.into(),
            },
            // Clients have always had the penalties from `turn_ended`, and would count them twice.
            Event::Scored(entry) if matches!(entry.item, ScoreItem::Penalty { .. }) => return None,
            Event::Scored(entry) => Self::Scored(Line::of(table, entry)),
            Event::BergReached(team) => Self::BergReached { side: team.index() },
            Event::TurnEnded(score) => Self::TurnEnded {
                points: score.points().iter().map(|(_, points)| points).collect(),
            },
            Event::GameEnded(outcome) => Self::GameEnded(OutcomeForm::of(table, outcome)),
            Event::CardsShown { holder, cards } => Self::CardsShown {
                holder: holder.map(PlayerId::index),
                cards: forms::cards(cards),
            },
            Event::Bid { player, bid } => Self::Bid(BidForm::of(player, bid)),
            Event::TurnVoided => Self::TurnVoided,
            Event::LaidAway { player, cards } => Self::LaidAway {
                player: player.index(),
                cards: forms::cards(cards.unwrap_or_default()),
            },
            Event::PlayedOn { player } => Self::PlayedOn {
                player: player.index(),
            },
            Event::GaveUp { player } => Self::GaveUp {
                player: player.index(),
            },
            Event::TrumpMade { player, trump } => Self::TrumpMade {
                player: player.index(),
                contract: code(trump),
            },
            Event::Conceded { player } => Self::Conceded {
                player: player.index(),
            },
            Event::WeisShown { .. } | Event::StoeckShown { .. } => return None,
        })
    }
}
