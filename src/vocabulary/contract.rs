use super::color::Color;
use super::parse::{ParseError, is_one_of};
use super::ranking::{Order, Values};
use super::seats::TeamId;
use core::{fmt, str::FromStr};

/// What a turn is played in.
///
/// Schieber's six display as `♠ ♡ ♢ ♣ Obenabe Undenufe`, and with `{:#}` as `S H D C O U`. The others are
/// `slalom-top`, `slalom-bottom`, `guschti-top`, `guschti-bottom`, `guschti4-top`, `guschti4-bottom` and `misere`.
/// Where the order changes from trick to trick, the first trick's values hold for the whole turn.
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
    /// Obenabe and Undenufe by turns, beginning with Obenabe.
    #[doc(alias = "Zickzack")]
    SlalomTop,
    /// Undenufe and Obenabe by turns, beginning with Undenufe.
    SlalomBottom,
    /// Five tricks of Obenabe, then four of Undenufe.
    #[doc(alias = "Quer")]
    GuschtiTop,
    /// Five tricks of Undenufe, then four of Obenabe.
    GuschtiBottom,
    /// Four tricks of Obenabe, then five of Undenufe.
    Guschti4Top,
    /// Four tricks of Undenufe, then five of Obenabe.
    #[doc(alias = "Mary")]
    Guschti4Bottom,
    /// Played as Obenabe, but each team scores what the other takes.
    Misere,
}

impl Contract {
    /// The six contracts of plain Schieber. [`Contract::all`] has the others too, and
    /// [`View::calls`](crate::View::calls) what may be called.
    pub const SCHIEBER: [Self; 6] = [
        Self::Trump(Color::Spade),
        Self::Trump(Color::Heart),
        Self::Trump(Color::Diamond),
        Self::Trump(Color::Club),
        Self::Obenabe,
        Self::Undenufe,
    ];

    /// Every contract, at the place of its [code](Contract::code).
    pub(crate) const BY_CODE: [Self; 13] = [
        Self::Trump(Color::Spade),
        Self::Trump(Color::Heart),
        Self::Trump(Color::Diamond),
        Self::Trump(Color::Club),
        Self::Obenabe,
        Self::Undenufe,
        Self::SlalomTop,
        Self::SlalomBottom,
        Self::GuschtiTop,
        Self::GuschtiBottom,
        Self::Guschti4Top,
        Self::Guschti4Bottom,
        Self::Misere,
    ];

    /// Every contract that this release knows, Schieber's six first. A later release may add more at the end.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        Self::BY_CODE.into_iter()
    }

    /// The trump colour, if there is one.
    #[inline]
    pub const fn trump(self) -> Option<Color> {
        match self.order(0) {
            Order::Trump(color) => Some(color),
            Order::Obenabe | Order::Undenufe => None,
        }
    }

    /// The one of [`Contract::SCHIEBER`] that ranks the cards as this contract does in the trick at `index`, from 0.
    ///
    /// ```
    /// use jass::Contract;
    /// assert_eq!(Contract::SlalomTop.ranked_as(0), Contract::Obenabe);
    /// assert_eq!(Contract::SlalomTop.ranked_as(1), Contract::Undenufe);
    /// ```
    #[inline]
    #[must_use]
    pub const fn ranked_as(self, index: usize) -> Self {
        match self.order(index) {
            Order::Trump(color) => Self::Trump(color),
            Order::Obenabe => Self::Obenabe,
            Order::Undenufe => Self::Undenufe,
        }
    }

    /// The number that stands for the contract in a packed trick. It says nothing about how the contract is played.
    #[inline(always)]
    pub(crate) const fn code(self) -> usize {
        match self {
            Self::Trump(color) => color.index(),
            Self::Obenabe => 4,
            Self::Undenufe => 5,
            Self::SlalomTop => 6,
            Self::SlalomBottom => 7,
            Self::GuschtiTop => 8,
            Self::GuschtiBottom => 9,
            Self::Guschti4Top => 10,
            Self::Guschti4Bottom => 11,
            Self::Misere => 12,
        }
    }

    /// How the cards rank in the trick at `index`.
    #[inline(always)]
    pub(crate) const fn order(self, index: usize) -> Order {
        let ace_is_highest = match self {
            Self::Trump(color) => return Order::Trump(color),
            Self::Obenabe | Self::Misere => true,
            Self::Undenufe => false,
            Self::SlalomTop => index.is_multiple_of(2),
            Self::SlalomBottom => !index.is_multiple_of(2),
            Self::GuschtiTop => index < 5,
            Self::GuschtiBottom => index >= 5,
            Self::Guschti4Top => index < 4,
            Self::Guschti4Bottom => index >= 4,
        };
        if ace_is_highest {
            Order::Obenabe
        } else {
            Order::Undenufe
        }
    }

    /// What the cards are worth, without house rules. Values never change within a turn, or it would not have 157 points.
    #[inline(always)]
    pub(crate) const fn values(self) -> Values {
        match self {
            Self::Trump(color) => Values::Trump(color),
            Self::Obenabe
            | Self::SlalomTop
            | Self::GuschtiTop
            | Self::Guschti4Top
            | Self::Misere => Values::Obenabe,
            Self::Undenufe | Self::SlalomBottom | Self::GuschtiBottom | Self::Guschti4Bottom => {
                Values::Undenufe
            }
        }
    }

    /// Whether some trick ranks the cards otherwise than the first.
    pub(crate) fn changes_order(self) -> bool {
        (1..9).any(|index| self.order(index) != self.order(0))
    }

    /// The team that scores what `team` takes, which is also the team whose takings `team` scores.
    #[inline(always)]
    pub(crate) const fn scorer(self, team: TeamId) -> TeamId {
        if self.gives_points_away() {
            team.other()
        } else {
            team
        }
    }

    /// Whether a trick's points go to the team that did not take it.
    #[inline(always)]
    pub(crate) const fn gives_points_away(self) -> bool {
        match self {
            Self::Misere => true,
            Self::Trump(_)
            | Self::Obenabe
            | Self::Undenufe
            | Self::SlalomTop
            | Self::SlalomBottom
            | Self::GuschtiTop
            | Self::GuschtiBottom
            | Self::Guschti4Top
            | Self::Guschti4Bottom => false,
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
        let word = match self {
            Self::Trump(color) => return color.fmt(f),
            Self::Obenabe if f.alternate() => "O",
            Self::Obenabe => "Obenabe",
            Self::Undenufe if f.alternate() => "U",
            Self::Undenufe => "Undenufe",
            Self::SlalomTop => "slalom-top",
            Self::SlalomBottom => "slalom-bottom",
            Self::GuschtiTop => "guschti-top",
            Self::GuschtiBottom => "guschti-bottom",
            Self::Guschti4Top => "guschti4-top",
            Self::Guschti4Bottom => "guschti4-bottom",
            Self::Misere => "misere",
        };
        f.pad(word)
    }
}

impl FromStr for Contract {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let spellings = |contract: Self| -> &[&str] {
            match contract {
                Self::Trump(_) => &[],
                Self::Obenabe => &["O", "Obenabe", "Obeabe"],
                Self::Undenufe => &["U", "Undenufe", "Undeufe", "Uneufe"],
                Self::SlalomTop => &["slalom-top"],
                Self::SlalomBottom => &["slalom-bottom"],
                Self::GuschtiTop => &["guschti-top"],
                Self::GuschtiBottom => &["guschti-bottom"],
                Self::Guschti4Top => &["guschti4-top"],
                Self::Guschti4Bottom => &["guschti4-bottom"],
                Self::Misere => &["misere", "misère", "misÈre"],
            }
        };
        let advice = "use S, H, D, C, Obenabe, Undenufe, misere, or slalom, guschti or guschti4 with -top or -bottom";
        match Self::all().find(|&contract| is_one_of(text, spellings(contract))) {
            Some(contract) => Ok(contract),
            None => text
                .parse()
                .map(Self::Trump)
                .map_err(|_| ParseError::new(text, "a contract", advice)),
        }
    }
}
