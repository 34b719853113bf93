//! The result of a playout.

use crate::vocabulary::seats::TeamId;

/// What each team took in one playout, from the position's current trick on.
///
/// In Misère too this is what a team took, which the score then gives to the other team.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Playout {
    /// Four bytes, from the lowest: team 1's points and tricks, and team 2's. One word adds up fastest.
    bytes: u32,
}

impl Playout {
    /// The team's card points and the last trick's 5, without multiplier or match bonus.
    #[inline]
    pub fn points(self, team: TeamId) -> u32 {
        self.bytes >> (16 * team.index()) & 0xff
    }

    /// The team's tricks, from which a match can be told.
    #[inline]
    pub fn tricks(self, team: TeamId) -> u32 {
        self.bytes >> (16 * team.index() + 8) & 0xff
    }

    /// What one team took, with nothing for the other.
    #[inline(always)]
    pub(super) fn of(team: TeamId, tricks: u32, points: u32) -> Self {
        Self {
            bytes: (tricks << 8 | points) << (16 * team.index()),
        }
    }

    #[inline(always)]
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            bytes: self.bytes + other.bytes,
        }
    }
}
