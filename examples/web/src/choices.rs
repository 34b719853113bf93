//! The buttons for all that is said before the first card: calls, bids, predictions and the King's choice.

use crate::sitting::code;
use jass::{Action, Bid, Call, Contract, Rules, words::Words};
use serde::Serialize;

/// A button that makes an action, or leads to the several contracts of a Coiffeur row.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    label: String,
    sign: Option<String>,
    note: String,
    /// The number that is bid or predicted. The button shows only while that number is set.
    points: Option<u32>,
    action: Option<String>,
    choices: Vec<Choice>,
}

pub fn choices(words: &Words, rules: &Rules, actions: &[Action]) -> Vec<Choice> {
    let row_of = |action: &Action| match action {
        Action::Call(call) => call.row(),
        _ => None,
    };
    let single = |&action: &Action| single(words, rules, action);
    let buttons =
        actions.chunk_by(|one, next| row_of(one).is_some() && row_of(one) == row_of(next));
    buttons
        .map(|actions| match (actions, row_of(&actions[0])) {
            ([first, _, ..], Some(row)) => Choice {
                label: words.row(rules, row),
                sign: single(first).sign.filter(|_| !rules.rows()[row].is_joker()),
                action: None,
                choices: actions.iter().map(single).collect(),
                ..single(first)
            },
            _ => single(&actions[0]),
        })
        .collect()
}

fn single(words: &Words, rules: &Rules, action: Action) -> Choice {
    let (contract, points, note) = match action {
        Action::Call(call) => (call.contract(), None, factor(rules, call)),
        Action::Bid(Bid::Contract(points, contract)) => {
            (Some(contract), Some(points), String::new())
        }
        Action::Bid(Bid::Target(points)) | Action::Predict(points) => {
            (None, Some(points), String::new())
        }
        _ => (None, None, String::new()),
    };
    let name = |contract: Contract| words.names().contract(contract).into();
    Choice {
        label: contract.map_or_else(|| words.call(action), name),
        sign: contract.map(code),
        note,
        points,
        action: Some(code(action)),
        choices: Vec::new(),
    }
}

fn factor(rules: &Rules, call: Call) -> String {
    let written = |factor| times(rules, factor);
    call.factor(rules).map(written).unwrap_or_default()
}

/// A factor as it is shown, or nothing in a game where every turn counts once.
pub fn times(rules: &Rules, factor: u32) -> String {
    match rules.rows().is_empty() && rules.contracts().all(|any| rules.multiplier(any) == 1) {
        true => String::new(),
        false => format!("×{factor}"),
    }
}
