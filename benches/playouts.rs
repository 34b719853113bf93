//! Random play to the end of a turn: with the deal, one at a time, and in vector lanes.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use jass::playout::{self, Playout};
use jass::{Color, Contract, Deal, PlayerId, Position, Rng};
use std::hint::black_box;

fn playouts(criterion: &mut Criterion) {
    for (name, contract) in [
        ("trump", Contract::Trump(Color::Spade)),
        ("obenabe", Contract::Obenabe),
    ] {
        let (mut group, rng) = (criterion.benchmark_group(name), &mut Rng::new(2019));
        let deal =
            |rng: &mut Rng| Position::of_deal(Deal::random(rng), contract, PlayerId::Player1);
        let (given, mut many) = (deal(rng), [Playout::default(); 1024]);
        group.throughput(Throughput::Elements(1));
        group.bench_function("turns", |bencher| {
            bencher.iter(|| playout::play_one(&deal(rng), rng))
        });
        group.bench_function("playouts", |bencher| {
            bencher.iter(|| playout::play_one(black_box(&given), rng))
        });
        group.throughput(Throughput::Elements(many.len() as u64));
        group.bench_function("batch_playouts", |bencher| {
            bencher.iter(|| playout::play_many(black_box(&given), rng, black_box(&mut many)));
        });
        group.finish();
    }
}

criterion_group!(benches, playouts);
criterion_main!(benches);
