//! Saved games. Once a game has a file, it is kept saved there.

use crate::common::{self, OutputFile};
use crate::look::Look;
use crate::phrases;
use anyhow::{Context, Result, bail};
use jass::{AnyTable, record};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// Bots at full speed would spend their time writing an ever longer record.
const PAUSE_BETWEEN_BOTS_SAVES: Duration = Duration::from_millis(200);
const MOST_UNNAMED_GAMES: usize = 9999;

#[derive(Default)]
pub struct Saving {
    /// Where the game is kept.
    path: Option<PathBuf>,
    /// The files that this run may replace.
    files: Vec<OutputFile>,
    /// The comments of a record that someone typed. They go on at the end of the file.
    comments: String,
    /// Whether the table has changed since it was written.
    is_behind: bool,
    last_write: Option<Instant>,
}

impl Saving {
    /// The game in `path`, which is kept there from now on.
    pub fn resume(path: &Path) -> Result<(AnyTable, Self)> {
        // Taken before the reading, so that a change in between is noticed.
        let file = OutputFile::take_over(path);
        let text = common::read_text(path, record::MAX_BYTES)?;
        let table = record::read_any(&text).with_context(|| common::name_of(path))?;
        let written = record::write_any(&table).to_string();
        let comments = text
            .lines()
            .filter_map(|line| Some(&line[line.find('#')?..]));
        let saving = Self {
            path: Some(path.into()),
            files: file.into_iter().collect(),
            comments: (comments.filter(|comment| !written.contains(comment)))
                .flat_map(|comment| [comment, "\n"])
                .collect(),
            ..Self::default()
        };
        Ok((table, saving))
    }

    /// Keeps the game in `path` from now on, if nothing is lost by that.
    pub fn choose(&mut self, path: &Path) -> Result<()> {
        if let Err(error) = self.file_at(path) {
            let text = path
                .is_file()
                .then(|| common::read_text(path, record::MAX_BYTES).ok())
                .flatten()
                .unwrap_or_default();
            if record::read_any(&text).is_ok_and(|table| table.next_player().is_some()) {
                bail!(
                    "{0} holds an unfinished game: give --resume {0} to go on with it",
                    path.display()
                );
            }
            return Err(error);
        }
        (self.path, self.is_behind) = (Some(path.into()), true);
        Ok(())
    }

    pub fn note_change(&mut self) {
        self.is_behind = true;
    }

    pub fn has_just_written(&self) -> bool {
        self.last_write
            .is_some_and(|time| time.elapsed() < PAUSE_BETWEEN_BOTS_SAVES)
    }

    /// Brings the game's file up to date, or else a new one. Returns what the player must be told, if anything.
    pub fn keep(&mut self, look: &Look, table: &AnyTable) -> Option<String> {
        let path = self.path.clone().filter(|_| self.is_behind)?;
        let failure = self.write(look, table, &path).err()?;
        self.path = None;
        Some(format!("{failure} {}", self.save(look, table, None)))
    }

    /// Saves to `path`, or else where the game is kept, or else to a new file. Says how that went.
    pub fn save(&mut self, look: &Look, table: &AnyTable, path: Option<PathBuf>) -> String {
        let numbered = |number| PathBuf::from(format!("jass-{number}.txt"));
        let unused = || {
            (1..MOST_UNNAMED_GAMES)
                .map(numbered)
                .find(|path| !path.exists())
        };
        let path = path.or_else(|| self.path.clone()).or_else(unused);
        let path = path.unwrap_or_else(|| numbered(MOST_UNNAMED_GAMES));
        let written = self.write(look, table, &path);
        written
            .err()
            .or_else(|| self.advice(look))
            .unwrap_or_default()
    }

    /// How to go on with the game, if it is kept.
    pub fn advice(&self, look: &Look) -> Option<String> {
        Some(look.fill(phrases::SAVED, shown(self.path.as_ref()?)))
    }

    fn write(&mut self, look: &Look, table: &AnyTable, path: &Path) -> Result<(), String> {
        let text = format!("{}{}", record::write_any(table), self.comments);
        if let Err(error) = self.file_at(path).and_then(|file| file.write(text)) {
            let is_taken = path.is_file() && !self.files.iter().any(|file| file.is_at(path));
            let phrase = if is_taken {
                phrases::NAME_IS_TAKEN
            } else {
                phrases::CANNOT_SAVE
            };
            let in_english = || common::printable(&format!("Sorry, {error:#}."));
            return Err(look.english_or(in_english, || look.fill(phrase, shown(path))));
        }
        (self.path, self.is_behind) = (Some(path.into()), false);
        self.last_write = Some(Instant::now());
        Ok(())
    }

    fn file_at(&mut self, path: &Path) -> Result<&mut OutputFile> {
        let known = self.files.iter().position(|file| file.is_at(path));
        let place = known.unwrap_or(self.files.len());
        if known.is_none() {
            self.files.push(OutputFile::create(path)?);
        }
        Ok(&mut self.files[place])
    }
}

fn shown(path: &Path) -> String {
    common::printable(&path.to_string_lossy())
}
