//! Positions that another program solved.

use crate::positions::{replay, under};
use jass::solver::Solver;
use jass::{Card, Overtrump, TeamId};
use std::path::PathBuf;

/// Checks each row, and returns how many there were.
fn check(rows: &str) -> usize {
    let solver = &mut Solver::new();
    let check_row = |row: &str| {
        let columns: Vec<&str> = row.split('\t').collect();
        let overtrump = if columns[0] == "javass" {
            Overtrump::Required
        } else {
            Overtrump::Optional
        };
        let position = under(
            overtrump,
            columns[1],
            columns[2],
            columns[3..7].try_into().unwrap(),
            columns[7],
        )
        .unwrap();
        let value = solver.value(position);
        assert_eq!(value[TeamId::Team1].to_string(), columns[8], "{row}");
        if let Some(cards) = columns.get(9) {
            let pairs = cards.split(',').map(|pair| pair.split_once('=').unwrap());
            let mut expected: Vec<(Card, u32)> = pairs
                .map(|(c, v)| (c.parse().unwrap(), v.parse().unwrap()))
                .collect();
            expected.sort_by_key(|(card, _)| card.packed());
            let found = solver
                .card_values(position)
                .into_iter()
                .map(|(card, value)| (card, value[TeamId::Team1]));
            assert_eq!(found.collect::<Vec<_>>(), expected, "{row}");
            assert_eq!(
                replay(position.into(), &solver.best_line(position)),
                value.into_array(),
                "{row}"
            );
        }
    };
    rows.lines()
        .filter(|row| !row.starts_with('#'))
        .map(check_row)
        .count()
}

fn reference_file(name: &str) -> String {
    let folder = std::env::var_os("JASS_REFERENCE_DATA")
        .expect("JASS_REFERENCE_DATA names the folder of reference data");
    std::fs::read_to_string(PathBuf::from(folder).join(name)).unwrap()
}

#[test]
fn some_solved_endings_match() {
    assert_eq!(check(include_str!("../data/solved_endings.tsv")), 80);
}

#[test]
fn some_solved_deals_match() {
    assert_eq!(check(include_str!("../data/solved_deals.tsv")), 6);
}

#[test]
#[ignore = "needs JASS_REFERENCE_DATA"]
fn all_solved_endings_match() {
    assert_eq!(check(&reference_file("solved_endings.tsv")), 400);
}

#[test]
#[ignore = "needs JASS_REFERENCE_DATA"]
fn all_solved_deals_match() {
    assert_eq!(check(&reference_file("solved_deals.tsv")), 60);
}

#[test]
fn some_endings_of_the_further_contracts_match() {
    assert_eq!(check(include_str!("../data/solved_more_contracts.tsv")), 21);
}

#[test]
#[ignore = "needs JASS_REFERENCE_DATA"]
fn all_endings_of_the_further_contracts_match() {
    assert_eq!(check(&reference_file("solved_more_contracts.tsv")), 100);
}
