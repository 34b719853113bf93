//! The choice of a call.

use super::conduct::{ByType, Conduct};
use super::problem::{Hands, Problem, Trials};
use super::race::{Outcome, Prior};
use super::{stakes::Stakes, sure_wins};
use crate::bots::{coiffeur::Column, course, merits::Merits, model::Model};
use crate::objects::card_set::CardSet;
use crate::table::{action::Call, view::View};
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// How far the call network's difference between two calls is off: in plain Schieber, and with other contracts or
/// multipliers.
const PLAIN_ERROR: f64 = 2.0;
const OTHER_ERROR: f64 = 6.0;
/// The network knows nothing of the target. Near it, a Weis or the Stöck can make any call the winning one.
const ERROR_NEAR_TARGET: f64 = 15.0;
const MOST_BEHIND_NEAR_TARGET: f64 = 20.0;
/// How far two calls end apart on one deal.
const SPREAD: f64 = 30.0;

pub(super) struct CallProblem<'a> {
    view: &'a View,
    calls: Vec<Call>,
    conducts: ByPlayer<Conduct>,
    merits: Merits<'a>,
    stakes: Stakes<'a>,
}

impl<'a> CallProblem<'a> {
    /// None unless a call is due from the view's seat.
    pub(super) fn new(view: &'a View) -> Option<Self> {
        let calls: Vec<Call> = view.calls().collect();
        (!calls.is_empty()).then(|| Self {
            view,
            calls,
            conducts: Conduct::of_teams(view, None),
            merits: Merits::new(view),
            stakes: Stakes::new(view, None),
        })
    }

    fn in_schieber(&self, mut call: Call, hands: &Hands, iterations: &mut u64) -> Outcome {
        let mut round = self.view.history().calling;
        loop {
            if let Some(contract) = call.contract() {
                let scene = course::opening(self.view, round, contract);
                let extras = self.stakes.extras(hands, scene.trick);
                return self
                    .stakes
                    .play_out(&scene, scene, hands, extras, iterations);
            }
            *iterations += 1;
            round = round.pushed();
            call = self.merits.best(round, hands[round.caller()]);
        }
    }

    /// A push is not played out: it keeps the rows for later hands, which `column` has reckoned with.
    fn in_coiffeur(
        &self,
        column: &Column,
        call: Call,
        hands: &Hands,
        iterations: &mut u64,
    ) -> Outcome {
        let round = self.view.history().calling;
        let gain = match call.contract().zip(call.row()) {
            None => column.gain_of_push(round),
            Some((contract, row)) => {
                let mut scene = course::opening(self.view, round, contract);
                Model::shipped().finish_turn(&mut scene, hands, iterations);
                let points = scene.points(self.view.seat().team(), self.view.rules().match_bonus());
                column.gain(row, points as f32)
            }
        };
        Outcome {
            utility: f64::from(gain / self.merits.scale),
            points: f64::from(gain / self.merits.scale) * self.stakes.scale,
        }
    }
}

impl Trials for CallProblem<'_> {
    fn own_hand(&self) -> (PlayerId, CardSet) {
        (self.view.seat(), self.view.hand())
    }

    fn prior(&self) -> Prior {
        let merits = self
            .merits
            .of(self.view.history().calling, self.view.hand());
        let mut values: Vec<f64> = merits.into_iter().map(f64::from).collect();
        let mut error = if self.merits.are_plain() {
            PLAIN_ERROR
        } else {
            OTHER_ERROR
        };
        if self.stakes.is_won_with(157) {
            let floor = values.iter().copied().fold(f64::MIN, f64::max) - MOST_BEHIND_NEAR_TARGET;
            values
                .iter_mut()
                .for_each(|value| *value = value.max(floor));
            error = ERROR_NEAR_TARGET;
        }
        let prior = Prior {
            bonuses: vec![0.0; values.len()],
            values,
            error,
            reach: 4.0 * error,
            spread: SPREAD,
        };
        prior.only(&sure_wins::calls(&self.stakes, &self.calls))
    }

    fn likelihood(&self, player: PlayerId, hand: CardSet, iterations: &mut u64) -> ByType<f64> {
        self.conducts[player].likelihood(hand, &self.merits, iterations)
    }

    fn play_out(&self, hands: &Hands, choices: &[usize], iterations: &mut u64) -> Vec<Outcome> {
        let play_out = |&choice: &usize| match self.merits.column(self.view.seat().team()) {
            None => self.in_schieber(self.calls[choice], hands, iterations),
            Some(column) => self.in_coiffeur(column, self.calls[choice], hands, iterations),
        };
        choices.iter().map(play_out).collect()
    }
}

impl Problem for CallProblem<'_> {
    type Choice = Call;

    fn choices(&self) -> &[Call] {
        &self.calls
    }

    fn value(&self, best_points: f64, behind: f64) -> f64 {
        let points = best_points - self.stakes.scale * behind;
        match self.merits.column(self.view.seat().team()) {
            Some(_) => points,
            None => points.max(0.0),
        }
    }
}
