//! The weights that a run starts from: random ones, or those of release 0.1.0 in today's layout.

use crate::network::Row;
use anyhow::{Context, Result, ensure};
use jass::Rng;
use jass::bots::training::layout::{FRACTION_BITS, WIDTH, layer};
use jass::bots::training::{Subject, card_inputs, hand_inputs};
use std::array;
use std::path::Path;

/// A table for each subject.
pub fn tables(released: Option<&Path>, rng: &mut Rng) -> Result<Vec<Vec<Row>>> {
    let mut tables = Vec::from(Subject::ALL.map(|subject| random(subject, rng)));
    if let Some(folder) = released {
        let cards = read(&folder.join("cards.bin"), OLD_CARD_ROWS)?;
        let calls = read(&folder.join("calls.bin"), OLD_CALL_ROWS)?;
        for (subject, table) in Subject::ALL.into_iter().zip(&mut tables) {
            match subject {
                Subject::Predictions => {}
                Subject::Calls => take_over_calls(table, &calls),
                _ => take_over_cards(table, &cards, subject),
            }
        }
    }
    Ok(tables)
}

fn random(subject: Subject, rng: &mut Rng) -> Vec<Row> {
    let row = |row| {
        // These keep the size of the values about the same from layer to layer.
        let reach = if row < layer::WHOLE_BIAS { 0.15 } else { 0.08 };
        array::from_fn(|_| (rng.below(2001) as f32 / 1000.0 - 1.0) * reach)
    };
    (0..subject.table_rows()).map(row).collect()
}

// The old tables have the same blocks in the same order, but fewer of them, and three sorts of colour.
const OLD_FIRST_COLOR_ROW: usize = layer::END + 250;
const OLD_COLOR_ROWS: usize = 203;
const OLD_FIRST_CHOICE_ROW: usize = OLD_FIRST_COLOR_ROW + 3 * OLD_COLOR_ROWS;
const OLD_CARD_ROWS: usize = OLD_FIRST_CHOICE_ROW + 84;
const OLD_FIRST_HOLDING_ROW: usize = layer::END + 2;
const OLD_FIRST_CALL_ROW: usize = OLD_FIRST_HOLDING_ROW + 128;
const OLD_CALL_ROWS: usize = OLD_FIRST_CALL_ROW + 8;

/// The old scores of cards were logarithms of odds.
const POINTS_PER_OLD_SCORE: f32 = 0.6;

fn read(path: &Path, rows: usize) -> Result<Vec<Row>> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() == rows * WIDTH * size_of::<i16>(),
        "{} does not have the size of release 0.1.0's weights",
        path.display()
    );
    let weight = |bytes| f32::from(i16::from_le_bytes(bytes)) / (1 << FRACTION_BITS) as f32;
    let rows = bytes.as_chunks().0.as_chunks::<WIDTH>().0;
    Ok(rows.iter().map(|row| row.map(weight)).collect())
}

fn copy(target: &mut [Row], source: &[Row], factor: f32) {
    for (target, source) in target.iter_mut().zip(source) {
        *target = source.map(|weight| weight * factor);
    }
}

fn take_over_cards(table: &mut [Row], old: &[Row], subject: Subject) {
    use card_inputs::{FIRST_CHOICE_ROW, FIRST_COLOR_ROW};
    let has_trump = matches!(
        subject,
        Subject::TrumpLead | Subject::TrumpFollow | Subject::Differenzler
    );
    // A good card is mostly a bad one in Misère, and has little to do with a prediction.
    let factor = match subject {
        Subject::Misere => -0.3 * POINTS_PER_OLD_SCORE,
        Subject::Differenzler => 0.1 * POINTS_PER_OLD_SCORE,
        _ => POINTS_PER_OLD_SCORE,
    };
    table.fill([0.0; WIDTH]);
    copy(table, &old[..OLD_FIRST_COLOR_ROW], 1.0);
    for sort in 0..2 {
        // The old sorts were trump, side colour and no trump.
        let old_sort = if has_trump { sort } else { 2 };
        let color_rows = (FIRST_CHOICE_ROW - FIRST_COLOR_ROW) / 2;
        let old_color = &old[OLD_FIRST_COLOR_ROW + old_sort * OLD_COLOR_ROWS..][..OLD_COLOR_ROWS];
        copy(
            &mut table[FIRST_COLOR_ROW + sort * color_rows..],
            old_color,
            1.0,
        );

        // A choice has 18 rows of strengths for each of two tables of points, then two blocks of 8 rows a sort.
        let (choices, old_choices) = (&mut table[FIRST_CHOICE_ROW..], &old[OLD_FIRST_CHOICE_ROW..]);
        let old_strengths = &old_choices[if has_trump { 0..18 } else { 18..36 }];
        copy(&mut choices[18 * sort..], old_strengths, factor);
        for block in 0..2 {
            let old_block = &old_choices[36 + (3 * block + old_sort) * 8..][..8];
            copy(
                &mut choices[36 + (2 * block + sort) * 8..],
                old_block,
                factor,
            );
        }
    }
}

fn take_over_calls(table: &mut [Row], old: &[Row]) {
    use hand_inputs::{FIRST_CHOICE_ROW, FIRST_COLOR_ROW};
    /// The old calls were a colour, Obenabe, Undenufe and the push. A new contract starts as the one that it opens with.
    const OLD_CALLS: [usize; 11] = [0, 1, 2, 1, 2, 1, 2, 1, 2, 1, 3];
    copy(table, &old[..OLD_FIRST_HOLDING_ROW], 1.0);
    copy(
        &mut table[FIRST_COLOR_ROW..],
        &old[OLD_FIRST_HOLDING_ROW..OLD_FIRST_CALL_ROW],
        1.0,
    );
    let situations = table[FIRST_CHOICE_ROW..].chunks_mut(OLD_CALLS.len());
    for (calls, old_calls) in situations.zip(old[OLD_FIRST_CALL_ROW..].chunks(4)) {
        // An old call's row counted three times.
        copy(calls, &OLD_CALLS.map(|call| old_calls[call]), 3.0);
    }
}
