use crate::support::*;
use jass::arena::{Arena, Tally};
use jass::bots::{Level, RuleBot, SearchBot};
use jass::{
    Card, Contract, Deal, Dealing, Game, GivenDeal, Player, PlayerError, PlayerId, RandomPlayer,
    Rules, Table, View,
};
use std::collections::HashSet;
use std::ops::{ControlFlow, Range};

fn rule_against_random(arena: &Arena, indices: Range<u32>) -> Tally {
    arena
        .run(indices, |_| RuleBot::new(), RandomPlayer::new)
        .unwrap()
}

/// Plays its first card, whether or not it is legal.
struct First {
    is_lawful: bool,
}

impl Player for First {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        Ok(if self.is_lawful {
            view.playable_cards()
        } else {
            view.hand()
        }
        .first()
        .unwrap())
    }
}

#[test]
fn shares_and_errors_are_those_of_the_games_played_by_hand() {
    let points_of_rule_bot = |index: usize, team| {
        let deal = GivenDeal::new(Deal::seeded(5, index as u64)).forehand(PlayerId::ALL[index % 4]);
        let rules = Rules::tournament().to_builder().turns(1).build().unwrap();
        let table = Table::builder(rules, Dealing::Seeded(0))
            .deals([deal])
            .build()
            .unwrap();
        let players = PlayerId::ALL.map(|seat| -> Box<dyn Player> {
            if seat.team() == team {
                Box::new(RuleBot::new())
            } else {
                Box::new(First { is_lawful: true })
            }
        });
        f64::from(
            Game::at_table(table, players)
                .play_to_end()
                .unwrap()
                .total_points(team),
        )
    };
    let pairs: Vec<_> = (0..60)
        .map(|index| [Team1, Team2].map(|team| points_of_rule_bot(index, team)))
        .collect();
    let arena = Arena::of_deals(Rules::tournament(), 5);
    let tally = arena
        .run(0..60, |_| RuleBot::new(), |_| First { is_lawful: true })
        .unwrap();

    let [of_points, of_wins]: [fn(f64) -> f64; 2] =
        [|points| points / 157.0, |points| (points > 78.0).into()];
    for (estimate, share) in [
        (tally.share_of_points(), of_points),
        (tally.share_of_wins(), of_wins),
    ] {
        let shares = pairs
            .iter()
            .map(|&[first, second]| (share(first) + share(second)) / 2.0);
        let mean = shares.clone().sum::<f64>() / 60.0;
        let error = (shares.map(|share| (share - mean).powi(2)).sum::<f64>() / 59.0 / 60.0).sqrt();
        assert!(
            (estimate.value() - mean).abs() < 1e-9
                && (estimate.standard_error() - error).abs() < 1e-9
        );
        assert!((estimate.confidence_interval().end() - mean - 1.96 * error).abs() < 1e-9);
    }
}

#[test]
fn equal_players_share_equally() {
    for arena in [
        Arena::of_deals(Rules::javass(), 1),
        Arena::of_games(Rules::schieber_2500(), 1),
    ] {
        let tally = arena
            .run(0..20, |_| RuleBot::new(), |_| RuleBot::new())
            .unwrap();
        assert_eq!(
            [tally.share_of_points(), tally.share_of_wins()].map(|share| share.to_string()),
            ["50.00% ± 0.00%"; 2]
        );
    }
}

#[test]
fn the_search_bot_beats_the_rule_bot() {
    let arena = Arena::of_deals(Rules::tournament(), 1);
    let tally = arena.run(
        0..40,
        |seed| SearchBot::new(Level::Medium, seed).with_iterations(0),
        |_| RuleBot::new(),
    );
    assert!(
        *tally
            .unwrap()
            .share_of_points()
            .confidence_interval()
            .start()
            > 0.5
    );
}

#[test]
fn parts_in_any_order_and_threads_give_the_same_tally() {
    for arena in [
        Arena::of_deals(Rules::schieber_2500(), 9),
        Arena::of_games(Rules::javass(), 9),
    ] {
        let whole = rule_against_random(&arena, 3..40);
        let parts =
            [30..40, 3..4, 7..7, 4..30].map(|part| rule_against_random(&arena, part).to_string());
        let parts = parts.iter().map(|text| {
            format!("\u{feff} {}\r\n", text.to_uppercase())
                .parse::<Tally>()
                .unwrap()
        });
        assert_eq!(
            (
                parts.reduce(|all, part| all.merge(&part).unwrap()),
                whole.pairs()
            ),
            (Some(whole.clone()), 37)
        );
        #[cfg(feature = "rayon")]
        assert_eq!(rule_against_random(&arena.in_parallel(), 3..40), whole);
    }
}

#[test]
fn parts_of_other_contests_or_with_a_common_pair_do_not_merge() {
    let arena = Arena::of_deals(Rules::tournament(), 1);
    let part = rule_against_random(&arena, 0..5);
    assert_eq!(
        message(part.merge(&rule_against_random(&arena, 4..6))),
        "invalid merge: pair 4 is in both parts"
    );
    let others = [
        Arena::of_deals(Rules::tournament(), 2),
        Arena::of_deals(Rules::javass(), 1),
        arena.with_name("b"),
    ];
    for other in others
        .into_iter()
        .chain([Arena::of_games(Rules::tournament(), 1)])
    {
        assert!(
            message(part.merge(&rule_against_random(&other, 5..6))).contains("different contests")
        );
    }
}

#[test]
fn a_saved_tally_reads_as_it_always_has_and_a_damaged_one_is_refused() {
    let saved = "tally 1 contest 00000000000000ff pairs 0..1 5..6 points 400 628 82000 125600 197192 wins 6 8 20 24 32";
    let tally: Tally = saved.parse().unwrap();
    assert_eq!(
        (tally.to_string(), tally.share_of_wins().value()),
        (saved.into(), 0.75)
    );
    assert!(
        message(saved.replace("tally 1", "tally 2").parse::<Tally>()).contains("only version 1")
    );
    for damaged in [
        &saved[..saved.len() - 1],
        &saved.replace("5..6", "0..1"),
        &saved.replace(" 400", " 700"),
    ] {
        assert!(message(damaged.parse::<Tally>()).contains("cut short or has been changed"));
    }
}

#[test]
fn a_run_can_be_stopped_and_names_the_pair_in_which_a_player_fails() {
    let arena = Arena::of_deals(Rules::tournament(), 1);
    let until_seven = |tally: &Tally| {
        if tally.pairs() < 7 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let stopped = arena.run_with_progress(
        0..u32::MAX,
        |_| RuleBot::new(),
        RandomPlayer::new,
        until_seven,
    );
    assert_eq!(stopped.unwrap(), rule_against_random(&arena, 0..7));

    let error = arena
        .run(4..9, |_| First { is_lawful: false }, RandomPlayer::new)
        .unwrap_err();
    assert_eq!((error.index, error.first_seats), (4, Team1.into()));
    assert!(
        error
            .to_string()
            .starts_with("in pair 4, with the first player as team 1: "),
        "{error}"
    );
}

#[test]
fn a_contest_has_the_sums_that_it_had_in_the_first_release() {
    let lines = [
        (
            Arena::of_deals(Rules::javass(), 1),
            "db6277fa5a3247cb pairs 0..3 points 471 942 73947 147894 295788",
        ),
        (
            Arena::of_games(Rules::schieber_1000(), 1),
            "6c5a3ecc08a309f3 pairs 0..3 points 5617 11234 10536101 21072202 42144404",
        ),
        (
            Arena::of_deals(Rules::schieber_2500(), -3_i64 as u64),
            "d12fc98f407a2d90 pairs 0..3 points 1302 2604 579326 1158652 2317304",
        ),
    ];
    for (arena, line) in lines {
        let arena = arena.with_name("random random");
        let tally = arena.run(0..3, RandomPlayer::new, RandomPlayer::new);
        let saved = format!("tally 1 contest {line} wins 6 12 12 24 48");
        let saved = saved.parse::<Tally>().unwrap().to_string();
        let sums = |line: &str| line.split_once(" pairs").unwrap().1.to_owned();
        assert_eq!(sums(&tally.unwrap().to_string()), sums(&saved));
    }
}

#[test]
fn each_house_rule_and_fixed_contract_makes_another_contest() {
    let lines = [
        "rules schieber-1000",
        "contracts S H",
        "push-back on",
        "lead chooser",
        "undertrump void",
        "undenufe ace",
        "multipliers misere=2",
        "targets 900 1000",
        "targets 1000 900",
        "rules molotow",
        "rules molotow-three",
        "rules bieter",
        "rules bieter\nlowest-bid 500",
        "rules coiffeur-8",
        "rules coiffeur-10",
        "rules coiffeur-8\ncoiffeur-points tens",
    ];
    let games = lines.map(|lines| Arena::of_games(jass::record::read_rules(lines).unwrap(), 1));
    let fixed =
        Contract::SCHIEBER.map(|it| Arena::of_contract(Rules::tournament(), it, 1).unwrap());
    let called = Arena::of_deals(Rules::tournament(), 1);
    let arenas: Vec<_> = games.into_iter().chain(fixed).chain([called]).collect();
    let empty_tally = |arena| rule_against_random(arena, 0..0).to_string();
    let tallies: HashSet<_> = arenas.iter().map(empty_tally).collect();
    assert_eq!(tallies.len(), arenas.len());
}

#[test]
fn a_contract_that_the_rules_cannot_give_is_refused() {
    let refusal = |rules, contract| message(Arena::of_contract(rules, contract, 1));
    assert!(refusal(Rules::tournament(), Contract::Misere).contains("misere is not played"));
    assert!(refusal(Rules::coiffeur_8(), Contract::Obenabe).contains("Coiffeur"));
    assert!(refusal(Rules::bieter(), Contract::Obenabe).contains("cannot be fixed"));
}

#[test]
fn with_a_target_for_each_team_the_game_is_won_by_reaching_ones_own() {
    // Team 1 wins with few points in every game, whoever sits there.
    let rules = Rules::schieber_1000().to_builder().targets([1, 50_000]);
    let arena = Arena::of_games(rules.build().unwrap(), 1);
    let tally = rule_against_random(&arena, 0..20);
    assert_eq!(tally.share_of_wins().to_string(), "50.00% ± 0.00%");
}
