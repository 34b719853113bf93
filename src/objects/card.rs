use super::invalid::InvalidValue;
use crate::packed::card;
use crate::support::text;
use crate::vocabulary::{color::Color, contract::Contract, parse::ParseError, rank::Rank};
use alloc::format;
use core::{fmt, str::FromStr};

/// One of the 36 cards. Cards sort by colour and then by rank, which is not their order of strength.
///
/// A card displays as `♡10`, and with `{:#}` as `H10`. It reads from either, and from `♥10` or `ht`.
///
/// ```
/// use jass::{Card, Color, Rank};
///
/// let nell: Card = "h9".parse()?;
/// assert_eq!(nell, Card::new(Color::Heart, Rank::Nine));
/// assert_eq!(nell.points(Color::Heart), 14);
/// assert!(nell.is_better(Color::Heart, "♡A".parse()?));
/// # Ok::<(), jass::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub(crate) u8);

impl Card {
    /// The card of that colour and rank.
    #[inline]
    pub const fn new(color: Color, rank: Rank) -> Self {
        Self(card::pack(color, rank))
    }

    /// The card of a [packed value](crate::packed::card).
    ///
    /// # Errors
    /// If the value is no card.
    #[inline]
    pub fn of_packed(packed: u8) -> Result<Self, InvalidValue> {
        if card::is_valid(packed) {
            Ok(Self(packed))
        } else {
            Err(InvalidValue::new(
                "card",
                format_args!("{packed:#x} has no colour and rank"),
            ))
        }
    }

    /// The [packed value](crate::packed::card).
    #[inline]
    pub const fn packed(self) -> u8 {
        self.0
    }

    /// The colour.
    #[doc(alias = "suit")]
    #[inline]
    pub const fn color(self) -> Color {
        card::color(self.0)
    }

    /// The rank.
    #[inline]
    pub const fn rank(self) -> Rank {
        card::rank(self.0)
    }

    /// Whether this card beats `other`: it is higher in the same colour, or a trump against a plain card.
    ///
    /// Where the order changes from trick to trick this is the first trick's: see [`Contract::ranked_as`].
    ///
    /// ```
    /// use jass::{Card, Color, Contract};
    ///
    /// let (six, ace): (Card, Card) = ("♠6".parse()?, "♠A".parse()?);
    /// assert!(ace.is_better(Color::Heart, six));
    /// assert!(six.is_better(Contract::Undenufe, ace));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn is_better(self, contract: impl Into<Contract>, other: Self) -> bool {
        card::is_better(contract.into(), self.0, other.0)
    }

    /// What the card is worth.
    ///
    /// ```
    /// use jass::{Card, Color};
    ///
    /// let jack: Card = "♡J".parse()?;
    /// assert_eq!((jack.points(Color::Heart), jack.points(Color::Club)), (20, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn points(self, contract: impl Into<Contract>) -> u32 {
        card::points(contract.into(), self.0)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (color, rank) = (self.color(), self.rank());
        match (f.alternate(), f.width()) {
            (false, None) => write!(f, "{color}{rank}"),
            (true, None) => write!(f, "{color:#}{rank}"),
            (false, Some(_)) => f.pad(&format!("{color}{rank}")),
            (true, Some(_)) => f.pad(&format!("{color:#}{rank}")),
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let error = |cause| ParseError::new(text, "a card", cause);
        let (color, rank) = Color::split_from(text::trim(text))
            .ok_or_else(|| error("it must start with a colour (S, H, D or C), as in H10"))?;
        let rank = Rank::of_sign(rank.trim_start())
            .ok_or_else(|| error("the rank must be 6 to 10, J, Q, K or A"))?;
        Ok(Self::new(color, rank))
    }
}

/// The cards of a list that commas or spaces separate, in order.
pub(crate) fn parse_list(list: &str) -> impl Iterator<Item = Result<Card, ParseError>> {
    list.split(|c: char| c == ',' || c.is_whitespace())
        .filter(|word| !word.is_empty())
        .map(str::parse)
}
