//! Learns the search bot's weights by self-play, from nothing. See docs/bots.md.

#[path = "../common/mod.rs"]
mod common;
mod critic;
mod network;
mod self_play;

/// The library's own private files, so that training and play read a position alike.
#[path = "../../src/bots/model"]
mod model {
    pub mod features;
    pub mod scene;
}

use anyhow::Context;
use clap::Parser;
use jass::{
    ByPlayer, ByTeam, Call, Card, CardSet, Color, Contract, PlayerId, Rank, Rng, TeamId, Trick,
    packed,
};
use model::features::{CALL_TABLE_ROWS, CARD_TABLE_ROWS};
use network::Network;
use self_play::{Learner, Report, TURNS_PER_STEP};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Learns the search bot's weights by self-play, from nothing.
#[derive(Parser)]
struct Arguments {
    /// How many turns to play
    #[arg(long, default_value_t = 100_000)]
    turns: usize,
    /// Decides the first weights, the deals and the choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder to write cards.bin and calls.bin to; without it, nothing is saved
    #[arg(long)]
    out: Option<PathBuf>,
}

const REPORTS: usize = 40;

fn main() -> ExitCode {
    common::run(|Arguments { turns, seed, out }| {
        if let Some(folder) = &out {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
        }
        let mut rng = Rng::new(seed);
        let networks = [CARD_TABLE_ROWS, CALL_TABLE_ROWS, critic::TABLE_ROWS]
            .map(|rows| Network::random(rows, &mut rng));
        let mut learner = Learner::new(networks, rng);
        let steps = turns.div_ceil(TURNS_PER_STEP);
        let (bar, mut report) = (common::progress_bar(steps as u64), Report::default());
        for step in 1..=steps {
            // Both fall as the run goes on: first explore, then settle.
            let left = 1.0 - step as f32 / steps as f32;
            learner.step(2e-5 + 2.5e-3 * left, 0.2 + 1.3 * left * left, &mut report);
            bar.inc(1);
            if step % steps.div_ceil(REPORTS) != 0 && step != steps {
                continue;
            }
            let Report {
                decisions,
                entropy,
                squared_advantage,
            } = std::mem::take(&mut report);
            let (played, entropy, noise) = (
                step * TURNS_PER_STEP,
                entropy / decisions,
                (squared_advantage / decisions).sqrt(),
            );
            bar.suspend(|| {
                writeln!(
                    io::stdout(),
                    "turns {played} entropy {entropy:.3} critic-error {noise:.2}"
                )
            })?;
            for (folder, (name, network)) in out
                .iter()
                .cycle()
                .zip([("cards.bin", &learner.cards), ("calls.bin", &learner.calls)])
            {
                let path = folder.join(name);
                std::fs::write(&path, network.to_bytes())
                    .with_context(|| format!("cannot write {}", path.display()))?;
            }
        }
        Ok(ExitCode::SUCCESS)
    })
}
