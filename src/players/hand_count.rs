//! A rule of thumb for choosing a contract: count the tricks that a hand promises.

use crate::objects::{card::Card, card_set::CardSet};

use crate::table::{action::Call, view::View};
use crate::vocabulary::{color::Color, contract::Contract};

/// Forehand pushes a hand that promises fewer tenths of a trick than this.
const PUSH_BELOW: u32 = 50;

/// The contract in which the hand promises most, or a push if that is little. A good hand prefers a high multiplier.
pub(crate) fn counted_call(view: &View) -> Call {
    const BREAK_EVEN: i64 = 32;
    let promise = |contract| tenths_of_tricks(view.hand(), contract);
    let gain = |&contract: &Contract| {
        (i64::from(promise(contract)) - BREAK_EVEN) * i64::from(view.rules().multiplier(contract))
    };
    let best = Contract::ALL
        .into_iter()
        .max_by_key(gain)
        .expect("there are contracts");
    if view.may_push() && promise(best) < PUSH_BELOW {
        Call::Push
    } else {
        best.into()
    }
}

fn tenths_of_tricks(hand: CardSet, contract: Contract) -> u32 {
    Color::ALL
        .into_iter()
        .map(|color| tenths_in_color(hand.subset_of_color(color), contract, color))
        .sum()
}

fn tenths_in_color(cards: CardSet, contract: Contract, color: Color) -> u32 {
    let cards_above = |card: Card| 8 - contract.order(0).strength(color, card.rank());
    let missing_above = |card| {
        cards_above(card)
            - cards
                .iter()
                .filter(|other| other.is_better(contract, card))
                .count()
    };
    let tenths = |card| match (contract.trump(), missing_above(card)) {
        (Some(trump), _) if trump == color => [19, 14, 10, 9, 8, 8, 7, 7, 7][cards_above(card)],
        (Some(_), 0) => 6,
        (Some(_), 1) => 2,
        (None, 0) => 12,
        (None, 1) if cards.size() > 1 => 4,
        (None, 2) if cards.size() > 2 => 2,
        _ => 0,
    };
    cards.iter().map(tenths).sum()
}
