//! Reads what was saved. The library explains a bad record in English and by its lines, so a player gets the key of
//! one of the page's texts instead.

use jass::{Dealing, Table, record};

type Read<T> = Result<T, &'static str>;

/// A game against the bots.
pub fn read_game(text: &str) -> Read<Table> {
    let mut tables = read_all(text)?;
    match tables.pop() {
        Some(table) if table.dealing() == Dealing::Real => Err("FileIsSlate"),
        Some(table) if tables.is_empty() => Ok(table),
        _ => Err("FileHasSeveral"),
    }
}

/// The games of an evening with real cards. There is at least one, and only the last may be unfinished.
pub fn read_slate(text: &str) -> Read<Vec<Table>> {
    let tables = read_all(text)?;
    let mut earlier = tables.iter().rev().skip(1);
    if tables.iter().any(|table| table.dealing() != Dealing::Real) {
        Err("FileIsGame")
    } else if earlier.any(|table| table.outcome().is_none()) {
        Err("FileHasSeveral")
    } else {
        Ok(tables)
    }
}

/// One record, or several that follow each other.
fn read_all(text: &str) -> Read<Vec<Table>> {
    if text.len() > record::MAX_BYTES {
        return Err("FileTooLarge");
    }
    let (mut tables, mut record, mut header) = (Vec::new(), String::new(), None);
    for line in text.split_inclusive('\n') {
        if is_header(line) {
            if header.is_some() {
                tables.push(read_one(&std::mem::take(&mut record), header)?);
            }
            header = Some(record.lines().count() + 1);
        }
        record += line;
    }
    tables.push(read_one(&record, header)?);
    Ok(tables)
}

fn is_header(line: &str) -> bool {
    let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
    let mut next_is = |word: &str| words.next().is_some_and(|it| it.eq_ignore_ascii_case(word));
    next_is("jass") && next_is("record")
}

/// `header` is the number of the line that names the format.
fn read_one(text: &str, header: Option<usize>) -> Read<Table> {
    record::read(text).map_err(|error| match header {
        None => "FileNoGame",
        Some(_) if error.line() == header => "FileTooNew",
        Some(_) => "FileDamaged",
    })
}
