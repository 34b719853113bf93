//! Taking a typed call or number apart. Whatever a menu or a hint shows can be typed back.

use jass::Rules;
use std::ops::RangeInclusive;

const JOKER: [&str; 2] = ["joker", "jolly"];
const ROW: [&str; 4] = ["row", "zeile", "ligne", "riga"];
/// What may stand before "Joker": `Rosen als Joker`.
const AS: [&str; 5] = ["as", "als", "comme", "en", "come"];

/// The parts of a call, such as `Rosen (Zeile 2)`, `Joker: Rosen` or `Rosen ×2`.
pub struct TypedCall {
    /// The contract's name, or nothing if a row stands alone.
    pub name: String,
    pub row: RowChoice,
    pub factor: Option<u32>,
}

#[derive(Clone, Copy)]
pub enum RowChoice {
    Open,
    Joker,
    /// The row's index.
    Numbered(usize),
}

impl TypedCall {
    pub fn new(rules: &Rules, line: &str) -> Self {
        let parts = line.split(|c: char| c.is_whitespace() || "(),:".contains(c));
        let mut words: Vec<&str> = parts.filter(|word| !word.is_empty()).collect();
        let factor = words
            .last()
            .and_then(|word| word.strip_prefix(['×', 'x', 'X'])?.parse().ok());
        if factor.is_some() {
            words.pop();
        }
        let row = take_row(rules, &mut words);
        let name = match row {
            RowChoice::Open if words.is_empty() => line.into(),
            _ => words.join(" "),
        };
        Self { name, row, factor }
    }
}

/// Takes the row's number from either end of a Coiffeur's call, and the word for a Joker from anywhere.
fn take_row(rules: &Rules, words: &mut Vec<&str>) -> RowChoice {
    if rules.rows().is_empty() {
        return RowChoice::Open;
    }
    let ends = [
        0,
        usize::from(words.first().is_some_and(|word| is_among(word, &ROW))),
        words.len().saturating_sub(1),
    ];
    let numbered = ends
        .into_iter()
        .find_map(|place| Some((place, number(words.get(place)?)?.checked_sub(1)?)));
    let mut choice = RowChoice::Open;
    if let Some((place, row)) = numbered {
        take(words, place, &ROW);
        choice = RowChoice::Numbered(row);
    }
    let joker = words.iter().position(|word| is_among(word, &JOKER));
    match (joker, choice) {
        (Some(place), RowChoice::Open) => {
            take(words, place, &AS);
            RowChoice::Joker
        }
        (Some(place), RowChoice::Numbered(row))
            if rules.rows().get(row).is_some_and(|row| row.is_joker()) =>
        {
            take(words, place, &AS);
            choice
        }
        _ => choice,
    }
}

/// Removes the word at `place`, and the one before it if that is among `openers`.
fn take(words: &mut Vec<&str>, place: usize, openers: &[&str]) {
    let has_opener = place > 0 && is_among(words[place - 1], openers);
    words.drain(place - usize::from(has_opener)..=place);
}

fn is_among(word: &str, known: &[&str]) -> bool {
    known.iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// A number as the menus show it, with or without its brackets.
pub fn number(word: &str) -> Option<usize> {
    word.trim_matches(['[', ']', '(', ')', '.']).parse().ok()
}

/// Nothing but numbers and runs of them, such as `1, 2 5-8`. Each run is given by its ends.
pub fn numbers(line: &str) -> Option<Vec<RangeInclusive<usize>>> {
    let run = |word: &str| {
        let (first, last) = word.split_once(['-', '–']).unwrap_or((word, word));
        Some(number(first)?..=number(last)?).filter(|run| !run.is_empty())
    };
    let words = line.split(|c: char| c.is_whitespace() || ",;".contains(c));
    words.filter(|word| !word.is_empty()).map(run).collect()
}
