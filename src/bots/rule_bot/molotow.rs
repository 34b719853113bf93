//! Rules of thumb for Molotow, beyond those for any player who wants no points.

use super::avoiding::{safest_lead, stay_under};
use crate::bots::sight::Sight;
use crate::objects::{card::Card, card_set::CardSet};
use crate::rules::{rule_set::Rules, weis::Weis};
use crate::vocabulary::contract::Contract;

/// What a trump in the hand will bring in beside its own points, since it is likely to take a trick.
const COST_OF_A_TRUMP: u32 = 3;

pub(super) fn card(mut sight: Sight, rules: &Rules) -> Option<Card> {
    if sight.trick.is_empty() {
        return safest_lead(&sight);
    } else if sight.trumps.is_empty() && sight.cannot_follow() {
        return least_harmful_trump(&sight);
    }
    // A Weis in the trick counts against its taker: make one for another player, and none for oneself.
    let makes_weis = |&card: &Card| {
        let cards = sight.trick.cards().add(card);
        rules.weis_in(cards).map(Weis::points).next().is_some()
    };
    if sight.trick.size() >= 2 {
        let with_weis: CardSet = sight.playable.iter().filter(makes_weis).collect();
        let wanted = [with_weis - sight.takers(), sight.playable - with_weis];
        let wanted = wanted.into_iter().find(|cards| !cards.is_empty());
        sight.playable = wanted.unwrap_or(sight.playable);
    }
    stay_under(&sight)
}

/// The card makes its colour trump, so it is a poor one of the colour in which the hand has least.
fn least_harmful_trump(sight: &Sight) -> Option<Card> {
    sight.playable.iter().min_by_key(|&card| {
        let (contract, own) = (
            Contract::Trump(card.color()),
            sight.hand.subset_of_color(card.color()),
        );
        let harm = own.points(contract) + COST_OF_A_TRUMP * own.size() as u32;
        (harm, contract.order(0).strength(card.color(), card.rank()))
    })
}
