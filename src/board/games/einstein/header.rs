//! The first line of a contest record, which every contest program writes a little differently.

use crate::board::errors::SetupError;
use crate::support::text::{excerpt, is_invisible_control, trim};
use std::fmt;

/// "The first mover won" and "the second mover won".
pub(super) const RESULTS: [&str; 2] = ["先手胜", "后手胜"];
/// The first mover, the second mover, and Red and Blue in their long and short forms.
const SIDES: [&str; 6] = ["先手", "后手", "红方", "蓝方", "红", "蓝"];
/// "Won", in two forms, and "lost".
const ENDINGS: [&str; 3] = ["胜", "获胜", "负"];
/// "Moves first", in three forms, and "moves second".
const ORDERS: [&str; 4] = ["先手", "先行", "先", "后手"];
const LONGEST_FIELD: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Header {
    pub(super) teams: [String; 2],
    pub(super) result: String,
    pub(super) time_and_place: String,
    pub(super) event: String,
}

impl Header {
    pub(super) fn read(line: &str) -> Result<Self, SetupError> {
        let line = line.replace(is_invisible_control, " ");
        let mut fields: Vec<_> = line
            .split(']')
            .filter_map(|part| Some(trim(part.split_once('[')?.1)))
            .collect();
        if fields
            .first()
            .is_some_and(|game| game.eq_ignore_ascii_case("WTN"))
        {
            fields.remove(0);
        }
        // The moves show who began, so a field that says so is not kept. The first two name the teams.
        let is_as_we_write =
            matches!(fields[..], [_, _, third, _, _] if third.is_empty() || is_result(third));
        if let Some(place) = fields
            .iter()
            .skip(2)
            .position(|field| says_who_begins(field))
            && !is_as_we_write
        {
            fields.remove(2 + place);
        }
        let result = place_of_result(&fields).map_or("", |place| fields.remove(place));
        let get = |place: usize| field(fields.get(place).unwrap_or(&""));
        Ok(Self {
            teams: [get(0)?, get(1)?],
            result: field(result)?,
            time_and_place: get(2)?,
            event: field(&fields.get(3..).unwrap_or_default().join(" "))?,
        })
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            teams: [first, second],
            result,
            time_and_place,
            event,
        } = self;
        write!(
            f,
            "#[WTN][{first}][{second}][{result}][{time_and_place}][{event}];"
        )
    }
}

/// A header of the usual five fields has the result third. In any other it is found by its words, if it is there.
fn place_of_result(fields: &[&str]) -> Option<usize> {
    let found = fields.iter().position(|field| is_result(field));
    match fields {
        [_, _, third, _, _] if found.is_none() || third.is_empty() || is_result(third) => Some(2),
        _ => found,
    }
}

fn is_result(field: &str) -> bool {
    let ends = |rest: &str| ENDINGS.iter().any(|ending| rest.starts_with(ending));
    SIDES.iter().any(|side| field.split(side).skip(1).any(ends))
}

/// Such as 红方先手, "Red moves first".
fn says_who_begins(field: &str) -> bool {
    let mut after_side = SIDES.iter().filter_map(|side| field.strip_prefix(side));
    after_side.any(|rest| ORDERS.contains(&rest))
}

pub(super) fn field(text: &str) -> Result<String, SetupError> {
    let text = trim(text);
    if text.chars().nth(LONGEST_FIELD).is_some()
        || text.contains(|c| c == ']' || is_invisible_control(c))
    {
        let rule = format!("has at most {LONGEST_FIELD} characters, and no ] or control character");
        return Err(SetupError(format!(
            "\"{}\" cannot be a field of the header, which {rule}",
            excerpt(text)
        )));
    }
    Ok(text.into())
}
