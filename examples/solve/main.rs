//! Solves positions with open hands, a row each.

#[path = "../common/mod.rs"]
mod common;
mod position;
mod rows;

use anyhow::{Result, anyhow};
use clap::Parser;
use indicatif::ProgressBar;
use jass::names::{Language, Names};
use jass::solver::Solver;
use jass::{Card, CardSet, Position, TeamId};
use rows::Rows;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

/// How many answers may wait for an earlier, slower one.
const BACKLOG: usize = 4096;
const SAMPLE: &str = "schieber\tH\t1\tHJ,S6,DA\tH9,SA,D6\tS7,S8,D10\tS9,S10,C6\t-";

/// Solves positions with open hands, and prints for each what players 1 and 3 take from there on.
///
/// A row has eight columns, separated by tabs or as a spreadsheet saves them: the rules (schieber or javass), the
/// contract, the leader of the trick (1-4), the hands of players 1-4, and the cards already in the trick. Later
/// columns, a row of titles and lines that begin with # are ignored. Under the titles rules, contract, leader, hand1
/// to hand4 and trick, the columns may stand in any order.
///
/// The contract is S H D C O U, misere, or slalom, guschti or guschti4 with -top or -bottom; the size of the hands
/// tells which trick it is. Cards are listed as in SA,H10,D6, and - is none. Names such as Ecken or Herz Ass are
/// read too.
///
/// The value counts the current trick and the last trick's 5, and no match bonus. In Misère each team wants its own
/// value low.
#[derive(Parser)]
struct Arguments {
    /// The rows [default: standard input, or a sample if that is a terminal]
    file: Option<PathBuf>,
    /// Also print the value of each legal card
    #[arg(long)]
    all: bool,
    /// The pictures that the names of suits refer to
    #[arg(long, value_enum, ignore_case = true, default_value_t = common::Deck::French)]
    suits: common::Deck,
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
        let input = if arguments.file.is_none() && io::stdin().is_terminal() {
            common::note("No input (see --help), so here is a sample row:");
            common::note(SAMPLE.replace('\t', "  "));
            Box::new(SAMPLE.as_bytes())
        } else {
            common::open(path)?
        };
        let names = Names::new(Language::English, arguments.suits.suits());
        let place = common::name_of(path);
        let rows =
            Rows::new(input, names).map(|row| row.map_err(|error| anyhow!("{place}, {error:#}")));
        solve_all(rows, &arguments)?;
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
    let (mut cards, trick) = (solver.card_values(position), position.trick());
    let contract = trick.contract().ranked_as(trick.index());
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
