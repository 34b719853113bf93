//! Reads a file of any format: our [records](crate::record), [jass-kit](crate::jass_kit) and Swisslos, in any mix.
//!
//! The functions take lines, from `str::lines` or from a reader, and hold one entry at a time. After a bad entry they
//! go on with the next.
//!
//! ```
//! use jass::{Rules, Table, jass_kit, record, scan};
//!
//! let table = Table::new(Rules::tournament(), 1);
//! let log = format!("{}\n{{\"trump\":1}}\n{}", jass_kit::write_state(table.turn())?, record::write(&table));
//!
//! let mut tables = scan::tables(log.lines());
//! assert_eq!(tables.next().unwrap()?.turn().deal(), table.turn().deal());
//! assert_eq!(tables.next().unwrap().unwrap_err().to_string(), "line 2: \"dealer\" is missing");
//! assert_eq!(tables.next().unwrap()?, table);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod spread;

use super::error::{Fault, ReadError};
use super::jass_kit::{self, Line};
use super::record::{self, draft::Draft};
use crate::support::text;
use crate::table::{referee::Table, view::View};
use core::iter::{Peekable, from_fn};
use spread::{is_cut_short, whole_object};

/// One record, or one JSON object, with all its cards, winners and scores checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(
    clippy::large_enum_variant,
    reason = "one entry is held at a time, and a box would be in the way of a match"
)]
pub enum Entry {
    /// One of our records.
    Record(Table),
    /// A line of jass-kit or Swisslos.
    JassKit(Line),
}

impl Entry {
    /// The table, unless the entry is an observation.
    pub fn table(&self) -> Option<&Table> {
        match self {
            Self::Record(table) | Self::JassKit(Line::State(table)) => Some(table),
            Self::JassKit(Line::Game(game)) => Some(game.table()),
            Self::JassKit(Line::Observation(_) | Line::Sample(_)) => None,
        }
    }

    /// The view, if the entry shows only one hand.
    pub fn view(&self) -> Option<&View> {
        match self {
            Self::JassKit(Line::Observation(view)) => Some(view),
            Self::JassKit(Line::Sample(sample)) => Some(sample.view()),
            Self::Record(_) | Self::JassKit(Line::State(_) | Line::Game(_)) => None,
        }
    }

    fn into_table(self) -> Result<Table, Fault> {
        match self {
            Self::Record(table) | Self::JassKit(Line::State(table)) => Ok(table),
            Self::JassKit(Line::Game(game)) => Ok(game.into_table()),
            Self::JassKit(Line::Observation(_) | Line::Sample(_)) => {
                Err("an observation shows only one hand, and a game needs all four".into())
            }
        }
    }
}

/// Each game in `lines`. An observation, which hides three hands, gives an error: [`entries`] has those.
pub fn tables(
    lines: impl IntoIterator<Item = impl AsRef<str>>,
) -> impl Iterator<Item = Result<Table, ReadError>> {
    entries(lines).map(|read| {
        read.and_then(|(line, entry)| entry.into_table().map_err(|fault| fault.at(line)))
    })
}

/// Each entry in `lines`, with the number of its first line, from 1.
pub fn entries(
    lines: impl IntoIterator<Item = impl AsRef<str>>,
) -> impl Iterator<Item = Result<(usize, Entry), ReadError>> {
    let lines = (1..).zip(lines.into_iter().flat_map(split_at_returns));
    let mut lines = lines
        .filter(|(_, line)| !is_filler(line.as_ref()))
        .peekable();
    from_fn(move || {
        loop {
            let (number, line) = lines.next()?;
            let entry = if Draft::begins_at(line.as_ref()) {
                Some(read_record(number, line.as_ref(), &mut lines))
            } else {
                read_json(line.as_ref(), &mut lines)
                    .map_err(|why| why.at(number))
                    .transpose()
                    .map(|read| read.map(Entry::JassKit))
            };
            if let Some(entry) = entry {
                return Some(entry.map(|entry| (number, entry)));
            }
        }
    })
}

/// A line as it was given, or a part of one that had others inside it.
enum Piece<L> {
    Whole(L),
    Part(String),
}

impl<L: AsRef<str>> AsRef<str> for Piece<L> {
    fn as_ref(&self) -> &str {
        match self {
            Self::Whole(line) => line.as_ref(),
            Self::Part(line) => line,
        }
    }
}

/// A file whose lines end in CR alone arrives as one line.
fn split_at_returns<L: AsRef<str>>(line: L) -> impl Iterator<Item = Piece<L>> {
    let parts: Vec<_> = if line.as_ref().trim_end_matches('\r').contains('\r') {
        text::lines(line.as_ref()).map(String::from).collect()
    } else {
        Vec::new()
    };
    parts
        .is_empty()
        .then_some(Piece::Whole(line))
        .into_iter()
        .chain(parts.into_iter().map(Piece::Part))
}

fn is_filler(line: &str) -> bool {
    record::is_blank(line) || text::trim(line).starts_with("//")
}

/// Whether a line is the first of a JSON object, bare or after the date that Swisslos puts before it.
fn begins_json(line: &str) -> bool {
    text::trim(line)
        .split_once('{')
        .is_some_and(|(before, inside)| {
            let is_dated = before.starts_with(|c: char| c.is_ascii_digit());
            (before.is_empty() || is_dated)
                && inside.trim_start().chars().next().is_none_or(|c| c == '"')
        })
}

fn read_record<L: AsRef<str>>(
    number: usize,
    first: &str,
    lines: &mut Peekable<impl Iterator<Item = (usize, L)>>,
) -> Result<Entry, ReadError> {
    let mut draft = Draft::begin(number, first);
    while let Some((number, line)) =
        lines.next_if(|(_, line)| !Draft::begins_at(line.as_ref()) && !begins_json(line.as_ref()))
    {
        // The rest of a bad record is passed over, so that it gives one error.
        match draft
            .as_mut()
            .map(|draft| draft.add_line(number, line.as_ref()))
        {
            Ok(Ok(flow)) if flow.is_break() => return draft?.replay().map(Entry::Record),
            Ok(Err(error)) => draft = Err(error),
            _ => {}
        }
    }
    Err(draft?.cut_short())
}

fn read_json<L: AsRef<str>>(
    first: &str,
    lines: &mut Peekable<impl Iterator<Item = (usize, L)>>,
) -> Result<Option<Line>, Fault> {
    // A list with an object on each line is a log in all but its punctuation.
    if matches!(text::trim(first), "[" | "]") {
        return Ok(None);
    }
    let read = |object: &str| jass_kit::read_line(object.trim_end().trim_end_matches(','));
    if !first.contains('{') {
        let start = text::excerpt(text::trim(first));
        return Err(format_args!(
            "\"{start}\" is not JSON, and a record begins with \"jass record 1\" or 2"
        )
        .into());
    }
    let on_one_line = read(first);
    if on_one_line.is_ok() || !is_cut_short(first) {
        return on_one_line;
    }
    let rest = from_fn(|| lines.next_if(|(_, line)| continues(first, line.as_ref())));
    read(&whole_object(first, rest.map(|(_, line)| line)))
}

/// Whether `line` goes on with the object that `first` left open, which may instead have been cut short.
fn continues(first: &str, line: &str) -> bool {
    let indent = |line: &str| line.chars().take_while(|&c| c == ' ' || c == '\t').count();
    let is_next_round =
        begins_json(line) && line.contains("\"dealer\"") && text::trim(first) != "{";
    let is_deeper = indent(line) > indent(first) && !is_next_round && !Draft::begins_at(line);
    is_deeper || text::trim(line).starts_with(['"', '}', ']'])
}
