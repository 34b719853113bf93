//! Saved games. Once a game has a file, it is kept saved there.

use crate::common::{self, OutputFile};
use crate::look::Look;
use crate::phrases;
use anyhow::{Context, Error, Result, bail, ensure};
use jass::{Dealing, Table, record};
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
    /// The file that has the table as it is now.
    saved_in: Option<PathBuf>,
    /// Why `path` could not be written at the last try.
    failure: Option<Error>,
    /// Where the game is saved while `path` cannot be written.
    spare: Option<PathBuf>,
    last_try: Option<Instant>,
}

impl Saving {
    /// The game in `path`, which is kept there from now on.
    pub fn resume(path: &Path) -> Result<(Table, Self)> {
        // Taken before the reading, so that a change in between is noticed.
        let file = OutputFile::take_over(path);
        let text = common::read_text(path, record::MAX_BYTES)?;
        let table = record::read(&text).with_context(|| common::name_of(path))?;
        ensure!(
            table.dealing() != Dealing::Real,
            "{}: this game is played with real cards, so its hands are not known",
            common::name_of(path)
        );
        let written = record::write(&table).to_string();
        let comments = text
            .lines()
            .filter_map(|line| Some(&line[line.find('#')?..]));
        let saving = Self {
            path: Some(path.into()),
            saved_in: Some(path.into()),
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
            if record::read(&text).is_ok_and(|table| table.next_player().is_some()) {
                bail!(
                    "{0} holds an unfinished game: give --resume {0} to go on with it",
                    path.display()
                );
            }
            return Err(error);
        }
        self.path = Some(path.into());
        Ok(())
    }

    pub fn note_change(&mut self) {
        self.saved_in = None;
    }

    pub fn has_just_tried(&self) -> bool {
        self.last_try
            .is_some_and(|time| time.elapsed() < PAUSE_BETWEEN_BOTS_SAVES)
    }

    /// Brings the game's file up to date, or else the spare. Returns what the player must be told, if anything.
    pub fn keep(&mut self, look: &Look, table: &Table) -> Option<String> {
        let path = self.path.clone()?;
        let is_changed = self
            .known_file(&path)
            .is_some_and(|file| !file.is_unchanged());
        if self.saved_in.as_ref() == Some(&path) && !is_changed {
            return None;
        }
        self.saved_in = None;
        let Err(error) = self.write(table, &path) else {
            return self.failure.take().and_then(|_| self.advice(look));
        };
        let excuse = self.excuse(look, &path, &error);
        self.failure = Some(error);
        let spare = self.spare.take().filter(|spare| !self.is_taken(spare));
        let spare = spare.unwrap_or_else(unused_name);
        if self.write(table, &spare).is_ok() && self.is_taken(&path) {
            // The game's own file will not become free again.
            (self.path, self.failure) = (Some(spare), None);
        } else {
            self.spare = Some(spare);
        }
        let prospect = self
            .advice(look)
            .unwrap_or(look.say(phrases::TRIES_AGAIN).into());
        Some(format!("{excuse} {prospect}"))
    }

    /// Saves to `path`, or else where the game is kept, or else to a new file. Says how that went.
    pub fn save(&mut self, look: &Look, table: &Table, path: Option<PathBuf>) -> String {
        let path = path
            .or_else(|| self.path.clone())
            .unwrap_or_else(unused_name);
        if let Err(error) = self.write(table, &path) {
            return self.excuse(look, &path, &error);
        }
        (self.path, self.failure) = (Some(path), None);
        self.advice(look).unwrap_or_default()
    }

    /// How to go on with the game, if it is saved.
    pub fn advice(&self, look: &Look) -> Option<String> {
        Some(look.fill(phrases::SAVED, shown(self.saved_in.as_ref()?)))
    }

    /// Fails if the game has a file, and is saved neither there nor in the spare.
    pub fn check_saved(&self) -> Result<()> {
        match &self.failure {
            Some(error) if self.saved_in.is_none() => bail!("the game is not saved: {error:#}"),
            _ => Ok(()),
        }
    }

    fn write(&mut self, table: &Table, path: &Path) -> Result<()> {
        let text = format!("{}{}", record::write(table), self.comments);
        self.last_try = Some(Instant::now());
        self.file_at(path)?.write(text)?;
        self.saved_in = Some(path.into());
        Ok(())
    }

    fn excuse(&self, look: &Look, path: &Path, error: &Error) -> String {
        let phrase = if self.is_taken(path) {
            phrases::NAME_IS_TAKEN
        } else {
            phrases::CANNOT_SAVE
        };
        let in_english = || common::printable(&format!("Sorry, {error:#}."));
        look.english_or(in_english, || look.fill(phrase, shown(path)))
    }

    /// Whether `path` holds something that this run may not replace.
    fn is_taken(&self, path: &Path) -> bool {
        let has_contents = path
            .metadata()
            .is_ok_and(|file| file.is_file() && file.len() > 0);
        has_contents && !self.known_file(path).is_some_and(OutputFile::is_unchanged)
    }

    fn known_file(&self, path: &Path) -> Option<&OutputFile> {
        self.files.iter().find(|file| file.is_at(path))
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

fn unused_name() -> PathBuf {
    let numbered = |number| PathBuf::from(format!("jass-{number}.txt"));
    let unused = (1..MOST_UNNAMED_GAMES)
        .map(numbered)
        .find(|path| !path.exists());
    unused.unwrap_or_else(|| numbered(MOST_UNNAMED_GAMES))
}

fn shown(path: &Path) -> String {
    common::printable(&path.to_string_lossy())
}
