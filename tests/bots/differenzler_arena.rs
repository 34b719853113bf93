use crate::support::*;
use jass::arena::differenzler::{Arena, Tally};
use jass::differenzler::{Player, Rules, View};
use jass::{Card, PlayerError, RandomPlayer, bots::RuleBot};
use std::sync::Mutex;

/// Plays as the rule bot, predicts a fixed number, and notes its penalty in each turn.
struct Noting<'a>(u32, &'a Mutex<Vec<f64>>, Option<jass::PlayerId>);

impl Player for Noting<'_> {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        self.2 = Some(view.seat());
        RuleBot::new().card_to_play(view)
    }

    fn predict(&mut self, _: &View) -> Result<u32, PlayerError> {
        Ok(self.0)
    }

    fn observe(&mut self, event: &jass::differenzler::Event) {
        if let jass::differenzler::Event::TurnEnded { penalties, .. } = event {
            self.1
                .lock()
                .unwrap()
                .push(penalties[self.2.unwrap()].into());
        }
    }
}

fn with_bonus() -> Rules {
    let rules = Rules::standard().to_builder().turns(3).exact_bonus(100);
    rules.build().unwrap()
}

#[test]
fn means_and_errors_are_those_of_the_penalties_that_the_players_saw() {
    let notes = [Mutex::default(), Mutex::default()];
    let [first, second] = [(30, &notes[0]), (70, &notes[1])]
        .map(|(prediction, notes)| move |_| Noting(prediction, notes, None));
    let arena = Arena::of_games(with_bonus(), 3);
    let tally = arena.run(0..30, first, second).unwrap();

    let [first, second] = notes.map(|notes| -> Vec<f64> {
        let notes = notes.into_inner().unwrap();
        let pairs = notes.chunks(2 * 2 * 3);
        pairs.map(|pair| pair.iter().sum::<f64>() / 12.0).collect()
    });
    let advantages = first.iter().zip(&second).map(|(a, b)| b - a).collect();
    let [first_mean, second_mean] = tally.mean_penalties();
    for (mean, pairs) in [
        (first_mean, first),
        (second_mean, second),
        (tally.mean_advantage(), advantages),
    ] {
        let value = pairs.iter().sum::<f64>() / 30.0;
        let squares: f64 = pairs.iter().map(|pair| (pair - value).powi(2)).sum();
        assert!((mean.value() - value).abs() < 1e-9, "{mean} {value}");
        assert!((mean.standard_error() - (squares / 29.0 / 30.0).sqrt()).abs() < 1e-9);
    }
}

#[test]
fn equal_players_are_level() {
    let arena = Arena::of_deals(Rules::standard(), 1);
    let tally = arena.run(0..20, |_| RuleBot::new(), |_| RuleBot::new());
    let tally = tally.unwrap();
    assert_eq!(tally.mean_advantage().to_string(), "0.00 ± 0.00");
    assert_eq!(tally.share_of_wins().to_string(), "50.00% ± 0.00%");
}

#[test]
fn parts_read_back_and_merge_and_others_are_refused() {
    let part = |rules, indices| {
        let arena = Arena::of_games(rules, 2);
        arena
            .run(indices, |_| RuleBot::new(), RandomPlayer::new)
            .unwrap()
    };
    let line = part(with_bonus(), 5..9).to_string();
    let saved: Tally = line.to_uppercase().parse().unwrap();
    assert_eq!(
        part(with_bonus(), 0..5).merge(&saved),
        Ok(part(with_bonus(), 0..9))
    );
    assert_eq!(
        part(with_bonus(), 0..2).merge(&saved).unwrap().indices(),
        [0..2, 5..9]
    );
    assert!(message(part(Rules::standard(), 0..5).merge(&saved)).contains("different contests"));
    assert!(message(line.parse::<jass::arena::Tally>()).contains("another game"));
    for length in 0..line.len() {
        assert!(line[..length].parse::<Tally>().is_err(), "{length}");
    }
}

#[test]
fn a_saved_tally_reads_as_it_always_has() {
    let saved = "tally 1 contest 00000000000000ff pairs 0..2 penalties -8 40 40 -160 800 wins 8 8 32 32 32 in 2 turns";
    let tally: Tally = saved.parse().unwrap();
    assert_eq!(tally.mean_penalties().map(|mean| mean.value()), [-0.5, 2.5]);
    assert_eq!(tally.to_string(), saved);
}
