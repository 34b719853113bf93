//! The text record of a game: what an app saves, and what a person types or pastes into a bug report.
//!
//! A record holds a [`Table`] at any point, with its rules, names, deals and every action. Reading one replays it,
//! so a record that is read is a legal game. Every later release reads format 1 as this one does. A record shows all
//! hands and the seed, so keep it from the players of a running game. `docs/formats.md` lists its lines.
//!
//! ```
//! use jass::{Color, record};
//!
//! let table = record::read(
//!     "jass record 1
//!      rules schieber-2500
//!      hand 1: S6 S7 S8 S9 S10 SJ SQ SK CA
//!      hand 2: H6 H7 H8 H9 H10 HJ HQ HK DA
//!      hand 3: D6 D7 D8 D9 D10 DJ DQ DK SA
//!      hand 4: C6 C7 C8 C9 C10 CJ CQ CK HA
//!      forehand 1
//!      push
//!      call D
//!      CA DA (weis)
//!      end",
//! )?;
//! assert_eq!(table.turn().history().contract(), Some(Color::Diamond.into()));
//!
//! let saved = record::write(&table).to_string();
//! assert_eq!(record::read(&saved)?, table);
//!
//! let error = record::read(&saved.replace("CA DA", "CA HA")).unwrap_err();
//! assert_eq!(error.to_string(), "line 25: player 2 does not hold ♡A");
//! # Ok::<(), jass::ReadError>(())
//! ```

pub(super) mod draft;
mod names;
mod rule_lines;
mod steps;
mod words;
mod writer;

use super::error::{Fault, ReadError};
use crate::table::referee::Table;
use core::fmt::Display;
use draft::Draft;

/// The longest record that is read: 4 MiB. The longest that can be written is under a quarter of that.
pub const MAX_BYTES: usize = 4 << 20;

/// The format that is written, and the latest that is read.
const FORMAT: u64 = 1;

/// The record of a table as it stands, ending with a line break.
#[doc(alias = "save")]
pub fn write(table: &Table) -> impl Display {
    writer::Record(table)
}

/// The table that one record describes. It equals the table that was written.
///
/// # Errors
/// With the line and the cause, if a line cannot be read or breaks a rule, if the record is of a later format or cut
/// short, or if it is longer than [`MAX_BYTES`].
#[doc(alias = "load")]
pub fn read(text: &str) -> Result<Table, ReadError> {
    draft::check_size(text.len()).map_err(|fault| fault.at(None))?;
    let mut lines = (1..)
        .zip(split_lines(text))
        .filter(|(_, line)| !is_blank(line));
    let (number, first) = lines.next().unwrap_or((1, ""));
    let mut draft = Draft::begin(number, first)?;
    while let Some((number, line)) = lines.next() {
        if draft.add_line(number, line)?.is_break() {
            let table = draft.replay()?;
            return match lines.next() {
                Some((number, _)) => {
                    Err(Fault::from("there is more after the record's \"end\"").at(number))
                }
                None => Ok(table),
            };
        }
    }
    Err(draft.cut_short())
}

/// The lines of `text`, whether they end in LF, CRLF or CR.
fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Whether a line is empty, a comment, or the fence around a block of Markdown.
pub(super) fn is_blank(line: &str) -> bool {
    let line = crate::support::text::trim(line);
    line.is_empty() || line.starts_with('#') || line.starts_with("```")
}
