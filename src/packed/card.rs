//! A card in a `u8`: the rank's index in bits 0-3, and the colour's in bits 4-5.
//!
//! ```
//! use jass::packed::card;
//! use jass::{Color, Contract, Rank};
//!
//! let nell = card::pack(Color::Heart, Rank::Nine);
//! assert_eq!((nell, card::rank(nell)), (0b01_0011, Rank::Nine));
//! assert_eq!(card::points(Contract::Trump(Color::Heart), nell), 14);
//! assert!(card::is_better(Contract::Undenufe, nell, card::pack(Color::Heart, Rank::Ace)));
//! ```

use super::tables::{BETTER, POINTS};
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank};
use alloc::{format, string::String};

/// Stands where there is no card. It is not valid.
pub const NONE: u8 = 63;

/// Whether `card` is one of the 36 cards.
#[inline]
pub const fn is_valid(card: u8) -> bool {
    card < 64 && card & 15 < 9
}

/// The card of that colour and rank.
#[inline]
pub const fn pack(color: Color, rank: Rank) -> u8 {
    (color.index() << 4 | rank.index()) as u8
}

/// The card's colour.
#[inline]
pub const fn color(card: u8) -> Color {
    debug_assert!(is_valid(card));
    Color::of_bits(card as u64 >> 4)
}

/// The card's rank.
#[inline]
pub const fn rank(card: u8) -> Rank {
    debug_assert!(is_valid(card));
    let index = card as usize & 15;
    if index < 9 {
        Rank::ALL[index]
    } else {
        Rank::Ace
    }
}

/// Whether `card` beats `other`: it is higher in the same colour, or a trump against a plain card.
///
/// Where the order changes from trick to trick this is the first trick's: see [`Contract::ranked_as`].
#[inline]
pub fn is_better(contract: Contract, card: u8, other: u8) -> bool {
    debug_assert!(is_valid(card) && is_valid(other));
    BETTER[contract.order(0).row()][usize::from(other & 63)] >> (card & 63) & 1 != 0
}

/// What the card is worth.
#[inline]
pub fn points(contract: Contract, card: u8) -> u32 {
    debug_assert!(is_valid(card));
    POINTS[contract.values().row()][usize::from(card & 63)].into()
}

/// The card as text, such as `♡10`.
pub fn to_string(card: u8) -> String {
    format!("{}{}", color(card), rank(card))
}
