//! The fields of a snapshot.

use super::events::EventForm;
use super::forms::{
    self, ActionForm, BidForm, CardForm, Line, OutcomeForm, TrickForm, code, side_index,
};
use crate::rules::option_words::OptionWord;
use crate::rules::options::{Calling, GameEnd, Predictions};
use crate::table::{action::Phase, referee::Table, view::View};
use crate::vocabulary::seats::PlayerId;
use alloc::{string::String, vec::Vec};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct State {
    game: &'static str,
    revision: u64,
    seat: Option<usize>,
    turn: usize,
    turns: Option<u32>,
    phase: &'static str,
    next_player: Option<usize>,
    actions: Vec<ActionForm>,
    hand: Vec<CardForm>,
    weis: Vec<WeisForm>,
    forehand: usize,
    pushes: Vec<usize>,
    bids: Vec<BidForm>,
    king: Option<usize>,
    table_cards: Vec<CardForm>,
    laid_away: Vec<CardForm>,
    chooser: Option<usize>,
    contract: Option<String>,
    row: Option<usize>,
    trick: Option<TrickForm>,
    last_trick: Option<TrickForm>,
    players: Vec<Player>,
    sides: Vec<Side>,
    contracts: Vec<ContractForm>,
    rows: Vec<RowForm>,
    sheet: Vec<Line>,
    outcome: Option<OutcomeForm>,
    since: Option<u64>,
    events: Vec<EventForm>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Player {
    name: String,
    side: usize,
    hand_size: usize,
    tricks: u32,
    card_points: u32,
    declared_weis: Option<u32>,
    shown_cards: Vec<CardForm>,
    has_predicted: bool,
    prediction: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Side {
    players: Vec<usize>,
    total: i32,
    target: Option<u32>,
    strokes: Option<u32>,
    open_rows: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct WeisForm {
    cards: Vec<CardForm>,
    points: u32,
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
    pub(super) fn of(table: &Table, seat: Option<PlayerId>) -> Self {
        // An onlooker has what any seat has, but for the seat's own secrets.
        let public = table.view(seat.unwrap_or(PlayerId::Player1));
        let (own, rules, history) = (seat.map(|_| &public), public.rules(), public.history());
        let is_open = rules.predictions() == Predictions::Open || history.is_turn_over();
        // Collecting the last trick deals the next turn, so the last trick may be of the turn before.
        let last_trick = table
            .turns()
            .iter()
            .rev()
            .find_map(|turn| turn.history().last_trick());
        let pushes = history
            .calls()
            .filter(|(_, call)| call.contract().is_none());
        let weis = own
            .filter(|own| own.may_declare_weis())
            .into_iter()
            .flat_map(|own| rules.weis_in(own.hand()));
        // One discard stands for all 8,008.
        let listed = if history.phase() == Phase::Discarding {
            1
        } else {
            usize::MAX
        };
        let player = |&player: &PlayerId| Player {
            name: table.names()[player].clone(),
            side: side_index(table, history.side_of(player)),
            hand_size: history.hand_size(player),
            tricks: history.tricks_taken(player),
            card_points: history.card_points(player),
            declared_weis: history.declared_weis(player),
            shown_cards: forms::cards(history.shown_cards(player)),
            has_predicted: history.has_predicted(player),
            prediction: history
                .prediction(player)
                .filter(|_| is_open || seat == Some(player)),
        };
        let strokes =
            Some(table.strokes()).filter(|_| rules.strokes != [0; 5] || rules.has_teams());
        let side = |(side, total): (crate::Side, i32)| Side {
            players: side.players().map(PlayerId::index).collect(),
            total,
            target: history.target(side),
            strokes: strokes.map(|strokes| strokes.of(side)),
            open_rows: history.open_rows(side).collect(),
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
            game: match rules.calling() {
                Calling::Drawn => Calling::Schieber.word(),
                game => game.word(),
            },
            revision: table.revision(seat),
            seat: seat.map(PlayerId::index),
            turn: history.turn_index(),
            turns: match rules.end() {
                GameEnd::Turns(turns) => Some(turns),
                GameEnd::Target(_) | GameEnd::Targets(_) => None,
            },
            phase: phase_word(history.phase()),
            next_player: history.next_player().map(PlayerId::index),
            actions: own
                .into_iter()
                .flat_map(View::actions)
                .take(listed)
                .map(ActionForm::from)
                .collect(),
            hand: forms::cards(own.map(View::hand).unwrap_or_default()),
            weis: weis
                .map(|weis| WeisForm {
                    cards: forms::cards(weis.cards()),
                    points: weis.points(),
                })
                .collect(),
            forehand: history.forehand().index(),
            pushes: pushes.map(|(player, _)| player.index()).collect(),
            bids: history
                .bids()
                .map(|(player, bid)| BidForm::of(player, bid))
                .collect(),
            king: history.king().map(|(king, _)| king.index()),
            table_cards: forms::cards(history.table_cards()),
            laid_away: forms::cards(own.map(View::laid_away).unwrap_or_default()),
            chooser: history.chooser().map(PlayerId::index),
            contract: history.contract().map(code),
            row: history.row(),
            trick: history.trick_on_table().map(TrickForm::from),
            last_trick: last_trick.map(TrickForm::from),
            players: rules.players().iter().map(player).collect(),
            sides: history.totals().iter().map(side).collect(),
            contracts: contracts.collect(),
            rows: rows.collect(),
            sheet: table
                .sheet()
                .entries()
                .iter()
                .map(|&entry| Line::of(table, entry))
                .collect(),
            outcome: table
                .outcome()
                .map(|outcome| OutcomeForm::of(table, outcome)),
            since: None,
            events: Vec::new(),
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

fn phase_word(phase: Phase) -> &'static str {
    match phase {
        Phase::Calling => "calling",
        Phase::Predicting => "predicting",
        Phase::Playing => "playing",
        Phase::Collecting => "collecting",
        Phase::Bidding => "bidding",
        Phase::Discarding => "discarding",
        Phase::Deciding => "deciding",
        Phase::Dealing => "dealing",
        Phase::Showing => "showing",
        Phase::Over => "over",
    }
}
