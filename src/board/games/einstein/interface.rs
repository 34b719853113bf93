//! EinStein as people and interfaces see it: text, board and factory.

use super::cube::{COLORS, Cube, CubeColor, EinSteinMove, Heading, split_cube};
use super::rules::{EinStein, GOAL, cell_at, random_order};
use crate::Rng;
use crate::board::errors::{MoveError, ParseError};
use crate::board::game::Game;
use crate::board::uniform::action::{Action, Move};
use crate::board::uniform::board::Board;
use crate::board::uniform::describe::{Describe, plain};
use crate::board::uniform::factory::{Factory, Param, Setting};
use crate::board::uniform::geometry::{Cell, Direction, Grid, Pos};
use crate::board::uniform::piece::{Piece, Species};
use crate::board::uniform::ruler::Ruler;
use crate::support::text::trim;
use std::fmt::{self, Write};
use std::str::FromStr;

/// All cells, row by row from the top left.
pub(super) fn cells() -> impl Iterator<Item = Cell> {
    (0..=GOAL).map(|place| cell_at(CubeColor::Red, place))
}

impl fmt::Display for EinStein {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cubes = cells().map(|cell| self.cube_on(cell));
        if f.alternate() {
            let names: Vec<_> = cubes
                .map(|cube| cube.map_or("-".into(), |cube| cube.to_string()))
                .collect();
            return f.write_str(
                &names
                    .chunks(5)
                    .map(|row| row.join("\t"))
                    .collect::<Vec<_>>()
                    .join("\n"),
            );
        }
        let letter =
            |cube: Cube| char::from([b'A', b'a'][cube.color().player()] + cube.index() as u8);
        cubes
            .into_iter()
            .try_for_each(|cube| f.write_char(cube.map_or('.', letter)))?;
        write!(f, " {}", self.mover().letter())?;
        self.die().map_or(Ok(()), |die| write!(f, " {die}"))
    }
}

/// Ignores spaces, and reads `-` for `.`. If no side is named, Blue is to roll.
impl FromStr for EinStein {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        ParseError::check_length(text.len())?;
        let mut marks = trim(text).chars().filter(|c| !c.is_whitespace());
        let mut cubes = Vec::new();
        for (count, cell) in cells().enumerate() {
            match marks
                .next()
                .ok_or_else(|| ParseError(format!("a position has 25 cells, not {count}")))?
            {
                mark @ 'A'..='F' => cubes.push((
                    Cube::at(CubeColor::Red, usize::from(mark as u8 - b'A')),
                    cell,
                )),
                mark @ 'a'..='f' => cubes.push((
                    Cube::at(CubeColor::Blue, usize::from(mark as u8 - b'a')),
                    cell,
                )),
                '.' | '-' => {}
                mark => {
                    return Err(ParseError::at(
                        cell,
                        ParseError::expected("A-F, a-f or a dot", &mark.to_string()),
                    ));
                }
            }
        }
        let rest: String = marks.collect();
        let (mover, die) = match (
            rest.as_str(),
            CubeColor::named(&rest),
            split_cube(&rest, None),
        ) {
            ("", ..) => (CubeColor::Blue, None),
            (_, Some(color), _) => (color, None),
            (_, _, Some((rolled, ""))) => (rolled.color(), Some(rolled.number())),
            _ => {
                return Err(ParseError::at(
                    "after 25 cells",
                    ParseError::expected("R or B, and perhaps a die", &rest),
                ));
            }
        };
        let mut game =
            Self::arrange(&cubes, mover).map_err(|error| ParseError(error.to_string()))?;
        if let Some(die) = die {
            game.apply(EinSteinMove::Roll(die))
                .map_err(|error| ParseError::at("the die", error))?;
        }
        Ok(game)
    }
}

fn piece(cube: Cube) -> Piece {
    let name = ["cube 1", "cube 2", "cube 3", "cube 4", "cube 5", "cube 6"][cube.index()];
    Piece::new(
        Species::new(name, char::from(b'0' + cube.number())),
        COLORS[cube.color().player()],
    )
}

impl Describe for EinStein {
    fn colors(&self) -> &'static [&'static str] {
        &COLORS
    }

    fn board(&self) -> Board {
        Board::new(Grid::Square, 5, 5)
            .expect("the size is valid")
            .with_pieces(|cell| self.cube_on(cell).map(piece))
    }

    fn describe(&self, mv: EinSteinMove) -> Move {
        use Direction::{Down, DownRight, Left, Right, Up, UpLeft};
        let (cube, heading) = match mv {
            EinSteinMove::Roll(number) => return Move::Roll(number.into()),
            EinSteinMove::Step(cube, heading) => (cube, heading),
        };
        let direction =
            [[Right, Down, DownRight], [Left, Up, UpLeft]][cube.color().player()][heading as usize];
        let pos = |cell: Cell| Pos::new(cell.column(), cell.row());
        let victim = self
            .target(cube, heading)
            .filter(|&cell| self.cube_on(cell).is_some());
        let capture = victim.map(|cell| Action::Remove(vec![pos(cell)]));
        let step = self
            .cell_of(cube)
            .map(|from| Action::Move(vec![pos(from)], direction, 1));
        Move::Actions(capture.into_iter().chain(step).collect())
    }

    /// Also reads a step without the colour (`2 f`), or with the cell to step on (`R2 c3`).
    fn parse_move(&self, text: &str) -> Result<EinSteinMove, MoveError> {
        ParseError::check_length(text.len())?;
        if let Some((cube, rest)) = split_cube(
            &plain(text).replace([',', '(', ')'], ""),
            Some(self.mover()),
        ) {
            if let Some(heading) = Heading::named(rest) {
                return Ok(EinSteinMove::Step(cube, heading));
            } else if let Ok(cell) = rest.parse() {
                return self.step_to(cube, cell);
            }
        }
        let unreadable = |_| {
            ParseError::expected(
                "a cube and then LEFT, RIGHT, FORWARD or the cell to step on",
                text,
            )
        };
        Ok(text.parse().map_err(unreadable)?)
    }
}

impl EinStein {
    /// The factory `einstein`. Its parameters `red` and `blue` are `random`, the default, or an order such as
    /// `615243`, as in [`new`](Self::new). `first` is `red`, the default, or `blue`.
    pub fn factory() -> Box<dyn Factory> {
        let order = |name, prompt| Param::new(name, prompt, Order::all(), Order(None));
        Box::new(EinSteinFactory {
            red: order("red", "Red's cubes on a5 b5 c5 a4 b4 a3"),
            blue: order("blue", "Blue's cubes on e1 d1 c1 e2 d2 e3"),
            first: Param::new("first", "Who rolls first", CubeColor::ALL, CubeColor::Red),
        })
    }
}

/// A side's set-up, unless it is left to chance.
#[derive(Debug, PartialEq)]
struct Order(Option<[u8; 6]>);

impl Order {
    /// The 720 set-ups in ascending order: a rank's digits in the factorial base pick from the cubes that are left.
    fn all() -> impl Iterator<Item = Self> {
        (0..720).map(|rank| {
            let mut left = vec![1, 2, 3, 4, 5, 6];
            Self(Some(
                [120, 24, 6, 2, 1, 1].map(|weight| left.remove(rank / weight % left.len())),
            ))
        })
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(numbers) => numbers.iter().try_for_each(|number| write!(f, "{number}")),
            None => f.write_str("random"),
        }
    }
}

#[derive(Debug)]
struct EinSteinFactory {
    red: Param<Order>,
    blue: Param<Order>,
    first: Param<CubeColor>,
}

impl Factory for EinSteinFactory {
    fn name(&self) -> &str {
        "einstein"
    }

    fn summary(&self) -> &str {
        "Reach the far corner, or take the other side's last cube. The die picks the cube, or the nearest that is left.\n\
         It steps LEFT along its row, RIGHT along its column or FORWARD diagonally, and takes whatever stands there."
    }

    fn new_game(&self, rng: &mut Rng) -> Ruler {
        let [red, blue] =
            [&self.red, &self.blue].map(|order| order.get().0.unwrap_or_else(|| random_order(rng)));
        Ruler::new(
            EinStein::new(red, blue, *self.first.get()).expect("an order has each cube once"),
        )
    }

    fn params(&mut self) -> Vec<&mut dyn Setting> {
        vec![&mut self.red, &mut self.blue, &mut self.first]
    }
}
