//! The solver's time by the number of tricks left: `cargo bench --bench solver --features rayon`.
//!
//! Times of single positions differ a thousandfold, so this reports their distribution instead of using criterion.

use jass::solver::Solver;
use jass::{Contract, Deal, PlayerId, Position, Rng};
use std::hint::black_box;
use std::time::Instant;

/// Seeded deals in the `contracts` by turns, played at random until `tricks` remain.
fn positions_in(contracts: &[Contract], count: usize, tricks: usize) -> Vec<Position> {
    let mut rng = Rng::new(4);
    let position = |index: usize| {
        let first = Position::of_deal(
            Deal::seeded(4, index as u64),
            contracts[index % contracts.len()],
            PlayerId::Player1,
        );
        (0..4 * (9 - tricks)).fold(first, |position, _| {
            let cards = position.playable_cards();
            position
                .with_card_played(cards.get(rng.below(cards.size())).unwrap())
                .unwrap()
        })
    };
    (0..count).map(position).collect()
}

fn positions(count: usize, tricks: usize) -> Vec<Position> {
    positions_in(&Contract::SCHIEBER, count, tricks)
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

/// Prints a row of the table, and returns the total time. No two positions share a deal, so each starts cold.
fn report<T>(label: &str, positions: &[Position], ask: impl Fn(&mut Solver, Position) -> T) -> f64 {
    let mut solver = Solver::new();
    let mut times: Vec<_> = positions
        .iter()
        .map(|&position| milliseconds(|| ask(&mut solver, position)))
        .collect();
    times.sort_by(f64::total_cmp);
    let (count, total) = (times.len(), times.iter().sum::<f64>());
    let [median, mean, worst] =
        [times[count / 2], total / count as f64, times[count - 1]].map(|time| {
            format!(
                "{time:.*}",
                (1.0 - time.log10().floor()).clamp(0.0, 4.0) as usize
            )
        });
    println!("| {label} | {count} | {median} | {mean} | {worst} |");
    total
}

fn main() {
    // `cargo test --all-targets` runs this too, without `--bench`.
    let is_bench = std::env::args().any(|argument| argument == "--bench");
    let [few, many] = if is_bench { [120, 600] } else { [1, 1] };

    println!(
        "| Tricks left | Positions | Median (ms) | Mean (ms) | Worst (ms) |\n|---|--:|--:|--:|--:|"
    );
    for tricks in 1..=8 {
        report(
            &tricks.to_string(),
            &positions(if tricks < 8 { many } else { few }, tricks),
            Solver::value,
        );
    }
    let deals = positions(few, 9);
    let one_thread = report("9", &deals, Solver::value);
    for contract in [
        Contract::Obenabe,
        Contract::SlalomTop,
        Contract::GuschtiTop,
        Contract::Misere,
    ] {
        report(
            &format!("9, {contract}"),
            &positions_in(&[contract], few, 9),
            Solver::value,
        );
    }
    report("7, `card_values`", &positions(few, 7), Solver::card_values);
    report("7, `best_line`", &positions(few, 7), Solver::best_line);
    println!("\nWhole deals, one thread: {:.1} s", one_thread / 1e3);

    #[cfg(feature = "rayon")]
    {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(2)
            .build()
            .unwrap();
        let solve =
            || Solver::new().map_in_parallel(&deals, |solver, &position| solver.value(position));
        let two_threads = milliseconds(|| pool.install(solve));
        println!(
            "Two threads: {:.1} s, {:.2} times as fast",
            two_threads / 1e3,
            one_thread / two_threads
        );
    }
}
