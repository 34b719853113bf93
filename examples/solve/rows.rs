//! The rows of a table, as people and spreadsheets save them.

use crate::{common, position};
use anyhow::{Context, Result, ensure};
use jass::Position;
use jass::names::Names;
use std::io::BufRead;

const LONGEST_LINE: usize = 4096;
const TITLES: [&str; position::COLUMNS] = [
    "rules", "contract", "leader", "hand1", "hand2", "hand3", "hand4", "trick",
];
const SEPARATORS: [u8; 4] = *b"\t;,|";

/// The positions in an input, each read only when it is asked for. An error begins with its line.
pub struct Rows {
    input: Box<dyn BufRead>,
    names: Names,
    number: usize,
    /// From a spreadsheet's line `sep=;`.
    separator: Option<u8>,
    /// The sign between the titles.
    separator_of_titles: Option<u8>,
    /// Where each of [`TITLES`] stands, if the row of titles has them all.
    places: Option<Vec<usize>>,
    /// Whether a position or the row of titles has been read.
    has_begun: bool,
}

enum Row {
    Position(Position),
    Titles,
    Filler,
    /// Words above the table. They are a fault unless the row of titles follows.
    Heading(anyhow::Error),
}

impl Iterator for Rows {
    type Item = Result<Position>;

    fn next(&mut self) -> Option<Result<Position>> {
        let mut heading = None;
        loop {
            self.number += 1;
            let line = format!("line {}", self.number);
            let Some(row) = self.read_row().transpose() else {
                return heading.map(Err);
            };
            match row {
                Ok(Row::Filler) => {}
                Ok(Row::Titles) => (heading, self.has_begun) = (None, true),
                Ok(Row::Heading(fault)) => heading = heading.or(Some(fault.context(line))),
                _ if heading.is_some() => return heading.map(Err),
                Ok(Row::Position(position)) => {
                    self.has_begun = true;
                    return Some(Ok(position));
                }
                Err(fault) => return Some(Err(fault.context(line))),
            }
        }
    }
}

impl Rows {
    pub fn new(input: Box<dyn BufRead>, names: Names) -> Self {
        Self {
            input,
            names,
            number: 0,
            separator: None,
            separator_of_titles: None,
            places: None,
            has_begun: false,
        }
    }

    fn read_row(&mut self) -> Result<Option<Row>> {
        let Some(line) = common::read_line(&mut self.input, LONGEST_LINE)? else {
            return Ok(None);
        };
        if let Some(named) = line.trim_matches([' ', '"']).strip_prefix("sep=") {
            ensure!(named.len() == 1, "sep= must name one sign");
            self.separator = named.bytes().next();
            return Ok(Some(Row::Filler));
        }
        let separator = self.separator_in(&line);
        let cells = split(&line, separator)?;
        let first = cells.iter().find(|cell| !cell.is_empty());
        // A table that is copied from Markdown brings its fences along.
        if first.is_none_or(|first| first.starts_with('#') || first.starts_with("```")) {
            return Ok(Some(Row::Filler));
        }
        if let Some(places) = places_of_titles(&cells) {
            (self.places, self.separator_of_titles) = (Some(places), Some(separator));
            return Ok(Some(Row::Titles));
        }
        let cells: Vec<String> = match &self.places {
            Some(places) => places
                .iter()
                .filter_map(|&place| cells.get(place).cloned())
                .collect(),
            // A table may be indented, or stand to the right in its sheet.
            None => cells.into_iter().skip_while(String::is_empty).collect(),
        };
        // A row with a card in it was meant as a position, so passing over it would put the answers out of step.
        let has_card = || {
            cells
                .iter()
                .any(|cell| position::has_card(cell, self.names))
        };
        Ok(Some(match position::read(&cells, self.names) {
            Ok(position) => Row::Position(position),
            Err(fault) if cells.iter().any(|cell| position::is_rules(cell)) || has_card() => {
                return Err(fault);
            }
            Err(_) if is_titles(&cells) => Row::Titles,
            Err(fault) if self.has_begun => return Err(fault),
            Err(fault) => Row::Heading(fault),
        }))
    }

    /// The sign that follows the first word, or a space if that is none of the [`SEPARATORS`].
    fn separator_in(&self, line: &str) -> u8 {
        let words = line.trim_start();
        let mut signs = words.bytes().enumerate();
        let first_sign = signs.find(|(_, byte)| SEPARATORS.contains(byte));
        let of_titles = self
            .separator_of_titles
            .filter(|sign| line.as_bytes().contains(sign));
        self.separator.unwrap_or(match (first_sign, of_titles) {
            // A comma may be the first in a list of cards, and under titles such a list may stand in any column.
            (Some((_, b',')), Some(sign)) => sign,
            (Some((place, b',')), None)
                if words[..place].split_whitespace().count() >= position::COLUMNS_BEFORE_HANDS =>
            {
                b' '
            }
            (Some((_, sign)), _) => sign,
            (None, _) => b' ',
        })
    }
}

fn split(line: &str, separator: u8) -> Result<Vec<String>> {
    let sign = char::from(separator);
    // A reader of quotes takes longer to make than a short ending takes to solve.
    if sign != ' ' && !line.contains('"') {
        return Ok(line.split(sign).map(|cell| cell.trim().into()).collect());
    }
    // The reader takes a quote only at the very start of a cell.
    let line = match sign {
        ' ' => line.split_whitespace().collect::<Vec<_>>().join(" "),
        _ => line.replace(&format!("{sign} \""), &format!("{sign}\"")),
    };
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator)
        .from_reader(line.trim_start_matches(' ').as_bytes());
    let row = reader
        .records()
        .next()
        .transpose()
        .context("the row cannot be split")?;
    Ok(row
        .iter()
        .flatten()
        .map(|cell| cell.trim().into())
        .collect())
}

fn places_of_titles(cells: &[String]) -> Option<Vec<usize>> {
    let place = |title: &&str| {
        cells
            .iter()
            .position(|cell| cell.replace([' ', '_'], "").eq_ignore_ascii_case(title))
    };
    TITLES.iter().map(place).collect()
}

/// Titles in other words, for columns in the usual order.
fn is_titles(cells: &[String]) -> bool {
    let titles = cells.get(..position::COLUMNS);
    titles.is_some_and(|titles| {
        titles
            .iter()
            .all(|title| title.contains(char::is_alphanumeric))
    })
}
