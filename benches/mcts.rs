//! Iterations a second of the Javass course's simulated player on the opening card.
#![allow(missing_docs, reason = "criterion's macros make a public function")]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use jass::{Player, Rules, Table, View, javass::MctsPlayer};
use std::time::Duration;

fn opening_card(criterion: &mut Criterion) {
    let tables = (0..8).map(|seed| Table::new(Rules::javass(), seed));
    let openings: Vec<View> = tables.map(|table| table.view(table.next_player().unwrap())).collect();
    let mut group = criterion.benchmark_group("mcts_opening_card");
    group.sample_size(10).warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(3));
    for iterations in [1000, 10_000, 100_000] {
        let mut player = MctsPlayer::new(2019, iterations).unwrap();
        group.throughput(Throughput::Elements(u64::from(iterations) * openings.len() as u64));
        group.bench_function(iterations.to_string(), |bencher| {
            bencher.iter(|| openings.iter().map(|view| player.card_to_play(view).unwrap()).max());
        });
    }
    group.finish();
}

criterion_group!(benches, opening_card);
criterion_main!(benches);
