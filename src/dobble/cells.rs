//! Lines and cells, as people and spreadsheets save them.

use super::spelling::is_blank;
use crate::support::text::{lines, trim};
use std::borrow::Cow;

pub(super) const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// The lines that are not blank, trimmed, with their numbers from 1. A spreadsheet's first line `sep=;` is left out.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..)
        .zip(lines(text).map(trim))
        .filter(|&(number, line)| !(is_blank(line) || number == 1 && names_separator(line)))
}

pub(super) fn names_separator(line: &str) -> bool {
    let rest = line.trim_matches('"').strip_prefix("sep=");
    rest.is_some_and(|separator| separator.len() <= 1)
}

/// The first of [`SEPARATORS`] that stands between two cells of `line`.
pub(super) fn separator_of(line: &str) -> Option<char> {
    let outside_quotes = line.trim_matches(SEPARATORS).split('"').step_by(2);
    SEPARATORS
        .into_iter()
        .find(|&separator| outside_quotes.clone().any(|part| part.contains(separator)))
}

/// The cells of `line` that are not empty. Without a separator, spaces part them.
pub(super) fn cells(line: &str, separator: Option<char>) -> impl Iterator<Item = Cow<'_, str>> {
    // A reader of quotes takes longer to make than a line without any takes to split.
    let (plain, quoted) = match line.trim_matches(SEPARATORS) {
        line if line.contains('"') => ("", quoted_cells(line, separator.unwrap_or(' '))),
        line => (line, Vec::new()),
    };
    plain
        .split(move |c: char| separator.map_or(c.is_whitespace(), |separator| c == separator))
        .map(|cell| Cow::Borrowed(trim(cell)))
        .chain(quoted.into_iter().map(Cow::Owned))
        .filter(|cell| !cell.is_empty())
}

/// What `line` holds if it is one cell in a spreadsheet's quotes, within which a quote is doubled.
pub(super) fn quoted_cell(line: &str) -> Option<String> {
    let inside = line.strip_prefix('"')?.strip_suffix('"')?;
    let has_lone_quote = inside.split("\"\"").any(|part| part.contains('"'));
    (!has_lone_quote).then(|| trim(&inside.replace("\"\"", "\"")).into())
}

/// `path` without the quotes that file managers put around it.
pub(super) fn unquote(path: &str) -> &str {
    path.strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .map_or(path, trim)
}

fn quoted_cells(line: &str, separator: char) -> Vec<String> {
    // People put a space after the separator, and the reader takes a quote only at the very start of a cell.
    let line = line.replace(&format!("{separator} \""), &format!("{separator}\""));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator as u8)
        .from_reader(line.as_bytes());
    let row = reader.records().flatten().next().unwrap_or_default();
    row.iter().map(|cell| trim(cell).into()).collect()
}
