use crate::vocabulary::parse::{ParseError, is_one_of};
use core::{fmt, str::FromStr};

/// How hard a [`SearchBot`](super::SearchBot) tries. As text: `easy`, `medium`, `hard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Plays like a beginner who has been taught the customs: it draws no conclusions from the others' cards, and
    /// of the sensible cards it takes the one that brings most in this trick. In the games for three, Sidi
    /// Barrani and Molotow it goes by the rules of thumb and a few deals.
    Easy,
    /// Answers within a few milliseconds.
    Medium,
    /// The strongest; takes up to about a tenth of a second.
    Hard,
}

impl Level {
    const NAMES: [(Self, &str); 3] = [
        (Self::Easy, "easy"),
        (Self::Medium, "medium"),
        (Self::Hard, "hard"),
    ];

    pub(super) fn iterations(self) -> u64 {
        match self {
            Self::Easy => 300,
            Self::Medium => 3_000,
            Self::Hard => 80_000,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize].1)
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::NAMES
            .into_iter()
            .find(|(_, name)| is_one_of(text, &[name]));
        named
            .map(|(level, _)| level)
            .ok_or_else(|| ParseError::new(text, "a level", "use easy, medium or hard"))
    }
}
