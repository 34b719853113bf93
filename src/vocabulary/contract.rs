use super::color::Color;
use super::parse::{ParseError, is_one_of};
use core::{fmt, str::FromStr};

/// What a turn is played in. It displays as `♠ ♡ ♢ ♣ Obenabe Undenufe`, and with `{:#}` as `S H D C O U`.
///
/// ```
/// use jass::{Color, Contract};
/// assert_eq!("undenufe".parse(), Ok(Contract::Undenufe));
/// assert_eq!(Contract::from(Color::Club).trump(), Some(Color::Club));
/// ```
#[doc(alias = "Trump", alias = "Mode")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Contract {
    /// One colour is trump.
    Trump(Color),
    /// No trump, and the ace is highest.
    Obenabe,
    /// No trump, and the six is highest.
    Undenufe,
}

impl Contract {
    /// The six contracts of Schieber. This array will not grow.
    pub const ALL: [Self; 6] = [
        Self::Trump(Color::Spade),
        Self::Trump(Color::Heart),
        Self::Trump(Color::Diamond),
        Self::Trump(Color::Club),
        Self::Obenabe,
        Self::Undenufe,
    ];

    /// The trump colour, if there is one.
    #[inline]
    pub const fn trump(self) -> Option<Color> {
        match self {
            Self::Trump(color) => Some(color),
            _ => None,
        }
    }

    /// The place in [`Contract::ALL`].
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Trump(color) => color.index(),
            Self::Obenabe => 4,
            Self::Undenufe => 5,
        }
    }
}

impl From<Color> for Contract {
    #[inline]
    fn from(color: Color) -> Self {
        Self::Trump(color)
    }
}

impl fmt::Display for Contract {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Trump(color) => color.fmt(f),
            Self::Obenabe => f.pad(if f.alternate() { "O" } else { "Obenabe" }),
            Self::Undenufe => f.pad(if f.alternate() { "U" } else { "Undenufe" }),
        }
    }
}

impl FromStr for Contract {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if is_one_of(text, &["O", "Obenabe", "Obeabe"]) {
            Ok(Self::Obenabe)
        } else if is_one_of(text, &["U", "Undenufe", "Undeufe", "Uneufe"]) {
            Ok(Self::Undenufe)
        } else {
            let advice = "use S, H, D, C, Obenabe or Undenufe";
            text.parse()
                .map(Self::Trump)
                .map_err(|_| ParseError::new(text, "a contract", advice))
        }
    }
}

/// What a hand of nothing but trumps may play on a plain lead that has been trumped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Overtrump {
    /// Any trump, as in Schieber.
    #[default]
    Optional,
    /// A higher trump if it has one, as in Javass.
    Required,
}
