//! The records of the Chinese university computer games contest.

use super::cube::{Cube, CubeColor, EinSteinMove, Heading};
use super::header::{Header, RESULTS, field};
use super::interface::cells;
use super::rules::{EinStein, HOME, cell_at};
use crate::board::errors::{MoveError, ParseError, SetupError};
use crate::board::game::{Game, Outcome, Turn};
use crate::board::uniform::geometry::Cell;
use crate::support::text::{excerpt, lines, trim};
use std::error::Error;
use std::fmt;
use std::str::FromStr;

/// A game of [`EinStein`], finished or not, in the "WTN" form of the Chinese university computer games contest.
///
/// Contest programs differ, so the reader is lenient about everything but the rules: case, spaces,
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

    /// Reads a file in UTF-8, or else in GB2312 or its successors GBK and GB 18030.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ParseError> {
        ParseError::check_length(bytes.len())?;
        str::from_utf8(bytes).map_or_else(|_| read(&encoding_rs::GB18030.decode(bytes).0), read)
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

    /// The result as the header states it: 先手胜 if the first mover won, 后手胜 if the second did, or by colour,
    /// as in 红方胜 for Red. Reading does not check it against the moves, since a game can also be lost on time.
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
        writeln!(f, "{}", self.header)?;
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

fn read(text: &str) -> Result<ContestRecord, ParseError> {
    let mut reader = Reader::default();
    for (index, line) in lines(text).enumerate() {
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
                self.header = Some(Header::read(line)?);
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
                let (cell, before) = (
                    cell.parse()?,
                    self.record.as_ref().map(ContestRecord::position),
                );
                let read = cube
                    .parse()
                    .map_err(Box::from)
                    .and_then(|cube| self.read_step(number, die, cube, cell));
                read.map_err(|cause| self.as_from_and_to(before, cube, cell).unwrap_or(cause))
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

    /// Explains a refused step that makes sense if `word` is the cell that a cube leaves. `B4` can be a cube or a cell.
    fn as_from_and_to(
        &self,
        before: Option<EinStein>,
        word: &str,
        to: Cell,
    ) -> Option<Box<dyn Error>> {
        let from: Cell = word.parse().ok()?;
        let position = before.or_else(|| Some(self.set_up(None).ok()?.start))?;
        let cube = position.cube_on(from)?;
        let may_move = before.is_none() || cube.color() == position.mover();
        let is_one_step = Heading::ALL
            .into_iter()
            .any(|heading| position.target(cube, heading) == Some(to));
        let (from, to) = (excerpt(word), to.to_string().to_uppercase());
        let advice = format!(
            "({from},{to}) seems to give the cells from and to, but a move names its cube: write ({cube},{to})"
        );
        (may_move && is_one_step).then(|| advice.into())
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
