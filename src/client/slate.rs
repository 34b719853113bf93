//! The strokes on the chalk slate, for an app that draws it.
//!
//! Each side has half the slate, with a Z on it. A stroke counts 100 on the top line, 50 on the diagonal and 20 on the
//! bottom line. A V counts 500, and what is too little for a stroke stands in the margin.
//!
//! ```
//! use jass::slate::Chalk;
//!
//! let chalk = Chalk::EMPTY.with_points(97);
//! assert_eq!((chalk.fifties(), chalk.twenties(), chalk.margin()), (1, 2, 7));
//! ```

use crate::rules::sheet::{ScoreEntry, ScoreItem, ScoreSheet};
use crate::vocabulary::side::Side;

/// With this many strokes a line is full, and some are wiped out for a stroke of more worth.
const FULL_TOP_LINE: u32 = 20;
const FULL_DIAGONAL: u32 = 14;
const FULL_BOTTOM_LINE: u32 = 25;

/// What is written on one side's half of the slate.
///
/// Old strokes stay until their line is full, so the same total can look different in two games.
#[doc(alias = "Tafel", alias = "Tally")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chalk {
    five_hundreds: u32,
    hundreds: u32,
    fifties: u32,
    twenties: u32,
    margin: u32,
}

impl Chalk {
    /// A wiped slate.
    pub const EMPTY: Self = Self {
        five_hundreds: 0,
        hundreds: 0,
        fifties: 0,
        twenties: 0,
        margin: 0,
    };

    /// The half of a team or another side after the first `turns` turns of `sheet`. Each turn's points are written in one go, after any
    /// that the side began with. A turn that takes points off writes none.
    ///
    /// ```
    /// use jass::{Game, RandomPlayer, Rules, TeamId, slate::Chalk};
    ///
    /// let mut game = Game::new(Rules::schieber_1000(), 7, [1, 2, 3, 4].map(RandomPlayer::new));
    /// let outcome = game.play_to_end()?;
    /// let table = game.table();
    /// let chalk = Chalk::of_sheet(table.sheet(), TeamId::Team1, table.turns().len());
    /// assert_eq!(chalk.total_points(), outcome.total_points(TeamId::Team1));
    /// # Ok::<(), jass::GameError>(())
    /// ```
    pub fn of_sheet(sheet: &ScoreSheet, side: impl Into<Side>, turns: usize) -> Self {
        let side = side.into();
        // Carried points are there before the first turn.
        let written_after = |entry: &ScoreEntry| match entry.item {
            ScoreItem::Carried => 0,
            _ => entry.turn + 1,
        };
        sheet
            .entries()
            .chunk_by(|one, next| written_after(one) == written_after(next))
            .take_while(|entries| written_after(&entries[0]) <= turns)
            .map(|entries| {
                let own = entries.iter().filter(|entry| entry.side == side);
                u32::try_from(own.map(|entry| entry.points).sum::<i32>()).unwrap_or(0)
            })
            .fold(Self::EMPTY, Self::with_points)
    }

    /// The half with `points` more: they and the margin are written in as few new strokes as can be.
    /// It holds a total of `u32::MAX` at most.
    #[must_use]
    pub fn with_points(mut self, points: u32) -> Self {
        let mut rest = self.margin + points.min(u32::MAX - self.total_points());
        for (count, worth) in [
            (&mut self.five_hundreds, 500),
            (&mut self.hundreds, 100),
            (&mut self.fifties, 50),
            (&mut self.twenties, 20),
        ] {
            *count += rest / worth;
            rest %= worth;
        }
        self.margin = rest;
        self.with_full_lines_traded()
    }

    fn with_full_lines_traded(mut self) -> Self {
        if self.twenties >= FULL_BOTTOM_LINE {
            self.twenties -= 5;
            self.hundreds += 1;
        }
        if self.fifties >= FULL_DIAGONAL {
            self.fifties -= 2;
            self.hundreds += 1;
        }
        while self.hundreds >= FULL_TOP_LINE {
            self.hundreds -= 5;
            self.five_hundreds += 1;
        }
        self
    }

    /// The Vs, which stand on the top line.
    pub const fn five_hundreds(self) -> u32 {
        self.five_hundreds
    }

    /// The strokes on the top line, 19 at most. Each fifth crosses the four before it.
    pub const fn hundreds(self) -> u32 {
        self.hundreds
    }

    /// The strokes on the diagonal, 13 at most. Each second crosses the one before it.
    pub const fn fifties(self) -> u32 {
        self.fifties
    }

    /// The strokes on the bottom line, 24 at most. Each fifth crosses the four before it.
    pub const fn twenties(self) -> u32 {
        self.twenties
    }

    /// The number in the margin, from 0 to 19.
    pub const fn margin(self) -> u32 {
        self.margin
    }

    /// What the strokes and the margin add up to.
    pub const fn total_points(self) -> u32 {
        500 * self.five_hundreds
            + 100 * self.hundreds
            + 50 * self.fifties
            + 20 * self.twenties
            + self.margin
    }
}
