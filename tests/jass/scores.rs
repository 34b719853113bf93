//! The limits of a score. `tests/equivalence.rs` has its operations.

use crate::support::*;
use jass::packed::score::{self, MAX_POINTS};
use jass::{Score, StepError};

/// Each team's tricks, turn points and earlier points.
type Plain = [(u32, u32, u32); 2];

fn layout(plain: Plain) -> u128 {
    let [low, high] = plain.map(|(tricks, turn, game)| {
        u128::from(tricks) + (u128::from(turn) << 8) + (u128::from(game) << 32)
    });
    low + (high << 64)
}

#[test]
fn a_turn_has_nine_tricks() {
    assert_eq!([score::INITIAL, Score::INITIAL.packed()], [0; 2]);
    let full = score_of((4, 57, 0), (5, 100, 0)).unwrap();
    assert_eq!(
        full.with_additional_trick(Team1, 0),
        Err(StepError::TurnOver)
    );
}

#[test]
fn all_157_points_from_eight_tricks_are_no_match() {
    let eight = [0, 0, 0, 0, 0, 0, 57, 100].into_iter();
    let start = Score::INITIAL.with_additional_trick(Team2, 0).unwrap();
    let score = eight.fold(start, |score, points| {
        score.with_additional_trick(Team1, points).unwrap()
    });
    assert_eq!(score.to_string(), "(8,157,0)/(1,0,0)");
}

#[test]
fn scores_beyond_the_limits_are_refused() {
    let halves = [
        (0, 0, 0),
        (4, 1, MAX_POINTS - 1),
        (5, MAX_POINTS, 0),
        (0, 1, MAX_POINTS),
        (10, 0, 0),
        (255, 0xff_ffff, u32::MAX),
    ];
    for plain in halves
        .into_iter()
        .flat_map(|first| halves.map(|second| [first, second]))
    {
        let fits =
            |(_, turn, game): (u32, u32, u32)| u64::from(turn) + u64::from(game) <= 10_000_000;
        let valid = plain[0].0 + plain[1].0 <= 9 && plain.into_iter().all(fits);
        let all = [
            score::is_valid(layout(plain)),
            Score::of_packed(layout(plain)).is_ok(),
            score_of(plain[0], plain[1]).is_ok(),
        ];
        assert_eq!(all, [valid; 3], "{plain:?}");
    }
    assert_eq!(
        message(score_of((u32::MAX, 0, 0), (1, 0, 0))),
        "invalid score: a turn has nine tricks"
    );
    let high = score_of((8, 0, MAX_POINTS - 101), (0, 0, 0)).unwrap();
    assert_eq!(
        high.with_additional_trick(Team1, 1)
            .unwrap()
            .total_points(Team1),
        MAX_POINTS
    );
    assert_eq!(
        high.with_additional_trick(Team1, 2),
        Err(StepError::TooManyPoints)
    );
    assert_eq!(
        high.with_additional_trick(Team1, u32::MAX),
        Err(StepError::TooManyPoints)
    );
}
