//! Lays out the cards of a deck whose size is known to work.

use super::arithmetic::{Ring, is_prime_power, least_prime_factor};
use super::size::plane_order_within;

/// The symbols of `card_count` cards, card after card and numbered from 0 without gaps, and how many differ.
pub(super) fn construct(symbols_per_card: usize, card_count: usize) -> (Vec<usize>, usize) {
    let mut cards = Cards::new(symbols_per_card, card_count);
    let order = symbols_per_card - 1;
    let prime = least_prime_factor(order);
    if card_count <= symbols_per_card + 1 {
        add_pairings(&mut cards);
    } else if !is_prime_power(order) && card_count <= (prime + 1) * order + 1 {
        // Slopes below the least prime factor differ by numbers that can be divided by, so their lines meet once.
        // This needs fewer symbols than filling up the cards of a smaller plane.
        add_lines(&mut cards, &Ring::modulo(order), prime);
    } else {
        let order = plane_order_within(symbols_per_card);
        add_lines(&mut cards, &Ring::field(order), order);
    }
    (cards.symbols, cards.symbol_count)
}

/// Gives each pair of cards a symbol of its own. No deck with as many cards has fewer symbols.
fn add_pairings(cards: &mut Cards) {
    let count = cards.card_count;
    for card in 0..count {
        let others = (0..count).filter(|&other| other != card);
        cards.add(others.map(|other| card.min(other) * count + card.max(other)));
    }
}

/// Makes a card of each line in the plane over `ring` that is vertical or has a slope below `slopes`.
///
/// The symbols are the points (x, y), and for each direction a point on the horizon, where its parallels meet.
fn add_lines(cards: &mut Cards, ring: &Ring, slopes: usize) {
    let order = ring.order();
    let point = |x: usize, y: usize| x * order + y;
    let horizon = |direction: usize| order * order + direction;
    // A round takes one line of each direction, and the squares keep those lines from meeting in one point.
    // So a deck that stops early still spreads its matches over many symbols.
    for round in 0..order {
        for slope in 0..slopes {
            let intercept = ring.add(round, ring.multiply(slope, slope));
            let line = (0..order).map(|x| point(x, ring.add(intercept, ring.multiply(slope, x))));
            cards.add(line.chain([horizon(slope)]));
        }
        cards.add((0..order).map(|y| point(round, y)).chain([horizon(slopes)]));
    }
    cards.add((0..=slopes).map(horizon));
}

/// Collects cards until there are enough, and numbers their points in the order in which they appear.
struct Cards {
    symbols_per_card: usize,
    card_count: usize,
    symbols: Vec<usize>,
    symbol_count: usize,
    symbol_of_point: Vec<Option<usize>>,
}

impl Cards {
    fn new(symbols_per_card: usize, card_count: usize) -> Self {
        let symbols = Vec::with_capacity(symbols_per_card * card_count);
        let symbol_of_point = vec![None; (symbols_per_card + 1).pow(2)];
        Self {
            symbols_per_card,
            card_count,
            symbols,
            symbol_count: 0,
            symbol_of_point,
        }
    }

    /// Adds a card. If it has too few points, symbols that no other card has fill it up.
    fn add(&mut self, points: impl Iterator<Item = usize>) {
        let end = self.symbols.len() + self.symbols_per_card;
        if end > self.symbols_per_card * self.card_count {
            return;
        }
        let mut new_symbol = || {
            self.symbol_count += 1;
            self.symbol_count - 1
        };
        self.symbols.extend(
            points.map(|point| *self.symbol_of_point[point].get_or_insert_with(&mut new_symbol)),
        );
        self.symbols.resize_with(end, new_symbol);
    }
}
