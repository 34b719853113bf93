//! The reason for a call.

use super::reason::Reason;
use crate::objects::{card::Card, card_set::CardSet};
use crate::table::{action::Call, view::View};
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank};

/// Without trumps, so many sure tricks are worth naming, and so many are enough to call.
const SOME_SURE_TRICKS: usize = 3;
const ENOUGH_SURE_TRICKS: usize = 5;

/// The same for the low cards of a Misère.
const SOME_LOW_CARDS: usize = 5;
const ENOUGH_LOW_CARDS: usize = 7;

pub(super) fn for_call(view: &View, call: Call) -> Reason {
    let hand = view.hand();
    let mut contracts = view.calls().filter_map(Call::contract);
    let is_weak = !contracts.any(|contract| is_enough(hand, contract));
    let Some((contract, factor)) = call.contract().zip(factor_of(view, call)) else {
        return if is_weak {
            Reason::WeakHand
        } else {
            Reason::BestOnAverage
        };
    };
    let factors = view.calls().filter_map(|call| factor_of(view, call));
    let (lowest, highest) = (factors.clone().min(), factors.max());
    let is_cheapest_row = matches!(call, Call::Row { .. }) && Some(factor) == lowest;
    let reasons = [
        (view.calls().count() == 1).then_some(Reason::OnlyChoice),
        (is_cheapest_row && lowest < highest && !is_enough(hand, contract))
            .then_some(Reason::CheapestRow(factor)),
        strength_of(hand, contract),
        (Some(factor) == highest && lowest < highest).then_some(Reason::HighMultiplier(factor)),
        (is_weak && !view.may_push()).then_some(Reason::MustCall),
    ];
    let reason = reasons.into_iter().flatten().next();
    reason.unwrap_or(Reason::BestOnAverage)
}

/// How many times the points of a call count, unless it is a push.
fn factor_of(view: &View, call: Call) -> Option<u32> {
    match call {
        Call::Contract(contract) => Some(view.rules().multiplier(contract)),
        Call::Row { row, .. } => Some(view.rules().rows().get(row)?.factor()),
        Call::Push => None,
    }
}

/// What the hand has for the contract, if that is worth naming.
fn strength_of(hand: CardSet, contract: Contract) -> Option<Reason> {
    if let Some(color) = contract.trump() {
        let trumps = hand.subset_of_color(color);
        let has_a_top = has(trumps, Rank::Jack) || has(trumps, Rank::Nine);
        let is_strong = trumps.size() >= 4 || trumps.size() == 3 && has_a_top;
        is_strong.then_some(Reason::StrongTrumps(trumps))
    } else if contract.gives_points_away() {
        let cards = low_cards(hand);
        (cards.size() >= SOME_LOW_CARDS).then_some(Reason::LowCards(cards))
    } else {
        let cards = sure_tricks(hand, contract);
        (cards.size() >= SOME_SURE_TRICKS).then_some(Reason::SureTricks(cards))
    }
}

/// Whether custom calls the contract with this hand, and does not push.
fn is_enough(hand: CardSet, contract: Contract) -> bool {
    match contract.trump() {
        Some(color) => has_enough_trumps(hand, color),
        None if contract.gives_points_away() => low_cards(hand).size() >= ENOUGH_LOW_CARDS,
        None => sure_tricks(hand, contract).size() >= ENOUGH_SURE_TRICKS,
    }
}

fn has_enough_trumps(hand: CardSet, color: Color) -> bool {
    let trumps = hand.subset_of_color(color);
    let [puur, nell, ace] = [Rank::Jack, Rank::Nine, Rank::Ace].map(|rank| has(trumps, rank));
    let side_aces = ((hand - trumps) & CardSet::of_rank(Rank::Ace)).size();
    match trumps.size() {
        0..3 => false,
        3 => puur && nell && (ace || side_aces >= 2),
        4 => puur,
        _ => puur || nell && ace,
    }
}

fn has(cards: CardSet, rank: Rank) -> bool {
    !(cards & CardSet::of_rank(rank)).is_empty()
}

fn low_cards(hand: CardSet) -> CardSet {
    hand.iter().filter(|it| it.rank() <= Rank::Nine).collect()
}

/// The cards that, in some trick of the contract, only the hand's own cards can beat.
fn sure_tricks(hand: CardSet, contract: Contract) -> CardSet {
    let is_sure = |card: Card, index| {
        let mut others = (!hand).subset_of_color(card.color()).iter();
        !others.any(|other| other.is_better(contract.ranked_as(index), card))
    };
    hand.iter()
        .filter(|&card| (0..9).any(|index| is_sure(card, index)))
        .collect()
}
