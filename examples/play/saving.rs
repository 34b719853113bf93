//! Saved games.

use crate::common;
use anyhow::{Context, Result, bail};
use jass::{Table, record};
use std::fs;
use std::path::{Path, PathBuf};

pub fn load(path: &Path) -> Result<Table> {
    record::read(&common::read_text(path, record::MAX_BYTES)?)
        .with_context(|| path.display().to_string())
}

/// Where a game is saved.
pub struct SaveFile {
    path: Option<PathBuf>,
    /// Whether it is saved without being asked.
    pub is_kept: bool,
}

impl SaveFile {
    pub fn new(kept_in: Option<PathBuf>, resumed_from: Option<PathBuf>) -> Result<Self> {
        // Running yesterday's command again must not cost yesterday's game.
        let resumed = resumed_from
            .as_ref()
            .and_then(|path| path.canonicalize().ok());
        if let Some(path) = kept_in
            .as_ref()
            .filter(|path| path.is_file() && path.canonicalize().ok() != resumed)
            && load(path).is_ok_and(|table| table.outcome().is_none())
        {
            bail!(
                "{0} holds an unfinished game: add --resume {0} to go on with it",
                path.display()
            );
        }
        Ok(Self {
            is_kept: kept_in.is_some(),
            path: kept_in.or(resumed_from),
        })
    }

    /// Saves to `path`, or else where the game was saved before, or else to a new file. Says how to go on from there.
    pub fn save(&mut self, table: &Table, path: Option<PathBuf>) -> Result<String> {
        let unused = || {
            (1..)
                .map(|number| PathBuf::from(format!("jass-{number}.txt")))
                .find(|path| !path.exists())
        };
        let path = path
            .or_else(|| self.path.clone())
            .or_else(unused)
            .context("no file name is free")?;
        write(table, &path).with_context(|| format!("cannot save to {}", path.display()))?;
        let advice = format!(
            "Saved. Go on with --resume {}",
            common::printable(&path.to_string_lossy())
        );
        self.path = Some(path);
        Ok(advice)
    }
}

fn write(table: &Table, path: &Path) -> Result<()> {
    if fs::metadata(path).is_ok_and(|file| !file.is_file() || file.len() > 0 && load(path).is_err())
    {
        bail!("it exists, and is not a saved game");
    }
    // The old game is replaced only by a whole new one.
    let mut draft = path.as_os_str().to_owned();
    draft.push(format!(".{}.tmp", std::process::id()));
    let saved =
        fs::write(&draft, record::write(table).to_string()).and_then(|()| fs::rename(&draft, path));
    Ok(saved.inspect_err(|_| drop(fs::remove_file(&draft)))?)
}
