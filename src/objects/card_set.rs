use super::card::{self, Card};
use super::invalid::InvalidValue;
use crate::packed::{card_set, tables};
use crate::support::text;
use crate::vocabulary::{color::Color, contract::Contract, parse::ParseError, rank::Rank};
use core::iter::FusedIterator;
use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};
use core::{fmt, str::FromStr};

/// An immutable set of cards, ordered as [`Card`]s are. `|`, `&`, `^`, `-` and `!` are the set operations.
///
/// It displays as `{♠6,♠A,♡6}`, and with `{:#}` as `{S6,SA,H6}`. It reads with commas or spaces, with or without
/// braces; a card given twice is an error.
///
/// ```
/// use jass::{CardSet, Color};
///
/// let hand: CardSet = "♠6 ♠A ♡6".parse()?;
/// let spades = hand & CardSet::of_color(Color::Spade);
/// assert_eq!(spades.to_string(), "{♠6,♠A}");
/// assert_eq!((hand - spades).size(), 1);
/// # Ok::<(), jass::ParseError>(())
/// ```
#[doc(alias = "Hand")]
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(pub(crate) u64);

impl CardSet {
    /// The set without cards.
    pub const EMPTY: Self = Self(card_set::EMPTY);

    /// The set of all 36 cards.
    pub const ALL_CARDS: Self = Self(card_set::ALL_CARDS);

    /// The set of the given cards.
    pub fn of(cards: impl IntoIterator<Item = Card>) -> Self {
        cards.into_iter().fold(Self::EMPTY, Self::add)
    }

    /// The nine cards of a colour.
    #[inline]
    pub const fn of_color(color: Color) -> Self {
        Self::ALL_CARDS.subset_of_color(color)
    }

    /// The four cards of a rank.
    #[inline]
    pub const fn of_rank(rank: Rank) -> Self {
        Self(tables::SIXES << rank.index())
    }

    /// The cards that beat `card` when its colour is trump.
    ///
    /// ```
    /// assert_eq!(jass::CardSet::trump_above("♡K".parse()?).to_string(), "{♡9,♡J,♡A}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn trump_above(card: Card) -> Self {
        Self(card_set::trump_above(card.0))
    }

    /// The set of a [packed value](crate::packed::card_set).
    ///
    /// # Errors
    /// If a bit that stands for no card is set.
    #[inline]
    pub fn of_packed(packed: u64) -> Result<Self, InvalidValue> {
        if card_set::is_valid(packed) {
            Ok(Self(packed))
        } else {
            Err(InvalidValue::new(
                "card set",
                format_args!("{packed:#x} has bits that stand for no card"),
            ))
        }
    }

    /// The [packed value](crate::packed::card_set).
    #[inline]
    pub const fn packed(self) -> u64 {
        self.0
    }

    /// Whether the set has no card.
    #[inline]
    pub const fn is_empty(self) -> bool {
        card_set::is_empty(self.0)
    }

    /// The number of cards.
    #[doc(alias = "len")]
    #[inline]
    pub const fn size(self) -> usize {
        card_set::size(self.0)
    }

    /// The card at `index` in the set's order, if the set is that large.
    ///
    /// ```
    /// let hand: jass::CardSet = "♡6 ♠A ♠6".parse()?;
    /// assert_eq!(hand.get(1), Some("♠A".parse()?));
    /// assert_eq!(hand.get(3), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub const fn get(self, index: usize) -> Option<Card> {
        Self(card_set::without_lowest(self.0, index)).first()
    }

    /// The first card in the set's order.
    #[inline]
    pub const fn first(self) -> Option<Card> {
        if self.is_empty() {
            None
        } else {
            Some(Card(self.0.trailing_zeros() as u8))
        }
    }

    /// The last card in the set's order.
    #[inline]
    pub const fn last(self) -> Option<Card> {
        if self.is_empty() {
            None
        } else {
            Some(Card(self.0.ilog2() as u8))
        }
    }

    /// A new set with `card`, which this one may already hold.
    ///
    /// ```
    /// let hand = jass::CardSet::EMPTY.add("♡J".parse()?);
    /// assert!(hand.contains("♡J".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "insert", alias = "with")]
    #[inline]
    #[must_use = "a set is immutable: this returns a new one"]
    pub const fn add(self, card: Card) -> Self {
        Self(card_set::add(self.0, card.0))
    }

    /// A new set without `card`, which this one need not hold.
    #[doc(alias = "without")]
    #[inline]
    #[must_use = "a set is immutable: this returns a new one"]
    pub const fn remove(self, card: Card) -> Self {
        Self(card_set::remove(self.0, card.0))
    }

    /// Whether the set holds `card`.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        card_set::contains(self.0, card.0)
    }

    /// Whether `other` holds every card of this set.
    #[inline]
    pub const fn is_subset(self, other: Self) -> bool {
        self.difference(other).is_empty()
    }

    /// The cards that are not in the set.
    #[inline]
    #[must_use]
    pub const fn complement(self) -> Self {
        Self(card_set::complement(self.0))
    }

    /// The cards in either set.
    #[inline]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(card_set::union(self.0, other.0))
    }

    /// The cards in both sets.
    #[inline]
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        Self(card_set::intersection(self.0, other.0))
    }

    /// The cards in this set and not in `other`.
    #[inline]
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        Self(card_set::difference(self.0, other.0))
    }

    /// The set's cards of one colour.
    ///
    /// ```
    /// use jass::{CardSet, Color};
    ///
    /// let hand: CardSet = "♠6 ♠A ♡6".parse()?;
    /// assert_eq!(hand.subset_of_color(Color::Spade).to_string(), "{♠6,♠A}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn subset_of_color(self, color: Color) -> Self {
        Self(card_set::subset_of_color(self.0, color))
    }

    /// What the cards are worth together.
    ///
    /// ```
    /// use jass::{CardSet, Color};
    ///
    /// assert_eq!(CardSet::of_color(Color::Heart).points(Color::Heart), 62);
    /// ```
    pub fn points(self, contract: impl Into<Contract>) -> u32 {
        let contract = contract.into();
        self.iter().map(|card| card.points(contract)).sum()
    }

    /// The cards in order.
    #[inline]
    pub const fn iter(self) -> Cards {
        Cards(self)
    }

    #[inline]
    const fn symmetric_difference(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    /// The trumps of a contract, which may be none.
    #[inline]
    pub(crate) const fn trumps(contract: Contract) -> Self {
        Self(tables::TRUMPS[contract.order(0).row()])
    }
}

macro_rules! operator {
    ($name:ident::$method:ident, $assigning:ident::$assign:ident, $operation:ident) => {
        impl $name for CardSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.$operation(other)
            }
        }

        impl $assigning for CardSet {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$operation(other);
            }
        }
    };
}

operator!(BitOr::bitor, BitOrAssign::bitor_assign, union);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, intersection);
operator!(
    BitXor::bitxor,
    BitXorAssign::bitxor_assign,
    symmetric_difference
);
operator!(Sub::sub, SubAssign::sub_assign, difference);

impl Not for CardSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.complement()
    }
}

impl From<Card> for CardSet {
    #[inline]
    fn from(card: Card) -> Self {
        Self(card_set::singleton(card.0))
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self::of(cards)
    }
}

impl Extend<Card> for CardSet {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        *self |= Self::of(cards);
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    #[inline]
    fn into_iter(self) -> Cards {
        self.iter()
    }
}

impl IntoIterator for &CardSet {
    type Item = Card;
    type IntoIter = Cards;

    #[inline]
    fn into_iter(self) -> Cards {
        self.iter()
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("{")?;
        for (index, card) in self.iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            if f.alternate() {
                write!(f, "{comma}{card:#}")
            } else {
                write!(f, "{comma}{card}")
            }?;
        }
        f.write_str("}")
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl FromStr for CardSet {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text::trim(text);
        let list = text
            .strip_prefix('{')
            .and_then(|rest| rest.strip_suffix('}'))
            .unwrap_or(text);
        card::parse_list(list).try_fold(Self::EMPTY, |set, card| match card? {
            card if set.contains(card) => Err(ParseError::new(
                text,
                "a set of cards",
                format_args!("{card} is there twice"),
            )),
            card => Ok(set.add(card)),
        })
    }
}

/// The cards of a [`CardSet`], in order.
#[derive(Clone, Debug)]
pub struct Cards(CardSet);

impl Iterator for Cards {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(card)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.size(), Some(self.0.size()))
    }
}

impl DoubleEndedIterator for Cards {
    #[inline]
    fn next_back(&mut self) -> Option<Card> {
        let card = self.0.last()?;
        self.0 = self.0.remove(card);
        Some(card)
    }
}

impl ExactSizeIterator for Cards {}

impl FusedIterator for Cards {}
