//! Players, teams, and arrays indexed by them.

use super::parse::{ParseError, after_word};
use crate::support::text;
use core::ops::{Index, IndexMut};
use core::{array, fmt, str::FromStr};

/// A seat. Play goes 1, 2, 3, 4, and players 1 and 3 are a team. It displays as `player 1`; `1` reads too.
///
/// A game for three leaves seat 4 empty: [`Rules::players`](crate::Rules::players) has the seats of any game.
#[doc(alias = "Seat")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PlayerId {
    /// The partner of player 3.
    Player1,
    /// The partner of player 4.
    Player2,
    /// The partner of player 1.
    Player3,
    /// The partner of player 2.
    Player4,
}

impl PlayerId {
    /// The players in the order of play.
    pub const ALL: [Self; 4] = [Self::Player1, Self::Player2, Self::Player3, Self::Player4];

    /// The place in [`PlayerId::ALL`], from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The player who plays after this one, at a table of four.
    #[inline]
    #[must_use]
    pub const fn next(self) -> Self {
        self.after(1)
    }

    /// The player opposite.
    #[inline]
    #[must_use]
    pub const fn partner(self) -> Self {
        self.after(2)
    }

    /// This player's team.
    #[inline]
    pub const fn team(self) -> TeamId {
        if self.index() & 1 == 0 {
            TeamId::Team1
        } else {
            TeamId::Team2
        }
    }

    /// The player `steps` seats further on.
    #[inline(always)]
    pub(crate) const fn after(self, steps: usize) -> Self {
        match self.index().wrapping_add(steps) & 3 {
            0 => Self::Player1,
            1 => Self::Player2,
            2 => Self::Player3,
            _ => Self::Player4,
        }
    }

    /// The player `steps` seats further on, at a table of three or four `seats`.
    #[inline(always)]
    pub(crate) const fn after_among(self, steps: usize, seats: usize) -> Self {
        match seats {
            3 => Self::Player1.after((self.index() + steps % 3) % 3),
            _ => self.after(steps),
        }
    }

    /// How many seats after `first` this player sits.
    #[inline(always)]
    pub(crate) const fn steps_from(self, first: Self) -> usize {
        (self.index() + 4 - first.index()) & 3
    }
}

/// A pair of partners. It displays as `team 1`; `1` reads too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TeamId {
    /// Players 1 and 3.
    Team1,
    /// Players 2 and 4.
    Team2,
}

impl TeamId {
    /// Both teams.
    pub const ALL: [Self; 2] = [Self::Team1, Self::Team2];

    /// The place in [`TeamId::ALL`], from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The opposing team.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Team1 => Self::Team2,
            Self::Team2 => Self::Team1,
        }
    }

    /// The team's two players.
    #[inline]
    pub const fn players(self) -> [PlayerId; 2] {
        let first = PlayerId::Player1.after(self.index());
        [first, first.partner()]
    }
}

/// The text forms of an id, and the array that it indexes.
macro_rules! numbered {
    ($id:ident, $count:literal, $word:literal, $array:ident, $(#[$doc:meta])*) => {
        impl fmt::Display for $id {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let names = [concat!($word, " 1"), concat!($word, " 2"), concat!($word, " 3"), concat!($word, " 4")];
                f.pad(names[self.index()])
            }
        }

        impl FromStr for $id {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                let number = after_word(text, $word).map_or(text::trim(text), |rest| rest.trim_start_matches('_'));
                let id = number.parse().ok().and_then(|number: usize| Self::ALL.get(number.checked_sub(1)?));
                let advice = concat!("use a number from 1 to ", $count);
                id.copied().ok_or_else(|| ParseError::new(text, concat!("a ", $word), advice))
            }
        }

        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $array<T>([T; $count]);

        impl<T> $array<T> {
            #[doc = concat!("The values in the order of [`", stringify!($id), "::ALL`].")]
            #[inline]
            pub const fn new(values: [T; $count]) -> Self {
                Self(values)
            }

            #[doc = concat!("Calls `value` for each ", $word, " in order.")]
            #[inline]
            pub fn from_fn(value: impl FnMut($id) -> T) -> Self {
                Self($id::ALL.map(value))
            }

            /// Applies `change` to each value in order.
            #[inline]
            pub fn map<U>(self, change: impl FnMut(T) -> U) -> $array<U> {
                $array(self.0.map(change))
            }

            #[doc = concat!("Each ", $word, " with its value.")]
            pub fn iter(&self) -> impl ExactSizeIterator<Item = ($id, &T)> + DoubleEndedIterator {
                $id::ALL.into_iter().zip(&self.0)
            }

            /// The values as a plain array.
            #[inline]
            pub fn into_array(self) -> [T; $count] {
                self.0
            }
        }

        impl<T> From<[T; $count]> for $array<T> {
            #[inline]
            fn from(values: [T; $count]) -> Self {
                Self(values)
            }
        }

        impl<'a, T> From<&'a $array<T>> for $array<&'a T> {
            #[inline]
            fn from(values: &'a $array<T>) -> Self {
                Self(values.0.each_ref())
            }
        }

        impl<T> IntoIterator for $array<T> {
            type Item = ($id, T);
            type IntoIter = core::iter::Zip<array::IntoIter<$id, $count>, array::IntoIter<T, $count>>;

            fn into_iter(self) -> Self::IntoIter {
                $id::ALL.into_iter().zip(self.0)
            }
        }

        impl<T> Index<$id> for $array<T> {
            type Output = T;

            #[inline(always)]
            fn index(&self, id: $id) -> &T {
                &self.0[id.index()]
            }
        }

        impl<T> IndexMut<$id> for $array<T> {
            #[inline(always)]
            fn index_mut(&mut self, id: $id) -> &mut T {
                &mut self.0[id.index()]
            }
        }
    };
}

numbered!(
    PlayerId,
    4,
    "player",
    ByPlayer,
    /// One value for each player.
    ///
    /// ```
    /// use jass::{ByPlayer, PlayerId};
    /// let sides = ByPlayer::new(["south", "east", "north", "west"]);
    /// assert_eq!(sides[PlayerId::Player1.partner()], "north");
    /// ```
);
numbered!(
    TeamId,
    2,
    "team",
    ByTeam,
    /// One value for each team.
);

/// The values of a game for three. The empty fourth seat has the default.
impl<T: Default> From<[T; 3]> for ByPlayer<T> {
    fn from([first, second, third]: [T; 3]) -> Self {
        Self([first, second, third, T::default()])
    }
}
