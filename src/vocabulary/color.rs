use super::parse::{ParseError, is_one_of};
use crate::support::text;
use core::{fmt, str::FromStr};

/// One of the four suits. It displays as `♠ ♡ ♢ ♣`, and with `{:#}` as `S H D C`.
///
/// ```
/// use jass::Color;
/// assert_eq!("h".parse(), Ok(Color::Heart));
/// assert_eq!(format!("{0} {0:#}", Color::Heart), "♡ H");
/// ```
#[doc(alias = "Suit")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// ♠
    Spade,
    /// ♡
    Heart,
    /// ♢
    Diamond,
    /// ♣
    Club,
}

impl Color {
    /// The colours in the order of their indices.
    pub const ALL: [Self; 4] = [Self::Spade, Self::Heart, Self::Diamond, Self::Club];

    /// The place in [`Color::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The colour that the two lowest bits give.
    #[inline(always)]
    pub(crate) const fn of_bits(bits: u64) -> Self {
        match bits & 3 {
            0 => Self::Spade,
            1 => Self::Heart,
            2 => Self::Diamond,
            _ => Self::Club,
        }
    }

    /// Splits a colour's letter or symbol from the start of `text`.
    pub(crate) fn split_from(text: &str) -> Option<(Self, &str)> {
        let mut chars = text.chars();
        let color = match chars.next()? {
            'S' | 's' | '♠' | '♤' => Self::Spade,
            'H' | 'h' | '♡' | '♥' => Self::Heart,
            'D' | 'd' | '♢' | '♦' => Self::Diamond,
            'C' | 'c' | '♣' | '♧' => Self::Club,
            _ => return None,
        };
        // Phones put a variation selector after a suit's symbol.
        Some((
            color,
            chars.as_str().trim_start_matches(['\u{fe0e}', '\u{fe0f}']),
        ))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signs = if f.alternate() {
            ["S", "H", "D", "C"]
        } else {
            ["♠", "♡", "♢", "♣"]
        };
        f.pad(signs[self.index()])
    }
}

impl FromStr for Color {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const WORDS: [[&str; 2]; 4] = [
            ["spade", "spades"],
            ["heart", "hearts"],
            ["diamond", "diamonds"],
            ["club", "clubs"],
        ];
        if let Some((color, "")) = Self::split_from(text::trim(text)) {
            return Ok(color);
        }
        let named = Self::ALL
            .into_iter()
            .find(|color| is_one_of(text, &WORDS[color.index()]));
        named.ok_or_else(|| ParseError::new(text, "a colour", "use S, H, D or C"))
    }
}
