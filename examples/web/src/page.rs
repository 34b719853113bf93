//! The requests that are answered at once: the table, its words and its pictures.

use crate::look::{self, Look};
use crate::message::requests;
use crate::scene::{self, Scene};
use crate::sitting::{PERSON, Reply, Sitting};
use jass::names::Names;
use jass::{AnyTable, Dealing, PlayerId, record};
use serde::Serialize;

requests! {
    "PageRequest", "PageReplies";
    speak(language: String, suits: String) -> Look;
    start(rules: String, seed: u64) -> Scene;
    open(record: String) -> Scene;
    describe(record: String) -> Description;
    scene() -> Scene;
    act(player: usize, action: String) -> Scene;
    undo() -> Scene;
    result(turn: usize) -> TurnResult;
    rules() -> Vec<String>;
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
    /// Which declared Weis did not count, and why.
    lost_weis: Vec<String>,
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
    let table = AnyTable::builder(record::read_rules(&rules)?, Dealing::Seeded(seed));
    sitting.table = table.names(names).build()?;
    scene(sitting)
}

fn open(sitting: &mut Sitting, record: String) -> Reply<Scene> {
    sitting.table = read(&record)?;
    scene(sitting)
}

fn describe(sitting: &Sitting, record: String) -> Reply<Description> {
    let (names, table) = (sitting.names, read(&record)?);
    let Scene {
        title, progress, ..
    } = scene(&Sitting { names, table })?;
    Ok(Description { title, progress })
}

/// The library explains a bad record in English and by its lines. A player gets the key of one of the page's texts.
fn read(text: &str) -> Result<AnyTable, &'static str> {
    record::read_any(text).map_err(|error| {
        let is_header = |line: &str| {
            let line = line.trim_start_matches('\u{feff}').to_lowercase();
            line.split_whitespace().take(2).eq(["jass", "record"])
        };
        match text.lines().position(is_header) {
            _ if text.len() > record::MAX_BYTES => "FileTooLarge",
            None => "FileNoGame",
            Some(index) if error.line() == Some(index + 1) => "FileTooNew",
            Some(_) => "FileDamaged",
        }
    })
}

fn scene(sitting: &Sitting) -> Reply<Scene> {
    Ok(scene::scene(sitting, None))
}

fn act(sitting: &mut Sitting, player: usize, action: String) -> Reply<Scene> {
    let player = *PlayerId::ALL.get(player).ok_or("no such player")?;
    let before = sitting.act(player, action.parse()?)?;
    Ok(scene::scene(sitting, Some(before)))
}

fn undo(sitting: &mut Sitting) -> Reply<Scene> {
    sitting.undo();
    scene(sitting)
}

fn result(sitting: &Sitting, turn: usize) -> Reply<TurnResult> {
    let tricks = sitting.tricks(turn);
    let mut plays = tricks.iter().flat_map(|trick| trick.plays());
    let result = sitting.words().turn_result(&sitting.table, turn);
    let result = result.ok_or("that turn is not over")?;
    let lines = result.lines.into_iter().chain([result.total]).map(|line| {
        let cells = line.cells.iter().map(ToString::to_string);
        (line.label, cells.collect())
    });
    Ok(TurnResult {
        title: result.title,
        sides: result.sides,
        lines: lines.collect(),
        lost_weis: sitting.lost_weis(turn),
        has_cards: plays.any(|(player, _)| player == PERSON),
    })
}

fn rules(sitting: &Sitting) -> Reply<Vec<String>> {
    Ok(sitting.words().rules(sitting.table.rules()))
}
