//! The reason for a call.

use crate::coach::Reason;
use crate::objects::{card::Card, card_set::CardSet};
use crate::rules::weis;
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
    let Some((contract, factor)) = call.contract().zip(call.factor(view.rules())) else {
        return if is_weak {
            Reason::WeakHand
        } else {
            Reason::BestOnAverage
        };
    };
    let factors = view.calls().filter_map(|call| call.factor(view.rules()));
    let (lowest, highest) = (factors.clone().min(), factors.max());
    let is_cheapest_row = matches!(call, Call::Row { .. }) && Some(factor) == lowest;
    let is_good = is_enough(hand, contract);
    // Only a hand that is too good to push is called strong, so the reasons before and after a push agree.
    let reasons = [
        stoeck_wins(view, contract).then_some(Reason::StoeckWins),
        (view.calls().count() == 1).then_some(Reason::OnlyChoice),
        (is_weak && is_cheapest_row && lowest < highest).then_some(Reason::CheapestRow(factor)),
        strength_of(hand, contract, is_good),
        (is_weak && !view.may_push()).then_some(Reason::MustCall),
        (Some(factor) == highest && lowest < highest).then_some(Reason::HighMultiplier(factor)),
    ];
    let reason = reasons.into_iter().flatten().next();
    reason.unwrap_or(Reason::BestOnAverage)
}

fn stoeck_wins(view: &View, contract: Contract) -> bool {
    let (rules, history) = (view.rules(), view.history());
    let stoeck = rules.stoeck_points() * rules.multiplier(contract);
    let total = history.totals()[view.seat()].unsigned_abs() + stoeck;
    weis::stoeck(contract).is_some_and(|cards| cards.is_subset(view.hand()))
        && history
            .target(history.side_of(view.seat()))
            .is_some_and(|target| total >= target)
}

/// What the hand has for the contract, if that is worth naming.
pub(super) fn strength_of(hand: CardSet, contract: Contract, is_good: bool) -> Option<Reason> {
    if let Some(color) = contract.trump() {
        let trumps = hand.subset_of_color(color);
        let is_no_longer = |other| hand.subset_of_color(other).size() <= trumps.size();
        let is_long = trumps.size() >= 4 || trumps.size() == 3 && has(trumps, Rank::Jack);
        let is_longest = is_long && Color::ALL.into_iter().all(is_no_longer);
        let strong = is_good.then_some(Reason::StrongTrumps(trumps));
        strong.or(is_longest.then_some(Reason::LongestColor(trumps)))
    } else if contract.gives_points_away() {
        let cards = low_cards(hand);
        (cards.size() >= SOME_LOW_CARDS).then_some(Reason::LowCards(cards))
    } else {
        let [from_top, from_bottom] = sure_tricks(hand, contract);
        let reason = Reason::SureTricks {
            from_top,
            from_bottom,
        };
        ((from_top | from_bottom).size() >= SOME_SURE_TRICKS).then_some(reason)
    }
}

/// Whether custom calls the contract with this hand, and does not push.
pub(super) fn is_enough(hand: CardSet, contract: Contract) -> bool {
    match contract.trump() {
        Some(color) => has_enough_trumps(hand, color),
        None if contract.gives_points_away() => {
            low_cards(hand).size() >= ENOUGH_LOW_CARDS + extra(hand)
        }
        None => {
            let [from_top, from_bottom] = sure_tricks(hand, contract);
            (from_top | from_bottom).size() >= ENOUGH_SURE_TRICKS + extra(hand)
        }
    }
}

fn has_enough_trumps(hand: CardSet, color: Color) -> bool {
    let trumps = hand.subset_of_color(color);
    let [puur, nell, ace] = [Rank::Jack, Rank::Nine, Rank::Ace].map(|rank| has(trumps, rank));
    let side_aces = ((hand - trumps) & CardSet::of_rank(Rank::Ace)).size();
    match trumps.size().saturating_sub(extra(hand)) {
        0..3 => false,
        3 => puur && nell && (ace || side_aces >= 2),
        4 => puur,
        5 => puur || nell,
        _ => true,
    }
}

/// A hand of twelve cards or more needs one more of everything than a hand of nine.
fn extra(hand: CardSet) -> usize {
    usize::from(hand.size() >= 12)
}

fn has(cards: CardSet, rank: Rank) -> bool {
    !(cards & CardSet::of_rank(rank)).is_empty()
}

fn low_cards(hand: CardSet) -> CardSet {
    hand.iter().filter(|it| it.rank() <= Rank::Nine).collect()
}

/// The cards that only the hand's own can beat, from the top and from the bottom, as far as the contract has such tricks.
pub(super) fn sure_tricks(hand: CardSet, contract: Contract) -> [CardSet; 2] {
    [Contract::Obenabe, Contract::Undenufe].map(|order| {
        let is_played = (0..9).any(|index| contract.ranked_as(index) == order);
        let is_sure = |card: &Card| {
            let mut others = (!hand).subset_of_color(card.color()).iter();
            is_played && !others.any(|other| other.is_better(order, *card))
        };
        hand.iter().filter(is_sure).collect()
    })
}
