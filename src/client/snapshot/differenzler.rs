//! The snapshot of a Differenzler, in which each player is a side.

use super::events::EventForm;
use super::forms::{ActionForm, Item, Line, OutcomeForm};
use super::state::{Side, State, phase_word};
use crate::differenzler::{Event, History, Outcome, Table};
use crate::vocabulary::seats::PlayerId;
use alloc::vec;

pub(super) fn state(table: &Table, seat: PlayerId) -> State {
    let view = table.view(seat);
    let side = |player: PlayerId| Side {
        players: vec![player.index()],
        total: table.total_penalty(player).into(),
        ..Side::default()
    };
    let mut state = State::of_the_cards(&table.cards, seat);
    state.game = "differenzler";
    state.revision = table.revision(seat);
    state.turns = Some(table.rules().turns());
    state.phase = phase_word(view.phase());
    state.next_player = view.next_player().map(PlayerId::index);
    state.actions = view.actions().map(ActionForm::from).collect();
    for (form, player) in state.players.iter_mut().zip(PlayerId::ALL) {
        form.side = player.index();
        form.has_predicted = view.history().has_predicted(player);
        form.prediction = view.history().prediction(player);
    }
    state.sides = PlayerId::ALL.map(side).into();
    let turns = table.turns().iter();
    let lines = turns.flat_map(|turn| PlayerId::ALL.map(|player| line(turn.history(), player)));
    state.sheet = lines.flatten().collect();
    state.outcome = table.outcome().map(outcome);
    state
}

pub(super) fn event(event: Event) -> EventForm {
    match event {
        Event::Dealt {
            turn,
            forehand,
            hand,
        } => EventForm::dealt(turn, forehand, hand),
        Event::ContractSet { contract } => EventForm::contract_set(None, contract),
        Event::Predicted { player, points } => EventForm::Predicted {
            player: player.index(),
            points,
        },
        Event::CardPlayed { player, card } => EventForm::card_played(player, card),
        Event::TrickCollected { winner, trick } => EventForm::trick_collected(winner, trick),
        Event::TurnEnded { penalties, .. } => EventForm::TurnEnded {
            points: penalties.into_array().map(i64::from).into(),
        },
        Event::GameEnded(ended) => EventForm::GameEnded(outcome(ended)),
    }
}

/// A turn has its lines only once it is over, when its predictions are open.
fn line(history: &History, player: PlayerId) -> Option<Line> {
    Some(Line {
        turn: history.turn_index(),
        side: player.index(),
        points: history.penalty(player)?.into(),
        item: Item::Penalty {
            prediction: history.prediction(player)?,
            card_points: history.card_points(player),
        },
    })
}

fn outcome(outcome: Outcome) -> OutcomeForm {
    OutcomeForm {
        winners: outcome.winners().map(PlayerId::index).collect(),
        totals: PlayerId::ALL
            .map(|player| outcome.total_penalty(player).into())
            .into(),
        berg: None,
        schneider: None,
    }
}
