//! Measures random play on one thread.

mod common;

use clap::Parser;
use jass::playout::{self, Playout};
use jass::{Color, Deal, PlayerId, Position, Rng, TeamId};
use std::hint::black_box;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// Measures random play with a trump colour on one thread, and prints `name per-second mean-points` for: turns (deal
/// and play out), playouts (play out a given deal) and batch_playouts (the same in vector lanes). The mean is that of
/// the leading team, without the match bonus.
#[derive(Parser)]
struct Arguments {
    /// Decides the deals and the cards played
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

const TIME_EACH: Duration = Duration::from_secs(1);

fn main() -> ExitCode {
    common::run(|Arguments { seed }| {
        let mut rng = Rng::new(seed);
        let deal =
            |rng: &mut Rng| Position::of_deal(Deal::random(rng), Color::Spade, PlayerId::Player1);
        let given = deal(&mut rng);
        measure("turns", |playouts| {
            playouts.fill_with(|| playout::play_one(&deal(&mut rng), &mut rng))
        })?;
        measure("playouts", |playouts| {
            playouts.fill_with(|| playout::play_one(black_box(&given), &mut rng))
        })?;
        measure("batch_playouts", |playouts| {
            playout::play_many(black_box(&given), &mut rng, playouts)
        })?;
        Ok(ExitCode::SUCCESS)
    })
}

fn measure(name: &str, mut play: impl FnMut(&mut [Playout])) -> io::Result<()> {
    let mut playouts = [Playout::default(); 4096];
    let (start, mut count, mut points) = (Instant::now(), 0.0, 0.0);
    while start.elapsed() < TIME_EACH {
        play(&mut playouts);
        count += playouts.len() as f64;
        points += f64::from(
            playouts
                .iter()
                .map(|playout| playout.points(TeamId::Team1))
                .sum::<u32>(),
        );
    }
    writeln!(
        io::stdout(),
        "{name} {:.0} {:.2}",
        count / start.elapsed().as_secs_f64(),
        points / count
    )
}
