use crate::support::{Buffers, Numbered, all_rules, encoded, some_number};
use jass::training::{Batch, BatchError, Encoder, Rewards};
use jass::{Card, Player, PlayerError, PlayerId, RandomPlayer, Rng, Rules, Table, View};
use jass::{Game, arena::Arena, bots::RuleBot};

fn numbers(buffers: &Buffers, rngs: &mut [Rng]) -> Vec<usize> {
    let rows = rngs.iter_mut().enumerate();
    rows.map(|(row, rng)| some_number(buffers.row(&buffers.masks, row), rng))
        .collect()
}

fn started(rules: &Rules, batch: &mut Batch) -> (Buffers, Vec<Rng>) {
    let rows = batch.games().len();
    let mut buffers = Buffers::new(&Encoder::new(rules.clone()), rules, rows);
    batch.reset(&mut buffers.arrays()).unwrap();
    (buffers, (0..rows as u64).map(Rng::new).collect())
}

/// By the sheet of a table whose turn at `index` has just ended.
fn expected_rewards(table: &Table, index: usize, kind: Rewards) -> Vec<f32> {
    let rules = table.rules();
    let gain = |&seat: &PlayerId| {
        if kind == Rewards::Wins {
            let mut winners = table.outcome().into_iter().flat_map(|it| it.winners());
            return f32::from(winners.any(|side| side.contains(seat)));
        }
        let entries = table.sheet().entries().iter();
        let own = entries.filter(|entry| entry.turn == index && entry.side.contains(seat));
        let points = own.map(|entry| entry.points).sum::<i32>() as f32 / 157.0;
        if rules.lowest_total_wins() {
            -points
        } else {
            points
        }
    };
    let gains: Vec<f32> = rules.players().iter().map(gain).collect();
    let mean = gains.iter().sum::<f32>() / gains.len() as f32;
    gains.iter().map(|gain| gain - mean).collect()
}

#[test]
fn each_row_plays_as_the_table_of_its_seed() {
    for (rules, kind) in all_rules()
        .iter()
        .flat_map(|rules| [(rules, Rewards::Points), (rules, Rewards::Wins)])
    {
        let encoder = Encoder::new(rules.clone());
        let mut batch = Batch::new(encoder.clone(), 2, 5).with_rewards(kind);
        let (mut buffers, mut rngs) = started(rules, &mut batch);
        let table_of = |batch: &Batch, row: usize| Numbered::new(rules, batch.games()[row].seed);
        let mut tables = [0, 1].map(|row| table_of(&batch, row));
        let mut seeds = Vec::from(tables.each_ref().map(|game| game.table.dealing()));
        while seeds.len() < 5 {
            let numbers = numbers(&buffers, &mut rngs);
            batch.step(&numbers, &mut buffers.arrays()).unwrap();
            for (row, game) in tables.iter_mut().enumerate() {
                let turns = game.table.turns().len();
                game.step(&encoder, numbers[row]);
                let is_over = game.table.outcome().is_some();
                let expected = match is_over || game.table.turns().len() > turns {
                    true => expected_rewards(&game.table, turns - 1, kind),
                    false => vec![0.0; rules.players().len()],
                };
                let rewards = buffers.row(&buffers.rewards, row);
                let is_near = |(a, b): (&f32, &f32)| (a - b).abs() < 1e-5;
                assert!(
                    rewards.iter().zip(&expected).all(is_near),
                    "{rewards:?} {expected:?}"
                );
                assert_eq!(buffers.done[row], is_over);
                if is_over {
                    *game = table_of(&batch, row);
                    assert!(!seeds.contains(&game.table.dealing()));
                    seeds.push(game.table.dealing());
                }

                let view = game.view().unwrap();
                let (observation, mask) = encoded(&encoder, &view, game.picked);
                assert_eq!(&batch.games()[row].turn, game.table.turn());
                assert_eq!(usize::from(buffers.seats[row]), view.seat().index());
                assert_eq!(buffers.row(&buffers.observations, row), observation);
                assert_eq!(buffers.row(&buffers.masks, row), mask);
            }
        }
    }
}

#[test]
#[cfg(feature = "rayon")]
fn neither_threads_nor_size_change_a_row_and_bots_keep_their_seats() {
    let rules = Rules::bieter();
    let run = |rows, threads| {
        let batch = Batch::new(Encoder::new(rules.clone()), rows, 9);
        let mut batch = batch
            .with_threads(threads)
            .unwrap()
            .with_bot(PlayerId::Player1, RandomPlayer::new)
            .unwrap();
        let (mut buffers, mut rngs) = started(&rules, &mut batch);
        for _ in 0..100 {
            assert!(!buffers.seats.contains(&0));
            let numbers = numbers(&buffers, &mut rngs);
            batch.step(&numbers, &mut buffers.arrays()).unwrap();
        }
        (batch.games().to_vec(), buffers)
    };
    let all = run(70, 1);
    assert!(run(70, 3) == all);
    assert_eq!(run(5, 8).0, all.0[..5]);
}

#[test]
fn a_reset_in_mid_turn_starts_other_games_and_leaves_nothing_of_the_old() {
    let (rules, encoder) = (Rules::javass(), Encoder::new(Rules::javass()));
    let batch = Batch::new(encoder.clone(), 1, 1);
    let mut batch = batch
        .with_bot(PlayerId::Player1, RandomPlayer::new)
        .unwrap();
    for round in 0..10 {
        let seed = batch.games()[0].seed;
        let (mut buffers, mut rngs) = started(&rules, &mut batch);
        let view = batch.games()[0]
            .turn
            .view(PlayerId::ALL[usize::from(buffers.seats[0])]);
        assert_eq!(
            buffers.observations,
            encoded(&encoder, &view, Default::default()).0
        );
        batch
            .step(&numbers(&buffers, &mut rngs), &mut buffers.arrays())
            .unwrap();
        assert!(batch.games()[0].seed != seed || round == 0);
    }
}

#[test]
fn a_refused_step_names_its_row_and_changes_nothing() {
    let rules = Rules::javass();
    let mut batch = Batch::new(Encoder::new(rules.clone()), 4, 1);
    let (mut buffers, mut rngs) = started(&rules, &mut batch);
    let before = (batch.games().to_vec(), buffers.clone());
    let mut numbers = numbers(&buffers, &mut rngs);
    let not_held = buffers.row(&buffers.masks, 2).iter().position(|&it| !it);
    for number in [not_held.unwrap(), 42, 43, usize::MAX] {
        numbers[2] = number;
        let refusal = batch.step(&numbers, &mut buffers.arrays());
        assert!(matches!(refusal, Err(BatchError::Refused { row: 2, .. })));
    }
    let too_few = batch.step(&numbers[1..], &mut buffers.arrays());
    assert!(matches!(too_few, Err(BatchError::Length(_))));
    assert!((batch.games().to_vec(), buffers) == before);
}

#[test]
fn bots_need_a_seat_and_leave_one_and_their_failure_is_reported() {
    struct Mute;
    impl Player for Mute {
        fn card_to_play(&mut self, _: &View) -> Result<Card, PlayerError> {
            Err(PlayerError::new("no answer"))
        }
    }
    let rules = Rules::molotow_three();
    let encoder = Encoder::new(rules.clone());
    let with_bots = |seats: &[PlayerId]| {
        let mut seats = seats.iter();
        seats.try_fold(Batch::new(encoder.clone(), 9, 1), |batch, &seat| {
            batch.with_bot(seat, |_| Mute)
        })
    };
    assert!(with_bots(&PlayerId::ALL[3..]).is_err() && with_bots(&PlayerId::ALL[..3]).is_err());
    let mut batch = with_bots(&PlayerId::ALL[..2]).unwrap();
    let failure = |batch: &mut Batch| {
        let failure = batch.reset(&mut Buffers::new(&encoder, &rules, 9).arrays());
        failure.unwrap_err().to_string()
    };
    assert!(failure(&mut batch).ends_with("no answer"));
    #[cfg(feature = "rayon")]
    assert!(failure(&mut batch.with_threads(3).unwrap()).ends_with("no answer"));
}

#[cfg(feature = "serde")]
#[test]
fn a_batch_goes_on_from_stored_games() {
    for rules in all_rules() {
        let new = |seed| Batch::new(Encoder::new(rules.clone()), 2, seed);
        let mut batch = new(1);
        let (mut buffers, mut rngs) = started(&rules, &mut batch);
        for _ in 0..90 {
            let stored = serde_json::to_string(batch.games()).unwrap();
            let games = serde_json::from_str(&stored).unwrap();
            let (mut copy, mut copied) = (new(2).with_games(games).unwrap(), buffers.clone());
            let numbers = numbers(&buffers, &mut rngs);
            batch.step(&numbers, &mut buffers.arrays()).unwrap();
            copy.step(&numbers, &mut copied.arrays()).unwrap();
            assert_eq!(copy.games(), batch.games());
            assert!(copied == buffers);
        }
    }
}

#[test]
fn an_arenas_tables_give_the_pairs_that_it_plays_itself() {
    for rules in [Rules::tournament(), Rules::molotow_three()] {
        let arena = Arena::of_deals(rules, 3);
        for played in arena.pairs(0..4, |_| RuleBot::new(), |_| RuleBot::new()) {
            let played = played.unwrap();
            let outcomes = arena.tables(played.index).map(|(_, table)| {
                let bots = vec![RuleBot::new(); table.rules().players().len()];
                Game::at_table(table, bots).play_to_end().unwrap()
            });
            assert_eq!(arena.pair(played.index, outcomes), played);
        }
    }
}
