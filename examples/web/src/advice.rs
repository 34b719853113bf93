//! The bots' moves, and what helps the person: hints, results and reviews.

use crate::sitting::{PERSON, Reply, Sitting, code};
use jass::AnyTable;
use jass::bots::{Level, SearchBot};
use jass::coach::Coach;
use serde_json::{Value, json};

/// Enough for the solver to judge most of a turn with hindsight in a second or two on a phone.
const SOLVER_NODES: u64 = 3_000_000;

/// The seed follows from the game, so a reload or an undo is no way to get another move.
fn bot(table: &AnyTable, level: Level) -> SearchBot {
    let seat = table.next_player().unwrap_or(PERSON);
    SearchBot::new(level, table.revision(seat)).with_customs()
}

pub fn choose(sitting: &Sitting, level: Level) -> Reply {
    let action = sitting
        .table
        .choose_action(&mut bot(&sitting.table, level))?;
    Ok(code(action).into())
}

pub fn hint(sitting: &Sitting) -> Reply {
    let (words, mut coach) = (
        sitting.words(),
        Coach::new(bot(&sitting.table, Level::Hard)),
    );
    let hint = coach.hint_at(&sitting.table)?;
    Ok(json!({
        "action": code(hint.action()),
        "card": hint.action().card().map(code),
        "sentence": words.reason(hint.reason()),
    }))
}

pub fn result(sitting: &Sitting, turn: usize) -> Value {
    let mut plays = sitting
        .tricks(turn)
        .into_iter()
        .flat_map(|trick| trick.plays());
    let mut rows = Vec::new();
    if let Some(result) = sitting.words().turn_result(&sitting.table, turn) {
        rows.push([vec![result.title], result.sides].concat());
        for line in result.lines.into_iter().chain([result.total]) {
            let cells = line.cells.iter().map(ToString::to_string);
            rows.push([line.label].into_iter().chain(cells).collect());
        }
    }
    json!({
        "table": rows,
        "has_cards": plays.any(|(player, _)| player == PERSON),
    })
}

pub fn review(sitting: &Sitting, turn: usize) -> Reply {
    let (words, tricks) = (sitting.words(), sitting.tricks(turn));
    let mut coach = Coach::new(bot(&sitting.table, Level::Hard)).with_solver_nodes(SOLVER_NODES);
    let judged_cards = coach.review(&sitting.table, turn, [PERSON])?;
    let lines = judged_cards.iter().map(|judged| {
        let (index, card) = (judged.trick_index(), judged.card());
        json!({
            "title": format!("{}. {}", index + 1, sitting.names.card(card)),
            "cards": tricks[index].plays().map(|(_, card)| code(card)).collect::<Vec<_>>(),
            "own": code(card),
            "verdict": format!("{:?}", judged.verdict()).to_lowercase(),
            "judgement": words.verdict(judged.verdict()),
        "sentence": words.review(judged),
        })
    });
    Ok(lines.collect())
}
