//! A search for any game and any decision, which knows the game only through the table's own referee.
//!
//! Each choice is made on a sampled deal. Simple bots then finish the turn, and the referee counts it.

mod beliefs;
mod certainty;
mod rollout;
mod shortlist;
mod worth;

use super::conduct::{ByType, TYPES};
use super::level::Level;
use super::problem::{Hands, Problem, Trials};
use super::race::{Outcome, Prior};
use crate::objects::{card::Card, card_set::CardSet};
use crate::table::action::{Action, Call, Phase};
use crate::table::view::View;
use crate::vocabulary::seats::PlayerId;
pub(super) use beliefs::Beliefs;
use rollout::Rollouts;
use shortlist::{Shortlist, Trust};
use worth::Worth;

/// A decision among `choices`, which are cards, calls or other actions.
pub(super) struct Decision<'a, T> {
    view: &'a View,
    choices: Vec<T>,
    /// What the simple bots think of each choice.
    values: Vec<f64>,
    trust: Trust,
    /// A beginner draws no conclusions.
    beliefs: Option<Beliefs<'a>>,
    rollouts: Rollouts<'a>,
    worth: Worth<'a>,
}

/// None unless a card is due from the view's seat.
pub(super) fn cards(view: &View, level: Level) -> Option<Decision<'_, Card>> {
    Decision::new(view, level, |rollouts| shortlist::cards(view, rollouts))
}

/// None unless a call is due from the view's seat.
pub(super) fn calls(view: &View, level: Level) -> Option<Decision<'_, Call>> {
    Decision::new(view, level, |_| shortlist::calls(view))
}

/// None unless a prediction, a bid, a discard or the choice to play on is due from the view's seat.
pub(super) fn other_actions(view: &View, level: Level) -> Option<Decision<'_, Action>> {
    Decision::new(view, level, |_| shortlist::other_actions(view))
}

impl<'a, T> Decision<'a, T> {
    fn new(
        view: &'a View,
        level: Level,
        shortlist: impl FnOnce(&Rollouts<'_>) -> Option<Shortlist<T>>,
    ) -> Option<Self> {
        let is_due = view.next_player() == Some(view.seat()) && !view.hand().is_empty();
        let rollouts = is_due.then(|| Rollouts::new(view, level))?;
        let Shortlist { choices, trust } = shortlist(&rollouts)?;
        let (choices, values): (Vec<_>, _) = choices.into_iter().unzip();
        (!choices.is_empty()).then(|| Self {
            view,
            choices,
            values,
            trust,
            beliefs: (level != Level::Easy).then(|| Beliefs::new(view)),
            rollouts,
            worth: Worth::new(view),
        })
    }
}

impl<T: Copy + Sync + Into<Action>> Trials for Decision<'_, T> {
    fn own_hand(&self) -> (PlayerId, CardSet) {
        (self.view.seat(), self.view.hand())
    }

    fn prior(&self) -> Prior {
        let Trust {
            error,
            reach,
            spread,
            ..
        } = self.trust;
        let prior = Prior {
            values: self.values.clone(),
            bonuses: vec![0.0; self.values.len()],
            error,
            reach,
            spread,
        };
        let may_win = self.view.phase() == Phase::Playing && self.worth.may_end_the_game();
        if !may_win || self.beliefs.is_none() {
            return prior;
        }
        let cards = self.choices.iter().filter_map(|&it| it.into().card());
        prior.only(&certainty::sure_wins(self.view, &Vec::from_iter(cards)))
    }

    fn likelihood(&self, player: PlayerId, hand: CardSet, iterations: &mut u64) -> ByType<f64> {
        let beliefs = self.beliefs.as_ref();
        beliefs.map_or([1.0; TYPES], |it| it.likelihood(player, hand, iterations))
    }

    fn play_out(&self, hands: &Hands, choices: &[usize], iterations: &mut u64) -> Vec<Outcome> {
        let actions = choices.iter().map(|&choice| self.choices[choice].into());
        let ends = self.rollouts.on_deal(hands, actions, iterations);
        ends.map(|end| self.worth.of(end.history())).collect()
    }
}

impl<T: Copy + Sync + Into<Action>> Problem for Decision<'_, T> {
    type Choice = T;

    fn choices(&self) -> &[T] {
        &self.choices
    }

    fn value(&self, best_points: f64, behind: f64) -> f64 {
        self.worth.value(best_points, behind)
    }
}
