//! Rules of thumb for Differenzler.

use super::avoiding::{safest_lead, stay_under};
use crate::bots::sight::Sight;
use crate::objects::{card::Card, card_set::CardSet};

/// What another player's card adds to a trick: a 36th of the deck's 152 points.
const MEAN_CARD: u32 = 4;

/// In tenths, how likely a card is to take a trick even if the player no longer wants one.
const A_TOP_TRUMP_TAKES: u32 = 10;
const ANOTHER_TRUMP_TAKES: u32 = 5;
const A_SIDE_WINNER_TAKES: u32 = 3;

/// A card for a player who is `missing` points short of the prediction.
pub(super) fn at_prediction(sight: &Sight, missing: u32) -> Option<Card> {
    // How far from the prediction the player ends, by taking `points` now and later only what cannot be avoided.
    let miss =
        |card, points| missing.abs_diff(points + unavoidable(sight, sight.hand.remove(card)));
    let to_come = MEAN_CARD * sight.later_players().count() as u32;
    let miss_by_taking = |card| miss(card, sight.trick.points() + sight.points(card) + to_come);
    let may_take =
        |&card: &Card| !sight.trick.is_empty() || sight.should_hold(card, sight.later_players());
    let takers = sight.takers().iter().filter(may_take);
    let taker = takers.min_by_key(|&card| miss_by_taking(card));

    let loser = if sight.trick.is_empty() {
        safest_lead(sight)
    } else if missing > unavoidable(sight, sight.hand) + MEAN_CARD {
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

/// The points that some cards of the hand will bring in, wanted or not.
fn unavoidable(sight: &Sight, cards: CardSet) -> u32 {
    let (winners, others) = (sight.winners(), sight.trick.shape().seats() as u32 - 1);
    let tenths = |card| {
        let chance = match (sight.trumps.contains(card), winners.contains(card)) {
            (true, true) => A_TOP_TRUMP_TAKES,
            (true, false) => ANOTHER_TRUMP_TAKES,
            (false, true) => A_SIDE_WINNER_TAKES,
            (false, false) => 0,
        };
        chance * (sight.points(card) + others * MEAN_CARD)
    };
    cards.iter().map(tenths).sum::<u32>() / 10
}
