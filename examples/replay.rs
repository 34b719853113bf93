//! Checks records and logs by playing them again, and converts between their formats.

mod common;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use indicatif::ProgressBar;
use jass::jass_kit::{self, LoggedGame};
use jass::scan::{self, Entry};
use jass::{Game, History, RandomPlayer, Rules, record};
use std::fmt::Display;
use std::io::{self, BufRead, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{cell::Cell, fs, iter};

/// Checks every card, winner and score in records, jass-kit files and Swisslos logs.
///
/// Each fault is a line on standard error. The last line of output is `turns T cards C errors E`, where T and C
/// count the entries without a fault. The status is 1 if E is above 0.
#[derive(Parser)]
struct Arguments {
    /// Files of any of these formats, or - for standard input. Without one: standard input, or a sample game if that
    /// is a terminal
    files: Vec<PathBuf>,
    /// Print the games in this format, and the last line on standard error
    #[arg(long, value_enum)]
    to: Option<Format>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// A record for each game
    Record,
    /// A line for each turn
    JassKit,
}

fn main() -> ExitCode {
    common::run(|Arguments { files, to }| {
        let bytes = files
            .iter()
            .filter_map(|file| fs::metadata(file).ok())
            .map(|file| file.len())
            .sum();
        // A bar would be drawn across converted games on the same terminal.
        let has_bar = bytes > 0 && !(to.is_some() && io::stdout().is_terminal());
        let bar = if has_bar {
            common::progress_bar(bytes)
        } else {
            ProgressBar::hidden()
        };
        let replay = Replay {
            to,
            bar,
            turns: Cell::new(0),
            cards: Cell::new(0),
            errors: Cell::new(0),
        };
        let out = &mut BufWriter::new(io::stdout().lock());

        if files.is_empty() && io::stdin().is_terminal() {
            eprintln!("No file was given, so this checks a random game (see --help).");
            replay.check("the sample", &mut sample_record()?.as_bytes(), out)?;
        } else if files.is_empty() {
            replay.check_file(Path::new("-"), out)?;
        }
        files
            .iter()
            .try_for_each(|file| replay.check_file(file, out))?;
        replay.bar.finish_and_clear();

        let errors = replay.errors.get();
        let summary = format!(
            "turns {} cards {} errors {errors}",
            replay.turns.get(),
            replay.cards.get()
        );
        out.flush()?;
        if to.is_some() {
            writeln!(io::stderr(), "{summary}")
        } else {
            writeln!(io::stdout(), "{summary}")
        }?;
        Ok(if errors == 0 {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    })
}

fn sample_record() -> Result<String> {
    let mut game = Game::new(
        Rules::schieber_1000(),
        2019,
        [1, 2, 3, 4].map(RandomPlayer::new),
    );
    game.play_to_end()?;
    Ok(record::write(game.table()).to_string())
}

struct Replay {
    to: Option<Format>,
    bar: ProgressBar,
    turns: Cell<usize>,
    cards: Cell<usize>,
    errors: Cell<usize>,
}

impl Replay {
    fn check_file(&self, path: &Path, out: &mut impl Write) -> Result<()> {
        let place = if path == Path::new("-") {
            "standard input".into()
        } else {
            path.display().to_string()
        };
        match common::open(path) {
            Ok(mut input) => return self.check(&place, &mut input, out),
            Err(error) => self.report(format_args!("{error:#}")),
        }
        Ok(())
    }

    fn check(&self, place: &str, input: &mut dyn BufRead, out: &mut impl Write) -> Result<()> {
        let mut entries = scan::entries(self.lines(place, input)).peekable();
        if entries.peek().is_none() {
            self.bar
                .suspend(|| eprintln!("warning: {} holds no game", common::printable(place)));
        }
        for read in entries {
            match read {
                Err(error) => self.report(format_args!("{place}, {error}")),
                Ok((line, entry))
                    if matches!(self.to, Some(Format::Record)) && entry.table().is_none() =>
                {
                    self.report(format_args!(
                        "{place}, line {line}: an observation hides the hands that a record needs"
                    ));
                }
                Ok((_, entry)) => {
                    let turns = entry
                        .table()
                        .into_iter()
                        .flat_map(|table| table.turns())
                        .map(|turn| turn.history());
                    turns
                        .chain(entry.view().map(|view| view.history()))
                        .for_each(|history| self.count(history));
                    self.convert(entry, out)?;
                }
            }
        }
        Ok(())
    }

    /// The lines of `input`. One that cannot be read is reported and comes out empty, so that the numbers stay right.
    fn lines(&self, place: &str, input: &mut dyn BufRead) -> impl Iterator<Item = String> {
        let mut number = 0;
        let lines = iter::from_fn(move || {
            number += 1;
            let line = common::read_line(input, jass_kit::MAX_BYTES).unwrap_or_else(|error| {
                self.report(format_args!("{place}, line {number}: {error}"));
                (error.kind() == ErrorKind::InvalidData).then(String::new)
            })?;
            self.bar.inc(line.len() as u64 + 1);
            Some(line)
        });
        lines.fuse()
    }

    fn convert(&self, entry: Entry, out: &mut impl Write) -> Result<()> {
        match (self.to, entry) {
            (None, _) => {}
            (Some(Format::JassKit), Entry::JassKit(line)) => writeln!(out, "{line}")?,
            (Some(Format::JassKit), Entry::Record(table)) => {
                writeln!(out, "{}", LoggedGame::new(table))?
            }
            (Some(_), entry) => write!(
                out,
                "{}",
                record::write(entry.table().context("the entry has no game")?)
            )?,
        }
        Ok(())
    }

    fn count(&self, history: &History) {
        self.turns.update(|turns| turns + 1);
        self.cards.update(|cards| {
            cards
                + history
                    .state()
                    .map_or(0, |state| 36 - state.unplayed_cards().size())
        });
    }

    fn report(&self, fault: impl Display) {
        self.errors.update(|errors| errors + 1);
        // If nobody reads the faults any more, they still count.
        self.bar.suspend(|| {
            _ = writeln!(
                io::stderr(),
                "error: {}",
                common::printable(&fault.to_string())
            )
        });
    }
}
