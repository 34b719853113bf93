//! Learns the bots' weights by self-play. See docs/bots.md.

#[path = "../common/mod.rs"]
mod common;

mod learner;
mod network;
mod rating;
mod self_play;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use common::OutputFile;
use jass::Rng;
use jass::bots::training::Model;
use jass::inputs::{Subject, layout::HEADER};
use learner::Learner;
use self_play::SelfPlay;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Learns the bots' weights by self-play.
#[derive(Parser)]
struct Arguments {
    /// How many turns to play, counting those of the run that is resumed
    #[arg(long, default_value_t = 100_000)]
    turns: u64,
    /// Decides the first weights, the deals and the choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder to write weights.bin to, in place of one that is there; without it, no weights are saved
    #[arg(long)]
    out: Option<PathBuf>,

    /// Keeps the run in this file at each report, and resumes it if the file is there
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

const REPORTS: u64 = 40;
/// With this, the reports' ratings take a few percent of the time.
const TURNS_FOR_A_RATED_DEAL: u64 = 300;

/// The size of Adam's steps at the start. It falls to 0 by the last turn, so that the noise settles.
const FIRST_RATE: f32 = 8e-4;

fn main() -> ExitCode {
    common::run(|arguments: Arguments| train(&arguments).map(|()| ExitCode::SUCCESS))
}

fn train(arguments: &Arguments) -> Result<()> {
    let turns = arguments.turns;
    let mut rng = Rng::new(arguments.seed);
    let mut learners = Subject::ALL.map(|subject| Learner::new(network::random(subject, &mut rng)));
    let mut played = match &arguments.checkpoint {
        Some(path) if path.exists() => resume(path, &mut learners)
            .with_context(|| format!("cannot resume from {}", path.display()))?,
        _ => 0,
    };

    let mut files = Files::open(arguments)?;
    let bar = common::progress_bar(turns);
    while played < turns {
        // Each stretch starts from nothing but the learners and the count, so a resumed run goes on alike.
        let rng = Rng::new(Rng::new(arguments.seed).next_u64() ^ played);
        let mut self_play = SelfPlay::new(model(&learners), rng);
        let end = turns.min(played + turns.div_ceil(REPORTS));
        for turn in played..end {
            let rate = FIRST_RATE * (1.0 - turn as f32 / turns as f32);
            for (subject, lesson) in self_play.play_turn() {
                let learner = &mut learners[subject as usize];
                if learner.learn(lesson, rate) {
                    self_play.model.replace(subject, &learner.table());
                }
            }
            bar.set_position(turn);
        }
        played = end;
        learners
            .iter_mut()
            .for_each(Learner::forget_unfinished_batch);
        files.save(played, &learners)?;
        let rating = rating::against_shipped(&self_play.model, turns / TURNS_FOR_A_RATED_DEAL);
        bar.suspend(|| writeln!(io::stdout(), "turns {played} {rating}"))?;
    }
    files.save(played, &learners)
}

fn weights(learners: &[Learner]) -> Vec<u8> {
    let tables = Subject::ALL.map(|subject| learners[subject as usize].table());
    [HEADER.to_vec(), tables.concat()].concat()
}

fn model(learners: &[Learner]) -> Model {
    Model::new(&weights(learners)).expect("the learners have the model's layout")
}

struct Files {
    weights: Option<OutputFile>,
    checkpoint: Option<OutputFile>,
}

impl Files {
    /// Takes over the checkpoint, which has been resumed by now, and the weights of an earlier run.
    fn open(arguments: &Arguments) -> Result<Self> {
        let weights_in = |folder: &PathBuf| {
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
            OutputFile::take_over(&folder.join("weights.bin"))
        };
        Ok(Self {
            weights: arguments.out.as_ref().map(weights_in).transpose()?,
            checkpoint: arguments
                .checkpoint
                .as_deref()
                .map(OutputFile::take_over)
                .transpose()?,
        })
    }

    fn save(&mut self, played: u64, learners: &[Learner]) -> Result<()> {
        if let Some(file) = &mut self.weights {
            file.write(weights(learners))?;
        }
        if let Some(file) = &mut self.checkpoint {
            let mut bytes = [&HEADER[..], &played.to_le_bytes()].concat();
            learners.iter().for_each(|learner| learner.save(&mut bytes));
            file.write(bytes)?;
        }
        Ok(())
    }
}

/// Returns how many turns the run has played.
fn resume(path: &Path, learners: &mut [Learner]) -> Result<u64> {
    let bytes = std::fs::read(path)?;
    let mut read = || {
        let (played, mut rest) = bytes.strip_prefix(HEADER)?.split_first_chunk()?;
        for learner in &mut *learners {
            learner.restore(&mut rest)?;
        }
        Some((u64::from_le_bytes(*played), rest.len()))
    };
    let (played, bytes_left) = read().context("it is no checkpoint of today's networks")?;
    ensure!(bytes_left == 0, "it is longer than a checkpoint");
    Ok(played)
}
