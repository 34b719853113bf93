//! The snapshot of a Schieber or a Coiffeur.

use super::events::EventForm;
use super::forms::{self, ActionForm, Item, Line, OutcomeForm};
use super::state::{Side, State, WeisForm, phase_word};
use crate::rules::options::{Calling, GameEnd};
use crate::rules::sheet::{Outcome, ScoreEntry, ScoreItem};
use crate::rules::weis;
use crate::table::{event::Event, referee::Table};
use crate::vocabulary::seats::{PlayerId, TeamId};

pub(super) fn state(table: &Table, seat: PlayerId) -> State {
    let (view, rules, strokes) = (table.view(seat), table.rules(), table.strokes());
    let is_coiffeur = rules.calling() == Calling::Coiffeur;
    let side = |team: TeamId| Side {
        players: team.players().map(PlayerId::index).into(),
        total: table.sheet().total_points(team).into(),
        target: rules.target_of(team),
        strokes: Some(strokes[team]),
        open_rows: view.history().open_rows(team).collect(),
    };
    let mut state = State::of_the_cards(table, seat);
    state.game = if is_coiffeur { "coiffeur" } else { "schieber" };
    state.revision = table.revision(seat);
    if let GameEnd::Turns(turns) = rules.end() {
        state.turns = Some(turns);
    }
    state.phase = phase_word(view.phase());
    state.next_player = view.next_player().map(PlayerId::index);
    state.actions = view.actions().map(ActionForm::from).collect();
    if view.may_declare_weis() {
        let held = rules.weis_in(view.hand()).map(|weis| WeisForm {
            cards: forms::cards(weis.cards()),
            points: weis.points(),
        });
        state.weis = held.collect();
    }
    state.sides = TeamId::ALL.map(side).into();
    let entries = table.sheet().entries().iter();
    state.sheet = entries.map(|&entry| line(table, entry)).collect();
    state.outcome = table.outcome().map(outcome);
    state
}

pub(super) fn event(table: &Table, event: Event) -> EventForm {
    match event {
        Event::Dealt {
            turn,
            forehand,
            hand,
        } => EventForm::dealt(turn, forehand, hand),
        Event::Pushed { player } => EventForm::Pushed {
            player: player.index(),
        },
        Event::ContractSet { chooser, contract } => EventForm::contract_set(chooser, contract),
        Event::RowChosen { team, row } => EventForm::RowChosen {
            side: team.index(),
            row,
        },
        Event::WeisDeclared { player, points } => EventForm::WeisDeclared {
            player: player.index(),
            points,
        },
        Event::CardPlayed { player, card } => EventForm::card_played(player, card),
        Event::TrickCollected { winner, trick } => EventForm::trick_collected(winner, trick),
        Event::Scored(entry) => EventForm::Scored(line(table, entry)),
        Event::BergReached(team) => EventForm::BergReached { side: team.index() },
        Event::TurnEnded(score) => EventForm::TurnEnded {
            points: TeamId::ALL
                .map(|team| score.turn_points(team).into())
                .into(),
        },
        Event::GameEnded(ended) => EventForm::GameEnded(outcome(ended)),
    }
}

fn line(table: &Table, entry: ScoreEntry) -> Line {
    let item = match entry.item {
        ScoreItem::Carried => Item::Carried,
        ScoreItem::Trick(index) => Item::Trick { index },
        ScoreItem::Match => Item::Match,
        ScoreItem::Weis(player, weis) => Item::Weis {
            player: player.index(),
            cards: forms::cards(weis.cards()),
        },
        ScoreItem::Stoeck(player) => {
            let contract = table.turns()[entry.turn].history().contract();
            Item::Stoeck {
                player: player.index(),
                cards: forms::cards(contract.and_then(weis::stoeck).unwrap_or_default()),
            }
        }
        ScoreItem::Row(row) => Item::Row { row },
    };
    Line {
        turn: entry.turn,
        side: entry.team.index(),
        item,
        points: entry.points.into(),
    }
}

fn outcome(outcome: Outcome) -> OutcomeForm {
    OutcomeForm {
        winners: outcome.winner().map(TeamId::index).into_iter().collect(),
        totals: TeamId::ALL
            .map(|team| outcome.total_points(team).into())
            .into(),
        berg: outcome.berg().map(TeamId::index),
        schneider: outcome.schneider().map(TeamId::index),
    }
}
