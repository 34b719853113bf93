//! Taking a typed call or number apart. Whatever a menu or a hint shows can be typed back.

use jass::Rules;

const JOKER: [&str; 2] = ["joker", "jolly"];
const ROW: [&str; 4] = ["row", "zeile", "ligne", "riga"];
/// What may stand before "Joker": `Rosen als Joker`.
const AS: [&str; 5] = ["as", "als", "comme", "en", "come"];
const POINTS: [&str; 9] = [
    "p", "pts", "pkt", "point", "points", "punkt", "punkte", "punto", "punti",
];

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

/// A prediction, such as `60` or `60 Punkte`.
pub fn points(line: &str) -> Option<u32> {
    let line = line.trim_end_matches(['.', '!']);
    let (number, unit) = line.split_at(line.find(char::is_alphabetic).unwrap_or(line.len()));
    let points = number.trim_end().parse().ok()?;
    (unit.is_empty() || is_among(unit, &POINTS)).then_some(points)
}
