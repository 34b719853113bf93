//! The time of a decision for each bot, and the iterations a second of the Javass course's simulated player.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use jass::bots::{Level, NetworkBot, RuleBot, SearchBot};
use jass::{Player, Rules, Table, View, choose_action, javass::MctsPlayer};
use std::time::Duration;

fn opening_card(criterion: &mut Criterion) {
    let tables = (0..8).map(|seed| Table::new(Rules::javass(), seed));
    let openings: Vec<View> = tables
        .map(|table| table.view(table.next_player().unwrap()))
        .collect();
    let mut group = criterion.benchmark_group("mcts_opening_card");
    group
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(3));
    for iterations in [1000, 10_000, 100_000] {
        let mut player = MctsPlayer::new(2019, iterations).unwrap();
        group.throughput(Throughput::Elements(
            u64::from(iterations) * openings.len() as u64,
        ));
        group.bench_function(iterations.to_string(), |bencher| {
            bencher.iter(|| {
                openings
                    .iter()
                    .map(|view| player.card_to_play(view).unwrap())
                    .max()
            });
        });
    }
    group.finish();
}

/// Each choice that was not forced, in the first twelve turns of a game among rule bots.
fn decisions(rules: Rules) -> Vec<View> {
    let (mut table, mut views) = (Table::new(rules, 2019), Vec::new());
    while let Some(player) = table.next_player().filter(|_| table.turns().len() <= 12) {
        let view = table.view(player);
        table
            .apply(player, choose_action(&mut RuleBot::new(), &view).unwrap())
            .unwrap();
        views.extend((view.actions().count() > 1).then_some(view));
    }
    views
}

fn decision(criterion: &mut Criterion) {
    decide(criterion, "decision", &decisions(Rules::tournament()));
}

fn decision_in_other_games(criterion: &mut Criterion) {
    let games = "differenzler-three coiffeur-three bieter sidi-barrani molotow molotow-three";
    for name in games.split(' ') {
        // Every fifth keeps the run of `Hard` short.
        let views = decisions(Rules::preset(name).unwrap()).into_iter();
        decide(criterion, name, &Vec::from_iter(views.step_by(5)));
    }
}

fn decide(criterion: &mut Criterion, name: &str, views: &[View]) {
    let mut group = criterion.benchmark_group(name);
    group
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .throughput(Throughput::Elements(views.len() as u64));
    let mut measure = |name: &str, bot: &mut dyn Player| {
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                views
                    .iter()
                    .map(|view| choose_action(bot, view).unwrap())
                    .collect::<Vec<_>>()
            });
        });
    };
    measure("rule", &mut RuleBot::new());
    measure("network", &mut NetworkBot::new());
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        measure(&level.to_string(), &mut SearchBot::new(level, 1));
    }
    group.finish();
}

criterion_group!(benches, decision, decision_in_other_games, opening_card);
criterion_main!(benches);
