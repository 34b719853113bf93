//! The text record of a game: what an app saves, and what a person types or pastes into a bug report.
//!
//! A record holds a table at any point, with its rules, names, deals and every action. Reading one replays it,
//! so a record that is read is a legal game. Every later release reads it as this one does. A record shows all
//! hands and the seed, so keep it from the players of a running game. [The manual](crate::manual::formats) lists its
//! lines. Format 3 is written, and formats 1 to 3 are read.
//!
//! ```
//! use jass::{Color, record};
//!
//! let table = record::read(
//!     "jass record 3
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
//! assert_eq!(error.to_string(), "line 17: player 2 does not hold ♡A");
//! # Ok::<(), jass::ReadError>(())
//! ```

pub(super) mod draft;
mod names;
mod replay;
pub(super) mod rule_lines;
mod steps;
mod trick_line;
mod turn_draft;
mod words;
mod writer;

use super::error::{Fault, ReadError, ensure};
use crate::rules::rule_set::Rules;
use crate::support::text;
use crate::table::referee::Table;
use alloc::{format, string::String};
use core::{borrow::Borrow, fmt::Display};
use draft::Draft;
use rule_lines::RuleLines;
use words::Words;

/// The format that is written.
const FORMAT: u32 = 3;

/// The longest record that is read: 4 MiB. The longest that can be written is under a quarter of that.
pub const MAX_BYTES: usize = draft::MAX_BYTES;

/// The record of a table as it stands, ending with a line break.
#[doc(alias = "save")]
pub fn write(table: &Table) -> impl Display {
    writer::Record(table)
}

/// A file of these rules. Its first line asks for its last, so that it is refused if it is cut short.
pub fn write_rules(rules: impl Borrow<Rules>) -> String {
    format!(
        "jass rules {FORMAT}\n{}\nend\n",
        rules.borrow().lines().join("\n")
    )
}

/// The rules that some lines of a record state, as a file of house rules holds them.
///
/// ```
/// use jass::{PushBack, Rules, record};
///
/// let rules = record::read_rules("rules schieber-2500\npush-back on  # as at home")?;
/// assert_eq!(rules, Rules::schieber_2500().to_builder().push_back(PushBack::Once).build()?);
/// assert_eq!(record::read_rules(&record::write_rules(&rules))?, rules);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// With the line and the cause, if a line states no rule, if the rules are invalid, or if the text is empty, cut
/// short or longer than [`MAX_BYTES`].
pub fn read_rules(text: &str) -> Result<Rules, ReadError> {
    draft::check_size(text.len()).map_err(|fault| fault.at(None))?;
    let (mut rules, mut lacks_end) = (RuleLines::new(), None);
    for (number, line) in numbered_lines(text) {
        let mut words = Words(line);
        let read = if words.skip("jass rules") || words.skip("jass record") {
            // The head of an older record may have been pasted without its last line.
            read_format(words).map(|format| lacks_end = (format == FORMAT).then_some(number))
        } else if words.skip("end") {
            lacks_end = None;
            words.finish()
        } else {
            rules.add_line(line)
        };
        read.map_err(|fault| fault.at(number))?;
        rules.note_conflict(number);
    }
    if let Some(number) = lacks_end {
        return Err(Fault::from(
            "the file is cut short: with this line, its rules must be followed by \"end\"",
        )
        .at(number));
    } else if rules.are_none() {
        return Err(Fault::from(
            "no rule is stated; begin with a line such as \"rules schieber-1000\"",
        )
        .at(None));
    }
    rules.finish()
}

/// The number at the end of a file's first line.
fn read_format(mut words: Words<'_>) -> Result<u32, Fault> {
    let word = words.word("the number of the record's format")?;
    let format = word.parse().unwrap_or(0);
    ensure!(
        (1..=FORMAT).contains(&format),
        "record format {} is unknown: this version of jass reads formats 1 to {FORMAT}",
        text::excerpt(word)
    );
    words.finish().map(|()| format)
}

/// The table that one record describes. It equals the table that was written.
///
/// # Errors
/// With the line and the cause, if a line cannot be read or breaks a rule, if the record is of a later format or cut
/// short, or if it is longer than [`MAX_BYTES`].
#[doc(alias = "load")]
pub fn read(text: &str) -> Result<Table, ReadError> {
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
