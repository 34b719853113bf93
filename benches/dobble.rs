//! Time for each symbol on a card: constant across orders if building is linear in the deck's size.

use criterion::{
    BenchmarkId, Criterion, SamplingMode, Throughput, criterion_group, criterion_main,
};
use jass::dobble::{Deck, Sheets, Symbols, faults};
use std::hint::black_box;
use std::time::Duration;

fn dobble(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("dobble");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    let full = |order: usize| Deck::full(black_box(order + 1)).expect("the order is a prime power");
    let places =
        |order: usize| Throughput::Elements(((order * order + order + 1) * (order + 1)) as u64);

    for order in [16, 32, 64, 128, 256] {
        group.throughput(places(order));
        group.bench_function(BenchmarkId::new("build", order), |bencher| {
            bencher.iter(|| full(order))
        });
    }

    let deck = full(32);
    group.throughput(places(32));
    group.bench_function("validate/32", |bencher| {
        bencher.iter(|| faults(deck.cards()).count())
    });

    let deck = full(7);
    let sheets =
        Sheets::new(&deck, &Symbols::default_for(&deck)).expect("the default symbols are enough");
    group.throughput(places(7));
    group.bench_function("draw/7", |bencher| bencher.iter(|| sheets.to_string()));
    group.finish();
}

criterion_group!(benches, dobble);
criterion_main!(benches);
