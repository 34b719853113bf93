//! A set of cards in a `u64`: the bit whose index is the [packed card](super::card) stands for that card.
//!
//! Each colour has 16 bits, spades lowest, of which the low nine hold the six to the ace. The other 28 bits are 0.
//!
//! ```
//! use jass::packed::{card, card_set};
//! use jass::{Color, Rank};
//!
//! let [six, ace] = [Rank::Six, Rank::Ace].map(|rank| card::pack(Color::Spade, rank));
//! let hand = card_set::add(card_set::singleton(six), ace);
//! assert_eq!((hand, card_set::size(hand)), (0b1_0000_0001, 2));
//! assert_eq!(card_set::get(hand, 1), ace);
//! assert!(card_set::is_empty(card_set::subset_of_color(hand, Color::Club)));
//! ```

use super::card;
use super::tables::{BETTER, COLORS};
use crate::vocabulary::{color::Color, ranking::Order};
use alloc::{format, string::String, vec::Vec};

/// The set without cards.
pub const EMPTY: u64 = 0;

/// The set of all 36 cards.
pub const ALL_CARDS: u64 = 0x01ff_01ff_01ff_01ff;

/// Whether all the unused bits are 0.
#[inline]
pub const fn is_valid(set: u64) -> bool {
    set & !ALL_CARDS == 0
}

/// The cards that beat `card` when its colour is trump.
#[inline]
pub fn trump_above(card: u8) -> u64 {
    BETTER[Order::Trump(card::color(card)).row()][usize::from(card & 63)]
}

/// The set of `card` alone.
#[inline]
pub const fn singleton(card: u8) -> u64 {
    debug_assert!(card::is_valid(card));
    1 << (card & 63)
}

/// Whether the set has no card.
#[inline]
pub const fn is_empty(set: u64) -> bool {
    debug_assert!(is_valid(set));
    set == EMPTY
}

/// The number of cards.
#[inline]
pub const fn size(set: u64) -> usize {
    debug_assert!(is_valid(set));
    set.count_ones() as usize
}

/// The card at `index`, counted from the lowest bit. `index` is below the set's size.
#[inline]
pub const fn get(set: u64, index: usize) -> u8 {
    debug_assert!(index < size(set));
    without_lowest(set, index).trailing_zeros() as u8
}

/// The set without its `count` lowest cards.
#[inline]
pub(crate) const fn without_lowest(mut set: u64, mut count: usize) -> u64 {
    while count > 0 && set != EMPTY {
        // Taking 1 away flips the lowest set bit and the zeros below it, so this clears that bit.
        set &= set - 1;
        count -= 1;
    }
    set
}

/// The set with `card`, which it may already hold.
#[inline]
pub const fn add(set: u64, card: u8) -> u64 {
    union(set, singleton(card))
}

/// The set without `card`, which it need not hold.
#[inline]
pub const fn remove(set: u64, card: u8) -> u64 {
    difference(set, singleton(card))
}

/// Whether the set holds `card`.
#[inline]
pub const fn contains(set: u64, card: u8) -> bool {
    intersection(set, singleton(card)) != EMPTY
}

/// The cards that are not in the set.
#[inline]
pub const fn complement(set: u64) -> u64 {
    difference(ALL_CARDS, set)
}

/// The cards in either set.
#[inline]
pub const fn union(set: u64, other: u64) -> u64 {
    debug_assert!(is_valid(set | other));
    set | other
}

/// The cards in both sets.
#[inline]
pub const fn intersection(set: u64, other: u64) -> u64 {
    debug_assert!(is_valid(set | other));
    set & other
}

/// The cards in `set` and not in `other`.
#[inline]
pub const fn difference(set: u64, other: u64) -> u64 {
    debug_assert!(is_valid(set | other));
    set & !other
}

/// The set's cards of one colour.
#[inline]
pub const fn subset_of_color(set: u64, color: Color) -> u64 {
    intersection(set, COLORS[color.index()])
}

/// The set as text, such as `{♠6,♠A,♡6}`.
pub fn to_string(set: u64) -> String {
    let cards: Vec<String> = (0..size(set))
        .map(|index| card::to_string(get(set, index)))
        .collect();
    format!("{{{}}}", cards.join(","))
}
