//! The rules of EinStein würfelt nicht.

use super::cube::{Cube, CubeColor, EinSteinMove, Heading};
use crate::Rng;
use crate::board::errors::{MoveError, SetupError};
use crate::board::game::{Game, Outcome, Turn, check_with_reason};
use crate::board::games::bits::Bits;
use crate::board::uniform::geometry::Cell;
use crate::support::cpu::{Cpu, Kernel, dispatch};

/// A cube's place is counted row by row from its own corner, so that both colours move alike. The same cell is
/// `GOAL - place` to the other colour.
pub(super) const GOAL: u8 = 24;
pub(super) const HOME: [u8; 6] = [0, 1, 2, 5, 6, 10];
const GONE: u8 = 0x7f;
/// By heading.
const STEPS: [u8; 3] = [1, 5, 6];
/// The lowest bit of each cube's byte.
const ONES: u64 = 0x0101_0101_0101;

/// The headings that stay on the board, as bits, by place.
static HEADINGS: [u8; 128] = {
    let (mut headings, mut place) = ([0; 128], 0);
    while place < GOAL as usize {
        let (along_row, along_column) = ((place % 5 < 4) as u8, (place / 5 < 4) as u8);
        headings[place] = along_row | along_column << 1 | (along_row & along_column) << 2;
        place += 1;
    }
    headings
};

/// The six cubes of one colour: a byte each, which holds its place or `GONE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Army(u64);

impl Army {
    const NONE: Self = Self(ONES * GONE as u64);

    #[inline(always)]
    fn place(self, index: u32) -> u8 {
        (self.0 >> (8 * index)) as u8 & GONE
    }

    /// The top bit of the byte of each cube that is on `place`.
    #[inline(always)]
    fn on(self, place: u8) -> u64 {
        !((self.0 ^ (ONES * u64::from(place))) + Self::NONE.0) & ONES << 7
    }

    #[inline(always)]
    fn without_cube_on(self, place: u8) -> Self {
        Self(self.0 | ((self.on(place) >> 7) * u64::from(GONE)))
    }

    /// The steps that `die` allows: bit 8 × cube + heading for each.
    #[inline(always)]
    fn steps(self, die: u8) -> u64 {
        // Only `GONE` has bit 6. If the rolled cube lives, it is both the nearest above and the nearest below.
        let living = !self.0 >> 6 & ONES;
        let above = living & u64::MAX << (8 * (die - 1));
        let below = living & !(u64::MAX << (8 * die));
        // Where there is none, these find an empty byte or cube 1, which is then gone.
        let nearest = [(above | 1 << 48).trailing_zeros(), (below | 1).ilog2()];
        let of = |shift: u32| u64::from(HEADINGS[usize::from(self.place(shift / 8))]) << shift;
        (of(nearest[0]) | of(nearest[1])) & (living * 7)
    }

    /// Takes the step with this bit. Gives both armies after it, and whether it wins.
    #[inline(always)]
    fn step(self, enemy: Self, bit: u32) -> (Self, Self, bool) {
        let length = STEPS[bit as usize % 8];
        let target = self.place(bit / 8) + length;
        let own = Self(self.without_cube_on(target).0 + (u64::from(length) << (bit / 8 * 8)));
        let enemy = enemy.without_cube_on(GOAL - target);
        (own, enemy, target == GOAL || enemy == Self::NONE)
    }

    /// The sum, over the rolls, of how near the best cube that may move is to the goal.
    fn prospects(self) -> f64 {
        let nearness = |bit: u32| {
            let place = self.place(bit / 8);
            1 << (place % 5).min(place / 5)
        };
        (1..=6)
            .filter_map(|die| Bits([self.steps(die)]).map(nearness).max())
            .sum::<u32>()
            .into()
    }
}

/// A position of EinStein würfelt nicht. Red is player 0 and starts around `a5`, at the top left; Blue starts
/// around `e1`. Chance rolls the die before each step.
///
/// Its text is the 25 cells row by row from the top left (`A` to `F` for Red's cubes, `a` to `f` for Blue's, `.`),
/// then `R` or `B` for whose turn it is, then the die if it has been rolled. `{:#}` shows a grid of `R2`, `B2`
/// and `-` instead. Its [value](Game::value) is the chance to win.
///
/// ```
/// use jass::board::{CubeColor, EinStein, Game};
///
/// let mut game = EinStein::new([1, 2, 3, 4, 5, 6], [6, 5, 4, 3, 2, 1], CubeColor::Red)?;
/// game.apply("roll 5".parse()?)?;
/// game.apply("R5 FORWARD".parse()?)?;
/// assert_eq!(game.to_string(), "ABC..D....F.E.a...bc..def B");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "WTN")]
pub struct EinStein {
    /// The cubes of the side whose turn it is, and of the other.
    own: Army,
    enemy: Army,
    mover: CubeColor,
    /// 0 before the roll.
    die: u8,
    /// Whether the last step won.
    won: bool,
}

impl EinStein {
    /// The start of a game in which `first` rolls first.
    ///
    /// Each side lists its cubes row by row from its own corner: Red on `a5 b5 c5 a4 b4 a3`, and Blue on
    /// `e1 d1 c1 e2 d2 e3`.
    pub fn new(red: [u8; 6], blue: [u8; 6], first: CubeColor) -> Result<Self, SetupError> {
        let mut cubes = Vec::new();
        for (color, numbers) in [(CubeColor::Red, red), (CubeColor::Blue, blue)] {
            for (number, place) in numbers.into_iter().zip(HOME) {
                let no_such_cube = || {
                    SetupError(format!(
                        "{color} has no cube {number}; cubes are numbered 1 to 6"
                    ))
                };
                cubes.push((
                    Cube::new(color, number).ok_or_else(no_such_cube)?,
                    cell_at(color, place),
                ));
            }
        }
        Self::arrange(&cubes, first)
    }

    /// The start of a game in which both set-ups are drawn at random, and `first` rolls first.
    pub fn random(first: CubeColor, rng: &mut Rng) -> Self {
        Self::new(random_order(rng), random_order(rng), first).expect("an order has each cube once")
    }

    /// The position with `cubes` on their cells, before the roll of `mover`, unless the game is over.
    pub(super) fn arrange(cubes: &[(Cube, Cell)], mover: CubeColor) -> Result<Self, SetupError> {
        let mut armies = [Army::NONE; 2];
        for (count, &(cube, cell)) in cubes.iter().enumerate() {
            let place = place_of(cube.color(), cell)
                .ok_or_else(|| SetupError(format!("{cell} is not on the board")))?;
            match cubes[..count]
                .iter()
                .find(|earlier| earlier.0 == cube || earlier.1 == cell)
            {
                Some(&(twin, _)) if twin == cube => {
                    return Err(SetupError(format!("{cube} is on the board twice")));
                }
                Some(_) => return Err(SetupError(format!("two cubes are on {cell}"))),
                None => {
                    armies[cube.color().player()].0 ^= u64::from(GONE ^ place) << (8 * cube.index())
                }
            }
        }
        let has_won = |side: usize| armies[side].on(GOAL) != 0 || armies[1 - side] == Army::NONE;
        let (mover, won) = match (has_won(0), has_won(1)) {
            (true, true) => {
                return Err(SetupError(
                    "both sides have won, or there is no cube".into(),
                ));
            }
            (true, false) => (CubeColor::Blue, true),
            (false, true) => (CubeColor::Red, true),
            (false, false) => (mover, false),
        };
        Ok(Self {
            own: armies[mover.player()],
            enemy: armies[mover.other().player()],
            mover,
            die: 0,
            won,
        })
    }

    /// The side that is to step, or to roll first. At the end it is the loser.
    pub fn mover(&self) -> CubeColor {
        self.mover
    }

    /// The number that was rolled, until the step is taken.
    pub fn die(&self) -> Option<u8> {
        (self.die != 0).then_some(self.die)
    }

    /// Where `cube` stands, unless it is gone.
    pub fn cell_of(&self, cube: Cube) -> Option<Cell> {
        let place = self.place(cube);
        (place != GONE).then(|| cell_at(cube.color(), place))
    }

    /// The cube that stands on `cell`.
    pub fn cube_on(&self, cell: Cell) -> Option<Cube> {
        CubeColor::ALL.into_iter().find_map(|color| {
            let found = self.army(color).on(place_of(color, cell)?);
            (found != 0).then(|| Cube::at(color, found.trailing_zeros() as usize / 8))
        })
    }

    /// The cell that `cube` would step on, if there is one.
    pub(super) fn target(&self, cube: Cube, heading: Heading) -> Option<Cell> {
        let place = self.place(cube);
        let is_open = HEADINGS[usize::from(place)] >> heading as u8 & 1 == 1;
        is_open.then(|| cell_at(cube.color(), place + STEPS[heading as usize]))
    }

    /// The step that takes `cube` to `cell`, whatever the die says.
    pub(super) fn step_to(&self, cube: Cube, cell: Cell) -> Result<EinSteinMove, MoveError> {
        let heading = Heading::ALL
            .into_iter()
            .find(|&heading| self.target(cube, heading) == Some(cell));
        heading
            .map(|heading| EinSteinMove::Step(cube, heading))
            .ok_or_else(|| {
                MoveError::Illegal(match self.cell_of(cube) {
                    Some(from) => format!("{cube} cannot step from {from} to {cell}"),
                    None => format!("{cube} is no longer on the board"),
                })
            })
    }

    fn army(&self, color: CubeColor) -> Army {
        if color == self.mover {
            self.own
        } else {
            self.enemy
        }
    }

    fn place(&self, cube: Cube) -> u8 {
        self.army(cube.color()).place(cube.index() as u32)
    }

    fn why_not(&self, mv: EinSteinMove) -> String {
        let mut allowed = self.moves().filter_map(|mv| match mv {
            EinSteinMove::Step(cube, _) => Some(cube),
            EinSteinMove::Roll(_) => None,
        });
        let Some(low) = allowed.next() else {
            return "the die must be rolled first, and shows 1 to 6".into();
        };
        let high = allowed.last().unwrap_or(low);
        match mv {
            EinSteinMove::Roll(_) => format!(
                "the die already shows {}; name a cube and a heading",
                self.die
            ),
            EinSteinMove::Step(cube, _) if cube.color() != self.mover => {
                format!("it is {}'s move", self.mover)
            }
            EinSteinMove::Step(cube, heading) if cube == low || cube == high => {
                format!("{cube} would leave the board by going {heading}")
            }
            EinSteinMove::Step(..) if low == high => {
                format!("the die shows {}, so {low} must move", self.die)
            }
            EinSteinMove::Step(..) => {
                format!("the die shows {}, so {low} or {high} must move", self.die)
            }
        }
    }
}

pub(super) fn random_order(rng: &mut Rng) -> [u8; 6] {
    let mut order = [1, 2, 3, 4, 5, 6];
    rng.shuffle(&mut order);
    order
}

/// The cell that `color` counts as `place`. Red counts as one reads, from the top left.
pub(super) fn cell_at(color: CubeColor, place: u8) -> Cell {
    let index = u32::from(if color == CubeColor::Red {
        place
    } else {
        GOAL - place
    });
    Cell::at((4 - index / 5) * 5 + index % 5, 5)
}

fn place_of(color: CubeColor, cell: Cell) -> Option<u8> {
    let index =
        (cell.column().max(cell.row()) < 5).then(|| (4 - cell.row()) * 5 + cell.column())?;
    Some(if color == CubeColor::Red {
        index
    } else {
        GOAL - index
    })
}

struct Playout<'a>(&'a EinStein, &'a mut Rng);

impl Kernel for Playout<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> usize {
        let Self(
            &EinStein {
                mut own,
                mut enemy,
                mover,
                mut die,
                mut won,
            },
            rng,
        ) = self;
        let mut last_mover = mover.other().player();
        while !won {
            let steps = own.steps(if die == 0 {
                1 + rng.below(6) as u8
            } else {
                die
            });
            let step = cpu.nth_bit(steps, rng.below(steps.count_ones() as usize) as u32);
            (enemy, own, won) = own.step(enemy, step.trailing_zeros());
            (last_mover, die) = (last_mover ^ 1, 0);
        }
        last_mover
    }
}

impl Game for EinStein {
    type Move = EinSteinMove;

    #[inline(always)]
    fn turn(&self) -> Turn {
        match self.die {
            _ if self.won => Turn::Over(Outcome::Win(self.mover.other().player())),
            0 => Turn::Chance,
            _ => Turn::Player(self.mover.player()),
        }
    }

    #[inline(always)]
    fn moves(&self) -> impl Iterator<Item = EinSteinMove> {
        let Self {
            own,
            mover,
            die,
            won,
            ..
        } = *self;
        let legal = match die {
            _ if won => 0,
            0 => 0b111_1110,
            _ => own.steps(die),
        };
        Bits([legal]).map(move |bit| match die {
            0 => EinSteinMove::Roll(bit as u8),
            _ => EinSteinMove::Step(
                Cube::at(mover, bit as usize / 8),
                Heading::ALL[bit as usize % 8],
            ),
        })
    }

    #[inline(always)]
    fn apply_unchecked(&mut self, mv: EinSteinMove) {
        match mv {
            EinSteinMove::Roll(number) => self.die = number,
            EinSteinMove::Step(cube, heading) => {
                (self.enemy, self.own, self.won) = self
                    .own
                    .step(self.enemy, 8 * cube.index() as u32 + heading as u32);
                (self.mover, self.die) = (self.mover.other(), 0);
            }
        }
    }

    fn check(&self, mv: EinSteinMove) -> Result<(), MoveError> {
        check_with_reason(self, mv, || self.why_not(mv))
    }

    #[inline(always)]
    fn random_move(&self, rng: &mut Rng) -> Option<EinSteinMove> {
        match self.turn() {
            Turn::Chance => Some(EinSteinMove::Roll(1 + rng.below(6) as u8)),
            _ => self.moves().nth(rng.below(self.moves().count())),
        }
    }

    #[inline]
    fn playout(&self, rng: &mut Rng) -> Outcome {
        Outcome::Win(dispatch(Playout(self, rng)))
    }

    /// Before the end, it compares how near to the goal the cubes are that the rolls would let each side move.
    fn value(&self, player: usize) -> f64 {
        if let Turn::Over(outcome) = self.turn() {
            return outcome.reward(player);
        }
        let (own, enemy) = (self.own.prospects(), self.enemy.prospects());
        (if player == self.mover.player() {
            own
        } else {
            enemy
        }) / (own + enemy)
    }
}
