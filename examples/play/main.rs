//! A game of Jass in the terminal, for people and bots in any seats.

mod canvas;
#[path = "../common/mod.rs"]
mod common;
mod console;
mod look;
mod prompt;
mod saving;
mod scene;
mod seats;
mod session;
mod slate;
mod story;

use anyhow::{Result, bail};
use clap::{Parser, ValueEnum};
use console::Console;
use jass::names::{Language, Names, Suits, SwissMapping};
use jass::{ByPlayer, Dealing, Rules, Table};
use look::Look;
use saving::SaveFile;
use seats::Seat;
use session::Session;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

/// Plays Jass in the terminal, against bots or with friends. Type `help` during the game.
#[derive(Parser)]
struct Arguments {
    /// Who sits in seats 1 to 4: human, or a bot (random, rule, easy, medium, hard). 1 and 3 are partners
    /// [default: human,medium,medium,medium]
    #[arg(long, value_delimiter = ',', value_name = "SEATS")]
    players: Vec<Seat>,
    /// The players' names, from seat 1 on, with commas between them
    #[arg(long, value_delimiter = ',', conflicts_with = "resume")]
    names: Vec<String>,
    /// schieber-1000, schieber-2500, tournament or javass
    #[arg(long, default_value = "schieber-1000", value_parser = Rules::preset, conflicts_with = "resume")]
    rules: Rules,
    /// The pictures on the cards
    #[arg(long, value_enum, ignore_case = true, default_value_t = Deck::French)]
    suits: Deck,
    /// The language of the cards and contracts: en, de, fr or it
    #[arg(long, default_value = "en")]
    language: Language,
    /// Milliseconds that a bot takes at least for a card [default: 700 in a terminal, otherwise 0]
    #[arg(long, value_name = "MS")]
    pace: Option<u16>,
    /// Decides the deals and the bots' choices [default: a new one each time]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<i64>,
    /// Keeps the game saved in this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Goes on with a saved game
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Deck {
    /// Spades, hearts, diamonds and clubs
    French,
    /// Shields, roses, acorns and bells; acorns are ♢, and shields and bells count double to 2500
    #[value(alias = "swiss-swisslos")]
    Swiss,
    /// The same, but bells are ♢, as in jass-kit
    SwissJassKit,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let chosen = match arguments.players[..] {
            [] => None,
            [first, second, third, fourth] => Some(ByPlayer::new([first, second, third, fourth])),
            _ => bail!("--players takes four seats, as in human,hard,hard,hard"),
        };
        let seed = arguments
            .seed
            .map_or_else(|| RandomState::new().hash_one(0), |seed| seed as u64);
        let table = match &arguments.resume {
            Some(path) => saving::load(path)?,
            None => new_table(&arguments, chosen.unwrap_or(seats::USUAL), seed)?,
        };
        let (players, saved_seats) = seats::of_labels(table.names());
        let suits = match arguments.suits {
            Deck::French => Suits::French,
            Deck::Swiss => Suits::Swiss(SwissMapping::Swisslos),
            Deck::SwissJassKit => Suits::Swiss(SwissMapping::JassKit),
        };
        let look = Look {
            names: Names::new(arguments.language, suits),
            players,
        };
        let console = Console::open();
        let pace = Duration::from_millis(
            arguments
                .pace
                .unwrap_or(if console.is_screen() { 700 } else { 0 })
                .into(),
        );
        let bots = seats::bots(chosen.unwrap_or(saved_seats), seed, pace);
        let file = SaveFile::new(arguments.save, arguments.resume)?;
        Session {
            table,
            bots,
            look,
            console,
            pace,
            file,
        }
        .play()?;
        Ok(ExitCode::SUCCESS)
    })
}

fn new_table(arguments: &Arguments, seats: ByPlayer<Seat>, seed: u64) -> Result<Table> {
    if arguments.names.len() > 4 {
        bail!("--names takes at most four names");
    }
    let labels = seats::labels(seats, &arguments.names);
    Ok(
        Table::builder(arguments.rules.clone(), Dealing::Seeded(seed))
            .names(labels.into_array())
            .build()?,
    )
}
