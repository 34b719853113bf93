//! The totals in the bar at the top.

use jass::options::GameEnd;
use jass::words::{Term, Words};
use jass::{ScoreEntry, ScoreItem, Side, Table};
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Score {
    name: String,
    total: i32,
    /// Card points that are not on the sheet yet, and the target.
    note: String,
}

pub fn scores(words: &Words, table: &Table) -> Vec<Score> {
    let score = |(side, total)| {
        let unwritten = unwritten(table, side).map(|points| format!("({points})"));
        let target = table.turn().history().target(side);
        let notes = unwritten
            .into_iter()
            .chain(target.map(|target| format!("/ {target}")));
        Score {
            name: words.team(side),
            total,
            note: Vec::from_iter(notes).join(" "),
        }
    };
    table.sheet().totals().iter().map(score).collect()
}

/// What a side has taken in a turn that is written only at its end. A prediction has its own place for that.
fn unwritten(table: &Table, side: Side) -> Option<u32> {
    let history = table.turn().history();
    let is_trick = |entry: &ScoreEntry| matches!(entry.item, ScoreItem::Trick(_));
    let is_caller = history
        .chooser()
        .is_some_and(|caller| side.contains(caller));
    let is_shown = history.last_trick().is_some()
        && table.outcome().is_none()
        && !table.sheet().entries().iter().any(is_trick)
        && !side.players().any(|player| history.has_predicted(player))
        && (history.row().is_none() || is_caller);
    is_shown.then(|| history.card_points(side))
}

/// Such as "Turn 3/8".
pub fn turn_number(words: &Words, table: &Table) -> String {
    let turn = format!("{} {}", words.term(Term::Turn), table.turns().len());
    match table.rules().end() {
        GameEnd::Turns(turns) => format!("{turn}/{turns}"),
        _ => turn,
    }
}
