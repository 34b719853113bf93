//! Which sizes of deck exist.

use super::arithmetic::is_prime_power;

pub(super) const MAX_SYMBOLS_PER_CARD: usize = 257;
pub(super) const MAX_CARDS: usize = plane_size(MAX_SYMBOLS_PER_CARD - 1);

/// Why a deck of some size cannot be built.
///
/// ```
/// use jass::dobble::{Deck, SizeError};
///
/// let Err(SizeError::NoFullDeck { smaller, larger, most_cards, .. }) = Deck::full(7) else { unreachable!() };
/// assert_eq!((smaller, larger), (6, 8));
/// assert_eq!(Deck::with_cards(7, most_cards)?.card_count(), 31);
/// # Ok::<(), SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A card would have fewer than 2 symbols, or more than the limit.
    #[error("a card must have 2 to {MAX_SYMBOLS_PER_CARD} symbols, not {symbols_per_card}")]
    #[non_exhaustive]
    SymbolsPerCard {
        /// The size that was asked for.
        symbols_per_card: usize,
    },
    /// The deck would have no card, or more than the full deck.
    #[error(
        "a deck with {symbols_per_card} symbols a card can have 1 to {most_cards} cards, not {card_count}"
    )]
    #[non_exhaustive]
    CardCount {
        /// The size that was asked for.
        symbols_per_card: usize,
        /// The number of cards that was asked for.
        card_count: usize,
        /// The most cards that [`Deck::with_cards`](super::Deck::with_cards) gives at this size.
        most_cards: usize,
    },
    /// No full deck of this size exists, or none is known.
    #[error(
        "no full deck with {symbols_per_card} symbols a card {}; the nearest sizes that work are {smaller} and \
         {larger}, or ask for up to {most_cards} cards",
        if *.proven { "exists" } else { "is known" }
    )]
    #[non_exhaustive]
    NoFullDeck {
        /// The size that was asked for.
        symbols_per_card: usize,
        /// Whether it is proven that there is none. Otherwise the question is open.
        proven: bool,
        /// The nearest smaller number of symbols a card that has a full deck.
        smaller: usize,
        /// The nearest larger number of symbols a card that has a full deck.
        larger: usize,
        /// The most cards that [`Deck::with_cards`](super::Deck::with_cards) gives at this size.
        most_cards: usize,
    },
}

/// The number of points, and of lines, in a projective plane.
pub(super) const fn plane_size(order: usize) -> usize {
    order * order + order + 1
}

/// The order of the largest plane that we can build whose lines fit on a card.
pub(super) fn plane_order_within(symbols_per_card: usize) -> usize {
    (2..symbols_per_card)
        .rfind(|&order| is_prime_power(order))
        .unwrap_or(1)
}

pub(super) fn most_cards(symbols_per_card: usize) -> Result<usize, SizeError> {
    match symbols_per_card {
        2..=MAX_SYMBOLS_PER_CARD => Ok(plane_size(plane_order_within(symbols_per_card))),
        _ => Err(SizeError::SymbolsPerCard { symbols_per_card }),
    }
}

/// The number of cards in the full deck.
pub(super) fn full_count(symbols_per_card: usize) -> Result<usize, SizeError> {
    let most_cards = most_cards(symbols_per_card)?;
    let order = symbols_per_card - 1;
    if is_prime_power(order) {
        return Ok(most_cards);
    }
    Err(SizeError::NoFullDeck {
        symbols_per_card,
        proven: is_ruled_out(order),
        smaller: plane_order_within(symbols_per_card) + 1,
        larger: (order..)
            .find(|&order| is_prime_power(order))
            .expect("there is no last prime")
            + 1,
        most_cards,
    })
}

pub(super) fn check(symbols_per_card: usize, card_count: usize) -> Result<(), SizeError> {
    let most_cards = most_cards(symbols_per_card)?;
    if card_count > most_cards {
        // Where there is no full deck, that is the cause to name.
        full_count(symbols_per_card)?;
    } else if card_count > 0 {
        return Ok(());
    }
    Err(SizeError::CardCount {
        symbols_per_card,
        card_count,
        most_cards,
    })
}

/// Whether a plane of this order is impossible, by the Bruck–Ryser theorem or, for 10, by exhaustive search.
fn is_ruled_out(order: usize) -> bool {
    let is_square = |number: usize| number.isqrt().pow(2) == number;
    let is_sum_of_two_squares = (0..=order.isqrt()).any(|root| is_square(order - root * root));
    order == 10 || (matches!(order % 4, 1 | 2) && !is_sum_of_two_squares)
}
