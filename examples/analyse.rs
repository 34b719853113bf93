//! What each card of a recorded turn cost, as a table or a drawing.

mod common;

use anyhow::{Context, Result, bail};
use clap::Parser;
use jass::{
    Game, Rules, Table, Turn, analysis::Analysis, bots::RuleBot, jass_kit, scan, solver::Solver,
};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::{iter, process::ExitCode};

/// Shows what each card of a recorded turn cost against best play. This is hindsight, with all four hands seen.
#[derive(Parser)]
struct Arguments {
    /// A record, a jass-kit file or a Swisslos log [default: standard input, or a sample if that is a terminal]
    file: Option<PathBuf>,
    /// Which turn of the file, counted through all its games
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    turn: u64,
    /// Print a drawing in place of the table
    #[arg(long)]
    svg: bool,
}

fn main() -> ExitCode {
    common::run(|Arguments { file, turn, svg }| {
        let (table, turn) = match file {
            None if io::stdin().is_terminal() => {
                eprintln!("No file was given, so this analyses a game of bots (see --help).");
                let mut game = Game::new(
                    Rules::schieber_1000(),
                    2019,
                    [(); 4].map(|()| RuleBot::new()),
                );
                game.play_to_end()?;
                find_turn(iter::once(Ok(game.table().clone())), turn)?
            }
            Some(file) if file != Path::new("-") => {
                read_turn(&file, &file.display().to_string(), turn)?
            }
            _ => read_turn(Path::new("-"), "standard input", turn)?,
        };
        let analysis = Analysis::new(&mut Solver::new(), &turn, table.rules());
        if svg {
            writeln!(io::stdout(), "{}", analysis.svg(table.names()))
        } else {
            writeln!(io::stdout(), "{analysis}")
        }?;
        Ok(ExitCode::SUCCESS)
    })
}

/// Reads no further than the turn, so a log may have any size.
fn read_turn(path: &Path, place: &str, number: u64) -> Result<(Table, Turn)> {
    let (mut input, mut unreadable) = (common::open(path)?, Ok(()));
    let lines = (1_u64..).map_while(|line| {
        let read = common::read_line(&mut input, jass_kit::MAX_BYTES)
            .with_context(|| format!("line {line}"));
        read.map_err(|error| unreadable = Err(error)).ok()?
    });
    let found = find_turn(scan::tables(lines.fuse()).map(|table| Ok(table?)), number);
    // A line that cannot be read ends the file early, and is the real cause of what is then missing.
    found
        .or_else(|error| unreadable.and(Err(error)))
        .with_context(|| place.to_owned())
}

fn find_turn(tables: impl Iterator<Item = Result<Table>>, number: u64) -> Result<(Table, Turn)> {
    let mut passed = 0;
    for table in tables {
        let table = table?;
        if let Some((_, turn)) = (passed + 1..)
            .zip(table.turns())
            .find(|&(count, _)| count == number)
        {
            return Ok((table.clone(), turn.clone()));
        }
        passed += table.turns().len() as u64;
    }
    if passed == 0 {
        bail!("there is no game in it")
    } else {
        bail!("there is no turn {number}; the last is {passed}")
    }
}
