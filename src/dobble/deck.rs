//! A deck that is known to be valid, and its text form.

use super::cells::{SEPARATORS, cells, filled_lines, separator_of};
use super::construction::construct;
use super::size::{self, SizeError};
use super::spelling::comparison_key;
use super::validation::{Fault, faults, number_by_first_sight, read_cards};
use crate::Rng;
use std::fmt;
use std::str::FromStr;

/// Different cards with equally many symbols, of which any two share exactly one.
///
/// A symbol is a number. The decks built here use `0..symbol_count()`.
///
/// ```
/// use jass::dobble::Deck;
///
/// let deck = Deck::with_cards(8, 55)?.shuffled(7); // the size of the shop's deck
/// assert_eq!(deck.symbol_count(), 57);
/// let symbol = deck.shared_symbol(0, 54).unwrap();
/// assert!(deck.card(54).unwrap().contains(&symbol));
/// assert_eq!(deck.to_string().parse(), Ok(deck));
/// # Ok::<(), jass::dobble::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deck {
    symbols_per_card: usize,
    /// The symbols of all cards, card after card.
    places: Vec<usize>,
    /// Each symbol once, in ascending order.
    symbols: Vec<usize>,
}

impl Deck {
    /// The most symbols that a card may have. The full deck of this size has 65,793 cards, which is their limit.
    pub const MAX_SYMBOLS_PER_CARD: usize = size::MAX_SYMBOLS_PER_CARD;

    /// The full deck for k symbols a card: k² − k + 1 cards and as many symbols, each on k cards.
    ///
    /// # Errors
    ///
    /// If k − 1 is not a prime power (so for 7, 11, 13, 15, 16, …), or k is below 2 or past the limit.
    #[doc(alias = "projective_plane")]
    pub fn full(symbols_per_card: usize) -> Result<Self, SizeError> {
        Self::with_cards(symbols_per_card, size::full_count(symbols_per_card)?)
    }

    /// A deck of `card_count` cards, whose matches are spread over its symbols.
    ///
    /// Some symbols may be on one card only, and never match. Sizes without a full deck rely on those.
    ///
    /// # Errors
    ///
    /// Unless `card_count` is between 1 and [`Deck::most_cards`].
    pub fn with_cards(symbols_per_card: usize, card_count: usize) -> Result<Self, SizeError> {
        size::check(symbols_per_card, card_count)?;
        let (places, symbol_count) = construct(symbols_per_card, card_count);
        Ok(Self {
            symbols_per_card,
            places,
            symbols: (0..symbol_count).collect(),
        })
    }

    /// The small deck for any k symbols a card: k + 1 cards and k(k + 1)/2 symbols, each on two cards.
    ///
    /// # Errors
    ///
    /// If k is below 2 or past the limit.
    #[doc(alias = "small")]
    pub fn mini(symbols_per_card: usize) -> Result<Self, SizeError> {
        Self::with_cards(symbols_per_card, symbols_per_card.saturating_add(1))
    }

    /// The most cards that [`Deck::with_cards`] gives. Where there is no full deck, more may be possible.
    ///
    /// # Errors
    ///
    /// If `symbols_per_card` is below 2 or past the limit.
    pub fn most_cards(symbols_per_card: usize) -> Result<usize, SizeError> {
        size::most_cards(symbols_per_card)
    }

    /// A deck of the given cards. The symbols keep their numbers, which may have gaps.
    ///
    /// # Errors
    ///
    /// The first of the cards' [`faults`].
    pub fn from_cards(cards: impl IntoIterator<Item = impl AsRef<[usize]>>) -> Result<Self, Fault> {
        let copy = |card: &[usize]| card[..card.len().min(Self::MAX_SYMBOLS_PER_CARD + 1)].to_vec();
        let cards = read_cards(
            cards.into_iter().map(|card| copy(card.as_ref())),
            |symbol| symbol,
        )?;
        Self::checked(&cards)
    }

    fn checked(cards: &[Vec<usize>]) -> Result<Self, Fault> {
        if let Some(fault) = faults(cards).next() {
            return Err(fault);
        }
        let places = cards.concat();
        let mut symbols = places.clone();
        symbols.sort_unstable();
        symbols.dedup();
        symbols.shrink_to_fit();
        Ok(Self {
            symbols_per_card: cards[0].len(),
            places,
            symbols,
        })
    }

    /// This deck with its cards in random order, its symbols swapped among each other, and each card's mixed.
    #[must_use]
    pub fn shuffled(&self, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let mut cards: Vec<&[usize]> = self.cards().collect();
        rng.shuffle(&mut cards);
        let mut renamed = self.symbols.clone();
        rng.shuffle(&mut renamed);
        let mut places = cards.concat();
        places
            .iter_mut()
            .for_each(|symbol| *symbol = renamed[self.rank_of(*symbol)]);
        places
            .chunks_mut(self.symbols_per_card)
            .for_each(|card| rng.shuffle(card));
        Self {
            symbols_per_card: self.symbols_per_card,
            places,
            symbols: self.symbols.clone(),
        }
    }

    /// The number of symbols on each card.
    pub fn symbols_per_card(&self) -> usize {
        self.symbols_per_card
    }

    /// The number of cards, at least 1.
    pub fn card_count(&self) -> usize {
        self.places.len() / self.symbols_per_card
    }

    /// The number of different symbols in the deck.
    pub fn symbol_count(&self) -> usize {
        self.symbols.len()
    }

    /// The symbols of each card.
    pub fn cards(&self) -> impl ExactSizeIterator<Item = &[usize]> + DoubleEndedIterator + Clone {
        self.places.chunks_exact(self.symbols_per_card)
    }

    /// The symbols of the card at `index`, if there is one.
    pub fn card(&self, index: usize) -> Option<&[usize]> {
        self.cards().nth(index)
    }

    /// The symbol on both of the cards at these indices, or `None` unless they are two different cards of the deck.
    pub fn shared_symbol(&self, first: usize, second: usize) -> Option<usize> {
        if first == second {
            return None;
        }
        let (first, second) = (self.card(first)?, self.card(second)?);
        first.iter().copied().find(|symbol| second.contains(symbol))
    }

    /// How many of the deck's symbols are lower than `symbol`.
    pub(super) fn rank_of(&self, symbol: usize) -> usize {
        match self.symbols.get(symbol) {
            Some(&same) if same == symbol => symbol,
            _ => self.symbols.partition_point(|&other| other < symbol),
        }
    }
}

/// A card a line, with its symbols' numbers separated by spaces.
impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, card) in self.cards().enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { "\n" }, card[0])?;
            card[1..]
                .iter()
                .try_for_each(|symbol| write!(f, " {symbol}"))?;
        }
        Ok(())
    }
}

/// Reads a card a line, and skips blank lines.
///
/// The first of tab, semicolon and comma that stands between two symbols of the first card separates all symbols;
/// otherwise spaces do. A symbol in quotes may hold the separator. If all symbols are numbers they keep them. If not, they are compared as in
/// [`Symbols`](super::Symbols) and numbered as they appear.
impl FromStr for Deck {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let lines = filled_lines(text).map(|(_, line)| line);
        let lines = lines.filter(|line| !line.chars().all(|c| SEPARATORS.contains(&c)));
        let separator = lines.clone().next().and_then(separator_of);
        let cards = lines.map(|line| cells(line, separator));

        let mut has_words = false;
        let numbers = read_cards(cards.clone(), |symbol| {
            symbol
                .parse()
                .inspect_err(|_| has_words = true)
                .unwrap_or(0)
        })?;
        if !has_words {
            return Self::checked(&numbers);
        }
        drop(numbers);
        let mut number = number_by_first_sight();
        Self::checked(&read_cards(cards, |symbol| {
            number(comparison_key(&symbol))
        })?)
    }
}
