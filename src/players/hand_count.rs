//! Rules of thumb for calling and predicting: count what a hand promises.
//!
//! A promise is in tenths of a trick. The numbers are a player's estimates, not fitted.

use crate::objects::{card::Card, card_set::CardSet};
use crate::rules::rule_set::Rules;
use crate::table::{action::Call, view::View};
use crate::vocabulary::ranking::Order;
use crate::vocabulary::{color::Color, contract::Contract};

/// A card that nothing in its colour beats. It is worth more than one trick, since it also keeps the lead.
const SURE_TRICK: i32 = 12;

/// A hand that promises this much takes about half the points.
const BREAK_EVEN: i32 = 32;

/// A player who may, pushes a hand that promises less than this.
const PUSH_BELOW: i32 = 50;

/// The call that gains most, or a push if that is little. A good hand prefers a high factor, and a bad one a low.
pub(crate) fn counted_call(view: &View) -> Option<Call> {
    let (rules, round) = (view.rules(), view.history().calling);
    if !rules.has_teams() {
        let calls = super::count_alone::judged_calls(rules, round, view.hand());
        return calls.max_by_key(|&(_, gain)| gain).map(|(call, _)| call);
    }
    let choices = round
        .calls(rules)
        .filter_map(|call| Some((call, call.contract()?)));
    let judged = choices.map(|(call, contract)| {
        let promise = promise(view.hand(), contract);
        let (gain, is_good) = match call.row() {
            None => (
                (promise - BREAK_EVEN) * rules.multiplier(contract).cast_signed(),
                promise >= PUSH_BELOW,
            ),
            Some(row) => {
                let gain = (with_match(promise, rules) - usual_promise(rules, row))
                    * rules.rows()[row].factor().cast_signed();
                (gain, gain >= 0)
            }
        };
        (call, gain, is_good)
    });
    let (best, _, is_good) = judged.max_by_key(|&(_, gain, _)| gain)?;
    Some(if round.may_push(rules) && !is_good {
        Call::Push
    } else {
        best
    })
}

/// A hand that promises much more than half the tricks may take all, and so counts for more than its tricks.
fn with_match(promise: i32, rules: &Rules) -> i32 {
    const NO_HOPE_OF_A_MATCH: i32 = 65;
    // From there on, each sure trick adds two fifths to the chance of a match, and is itself worth 20 points.
    promise + (promise - NO_HOPE_OF_A_MATCH).max(0) * rules.match_bonus().cast_signed() / 50
}

/// What a team can hope to fill a Coiffeur row with if it waits: more, the more contracts the row takes.
fn usual_promise(rules: &Rules, row: usize) -> i32 {
    match rules.row_contracts(row).count() {
        3.. => 62,
        _ if rules
            .row_contracts(row)
            .all(|contract| contract.trump().is_some()) =>
        {
            48
        }
        _ => 42,
    }
}

pub(crate) fn promise(hand: CardSet, contract: Contract) -> i32 {
    let [top, bottom] = [Order::Obenabe, Order::Undenufe].map(|order| in_order(hand, order));
    match contract {
        Contract::Trump(color) => in_order(hand, Order::Trump(color)),
        Contract::Obenabe => top,
        Contract::Undenufe => bottom,
        Contract::SlalomTop => in_slalom(top, bottom),
        Contract::SlalomBottom => in_slalom(bottom, top),
        Contract::GuschtiTop => in_guschti(top, bottom, 5),
        Contract::GuschtiBottom => in_guschti(bottom, top, 5),
        Contract::Guschti4Top => in_guschti(top, bottom, 4),
        Contract::Guschti4Bottom => in_guschti(bottom, top, 4),
        // Low cards get rid of tricks, and high ones cannot help taking them.
        Contract::Misere => BREAK_EVEN + (bottom - top) / 2,
    }
}

/// The lead is kept only while there is a winner for each direction in turn, so the weaker side counts twice.
fn in_slalom(first: i32, second: i32) -> i32 {
    2 * first.min(second) + (first - second).clamp(-SURE_TRICK / 2, SURE_TRICK)
}

/// The winners for the second part count in full only if those of the first can hold the lead until then.
fn in_guschti(first: i32, second: i32, first_tricks: i32) -> i32 {
    let keeps_the_lead = first >= (first_tricks - 1) * SURE_TRICK;
    first.min(first_tricks * SURE_TRICK) + if keeps_the_lead { second } else { second / 2 }
}

fn in_order(hand: CardSet, order: Order) -> i32 {
    Color::ALL
        .into_iter()
        .map(|color| in_color(hand.subset_of_color(color), order, color))
        .sum()
}

fn in_color(cards: CardSet, order: Order, color: Color) -> i32 {
    const TRUMPS_FROM_THE_PUUR_DOWN: [i32; 9] = [19, 14, 10, 9, 8, 8, 7, 7, 7];
    let cards_above = |card: Card| 8 - order.strength(color, card.rank());
    let missing_above = |card| {
        cards_above(card)
            - cards
                .iter()
                .filter(|&own| cards_above(own) < cards_above(card))
                .count()
    };
    let promise = |card| match (order, missing_above(card)) {
        _ if order.has_trump(color) => TRUMPS_FROM_THE_PUUR_DOWN[cards_above(card)],
        (Order::Trump(_), 0) => 6,
        (Order::Trump(_), 1) => 2,
        (Order::Trump(_), _) => 0,
        (_, 0) => SURE_TRICK,
        // A second or third best card needs small ones to throw under the better ones.
        (_, 1) if cards.size() > 1 => 4,
        (_, 2) if cards.size() > 2 => 2,
        _ => 0,
    };
    cards.iter().map(promise).sum()
}

/// The points that a hand of Differenzler will take.
pub(crate) fn counted_prediction(view: &View) -> Option<u32> {
    Some(counted_points(view.hand(), view.contract()?))
}

/// The points that a hand will take by itself.
pub(crate) fn counted_points(hand: CardSet, contract: Contract) -> u32 {
    // From the six to the ace. The whole deck adds up to 156, so all predictions together come close to a turn's points.
    const TRUMP: [u32; 9] = [4, 4, 4, 19, 8, 30, 7, 8, 12];
    const PLAIN: [u32; 9] = [0, 0, 0, 0, 2, 0, 1, 4, 13];
    let takes = |card: Card| if contract.trump() == Some(card.color()) { TRUMP } else { PLAIN }[card.rank().index()];
    hand.iter().map(takes).sum()
}
