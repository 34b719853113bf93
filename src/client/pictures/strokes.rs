//! The slate of two sides: a Z for each, with its chalk strokes.

use super::board::{self, FAINT, LEFT, Pen, RIGHT, WHITE, YELLOW};
use super::svg::group;
use crate::client::slate::Chalk;
use crate::client::words::{Term, Words};
use crate::table::referee::Table;
use crate::vocabulary::side::Side;
use alloc::{format, string::String, string::ToString};

const NAME: Pen = Pen::new(16, WHITE, "start");
const HALF_HEIGHT: i32 = 164;
const TOP_LINE: i32 = 56;
const BOTTOM_LINE: i32 = 138;
const END_OF_Z: i32 = 244;
/// Four strokes and the gap after them.
const BUNDLE_WIDTH: i32 = 36;
/// More Vs than this do not fit beside the hundreds, and are given as a number.
const MOST_VS: u32 = 4;

pub(super) fn draw(words: &Words, table: &Table) -> (i32, String) {
    let sides = table.history().sides().iter();
    // Until a Bieter's auction is over there are three sides, and nobody knows whose each half will be.
    let are_settled = sides.len() == 2;
    let mut writing = board::rule(12 + HALF_HEIGHT, FAINT);
    for (side, top) in sides.zip([12, 12 + HALF_HEIGHT]) {
        let role = if top == 12 { Term::King } else { Term::Farmers };
        let role = words.term(role);
        let heading = match table.history().target(side) {
            _ if !are_settled => NAME.write((LEFT, 26), role),
            Some(target) if side.team().is_none() => {
                let aim = format!("{role} · {} {target}", words.term(Term::Target));
                NAME.write_within((LEFT, 21), 190, &words.team(side))
                    + &Pen::new(11, FAINT, "start").write((LEFT, 36), &aim)
            }
            _ => NAME.write_within((LEFT, 26), 190, &words.team(side)),
        };
        let place = format!("transform=\"translate(0 {top})\"");
        writing += &group(&place, &(heading + &half(words, table, side)));
    }
    (2 * HALF_HEIGHT + 24, writing)
}

fn half(words: &Words, table: &Table, side: Side) -> String {
    let finished_turns = table.turns().len() - usize::from(table.outcome().is_none());
    let chalk = Chalk::of_sheet(table.sheet(), side, finished_turns);
    let total = table.sheet().totals().of(side).unsigned_abs();
    let z = format!("M{LEFT} {TOP_LINE}H{END_OF_Z}L{LEFT} {BOTTOM_LINE}H{END_OF_Z}");
    let (vs, strokes_of_vs, after_vs) = five_hundreds(chalk.five_hundreds());
    let strokes = strokes_of_vs
        + &bundles(chalk.hundreds(), after_vs, TOP_LINE)
        + &crosses(chalk.fifties())
        + &bundles(chalk.twenties(), LEFT + 46, BOTTOM_LINE);
    let worth = Pen::new(10, FAINT, "start");
    let mut writing = [
        Pen::new(23, WHITE, "end").write((RIGHT, 28), &total.to_string()),
        board::lines("#c9524b", 2.0, &z),
        worth.write((END_OF_Z + 6, TOP_LINE + 4), "100"),
        worth.write((END_OF_Z - 24, TOP_LINE + 26), "50"),
        worth.write((END_OF_Z + 6, BOTTOM_LINE + 4), "20"),
        board::lines(WHITE, 2.2, &strokes),
        vs,
    ]
    .concat();
    if chalk.margin() > 0 {
        writing += &Pen::new(19, WHITE, "end").write((RIGHT, 104), &chalk.margin().to_string());
    }
    let unwritten = total - chalk.total_points();
    if unwritten > 0 {
        writing += &Pen::new(12, YELLOW, "end").write((RIGHT, 122), &format!("+{unwritten}"));
    }
    if table.sheet().berg().map(Side::from) == Some(side) {
        writing += &Pen::new(13, YELLOW, "end").write((END_OF_Z, 116), words.term(Term::Berg));
    }
    writing
}

/// The Vs on the top line: any number that goes with them, their path, and where the hundreds begin.
fn five_hundreds(count: u32) -> (String, String, i32) {
    let v = |place| format!("M{} {}l6 25 7-25", LEFT + 4 + place * 18, TOP_LINE - 13);
    if count <= MOST_VS {
        let count = count as i32;
        return (
            String::new(),
            (0..count).map(v).collect(),
            LEFT + 8 + count * 18,
        );
    }
    let times = Pen::new(13, WHITE, "start").write((LEFT + 20, TOP_LINE - 3), &format!("×{count}"));
    (times, v(0), LEFT + 8 + MOST_VS as i32 * 18)
}

/// Strokes across a level line, in bundles of five.
fn bundles(count: u32, left: i32, y: i32) -> String {
    let stroke = |number: i32| {
        let (x, place) = (left + number / 5 * BUNDLE_WIDTH, number % 5);
        // No two strokes of a hand are alike.
        let (lean, extra) = (number * 7 % 3 - 1, number * 5 % 4);
        match place {
            4 => format!("M{} {}l27-15", x - 4, y + 8),
            _ => format!("M{} {}l{lean} {}", x + place * 6, y - 12, 22 + extra),
        }
    };
    (0..count as i32).map(stroke).collect()
}

/// Strokes up the diagonal, of which each two make an X.
fn crosses(count: u32) -> String {
    let stroke = |number: i32| {
        let along = 76 + number / 2 * 17;
        let rise = along * (BOTTOM_LINE - TOP_LINE) / (END_OF_Z - LEFT);
        let (x, y) = (LEFT + along, BOTTOM_LINE - rise);
        match number % 2 {
            0 => format!("M{} {}l13 15", x - 7, y - 8),
            _ => format!("M{} {}l-7 19", x + 3, y - 10),
        }
    };
    (0..count as i32).map(stroke).collect()
}
