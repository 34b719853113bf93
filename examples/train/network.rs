//! The bots' network in floating point, with its gradient and the Adam optimiser, over many decisions at a time.

use crate::model::features::{Decision, FRACTION_BITS, Rows, WIDTH, layer};
use jass::Rng;
use std::array;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; WIDTH]);

#[inline(always)]
fn add_scaled<const N: usize>(target: &mut [f32; N], factor: f32, source: &[f32; N]) {
    for (own, other) in target.iter_mut().zip(source) {
        *own = if cfg!(target_feature = "fma") {
            factor.mul_add(*other, *own)
        } else {
            *own + factor * other
        };
    }
}

impl Row {
    const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    fn add(&mut self, factor: f32, other: &Self) {
        add_scaled(&mut self.0, factor, &other.0);
    }

    #[inline(always)]
    fn rectify(&mut self) {
        self.0
            .iter_mut()
            .for_each(|value| *value = if *value > 0.0 { *value } else { 0.0 });
    }

    /// Takes a gradient back through `rectify`, which gave `output`.
    #[inline(always)]
    fn gate(&mut self, output: &Self) {
        self.0
            .iter_mut()
            .zip(&output.0)
            .for_each(|(value, &output)| *value = if output > 0.0 { *value } else { 0.0 });
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> f32 {
        let lanes: [f32; 16] = array::from_fn(|lane| {
            (0..WIDTH / 16)
                .map(|part| self.0[part * 16 + lane] * other.0[part * 16 + lane])
                .sum()
        });
        lanes.iter().sum()
    }
}

/// Rows are worked on in blocks that fit the vector registers, so batches are padded to whole blocks.
const BLOCK: usize = 4;
/// The columns of a block.
const STRIP: usize = 16;

fn reset(rows: &mut Vec<Row>, length: usize, value: Row) {
    rows.clear();
    rows.resize(length.next_multiple_of(BLOCK), value);
}

/// `targets[i] += Σ factor(i, k) * sources[k]`
#[inline(always)]
fn combine(targets: &mut [Row], sources: &[Row], factor: impl Fn(usize, usize) -> f32) {
    for (block, targets) in targets.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
        for strip in 0..WIDTH / STRIP {
            let mut sums: [[f32; STRIP]; BLOCK] =
                array::from_fn(|row| targets[row].0.as_chunks().0[strip]);
            for (k, source) in sources.iter().enumerate() {
                let source: [f32; STRIP] = source.0.as_chunks().0[strip];
                for (row, sum) in sums.iter_mut().enumerate() {
                    add_scaled(sum, factor(block * BLOCK + row, k), &source);
                }
            }
            for (target, sum) in targets.iter_mut().zip(sums) {
                target.0.as_chunks_mut().0[strip] = sum;
            }
        }
    }
}

#[inline(never)]
fn multiply(outputs: &mut [Row], inputs: &[Row], matrix: &[Row]) {
    combine(outputs, &matrix[..WIDTH], |row, column| {
        inputs[row].0[column]
    });
}

#[inline(never)]
fn add_outer_products(matrix: &mut [Row], inputs: &[Row], output_gradients: &[Row]) {
    let inputs = &inputs[..output_gradients.len()];
    combine(&mut matrix[..WIDTH], output_gradients, |row, sample| {
        inputs[sample].0[row]
    });
}

/// The layers' values for a batch of decisions.
#[derive(Default)]
struct Layers {
    colors: Vec<Row>,
    trump: Vec<Row>,
    plain: Vec<Row>,
    whole: Vec<Row>,
    /// What `whole` gives to each of a decision's choices.
    shared: Vec<Row>,
    /// One for each run of choices about one colour.
    group_colors: Vec<Row>,
    groups: Vec<Row>,
}

/// A batch of decisions, and what the network made of them.
#[derive(Default)]
pub struct Batch {
    pub decisions: Vec<Decision>,
    /// For each decision, the score of each choice. Before `learn`, the loss's gradient goes here.
    pub scores: Vec<[f32; 9]>,
    layers: Layers,
    /// The decision and the colour of each group.
    groups: Vec<(usize, Option<usize>)>,
    group_of_choice: Vec<[usize; 9]>,
}

pub struct Network {
    weights: Vec<Row>,
    transposed: Vec<Row>,
    gradient: Vec<Row>,
    means: Vec<Row>,
    variances: Vec<Row>,
    steps: i32,
    scratch: Layers,
}

#[inline(always)]
fn sum(mut start: Row, table: &[Row], rows: &[u16]) -> Row {
    rows.iter()
        .for_each(|&row| start.add(1.0, &table[usize::from(row)]));
    start
}

#[inline(always)]
fn spread(table: &mut [Row], rows: &Rows, gradient: Row) {
    rows.as_slice()
        .iter()
        .for_each(|&row| table[usize::from(row)].add(1.0, &gradient));
}

impl Network {
    pub fn random(rows: usize, rng: &mut Rng) -> Self {
        let mut uniform = |reach: f32| {
            Row(array::from_fn(|_| {
                (rng.below(2001) as f32 / 1000.0 - 1.0) * reach
            }))
        };
        Self::with_weights(
            (0..rows)
                .map(|row| uniform(if row < layer::WHOLE_BIAS { 0.15 } else { 0.08 }))
                .collect(),
        )
    }

    /// The table row by row, in little-endian fixed point.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.weights.iter().flat_map(|row| row.0);
        weights
            .flat_map(|weight| {
                ((weight * (1 << FRACTION_BITS) as f32).round() as i16).to_le_bytes()
            })
            .collect()
    }

    fn with_weights(weights: Vec<Row>) -> Self {
        let [gradient, means, variances] = array::from_fn(|_| vec![Row::ZERO; weights.len()]);
        let (transposed, scratch) = Default::default();
        let mut network = Self {
            weights,
            transposed,
            gradient,
            means,
            variances,
            steps: 0,
            scratch,
        };
        network.transpose();
        network
    }

    fn transpose(&mut self) {
        let entry =
            |row: usize, column: usize| self.weights[row / WIDTH * WIDTH + column].0[row % WIDTH];
        self.transposed = (0..layer::WHOLE_BIAS)
            .map(|row| Row(array::from_fn(|column| entry(row, column))))
            .collect();
    }

    /// Fills in the batch's scores.
    pub fn score(&self, batch: &mut Batch) {
        let (table, layers, count) = (&self.weights[..], &mut batch.layers, batch.decisions.len());
        reset(&mut layers.trump, count, Row::ZERO);
        reset(&mut layers.plain, count, Row::ZERO);
        layers.colors.clear();
        batch.groups.clear();
        batch.group_of_choice.clear();
        for (sample, decision) in batch.decisions.iter().enumerate() {
            let context = sum(Row::ZERO, table, decision.context.as_slice());
            for (color, rows) in decision.colors.iter().enumerate() {
                let mut row = sum(context, table, rows.as_slice());
                row.rectify();
                let is_trump = decision.trump.is_some_and(|trump| trump.index() == color);
                if is_trump {
                    &mut layers.trump[sample]
                } else {
                    &mut layers.plain[sample]
                }
                .add(1.0, &row);
                layers.colors.push(row);
            }
            let mut group_of_choice = [0; 9];
            for (place, choice) in decision.choices[..decision.choice_count].iter().enumerate() {
                let group = (sample, choice.color.map(|color| color.index()));
                if batch.groups.last() != Some(&group) {
                    batch.groups.push(group);
                }
                group_of_choice[place] = batch.groups.len() - 1;
            }
            batch.group_of_choice.push(group_of_choice);
        }

        reset(&mut layers.whole, count, table[layer::WHOLE_BIAS]);
        multiply(
            &mut layers.whole,
            &layers.trump,
            &table[layer::TRUMP_TO_WHOLE..],
        );
        multiply(
            &mut layers.whole,
            &layers.plain,
            &table[layer::PLAIN_TO_WHOLE..],
        );
        layers.whole.iter_mut().for_each(Row::rectify);
        reset(&mut layers.shared, count, table[layer::CHOICE_BIAS]);
        multiply(
            &mut layers.shared,
            &layers.whole,
            &table[layer::WHOLE_TO_CHOICE..],
        );

        reset(&mut layers.groups, batch.groups.len(), Row::ZERO);
        reset(&mut layers.group_colors, batch.groups.len(), Row::ZERO);
        for (group, &(sample, color)) in batch.groups.iter().enumerate() {
            layers.groups[group] = layers.shared[sample];
            if let Some(color) = color {
                layers.group_colors[group] = layers.colors[4 * sample + color];
            }
        }
        multiply(
            &mut layers.groups,
            &layers.group_colors,
            &table[layer::COLOR_TO_CHOICE..],
        );
        layers.groups.iter_mut().for_each(Row::rectify);

        batch.scores.clear();
        for (decision, groups) in batch.decisions.iter().zip(&batch.group_of_choice) {
            let mut scores = [0.0; 9];
            for (place, choice) in decision.choices[..decision.choice_count].iter().enumerate() {
                scores[place] =
                    sum(Row::ZERO, table, &choice.rows).dot(&layers.groups[groups[place]]);
            }
            batch.scores.push(scores);
        }
    }

    /// Adds up the weights' gradient, from that of the scores.
    pub fn learn(&mut self, batch: &Batch) {
        let Self {
            weights,
            transposed,
            gradient,
            scratch: back,
            ..
        } = self;
        let (layers, count) = (&batch.layers, batch.decisions.len());
        reset(&mut back.groups, batch.groups.len(), Row::ZERO);
        for ((decision, groups), slopes) in batch
            .decisions
            .iter()
            .zip(&batch.group_of_choice)
            .zip(&batch.scores)
        {
            for (place, choice) in decision.choices[..decision.choice_count].iter().enumerate() {
                back.groups[groups[place]]
                    .add(slopes[place], &sum(Row::ZERO, weights, &choice.rows));
                choice.rows.iter().for_each(|&row| {
                    gradient[usize::from(row)].add(slopes[place], &layers.groups[groups[place]])
                });
            }
        }
        reset(&mut back.shared, count, Row::ZERO);
        for (group, &(sample, _)) in batch.groups.iter().enumerate() {
            back.groups[group].gate(&layers.groups[group]);
            back.shared[sample].add(1.0, &back.groups[group]);
        }

        let mut back_through =
            |matrix: usize, inputs: &[Row], outputs: &[Row], input_gradients: &mut Vec<Row>| {
                add_outer_products(&mut gradient[matrix..], inputs, outputs);
                reset(input_gradients, inputs.len(), Row::ZERO);
                multiply(input_gradients, outputs, &transposed[matrix..]);
            };
        back_through(
            layer::COLOR_TO_CHOICE,
            &layers.group_colors,
            &back.groups,
            &mut back.group_colors,
        );
        back_through(
            layer::WHOLE_TO_CHOICE,
            &layers.whole,
            &back.shared,
            &mut back.whole,
        );
        back.whole
            .iter_mut()
            .zip(&layers.whole)
            .for_each(|(row, output)| row.gate(output));
        back_through(
            layer::TRUMP_TO_WHOLE,
            &layers.trump,
            &back.whole,
            &mut back.trump,
        );
        back_through(
            layer::PLAIN_TO_WHOLE,
            &layers.plain,
            &back.whole,
            &mut back.plain,
        );

        let mut groups = batch.groups.iter().zip(&back.group_colors).peekable();
        for (sample, decision) in batch.decisions.iter().enumerate() {
            gradient[layer::CHOICE_BIAS].add(1.0, &back.shared[sample]);
            gradient[layer::WHOLE_BIAS].add(1.0, &back.whole[sample]);
            let mut context = Row::ZERO;
            for (color, rows) in decision.colors.iter().enumerate() {
                let is_trump = decision.trump.is_some_and(|trump| trump.index() == color);
                let mut row = if is_trump {
                    back.trump[sample]
                } else {
                    back.plain[sample]
                };
                if let Some((_, direct)) =
                    groups.next_if(|&(&group, _)| group == (sample, Some(color)))
                {
                    row.add(1.0, direct);
                }
                row.gate(&layers.colors[4 * sample + color]);
                spread(gradient, rows, row);
                context.add(1.0, &row);
            }
            groups.next_if(|&(&group, _)| group == (sample, None));
            spread(gradient, &decision.context, context);
        }
    }

    /// One step of Adam with weight decay, down the gradient added up since the last.
    pub fn update(&mut self, rate: f32) {
        const MEAN_DECAY: f32 = 0.9;
        const VARIANCE_DECAY: f32 = 0.999;
        const WEIGHT_DECAY: f32 = 0.01;
        // Also keeps the moments of unused rows from shrinking into slow, denormal numbers.
        const TINY: f32 = 1e-12;
        self.steps += 1;
        let step = rate * (1.0 - VARIANCE_DECAY.powi(self.steps)).sqrt()
            / (1.0 - MEAN_DECAY.powi(self.steps));
        let moments = self.means.iter_mut().zip(&mut self.variances);
        for ((weights, gradient), (means, variances)) in
            self.weights.iter_mut().zip(&mut self.gradient).zip(moments)
        {
            for column in 0..WIDTH {
                let slope = std::mem::take(&mut gradient.0[column]) + TINY;
                means.0[column] = MEAN_DECAY * means.0[column] + (1.0 - MEAN_DECAY) * slope;
                variances.0[column] =
                    VARIANCE_DECAY * variances.0[column] + (1.0 - VARIANCE_DECAY) * slope * slope;
                let descent = step * means.0[column] / (variances.0[column].sqrt() + 1e-3);
                weights.0[column] -= descent + rate * WEIGHT_DECAY * weights.0[column];
            }
        }
        self.transpose();
    }
}
