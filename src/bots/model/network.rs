//! A small network in whole numbers, so that every processor computes the same.
//!
//! Each colour's rows are added up into one layer. Those layers feed one for the whole hand, and both feed one for
//! the choices about a colour. A choice's score is that layer times the choice's own rows.

use super::features::{Decision, FRACTION_BITS, WIDTH, layer};
use crate::support::cpu::Cpu;
use crate::support::cpu::lanes::{Pairs, Sums};
use core::array;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// Two neighbouring rows of a matrix, interleaved as the multiplication wants them.
#[repr(align(64))]
struct RowPair(Pairs);

pub(super) struct Network {
    rows: Vec<Row>,
    pairs: Vec<RowPair>,
}

const ZERO: Row = Row([0; WIDTH]);

impl Row {
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for column in 0..WIDTH {
            self.0[column] = self.0[column].saturating_add(other.0[column]);
        }
    }

    #[inline(always)]
    fn rectified(sums: &Sums) -> Self {
        let mut row = ZERO;
        for (value, sum) in row.0.iter_mut().zip(sums) {
            *value = ((sum >> FRACTION_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16).max(0);
        }
        row
    }
}

impl Network {
    /// Reads a table of little-endian weights, row by row.
    pub(super) fn new(bytes: &[u8]) -> Self {
        let rows: Vec<Row> = bytes
            .as_chunks()
            .0
            .as_chunks::<WIDTH>()
            .0
            .iter()
            .map(|row| Row(row.map(i16::from_le_bytes)))
            .collect();
        let interleave = |[upper, lower]: &[Row; 2]| {
            RowPair(array::from_fn(|column| [upper.0[column], lower.0[column]]))
        };
        Self {
            pairs: rows[..layer::WHOLE_BIAS]
                .as_chunks()
                .0
                .iter()
                .map(interleave)
                .collect(),
            rows,
        }
    }

    #[inline(always)]
    fn sum(&self, mut start: Row, rows: &[u16]) -> Row {
        for &row in rows {
            start.add(&self.rows[usize::from(row)]);
        }
        start
    }

    #[inline(always)]
    fn bias(&self, row: usize) -> Sums {
        let mut sums = [0; WIDTH];
        for (sum, &bias) in sums.iter_mut().zip(&self.rows[row].0) {
            *sum = i32::from(bias) << FRACTION_BITS;
        }
        sums
    }

    #[inline(always)]
    fn multiply(&self, cpu: impl Cpu, mut sums: Sums, inputs: &Row, matrix: usize) -> Sums {
        for (&inputs, weights) in inputs
            .0
            .as_chunks()
            .0
            .iter()
            .zip(&self.pairs[matrix / 2..][..WIDTH / 2])
        {
            cpu.multiply_add(&mut sums, inputs, &weights.0);
        }
        sums
    }

    #[inline(always)]
    pub(super) fn scores(&self, cpu: impl Cpu, decision: &Decision) -> [f32; 9] {
        let context = self.sum(ZERO, decision.context.as_slice());
        let (mut colors, mut plain) = ([ZERO; 4], ZERO);
        let trump = decision.trump.map(|trump| trump.index());
        for (color, row) in colors.iter_mut().enumerate() {
            *row = self.sum(context, decision.colors[color].as_slice());
            for value in &mut row.0 {
                *value = (*value).max(0);
            }
            if trump != Some(color) {
                plain.add(row);
            }
        }
        let mut whole = self.multiply(
            cpu,
            self.bias(layer::WHOLE_BIAS),
            &plain,
            layer::PLAIN_TO_WHOLE,
        );
        if let Some(trump) = trump {
            whole = self.multiply(cpu, whole, &colors[trump], layer::TRUMP_TO_WHOLE);
        }
        let shared = self.multiply(
            cpu,
            self.bias(layer::CHOICE_BIAS),
            &Row::rectified(&whole),
            layer::WHOLE_TO_CHOICE,
        );

        let (mut scores, mut group, mut group_color) = ([0.0; 9], ZERO, None);
        for (score, choice) in scores
            .iter_mut()
            .zip(&decision.choices[..decision.choice_count])
        {
            if group_color.replace(choice.color) != Some(choice.color) {
                group = Row::rectified(&match choice.color {
                    Some(color) => {
                        self.multiply(cpu, shared, &colors[color.index()], layer::COLOR_TO_CHOICE)
                    }
                    None => shared,
                });
            }
            let mut product = 0i32;
            for (&weight, &value) in self.sum(ZERO, &choice.rows).0.iter().zip(&group.0) {
                product = product.wrapping_add(i32::from(weight) * i32::from(value));
            }
            *score = product as f32 / (1 << (2 * FRACTION_BITS)) as f32;
        }
        scores
    }
}
