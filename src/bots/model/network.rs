//! A small network in whole numbers, so that every processor computes the same.
//!
//! Each colour's rows are added up into one layer. Those layers feed one for the whole hand, and both feed one for
//! the choices about a colour. A choice's score is that layer times the choice's own rows.

use super::doubled::Doubled;
use super::layer::{Active, Row, Sums, registers};
use crate::inputs::layout::{Decision, ROW_BYTES, Scores, WIDTH, layer};
use crate::inputs::{Subject, cards};
use crate::support::cpu::{self, HAS_VECTORS, Lanes, LanesKernel};

#[derive(Debug)]
pub(super) struct Network {
    rows: Vec<Row>,
    /// For each row, 1 unless it is all zeros and need not be added.
    counts: Vec<u8>,
    /// The four matrices again, where the target has no vectors.
    doubled: Vec<Doubled>,
}

/// The rows of a table as the file of weights has it.
fn unpack(bytes: &[u8]) -> Vec<Row> {
    let row = |[step, multiples @ ..]: &[u8; ROW_BYTES]| {
        Row(multiples.map(|multiple| i16::from(*step) * i16::from(multiple as i8)))
    };
    bytes.as_chunks().0.iter().map(row).collect()
}

/// Makes each block's most usual row all zeros, which halves the rows to add. Every sum stays the same: what one
/// block's rows lose, those of a block without a usual row gain.
fn clear_usual_rows(color_rows: &mut [Row]) {
    let add = |rows: &mut [Row], change: Row, sign: i16| {
        for (weight, change) in rows
            .iter_mut()
            .flat_map(|row| row.0.iter_mut().zip(change.0))
        {
            *weight = weight.wrapping_add(change.wrapping_mul(sign));
        }
    };
    let (mut rest, mut cleared, mut gainers) = (color_rows, [Row::ZERO], &mut [][..]);
    for (size, usual) in cards::COLOR_BLOCKS {
        let block = rest.split_off_mut(..size).expect("a colour has all blocks");
        match usual.map(|usual| block[usual]) {
            Some(usual) => {
                add(block, usual, -1);
                add(&mut cleared, usual, 1);
            }
            None => gainers = block,
        }
    }
    add(gainers, cleared[0], 1);
}

impl Network {
    pub(super) fn new(subject: Subject, bytes: &[u8]) -> Self {
        let mut rows = unpack(bytes);
        if !matches!(subject, Subject::Calls | Subject::Predictions) {
            let colors = &mut rows[cards::FIRST_COLOR_ROW..cards::FIRST_CHOICE_ROW];
            colors
                .chunks_mut(cards::COLOR_ROWS)
                .for_each(clear_usual_rows);
        }
        let matrices = rows[..layer::WHOLE_BIAS].as_chunks().0.iter();
        Self {
            counts: rows.iter().map(|row| u8::from(*row != Row::ZERO)).collect(),
            doubled: matrices
                .filter(|_| !HAS_VECTORS)
                .map(Doubled::new)
                .collect(),
            rows,
        }
    }

    #[inline]
    pub(super) fn scores(&self, decision: &Decision) -> Scores {
        cpu::dispatch_lanes(Evaluation(self, decision))
    }

    /// Adds `inputs` times the matrix that begins at `first_row` to `sums`.
    #[inline(always)]
    fn multiply(&self, lanes: impl Lanes, sums: &mut Sums, inputs: &Active, first_row: usize) {
        if HAS_VECTORS {
            sums.add_product(lanes, inputs, &self.rows.as_chunks().0[first_row / WIDTH]);
        } else {
            self.doubled[first_row / WIDTH].add_product(sums, inputs);
        }
    }

    /// Sets `layer` to `context` plus a colour's `rows`.
    #[inline(always)]
    fn add_up<L: Lanes>(&self, lanes: L, layer: &mut Row, context: &Row, rows: &[u16]) {
        // The widest registers add a row sooner than it can be sorted out.
        if registers::<L>() <= 4 {
            return layer.set_to_sum(lanes, context, &self.rows, rows);
        }
        let (mut needed, mut count) = ([0; 32], 0);
        for &row in rows {
            needed[count % 32] = row;
            count += usize::from(self.counts[usize::from(row)]);
        }
        layer.set_to_sum(lanes, context, &self.rows, &needed[..count]);
    }
}

struct Evaluation<'a>(&'a Network, &'a Decision);

impl LanesKernel for Evaluation<'_> {
    type Output = Scores;

    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) -> Scores {
        let Self(network, decision) = self;
        let (table, trump) = (&network.rows[..], decision.trump.map(|trump| trump.index()));
        let (mut context, mut colors, mut plain) = (Row::ZERO, [Row::ZERO; 4], Row::ZERO);
        context.set_to_sum(lanes, &Row::ZERO, table, decision.context.as_slice());
        for (color, layer) in colors.iter_mut().enumerate() {
            network.add_up(lanes, layer, &context, decision.colors[color].as_slice());
            layer.rectify(lanes);
            if trump != Some(color) {
                plain.add(lanes, layer);
            }
        }

        let (mut sums, mut layer, mut inputs) = (Sums::ZERO, Row::ZERO, Active::NONE);
        inputs.list(lanes, &plain);
        network.multiply(lanes, &mut sums, &inputs, layer::PLAIN_TO_WHOLE);
        if let Some(trump) = trump {
            inputs.list(lanes, &colors[trump]);
            network.multiply(lanes, &mut sums, &inputs, layer::TRUMP_TO_WHOLE);
        }
        layer.set_to_layer(lanes, &sums, &table[layer::WHOLE_BIAS]);
        let mut shared = Sums::ZERO;
        inputs.list(lanes, &layer);
        network.multiply(lanes, &mut shared, &inputs, layer::WHOLE_TO_CHOICE);

        let (mut scores, mut layers_color) = (Scores::default(), None);
        for (score, choice) in scores.iter_mut().zip(decision.choices()) {
            if layers_color.replace(choice.color) != Some(choice.color) {
                let mut sums = shared;
                if let Some(color) = choice.color {
                    inputs.list(lanes, &colors[color.index()]);
                    network.multiply(lanes, &mut sums, &inputs, layer::COLOR_TO_CHOICE);
                }
                layer.set_to_layer(lanes, &sums, &table[layer::CHOICE_BIAS]);
            }
            // A call has one row, and a card four.
            let rows = choice.rows.as_slice();
            let row = |place: usize| {
                rows.get(place)
                    .map_or(&Row::ZERO, |&row| &table[usize::from(row)])
            };
            *score = layer.dot(lanes, &[row(0), row(1), row(2), row(3)]);
        }
        scores
    }
}

#[cfg(test)]
mod tests {
    use super::super::tables;
    use super::*;
    use crate::inputs::scene::{Goal, Scene};
    use crate::inputs::{hands, layout::FRACTION_BITS};
    use crate::support::cpu::Scalar;
    use crate::{Contract, Deal, PlayerId, Rng, Trick};
    use core::array;

    const WEIGHTS: &[u8] = include_bytes!("weights.bin");

    /// The network as the trainer has it, in wide numbers.
    fn plain_scores(table: &[Row], decision: &Decision) -> Vec<f32> {
        type Layer = [i64; WIDTH];
        let weight = |row: usize, column: usize| i64::from(table[row].0[column]);
        let sum = |rows: &[u16], column| -> i64 {
            rows.iter().map(|&row| weight(row.into(), column)).sum()
        };
        let colors: [Layer; 4] = decision.colors.map(|rows| {
            array::from_fn(|column| {
                (sum(decision.context.as_slice(), column) + sum(rows.as_slice(), column)).max(0)
            })
        });
        let next = |parts: &[(usize, Layer)], bias: usize| -> Layer {
            array::from_fn(|column| {
                let product = |(first, inputs): &(usize, Layer)| -> i64 {
                    (0..WIDTH)
                        .map(|row| inputs[row] * weight(first + row, column))
                        .sum()
                };
                ((parts.iter().map(product).sum::<i64>() >> FRACTION_BITS) + weight(bias, column))
                    .max(0)
            })
        };
        let whole = crate::Color::ALL.map(|color| match decision.trump == Some(color) {
            true => (layer::TRUMP_TO_WHOLE, colors[color.index()]),
            false => (layer::PLAIN_TO_WHOLE, colors[color.index()]),
        });
        let whole = (layer::WHOLE_TO_CHOICE, next(&whole, layer::WHOLE_BIAS));
        let score = |choice: &crate::inputs::layout::Choice| {
            let own = choice
                .color
                .map_or([0; WIDTH], |color| colors[color.index()]);
            let layer = next(&[whole, (layer::COLOR_TO_CHOICE, own)], layer::CHOICE_BIAS);
            let products =
                (0..WIDTH).map(|column| layer[column] * sum(choice.rows.as_slice(), column));
            products.sum::<i64>() as f32 / (1 << (2 * FRACTION_BITS)) as f32
        };
        decision.choices().iter().map(score).collect()
    }

    #[test]
    fn every_processor_gives_the_plain_scores() {
        let (tables, mut rng) = (tables(WEIGHTS).unwrap(), Rng::new(1));
        let networks = Subject::ALL.map(|subject| Network::new(subject, tables[subject as usize]));
        let plain_tables: Vec<_> = tables.into_iter().map(unpack).collect();
        let check = |subject: Subject, decision: &Decision| {
            let expected = plain_scores(&plain_tables[subject as usize], decision);
            for scores in cpu::on_all_lanes(|| Evaluation(&networks[subject as usize], decision)) {
                assert_eq!(scores[..expected.len()], expected);
            }
        };
        for contract in Contract::all() {
            let hands = Deal::random(&mut rng).hands();
            check(
                Subject::Calls,
                &hands::call_decision(hands[PlayerId::Player1], false),
            );
            let trick = Trick::first_empty(contract, PlayerId::Player1);
            let mut scene = Scene::new(trick, None, Goal::PointsAndMatch);
            while let Some(player) = scene.trick.next_player() {
                let hand = hands[player] & scene.unplayed;
                let playable = scene.trick.playable_cards(hand);
                check(
                    Subject::of(&scene),
                    &cards::decision(&scene, hand, playable),
                );
                scene.play(playable.get(rng.below(playable.size())).unwrap());
            }
        }
    }

    #[test]
    fn the_ways_without_vectors_give_the_same_for_any_input() {
        let mut rng = Rng::new(2);
        for table in tables(WEIGHTS).unwrap().into_iter().map(unpack) {
            let picked = [0; 20].map(|_| rng.below(table.len()) as u16);
            let inputs = Row(array::from_fn(|_| rng.next_u64() as i16));
            let mut sum = Row::ZERO;
            sum.set_to_sum(Scalar, &inputs, &table, &picked);
            assert_eq!(inputs.sum_in_words(&table, &picked), sum);

            for matrix in table[..layer::WHOLE_BIAS].as_chunks().0 {
                let (mut active, mut sums) = (Active::NONE, [Sums::ZERO; 2]);
                active.list(Scalar, &inputs);
                sums[0].add_product(Scalar, &active, matrix);
                Doubled::new(matrix).add_product(&mut sums[1], &active);
                assert_eq!(sums[0].0, sums[1].0);
                // Times inputs below 2¹⁵, such a column stays below 2³¹.
                let size =
                    |column: usize| matrix.iter().map(move |row| i32::from(row.0[column]).abs());
                assert!((0..WIDTH).all(|column| size(column).sum::<i32>() < 1 << 16));
            }
        }
    }
}
