//! The strongest bot, speaking jass-kit's JSON.

#[path = "../common/mod.rs"]
mod common;
mod http;
mod questions;

use anyhow::{Result, bail};
use clap::Parser;
use jass::bots::{Level, SearchBot};
use jass::jass_kit::{self, Reply};
use jass::{Phase, choose_action};
use questions::{Question, Questions};
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

/// Reads a jass-kit observation a line, and answers {"trump":n} or {"card":"DA"}. It plays for the 157 card points.
///
/// An observation may also be indented over several lines, of which the first is { alone.
#[derive(Clone, Copy, Parser)]
struct Arguments {
    /// Decides the bot's choices
    #[arg(long, default_value_t = 1, allow_negative_numbers = true, value_parser = common::parse_seed)]
    seed: u64,
    /// easy, medium or hard
    #[arg(long, default_value_t = Level::Hard)]
    level: Level,
    /// The budget of a decision in place of the level's, at about a microsecond each
    #[arg(long)]
    iterations: Option<u64>,
    /// Keeps the customs that a human partner expects, where they cost little
    #[arg(long)]
    customs: bool,
    /// Serves jass-kit's routes on this port of 127.0.0.1; 0 takes a free one
    #[arg(long, value_name = "PORT")]
    http: Option<u16>,
}

impl Arguments {
    /// The answer to an observation, in which the `expected` kind of decision must be due.
    fn answer(self, observation: &str, expected: Option<Phase>) -> Result<Reply> {
        let view = jass_kit::read_observation(observation)?;
        match expected.filter(|&phase| phase != view.phase()) {
            Some(Phase::Calling) => bail!("no call is due in this observation"),
            Some(_) => bail!("no card is due in this observation"),
            None => {}
        }
        let mut bot = SearchBot::new(self.level, self.seed);
        if let Some(iterations) = self.iterations {
            bot = bot.with_iterations(iterations);
        }
        if self.customs {
            bot = bot.with_customs();
        }
        Ok(Reply::of_action(choose_action(&mut bot, &view)?))
    }
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| match arguments.http {
        Some(port) => http::serve(port, |observation, phase| {
            arguments.answer(observation, Some(phase))
        }),
        None => answer_lines(arguments),
    })
}

/// A bad question gets an error as its reply, so that the answers stay in step.
fn answer_lines(arguments: Arguments) -> Result<ExitCode> {
    let mut questions = Questions::new(common::open(Path::new("-"))?);
    let mut status = ExitCode::SUCCESS;
    while let Some(Question { line, text }) = questions.read()? {
        let reply = text.and_then(|text| arguments.answer(&text, None));
        let reply = reply.unwrap_or_else(|error| {
            common::note(format_args!("error: line {line}: {error}"));
            status = ExitCode::FAILURE;
            Reply::Error(error.to_string())
        });
        writeln!(io::stdout(), "{reply}")?;
    }
    Ok(status)
}
