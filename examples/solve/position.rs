//! The position that the cells of a row describe.

use anyhow::{Context, Result, bail, ensure};
use jass::names::Names;
use jass::{Card, CardSet, Contract, Position, Rules, Trick};

pub const COLUMNS: usize = 8;
pub const COLUMNS_BEFORE_HANDS: usize = 3;

pub fn read(cells: &[String], names: Names) -> Result<Position> {
    let Some([rules, contract, leader, hand_lists @ .., played]) = cells.first_chunk::<COLUMNS>()
    else {
        bail!(
            "a row needs {COLUMNS} columns, separated by tabs, and this has {}",
            cells.len()
        );
    };
    let rules = rules_named(rules).context("the rules must be schieber or javass")?;
    let contract: Contract = contract
        .parse()
        .or_else(|_| names.parse_contract(contract))?;
    // A data frame writes whole numbers with a point.
    let leader = leader.strip_suffix(".0").unwrap_or(leader);
    let mut hands = [CardSet::EMPTY; 4];
    for (number, (hand, list)) in (1..).zip(hands.iter_mut().zip(hand_lists)) {
        *hand = read_hand(list, names).with_context(|| format!("the hand of player {number}"))?;
    }
    let played = read_cards(played, names).context("the trick")?;
    ensure!(
        played.len() < 4,
        "the trick has {} cards, and at most 3 can be in it",
        played.len()
    );

    // Rounded to the nearest whole trick, so that the error for uneven hands blames the odd one.
    let cards = hands.iter().map(|hand| hand.size()).sum::<usize>() + played.len();
    let tricks_left = ((cards + 2) / 4).clamp(1, 9);
    let mut trick =
        Trick::empty(contract, 9 - tricks_left, leader.parse()?)?.with_overtrump(rules.overtrump());
    for card in played {
        trick = trick.with_added_card(card).context("the trick")?;
    }
    Ok(Position::new(hands, trick)?)
}

pub fn is_rules(cell: &str) -> bool {
    rules_named(cell).is_some()
}

/// Whether `cell` has a card's code or a list of cards in it. A title such as `H1` or `Hand 4` has none.
pub fn has_card(cell: &str, names: Names) -> bool {
    let mut words = cell.split([',', ' ']);
    words.any(|word| word.parse::<Card>().is_ok())
        || read_cards(cell, names).is_ok_and(|cards| cards.len() > 1)
}

fn rules_named(name: &str) -> Option<Rules> {
    if name.eq_ignore_ascii_case("schieber") {
        Some(Rules::schieber_1000())
    } else {
        Rules::preset(name).ok()
    }
}

fn read_hand(list: &str, names: Names) -> Result<CardSet> {
    if let Ok(hand) = list.parse() {
        return Ok(hand);
    }
    read_cards(list, names)?
        .into_iter()
        .try_fold(CardSet::EMPTY, |hand, card| {
            ensure!(!hand.contains(card), "{card} is there twice");
            Ok(hand.add(card))
        })
}

/// Commas part the cards. So do spaces, except in a name such as `Herz Ass`.
fn read_cards(list: &str, names: Names) -> Result<Vec<Card>> {
    if matches!(list, "-" | "–" | "—") {
        return Ok(Vec::new());
    }
    let card = |text: &str| text.parse().or_else(|_| names.parse_card(text));
    let mut cards = Vec::new();
    for item in list.split(',') {
        match item
            .split_whitespace()
            .map(card)
            .collect::<Result<Vec<_>, _>>()
        {
            Ok(words) => cards.extend(words),
            Err(_) => cards.push(card(item)?),
        }
    }
    Ok(cards)
}
