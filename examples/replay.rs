//! Checks records and logs by playing them again, and converts between their formats.

mod common;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use indicatif::ProgressBar;
use jass::jass_kit::{self, Line, LoggedGame};
use jass::scan::Entry;
use jass::{Game, RandomPlayer, Rules, Table, Trick, Turn, View, record};
use std::fmt::Display;
use std::fs;
use std::io::{self, BufRead, BufWriter, IsTerminal, StdoutLock, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Checks every card, winner and score in records, jass-kit files and Swisslos logs.
///
/// Each fault is a line on standard error. The last line of output is `turns T cards C errors E`, where T and C
/// count the entries without a fault. The status is 1 if E is above 0.
#[derive(Parser)]
struct Arguments {
    /// Files of any of these formats, plain or gzip, or - for standard input. Without one: standard input, or a
    /// sample game if that is a terminal
    files: Vec<PathBuf>,
    /// Print the games in this format, and the last line on standard error
    #[arg(long, value_enum)]
    to: Option<Format>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// A record for each game
    Record,
    /// A line for each turn; only for plain Schieber
    JassKit,
}

fn main() -> ExitCode {
    common::run(|Arguments { files, to }| {
        let mut replay = Replay {
            to,
            out: BufWriter::new(io::stdout().lock()),
            bar: progress_bar(&files, to),
            turns: 0,
            cards: 0,
            errors: 0,
        };
        if files.is_empty() && io::stdin().is_terminal() {
            common::note("No file was given, so this checks a random game (see --help).");
            replay.check("the sample", sample_record()?.as_bytes())?;
        } else if files.is_empty() {
            replay.check_file(Path::new("-"))?;
        }
        files.iter().try_for_each(|file| replay.check_file(file))?;
        replay.finish()
    })
}

/// Counts the bytes as they lie in the files, packed or not.
fn progress_bar(files: &[PathBuf], to: Option<Format>) -> ProgressBar {
    let sizes = files.iter().filter_map(|file| fs::metadata(file).ok());
    let bytes = sizes.map(|file| file.len()).sum();
    // A bar would be drawn across converted games on the same terminal.
    if bytes == 0 || to.is_some() && io::stdout().is_terminal() {
        ProgressBar::hidden()
    } else {
        common::progress_bar(bytes)
    }
}

fn sample_record() -> Result<String> {
    let players = [1, 2, 3, 4].map(RandomPlayer::new);
    let mut game = Game::new(Rules::schieber_1000(), 2019, players);
    game.play_to_end()?;
    Ok(record::write(game.table()).to_string())
}

struct Replay {
    to: Option<Format>,
    out: BufWriter<StdoutLock<'static>>,
    bar: ProgressBar,
    turns: usize,
    cards: usize,
    errors: usize,
}

impl Replay {
    fn check_file(&mut self, path: &Path) -> Result<()> {
        let place = common::name_of(path);
        let input = common::open_raw(path).and_then(|raw| {
            common::decode(self.bar.wrap_read(raw)).with_context(|| format!("cannot read {place}"))
        });
        match input {
            Ok(input) => self.check(&place, input)?,
            Err(error) => self.report(format_args!("{error:#}")),
        }
        Ok(())
    }

    fn check(&mut self, place: &str, input: impl BufRead) -> Result<()> {
        let mut entries = common::entries(input).peekable();
        if entries.peek().is_none() {
            self.bar
                .suspend(|| common::note(format_args!("warning: {place} holds no game")));
        }
        for read in entries {
            let converted = read.and_then(|(line, entry)| {
                let text = self.to.map(|format| convert(&entry, format)).transpose();
                Ok((text.with_context(|| format!("line {line}"))?, entry))
            });
            match converted {
                Ok((text, entry)) => {
                    self.count(&entry);
                    self.out.write_all(text.unwrap_or_default().as_bytes())?;
                }
                Err(error) => self.report(format_args!("{place}, {error:#}")),
            }
        }
        Ok(())
    }

    fn count(&mut self, entry: &Entry) {
        let turns = entry
            .table()
            .into_iter()
            .flat_map(Table::turns)
            .filter(|turn| has_begun(turn))
            .map(Turn::history);
        for history in turns.chain(entry.view().map(View::history)) {
            self.turns += 1;
            self.cards += history.tricks().map(Trick::size).sum::<usize>();
        }
    }

    fn report(&mut self, fault: impl Display) {
        self.errors += 1;
        self.bar
            .suspend(|| common::note(format_args!("error: {fault}")));
    }

    fn finish(mut self) -> Result<ExitCode> {
        self.bar.finish_and_clear();
        let Self {
            turns,
            cards,
            errors,
            ..
        } = self;
        let summary = format!("turns {turns} cards {cards} errors {errors}");
        if self.to.is_none() {
            writeln!(self.out, "{summary}")?;
        }
        self.out.flush()?;
        if self.to.is_some() {
            common::note(summary);
        }
        Ok(if errors == 0 {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }
}

/// With real cards, a table has a next turn before anything of it is known.
fn has_begun(turn: &Turn) -> bool {
    let (history, mut players) = (turn.history(), turn.history().rules().players().iter());
    history.is_turn_over()
        || history.outcome().is_some()
        || turn.actions().next().is_some()
        || players.any(|&player| !turn.dealt_hand(player).is_empty())
}

/// The entry's lines in `format`, or why that cannot hold it.
fn convert(entry: &Entry, format: Format) -> Result<String> {
    let table = || (entry.table()).context("an observation hides the hands that a record needs");
    let lines = match (format, entry) {
        (Format::Record, _) => return Ok(record::write(table()?).to_string()),
        (_, Entry::JassKit(Line::State(table))) => jass_kit::write_state(table.turn())?,
        (_, Entry::JassKit(Line::Observation(view))) => jass_kit::write_observation(view)?,
        (_, Entry::JassKit(Line::Sample(sample))) => sample.to_string(),
        (_, Entry::JassKit(Line::Game(game))) => game.to_string(),
        _ => LoggedGame::new(table()?.clone())?.to_string(),
    };
    Ok(lines + "\n")
}
