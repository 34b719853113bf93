//! Solves positions with open hands, a row each.

mod common;

use anyhow::{Context, Result, bail};
use clap::Parser;
use indicatif::ProgressBar;
use jass::solver::Solver;
use jass::{Card, CardSet, Contract, Position, Rules, TeamId, Trick};
use std::io::{self, BufRead, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

const LONGEST_LINE: usize = 4096;
/// How many answers may wait for an earlier, slower one.
const BACKLOG: usize = 4096;
const SAMPLE: &str = "schieber\tH\t1\tHJ,S6,DA\tH9,SA,D6\tS7,S8,D10\tS9,S10,C6\t-";

/// Solves positions with open hands, and prints for each what players 1 and 3 take from there on.
///
/// A row has eight columns, separated by tabs; later ones are ignored, and so are lines that begin with #:
/// the rules (schieber or javass), the contract (S H D C O U), the leader of the trick (1-4), the hands of players
/// 1-4, and the cards already in the trick. Cards are listed as in SA,H10,D6, and - is none.
///
/// The value counts the current trick and the last trick's 5, and no match bonus.
#[derive(Parser)]
struct Arguments {
    /// The rows [default: standard input, or a sample if that is a terminal]
    file: Option<PathBuf>,
    /// Also print the value of each legal card
    #[arg(long)]
    all: bool,
    /// How many rows to solve at a time
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// The memory limit of each thread, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 64, value_parser = clap::value_parser!(u16).range(1..=4095))]
    memory: u16,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let path = arguments.file.as_deref().unwrap_or(Path::new("-"));
        let mut input = if arguments.file.is_none() && io::stdin().is_terminal() {
            eprintln!("No input (see --help), so here is a sample row:\n{SAMPLE}");
            Box::new(SAMPLE.as_bytes())
        } else {
            common::open(path)?
        };
        let name = if path == Path::new("-") {
            "standard input".into()
        } else {
            path.display().to_string()
        };
        let rows = (1_u64..).map_while(|line| {
            let row = read_row(&mut input).with_context(|| format!("{name}, line {line}"));
            row.transpose()
        });
        solve_all(rows.filter_map(Result::transpose), &arguments)?;
        Ok(ExitCode::SUCCESS)
    })
}

/// Prints each answer as soon as all earlier ones are printed.
fn solve_all(
    positions: impl Iterator<Item = Result<Position>>,
    arguments: &Arguments,
) -> Result<()> {
    let (jobs, queue) = mpsc::sync_channel::<(Position, Sender<String>)>(0);
    let (due, answers) = mpsc::sync_channel(BACKLOG);
    let (queue, bar) = (&Mutex::new(queue), &common::progress_bar(0));
    let next_job = || queue.lock().ok()?.recv().ok();
    let result = thread::scope(|scope| {
        let jobs = jobs;
        for _ in 0..arguments.threads {
            thread::Builder::new().spawn_scoped(scope, || {
                let mut solver = Solver::with_memory_limit(usize::from(arguments.memory) << 20);
                while let Some((position, reply)) = next_job() {
                    // Nobody listens once the output is closed.
                    let _ = reply.send(answer(&mut solver, position, arguments.all));
                }
            })?;
        }
        let printer =
            thread::Builder::new().spawn_scoped(scope, || print_in_order(answers, bar))?;
        for position in positions {
            let (position, (reply, answer)) = (position?, mpsc::channel());
            bar.inc_length(1);
            if due.send(answer).is_err() || jobs.send((position, reply)).is_err() {
                break;
            }
        }
        drop(due);
        Ok(printer.join().expect("printing does not panic")?)
    });
    bar.finish_and_clear();
    result
}

fn print_in_order(answers: Receiver<Receiver<String>>, bar: &ProgressBar) -> io::Result<()> {
    for answer in answers.into_iter().map_while(|answer| answer.recv().ok()) {
        bar.suspend(|| writeln!(io::stdout(), "{answer}"))?;
        bar.inc(1);
    }
    Ok(())
}

fn answer(solver: &mut Solver, position: Position, all: bool) -> String {
    let value = solver.value(position)[TeamId::Team1];
    if !all {
        return value.to_string();
    }
    let (mut cards, contract) = (solver.card_values(position), position.trick().contract());
    let strength = |card: Card| {
        CardSet::of_color(card.color())
            .iter()
            .filter(|&c| card.is_better(contract, c))
            .count()
    };
    cards.sort_by_key(|&(card, _)| (card.color(), strength(card)));
    let cards: Vec<_> = cards
        .iter()
        .map(|(card, value)| format!("{card:#}={}", value[TeamId::Team1]))
        .collect();
    format!("{value}\t{}", cards.join(","))
}

/// `None` at the end of the input, and `Some(None)` for a line without a row.
fn read_row(input: &mut dyn BufRead) -> Result<Option<Option<Position>>> {
    let Some(line) = common::read_line(input, LONGEST_LINE)? else {
        return Ok(None);
    };
    let columns = columns(line.trim_start_matches('\u{feff}'));
    let has_row = columns
        .iter()
        .find(|column| !column.is_empty())
        .is_some_and(|first| !first.starts_with('#'));
    Ok(Some(has_row.then(|| position(&columns)).transpose()?))
}

/// Splits at tabs, or else as a spreadsheet or a person would: at whatever follows the first word, outside quotes.
fn columns(line: &str) -> Vec<&str> {
    let line = line.trim_start();
    let separator = line
        .chars()
        .find(|c| "\t;,|".contains(*c))
        .filter(|&c| line.split(c).count() >= 8);
    let first_column = separator.and_then(|separator| line.split(separator).next());
    let Some(separator) =
        separator.filter(|_| first_column.is_some_and(|first| !first.trim().contains(' ')))
    else {
        return line
            .split_whitespace()
            .map(|column| column.trim_matches('"'))
            .collect();
    };
    let mut quoted = false;
    let splits = |c| {
        quoted ^= c == '"';
        c == separator && !quoted
    };
    line.split(splits)
        .map(|column| column.trim().trim_matches('"').trim())
        .collect()
}

fn position(columns: &[&str]) -> Result<Position> {
    let &[
        rules,
        contract,
        leader,
        first,
        second,
        third,
        fourth,
        played,
        ..,
    ] = columns
    else {
        bail!(
            "a row needs 8 columns, separated by tabs, and this has {}",
            columns.len()
        );
    };
    let rules = if rules.eq_ignore_ascii_case("schieber") {
        Ok(Rules::schieber_1000())
    } else {
        Rules::preset(rules)
    };
    let overtrump = rules
        .ok()
        .context("the rules in the first column must be schieber or javass")?
        .overtrump();
    let (contract, leader) = (contract.parse::<Contract>()?, leader.parse()?);
    let mut hands = [CardSet::EMPTY; 4];
    for (number, (hand, text)) in (1..).zip(hands.iter_mut().zip([first, second, third, fourth])) {
        *hand = list(text)
            .parse()
            .with_context(|| format!("the hand of player {number}"))?;
    }
    let played: Vec<&str> = list(played)
        .split([',', ' '])
        .filter(|card| !card.is_empty())
        .collect();
    if played.len() > 3 {
        bail!(
            "the trick has {} cards, and at most 3 can be in it",
            played.len()
        );
    }
    // Most hands have the right size, so the error for uneven hands blames the odd one.
    let cards = hands.iter().map(|hand| hand.size()).sum::<usize>() + played.len();
    let mut trick = Trick::empty(contract, 9 - ((cards + 2) / 4).clamp(1, 9), leader)?
        .with_overtrump(overtrump);
    for card in played {
        trick = trick
            .with_added_card(card.parse().context("the trick")?)
            .context("the trick")?;
    }
    Ok(Position::new(hands, trick)?)
}

fn list(text: &str) -> &str {
    if matches!(text, "-" | "–" | "—") {
        ""
    } else {
        text
    }
}
