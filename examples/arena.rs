//! Bot against bot on paired deals.

mod common;

use anyhow::{Context, Result, anyhow, bail};
use clap::Parser;
use jass::arena::{Arena, Tally};
use jass::bots::{Level, RuleBot, SearchBot};
use jass::javass::MctsPlayer;
use jass::{Player, RandomPlayer, Rules};
use std::io::{self, Write};
use std::ops::{ControlFlow, Range};
use std::path::PathBuf;
use std::process::ExitCode;
use std::{fmt, str::FromStr, thread};

/// Plays each deal twice, with the teams exchanged, and prints the first bot's shares with their 95% margins.
///
/// A bot is random, rule, easy, medium, hard, hard:ITERATIONS, or mcts[:ITERATIONS] for the Javass course's player.
#[derive(Parser)]
struct Arguments {
    /// The bot that is rated
    #[arg(default_value = "medium")]
    first: Bot,
    /// Its opponent
    #[arg(default_value = "rule")]
    second: Bot,
    /// How many deals to play, or which: 500 is 0..500
    #[arg(long, default_value = "100", value_parser = indices)]
    deals: Range<u32>,
    /// Plays whole games in place of single deals
    #[arg(long)]
    games: bool,
    /// javass, schieber-1000, schieber-2500 or tournament (157 points a turn)
    #[arg(long, default_value = "tournament", value_parser = Rules::preset)]
    rules: Rules,
    /// Decides the deals and the bots' choices
    #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
    seed: i64,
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

#[derive(Clone, Copy)]
enum Bot {
    Random,
    Rule,
    Search(Level, Option<u32>),
    Mcts(u32),
}

impl FromStr for Bot {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.trim().to_lowercase();
        let (name, iterations) = match text.split_once(':') {
            Some((name, iterations)) => (
                name,
                Some(
                    iterations
                        .parse()
                        .context("the iterations must be a whole number")?,
                ),
            ),
            None => (&*text, None),
        };
        Ok(match (name, iterations) {
            ("random", None) => Self::Random,
            ("rule", None) => Self::Rule,
            ("mcts", _) => {
                let iterations = iterations.unwrap_or(10_000);
                MctsPlayer::new(0, iterations).map(|_| Self::Mcts(iterations))?
            }
            _ => Self::Search(
                name.parse()
                    .map_err(|_| anyhow!("use random, rule, easy, medium, hard or mcts"))?,
                iterations,
            ),
        })
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => write!(f, "random"),
            Self::Rule => write!(f, "rule"),
            Self::Search(level, None) => write!(f, "{level}"),
            Self::Search(level, Some(iterations)) => write!(f, "{level}:{iterations}"),
            Self::Mcts(iterations) => write!(f, "mcts:{iterations}"),
        }
    }
}

impl Bot {
    fn player(self, seed: u64) -> Box<dyn Player> {
        match self {
            Self::Random => Box::new(RandomPlayer::new(seed)),
            Self::Rule => Box::new(RuleBot::new()),
            Self::Search(level, None) => Box::new(SearchBot::new(level, seed)),
            Self::Search(level, Some(iterations)) => {
                Box::new(SearchBot::new(level, seed).with_iterations(iterations.into()))
            }
            Self::Mcts(iterations) => {
                Box::new(MctsPlayer::new(seed as i64, iterations).expect("checked when parsed"))
            }
        }
    }
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let tally = if arguments.merge.is_empty() {
            play(&arguments)
        } else {
            merge(&arguments.merge)
        }?;
        let out = &mut io::stdout().lock();
        if arguments.part {
            writeln!(out, "{tally}")?;
            return Ok(ExitCode::SUCCESS);
        }
        if arguments.merge.is_empty() {
            writeln!(out, "{} against {}", arguments.first, arguments.second)?;
        }
        writeln!(
            out,
            "pairs  {}\npoints {}\nwins   {}",
            tally.pairs(),
            tally.share_of_points(),
            tally.share_of_wins()
        )?;
        Ok(ExitCode::SUCCESS)
    })
}

fn play(
    &Arguments {
        first,
        second,
        ref deals,
        games,
        ref rules,
        seed,
        threads,
        ..
    }: &Arguments,
) -> Result<Tally> {
    let arena = if games {
        Arena::of_games
    } else {
        Arena::of_deals
    }(rules.clone(), seed as u64);
    let (arena, bar) = (
        arena.with_name(format!("{first} {second}")),
        common::progress_bar(deals.len() as u64),
    );
    let bound = |part: u32| {
        deals.start + (deals.len() as u64 * u64::from(part) / u64::from(threads)) as u32
    };
    let play_part = |part| {
        let progress = |_: &Tally| {
            bar.inc(1);
            ControlFlow::Continue(())
        };
        arena.run_with_progress(
            bound(part)..bound(part + 1),
            |seed| first.player(seed),
            |seed| second.player(seed),
            progress,
        )
    };
    let tally = thread::scope(|scope| {
        let others: Vec<_> = (1..threads)
            .map(|part| scope.spawn(move || play_part(part)))
            .collect();
        others.into_iter().try_fold(play_part(0)?, |tally, other| {
            Ok(tally.merge(&other.join().expect("no bot panics")?)?)
        })
    });
    bar.finish_and_clear();
    tally
}

fn merge(files: &[PathBuf]) -> Result<Tally> {
    let mut merged: Option<Tally> = None;
    for file in files {
        let text = common::read_text(file, 16 << 20)?;
        let lines = text
            .trim_start_matches('\u{feff}')
            .lines()
            .flat_map(|line| line.split('\r'))
            .zip(1..);
        for (line, number) in
            lines.filter(|(line, _)| !line.trim().is_empty() && !line.starts_with('#'))
        {
            let add = |part: Tally| {
                anyhow::Ok(
                    merged
                        .as_ref()
                        .map_or(Ok(part.clone()), |merged| merged.merge(&part))?,
                )
            };
            merged = Some(
                line.parse()
                    .map_err(Into::into)
                    .and_then(add)
                    .with_context(|| format!("{}, line {number}", file.display()))?,
            );
        }
    }
    merged.context("there is no part to merge")
}
