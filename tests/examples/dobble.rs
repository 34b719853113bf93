//! The example `dobble`.

use crate::process::{assert_failure, run, run_in, success};
use std::fs;

#[test]
fn dobble_prints_a_deck_that_passes_its_own_check() {
    let deck = success(run("dobble", "--symbols-per-card 5", ""));
    assert_eq!(
        deck.lines()
            .map(|card| card.split(' ').count())
            .collect::<Vec<_>>(),
        [5; 21]
    );
    success(run("dobble", "--check -", &deck));
    assert_failure(run("dobble", "--symbols-per-card 7", ""), "31");
}

#[test]
fn symbols_lose_a_spreadsheets_quotes() {
    let deck = success(run(
        "dobble",
        "--symbols-per-card 2 --symbols -",
        "a\r\n\"b, c\"\r\nd\r\n",
    ));
    let mut symbols: Vec<_> = deck.split_terminator(['\t', '\n']).collect();
    symbols.sort_unstable();
    assert_eq!(symbols, ["a", "a", "b, c", "b, c", "d", "d"]);
}

#[test]
fn pages_are_replaced_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let print = |flag| {
        run_in(
            folder.path(),
            "dobble",
            &format!("--symbols-per-card 3 --out . {flag}"),
            "",
        )
    };
    let [first, second] = ["page-001.svg", "page-002.svg"].map(|name| folder.path().join(name));
    fs::write(&second, "a drawing").unwrap();
    assert_failure(print(""), "--force");
    assert_eq!(
        (first.exists(), fs::read_to_string(&second).unwrap()),
        (false, "a drawing".into())
    );
    success(print("--force"));
    assert!(fs::read_to_string(second).unwrap().contains("<svg"));
}
