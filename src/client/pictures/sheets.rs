//! The ruled sheets of Coiffeur, and of the games in which each player wants a low total.

use super::board::{self, FAINT, LEFT, Pen, RIGHT, WHITE, YELLOW};
use crate::client::words::{Term, Words, signed};
use crate::rules::options::GameEnd;
use crate::rules::sheet::{ScoreEntry, ScoreItem};
use crate::table::referee::Table;
use alloc::{format, string::String, string::ToString};

const RULING: &str = "#4b5557";
const TOTAL: Pen = Pen::new(18, WHITE, "middle");
/// From the line under the last row to the lower edge.
const FOOT: i32 = 46;

pub(super) fn coiffeur(words: &Words, table: &Table) -> (i32, String) {
    const HEAD: i32 = 54;
    const ROW: i32 = 27;
    let rules = table.rules();
    let bottom = HEAD + ROW * rules.rows().len() as i32;
    let middle = |row: usize| HEAD + ROW * row as i32 + ROW / 2;
    let totals = table.sheet().totals();
    let width = if totals.iter().len() == 2 { 62 } else { 46 };
    let first_column = RIGHT - width * totals.iter().len() as i32;
    let mut writing = String::new();
    for (index, row) in rules.rows().iter().enumerate() {
        let y = middle(index);
        writing += &match rules.row_contracts(index).next() {
            Some(contract) if !row.is_joker() => board::tile(words.names(), contract, y),
            _ => Pen::new(18, YELLOW, "middle").write((LEFT + 10, y + 6), "★"),
        };
        let name = words.row(rules, index);
        writing += &Pen::new(12, WHITE, "start").write_within(
            (LEFT + 26, y + 4),
            first_column - 74,
            &name,
        );
        writing += &Pen::new(11, FAINT, "end")
            .write((first_column - 4, y + 4), &format!("×{}", row.factor()));
        writing += &board::rule(y + ROW / 2 + 1, RULING);
    }
    let history = table.turn().history();
    for (place, (side, total)) in (0..).zip(totals.iter()) {
        let x = first_column + place * width + width / 2;
        for (player, y) in side.players().rev().zip([46, 31]) {
            writing += &Pen::new(12, WHITE, "middle").write_within(
                (x, y),
                width - 2,
                words.player(player),
            );
        }
        let is_own = |entry: &&ScoreEntry| entry.side == side;
        for entry in table.sheet().entries().iter().filter(is_own) {
            if let ScoreItem::Row(row) = entry.item {
                let points = entry.points.to_string();
                writing += &Pen::new(16, WHITE, "middle").write((x, middle(row) + 6), &points);
            }
        }
        let is_playing = |&(callers, _): &_| callers == side && table.outcome().is_none();
        if let Some((_, row)) = history.filled_row().filter(is_playing) {
            writing += &Pen::new(18, YELLOW, "middle").write((x, middle(row) + 2), "…");
        }
        // A narrow column has room for four digits only in a smaller hand.
        let size = TOTAL.size.min(width / 3);
        writing += &Pen { size, ..TOTAL }.write((x, bottom + 24), &total.to_string());
        writing += &column_line(x - width / 2, bottom);
    }
    let total = Pen::new(14, WHITE, "start").write((LEFT, bottom + 23), words.term(Term::Total));
    (
        bottom + FOOT,
        writing + &total + &head_and_foot(HEAD, bottom),
    )
}

pub(super) fn penalties(words: &Words, table: &Table) -> (i32, String) {
    const HEAD: i32 = 42;
    const ROW: i32 = 36;
    // A longer game shows its latest turns.
    const MOST_ROWS: usize = 12;
    let rows = match table.rules().end() {
        GameEnd::Turns(turns) => MOST_ROWS.min(turns as usize),
        _ => MOST_ROWS,
    };
    let first = table.turns().len().saturating_sub(rows);
    let bottom = HEAD + ROW * rows as i32;
    let totals = table.sheet().totals();
    let width = 232 / totals.iter().len() as i32;
    let columns = || (0..).map(|place| 64 + width * place + width / 2);
    let mut writing = String::new();
    for row in 0..rows {
        let y = HEAD + ROW * row as i32 + ROW / 2;
        writing += &Pen::new(10, FAINT, "middle")
            .write((LEFT + 31, y + 4), &(first + row + 1).to_string());
        writing += &board::rule(y + ROW / 2, RULING);
        let Some(history) = table.turns().get(first + row).map(|turn| turn.history()) else {
            continue;
        };
        if let Some(contract) = history.contract().filter(|it| it.trump().is_some()) {
            writing += &board::tile(words.names(), contract, y);
        }
        let score = history.turn_score();
        for (x, (side, points)) in columns().zip(score.points().iter()) {
            // A running turn has only its Weis so far, and so shows no hidden prediction.
            let color = match history.is_turn_over() {
                false if points == 0 => continue,
                false => FAINT,
                true if points <= 0 => YELLOW,
                true => WHITE,
            };
            let pen = Pen::new(16, color, "middle");
            let Some((prediction, taken)) = score.prediction_and_points(side.first()) else {
                writing += &pen.write((x, y + 6), &signed(points));
                continue;
            };
            writing += &pen.write((x, y + 1), &signed(points));
            writing += &Pen::new(10, FAINT, "middle")
                .write((x, y + 13), &format!("{taken} / {prediction}"));
        }
    }
    for (x, (side, total)) in columns().zip(totals.iter()) {
        writing +=
            &Pen::new(12, WHITE, "middle").write_within((x, 33), width - 2, &words.team(side));
        writing += &TOTAL.write((x, bottom + 24), &signed(total));
        writing += &column_line(x - width / 2, bottom);
    }
    let total = Pen::new(11, WHITE, "start").write((LEFT, bottom + 22), words.term(Term::Total));
    (
        bottom + FOOT,
        writing + &total + &head_and_foot(HEAD, bottom),
    )
}

fn column_line(x: i32, bottom: i32) -> String {
    board::lines(RULING, 1.0, &format!("M{x} 20V{}", bottom + FOOT - 20))
}

fn head_and_foot(head: i32, bottom: i32) -> String {
    board::rule(head, FAINT) + &board::rule(bottom, WHITE)
}
