//! Coiffeur: the callers fill a row of their column, and nobody else writes.

use super::Game;
use crate::rules::sheet::ScoreItem;
use crate::table::{action::Phase, history::History, step::Step};
use crate::vocabulary::contract::Contract;

pub(super) struct Coiffeur;

impl Game for Coiffeur {
    fn open(&self, history: &mut History) {
        history.ask(history.calling.caller(), Phase::Calling);
    }

    fn write_turn(&self, step: &mut Step<'_>) {
        let history = &*step.history;
        let (callers, row) = history
            .filled_row()
            .expect("a Coiffeur is called with its row");
        // In Misère the callers write what the others take.
        let is_misere = history.contract().is_some_and(Contract::gives_points_away);
        let takers = history
            .sides()
            .iter()
            .filter(|&side| (side == callers) != is_misere);
        let points: u32 = takers.clone().map(|side| history.card_points(side)).sum();
        let tricks: u32 = takers.map(|side| history.tricks_taken(side)).sum();
        let bonus =
            u32::from(tricks as usize == history.shape().tricks()) * history.rules.match_bonus;
        let written = history.rules.coiffeur_points.of(points + bonus) * history.factor();
        step.write(callers, ScoreItem::Row(row), written.cast_signed());
    }
}
