//! Checks any cards against the rules.

use super::size::{MAX_CARDS, MAX_SYMBOLS_PER_CARD};
use crate::Rng;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::Wrapping;

/// A way in which some cards fail to be a deck.
///
/// The fields count cards and places from 0. The messages count from 1, as people do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// There is no card at all.
    #[error("the deck has no cards")]
    NoCards,
    /// There are more cards than in the largest full deck.
    #[error("the deck has more than {MAX_CARDS} cards, which is the limit")]
    TooManyCards,
    /// A card has more than [`Deck::MAX_SYMBOLS_PER_CARD`](super::Deck::MAX_SYMBOLS_PER_CARD) symbols.
    #[error("card {} has more than {MAX_SYMBOLS_PER_CARD} symbols, which is the limit", .card + 1)]
    #[non_exhaustive]
    TooManySymbols {
        /// The card.
        card: usize,
    },
    /// A card has no symbol.
    #[error("card {} has no symbols", .card + 1)]
    #[non_exhaustive]
    EmptyCard {
        /// The card.
        card: usize,
    },
    /// A card has more or fewer symbols than most others.
    #[error("card {} has the wrong number of symbols: {found} instead of {expected}", .card + 1)]
    #[non_exhaustive]
    WrongSize {
        /// The card.
        card: usize,
        /// How many symbols it has.
        found: usize,
        /// The most common number of symbols.
        expected: usize,
    },
    /// A card has a symbol twice.
    #[error("card {} repeats a symbol in place {}", .card + 1, .place + 1)]
    #[non_exhaustive]
    RepeatedSymbol {
        /// The card.
        card: usize,
        /// Where on the card the symbol stands again.
        place: usize,
    },
    /// Two cards have the same symbols.
    #[error("cards {} and {} are the same", .first + 1, .second + 1)]
    #[non_exhaustive]
    SameCards {
        /// The earlier card.
        first: usize,
        /// The later card.
        second: usize,
    },
    /// Two different cards share no symbol, or several.
    #[error("cards {} and {} share {shared} symbols instead of one", .first + 1, .second + 1)]
    #[non_exhaustive]
    BadPair {
        /// The earlier card.
        first: usize,
        /// The later card.
        second: usize,
        /// How many symbols they share.
        shared: usize,
    },
}

/// Every fault of `cards`, whose symbols may be numbers, words or anything else. A valid deck has none.
///
/// Faults of single cards come first, then those of pairs, in order. Cards past a limit get that one fault and no
/// other. The time to the first fault, or to finding none, is in proportion to the size of the cards.
///
/// ```
/// let cards = [["cat", "dog"], ["cat", "owl"], ["owl", "fox"]];
/// let faults: Vec<_> = jass::dobble::faults(cards).map(|fault| fault.to_string()).collect();
/// assert_eq!(faults, ["cards 1 and 3 share 0 symbols instead of one"]);
/// ```
#[doc(alias = "validate")]
pub fn faults<S: Eq + Hash>(
    cards: impl IntoIterator<Item = impl IntoIterator<Item = S>>,
) -> impl Iterator<Item = Fault> {
    let (cards, refusal) = match read_cards(cards, number_by_first_sight()) {
        Ok(cards) => (cards, None),
        Err(fault) => (Vec::new(), Some(fault)),
    };
    let single = card_faults(&cards);
    let index = Index::new(cards);
    let pairs = index
        .suspects()
        .into_iter()
        .flat_map(move |first| index.pair_faults(first));
    refusal.into_iter().chain(single).chain(pairs)
}

/// Gives each new symbol the next number, from 0.
pub(super) fn number_by_first_sight<S: Eq + Hash>() -> impl FnMut(S) -> usize {
    let mut numbers = HashMap::new();
    move |symbol| {
        let next = numbers.len();
        *numbers.entry(symbol).or_insert(next)
    }
}

/// Collects at least one card, and stops reading at the limits.
pub(super) fn read_cards<S, T>(
    cards: impl IntoIterator<Item = impl IntoIterator<Item = S>>,
    mut convert: impl FnMut(S) -> T,
) -> Result<Vec<Vec<T>>, Fault> {
    let mut read = Vec::new();
    for (card, symbols) in cards.into_iter().enumerate() {
        let symbols: Vec<T> = symbols
            .into_iter()
            .take(MAX_SYMBOLS_PER_CARD + 1)
            .map(&mut convert)
            .collect();
        if card == MAX_CARDS {
            return Err(Fault::TooManyCards);
        } else if symbols.len() > MAX_SYMBOLS_PER_CARD {
            return Err(Fault::TooManySymbols { card });
        }
        read.push(symbols);
    }
    if read.is_empty() {
        Err(Fault::NoCards)
    } else {
        Ok(read)
    }
}

fn card_faults(cards: &[Vec<usize>]) -> Vec<Fault> {
    let mut cards_of_size = [0_usize; MAX_SYMBOLS_PER_CARD + 1];
    cards
        .iter()
        .for_each(|symbols| cards_of_size[symbols.len()] += 1);
    // Among sizes that are equally common, the earliest card decides.
    let sizes = cards.iter().rev().map(Vec::len).filter(|&size| size > 0);
    let expected = sizes.max_by_key(|&size| cards_of_size[size]).unwrap_or(0);

    let mut faults = Vec::new();
    let mut last_card_with = vec![None; symbol_count(cards)];
    for (card, symbols) in cards.iter().enumerate() {
        match symbols.len() {
            0 => faults.push(Fault::EmptyCard { card }),
            found if found != expected => faults.push(Fault::WrongSize {
                card,
                found,
                expected,
            }),
            _ => {}
        }
        let repeat = symbols
            .iter()
            .position(|&symbol| last_card_with[symbol].replace(card) == Some(card));
        faults.extend(repeat.map(|place| Fault::RepeatedSymbol { card, place }));
    }
    faults
}

fn symbol_count(cards: &[Vec<usize>]) -> usize {
    cards
        .iter()
        .flatten()
        .max()
        .map_or(0, |highest| highest + 1)
}

/// Cards as sorted sets, and for each symbol the cards that have it, in order.
struct Index {
    cards: Vec<Vec<usize>>,
    cards_with: Vec<Vec<usize>>,
}

impl Index {
    fn new(mut cards: Vec<Vec<usize>>) -> Self {
        let mut cards_with = vec![Vec::new(); symbol_count(&cards)];
        for (card, symbols) in cards.iter_mut().enumerate() {
            symbols.sort_unstable();
            symbols.dedup();
            symbols
                .iter()
                .for_each(|&symbol| cards_with[symbol].push(card));
        }
        Self { cards, cards_with }
    }

    /// The cards that have a fault with some other, in order, found without looking at every pair.
    ///
    /// Each card gets a random weight, and each symbol the sum of its cards' weights. Over a good card's symbols
    /// those sums count every other card exactly once. A bad card passes by chance less than once in 2⁵⁵ times
    /// (Freivalds' check), and the weights come from a hash of the cards, so a deck cannot be fitted to them.
    fn suspects(&self) -> Vec<usize> {
        let mut hasher = DefaultHasher::new();
        self.cards.hash(&mut hasher);
        let mut rng = Rng::new(hasher.finish());
        let weights: Vec<_> = self
            .cards
            .iter()
            .map(|_| Wrapping(rng.next_u64()))
            .collect();
        let sum_of = |values: &[Wrapping<u64>], places: &[usize]| -> Wrapping<u64> {
            places.iter().map(|&place| values[place]).sum()
        };
        let symbol_weights: Vec<_> = self
            .cards_with
            .iter()
            .map(|cards| sum_of(&weights, cards))
            .collect();
        let all_cards: Wrapping<u64> = weights.iter().sum();

        let is_suspect = |&card: &usize| {
            let (symbols, own) = (&self.cards[card], weights[card]);
            let others = sum_of(&symbol_weights, symbols) - own * Wrapping(symbols.len() as u64);
            // Two cards of one symbol that share it are the same, which the sums cannot show.
            others != all_cards - own || symbols.len() <= 1
        };
        (0..self.cards.len()).filter(is_suspect).collect()
    }

    /// The faults between card `first` and the cards after it.
    fn pair_faults(&self, first: usize) -> Vec<Fault> {
        let mut shared_with = vec![0_u16; self.cards.len()];
        for &symbol in &self.cards[first] {
            let later = self.cards_with[symbol]
                .iter()
                .rev()
                .take_while(|&&second| second > first);
            later.for_each(|&second| shared_with[second] += 1);
        }
        let size = self.cards[first].len();
        let fault = |second: usize| match usize::from(shared_with[second]) {
            shared if shared == size && shared == self.cards[second].len() => {
                Some(Fault::SameCards { first, second })
            }
            1 => None,
            shared => Some(Fault::BadPair {
                first,
                second,
                shared,
            }),
        };
        (first + 1..self.cards.len()).filter_map(fault).collect()
    }
}
