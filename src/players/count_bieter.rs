//! Rules of thumb for Bieter: how high to bid, what to lay away, and when to give a turn up.
//!
//! The numbers are fitted to the rule bot's play against itself.

use super::count_alone::points_alone;
use super::hand_count::{counted_points, promise};
use crate::objects::{card::Card, card_set::CardSet};
use crate::rules::options::GameEnd;
use crate::table::games::bieter::LAID_AWAY;
use crate::table::{action::Action, auction::Bid, view::View};
use crate::vocabulary::contract::Contract;

/// What the King and the Farmers write in a later turn, on average.
const KINGS_HAUL: i32 = 66;
const FARMERS_HAUL: i32 = 162;

/// What the Farmers write in the first turn.
const FARMERS_START: i32 = 40;

/// A bid stays this far below the total that the King reaches in every other game.
const CAUTION: i32 = 5;

/// A King whose cards count less than this is unlikely to take any trick.
const HOPELESS: u32 = 10;

/// The lowest bid, if the hand and the cards that lie face up are good for it.
pub(super) fn bid(view: &View) -> Bid {
    let cards = view.hand() | view.history().table_cards();
    let promises = Contract::SCHIEBER.map(|contract| promise(cards, contract));
    // With the match, Weis and the cards laid away, a good hand gains far more than its tricks.
    let first_turn = promises.into_iter().fold(0, i32::max) * 16 / 5 - 28;
    let farmers_need = match view.rules().end() {
        GameEnd::Target(points) => points.cast_signed() - FARMERS_START,
        _ => 0,
    };
    let limit = first_turn + farmers_need.max(0) * KINGS_HAUL / FARMERS_HAUL - CAUTION;
    match view.actions().next() {
        Some(Action::Bid(bid @ Bid::Target(points))) if points.cast_signed() <= limit => bid,
        _ => Bid::Pass,
    }
}

/// The King's sixteen `cards`, those that `contract` needs least first.
pub(crate) fn by_need(cards: CardSet, contract: Contract) -> impl Iterator<Item = Card> + Clone {
    let order = contract.order(0);
    let need = |card: Card| {
        let (color, strength) = (card.color(), |it: Card| {
            order.strength(it.color(), it.rank())
        });
        let own = cards.subset_of_color(color);
        let own_above = own.iter().filter(|&it| strength(it) > strength(card));
        let missing_above = (8 - strength(card) - own_above.count()) as i32;
        // A long colour wins once the others have run out of it, which takes about half their cards.
        let rounds_to_lose = missing_above.min((10 - own.size() as i32) / 2);
        // What is laid away counts for the King, so of two losers the richer goes.
        let points = card.points(contract).cast_signed();
        match missing_above {
            _ if order.has_trump(color) => 200 + strength(card) as i32,
            0 => 100 - points,
            _ => 4 * own.size() as i32 - 6 * rounds_to_lose - points,
        }
    };
    let mut sorted: alloc::vec::Vec<Card> = cards.iter().collect();
    sorted.sort_by_cached_key(|&card| need(card));
    sorted.into_iter()
}

/// The King's discard for each contract, with the points that it promises.
pub(crate) fn judged_discards(cards: CardSet) -> [(Contract, CardSet, i32); 6] {
    Contract::SCHIEBER.map(|contract| {
        let away: CardSet = by_need(cards, contract).take(LAID_AWAY).collect();
        (contract, away, points_alone(cards - away, contract))
    })
}

pub(super) fn discard(view: &View) -> Option<CardSet> {
    let discards = judged_discards(view.hand()).into_iter();
    Some(discards.max_by_key(|&(.., points)| points)?.1)
}

/// A King who will lose every trick gives up, which keeps the Farmers from their Weis, unless he has a Weis himself.
pub(super) fn plays_on(view: &View) -> bool {
    let has_hope = |contract| counted_points(view.hand(), contract) >= HOPELESS;
    view.contract().is_none_or(has_hope) || view.rules().weis_in(view.hand()).next().is_some()
}
