//! Seeded games under all kinds of rules and set-ups.

use jass::options::{Calling, GameEnd};
use jass::{Action, Contract, CountingOrder, Deal, Dealing, GivenDeal, Overtrump, PlayerId};
use jass::{RandomPlayer, Rng, Rules, Table, WeisRule, record};
use std::path::Path;

pub fn data(path: &str) -> String {
    std::fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/data")
            .join(path),
    )
    .unwrap()
}

pub fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len())].clone()
}

fn any_rules(rng: &mut Rng) -> Rules {
    let rules = Rules::schieber_1000().to_builder();
    let rules = match rng.below(3) {
        0 => rules.turns(1 + rng.below(3) as u32),
        _ => rules.target(pick(rng, &[1, 90, 300, 601])),
    };
    let rules = Contract::SCHIEBER.into_iter().fold(rules, |rules, to| {
        rules.multiplier(to, pick(rng, &[1, 1, 1, 2, 20]))
    });
    rules
        .match_bonus(pick(rng, &[0, 100, 1000]))
        .weis(pick(
            rng,
            &[WeisRule::Off, WeisRule::Small, WeisRule::Large],
        ))
        .stoeck_points(pick(rng, &[0, 20, 100]))
        .overtrump(pick(rng, &[Overtrump::Optional, Overtrump::Required]))
        .counting_order(pick(
            rng,
            &[
                CountingOrder::StoeckWeisStich,
                CountingOrder::StoeckStichWeis,
            ],
        ))
        .calling(pick(
            rng,
            &[Calling::Schieber, Calling::Schieber, Calling::Drawn],
        ))
        .opening_card(pick(rng, &[None, "D10".parse().ok()]))
        .build()
        .unwrap()
}

fn any_table(rng: &mut Rng) -> Table {
    let (rules, seed) = (any_rules(rng), rng.next_u64());
    let limit = if let GameEnd::Target(target) = rules.end() {
        target as usize
    } else {
        50_000
    };
    let points =
        [0; 2].map(|_| limit.saturating_sub(1 + rng.below(60)) as u32 * rng.below(2) as u32);
    let deals: Vec<_> = (0..pick(rng, &[0, 0, 1, 2, 5]))
        .map(|_| {
            let deal = GivenDeal::new(Deal::random(rng));
            let deal = if rng.below(2) == 0 {
                deal.forehand(pick(rng, &PlayerId::ALL))
            } else {
                deal
            };
            if rng.below(3) == 0 {
                deal.contract(pick(rng, &Contract::SCHIEBER))
            } else {
                deal
            }
        })
        .collect();
    let dealing = pick(rng, &[Dealing::Seeded(seed), Dealing::Javass(seed as i64)]);
    Table::builder(rules, dealing)
        .starting_points(points)
        .deals(deals)
        .build()
        .unwrap()
}

/// Carries out a random action, unless the game is over.
pub fn step(table: &mut Table, rng: &mut Rng) -> Option<(PlayerId, Action)> {
    let player = table.next_player()?;
    let action = pick(rng, &table.view(player).actions().collect::<Vec<_>>());
    table.apply(player, action).unwrap();
    Some((player, action))
}

/// Shows `check` every point of the games with these seeds, the start and the end too.
pub fn at_every_point(seeds: std::ops::Range<u64>, mut check: impl FnMut(&Table)) {
    for seed in seeds {
        let rng = &mut Rng::new(seed);
        let mut table = any_table(rng);
        check(&table);
        while step(&mut table, rng).is_some() {
            check(&table);
        }
    }
}

/// Rules of any game, most of which need format 2.
pub fn rules_of_any_game(rng: &mut Rng) -> Rules {
    let options: &[&[&str]] = match rng.below(4) {
        0 => &[
            &["rules differenzler"],
            &["turns 1", "turns 2"],
            &["", "predictions open"],
            &["", "exact-bonus 10"],
            &["", "zero-bonus with-trick"],
        ],
        1 => &[
            &["rules coiffeur-10"],
            &[
                "rows misere=2 joker=3",
                "rows H/slalom-top=7",
                "turns 2",
                "rows O=1\ncontracts S H D C O U",
            ],
            &["", "coiffeur-points tens", "coiffeur-points rounded"],
            &[
                "",
                "lead forehand",
                "lead chooser slalom-top slalom-bottom guschti-top guschti-bottom guschti4-top guschti4-bottom",
            ],
        ],
        _ => &[
            &["turns 2", "target 150", "targets 100 350", "targets 301 45"],
            &[
                "",
                "contracts H misere guschti4-bottom",
                "contracts slalom-top U",
                "contracts C",
            ],
            &["", "multipliers misere=3 U=2", "multipliers slalom-top=1"],
            &["", "push-back on"],
            &["", "lead chooser", "lead chooser H U", "lead forehand"],
            &["", "undertrump void", "overtrump required"],
            &["", "undenufe ace"],
            &["", "weis-lapse without-trick"],
            &[
                "",
                "weis-runs 3=30 4=60",
                "weis small\nweis-fours 9=150 A=0",
            ],
            &["", "strokes schneider=1 berg=0"],
        ],
    };
    let lines: Vec<&str> = options.iter().map(|choices| pick(rng, choices)).collect();
    record::read_rules(&lines.join("\n")).unwrap()
}

/// As [`at_every_point`], for all games.
pub fn at_every_point_of_any_game(seeds: std::ops::Range<u64>, mut check: impl FnMut(&Table)) {
    for seed in seeds {
        let (mut table, mut bot) = (
            Table::new(rules_of_any_game(&mut Rng::new(seed)), seed),
            RandomPlayer::new(seed),
        );
        check(&table);
        while let Some(player) = table.next_player() {
            table
                .apply(
                    player,
                    jass::choose_action(&mut bot, &table.view(player)).unwrap(),
                )
                .unwrap();
            check(&table);
        }
    }
}

/// Writes a stored game again. Only the lines before its dealing may change, and they must state the same rules.
#[track_caller]
pub fn assert_written_as_stored(stored: &str) -> String {
    let table = record::read(stored).unwrap();
    let written = record::write(&table).to_string();
    let game = |text: &str| text[text.find("\ndealing ").unwrap()..].replace("\r\n", "\n");
    assert_eq!(game(&written), game(stored));
    assert_eq!(record::read(&written), Ok(table));
    written
}
