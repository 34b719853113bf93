//! The course's packed trick, score and state.

use crate::objects::{
    card_set::CardSet, invalid::InvalidValue, score::Score, score::TeamScore, trick::Trick,
    turn_state::TurnState,
};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::trick_rules::{Overtrump, Undertrump};
use crate::vocabulary::{color::Color, seats::TeamId};

/// What the course has in place of a trick once the turn is over.
pub const END_OF_TURN: u32 = u32::MAX;

const TURN_POINTS_SHIFT: u32 = 4;
const GAME_POINTS_SHIFT: u32 = 13;
const MAX_TURN_POINTS: u32 = 257;
const MAX_GAME_POINTS: u32 = 2000;

pub(super) fn trump_of(contract: Contract) -> Result<Color, InvalidValue> {
    let no_trump = || {
        InvalidValue::new(
            "Javass contract",
            format_args!("the course has no {contract}"),
        )
    };
    contract.trump().ok_or_else(no_trump)
}

/// The course's 32 bits for a trick: four cards in bits 0-23, the index in 24-27, the first player in 28-29 and the
/// trump in 30-31. They have no place for the overtrump rule.
///
/// # Errors
/// If the contract has no trump, or the trick is played under another rule than the course's [`Undertrump::OnlyTrumps`].
pub fn pack_trick(trick: Trick) -> Result<u32, InvalidValue> {
    trump_of(trick.contract())?;
    match trick.undertrump() {
        Undertrump::OnlyTrumps => Ok(trick.packed() as u32),
        Undertrump::WhenVoid | Undertrump::Always => Err(InvalidValue::new(
            "Javass trick",
            "the course lets only a hand of trumps undertrump",
        )),
    }
}

/// The trick of the course's 32 bits, with the course's [`Overtrump::Required`].
///
/// # Errors
/// If the bits are no valid trick, hold a card twice, or are [`END_OF_TURN`].
pub fn unpack_trick(trick: u32) -> Result<Trick, InvalidValue> {
    if trick == END_OF_TURN {
        return Err(InvalidValue::new(
            "trick",
            "0xffffffff marks the end of a turn",
        ));
    }
    Ok(Trick::of_packed(trick.into())?.with_overtrump(Overtrump::Required))
}

/// The course's 64 bits for a score, team 1 in the low half. A half has the tricks in bits 0-3, the turn's points in
/// 4-12 and the earlier points in 13-23.
///
/// # Errors
/// If a team has more than 257 points in the turn, or more than 2000 from earlier turns.
pub fn pack_score(score: Score) -> Result<u64, InvalidValue> {
    let half = |team| {
        let (turn, game) = (score.turn_points(team), score.game_points(team));
        check_points(team, turn, game)?;
        Ok(u64::from(
            score.turn_tricks(team) | turn << TURN_POINTS_SHIFT | game << GAME_POINTS_SHIFT,
        ))
    };
    Ok(half(TeamId::Team1)? | half(TeamId::Team2)? << 32)
}

/// The score of the course's 64 bits.
///
/// # Errors
/// If a field is out of range, or the teams have more than nine tricks together.
pub fn unpack_score(score: u64) -> Result<Score, InvalidValue> {
    let half = |team: TeamId| {
        let bits = (score >> (32 * team.index())) as u32;
        // The unused bits read as part of the earlier points, which puts those out of range.
        let game = bits >> GAME_POINTS_SHIFT;
        let turn = (bits % (1 << GAME_POINTS_SHIFT)) >> TURN_POINTS_SHIFT;
        let tricks = bits % (1 << TURN_POINTS_SHIFT);
        check_points(team, turn, game).map(|()| TeamScore {
            turn_tricks: tricks,
            turn_points: turn,
            game_points: game,
        })
    };
    Score::new(half(TeamId::Team1)?, half(TeamId::Team2)?)
}

fn check_points(team: TeamId, turn: u32, game: u32) -> Result<(), InvalidValue> {
    for (points, limit, when) in [
        (turn, MAX_TURN_POINTS, "in the turn"),
        (game, MAX_GAME_POINTS, "from earlier turns"),
    ] {
        if points > limit {
            let cause =
                format_args!("{team} has {points} points {when}, and the course allows {limit}");
            return Err(InvalidValue::new("Javass score", cause));
        }
    }
    Ok(())
}

/// The course's score, unplayed cards and trick for a state. A terminal state has [`END_OF_TURN`] as its trick.
///
/// # Errors
/// As for [`pack_score`] and [`pack_trick`].
pub fn pack_state(state: TurnState) -> Result<(u64, u64, u32), InvalidValue> {
    let trick = pack_trick(state.trick())?;
    let trick = if state.is_terminal() {
        END_OF_TURN
    } else {
        trick
    };
    Ok((
        pack_score(state.score())?,
        state.packed_unplayed_cards(),
        trick,
    ))
}

/// The state of the course's score, unplayed cards and trick.
///
/// # Errors
/// If a part is invalid or does not fit the others. A terminal state is refused too, because it has lost the last
/// trick that a [`TurnState`] keeps: [`unpack_score`] reads all that it holds.
pub fn unpack_state(
    score: u64,
    unplayed_cards: u64,
    trick: u32,
) -> Result<TurnState, InvalidValue> {
    TurnState::new(
        unpack_score(score)?,
        CardSet::of_packed(unplayed_cards)?,
        unpack_trick(trick)?,
    )
}
