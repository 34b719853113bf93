//! The events of all games in one form.

use super::forms::{self, CardForm, Line, OutcomeForm, TrickForm};
use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::vocabulary::{contract::Contract, seats::PlayerId};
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
        points: Vec<i64>,
    },
    GameEnded(OutcomeForm),
}

// The events that every game has.
impl EventForm {
    pub(super) fn dealt(turn: usize, forehand: PlayerId, hand: CardSet) -> Self {
        Self::Dealt {
            turn,
            forehand: forehand.index(),
            hand: forms::cards(hand),
        }
    }

    pub(super) fn contract_set(chooser: Option<PlayerId>, contract: Contract) -> Self {
        Self::ContractSet {
            chooser: chooser.map(PlayerId::index),
            contract: forms::code(contract),
        }
    }

    pub(super) fn card_played(player: PlayerId, card: Card) -> Self {
        Self::CardPlayed {
            player: player.index(),
            card: card.into(),
        }
    }

    pub(super) fn trick_collected(winner: PlayerId, trick: Trick) -> Self {
        Self::TrickCollected {
            winner: winner.index(),
            trick: trick.into(),
        }
    }
}
