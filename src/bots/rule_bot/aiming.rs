//! Rules of thumb for Differenzler.

use super::avoiding::{safest_lead, stay_under};
use crate::bots::sight::Sight;
use crate::objects::{card::Card, card_set::CardSet};

/// What another player's card adds to a trick: a 36th of the deck's 152 points.
const MEAN_CARD: u32 = 4;

/// A card for a player who is `missing` points short of the prediction.
pub(super) fn at_prediction(sight: &Sight, missing: u32) -> Option<Card> {
    // How far from the prediction the player ends, by taking `points` now and later only what cannot be avoided.
    let miss = |card, points: u32| missing.abs_diff(points + sure_points(sight, card));
    let to_come = MEAN_CARD * sight.to_come().count() as u32;
    let miss_by_taking = |card| miss(card, sight.trick.points() + sight.points(card) + to_come);
    let takers = sight.takers().iter();
    let taker = takers
        .filter(|&card| sight.should_hold(card, sight.to_come()))
        .min_by_key(|&card| miss_by_taking(card));

    let loser = if sight.trick.is_empty() {
        safest_lead(sight)
    } else if missing > sure_points_of(sight, sight.hand) + MEAN_CARD {
        // The strong cards are still needed.
        let losers = (sight.playable - sight.takers()).iter();
        let cheapest = losers.min_by_key(|&it| (sight.trumps.contains(it), sight.strength(it)));
        cheapest.or_else(|| stay_under(sight))
    } else {
        stay_under(sight)
    }?;
    let is_better = |&taker: &Card| miss_by_taking(taker) < miss(loser, 0);
    Some(taker.filter(is_better).unwrap_or(loser))
}

/// The points that the hand is sure to take once `card` has left it.
fn sure_points(sight: &Sight, card: Card) -> u32 {
    sure_points_of(sight, sight.hand.remove(card))
}

/// The best trumps take their tricks whenever they are played.
fn sure_points_of(sight: &Sight, cards: CardSet) -> u32 {
    let best_trumps = (sight.winners() & sight.trumps & cards).iter();
    best_trumps.map(|it| sight.points(it) + 3 * MEAN_CARD).sum()
}
