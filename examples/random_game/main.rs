//! Plays one whole game between random players.

#[path = "../common/mod.rs"]
mod common;
mod course;
mod story;

use anyhow::{Result, bail, ensure};
use clap::{Parser, ValueEnum};
use course::{Reporter, course_name};
use jass::{AnyRules, Dealing, Game, PlayerId, RandomPlayer, Rules, Table, differenzler, record};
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
    /// coiffeur-10, differenzler, or a file of a record's rule lines
    #[arg(long, default_value = "javass", value_parser = common::rules)]
    rules: AnyRules,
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
    common::run(
        |Arguments {
             seed,
             rules,
             format,
         }| {
            let out = &mut io::stdout().lock();
            match rules {
                AnyRules::Teams(rules) => play_teams(out, rules, seed, format)?,
                AnyRules::Differenzler(rules) => play_differenzler(out, rules, seed, format)?,
                _ => bail!("this example cannot play that game"),
            }
            Ok(ExitCode::SUCCESS)
        },
    )
}

fn random_players(seed: u64) -> [RandomPlayer; 4] {
    [1, 2, 3, 4].map(|seat| RandomPlayer::new(seed.wrapping_add(seat)))
}

fn play_teams(out: &mut impl Write, rules: Rules, seed: u64, format: Format) -> Result<()> {
    let java_seed = seed.cast_signed();
    let (dealing, players) = if rules == Rules::javass() {
        (
            Dealing::Javass(java_seed),
            [java_seed; 4].map(RandomPlayer::javass),
        )
    } else {
        (Dealing::Seeded(seed), random_players(seed))
    };
    let table = Table::builder(rules, dealing)
        .names(PlayerId::ALL.map(course_name))
        .build()?;
    // Those formats name no rule, and whoever reads them assumes none that came with the record's second format.
    let is_plain = record::write(&table)
        .to_string()
        .starts_with("jass record 1");
    ensure!(
        is_plain || matches!(format, Format::Text | Format::Record),
        BEYOND_JAVASS
    );

    let reporters = players.map(|player| Reporter {
        player,
        lines: Vec::new(),
    });
    let mut game = Game::at_table(table, reporters);
    while !game.is_game_over() {
        game.advance_to_end_of_next_trick()?;
        game.player_mut(PlayerId::Player1).lines.push("----".into());
    }
    let transcript = &game.players()[PlayerId::Player1].lines;
    match format {
        Format::Text => story::write_teams(out, game.table()),
        Format::Turns => course::write_turns(out, game.table(), java_seed),
        Format::Transcript => Ok(writeln!(out, "{}", transcript.join("\n"))?),
        Format::Record => Ok(write!(out, "{}", record::write(game.table()))?),
    }
}

fn play_differenzler(
    out: &mut impl Write,
    rules: differenzler::Rules,
    seed: u64,
    format: Format,
) -> Result<()> {
    let table = differenzler::Table::builder(rules, Dealing::Seeded(seed))
        .names(PlayerId::ALL.map(course_name))
        .build()?;
    let mut game = differenzler::Game::at_table(table, random_players(seed));
    game.play_to_end()?;
    match format {
        Format::Text => story::write_differenzler(out, game.table()),
        Format::Turns | Format::Transcript => bail!(BEYOND_JAVASS),
        Format::Record => Ok(write!(out, "{}", record::write_differenzler(game.table()))?),
    }
}
