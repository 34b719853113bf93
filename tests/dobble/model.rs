//! The rules, written plainly.

use std::collections::{BTreeMap, BTreeSet};

/// Each pair of cards that does not share exactly one symbol, and how many it shares.
pub fn bad_pairs(cards: &[Vec<usize>]) -> Vec<(usize, usize, usize)> {
    let highest = cards.iter().flatten().copied().max().unwrap_or(0);
    let sets: Vec<Vec<usize>> = cards
        .iter()
        .map(|card| BTreeSet::from_iter(card.clone()).into_iter().collect())
        .collect();
    let mut bad = Vec::new();
    for (first, card) in cards.iter().enumerate() {
        let mut on_first = vec![false; highest + 1];
        card.iter().for_each(|&symbol| on_first[symbol] = true);
        for (second, symbols) in sets.iter().enumerate().skip(first + 1) {
            let shared = symbols.iter().filter(|&&symbol| on_first[symbol]).count();
            if shared != 1 {
                bad.push((first, second, shared));
            }
        }
    }
    bad
}

pub fn cards_of(deck: &jass::dobble::Deck) -> Vec<Vec<usize>> {
    deck.cards().map(<[usize]>::to_vec).collect()
}

/// How often each symbol appears.
pub fn uses(cards: &[Vec<usize>]) -> BTreeMap<usize, usize> {
    let mut uses = BTreeMap::new();
    cards
        .iter()
        .flatten()
        .for_each(|&symbol| *uses.entry(symbol).or_insert(0) += 1);
    uses
}

/// The usual method: the lines y = ax + b modulo `n`. It is right only if `n` is prime.
pub fn modular_deck(n: usize) -> Vec<Vec<usize>> {
    let mut cards = vec![(n * n..=n * n + n).collect()];
    for a in 0..n {
        cards.push((0..n).map(|y| y * n + a).chain([n * n]).collect());
        for b in 0..n {
            cards.push(
                (0..n)
                    .map(|x| (a * x + b) % n * n + x)
                    .chain([n * n + a + 1])
                    .collect(),
            );
        }
    }
    cards
}
