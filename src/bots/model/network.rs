//! A small network in whole numbers, so that every processor computes the same.
//!
//! Each colour's rows are added up into one layer. Those layers feed one for the whole hand, and both feed one for
//! the choices about a colour. A choice's score is that layer times the choice's own rows.

use crate::inputs::layout::{Decision, FRACTION_BITS, ROW_BYTES, Scores, WIDTH, layer};
use crate::support::cpu::{Cpu, HAS_VECTORS, Matrix};
use bytemuck::cast;

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// Sums of products of two weights, and so with twice the fraction bits.
type Sums = [i32; WIDTH];

#[derive(Debug)]
pub(super) struct Network {
    rows: Vec<Row>,
    trump_to_whole: Matrix<WIDTH>,
    plain_to_whole: Matrix<WIDTH>,
    whole_to_choice: Matrix<WIDTH>,
    color_to_choice: Matrix<WIDTH>,
    whole_bias: Sums,
    choice_bias: Sums,
}

const ZERO: Row = Row([0; WIDTH]);

impl Row {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for column in 0..WIDTH {
            self.0[column] = self.0[column].wrapping_add(other.0[column]);
        }
    }

    #[inline(always)]
    fn rectify(&mut self) {
        for value in &mut self.0 {
            *value = (*value).max(0);
        }
    }

    #[inline(always)]
    fn rectified(sums: &Sums) -> Self {
        let mut row = ZERO;
        for (value, sum) in row.0.iter_mut().zip(sums) {
            // Clamping at both ends first is one instruction.
            *value = (sum >> FRACTION_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
        row.rectify();
        row
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> f32 {
        let mut sum = 0i32;
        for (&own, &other) in self.0.iter().zip(&other.0) {
            sum = sum.wrapping_add(i32::from(own) * i32::from(other));
        }
        sum as f32 / (1 << (2 * FRACTION_BITS)) as f32
    }
}

impl Network {
    /// Reads a table as the file of weights has it.
    pub(super) fn new(bytes: &[u8]) -> Self {
        let unpack = |[step, multiples @ ..]: &[u8; ROW_BYTES]| {
            multiples.map(|multiple| i16::from(*step) * i16::from(multiple as i8))
        };
        let rows: Vec<[i16; WIDTH]> = bytes.as_chunks().0.iter().map(unpack).collect();
        let matrix = |first_row: usize| Matrix::new(&rows[first_row..][..WIDTH]);
        let bias = |row: usize| rows[row].map(|weight| i32::from(weight) << FRACTION_BITS);
        Self {
            trump_to_whole: matrix(layer::TRUMP_TO_WHOLE),
            plain_to_whole: matrix(layer::PLAIN_TO_WHOLE),
            whole_to_choice: matrix(layer::WHOLE_TO_CHOICE),
            color_to_choice: matrix(layer::COLOR_TO_CHOICE),
            whole_bias: bias(layer::WHOLE_BIAS),
            choice_bias: bias(layer::CHOICE_BIAS),
            rows: rows.iter().copied().map(Row).collect(),
        }
    }

    #[inline(always)]
    fn sum(&self, mut start: Row, rows: &[u16]) -> Row {
        if !HAS_VECTORS {
            return self.sum_in_words(start, rows);
        }
        for &row in rows {
            start.add(&self.rows[usize::from(row)]);
        }
        start
    }

    /// As `sum`, four columns at a time in 64-bit words.
    fn sum_in_words(&self, mut start: Row, rows: &[u16]) -> Row {
        const EVEN_COLUMNS: u64 = 0x0000_ffff_0000_ffff;
        /// So many words' sums stay in registers.
        const WORDS: usize = 4;
        let blocks = start.0.as_chunks_mut::<{ 4 * WORDS }>().0;
        for (block, columns) in blocks.iter_mut().enumerate() {
            let mut all: [u64; WORDS] = cast(*columns);
            let mut even = all.map(|word| word & EVEN_COLUMNS);
            for &row in rows {
                let words: [u64; WORDS] =
                    cast(self.rows[usize::from(row)].0.as_chunks::<{ 4 * WORDS }>().0[block]);
                for index in 0..WORDS {
                    all[index] = all[index].wrapping_add(words[index]);
                    even[index] += words[index] & EVEN_COLUMNS;
                }
            }
            // A column carries into its neighbour. The even columns alone have room for their carries, and so have
            // the odd ones, which are what is left of the whole.
            for index in 0..WORDS {
                all[index] = even[index] & EVEN_COLUMNS
                    | all[index].wrapping_sub(even[index]) & !EVEN_COLUMNS;
            }
            *columns = cast(all);
        }
        start
    }

    #[inline(always)]
    pub(super) fn scores(&self, cpu: impl Cpu, decision: &Decision) -> Scores {
        let context = self.sum(ZERO, decision.context.as_slice());
        let (mut colors, mut plain) = ([ZERO; 4], ZERO);
        let trump = decision.trump.map(|trump| trump.index());
        for (color, row) in colors.iter_mut().enumerate() {
            *row = self.sum(context, decision.colors[color].as_slice());
            row.rectify();
            if trump != Some(color) {
                plain.add(row);
            }
        }

        let (mut whole, mut shared) = (self.whole_bias, self.choice_bias);
        self.plain_to_whole.add_product(cpu, &mut whole, &plain.0);
        if let Some(trump) = trump {
            self.trump_to_whole
                .add_product(cpu, &mut whole, &colors[trump].0);
        }
        self.whole_to_choice
            .add_product(cpu, &mut shared, &Row::rectified(&whole).0);

        let (mut scores, mut layer, mut layers_color) = (Scores::default(), ZERO, None);
        for (score, choice) in scores.iter_mut().zip(decision.choices()) {
            if layers_color.replace(choice.color) != Some(choice.color) {
                let mut sums = shared;
                if let Some(color) = choice.color {
                    self.color_to_choice
                        .add_product(cpu, &mut sums, &colors[color.index()].0);
                }
                layer = Row::rectified(&sums);
            }
            *score = self.sum(ZERO, choice.rows.as_slice()).dot(&layer);
        }
        scores
    }
}
