//! Rules of thumb for a caller who plays alone against two: in a Coiffeur for three, and as the King of a Bieter.
//!
//! The numbers are fitted to the rule bot's play against itself.

use super::hand_count::promise;
use crate::objects::card_set::CardSet;
use crate::rules::{coiffeur::RowSet, rule_set::Rules};
use crate::table::{action::Call, calling::CallingRound};
use crate::vocabulary::contract::Contract;

/// What a caller can hope for by waiting for a good hand: in a row of one trump colour, of one other contract, of two
/// contracts, and in a Joker.
const PAR_OF_A_COLOR: i32 = 84;
const PAR_WITHOUT_TRUMP: i32 = 62;
const PAR_OF_TWO: i32 = 74;
const PAR_OF_A_JOKER: i32 = 92;
/// The best hands are kept for the dearest rows. A row's par rises by this much for each open row that is cheaper, and
/// falls by as much for each that is dearer.
const PAR_STEP: i32 = 1;

/// After laying six away.
const KINGS_CARDS: usize = 10;
/// A King's trumps take more than they promise, by this much.
const KINGS_TRUMP: i32 = 7;

/// The points that a caller takes with `hand` against two, match bonus included.
pub(crate) fn points_alone(hand: CardSet, contract: Contract) -> i32 {
    let promise = promise(hand, contract);
    match contract {
        // A King's ten cards are the best of sixteen, and often make a match.
        Contract::Trump(_) if hand.size() == KINGS_CARDS => 3 * (promise + KINGS_TRUMP) - 60,
        _ if hand.size() == KINGS_CARDS => 3 * promise - 60,
        Contract::Trump(_) => promise * 3 / 2 - 7,
        Contract::Obenabe | Contract::Undenufe => 15 + promise * 7 / 8,
        // A Slalom is poor until the hand can keep the lead, and then very good.
        Contract::SlalomTop | Contract::SlalomBottom => {
            (20 + promise * 3 / 5).max(2 * promise - 70)
        }
        // The caller writes what the two others take.
        Contract::Misere => 72 + promise,
        _ => promise,
    }
}

/// The points below which a caller with these `open` rows would rather leave `row` for a later hand.
pub(crate) fn par(rules: &Rules, open: RowSet, row: usize) -> i32 {
    let mut contracts = rules.row_contracts(row);
    let usual = match (
        contracts.next().and_then(Contract::trump),
        contracts.count(),
    ) {
        (Some(_), 0) => PAR_OF_A_COLOR,
        (None, 0) => PAR_WITHOUT_TRUMP,
        (_, 1) => PAR_OF_TWO,
        _ => PAR_OF_A_JOKER,
    };
    let factor = |row: usize| rules.rows()[row].factor();
    let steps = open
        .iter()
        .map(|other| factor(row).cmp(&factor(other)) as i32);
    usual + PAR_STEP * steps.sum::<i32>()
}

/// Each call that is open in `round`, with the points that it promises. In Coiffeur they are what it gains on its
/// row's par, times the factor, so a push has 0.
pub(crate) fn judged_calls(
    rules: &Rules,
    round: CallingRound,
    hand: CardSet,
) -> impl Iterator<Item = (Call, i32)> {
    let open = round.open_rows.unwrap_or_default()[round.caller()];
    let mut known = [None; Contract::BY_CODE.len()];
    round.calls(rules).map(move |call| {
        let Some(contract) = call.contract() else {
            return (call, 0);
        };
        let points = *known[contract.code()].get_or_insert_with(|| points_alone(hand, contract));
        let par = call.row().map_or(0, |row| par(rules, open, row));
        let factor = rules.factor(contract, call.row()).cast_signed();
        (call, (points - par) * factor)
    })
}
