//! What each call promises with a hand, by the call network alone.

use super::coiffeur::Column;
use super::course;
use super::model::{Model, best_of};
use crate::inputs::hands::PUSH;
use crate::objects::card_set::CardSet;
use crate::rules::{coiffeur::RowSet, options::Calling, rule_set::Rules};
use crate::table::{action::Call, calling::CallingRound, view::View};
use crate::vocabulary::{contract::Contract, seats::ByTeam, seats::TeamId};
use std::sync::OnceLock;

/// A forehand who is pushed back calls the best of a weak hand. That adds about so many points to a random contract.
const GAIN_OF_A_WEAK_CHOICE: f32 = 10.0;

/// Judges the calls of one turn. A merit is in points of a contract with the mean multiplier.
pub(super) struct Merits<'a> {
    rules: &'a Rules,
    /// The mean multiplier, or in Coiffeur the mean factor.
    pub(super) scale: f32,
    /// What the contracts and multipliers of these rules add to a push, beyond the six that the network has in mind.
    push_bonus: f32,
    /// Only in Coiffeur: each team's open rows, and their column once it has been asked for.
    columns: Option<ByTeam<(RowSet, OnceLock<Column>)>>,
}

pub(super) fn mean_multiplier(rules: &Rules) -> f32 {
    match rules.calling() {
        Calling::Coiffeur => mean(rules.rows().iter().map(|row| row.factor() as f32)),
        _ => mean(
            rules
                .contracts()
                .map(|contract| rules.multiplier(contract) as f32),
        ),
    }
}

fn mean(values: impl Iterator<Item = f32> + Clone) -> f32 {
    values.clone().sum::<f32>() / values.count() as f32
}

impl<'a> Merits<'a> {
    pub(super) fn new(view: &'a View) -> Self {
        let (rules, open_rows) = (view.rules(), view.history().calling.open_rows);
        let mut merits = Self {
            rules,
            scale: mean_multiplier(rules),
            push_bonus: 0.0,
            columns: open_rows
                .map(|rows| ByTeam::from_fn(|team| (rows[team.players()[0]], OnceLock::new()))),
        };
        if rules.calling() == Calling::Schieber && !merits.are_plain() {
            let gains = Model::usual_call_scores(true).iter().map(|scores| {
                let allowed = rules
                    .contracts()
                    .map(|contract| merits.of_contract(contract, scores));
                allowed.fold(f32::MIN, f32::max)
                    - scores[best_of(&scores[..Contract::SCHIEBER.len()])]
            });
            merits.push_bonus = mean(gains);
        }
        merits
    }

    /// None unless the game is a Coiffeur.
    pub(super) fn column(&self, team: TeamId) -> Option<&Column> {
        let (rows, column) = &self.columns.as_ref()?[team];
        Some(column.get_or_init(|| Column::new(self.rules, *rows)))
    }

    /// Whether the calls are Schieber's six and all count alike, as the network assumes.
    pub(super) fn are_plain(&self) -> bool {
        let counts_alike = |contract| self.rules.multiplier(contract) as f32 == self.scale;
        self.columns.is_none()
            && self.rules.contracts().eq(Contract::SCHIEBER)
            && self.rules.contracts().all(counts_alike)
    }

    fn of_contract(&self, contract: Contract, scores: &[f32]) -> f32 {
        scores[contract.code()] * self.rules.multiplier(contract) as f32 / self.scale
    }

    /// The merit of each call that is open in `round`, in their order, for a caller who was dealt `hand`.
    pub(super) fn of(&self, round: CallingRound, hand: CardSet) -> Vec<f32> {
        let caller = course::caller(self.rules, round);
        let scores = Model::shipped().call_scores(hand, caller.was_pushed);
        let column = self.column(caller.player.team());
        let merit = |call| match (call, column) {
            (Call::Row { contract, row }, Some(column)) => {
                column.expected_gain(row, scores[contract.code()]) / self.scale
            }
            (Call::Push, Some(column)) => column.gain_of_push(round) / self.scale,
            (Call::Contract(contract) | Call::Row { contract, .. }, _) => {
                self.of_contract(contract, &scores)
            }
            (Call::Push, None) if round.pushes == 0 => scores[PUSH] + self.push_bonus,
            (Call::Push, None) => {
                let contracts = self.rules.contracts();
                mean(contracts.map(|contract| self.of_contract(contract, &scores)))
                    + GAIN_OF_A_WEAK_CHOICE
            }
        };
        round.calls(self.rules).map(merit).collect()
    }

    pub(super) fn best(&self, round: CallingRound, hand: CardSet) -> Call {
        let best = best_of(&self.of(round, hand));
        round
            .calls(self.rules)
            .nth(best)
            .expect("a caller has a call")
    }
}
