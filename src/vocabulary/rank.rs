use super::parse::ParseError;
use crate::support::text;
use core::{fmt, str::FromStr};

/// A card's rank, ordered as in a plain colour. It displays as `6 7 8 9 10 J Q K A`; `T` also reads as the ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    /// 6
    Six,
    /// 7
    Seven,
    /// 8
    Eight,
    /// 9, the Nell in trumps.
    Nine,
    /// 10, the Banner.
    Ten,
    /// J, the Under; the Puur in trumps.
    Jack,
    /// Q, the Ober.
    Queen,
    /// K
    King,
    /// A
    Ace,
}

impl Rank {
    /// The ranks from six to ace.
    pub const ALL: [Self; 9] = [
        Self::Six,
        Self::Seven,
        Self::Eight,
        Self::Nine,
        Self::Ten,
        Self::Jack,
        Self::Queen,
        Self::King,
        Self::Ace,
    ];

    /// The place in [`Rank::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The place among trumps, from 0 for the six to 7 for the nine and 8 for the jack.
    #[inline]
    pub const fn trump_ordinal(self) -> usize {
        [0, 1, 2, 7, 3, 8, 4, 5, 6][self.index()]
    }

    pub(crate) fn of_sign(sign: &str) -> Option<Self> {
        Some(match sign.as_bytes() {
            [digit @ b'6'..=b'9'] => Self::ALL[usize::from(digit - b'6')],
            b"10" | b"T" | b"t" => Self::Ten,
            b"J" | b"j" => Self::Jack,
            b"Q" | b"q" => Self::Queen,
            b"K" | b"k" => Self::King,
            b"A" | b"a" => Self::Ace,
            _ => return None,
        })
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["6", "7", "8", "9", "10", "J", "Q", "K", "A"][self.index()])
    }
}

impl FromStr for Rank {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::of_sign(text::trim(text))
            .ok_or_else(|| ParseError::new(text, "a rank", "use 6 to 10, J, Q, K or A"))
    }
}
