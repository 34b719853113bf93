//! Scores in both layers.

use crate::support::*;
use jass::packed::score::{self, MAX_POINTS};
use jass::{Score, StepError, TeamId};
use proptest::prelude::*;

/// Each team's tricks, turn points and earlier points.
type Plain = [(u32, u32, u32); 2];

fn layout(plain: Plain) -> u128 {
    let [low, high] = plain.map(|(tricks, turn, game)| {
        u128::from(tricks) + (u128::from(turn) << 8) + (u128::from(game) << 32)
    });
    low + (high << 64)
}

fn assert_agree(plain: Plain, packed: u128, real: Score) {
    assert_eq!(
        [packed, real.packed(), score::pack(plain[0], plain[1])],
        [layout(plain); 3]
    );
    assert!(score::is_valid(packed));
    assert_eq!(
        [Score::new(plain[0], plain[1]), Score::of_packed(packed)],
        [Ok(real), Ok(real)]
    );
    for (team, (tricks, turn, game)) in TeamId::ALL.into_iter().zip(plain) {
        assert_eq!(
            [score::turn_tricks(packed, team), real.turn_tricks(team)],
            [tricks; 2]
        );
        assert_eq!(
            [score::turn_points(packed, team), real.turn_points(team)],
            [turn; 2]
        );
        assert_eq!(
            [score::game_points(packed, team), real.game_points(team)],
            [game; 2]
        );
        assert_eq!(
            [score::total_points(packed, team), real.total_points(team)],
            [turn + game; 2]
        );
    }
    let text = format!("{:?}/{:?}", plain[0], plain[1]).replace(' ', "");
    assert_eq!([&score::to_string(packed), &real.to_string()], [&text; 2]);
    assert_eq!(text.parse(), Ok(real));
}

#[test]
fn a_turn_of_tricks_agrees_with_the_model() {
    let tricks = prop::array::uniform9((0..8usize, 0..100_000u32));
    check(
        100,
        (0..9_000_000u32, 0..3000u32, 0..2usize, tricks),
        |(first, second, stronger, tricks)| {
            let mut plain = [(0, 0, first), (0, 0, second)];
            let (mut packed, mut real) = (layout(plain), Score::new(plain[0], plain[1]).unwrap());
            for (luck, points) in tricks {
                let team = if luck == 0 { 1 - stronger } else { stronger };
                plain[team].0 += 1;
                plain[team].1 += points + if plain[team].0 == 9 { 100 } else { 0 };
                packed = score::with_additional_trick(packed, TeamId::ALL[team], points);
                real = real
                    .with_additional_trick(TeamId::ALL[team], points)
                    .unwrap();
                assert_agree(plain, packed, real);
            }
            assert_eq!(
                real.with_additional_trick(Team1, 0),
                Err(StepError::TurnOver)
            );
            assert_agree(
                plain.map(|(_, turn, game)| (0, 0, turn + game)),
                score::next_turn(packed),
                real.next_turn(),
            );
        },
    );
    assert_agree([(0, 0, 0); 2], score::INITIAL, Score::INITIAL);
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
            Score::new(plain[0], plain[1]).is_ok(),
        ];
        assert_eq!(all, [valid; 3], "{plain:?}");
    }
    assert_eq!(
        message(Score::new((u32::MAX, 0, 0), (1, 0, 0))),
        "invalid score: a turn has nine tricks"
    );
    let high = Score::new((8, 0, MAX_POINTS - 101), (0, 0, 0)).unwrap();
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
