//! Choosing a call. A Coiffeur has too many for one menu, so its row comes first and then, if need be, the contract.

use crate::canvas::{BOLD, styled};
use crate::console::NO_BREAK;
use crate::look::{Look, times};
use jass::{Call, Contract, Rules, View};
use std::fmt::Display;

/// The calls that are on offer, under their numbers.
pub struct Menu {
    entries: Vec<Entry>,
}

struct Entry {
    number: usize,
    label: String,
    calls: Vec<Call>,
}

impl Menu {
    /// An entry for each open row under the row's number, or where there are no rows for each call.
    pub fn of_all(look: &Look, view: &View) -> Self {
        let (rules, calls) = (view.rules(), Vec::from_iter(view.calls()));
        if rules.rows().is_empty() {
            return Self::of_some(look, rules, &calls);
        }
        let of_row = |row: usize| Entry {
            number: row + 1,
            label: look.words.row(rules, row) + &times(rules.rows()[row].factor()),
            calls: view
                .calls()
                .filter(|call| call.row() == Some(row))
                .collect(),
        };
        let mut entries: Vec<Entry> = (0..rules.rows().len()).map(of_row).collect();
        let push = view
            .may_push()
            .then(|| entry(look, rules, entries.len(), Call::Push));
        entries.retain(|entry| !entry.calls.is_empty());
        entries.extend(push);
        Self { entries }
    }

    /// An entry for each of these calls.
    pub fn of_some(look: &Look, rules: &Rules, calls: &[Call]) -> Self {
        let entries = calls
            .iter()
            .enumerate()
            .map(|(place, &call)| entry(look, rules, place, call));
        Self {
            entries: entries.collect(),
        }
    }

    pub fn text(&self) -> String {
        numbered_list(
            self.entries
                .iter()
                .map(|entry| (entry.number, &entry.label)),
        )
    }

    pub fn last_number(&self) -> usize {
        self.entries.last().map_or(0, |entry| entry.number)
    }

    pub fn numbered(&self, number: usize) -> Option<Vec<Call>> {
        let entry = self.entries.iter().find(|entry| entry.number == number)?;
        Some(entry.calls.clone())
    }

    /// The calls of these contracts. A Joker is spent only where no other row will do.
    pub fn named(&self, rules: &Rules, contracts: &[Contract]) -> Vec<Call> {
        let all = self
            .entries
            .iter()
            .flat_map(|entry| entry.calls.iter().copied());
        let fitting = all.filter(|call| call.contract().is_some_and(|it| contracts.contains(&it)));
        let (jokers, others): (Vec<Call>, _) = fitting.partition(|&call| is_joker(rules, call));
        if others.is_empty() { jokers } else { others }
    }
}

pub fn is_joker(rules: &Rules, call: Call) -> bool {
    call.row().is_some_and(|row| rules.rows()[row].is_joker())
}

/// Choices under their numbers. A line breaks only between two of them.
pub fn numbered_list(choices: impl Iterator<Item = (usize, impl Display)>) -> String {
    let choices = choices.map(|(number, label)| {
        let number = styled(BOLD, format_args!("[{number}]"));
        format!("{number} {label}").replace(' ', NO_BREAK)
    });
    Vec::from_iter(choices).join("  ")
}

fn entry(look: &Look, rules: &Rules, place: usize, call: Call) -> Entry {
    let label = match call.contract().zip(call.factor(rules)) {
        Some((contract, factor)) => look.styled_contract(contract) + &times(factor),
        None => format!("→ {}", look.words.call(call)),
    };
    Entry {
        number: place + 1,
        label,
        calls: vec![call],
    }
}
