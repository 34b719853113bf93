//! What the search needs to know of a decision, in any game.

use super::conduct::ByType;
use super::race::{Outcome, Prior};
use crate::objects::card_set::CardSet;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

pub(super) type Hands = ByPlayer<CardSet>;

/// A decision whose choices are numbers. `iterations` counts the evaluations of a network.
pub(super) trait Trials: Sync {
    /// Who decides, and with which cards.
    fn own_hand(&self) -> (PlayerId, CardSet);

    fn prior(&self) -> Prior;

    /// Whether two choices differ only in what they tell the others, so that trying one is enough.
    fn are_alike(&self, _: usize, _: usize) -> bool {
        false
    }

    /// The chance that another player would have acted as they did, if they now hold `hand`.
    fn likelihood(&self, player: PlayerId, hand: CardSet, iterations: &mut u64) -> ByType<f64>;

    /// Makes each of `choices` on this deal, and plays the turn to its end.
    fn play_out(&self, hands: &Hands, choices: &[usize], iterations: &mut u64) -> Vec<Outcome>;
}

pub(super) trait Problem: Trials {
    type Choice: Copy;

    fn choices(&self) -> &[Self::Choice];

    /// The value to show for a choice that is `behind` a best one, which brings `best_points`.
    fn value(&self, best_points: f64, behind: f64) -> f64;
}
