//! How a turn and a game came out.

use crate::objects::score::Score;
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};
use crate::vocabulary::side::{BySide, Side, Sides};

/// What each side has written for a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TurnScore {
    pub(crate) points: BySide<i32>,
    pub(crate) detail: Detail,
}

/// What else some games tell at the end of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Detail {
    None,
    /// Each team's tricks, and its total before the turn.
    Teams {
        tricks: [u8; 2],
        before: [u32; 2],
    },
    Predictions {
        predictions: ByPlayer<u8>,
        card_points: ByPlayer<u8>,
    },
}

impl TurnScore {
    /// What each side has written.
    pub fn points(&self) -> BySide<i32> {
        self.points
    }

    /// In a game of two teams, their tricks and totals too.
    pub fn score(&self) -> Option<Score> {
        let Detail::Teams { tricks, before } = self.detail else {
            return None;
        };
        let [first, second] = TeamId::ALL.map(|team| {
            let points = self.points.of(team.into()).unsigned_abs();
            (tricks[team.index()].into(), points, before[team.index()])
        });
        Some(Score(crate::packed::score::pack(first, second)))
    }

    /// In Differenzler, what the player predicted, and the card points that the player took.
    pub fn prediction_and_points(&self, player: PlayerId) -> Option<(u32, u32)> {
        let Detail::Predictions {
            predictions,
            card_points,
        } = self.detail
        else {
            return None;
        };
        self.points.get(player)?;
        Some((predictions[player].into(), card_points[player].into()))
    }
}

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(crate) totals: BySide<i32>,
    pub(crate) has_won: BySide<bool>,
    pub(crate) berg: Option<TeamId>,
    pub(crate) schneider: Option<Side>,
}

impl Outcome {
    /// The sides that won. Players who play alone share the win if they are level; two teams then have a draw.
    pub fn winners(&self) -> impl DoubleEndedIterator<Item = Side> + Clone + use<> {
        let sides = self.has_won.iter();
        sides.filter_map(|(side, has_won)| has_won.then_some(side))
    }

    /// Each side's final points.
    pub fn totals(&self) -> BySide<i32> {
        self.totals
    }

    /// The team that won, unless the game is drawn or has no teams: see [`Outcome::winners`].
    pub fn winner(&self) -> Option<TeamId> {
        self.winners().next()?.team()
    }

    /// The team's final points; 0 in a game without teams.
    pub fn total_points(&self, team: TeamId) -> u32 {
        self.totals.get(team).map_or(0, i32::unsigned_abs)
    }

    /// The team that reached half the target first.
    pub fn berg(&self) -> Option<TeamId> {
        self.berg
    }

    /// The losing side, if it ended below half its target. A Stöck that it had yet to show counts towards that.
    pub fn schneider(&self) -> Option<Side> {
        self.schneider
    }

    /// The sides with the best of `totals`, among those that `may_win`.
    pub(crate) fn best_of(
        totals: BySide<i32>,
        lowest_wins: bool,
        may_win: impl Fn(Side) -> bool,
    ) -> BySide<bool> {
        let merit = |side| {
            may_win(side).then(|| i64::from(totals.of(side)) * if lowest_wins { -1 } else { 1 })
        };
        let best = totals.sides.iter().map(merit).max().flatten();
        let is_level = totals.sides.iter().all(|side| merit(side) == best);
        let is_draw = is_level && totals.sides == Sides::Teams;
        BySide::from_fn(totals.sides, |side| merit(side) == best && !is_draw)
    }
}
