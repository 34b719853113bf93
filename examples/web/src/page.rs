//! The requests that are answered at once: the table, the slate, their words and their pictures.

use crate::files::read_game;
use crate::look::{self, Look};
use crate::message::requests;
use crate::scene::{self, Scene};
use crate::sitting::{PERSON, Reply, Sitting, player};
use crate::slate::entry::Entry;
use crate::slate::form::{Form, entry, form};
use crate::slate::{Slate, last_game, new_slate, rematch, remove_turn, rename, slate};
use jass::names::Names;
use jass::{Action, Dealing, Event, Table, record};
use serde::Serialize;

requests! {
    "PageRequest", "PageReplies";
    speak(language: String, suits: String) -> Look;
    start(rules: String, seed: u64) -> Scene;
    open(record: String) -> Scene;
    describe(record: String) -> Description;
    scene() -> Scene;
    act(seat: usize, action: String) -> Scene;
    undo() -> Scene;
    result(turn: usize) -> TurnResult;
    rules() -> Vec<String>;

    slate(record: String) -> Slate;
    entry(record: String, turn: usize) -> Entry;
    form(record: String, turn: usize, entry: Entry) -> Form;
    new_slate(rules: String, names: Vec<String>, after: Option<String>) -> String;
    rematch(record: String) -> String;
    last_game(record: String) -> String;
    rename(record: String, names: Vec<String>) -> String;
    remove_turn(record: String, turn: usize) -> String;
}

/// What tells a game from others in a list.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Description {
    title: String,
    progress: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TurnResult {
    title: String,
    sides: Vec<String>,
    /// Each is a label with a cell for each side. The total comes last.
    lines: Vec<(String, Vec<String>)>,
    /// Why the turn was not played, or why a declared Weis did not count.
    remarks: Vec<String>,
    /// Whether the person played a card, so that there is something to review.
    has_cards: bool,
}

fn speak(sitting: &mut Sitting, language: String, suits: String) -> Reply<Look> {
    sitting.names = Names::new(language.parse()?, suits.parse()?);
    Ok(look::look(sitting))
}

fn start(sitting: &mut Sitting, rules: String, seed: u64) -> Reply<Scene> {
    // Mountains, whose names need no translation.
    let names = ["", "Rigi", "Eiger", "Bernina"];
    let rules = record::read_rules(&rules)?;
    let names = names.into_iter().take(rules.players().len());
    sitting.table = Table::builder(rules, Dealing::Seeded(seed))
        .names(names)
        .build()?;
    scene(sitting)
}

fn open(sitting: &mut Sitting, record: String) -> Reply<Scene> {
    sitting.table = read_game(&record)?;
    scene(sitting)
}

fn describe(sitting: &Sitting, record: String) -> Reply<Description> {
    let (names, table) = (sitting.names, read_game(&record)?);
    let sitting = Sitting { names, table };
    let (words, table) = (sitting.words(), &sitting.table);
    Ok(Description {
        title: words.game(table.rules()),
        progress: scene::progress(&words, table),
    })
}

fn scene(sitting: &Sitting) -> Reply<Scene> {
    Ok(scene::scene(sitting, None))
}

fn act(sitting: &mut Sitting, seat: usize, action: String) -> Reply<Scene> {
    let (words, table) = (sitting.words(), &mut sitting.table);
    let (before, trick) = (table.revision(PERSON), table.turn().history().trick());
    let applied = table.apply(player(seat)?, action.parse::<Action>()?);
    applied.map_err(|refusal| words.refusal(refusal, trick))?;
    Ok(scene::scene(sitting, Some(before)))
}

fn undo(sitting: &mut Sitting) -> Reply<Scene> {
    sitting.table.undo_choice(PERSON);
    scene(sitting)
}

fn result(sitting: &Sitting, turn: usize) -> Reply<TurnResult> {
    let (table, words) = (&sitting.table, sitting.words());
    let story = words.story(table, turn);
    let remark = |(event, sentence): &(Event, String)| match event {
        Event::TurnVoided | Event::GaveUp { .. } => Some(sentence.clone()),
        _ => words.lost_weis(table, *event),
    };
    let is_own_card =
        |(event, _): &(Event, _)| matches!(event, Event::CardPlayed { player: PERSON, .. });
    let result = words.turn_result(table, turn);
    let result = result.ok_or("that turn is not over")?;
    let lines = result.lines.into_iter().chain([result.total]).map(|line| {
        let cells = line.cells.iter().map(ToString::to_string);
        (line.label, cells.collect())
    });
    Ok(TurnResult {
        title: result.title,
        sides: result.sides,
        lines: lines.collect(),
        remarks: story.iter().filter_map(remark).collect(),
        has_cards: story.iter().any(is_own_card),
    })
}

fn rules(sitting: &Sitting) -> Reply<Vec<String>> {
    Ok(sitting.words().rules(sitting.table.rules()))
}
