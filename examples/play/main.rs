//! A game of Jass in the terminal, for people and bots in any seats.

mod advice;
mod bids;
mod calls;
mod canvas;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod console;
mod look;
mod phrases;
mod prompt;
mod saving;
mod scene;
mod seats;
mod session;
mod slate;
mod story;
mod typed;

use anyhow::{Result, anyhow, ensure};
use clap::Parser;
use common::Deck;
use console::Console;
use jass::names::{Language, Names};
use jass::{Dealing, PlayerId, Rules, Table, record};
use look::Look;
use saving::Saving;
use seats::Seat;
use session::Session;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

/// Plays Jass in the terminal, against bots or with friends. Type `help` during the game.
#[derive(Parser)]
struct Arguments {
    /// Who sits in each of the three or four seats: human, or a bot (random, rule, easy, medium, hard). In teams, 1 and
    /// 3 are partners [default: human, and medium in the others]
    #[arg(long, value_delimiter = ',', value_name = "SEATS")]
    players: Vec<Seat>,
    /// The players' names, from seat 1 on, with commas between them
    #[arg(long, value_delimiter = ',', conflicts_with = "resume")]
    names: Vec<String>,
    /// schieber-1000, schieber-2500, tournament, javass, coiffeur-8, coiffeur-10, coiffeur-three, differenzler,
    /// differenzler-three, bieter, sidi-barrani, molotow or molotow-three; or a file of house rules, in the lines of a
    /// record
    #[arg(long, default_value = "schieber-1000", conflicts_with = "resume")]
    rules: String,
    /// One more line of house rules, as in --rule "contracts S H D C O U slalom-top slalom-bottom"
    #[arg(long, value_name = "LINE", conflicts_with = "resume")]
    rule: Vec<String>,
    /// The pictures on the cards
    #[arg(long, value_enum, ignore_case = true, default_value_t = Deck::French)]
    suits: Deck,
    /// The language of the game and its commands: en, de, fr or it
    #[arg(long, default_value = "en")]
    language: Language,
    /// Milliseconds that a bot takes at least for a card [default: 700 in a terminal, otherwise 0]
    #[arg(long, value_name = "MS")]
    pace: Option<u16>,
    /// Decides the deals and the bots' choices [default: a new one each time]
    #[arg(long, allow_negative_numbers = true, value_parser = common::parse_seed)]
    seed: Option<u64>,
    /// Keeps the game saved in this file, which must be new
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Goes on with a saved game, and keeps it saved
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
}

/// Slow enough to follow the cards.
const USUAL_PACE_MS: u16 = 700;

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let seed = arguments
            .seed
            .unwrap_or_else(|| RandomState::new().hash_one(0));
        let (table, mut saving) = match &arguments.resume {
            Some(path) => Saving::resume(path)?,
            None => (new_table(&arguments, seed)?, Saving::default()),
        };
        if let Some(path) = &arguments.save {
            saving.choose(path)?;
        }
        let players = seats::of_labels(table.names());
        let chosen = seats::chosen(table.rules(), &arguments.players)?;
        let seats = chosen.unwrap_or(players.map(|(_, seat)| seat));
        let names = Names::new(arguments.language, arguments.suits.suits());
        let look = Look {
            words: seats::words(names, players, seats),
        };
        let console = Console::open();
        let pace = arguments.pace.unwrap_or(if console.is_screen() {
            USUAL_PACE_MS
        } else {
            0
        });
        let session = Session {
            table,
            bots: seats::bots(seats, seed),
            look: &look,
            console,
            pace: Duration::from_millis(pace.into()),
            saving,
            viewer: seats::first_person(seats).unwrap_or(PlayerId::Player1),
            notice: None,
            saving_notice: None,
        };
        session.play()?;
        Ok(ExitCode::SUCCESS)
    })
}

fn new_table(arguments: &Arguments, seed: u64) -> Result<Table> {
    let rules = rules(arguments)?;
    let count = rules.players().len();
    ensure!(
        arguments.names.len() <= count,
        "--names takes at most {count} names in this game"
    );
    let seats = seats::chosen(&rules, &arguments.players)?.unwrap_or(seats::USUAL);
    let labels = seats::labels(seats, &arguments.names).into_array();
    let table = Table::builder(rules, Dealing::Seeded(seed));
    Ok(table.names(&labels[..count]).build()?)
}

/// The rules of `--rules`, with the lines of `--rule` added.
fn rules(arguments: &Arguments) -> Result<Rules> {
    let (source, rules) = (&arguments.rules, common::rules(&arguments.rules)?);
    if arguments.rule.is_empty() {
        return Ok(rules);
    }
    let first_lines = match Rules::preset(source) {
        Ok(_) => format!("rules {source}"),
        Err(_) => common::read_text(Path::new(source), record::MAX_BYTES)?,
    };
    let lines = format!("{first_lines}\n{}", arguments.rule.join("\n"));
    record::read_rules(&lines).map_err(|error| anyhow!("--rule: {}", error.cause()))
}
