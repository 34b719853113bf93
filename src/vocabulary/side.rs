//! Who scores together, and one value for each such side.

use super::parse::{ParseError, after_word};
use super::seats::{ByPlayer, PlayerId, TeamId};
use core::{fmt, ops::Index, str::FromStr};

/// Set beside the players' bits, since the Farmers of a Bieter can sit where a team would.
const IS_TEAM: u8 = 1 << 4;

/// The players who score together: a team, one player alone, or the Farmers of a Bieter.
///
/// It displays as `team 1`, `player 2` or `players 1 and 2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Side(
    /// A bit for each player, at the player's index.
    u8,
);

impl Side {
    /// The side's one or two players.
    pub fn players(self) -> impl DoubleEndedIterator<Item = PlayerId> + Clone {
        let all = PlayerId::ALL.into_iter();
        all.filter(move |&player| self.contains(player))
    }

    /// Whether the player is on this side.
    #[inline]
    pub const fn contains(self, player: PlayerId) -> bool {
        self.0 >> player.index() & 1 == 1
    }

    /// The team that this side is, in a game of two teams.
    pub const fn team(self) -> Option<TeamId> {
        match self.0 & IS_TEAM {
            0 => None,
            _ => Some(self.first().team()),
        }
    }

    #[inline]
    pub(crate) const fn first(self) -> PlayerId {
        PlayerId::Player1.after(self.0.trailing_zeros() as usize)
    }

    const fn farmers(king: PlayerId) -> Self {
        Self(0b111 & !(1 << king.index()))
    }
}

impl From<PlayerId> for Side {
    #[inline]
    fn from(player: PlayerId) -> Self {
        Self(1 << player.index())
    }
}

impl From<TeamId> for Side {
    #[inline]
    fn from(team: TeamId) -> Self {
        Self(IS_TEAM | 0b101 << team.index())
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.team(), self.players().nth(1)) {
            (Some(team), _) => team.fmt(f),
            (None, None) => self.first().fmt(f),
            (None, Some(second)) => {
                let [first, second] = [self.first(), second].map(|player| player.index() + 1);
                write!(f, "players {first} and {second}")
            }
        }
    }
}

impl fmt::Debug for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Side({self})")
    }
}

impl FromStr for Side {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let farmers = [("2 and 3", 0), ("1 and 3", 1), ("1 and 2", 2)].into_iter();
        let side = match (after_word(text, "players"), after_word(text, "player")) {
            (Some(numbers), _) => farmers
                .filter(|(words, _)| after_word(numbers, words) == Some(""))
                .map(|(_, king)| Self::farmers(PlayerId::ALL[king]))
                .next(),
            (None, Some(_)) => text.parse::<PlayerId>().ok().map(Self::from),
            (None, None) => text.parse::<TeamId>().ok().map(Self::from),
        };
        let advice = "write \"team 1\", \"player 2\" or \"players 1 and 2\"";
        side.ok_or_else(|| ParseError::new(text, "a side", advice))
    }
}

/// How a table's players fall into sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sides {
    Teams,
    FourAlone,
    ThreeAlone,
    /// This player, against the two Farmers.
    King(PlayerId),
}

impl Sides {
    /// The side of a player. The empty fourth seat of a game for three is a side that never scores.
    #[inline]
    pub(crate) fn of(self, player: PlayerId) -> Side {
        match self {
            Self::Teams => player.team().into(),
            Self::King(king) if Side::farmers(king).contains(player) => Side::farmers(king),
            Self::King(_) | Self::FourAlone | Self::ThreeAlone => player.into(),
        }
    }

    /// The sides in the order of a record's `score`.
    #[inline]
    pub(crate) fn iter(self) -> impl ExactSizeIterator<Item = Side> + DoubleEndedIterator + Clone {
        let count = match self {
            Self::Teams | Self::King(_) => 2,
            Self::ThreeAlone => 3,
            Self::FourAlone => 4,
        };
        (0..count).map(move |index| match (self, index) {
            (Self::King(king), 0) => king.into(),
            (Self::King(king), _) => Side::farmers(king),
            _ => self.of(PlayerId::ALL[index]),
        })
    }

    /// The sides of a game that has `count` of them, `side` among them.
    #[cfg(feature = "serde")]
    pub(crate) fn having(count: usize, side: Side) -> Option<Self> {
        let kings = PlayerId::ALL[..3].iter().map(|&king| Self::King(king));
        let mut all = [Self::Teams, Self::FourAlone, Self::ThreeAlone]
            .into_iter()
            .chain(kings);
        all.find(|sides| sides.iter().len() == count && sides.iter().any(|it| it == side))
    }

    /// The side that plays against `side`, where there are two.
    pub(crate) fn against(self, side: Side) -> Side {
        self.iter().find(|&other| other != side).unwrap_or(side)
    }
}

/// One value for each side of a game. A player's index gives the value of that player's side.
///
/// ```
/// use jass::{Game, PlayerId, RandomPlayer, Rules};
///
/// let totals = Game::new(Rules::molotow_three(), 1, [1, 2, 3].map(RandomPlayer::new)).play_to_end()?.totals();
/// assert_eq!(totals.iter().len(), 3);
/// assert_eq!(totals.get(PlayerId::Player2), Some(totals[PlayerId::Player2]));
/// assert_eq!(totals.get(jass::TeamId::Team1), None);
/// # Ok::<(), jass::GameError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BySide<T> {
    pub(crate) sides: Sides,
    /// Each side's value stands at its first player, and the default at the others.
    values: ByPlayer<T>,
}

impl<T: Copy + Default> BySide<T> {
    pub(crate) fn from_fn(sides: Sides, mut value: impl FnMut(Side) -> T) -> Self {
        let mut values = ByPlayer::default();
        for side in sides.iter() {
            values[side.first()] = value(side);
        }
        Self { sides, values }
    }

    /// The value of a side, unless the game has no such side.
    pub fn get(&self, side: impl Into<Side>) -> Option<T> {
        let side = side.into();
        let is_there = self.sides.iter().any(|there| there == side);
        is_there.then(|| self.of(side))
    }

    /// Each side with its value: the teams, the players, or the King and then the Farmers.
    pub fn iter(
        &self,
    ) -> impl ExactSizeIterator<Item = (Side, T)> + DoubleEndedIterator + Clone + use<T> {
        let this = *self;
        self.sides.iter().map(move |side| (side, this.of(side)))
    }

    #[inline]
    pub(crate) fn of(&self, side: Side) -> T {
        self.values[side.first()]
    }

    #[inline]
    pub(crate) fn of_mut(&mut self, side: Side) -> &mut T {
        &mut self.values[side.first()]
    }
}

impl<T> Index<PlayerId> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, player: PlayerId) -> &T {
        &self.values[self.sides.of(player).first()]
    }
}

/// A team's count, or 0 in a game without teams.
impl Index<TeamId> for BySide<u32> {
    type Output = u32;

    fn index(&self, team: TeamId) -> &u32 {
        match self.sides {
            Sides::Teams => &self[team.players()[0]],
            _ => &0,
        }
    }
}

impl<T: Copy + Default + fmt::Debug> fmt::Debug for BySide<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
