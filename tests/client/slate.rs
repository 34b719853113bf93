use jass::slate::Chalk;
use jass::{Dealing, PlayerId, Rng, Rules, Table, TeamId};

fn marks(chalk: Chalk) -> [u32; 5] {
    [
        chalk.five_hundreds(),
        chalk.hundreds(),
        chalk.fifties(),
        chalk.twenties(),
        chalk.margin(),
    ]
}

fn written(points: u32, times: usize) -> Chalk {
    (0..times).fold(Chalk::EMPTY, |chalk, _| chalk.with_points(points))
}

#[test]
fn new_points_take_the_margin_with_them_and_old_strokes_stay() {
    let first = Chalk::EMPTY.with_points(97);
    assert_eq!(marks(first), [0, 0, 1, 2, 7]);
    let second = first.with_points(138);
    assert_eq!(marks(second), [0, 1, 1, 4, 5]);
    let third = second.with_points(514);
    assert_eq!(marks(third), [1, 1, 1, 4, 19]);
    assert_eq!(third.total_points(), 749);
}

#[test]
fn strokes_are_traded_only_when_their_line_is_full() {
    assert_eq!(marks(written(20, 24)), [0, 0, 0, 24, 0]);
    assert_eq!(marks(written(20, 25)), [0, 1, 0, 20, 0]);
    assert_eq!(marks(written(50, 13)), [0, 0, 13, 0, 0]);
    assert_eq!(marks(written(50, 14)), [0, 1, 12, 0, 0]);
    assert_eq!(marks(written(100, 19)), [0, 19, 0, 0, 0]);
    assert_eq!(marks(written(100, 20)), [1, 15, 0, 0, 0]);
}

#[test]
fn no_point_is_lost_and_no_line_overflows() {
    let mut rng = Rng::new(1);
    let (mut chalk, mut total) = (Chalk::EMPTY, 0);
    for _ in 0..20_000 {
        let points = (rng.next_u64() % 1100) as u32;
        (chalk, total) = (chalk.with_points(points), total + points);
        let [five_hundreds, hundreds, fifties, twenties, margin] = marks(chalk);
        assert_eq!(
            500 * five_hundreds + 100 * hundreds + 50 * fifties + 20 * twenties + margin,
            total
        );
        assert!(hundreds < 20 && fifties < 14 && twenties < 25 && margin < 20);
    }
    assert_eq!(chalk.with_points(u32::MAX).total_points(), u32::MAX);
}

#[test]
fn a_sheet_is_written_turn_by_turn_after_the_starting_points() {
    let mut table = Table::builder(Rules::schieber_2500(), Dealing::Seeded(3))
        .starting_points([70, 0])
        .build()
        .unwrap();
    let mut expected = Chalk::EMPTY.with_points(70);
    for turns in 0..4 {
        let before = table.sheet().total_points(TeamId::Team1);
        while table.turns().len() == turns + 1 {
            assert_eq!(
                Chalk::of_sheet(table.sheet(), TeamId::Team1, turns),
                expected
            );
            let player: PlayerId = table.next_player().unwrap();
            let action = table.view(player).actions().next().unwrap();
            table.apply(player, action).unwrap();
        }
        expected = expected.with_points(table.sheet().total_points(TeamId::Team1) - before);
    }
}
