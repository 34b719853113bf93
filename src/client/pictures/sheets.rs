//! The ruled sheets of Coiffeur and Differenzler.

use super::board::{self, FAINT, LEFT, Pen, WHITE, YELLOW};
use crate::client::words::{Term, Words};
use crate::differenzler;
use crate::rules::sheet::{ScoreEntry, ScoreItem};
use crate::table::referee::Table;
use crate::vocabulary::seats::{PlayerId, TeamId};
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
    let mut writing = String::new();
    for (index, row) in rules.rows().iter().enumerate() {
        let y = middle(index);
        writing += &match rules.row_contracts(index).next() {
            Some(contract) if !row.is_joker() => board::tile(words.names(), contract, y),
            _ => Pen::new(18, YELLOW, "middle").write((LEFT + 10, y + 6), "★"),
        };
        let name = words.row(rules, index);
        writing += &Pen::new(12, WHITE, "start").write_within((LEFT + 26, y + 4), 98, &name);
        writing += &Pen::new(11, FAINT, "end").write((168, y + 4), &format!("×{}", row.factor()));
        writing += &board::rule(y + ROW / 2 + 1, RULING);
    }
    let history = table.turn().history();
    for (team, x) in TeamId::ALL.into_iter().zip([204, 266]) {
        for (player, y) in team.players().into_iter().zip([31, 46]) {
            writing +=
                &Pen::new(12, WHITE, "middle").write_within((x, y), 60, words.player(player));
        }
        let is_own = |entry: &&ScoreEntry| entry.team == team;
        for entry in table.sheet().entries().iter().filter(is_own) {
            if let ScoreItem::Row(row) = entry.item {
                let points = entry.points.to_string();
                writing += &Pen::new(16, WHITE, "middle").write((x, middle(row) + 6), &points);
            }
        }
        let is_playing = |&(callers, _): &_| callers == team && table.outcome().is_none();
        if let Some((_, row)) = history.filled_row().filter(is_playing) {
            writing += &Pen::new(18, YELLOW, "middle").write((x, middle(row) + 2), "…");
        }
        writing += &TOTAL.write(
            (x, bottom + 24),
            &table.sheet().total_points(team).to_string(),
        );
        writing += &column_line(x - 31, bottom);
    }
    let total = Pen::new(14, WHITE, "start").write((LEFT, bottom + 23), words.term(Term::Total));
    (
        bottom + FOOT,
        writing + &total + &head_and_foot(HEAD, bottom),
    )
}

pub(super) fn differenzler(words: &Words, table: &differenzler::Table) -> (i32, String) {
    const HEAD: i32 = 42;
    const ROW: i32 = 36;
    // A longer game shows its latest turns.
    const MOST_ROWS: usize = 12;
    let rows = MOST_ROWS.min(table.rules().turns() as usize);
    let first = table.turns().len().saturating_sub(rows);
    let bottom = HEAD + ROW * rows as i32;
    let column = |player: PlayerId| 93 + 58 * player.index() as i32;
    let mut writing = String::new();
    for row in 0..rows {
        let y = HEAD + ROW * row as i32 + ROW / 2;
        writing += &Pen::new(10, FAINT, "middle")
            .write((LEFT + 31, y + 4), &(first + row + 1).to_string());
        writing += &board::rule(y + ROW / 2, RULING);
        let Some(history) = table.turns().get(first + row).map(|turn| turn.history()) else {
            continue;
        };
        writing += &board::tile(words.names(), history.contract(), y);
        for player in PlayerId::ALL {
            // There is no penalty until the turn is over, so no hidden prediction is drawn.
            if let Some((penalty, prediction)) =
                history.penalty(player).zip(history.prediction(player))
            {
                let aim = format!("{} / {prediction}", history.card_points(player));
                let color = if penalty <= 0 { YELLOW } else { WHITE };
                writing +=
                    &Pen::new(16, color, "middle").write((column(player), y + 1), &signed(penalty));
                writing += &Pen::new(10, FAINT, "middle").write((column(player), y + 13), &aim);
            }
        }
    }
    for player in PlayerId::ALL {
        let x = column(player);
        writing += &Pen::new(12, WHITE, "middle").write_within((x, 33), 56, words.player(player));
        writing += &TOTAL.write((x, bottom + 24), &signed(table.total_penalty(player)));
        writing += &column_line(x - 29, bottom);
    }
    let total = Pen::new(11, WHITE, "start").write((LEFT, bottom + 22), words.term(Term::Total));
    (
        bottom + FOOT,
        writing + &total + &head_and_foot(HEAD, bottom),
    )
}

fn signed(number: i32) -> String {
    number.to_string().replace('-', "−")
}

fn column_line(x: i32, bottom: i32) -> String {
    board::lines(RULING, 1.0, &format!("M{x} 20V{}", bottom + FOOT - 20))
}

fn head_and_foot(head: i32, bottom: i32) -> String {
    board::rule(head, FAINT) + &board::rule(bottom, WHITE)
}
