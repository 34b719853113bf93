//! A call or a prediction as rows of a network's table. Both are made from the nine cards as dealt.

use super::layout::{Decision, MOST_CHOICES, Rows, layer, whether};
use super::strength::{Ranking, count};
use crate::objects::card_set::CardSet;
use crate::vocabulary::{color::Color, contract::Contract};

/// For a call, whether it was pushed. For a prediction, the place in the first trick.
const SITUATIONS: usize = 4;
/// The sum of the blocks in `holdings`.
const COLOR_ROWS: usize = 128;
/// The four colours are one kind of call.
const KINDS_OF_CALL: usize = MOST_CHOICES - 3;

pub const FIRST_COLOR_ROW: usize = layer::END + SITUATIONS;
pub const FIRST_CHOICE_ROW: usize = FIRST_COLOR_ROW + COLOR_ROWS;
pub const TABLE_ROWS: usize = FIRST_CHOICE_ROW + 2 * KINDS_OF_CALL;

/// The push's place among the choices of a call. The contracts come before it, as in [`Contract::all`].
pub const PUSH: usize = MOST_CHOICES - 1;

/// The choice among all contracts and the push.
#[inline(always)]
pub fn call_decision(hand: CardSet, was_pushed: bool) -> Decision {
    let mut decision = holdings(hand, was_pushed.into(), None);
    let colors = Contract::all().map(Contract::trump).chain([None]);
    for (place, color) in colors.enumerate() {
        let mut rows = Rows::starting_at(FIRST_CHOICE_ROW);
        rows.pick([
            whether(was_pushed),
            (place.saturating_sub(3), KINDS_OF_CALL),
        ]);
        decision.add_choice(color, rows);
    }
    decision
}

/// One choice, whose score is the prediction of the player at `place` in the first trick.
#[inline(always)]
pub fn prediction_decision(hand: CardSet, trump: Color, place: usize) -> Decision {
    let mut decision = holdings(hand, place, Some(trump));
    let mut rows = Rows::starting_at(FIRST_CHOICE_ROW);
    rows.pick([(place, SITUATIONS)]);
    decision.add_choice(Some(trump), rows);
    decision
}

#[inline(always)]
fn holdings(hand: CardSet, situation: usize, trump: Option<Color>) -> Decision {
    let mut context = Rows::starting_at(layer::END);
    context.pick([(situation, SITUATIONS)]);
    let mut decision = Decision::new(context, trump);
    for color in Color::ALL {
        let held = Ranking::AceHighest.bits(hand, color);
        let run_from_the_six = held.trailing_ones() as usize;
        let run_from_the_ace = Ranking::SixHighest.bits(hand, color).trailing_ones() as usize;
        let puur_nell_and_ace = (Ranking::Trump.bits(hand, color) >> 6) as usize;

        let mut rows = Rows::starting_at(FIRST_COLOR_ROW);
        for rank in 0..9 {
            rows.pick([whether(held >> rank & 1 != 0)]);
        }
        rows.pick([(count(held), 10)]);
        rows.pick([(run_from_the_six, 10)]);
        rows.pick([(run_from_the_ace, 10)]);
        rows.pick([(puur_nell_and_ace, 8), (count(held), 10)]);
        debug_assert_eq!(rows.end(), FIRST_CHOICE_ROW);
        decision.colors[color.index()] = rows;
    }
    decision
}
