//! The fields of a snapshot, and those that the play of the cards fills alike in every game.

use super::events::EventForm;
use super::forms::{self, ActionForm, CardForm, Line, OutcomeForm, TrickForm, code};
use crate::objects::trick::Trick;
use crate::table::{action::Phase, referee::Table};
use crate::vocabulary::seats::PlayerId;
use alloc::{string::String, vec::Vec};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) struct State {
    pub(super) game: &'static str,
    pub(super) revision: u64,
    seat: usize,
    turn: usize,
    pub(super) turns: Option<u32>,
    pub(super) phase: &'static str,
    pub(super) next_player: Option<usize>,
    pub(super) actions: Vec<ActionForm>,
    hand: Vec<CardForm>,
    pub(super) weis: Vec<WeisForm>,
    forehand: usize,
    pushes: Vec<usize>,
    chooser: Option<usize>,
    contract: Option<String>,
    row: Option<usize>,
    trick: Option<TrickForm>,
    last_trick: Option<TrickForm>,
    pub(super) players: Vec<Player>,
    pub(super) sides: Vec<Side>,
    contracts: Vec<ContractForm>,
    rows: Vec<RowForm>,
    pub(super) sheet: Vec<Line>,
    pub(super) outcome: Option<OutcomeForm>,
    since: Option<u64>,
    events: Vec<EventForm>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Player {
    name: String,
    pub(super) side: usize,
    hand_size: usize,
    tricks: usize,
    card_points: u32,
    declared_weis: Option<u32>,
    shown_cards: Vec<CardForm>,
    pub(super) has_predicted: bool,
    pub(super) prediction: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) struct Side {
    pub(super) players: Vec<usize>,
    pub(super) total: i64,
    pub(super) target: Option<u32>,
    pub(super) strokes: Option<u32>,
    pub(super) open_rows: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct WeisForm {
    pub(super) cards: Vec<CardForm>,
    pub(super) points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct ContractForm {
    contract: String,
    multiplier: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct RowForm {
    contracts: Vec<String>,
    factor: u32,
    joker: bool,
}

impl State {
    /// What `seat` sees of the table that referees the cards. The game fills in the fields that it can reach.
    pub(super) fn of_the_cards(table: &Table, seat: PlayerId) -> Self {
        let view = table.view(seat);
        let (rules, history) = (view.rules(), view.history());
        // Collecting the ninth trick deals the next turn, so the last trick may be of the turn before.
        let mut turns = table.turns().iter().rev();
        let last_trick = turns.find_map(|turn| turn.history().last_trick());
        let is_on_table = |&trick: &Trick| Some(trick) != history.last_trick();
        let pushes = history
            .calls()
            .filter(|(_, call)| call.contract().is_none());
        let played = history.played();
        let player = |player: PlayerId| Player {
            name: table.names()[player].clone(),
            side: player.team().index(),
            hand_size: 9 - played[player].size(),
            tricks: history.tricks_taken_by(player).count(),
            card_points: history.tricks_taken_by(player).map(Trick::points).sum(),
            declared_weis: history.declared_weis(player),
            shown_cards: forms::cards(history.shown_cards(player)),
            has_predicted: false,
            prediction: None,
        };
        let contracts = rules.contracts().map(|contract| ContractForm {
            contract: code(contract),
            multiplier: rules.multiplier(contract),
        });
        let rows = rules.rows().iter().enumerate().map(|(index, row)| RowForm {
            contracts: rules.row_contracts(index).map(code).collect(),
            factor: row.factor(),
            joker: row.is_joker(),
        });
        Self {
            seat: seat.index(),
            turn: history.turn_index(),
            hand: forms::cards(view.hand()),
            forehand: history.forehand().index(),
            pushes: pushes.map(|(player, _)| player.index()).collect(),
            chooser: history.chooser().map(PlayerId::index),
            contract: history.contract().map(code),
            row: history.row(),
            trick: view.trick().filter(is_on_table).map(TrickForm::from),
            last_trick: last_trick.map(TrickForm::from),
            players: PlayerId::ALL.map(player).into(),
            contracts: contracts.collect(),
            rows: rows.collect(),
            ..Self::default()
        }
    }

    pub(super) fn with_events(
        self,
        since: u64,
        events: Option<impl Iterator<Item = EventForm>>,
    ) -> Self {
        Self {
            since: events.is_some().then_some(since),
            events: events.into_iter().flatten().collect(),
            ..self
        }
    }
}

pub(super) fn phase_word(phase: Phase) -> &'static str {
    match phase {
        Phase::Calling => "calling",
        Phase::Predicting => "predicting",
        Phase::Playing => "playing",
        Phase::Collecting => "collecting",
        Phase::Over => "over",
    }
}
