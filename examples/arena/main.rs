//! Bot against bot on paired deals.

mod bots;
#[path = "../common/mod.rs"]
mod common;
mod contest;
mod customs;
mod sampling;
mod seat;
mod tally;

use anyhow::{Context, Error, Result, bail};
use bots::Side;
use clap::Parser;
use contest::Contest;
use jass::{Contract, arena::Tally};
use std::io::{self, Write};
use std::ops::Range;
use std::path::PathBuf;
use std::process::ExitCode;

/// The status with which a shell reports Ctrl-C.
const INTERRUPTED: u8 = 130;

const MAX_PART_FILE_BYTES: usize = 16 << 20;

/// Plays each deal twice, with the seats exchanged, and prints the first bot's results with their 95% margins.
///
/// A bot is random, rule, network, person, easy, medium, hard, hard:ITERATIONS, sampling[:DEALS] for one that plays sampled
/// deals out at random, or mcts[:ITERATIONS] for the Javass course's player. Two kinds of partner are written as
/// hard+rule. Ctrl-C prints the pairs that are finished.
#[derive(Parser)]
struct Arguments {
    /// The bot that is rated
    #[arg(default_value = "medium")]
    first: Side,
    /// Its opponent
    #[arg(default_value = "rule")]
    second: Side,
    /// How many deals to play, or which: 500 is 0..500
    #[arg(long, default_value = "100", value_parser = indices)]
    deals: Range<u32>,
    /// Plays whole games in place of single deals. Coiffeur and Bieter are always played whole
    #[arg(long)]
    games: bool,
    /// A preset, such as tournament (157 points a turn), schieber-1000, coiffeur-10, differenzler, bieter,
    /// sidi-barrani or molotow-three, or a file of a record's rule lines
    #[arg(long, default_value = "tournament")]
    rules: String,
    /// Plays every deal in this contract, such as H, obenabe, slalom-top or misere, and nobody calls
    #[arg(long, conflicts_with = "games")]
    contract: Option<Contract>,
    /// Has the first side's search bots keep a partner's customs, and counts how often they do
    #[arg(long)]
    customs: bool,
    /// Counts how often the first bot keeps each custom, without asking it to
    #[arg(long)]
    count_customs: bool,
    /// Also prints each side's mean time for a decision
    #[arg(long)]
    times: bool,
    /// Decides the deals and the bots' choices
    #[arg(long, default_value = "1", allow_negative_numbers = true, value_parser = common::parse_seed)]
    seed: u64,
    /// The results do not depend on it
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1024))]
    threads: u32,
    /// Prints only a line for --merge
    #[arg(long)]
    part: bool,
    /// Plays nothing, and merges the lines that --part printed into these files; - is standard input
    #[arg(long, num_args = 1.., value_name = "FILE")]
    merge: Vec<PathBuf>,
}

fn indices(text: &str) -> Result<Range<u32>> {
    let (start, end) = text.split_once("..").unwrap_or(("0", text));
    let range = start.trim().parse()?..end.trim().parse()?;
    if range.is_empty() {
        bail!("there is no deal in {range:?}")
    } else {
        Ok(range)
    }
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        if arguments.merge.is_empty() {
            play(&arguments)
        } else {
            merge(&arguments)
        }
    })
}

fn play(arguments: &Arguments) -> Result<ExitCode> {
    let first = Side {
        keeps_customs: arguments.customs,
        ..arguments.first
    };
    let (rules, counts_customs) = (
        common::rules(&arguments.rules)?,
        arguments.customs || arguments.count_customs,
    );
    let is_mixed = |side: Side| side.bots[0] != side.bots[1];
    if !rules.has_teams() && counts_customs {
        bail!("this game has no partners, and so no customs");
    } else if !rules.has_teams() && (is_mixed(first) || is_mixed(arguments.second)) {
        bail!("this game has no partners, so name one bot for each side");
    } else if arguments.customs && !first.searches() {
        bail!("--customs is for easy, medium and hard; --count-customs counts them for any bot");
    }
    let format = contest::Format::new(arguments.games, arguments.contract);
    let contest = Contest::new([first, arguments.second], rules, format, arguments.seed)?;
    let (tally, logs) = contest.play(arguments.deals.clone(), arguments.threads)?;
    let out = &mut io::stdout().lock();
    if arguments.part {
        writeln!(out, "{tally}")?;
    } else {
        writeln!(
            out,
            "{first} against {}\n{}",
            arguments.second,
            tally::report(&tally)
        )?;
        if arguments.times {
            let [first, second] = logs.each_ref().map(seat::Log::mean_milliseconds);
            writeln!(out, "time   {first:.3} ms against {second:.3} ms")?;
        }
        if counts_customs {
            writeln!(out, "\n{}", logs[0].customs)?;
        }
    }
    let missing = tally::missing_in(&tally, arguments.deals.clone());
    if missing.is_empty() {
        return Ok(ExitCode::SUCCESS);
    }
    common::note(format_args!("stopped without the pairs {missing}"));
    Ok(INTERRUPTED.into())
}

/// A file without a part is a run that failed, so that is a failure too. The others are merged all the same.
fn merge(arguments: &Arguments) -> Result<ExitCode> {
    let (mut merged, mut empty_files) = (None::<Tally>, Vec::new());
    for file in &arguments.merge {
        let (name, text) = (
            common::name_of(file),
            common::read_text(file, MAX_PART_FILE_BYTES)?,
        );
        let lines = text.lines().map(str::trim).zip(1..);
        let mut parts = lines
            .filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
            .peekable();
        if parts.peek().is_none() {
            empty_files.push(name.clone());
        }
        for (line, number) in parts {
            let sum = line
                .parse()
                .map_err(Error::from)
                .and_then(|part| match &merged {
                    Some(merged) => Ok(merged.merge(&part)?),
                    None => Ok(part),
                });
            merged = Some(sum.with_context(|| format!("{name}, line {number}"))?);
        }
    }
    if let Some(tally) = merged {
        if arguments.part {
            writeln!(io::stdout(), "{tally}")?;
        } else {
            writeln!(io::stdout(), "{}", tally::report(&tally))?;
        }
        let gaps = tally::missing_in(&tally, tally::span(&tally));
        if !gaps.is_empty() {
            common::note(format_args!("warning: no part has the pairs {gaps}"));
        }
    }
    if !empty_files.is_empty() {
        bail!("there is no part to merge in {}", empty_files.join(", "));
    }
    Ok(ExitCode::SUCCESS)
}
