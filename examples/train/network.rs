//! The bots' network in floating point, over many decisions at a time: its scores, and their gradient.

use jass::Rng;
use jass::inputs::Subject;
use jass::inputs::layout::{Decision, Scores, WIDTH, layer};
use std::array;

pub type Row = [f32; WIDTH];
pub const ZERO: Row = [0.0; WIDTH];

/// The table that a run starts from.
pub fn random(subject: Subject, rng: &mut Rng) -> Vec<Row> {
    let row = |row| {
        // These keep the size of the values about the same from layer to layer.
        let reach = if row < layer::WHOLE_BIAS {
            1.2 / (WIDTH as f32).sqrt()
        } else {
            0.08
        };
        array::from_fn(|_| (rng.below(2001) as f32 / 1000.0 - 1.0) * reach)
    };
    (0..subject.table_rows()).map(row).collect()
}

#[inline(always)]
fn add(target: &mut Row, factor: f32, source: &Row) {
    for (own, other) in target.iter_mut().zip(source) {
        *own += factor * other;
    }
}

#[inline(always)]
fn rectify(row: &mut Row) {
    *row = row.map(|value| if value > 0.0 { value } else { 0.0 });
}

/// Takes a gradient back through [`rectify`], which gave `output`.
#[inline(always)]
fn gate(gradient: &mut Row, output: &Row) {
    for (slope, &output) in gradient.iter_mut().zip(output) {
        *slope = if output > 0.0 { *slope } else { 0.0 };
    }
}

#[inline(always)]
fn dot(left: &Row, right: &Row) -> f32 {
    // Sixteen sums side by side, as the compiler may not reorder a single one into a vector.
    let lane = |lane: usize| {
        (lane..WIDTH)
            .step_by(16)
            .map(|at| left[at] * right[at])
            .sum()
    };
    array::from_fn::<f32, 16, _>(lane).iter().sum()
}

#[inline(always)]
fn sum(mut start: Row, table: &[Row], rows: &[u16]) -> Row {
    for &row in rows {
        add(&mut start, 1.0, &table[usize::from(row)]);
    }
    start
}

#[inline(always)]
fn spread(table: &mut [Row], rows: &[u16], factor: f32, gradient: Row) {
    for &row in rows {
        add(&mut table[usize::from(row)], factor, &gradient);
    }
}

#[derive(Clone, Copy)]
enum Factor<'a> {
    Plain(&'a [Row]),
    Transposed(&'a [Row]),
}

/// `target += left × right`
#[allow(unsafe_code, reason = "matrixmultiply takes pointers")]
fn add_product(target: &mut [Row], left: Factor<'_>, right: Factor<'_>) {
    const STRIDE: isize = WIDTH as isize;
    let shape = |factor| match factor {
        Factor::Plain(rows) => (
            rows.as_flattened().as_ptr(),
            [rows.len(), WIDTH],
            [STRIDE, 1],
        ),
        Factor::Transposed(rows) => (
            rows.as_flattened().as_ptr(),
            [WIDTH, rows.len()],
            [1, STRIDE],
        ),
    };
    let (left, [height, depth], [left_down, left_across]) = shape(left);
    let (right, right_size, [right_down, right_across]) = shape(right);
    assert_eq!((target.len(), right_size), (height, [depth, WIDTH]));
    let target = target.as_flattened_mut().as_mut_ptr();
    // SAFETY: the sizes and strides are those of the three slices, and the target is borrowed alone.
    unsafe {
        matrixmultiply::sgemm(
            height,
            depth,
            WIDTH,
            1.0,
            left,
            left_down,
            left_across,
            right,
            right_down,
            right_across,
            1.0,
            target,
            STRIDE,
            1,
        );
    }
}

/// The choices of one decision that are about the same colour, and so share a layer.
#[derive(Clone, Copy, PartialEq)]
struct Group {
    decision: usize,
    color: Option<usize>,
}

/// What the network made of some decisions, layer by layer.
pub struct Pass {
    pub scores: Vec<Scores>,
    colors: Vec<[Row; 4]>,
    trump: Vec<Row>,
    plain: Vec<Row>,
    whole: Vec<Row>,
    groups: Vec<Group>,
    /// For each group, its colour's layer and its own.
    group_colors: Vec<Row>,
    group_layers: Vec<Row>,
    /// For each choice of each decision in turn.
    group_of_choice: Vec<usize>,
}

fn is_trump(decision: &Decision, color: usize) -> bool {
    decision.trump.is_some_and(|trump| trump.index() == color)
}

pub fn forward(table: &[Row], decisions: &[Decision]) -> Pass {
    let through = |matrix: usize, inputs: &[Row], outputs: &mut [Row]| {
        add_product(
            outputs,
            Factor::Plain(inputs),
            Factor::Plain(&table[matrix..][..WIDTH]),
        );
    };
    let count = decisions.len();
    let (mut colors, mut trump, mut plain) =
        (vec![[ZERO; 4]; count], vec![ZERO; count], vec![ZERO; count]);
    let (mut groups, mut group_of_choice) = (Vec::new(), Vec::new());
    for (number, decision) in decisions.iter().enumerate() {
        let context = sum(ZERO, table, decision.context.as_slice());
        for (color, row) in colors[number].iter_mut().enumerate() {
            *row = sum(context, table, decision.colors[color].as_slice());
            rectify(row);
            let pool = if is_trump(decision, color) {
                &mut trump
            } else {
                &mut plain
            };
            add(&mut pool[number], 1.0, row);
        }
        for choice in decision.choices() {
            let color = choice.color.map(|color| color.index());
            let group = Group {
                decision: number,
                color,
            };
            if groups.last() != Some(&group) {
                groups.push(group);
            }
            group_of_choice.push(groups.len() - 1);
        }
    }

    let mut whole = vec![table[layer::WHOLE_BIAS]; count];
    through(layer::TRUMP_TO_WHOLE, &trump, &mut whole);
    through(layer::PLAIN_TO_WHOLE, &plain, &mut whole);
    whole.iter_mut().for_each(rectify);
    let mut shared = vec![table[layer::CHOICE_BIAS]; count];
    through(layer::WHOLE_TO_CHOICE, &whole, &mut shared);

    let color_of = |group: &Group| {
        group
            .color
            .map_or(ZERO, |color| colors[group.decision][color])
    };
    let group_colors: Vec<Row> = groups.iter().map(color_of).collect();
    let mut group_layers: Vec<Row> = groups.iter().map(|group| shared[group.decision]).collect();
    through(layer::COLOR_TO_CHOICE, &group_colors, &mut group_layers);
    group_layers.iter_mut().for_each(rectify);

    let (mut scores, mut choice_groups) = (vec![Scores::default(); count], group_of_choice.iter());
    for (decision, scores) in decisions.iter().zip(&mut scores) {
        for ((choice, score), &group) in decision
            .choices()
            .iter()
            .zip(scores)
            .zip(&mut choice_groups)
        {
            *score = dot(
                &sum(ZERO, table, choice.rows.as_slice()),
                &group_layers[group],
            );
        }
    }
    Pass {
        scores,
        colors,
        trump,
        plain,
        whole,
        groups,
        group_colors,
        group_layers,
        group_of_choice,
    }
}

/// A value of 0 costs the bots no time, so the size of each value that goes into a matrix is part of the loss.
const COST_OF_ACTIVITY: Row = [0.002; WIDTH];

/// Adds to `gradient` that of the table, given the `slopes` of the loss along each score of `pass`.
pub fn backward(
    table: &[Row],
    decisions: &[Decision],
    pass: &Pass,
    slopes: &[Scores],
    gradient: &mut [Row],
) {
    let (mut group_layers, mut choice_groups) =
        (vec![ZERO; pass.groups.len()], pass.group_of_choice.iter());
    for (decision, slopes) in decisions.iter().zip(slopes) {
        for ((choice, &slope), &group) in decision
            .choices()
            .iter()
            .zip(slopes)
            .zip(&mut choice_groups)
        {
            if slope != 0.0 {
                add(
                    &mut group_layers[group],
                    slope,
                    &sum(ZERO, table, choice.rows.as_slice()),
                );
                spread(
                    gradient,
                    choice.rows.as_slice(),
                    slope,
                    pass.group_layers[group],
                );
            }
        }
    }
    let mut shared = vec![ZERO; decisions.len()];
    for (number, group) in pass.groups.iter().enumerate() {
        gate(&mut group_layers[number], &pass.group_layers[number]);
        add(&mut shared[group.decision], 1.0, &group_layers[number]);
    }

    // From the gradient of a matrix's outputs, adds up the matrix's and returns that of its inputs.
    let mut back_through = |matrix: usize, inputs: &[Row], outputs: &[Row]| {
        add_product(
            &mut gradient[matrix..][..WIDTH],
            Factor::Transposed(inputs),
            Factor::Plain(outputs),
        );
        let mut before = vec![ZERO; inputs.len()];
        add_product(
            &mut before,
            Factor::Plain(outputs),
            Factor::Transposed(&table[matrix..][..WIDTH]),
        );
        before
    };
    let group_colors = back_through(layer::COLOR_TO_CHOICE, &pass.group_colors, &group_layers);
    let mut whole = back_through(layer::WHOLE_TO_CHOICE, &pass.whole, &shared);
    for (row, output) in whole.iter_mut().zip(&pass.whole) {
        add(row, 1.0, &COST_OF_ACTIVITY);
        gate(row, output);
    }
    let trump = back_through(layer::TRUMP_TO_WHOLE, &pass.trump, &whole);
    let plain = back_through(layer::PLAIN_TO_WHOLE, &pass.plain, &whole);

    let mut groups = pass.groups.iter().zip(&group_colors).peekable();
    for (number, decision) in decisions.iter().enumerate() {
        add(&mut gradient[layer::CHOICE_BIAS], 1.0, &shared[number]);
        add(&mut gradient[layer::WHOLE_BIAS], 1.0, &whole[number]);
        let mut next_group = |color| {
            groups.next_if(|&(&group, _)| {
                group
                    == Group {
                        decision: number,
                        color,
                    }
            })
        };
        let mut context = ZERO;
        for (color, rows) in decision.colors.iter().enumerate() {
            let mut row = if is_trump(decision, color) {
                trump[number]
            } else {
                plain[number]
            };
            if let Some((_, from_choices)) = next_group(Some(color)) {
                add(&mut row, 1.0, from_choices);
            }
            add(&mut row, 1.0, &COST_OF_ACTIVITY);
            gate(&mut row, &pass.colors[number][color]);
            spread(gradient, rows.as_slice(), 1.0, row);
            add(&mut context, 1.0, &row);
        }
        // The choices without a colour come last, and take nothing back to one.
        next_group(None);
        spread(gradient, decision.context.as_slice(), 1.0, context);
    }
}
