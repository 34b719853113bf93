//! Cubes, their moves, and the text of both.

use crate::board::errors::ParseError;
use crate::board::uniform::describe::plain;
use std::fmt;
use std::str::FromStr;

pub(super) const COLORS: [&str; 2] = ["red", "blue"];

/// A side in [`EinStein`](super::rules::EinStein). Its text is `red` or `blue`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CubeColor {
    /// Player 0, who starts at the top left.
    Red,
    /// Player 1, who starts at the bottom right.
    Blue,
}

impl CubeColor {
    pub(super) const ALL: [Self; 2] = [Self::Red, Self::Blue];

    /// The index of the player.
    #[inline]
    pub const fn player(self) -> usize {
        self as usize
    }

    #[inline]
    pub(super) const fn other(self) -> Self {
        Self::ALL[1 - self.player()]
    }

    pub(super) const fn letter(self) -> char {
        ['R', 'B'][self.player()]
    }

    /// The colour with this name or initial, in either case.
    pub(super) fn named(name: &str) -> Option<Self> {
        let fits =
            |full: &str| name.eq_ignore_ascii_case(full) || name.eq_ignore_ascii_case(&full[..1]);
        Self::ALL
            .into_iter()
            .find(|color| fits(COLORS[color.player()]))
    }
}

impl fmt::Display for CubeColor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(COLORS[self.player()])
    }
}

/// One of the twelve cubes. Its text is its colour's initial and its number.
///
/// ```
/// use jass::board::{Cube, CubeColor};
///
/// let cube: Cube = "B2".parse()?;
/// assert_eq!((cube.color(), cube.number(), cube.id()), (CubeColor::Blue, 2, 12));
/// assert_eq!(Cube::from_id(22).unwrap().to_string(), "R2");
/// # Ok::<(), jass::board::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cube {
    color: CubeColor,
    number: u8,
}

impl Cube {
    /// The cube of `color` with `number`, if that is from 1 to 6.
    pub const fn new(color: CubeColor, number: u8) -> Option<Self> {
        if matches!(number, 1..=6) {
            Some(Self { color, number })
        } else {
            None
        }
    }

    /// The cube with this [id](Self::id). The id 0 stands for an empty cell, and like any other gives `None`.
    pub const fn from_id(id: u8) -> Option<Self> {
        match id / 10 {
            1 => Self::new(CubeColor::Blue, id % 10),
            2 => Self::new(CubeColor::Red, id % 10),
            _ => None,
        }
    }

    /// The cube whose number is `index` + 1.
    #[inline(always)]
    pub(super) const fn at(color: CubeColor, index: usize) -> Self {
        Self {
            color,
            number: index as u8 + 1,
        }
    }

    #[inline(always)]
    pub(super) const fn index(self) -> usize {
        self.number as usize - 1
    }

    /// 11 to 16 for Blue's cubes, and 21 to 26 for Red's.
    pub const fn id(self) -> u8 {
        [20, 10][self.color.player()] + self.number
    }

    /// Whose cube it is.
    pub const fn color(self) -> CubeColor {
        self.color
    }

    /// The number, from 1 to 6.
    pub const fn number(self) -> u8 {
        self.number
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.color.letter(), self.number))
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cube {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        ParseError::check_length(text.len())?;
        match split_cube(&plain(text), None) {
            Some((cube, "")) => Ok(cube),
            _ => Err(ParseError::expected(
                "a cube, which is R1 to R6 or B1 to B6",
                text,
            )),
        }
    }
}

/// The cube at the start of a [`plain`] text, and the rest. The colour may be left out if it is `implied`.
pub(super) fn split_cube(text: &str, implied: Option<CubeColor>) -> Option<(Cube, &str)> {
    let (name, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    let color = if name.is_empty() {
        implied
    } else {
        CubeColor::named(name)
    };
    Some((Cube::new(color?, rest.as_bytes()[0] - b'0')?, &rest[1..]))
}

/// Where a cube steps, as it sees it on its way to the opposite corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "MoveDirection")]
pub enum Heading {
    /// Along its row: east for Red, west for Blue.
    Left,
    /// Along its column: south for Red, north for Blue.
    Right,
    /// Along the diagonal.
    Forward,
}

impl Heading {
    pub(super) const ALL: [Self; 3] = [Self::Left, Self::Right, Self::Forward];

    /// The heading whose name begins with `start`.
    pub(super) fn named(start: &str) -> Option<Self> {
        let fits = |heading: &Self| {
            !start.is_empty() && heading.to_string().to_lowercase().starts_with(start)
        };
        Self::ALL.into_iter().find(fits)
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["LEFT", "RIGHT", "FORWARD"][*self as usize])
    }
}

/// A move of [`EinStein`](super::rules::EinStein). Its text is `roll 4`, or a step such as `R2 FORWARD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EinSteinMove {
    /// Chance rolls this number.
    Roll(u8),
    /// A cube takes a step, and removes whatever stands there.
    Step(Cube, Heading),
}

impl fmt::Display for EinSteinMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Roll(number) => format!("roll {number}"),
            Self::Step(cube, heading) => format!("{cube} {heading}"),
        })
    }
}

/// Reads either case, a heading cut short (`r2 f`), and a roll as its bare number.
impl FromStr for EinSteinMove {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        ParseError::check_length(text.len())?;
        let words = plain(text);
        if let [digit @ b'1'..=b'6'] = words.strip_prefix("roll").unwrap_or(&words).as_bytes() {
            return Ok(Self::Roll(digit - b'0'));
        }
        let step = split_cube(&words, None)
            .and_then(|(cube, rest)| Some(Self::Step(cube, Heading::named(rest)?)));
        step.ok_or_else(|| {
            ParseError::expected("a roll, or a cube and LEFT, RIGHT or FORWARD", text)
        })
    }
}
