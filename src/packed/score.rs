//! Both teams' score in a `u128`, team 1 in the low half.
//!
//! | Bits of a half | Content |
//! |---|---|
//! | 0-7 | tricks taken in this turn; at most 9 for both teams together |
//! | 8-31 | points of this turn |
//! | 32-63 | points of earlier turns |
//!
//! A team's total is at most [`MAX_POINTS`].
//!
//! ```
//! use jass::{TeamId, packed::score};
//!
//! let after_a_trick = score::with_additional_trick(score::INITIAL, TeamId::Team2, 22);
//! assert_eq!(score::to_string(after_a_trick), "(0,0,0)/(1,22,0)");
//! assert_eq!(score::game_points(score::next_turn(after_a_trick), TeamId::Team2), 22);
//! ```

use crate::vocabulary::seats::TeamId;
use alloc::{format, string::String};

/// The score before the first trick of a game.
pub const INITIAL: u128 = 0;

/// The highest total that a team can have.
pub const MAX_POINTS: u32 = 10_000_000;

/// What taking all nine tricks is worth, unless the rules say otherwise.
pub(crate) const MATCH_BONUS: u32 = 100;

/// All the cards and the last trick's 5, in every contract.
pub(crate) const POINTS_IN_A_TURN: u32 = 157;

const TURN_POINTS_SHIFT: u32 = 8;
const GAME_POINTS_SHIFT: u32 = 32;

#[inline(always)]
const fn half(score: u128, team: TeamId) -> u64 {
    (score >> (64 * team.index())) as u64
}

/// Whether the tricks and the totals are in range.
#[inline]
pub const fn is_valid(score: u128) -> bool {
    const fn total_fits(score: u128, team: TeamId) -> bool {
        turn_points(score, team) as u64 + game_points(score, team) as u64 <= MAX_POINTS as u64
    }
    tricks_collected(score) <= 9
        && total_fits(score, TeamId::Team1)
        && total_fits(score, TeamId::Team2)
}

/// The score of two teams, each given as tricks, points of this turn and points of earlier turns.
#[inline]
pub const fn pack(team_1: (u32, u32, u32), team_2: (u32, u32, u32)) -> u128 {
    const fn pack_half((tricks, turn_points, game_points): (u32, u32, u32)) -> u128 {
        debug_assert!(tricks <= 9 && turn_points <= MAX_POINTS);
        (tricks as u64
            | (turn_points as u64) << TURN_POINTS_SHIFT
            | (game_points as u64) << GAME_POINTS_SHIFT) as u128
    }
    pack_half(team_1) | pack_half(team_2) << 64
}

/// The tricks that the team has taken in this turn.
#[inline]
pub const fn turn_tricks(score: u128, team: TeamId) -> u32 {
    half(score, team) as u8 as u32
}

#[inline]
pub(crate) const fn tricks_collected(score: u128) -> u32 {
    turn_tricks(score, TeamId::Team1) + turn_tricks(score, TeamId::Team2)
}

/// The team's points in this turn.
#[inline]
pub const fn turn_points(score: u128, team: TeamId) -> u32 {
    half(score, team) as u32 >> TURN_POINTS_SHIFT
}

/// The team's points from earlier turns.
#[inline]
pub const fn game_points(score: u128, team: TeamId) -> u32 {
    (half(score, team) >> GAME_POINTS_SHIFT) as u32
}

/// The team's points in this turn and the earlier ones.
#[inline]
pub const fn total_points(score: u128, team: TeamId) -> u32 {
    turn_points(score, team).wrapping_add(game_points(score, team))
}

/// The score after the team takes a trick worth `points`. Its ninth trick adds the 100 for a match.
#[inline]
pub const fn with_additional_trick(score: u128, team: TeamId, points: u32) -> u128 {
    let bonus = if turn_tricks(score, team) == 8 {
        MATCH_BONUS
    } else {
        0
    };
    with_gain(score, team, 1, points.wrapping_add(bonus))
}

/// The score with tricks and points added to the team's turn, and no bonus.
#[inline]
pub(crate) const fn with_gain(score: u128, team: TeamId, tricks: u32, points: u32) -> u128 {
    let gain = (tricks as u64 | (points as u64) << TURN_POINTS_SHIFT) as u128;
    let score = score.wrapping_add(gain << (64 * team.index()));
    debug_assert!(is_valid(score));
    score
}

/// The score at the start of the next turn, when all points count as earlier ones.
#[inline]
pub const fn next_turn(score: u128) -> u128 {
    debug_assert!(is_valid(score));
    pack(
        (0, 0, total_points(score, TeamId::Team1)),
        (0, 0, total_points(score, TeamId::Team2)),
    )
}

/// The score as text, such as `(0,0,0)/(1,22,0)`: each team's tricks, turn points and earlier points.
pub fn to_string(score: u128) -> String {
    let half = |team| {
        format!(
            "({},{},{})",
            turn_tricks(score, team),
            turn_points(score, team),
            game_points(score, team)
        )
    };
    TeamId::ALL.map(half).join("/")
}
