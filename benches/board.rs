//! Move generation, playouts and searches of the board games, on one thread.
#![allow(missing_docs, reason = "criterion's macros define public functions")]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use jass::Rng;
use jass::board::{CubeColor, EinStein, Game, Hex, Mcts, Othello, Search, perft};
use std::hint::black_box;

const SIMULATIONS: u32 = 10_000;
const NODES: u64 = 100_000;

fn measure(criterion: &mut Criterion, name: &str, game: &impl Game, perft_depth: u32) {
    let mut group = criterion.benchmark_group(name);
    let mut rng = Rng::new(1);
    group.throughput(Throughput::Elements(perft(game, perft_depth)));
    group.bench_function("perft", |bencher| {
        bencher.iter(|| perft(black_box(game), perft_depth))
    });
    group.throughput(Throughput::Elements(1));
    group.bench_function("playouts", |bencher| {
        bencher.iter(|| black_box(game).playout(&mut rng))
    });
    let mut mcts = Mcts::new(SIMULATIONS, 1);
    group.throughput(Throughput::Elements(SIMULATIONS.into()));
    group.bench_function("mcts", |bencher| {
        bencher.iter(|| mcts.best_move(black_box(game)))
    });
    let search = Search::new(NODES);
    group.throughput(Throughput::Elements(search.analyse(game, 0).nodes()));
    group.bench_function("search", |bencher| {
        bencher.iter(|| search.analyse(black_box(game), 0))
    });
}

fn games(criterion: &mut Criterion) {
    measure(criterion, "othello_8", &Othello::default(), 9);
    measure(criterion, "othello_12", &Othello::new(12).unwrap(), 8);
    measure(criterion, "hex_11", &Hex::new(11).unwrap(), 4);
    let mut einstein =
        EinStein::new([1, 2, 3, 4, 5, 6], [1, 2, 3, 4, 5, 6], CubeColor::Blue).unwrap();
    einstein.apply("roll 5".parse().unwrap()).unwrap();
    measure(criterion, "einstein", &einstein, 5);
}

criterion_group!(benches, games);
criterion_main!(benches);
