//! How a network's weights are laid out: one table, whose rows are the layers' matrices and then the inputs.
//!
//! A decision is given to a network as numbers of rows: the inputs to add up, and for each choice the rows that
//! score it.

use crate::vocabulary::color::Color;

/// The first bytes of a file of weights. Count the number up whenever a row changes its place or its meaning.
pub const HEADER: &[u8; 16] = b"jass weights 3\n\0";

/// The length of a row, and of every layer.
pub const WIDTH: usize = 128;

/// A weight is a whole number of 2⁻⁹.
pub const FRACTION_BITS: u32 = 9;

/// In a file, a row is a byte for its step, and then each weight as a signed byte that counts steps.
pub const ROW_BYTES: usize = 1 + WIDTH;

/// The most choices in a decision: 13 contracts and the push.
pub const MOST_CHOICES: usize = 14;

/// A number for each choice of a decision, and zeros after those.
pub type Scores = [f32; MOST_CHOICES];

/// The first rows of a table: four square matrices and two biases.
pub mod layer {
    use super::WIDTH;
    pub const TRUMP_TO_WHOLE: usize = 0;
    pub const PLAIN_TO_WHOLE: usize = WIDTH;
    pub const WHOLE_TO_CHOICE: usize = 2 * WIDTH;
    pub const COLOR_TO_CHOICE: usize = 3 * WIDTH;
    pub const WHOLE_BIAS: usize = 4 * WIDTH;
    pub const CHOICE_BIAS: usize = WHOLE_BIAS + 1;
    pub const END: usize = CHOICE_BIAS + 1;
}

/// Up to `N` rows, picked from blocks that follow each other in the table.
#[derive(Clone, Copy, Debug)]
pub struct Rows<const N: usize> {
    rows: [u16; N],
    length: u16,
    next_block: u16,
}

impl<const N: usize> Rows<N> {
    #[inline(always)]
    pub(super) const fn starting_at(first_block: usize) -> Self {
        Self {
            rows: [0; N],
            length: 0,
            next_block: first_block as u16,
        }
    }

    /// Picks a row of the next block, which has one for each combination of `facts`. A fact is a value and how many
    /// values it can have. A value beyond those counts as the last.
    #[inline(always)]
    pub(super) fn pick<const FACTS: usize>(&mut self, facts: [(usize, usize); FACTS]) {
        let (mut row, mut block_size) = (0, 1);
        for (value, count) in facts {
            row = row * count + value.min(count - 1);
            block_size *= count;
        }
        self.pick_known(row as u16, block_size);
    }

    /// Picks `row` of the next block, which has `block_size` rows.
    #[inline(always)]
    pub(super) fn pick_known(&mut self, row: impl Into<u16>, block_size: usize) {
        self.rows[usize::from(self.length)] = self.next_block + row.into();
        self.length += 1;
        self.next_block += block_size as u16;
    }

    /// The row after the last block.
    pub(super) fn end(&self) -> usize {
        self.next_block.into()
    }

    #[inline(always)]
    pub fn as_slice(&self) -> &[u16] {
        &self.rows[..usize::from(self.length)]
    }
}

/// A fact that holds or not, for [`Rows::pick`].
#[inline(always)]
pub(super) fn whether(holds: bool) -> (usize, usize) {
    (holds.into(), 2)
}

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// The colour that the choice is about.
    pub color: Option<Color>,
    pub rows: Rows<4>,
}

/// What a network is asked. All colours use the same rows, so that what is learned in one holds in the others.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    /// What is not about one colour.
    pub context: Rows<12>,
    pub colors: [Rows<20>; 4],
    pub trump: Option<Color>,
    choices: [Choice; MOST_CHOICES],
    choice_count: usize,
}

impl Decision {
    #[inline(always)]
    pub(super) fn new(context: Rows<12>, trump: Option<Color>) -> Self {
        let no_choice = Choice {
            color: None,
            rows: Rows::starting_at(0),
        };
        Self {
            context,
            colors: [Rows::starting_at(0); 4],
            trump,
            choices: [no_choice; MOST_CHOICES],
            choice_count: 0,
        }
    }

    /// Choices about the same colour must follow each other, as they share a layer.
    #[inline(always)]
    pub(super) fn add_choice(&mut self, color: Option<Color>, rows: Rows<4>) {
        self.choices[self.choice_count] = Choice { color, rows };
        self.choice_count += 1;
    }

    #[inline(always)]
    pub fn choices(&self) -> &[Choice] {
        &self.choices[..self.choice_count]
    }
}
