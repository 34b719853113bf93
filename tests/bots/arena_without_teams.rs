//! The arena in the games for three, and in those of penalties.

use crate::support::*;
use jass::arena::{Arena, Tally};
use jass::bots::RuleBot;
use jass::{Bid, Card, Event, Player, PlayerError, PlayerId, RandomPlayer, Rules, View};
use std::sync::Mutex;

/// Plays as the rule bot, predicts a fixed number, and notes its seat and penalty in each turn.
struct Noting<'a>(u32, &'a Mutex<Vec<(PlayerId, f64)>>, Option<PlayerId>);

impl Player for Noting<'_> {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        self.2 = Some(view.seat());
        RuleBot::new().card_to_play(view)
    }

    fn predict(&mut self, _: &View) -> Result<u32, PlayerError> {
        Ok(self.0)
    }

    fn observe(&mut self, event: &Event) {
        if let (Event::TurnEnded(score), Some(seat)) = (event, self.2) {
            let penalty = score.points()[seat].into();
            self.1.lock().unwrap().push((seat, penalty));
        }
    }
}

fn with_bonus(rules: Rules) -> Rules {
    rules
        .to_builder()
        .turns(3)
        .exact_bonus(100)
        .build()
        .unwrap()
}

#[test]
fn means_and_errors_are_those_of_the_penalties_that_the_players_saw() {
    for rules in [Rules::differenzler(), Rules::differenzler_three()] {
        let (seats, notes) = (rules.players(), [Mutex::default(), Mutex::default()]);
        let [first, second] = [(30, &notes[0]), (70, &notes[1])]
            .map(|(prediction, notes)| move |_| Noting(prediction, notes, None));
        let arena = Arena::of_games(with_bonus(rules), 3);
        let tally = arena.run(0..30, first, second).unwrap();

        let mean_of_pair = |pair: &[(PlayerId, f64)]| {
            for seat in seats {
                assert_eq!(pair.iter().filter(|note| note.0 == *seat).count(), 3);
            }
            pair.iter().map(|note| note.1).sum::<f64>() / pair.len() as f64
        };
        let [first, second] = notes.map(|notes| -> Vec<f64> {
            let notes = notes.into_inner().unwrap();
            notes.chunks(3 * seats.len()).map(mean_of_pair).collect()
        });
        let [first_sum, second_sum] = [&first, &second].map(|all| all.iter().sum::<f64>());
        let share = second_sum / (first_sum + second_sum);
        assert!((tally.share_of_points().value() - share).abs() < 1e-9);

        let advantages = first.iter().zip(&second).map(|(a, b)| b - a).collect();
        let [first_mean, second_mean] = tally.mean_penalties().unwrap();
        for (mean, pairs) in [
            (first_mean, first),
            (second_mean, second),
            (tally.mean_advantage().unwrap(), advantages),
        ] {
            let value = pairs.iter().sum::<f64>() / 30.0;
            let squares: f64 = pairs.iter().map(|pair| (pair - value).powi(2)).sum();
            assert!((mean.value() - value).abs() < 1e-9, "{mean} {value}");
            assert!((mean.standard_error() - (squares / 29.0 / 30.0).sqrt()).abs() < 1e-9);
        }
    }
}

#[test]
fn equal_players_are_level_in_every_preset() {
    for (name, rules) in Rules::presets() {
        let (has_penalties, arena) = (rules.lowest_total_wins(), Arena::of_deals(rules, 1));
        let tally = arena.run(0..6, |_| RuleBot::new(), |_| RuleBot::new());
        let tally = tally.unwrap();
        for share in [tally.share_of_points(), tally.share_of_wins()] {
            assert_eq!(share.to_string(), "50.00% ± 0.00%", "{name}");
        }
        let advantage = tally.mean_advantage().map(|it| it.to_string());
        assert_eq!(advantage.as_deref(), has_penalties.then_some("0.00 ± 0.00"));
    }
}

#[test]
fn a_bieter_is_played_to_its_end_with_the_single_seat_going_round() {
    let arena = Arena::of_deals(Rules::bieter(), 1);
    let pairs = arena.pairs(0..6, |_| RuleBot::new(), RandomPlayer::new);
    let (mut seatings, mut wins) = (Vec::new(), 0);
    for (seats, outcome) in pairs.flat_map(|pair| pair.unwrap().games) {
        seatings.push(seats.to_string());
        let winners = outcome.winners().next().unwrap();
        assert!(outcome.totals().get(winners) >= Some(600));
        let king = outcome.totals().iter().map(|(side, _)| side);
        let king = king.min_by_key(|side| side.players().count()).unwrap();
        let is_king = king.players().all(|it| seats.contains(it));
        wins += u32::from(is_king == (winners == king));
    }
    let round = "player 1, players 2 and 3, player 2, players 1 and 3, player 3, players 1 and 2";
    assert_eq!(seatings.join(", "), [round; 2].join(", "));
    let tally = arena.run(0..6, |_| RuleBot::new(), RandomPlayer::new);
    assert_eq!(
        tally.unwrap().share_of_wins().value(),
        f64::from(wins) / 12.0
    );
}

#[test]
fn a_bieter_who_never_bids_takes_all_from_a_king_who_always_gives_up() {
    struct Bidder(Bid);
    impl Player for Bidder {
        fn bid(&mut self, view: &View) -> Result<Bid, PlayerError> {
            Ok(view.check(self.0).map_or(Bid::Pass, |()| self.0))
        }
        fn plays_on(&mut self, _: &View) -> Result<bool, PlayerError> {
            Ok(false)
        }
        fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
            RuleBot::new().card_to_play(view)
        }
    }
    let arena = Arena::of_games(Rules::bieter(), 1);
    let tally = arena.run(0..6, |_| Bidder(Bid::Pass), |_| Bidder(Bid::Target(900)));
    assert_eq!(tally.unwrap().share_of_wins().value(), 1.0);
}

#[test]
fn parts_read_back_and_merge_and_others_are_refused() {
    for rules in [Rules::differenzler(), Rules::differenzler_three()] {
        let part = |rules: &Rules, indices| {
            let arena = Arena::of_games(rules.clone(), 2);
            let tally = arena.run(indices, |_| RuleBot::new(), RandomPlayer::new);
            tally.unwrap()
        };
        let bonus = &with_bonus(rules.clone());
        let line = part(bonus, 5..9).to_string();
        let saved: Tally = line.to_uppercase().parse().unwrap();
        assert_eq!(part(bonus, 0..5).merge(&saved), Ok(part(bonus, 0..9)));
        let with_gap = part(bonus, 0..2).merge(&saved).unwrap();
        assert_eq!(with_gap.indices(), [0..2, 5..9]);
        assert!(message(part(&rules, 0..5).merge(&saved)).contains("different contests"));
        for length in 0..line.len() {
            assert!(line[..length].parse::<Tally>().is_err(), "{length}");
        }
    }
}

#[test]
fn a_saved_tally_reads_as_it_always_has() {
    let saved = "tally 1 contest 00000000000000ff pairs 0..2 penalties -8 40 40 -160 800 wins 8 8 32 32 32 in 2 turns";
    let tally: Tally = saved.parse().unwrap();
    let means = tally.mean_penalties().unwrap();
    assert_eq!(means.map(|mean| mean.value()), [-0.5, 2.5]);
    assert_eq!(tally.to_string(), saved);
}
