//! Fits the weights by which the solver orders its cards. See docs/solver.md.

#[path = "../common/mod.rs"]
mod common;
mod fit;
mod samples;

use anyhow::Result;
use clap::Parser;
use jass::solver::Solver;
use jass::{Color, Contract, Deal, PlayerId, Position, Rng};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Fits the weights by which the solver orders its cards, starting from those that it was built with.
#[derive(Parser)]
struct Arguments {
    /// How many deals to learn from, most of them with a trump
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    deals: u64,
    /// Decides the deals and the samples
    #[arg(long, default_value_t = 1, value_parser = common::parse_seed)]
    seed: u64,
    /// Starts from small random weights
    #[arg(long)]
    afresh: bool,
    /// A new file for the weights, to replace the solver's order.bin; without it, none are saved
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

/// Every so many deals, one is kept back to judge the weights by.
const TEST_INTERVAL: u64 = 10;

fn main() -> ExitCode {
    common::run(|arguments: Arguments| train(&arguments).map(|()| ExitCode::SUCCESS))
}

fn train(arguments: &Arguments) -> Result<()> {
    let out = arguments
        .out
        .as_deref()
        .map(common::OutputFile::create)
        .transpose()?;
    let (rng, solver) = (&mut Rng::new(arguments.seed), &mut Solver::new());
    let (mut lessons, mut tests) = (Vec::new(), Vec::new());
    let bar = common::progress_bar(arguments.deals);
    // Deals with a trump take ten times as long to solve, so theirs is the order that matters.
    let contracts =
        Contract::all().flat_map(|contract| [contract, Color::Heart.into(), Color::Spade.into()]);
    for (index, contract) in (0..arguments.deals).zip(contracts.cycle()) {
        let position = Position::of_deal(Deal::random(rng), contract, PlayerId::Player1);
        let samples = if index % TEST_INTERVAL == 0 {
            &mut tests
        } else {
            &mut lessons
        };
        samples.extend(samples::of_deal(solver, position, rng));
        bar.inc(1);
    }
    bar.finish_and_clear();

    let mut networks = if arguments.afresh {
        fit::Networks::random(rng)
    } else {
        fit::Networks::built_in()
    };
    let before = networks.regret(&tests);
    networks.fit(&mut lessons, rng);
    let after = networks.regret(&tests);
    if let Some(mut out) = out {
        out.write(networks.to_bytes())?;
    }
    let (learned, kept) = (lessons.len(), tests.len());
    writeln!(
        io::stdout(),
        "learned from {learned} choices; mean regret on {kept} others: {before:.4} before, {after:.4} after"
    )?;
    Ok(())
}
