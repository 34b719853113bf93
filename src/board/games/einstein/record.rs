//! The records of the Chinese university computer games contest.

use super::cube::{Cube, CubeColor, EinSteinMove};
use super::interface::cells;
use super::rules::{EinStein, HOME, cell_at};
use crate::board::errors::{MoveError, ParseError, SetupError};
use crate::board::game::{Game, Outcome, Turn};
use crate::board::uniform::geometry::Cell;
use crate::support::text::{excerpt, is_invisible_control, trim};
use std::error::Error;
use std::fmt;
use std::str::FromStr;

/// "The first mover won" and "the second mover won", and their bytes in GB2312.
const RESULTS: [&str; 2] = ["先手胜", "后手胜"];
const RESULTS_IN_GB2312: [&[u8]; 2] = [b"\xcf\xc8\xca\xd6\xca\xa4", b"\xba\xf3\xca\xd6\xca\xa4"];
const LONGEST_FIELD: usize = 200;

/// A game of [`EinStein`], finished or not, in the "WTN" form of the Chinese university computer games contest.
///
/// The form has no official definition, so the reader is lenient about everything but the rules: case, spaces,
/// punctuation (full-width too), line endings, the order of the set-up lines and the header. The limit is 64 KiB.
///
/// ```
/// use jass::board::ContestRecord;
///
/// let text = "#[WTN][Ants][Bees][][2019.10.11 14:00 Beijing][Final];\n\
///             R:A5-1;B5-2;C5-3;A4-4;B4-5;A3-6\n\
///             B:E3-1;D2-2;E2-3;C1-4;D1-5;E1-6\n\
///             1:5;(R5,C3)\n";
/// let mut record: ContestRecord = text.parse()?;
/// assert_eq!(record.teams(), ["Ants", "Bees"]);
/// record.push("roll 2".parse()?)?;
/// record.push("B2 FORWARD".parse()?)?;
/// assert_eq!(record.to_string(), format!("{text}2:2;(B2,C3)\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(alias = "WTN")]
pub struct ContestRecord {
    header: Header,
    start: EinStein,
    moves: Vec<EinSteinMove>,
    position: EinStein,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Header {
    teams: [String; 2],
    result: String,
    time_and_place: String,
    event: String,
}

impl ContestRecord {
    /// A record with an empty header. In `start`, all cubes must be at home and the die not yet rolled.
    pub fn new(start: EinStein) -> Result<Self, SetupError> {
        for color in CubeColor::ALL {
            let lacks_cube =
                |&cell: &Cell| start.cube_on(cell).is_none_or(|cube| cube.color() != color);
            if let Some(cell) = HOME
                .into_iter()
                .map(|place| cell_at(color, place))
                .find(lacks_cube)
            {
                return Err(SetupError(format!(
                    "a game starts with a {color} cube on {cell}"
                )));
            }
        }
        if start.die().is_some() {
            return Err(SetupError("a game starts before the first roll".into()));
        }
        Ok(Self {
            header: Header::default(),
            start,
            moves: Vec::new(),
            position: start,
        })
    }

    /// Reads a file in UTF-8 or GB2312. Of GB2312 it knows only the two results; other characters of the header
    /// become U+FFFD.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ParseError> {
        ParseError::check_length(bytes.len())?;
        str::from_utf8(bytes).map_or_else(|_| read(&decode_gb2312(bytes)), read)
    }

    /// Names the teams. A field of the header has at most 200 characters, and no `]` or control character.
    pub fn with_teams(mut self, first: &str, second: &str) -> Result<Self, SetupError> {
        self.header.teams = [field(first)?, field(second)?];
        Ok(self)
    }

    /// Says when and where the game was played, such as `2019.10.11 14:00 Beijing`, and at what event.
    pub fn with_event(mut self, time_and_place: &str, event: &str) -> Result<Self, SetupError> {
        (self.header.time_and_place, self.header.event) = (field(time_and_place)?, field(event)?);
        Ok(self)
    }

    /// Adds a roll or a step if it is legal, and otherwise changes nothing. A winning step fills in the result.
    ///
    /// A roll is written only together with its step.
    pub fn push(&mut self, mv: EinSteinMove) -> Result<(), MoveError> {
        self.position.apply(mv)?;
        self.moves.push(mv);
        if let Turn::Over(Outcome::Win(winner)) = self.position.turn() {
            self.header.result = RESULTS[usize::from(winner != self.start.mover().player())].into();
        }
        Ok(())
    }

    /// The first team and the second.
    pub fn teams(&self) -> [&str; 2] {
        self.header.teams.each_ref().map(String::as_str)
    }

    /// The result as the header states it: 先手胜 if the first mover won, 后手胜 if the second did. Reading does
    /// not check it against the moves, since a game can also be lost on time.
    pub fn result(&self) -> &str {
        &self.header.result
    }

    /// When and where the game was played.
    pub fn time_and_place(&self) -> &str {
        &self.header.time_and_place
    }

    /// The name of the event, and any further fields of the header.
    pub fn event(&self) -> &str {
        &self.header.event
    }

    /// The set-up.
    pub fn start(&self) -> EinStein {
        self.start
    }

    /// The rolls and steps.
    pub fn moves(&self) -> &[EinSteinMove] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> EinStein {
        self.position
    }
}

impl fmt::Display for ContestRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Header {
            teams: [first, second],
            result,
            time_and_place,
            event,
        } = &self.header;
        writeln!(
            f,
            "#[WTN][{first}][{second}][{result}][{time_and_place}][{event}];"
        )?;
        let name = |cell: Cell| cell.to_string().to_uppercase();
        // Without a step, only the order of these lines can say who begins.
        let leading = if self.moves.len() < 2 {
            self.start.mover()
        } else {
            CubeColor::Red
        };
        for color in [leading, leading.other()] {
            let items = cells().filter_map(|cell| {
                let cube = self
                    .start
                    .cube_on(cell)
                    .filter(|cube| cube.color() == color)?;
                Some(format!("{}-{}", name(cell), cube.number()))
            });
            writeln!(
                f,
                "{}:{}",
                color.letter(),
                items.collect::<Vec<_>>().join(";")
            )?;
        }
        let mut game = self.start;
        for (index, &mv) in self.moves.iter().enumerate() {
            if let EinSteinMove::Step(cube, heading) = mv
                && let (Some(die), Some(cell)) = (game.die(), game.target(cube, heading))
            {
                writeln!(f, "{}:{die};({cube},{})", index / 2 + 1, name(cell))?;
            }
            game.apply_unchecked(mv);
        }
        Ok(())
    }
}

impl FromStr for ContestRecord {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        ParseError::check_length(text.len())?;
        read(text)
    }
}

fn field(text: &str) -> Result<String, SetupError> {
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

fn decode_gb2312(mut bytes: &[u8]) -> String {
    let mut text = String::new();
    loop {
        if let Some(result) = RESULTS_IN_GB2312
            .iter()
            .position(|result| bytes.starts_with(result))
        {
            text += RESULTS[result];
            bytes = &bytes[RESULTS_IN_GB2312[result].len()..];
            continue;
        }
        let (c, rest) = match *bytes {
            [] => return text,
            [byte @ ..=0x7f, ref rest @ ..] => (char::from(byte), rest),
            // The third row holds the full-width forms of ASCII.
            [0xa3, byte @ 0xa1..=0xfe, ref rest @ ..] => (char::from(byte - 0x80), rest),
            [_, 0xa1..=0xfe, ref rest @ ..] | [_, ref rest @ ..] => {
                (char::REPLACEMENT_CHARACTER, rest)
            }
        };
        text.push(c);
        bytes = rest;
    }
}

fn read(text: &str) -> Result<ContestRecord, ParseError> {
    let mut reader = Reader::default();
    for (index, line) in text.replace("\r\n", "\n").split(['\n', '\r']).enumerate() {
        reader
            .read_line(trim(line))
            .map_err(|cause| ParseError::at(format!("line {}", index + 1), cause))?;
    }
    let mut record = match reader.record.take() {
        Some(record) => record,
        None => reader
            .set_up(None)
            .map_err(|cause| ParseError(cause.to_string()))?,
    };
    if let Some(header) = reader.header {
        let result = if header.result.is_empty() {
            record.header.result
        } else {
            header.result
        };
        record.header = Header { result, ..header };
    }
    Ok(record)
}

#[derive(Default)]
struct Reader {
    header: Option<Header>,
    cubes: Vec<(Cube, Cell)>,
    /// From the first step on, which tells who begins.
    record: Option<ContestRecord>,
}

impl Reader {
    fn read_line(&mut self, line: &str) -> Result<(), Box<dyn Error>> {
        if line.starts_with(['#', '[']) {
            if self.header.is_none() && line.contains('[') {
                self.header = Some(read_header(line)?);
            }
            return Ok(());
        }
        let narrowed: String = line.chars().map(without_full_width).collect();
        let words: Vec<_> = narrowed
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let Some((first, items)) = words.split_first() else {
            return Ok(());
        };
        match (CubeColor::named(first), first.parse::<usize>(), items) {
            (Some(color), ..) => self.read_set_up(color, items),
            (_, Ok(number), &[die, cube, cell]) => {
                self.read_step(number, die, cube.parse()?, cell.parse()?)
            }
            _ => Err(ParseError::expected(
                "a set-up such as R:A5-1;B5-2;… or a move such as 1:5;(R5,C3)",
                line,
            )
            .into()),
        }
    }

    fn read_set_up(&mut self, color: CubeColor, items: &[&str]) -> Result<(), Box<dyn Error>> {
        if self.has_set_up(color) {
            return Err(format!("{color} is set up a second time; a record holds one game").into());
        } else if items.len() != 12 {
            return Err(format!("{color}'s set-up must be six items such as A5-1").into());
        }
        for item in items.chunks(2) {
            let cube = item[1]
                .parse()
                .ok()
                .and_then(|number| Cube::new(color, number));
            self.cubes.push((
                cube.ok_or_else(|| ParseError::expected("a number from 1 to 6", item[1]))?,
                item[0].parse()?,
            ));
        }
        // A fault of the set-up is reported at the set-up, not at the first move.
        if self.has_set_up(color.other()) {
            self.set_up(None).map(drop)
        } else {
            Ok(())
        }
    }

    fn read_step(
        &mut self,
        number: usize,
        die: &str,
        cube: Cube,
        cell: Cell,
    ) -> Result<(), Box<dyn Error>> {
        let record = match self.record {
            Some(ref mut record) => record,
            None => self.record.insert(self.set_up(Some(cube.color()))?),
        };
        let expected = record.moves.len() / 2 + 1;
        if number > expected {
            return Err(format!("this is move {expected}, not {number}; a line is missing").into());
        }
        let die = die
            .parse()
            .ok()
            .filter(|die| (1..=6).contains(die))
            .ok_or_else(|| ParseError::expected("a die", die))?;
        record.push(EinSteinMove::Roll(die))?;
        Ok(record.push(record.position.step_to(cube, cell)?)?)
    }

    fn has_set_up(&self, color: CubeColor) -> bool {
        self.cubes.iter().any(|(cube, _)| cube.color() == color)
    }

    fn set_up(&self, first: Option<CubeColor>) -> Result<ContestRecord, Box<dyn Error>> {
        if let Some(color) = CubeColor::ALL
            .into_iter()
            .find(|&color| !self.has_set_up(color))
        {
            return Err(format!(
                "the line with {color}'s set-up, which begins {}:, is missing",
                color.letter()
            )
            .into());
        }
        Ok(ContestRecord::new(EinStein::arrange(
            &self.cubes,
            first.unwrap_or(self.cubes[0].0.color()),
        )?)?)
    }
}

/// A Chinese keyboard types `：` and `（` for `:` and `(`, and can do the same to letters and digits.
fn without_full_width(c: char) -> char {
    if ('！'..='～').contains(&c) {
        char::from((c as u32 - 0xfee0) as u8)
    } else {
        c
    }
}

fn read_header(line: &str) -> Result<Header, SetupError> {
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
    // A header of the usual length has the result third. In any other it is found by its words, if it is there.
    let is_result = |field: &&str| RESULTS.iter().any(|result| field.contains(result));
    let found = fields.iter().position(is_result);
    let usual =
        fields.len() == 5 && (found.is_none() || fields[2].is_empty() || is_result(&fields[2]));
    let result = if usual { Some(2) } else { found }.map_or("", |index| fields.remove(index));
    let get = |index: usize| field(fields.get(index).unwrap_or(&""));
    let event = field(&fields.get(3..).unwrap_or_default().join(" "))?;
    Ok(Header {
        teams: [get(0)?, get(1)?],
        result: field(result)?,
        time_and_place: get(2)?,
        event,
    })
}
