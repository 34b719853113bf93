//! The slate for real cards. Nothing is held here: each request brings the evening's records, and gets the new ones.

pub mod entry;
pub mod form;

use crate::files;
use crate::scores::{self, Score};
use crate::sitting::{Reply, Sitting};
use jass::words::{Term, Words};
use jass::{Action, Bid, Dealing, Evening, Table, Turn, pictures, record};
use serde::Serialize;

/// All that the page shows of an evening, in the player's language.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slate {
    /// The records of its games, one after the other.
    record: String,
    title: String,
    /// Such as "Turn 3/8".
    turn: String,
    rules: Vec<String>,
    has_teams: bool,
    scores: Vec<Score>,
    chalk: String,
    outcome: Option<String>,
    turns: Vec<Written>,
    seats: Vec<Seat>,
    /// How each of the earlier games came out.
    earlier: Vec<String>,
}

/// A turn on the slate, with what each side got for it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Written {
    title: String,
    points: Vec<i32>,
}

/// A player, and how their evening has gone.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Seat {
    /// As it was typed, so it may be empty.
    given_name: String,
    name: String,
    wins: u32,
    strokes: u32,
}

/// An evening: its finished games, and the one on the slate.
struct Games {
    earlier: Vec<Table>,
    table: Table,
}

impl Games {
    fn read(text: &str) -> Reply<Self> {
        let mut earlier = files::read_slate(text)?;
        let table = earlier.pop().ok_or("FileNoGame")?;
        Ok(Self { earlier, table })
    }

    fn record(&self) -> String {
        let tables = self.earlier.iter().chain([&self.table]);
        let records = tables.map(|table| record::write(table).to_string());
        Vec::from_iter(records).join("\n")
    }
}

fn words_of(sitting: &Sitting, table: &Table) -> Words {
    Words::new(sitting.names, table.names().clone())
}

fn finished_turns(table: &Table) -> &[Turn] {
    let running = usize::from(table.outcome().is_none());
    &table.turns()[..table.turns().len() - running]
}

pub fn slate(sitting: &Sitting, record: String) -> Reply<Slate> {
    let games = Games::read(&record)?;
    let (table, words) = (&games.table, words_of(sitting, &games.table));
    let mut evening = Evening::new();
    for game in games.earlier.iter().chain(table.outcome().map(|_| table)) {
        evening.add(game)?;
    }
    // A match and the Berg have their strokes before the game is over.
    let running = Some(table.strokes()).filter(|_| table.outcome().is_none());
    let seat = |&player: &jass::PlayerId| Seat {
        given_name: table.names()[player].clone(),
        name: words.player(player).into(),
        wins: evening.wins()[player],
        strokes: evening.strokes()[player] + running.map_or(0, |strokes| strokes[player]),
    };
    let written = |turn: &Turn| Written {
        title: title_of(&words, turn),
        points: Vec::from_iter(
            turn.history()
                .turn_score()
                .points()
                .iter()
                .map(|(_, points)| points),
        ),
    };
    let outcome = |game: &Table| words_of(sitting, game).outcome(game);
    Ok(Slate {
        record: games.record(),
        title: words.game(table.rules()),
        turn: scores::turn_number(&words, table),
        rules: words.rules(table.rules()),
        has_teams: table.rules().has_teams(),
        scores: scores::scores(&words, table),
        chalk: pictures::slate(&words, table),
        outcome: outcome(table),
        turns: finished_turns(table).iter().map(written).collect(),
        seats: table.rules().players().iter().map(seat).collect(),
        earlier: games.earlier.iter().filter_map(outcome).collect(),
    })
}

/// Such as "Rigi · 120 · Hearts · Doubled".
fn title_of(words: &Words, turn: &Turn) -> String {
    let history = turn.history();
    let entry = turn.entry().unwrap_or_default();
    let has = |wanted: Action| turn.actions().any(|(_, action)| action == wanted);
    let contract = entry.contract.or(history.chooser().and(history.contract()));
    let bid = history.highest_bid().and_then(|(_, bid)| bid.points());
    let bid = bid.map(|points| points.to_string());
    let parts = [
        history.chooser().map(|caller| words.player(caller)),
        bid.as_deref(),
        contract.map(|contract| words.names().contract(contract)),
        has(Bid::Double.into()).then(|| words.term(Term::Doubled)),
        has(Action::GiveUp).then(|| words.term(Term::GivenUp)),
        entry.points.match_by.map(|_| words.term(Term::Match)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

/// The record of a new game under these rule lines. It follows the games in `after`, if there are any.
pub fn new_slate(
    _: &Sitting,
    rules: String,
    names: Vec<String>,
    after: Option<String>,
) -> Reply<String> {
    let rules = record::read_rules(&rules)?;
    let names = names.into_iter().chain(std::iter::repeat(String::new()));
    let names = names.take(rules.players().len());
    let table = Table::builder(rules, Dealing::Real).names(names).build()?;
    let earlier = after.as_deref().map_or(Ok(Vec::new()), files::read_slate)?;
    Ok(Games { earlier, table }.record())
}

pub fn rematch(_: &Sitting, record: String) -> Reply<String> {
    let mut games = Games::read(&record)?;
    let next = games.table.rematch(Dealing::Real);
    games
        .earlier
        .push(std::mem::replace(&mut games.table, next));
    Ok(games.record())
}

/// Drops the game on the slate, and goes back to the one before.
pub fn last_game(_: &Sitting, record: String) -> Reply<String> {
    let mut games = Games::read(&record)?;
    games.table = games.earlier.pop().ok_or("there is no earlier game")?;
    Ok(games.record())
}

pub fn rename(_: &Sitting, record: String, names: Vec<String>) -> Reply<String> {
    let mut games = Games::read(&record)?;
    for (&seat, name) in games.table.rules().players().iter().zip(names) {
        games.table.rename(seat, name)?;
    }
    Ok(games.record())
}

pub fn remove_turn(sitting: &Sitting, record: String, turn: usize) -> Reply<String> {
    let mut games = Games::read(&record)?;
    let words = words_of(sitting, &games.table);
    let removed = games.table.correct_turn(turn, None);
    removed.map_err(|error| words.refusal(error, None))?;
    Ok(games.record())
}
