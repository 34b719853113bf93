//! What decides a search, and what ends it.

use crate::support::*;
use jass::bots::{Level, SearchBot};
use jass::{CardSet, Clock, Player, Rules, Table, View};
use std::ops::ControlFlow;
use std::sync::mpsc::channel;
use std::time::Duration;

fn view_after(actions: usize) -> View {
    let mut table = Table::new(Rules::schieber_2500(), 3);
    act_first(&mut table, actions);
    table.view(table.next_player().unwrap())
}

/// The iterations after each round of a search that is stopped after `rounds`.
fn progress(bot: SearchBot, rounds: usize) -> Vec<u64> {
    let ((sender, reports), mut round, view) = (channel(), 0, view_after(1));
    let mut bot = bot.on_progress(move |iterations| {
        sender.send(iterations).unwrap();
        round += 1;
        if round < rounds {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    assert!(
        view.playable_cards()
            .contains(bot.card_to_play(&view).unwrap())
    );
    reports.try_iter().collect()
}

#[test]
fn the_same_view_seed_and_iterations_give_the_same_values() {
    let bot = |seed| SearchBot::new(Level::Hard, seed).with_iterations(4000);
    let mut used = bot(1);
    for view in [1, 6, 11, 16].map(view_after) {
        let values = bot(1).card_values(&view).unwrap();
        assert_eq!(
            values.iter().map(|&(card, _)| card).collect::<CardSet>(),
            view.playable_cards()
        );
        assert!(values.is_sorted_by(|a, b| a.1 >= b.1));
        assert_eq!(
            (
                &used.card_values(&view).unwrap(),
                used.card_to_play(&view).unwrap()
            ),
            (&values, values[0].0)
        );
        assert_ne!(bot(2).card_values(&view).unwrap(), values);
        #[cfg(feature = "rayon")]
        for threads in [1, 3] {
            let pool = rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .build()
                .unwrap();
            assert_eq!(
                pool.install(|| bot(1).in_parallel().card_values(&view))
                    .unwrap(),
                values
            );
        }
    }
}

#[test]
fn a_search_ends_with_the_round_in_which_its_iterations_run_out() {
    let reports = |iterations| {
        progress(
            SearchBot::new(Level::Hard, 1).with_iterations(iterations),
            usize::MAX,
        )
    };
    let unlimited = reports(u64::MAX);
    assert!(unlimited.len() > 3);
    assert_eq!(reports(unlimited[1]), unlimited[..2]);
    assert_eq!(reports(unlimited[1] + 1), unlimited[..3]);
    assert_eq!(reports(0), unlimited[..1]);
}

#[test]
fn hard_spends_less_on_the_first_trick_unless_it_is_given_a_budget() {
    let hard = || SearchBot::new(Level::Hard, 1);
    let mut views = (1..5).map(view_after);
    assert!(views.any(|view| {
        let values = |mut bot: SearchBot| bot.card_values(&view).unwrap();
        assert_eq!(values(hard()), values(hard().with_iterations(8_000)));
        values(hard()) != values(hard().with_iterations(12_000))
    }));
}

#[test]
fn a_search_can_be_stopped() {
    assert_eq!(
        progress(SearchBot::new(Level::Hard, 1).with_iterations(u64::MAX), 2).len(),
        2
    );
}

#[test]
fn a_search_ends_by_the_callers_clock() {
    struct SecondAReading(u64);

    impl Clock for SecondAReading {
        fn now(&mut self) -> Duration {
            self.0 += 1;
            Duration::from_secs(self.0)
        }

        fn sleep(&mut self, _: Duration) {
            panic!("a bot never waits");
        }
    }

    let bot = SearchBot::new(Level::Easy, 1).with_time(Duration::from_secs(3), SecondAReading(100));
    assert_eq!(progress(bot, usize::MAX).len(), 3);
}
