//! Plays one whole game between random players.

#[path = "../common/mod.rs"]
mod common;
mod course;
mod story;

use anyhow::{Result, ensure};
use clap::{Parser, ValueEnum};
use course::{Reporter, course_name};
use jass::{Dealing, Game, RandomPlayer, Rules, Table, record};
use std::io::{self, Write};
use std::process::ExitCode;

const BEYOND_JAVASS: &str = "the Javass course's formats, turns and transcript, cannot hold these rules: use --format record or text";

/// Plays one whole game between random players.
#[derive(Parser)]
struct Arguments {
    /// Decides the deals and the players' choices
    #[arg(long, default_value_t = 2019, allow_negative_numbers = true, value_parser = common::parse_seed)]
    seed: u64,
    /// javass (deals and plays as the Javass course does), schieber-1000, schieber-2500, tournament, coiffeur-8,
    /// coiffeur-10, coiffeur-three, differenzler, differenzler-three, bieter, sidi-barrani, molotow, molotow-three, or
    /// a file of a record's rule lines
    #[arg(long, default_value = "javass", value_parser = common::rules)]
    rules: Rules,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// The game, trick by trick, for people
    Text,
    /// A line for each turn, and the result
    Turns,
    /// Every notice that player 1 gets, in the Javass course's French
    Transcript,
    /// The game's record, which `replay` reads
    Record,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let out = &mut io::stdout().lock();
        let is_for_the_course = matches!(arguments.format, Format::Turns | Format::Transcript);
        ensure!(
            !is_for_the_course || course::can_hold(&arguments.rules),
            BEYOND_JAVASS
        );
        let game = play(arguments.rules, arguments.seed)?;
        match arguments.format {
            Format::Text => story::write(out, game.table())?,
            Format::Turns => course::write_turns(out, game.table(), arguments.seed.cast_signed())?,
            Format::Transcript => writeln!(out, "{}", game.players()[0].lines.join("\n"))?,
            Format::Record => write!(out, "{}", record::write(game.table()))?,
        }
        Ok(ExitCode::SUCCESS)
    })
}

fn play(rules: Rules, seed: u64) -> Result<Game<Reporter>> {
    let java_seed = seed.cast_signed();
    let (dealing, players) = if rules == Rules::javass() {
        let players = [java_seed; 4].map(RandomPlayer::javass);
        (Dealing::Javass(java_seed), players)
    } else {
        let players = [1, 2, 3, 4].map(|seat| RandomPlayer::new(seed.wrapping_add(seat)));
        (Dealing::Seeded(seed), players)
    };
    let seats = rules.players();
    let table = Table::builder(rules, dealing)
        .names(seats.iter().copied().map(course_name))
        .build()?;
    let reporters = players.into_iter().take(seats.len()).map(Reporter::new);
    let mut game = Game::at_table(table, reporters);
    while !game.is_game_over() {
        game.advance_to_end_of_next_trick()?;
        game.players_mut()[0].lines.push("----".into());
    }
    Ok(game)
}
