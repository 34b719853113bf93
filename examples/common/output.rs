//! The one rule for writing a file.
//!
//! An example writes only where nothing is lost: to a file that is new or empty, that the user handed over, or that
//! is still as this run last wrote it. The file then holds either all of the old contents or all of the new, and
//! keeps its mode and its links.

use anyhow::{Context, Result, bail, ensure};
use flate2::{Compression, write::GzEncoder};
use std::fs::{self, Metadata, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use tempfile::NamedTempFile;

/// A file that this run may write, as often as it likes.
pub struct OutputFile {
    /// As the user gave it.
    path: PathBuf,
    /// The contents that may be replaced.
    ours: Option<Version>,
}

/// Tells the contents of a file from later ones without reading them.
#[derive(PartialEq)]
struct Version {
    bytes: u64,
    modified: Option<SystemTime>,
}

impl Version {
    fn of(file: &Metadata) -> Self {
        Self {
            bytes: file.len(),
            modified: file.modified().ok(),
        }
    }
}

impl OutputFile {
    /// A file that is new or empty. This writes nothing, and fails now if writing would, before any work is done.
    pub fn create(path: &Path) -> Result<Self> {
        Self::checked(path, None)
    }

    /// A file whose present contents may go: the work goes on from them, or the user said so.
    pub fn take_over(path: &Path) -> Result<Self> {
        Self::checked(path, fs::metadata(path).ok().as_ref().map(Version::of))
    }

    fn checked(path: &Path, ours: Option<Version>) -> Result<Self> {
        let file = Self {
            path: path.into(),
            ours,
        };
        let rehearsal = || {
            let old = file.replaceable()?;
            anyhow::Ok(draft_beside(&behind_links(path), old.as_ref())?)
        };
        rehearsal().with_context(|| file.cannot_write())?;
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether `path` is this file, under any of its names.
    pub fn is_at(&self, path: &Path) -> bool {
        let real = |path: &Path| fs::canonicalize(path).ok();
        path == self.path || real(path).is_some_and(|path| Some(path) == real(&self.path))
    }

    /// Whether the file is still as this run last wrote or found it.
    pub fn is_unchanged(&self) -> bool {
        let now = fs::metadata(&self.path).ok().as_ref().map(Version::of);
        now.is_some() && now == self.ours
    }

    /// Replaces the contents, unless someone else has changed them. A name that ends in `.gz` gets them packed.
    pub fn write(&mut self, contents: impl AsRef<[u8]>) -> Result<()> {
        self.replace(contents.as_ref())
            .with_context(|| self.cannot_write())
    }

    fn replace(&mut self, contents: &[u8]) -> Result<()> {
        let packed;
        let contents = if self.path.extension().is_some_and(|ending| ending == "gz") {
            packed = gzip(contents)?;
            &packed
        } else {
            contents
        };
        let (old, target) = (self.replaceable()?, behind_links(&self.path));
        let mut draft = draft_beside(&target, old.as_ref())?;
        draft.write_all(contents)?;
        let written = match old {
            None => draft.persist_noclobber(&target).map_err(io::Error::from)?,
            // Renaming would leave the other names with the old contents. The draft has shown that the disk has room.
            Some(old) if has_other_names(&old) => {
                drop(draft);
                let mut file = OpenOptions::new().write(true).open(&target)?;
                file.write_all(contents)?;
                file.set_len(contents.len() as u64)?;
                file
            }
            Some(_) => draft.persist(&target).map_err(io::Error::from)?,
        };
        self.ours = Some(Version::of(&written.metadata()?));
        Ok(())
    }

    /// The rule itself. Gives the file that is there now, if there is one.
    fn replaceable(&self) -> Result<Option<Metadata>> {
        let name = self.path.to_string_lossy();
        let is_file_name = self.path.file_name().is_some() && !name.ends_with(['/', '\\']);
        ensure!(is_file_name && name != "-", "that is not a file's name");
        let file = match fs::metadata(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            file => file?,
        };
        ensure!(file.is_file(), "it exists, and is not a file");
        match &self.ours {
            _ if file.len() == 0 => {}
            Some(ours) if *ours == Version::of(&file) => {}
            Some(_) => bail!("something else has changed it in the meantime; choose another name"),
            None => bail!("it exists, and is not empty; choose another name"),
        }
        ensure!(!file.permissions().readonly(), "it is read-only");
        OpenOptions::new().write(true).open(&self.path)?;
        Ok(Some(file))
    }

    fn cannot_write(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}

/// Where symbolic links lead from `path`, even if nothing is there yet. A loop of links has failed before this.
fn behind_links(path: &Path) -> PathBuf {
    match fs::read_link(path) {
        Ok(target) => behind_links(&path.with_file_name("").join(target)),
        Err(_) => path.into(),
    }
}

/// An empty file that can take the place of `target`, with the mode and owner of the `old` one.
fn draft_beside(target: &Path, old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let folder = std::path::absolute(target)?.with_file_name("");
    // Made as any new file is, because tempfile's own would be private to this user.
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let draft = tempfile::Builder::new().make_in(folder, create)?;
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only the superuser can give a file away. For all others, it becomes their own.
            _ = fchown(draft.as_file(), Some(old.uid()), Some(old.gid()));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

#[cfg(unix)]
fn has_other_names(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_other_names(_: &Metadata) -> bool {
    false
}

fn gzip(contents: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(contents)?;
    encoder.finish()
}
