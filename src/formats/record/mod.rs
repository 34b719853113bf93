//! The text record of a game: what an app saves, and what a person types or pastes into a bug report.
//!
//! A record holds a table at any point, with its rules, names, deals and every action. Reading one replays it,
//! so a record that is read is a legal game. Every later release reads it as this one does. A record shows all
//! hands and the seed, so keep it from the players of a running game. [The manual](crate::manual::formats) lists its
//! lines. A record is written as format 1 unless it needs something that only format 2 has.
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
pub(super) mod rule_lines;
mod steps;
mod words;
mod writer;

use super::error::{Fault, ReadError};
use crate::any::{AnyRules, AnyTable};
use crate::differenzler;
use crate::support::text;
use crate::table::referee::Table;
use alloc::string::String;
use core::fmt::Display;
use draft::Draft;
use rule_lines::RuleLines;

/// The longest record that is read: 4 MiB. The longest that can be written is under a quarter of that.
pub const MAX_BYTES: usize = draft::MAX_BYTES;

/// The record of a table as it stands, ending with a line break.
#[doc(alias = "save")]
pub fn write(table: &Table) -> impl Display {
    writer::Record::of_teams(table)
}

/// As [`write()`], for a Differenzler.
pub fn write_differenzler(table: &differenzler::Table) -> impl Display {
    writer::Record::of_differenzler(table)
}

/// As [`write()`], for any game.
pub fn write_any(table: &AnyTable) -> impl Display {
    match table {
        AnyTable::Teams(table) => writer::Record::of_teams(table),
        AnyTable::Differenzler(table) => writer::Record::of_differenzler(table),
    }
}

/// The lines of a record that state these rules, each with its line break.
pub fn write_rules(rules: impl Into<AnyRules>) -> String {
    writer::rule_lines(&rules.into()).1
}

/// The rules that some lines of a record state, as a file of house rules holds them.
///
/// ```
/// use jass::{AnyRules, PushBack, Rules, record};
///
/// let rules = record::read_rules("rules schieber-2500\npush-back on  # as at home")?;
/// assert_eq!(rules, Rules::schieber_2500().to_builder().push_back(PushBack::Once).build()?.into());
/// assert_eq!(record::read_rules(&record::write_rules(&rules))?, rules);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// With the line and the cause, if a line states no rule, if the rules are invalid, or if the text is empty or longer
/// than [`MAX_BYTES`].
pub fn read_rules(text: &str) -> Result<AnyRules, ReadError> {
    draft::check_size(text.len()).map_err(|fault| fault.at(None))?;
    let mut rules = RuleLines::new();
    // The head of a record may be pasted with its first and its last line.
    let is_frame = |line: &str| Draft::begins_at(line) || words::Words(line).skip("end");
    for (number, line) in numbered_lines(text).filter(|(_, line)| !is_frame(line)) {
        rules.add_line(line).map_err(|fault| fault.at(number))?;
        rules.note_conflict(number);
    }
    if rules.are_none() {
        return Err(Fault::from(
            "no rule is stated; begin with a line such as \"rules schieber-1000\"",
        )
        .at(None));
    }
    rules.finish()
}

/// The table that one record describes. It equals the table that was written.
///
/// # Errors
/// With the line and the cause, if a line cannot be read or breaks a rule, if the record is of a later format or cut
/// short, if it is longer than [`MAX_BYTES`], or if it is of a game without teams.
#[doc(alias = "load")]
pub fn read(text: &str) -> Result<Table, ReadError> {
    match read_any(text)? {
        AnyTable::Teams(table) => Ok(table),
        AnyTable::Differenzler(_) => {
            Err(Fault::from("the record is of a Differenzler, not of a game of two teams").at(None))
        }
    }
}

/// As [`read`], for a Differenzler.
///
/// # Errors
/// As for [`read_any`], and if the record is of another game.
pub fn read_differenzler(text: &str) -> Result<differenzler::Table, ReadError> {
    match read_any(text)? {
        AnyTable::Differenzler(table) => Ok(table),
        AnyTable::Teams(_) => {
            Err(Fault::from("the record is of a game of two teams, not of a Differenzler").at(None))
        }
    }
}

/// As [`read`], for any game.
///
/// # Errors
/// With the line and the cause, if a line cannot be read or breaks a rule, if the record is of a later format or cut
/// short, or if it is longer than [`MAX_BYTES`].
pub fn read_any(text: &str) -> Result<AnyTable, ReadError> {
    draft::check_size(text.len()).map_err(|fault| fault.at(None))?;
    let mut lines = numbered_lines(text);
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

fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text::lines(text))
        .filter(|(_, line)| !is_blank(line))
}

/// Whether a line is empty, a comment, or the fence around a block of Markdown.
pub(super) fn is_blank(line: &str) -> bool {
    let line = text::trim(line);
    line.is_empty() || line.starts_with('#') || line.starts_with("```")
}
