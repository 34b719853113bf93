//! The buttons with which the person calls.

use crate::sitting::code;
use jass::{Action, Call, Contract, Rules, View, words::Words};
use serde::Serialize;

/// A button that makes a call, or leads to the several contracts of a Coiffeur row.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Choice {
    label: String,
    sign: Option<String>,
    note: String,
    action: Option<String>,
    choices: Vec<Choice>,
}

pub fn choices(words: &Words, view: &View) -> Vec<Choice> {
    let single = |&call: &Call| Choice {
        label: call.contract().map_or_else(
            || words.call(call),
            |contract| words.names().contract(contract).into(),
        ),
        sign: call.contract().map(code),
        note: call.contract().map_or_else(String::new, |contract| {
            factor(view.rules(), contract, call.row())
        }),
        action: Some(code(Action::from(call))),
        choices: Vec::new(),
    };
    let calls: Vec<Call> = view.calls().collect();
    let buttons = calls.chunk_by(|one, next| one.row().is_some() && one.row() == next.row());
    buttons
        .map(|calls| match (calls, calls[0].row()) {
            ([first, _, ..], Some(row)) => Choice {
                label: words.row(view.rules(), row),
                sign: single(first)
                    .sign
                    .filter(|_| !view.rules().rows()[row].is_joker()),
                action: None,
                choices: calls.iter().map(single).collect(),
                ..single(first)
            },
            _ => single(&calls[0]),
        })
        .collect()
}

/// What a turn's points are multiplied by, or nothing in a game where all contracts count once.
pub fn factor(rules: &Rules, contract: Contract, row: Option<usize>) -> String {
    match row {
        Some(row) => format!("×{}", rules.rows()[row].factor()),
        None if rules.contracts().all(|any| rules.multiplier(any) == 1) => String::new(),
        None => format!("×{}", rules.multiplier(contract)),
    }
}
