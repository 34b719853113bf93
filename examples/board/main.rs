//! Othello, Hex and EinStein in the terminal.

#[path = "../common/mod.rs"]
mod common;
mod records;
mod seats;
mod session;
mod settings;
mod terminal;

use anyhow::{Context, Result, bail};
use clap::{Parser, Subcommand, ValueEnum};
use jass::board::{Describe, EinStein, Hex, Othello, Search, Turn, factories, perft};
use std::io::{Write, stdout};
use std::ops::ControlFlow;
use std::process::ExitCode;

/// Othello, Hex and EinStein in the terminal. Without a command, it lists the games.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Lists the games and their parameters
    Games,
    /// Plays one game between people and machines in any mix
    Play(session::PlayOptions),
    /// Plays a series in which the players take turns to begin, and reports it
    Match(session::MatchOptions),
    /// Checks a recorded game and shows how it stands
    Replay(records::ReplayOptions),
    /// Counts the ways to play DEPTH moves
    Perft {
        #[command(flatten)]
        position: Position,
        depth: u32,
    },
    /// Finds the value of a position for the side to move, and the best move
    Solve {
        #[command(flatten)]
        position: Position,
        /// Settles for an estimate after this many positions
        #[arg(long, default_value_t = 100_000_000)]
        nodes: u64,
    },
}

#[derive(clap::Args)]
struct Position {
    #[arg(ignore_case = true)]
    game: Variant,
    /// The size of the board, or a position of Othello or EinStein
    #[arg(allow_hyphen_values = true)]
    setup: String,
}

#[derive(Clone, Copy, ValueEnum)]
enum Variant {
    Othello,
    Hex,
    Hexswap,
    Einstein,
}

enum Task {
    Count { depth: u32 },
    Solve { nodes: u64 },
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        match arguments.command.unwrap_or(Command::Games) {
            Command::Games => list_games()?,
            Command::Play(options) => session::play_one(options)?,
            Command::Match(options) => session::play_series(options)?,
            Command::Replay(options) => records::replay(options)?,
            Command::Perft { position, depth } => position.examine(Task::Count { depth })?,
            Command::Solve { position, nodes } => position.examine(Task::Solve { nodes })?,
        }
        Ok(ExitCode::SUCCESS)
    })
}

fn list_games() -> Result<()> {
    let mut out = stdout().lock();
    for mut factory in factories() {
        writeln!(out, "{}", factory.name())?;
        for param in factory.params() {
            let default = format!("{}={}", param.name(), param.chosen());
            writeln!(
                out,
                "  {default:<12} {}: {}",
                param.prompt(),
                terminal::abridged(param.choices())
            )?;
        }
    }
    Ok(writeln!(
        out,
        "\nTry: board play hex --set size=7 --players human,mcts"
    )?)
}

impl Position {
    fn examine(&self, task: Task) -> Result<()> {
        let setup = self.setup.trim();
        let size = || {
            setup
                .parse::<u8>()
                .with_context(|| format!("\"{setup:.40}\" is not the size of a board"))
        };
        match self.game {
            Variant::Othello if setup.bytes().all(|c| c.is_ascii_digit()) => {
                task.run(&Othello::new(size()?)?, 0)
            }
            Variant::Othello => task.run(&setup.parse::<Othello>()?, 0),
            Variant::Hex => task.run(&Hex::new(size()?)?, 0),
            Variant::Hexswap => task.run(&Hex::new(size()?)?.with_swap(), 0),
            Variant::Einstein => {
                let game: EinStein = setup.parse()?;
                task.run(&game, game.mover().player())
            }
        }
    }
}

impl Task {
    /// `roller` is who moves after the roll, in a game with a die.
    fn run(&self, game: &impl Describe, roller: usize) -> Result<()> {
        match *self {
            Self::Count { depth } => Ok(writeln!(stdout(), "{}", perft(game, depth))?),
            Self::Solve { nodes } => match game.turn() {
                Turn::Player(mover) => solve(game, mover, nodes),
                Turn::Chance => solve(game, roller, nodes),
                Turn::Over(_) => bail!("the game is over in this position"),
            },
        }
    }
}

fn solve(game: &impl Describe, player: usize, nodes: u64) -> Result<()> {
    let bar = common::progress_bar(nodes);
    let analysis = Search::new(nodes).analyse_with_progress(game, player, |nodes| {
        bar.set_position(nodes);
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    let mut out = stdout().lock();
    let kind = if analysis.is_exact() {
        "exact"
    } else {
        "estimated"
    };
    writeln!(
        out,
        "value {} for {}, {kind}",
        analysis.value(),
        game.colors()[player]
    )?;
    if let Some(mv) = analysis.best_move() {
        writeln!(out, "move {mv}")?;
    }
    Ok(writeln!(
        out,
        "depth {} nodes {}",
        analysis.depth(),
        analysis.nodes()
    )?)
}
