//! One game, or a series, of any game between any players.

use crate::common;
use crate::records::Recorder;
use crate::seats::Seat;
use crate::settings::Settings;
use crate::terminal::{self, Answer, out};
use anyhow::{Context, Result, anyhow, ensure};
use jass::Rng;
use jass::board::{Factory, Move, Outcome, Ruler, Turn};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::PathBuf;

const PLAYERS_HELP: &str =
    "The players, by colour: human, random, mcts[:SIMULATIONS] or search[:POSITIONS]";

#[derive(clap::Args)]
pub struct PlayOptions {
    /// othello, hex or einstein; without it, you are asked for the game and its parameters
    game: Option<String>,
    #[command(flatten)]
    settings: Settings,
    #[arg(long, value_delimiter = ',', default_value = "human,mcts", help = PLAYERS_HELP)]
    players: Vec<Seat>,
    /// Decides set-ups, dice and the machines' choices [default: a new one each time]
    #[arg(long, allow_negative_numbers = true, value_parser = common::parse_seed)]
    seed: Option<u64>,
    /// Keeps the game in this new file, as a transcript, a contest record or a list of moves, which `replay` reads
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct MatchOptions {
    /// othello, hex or einstein
    #[arg(default_value = "othello")]
    game: String,
    #[command(flatten)]
    settings: Settings,
    #[arg(long, value_delimiter = ',', default_value = "mcts,random", help = PLAYERS_HELP)]
    players: Vec<Seat>,
    /// The number of games
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Decides set-ups, dice and the machines' choices
    #[arg(long, default_value_t = 2019, allow_negative_numbers = true, value_parser = common::parse_seed)]
    seed: u64,
}

pub fn play_one(options: PlayOptions) -> Result<()> {
    let factory = options
        .game
        .map_or_else(terminal::ask_game, |name| terminal::factory_named(&name))?;
    let mut factory = options.settings.applied_to(factory)?;
    // Short enough to type again.
    let seed = options
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000);
    let mut rng = Rng::new(seed);
    let mut ruler = new_game(&*factory, &options.players, &mut rng)?;
    let mut recorder = options
        .record
        .map(|path| Recorder::new(&path, &mut *factory))
        .transpose()?;
    writeln!(
        out(),
        "{}, seed {seed}\n{}",
        factory.name(),
        factory.summary()
    )?;
    play(
        &mut ruler,
        &options.players,
        &mut rng,
        Showing::EveryMove,
        recorder.as_mut(),
    )?;
    Ok(writeln!(out(), "Result: {}", terminal::verdict(&ruler))?)
}

pub fn play_series(options: MatchOptions) -> Result<()> {
    let factory = options
        .settings
        .applied_to(terminal::factory_named(&options.game)?)?;
    let (mut rng, mut seats) = (Rng::new(options.seed), options.players.clone());
    let showing = if seats.contains(&Seat::Human) {
        Showing::EveryMove
    } else {
        Showing::Nothing
    };
    let bar = (showing == Showing::Nothing).then(|| common::progress_bar(options.games.into()));
    if showing == Showing::EveryMove {
        writeln!(out(), "{}", factory.summary())?;
    }
    let (mut wins, mut draws) = (vec![0; seats.len()], 0);
    for round in 0..options.games as usize {
        let mut ruler = new_game(&*factory, &seats, &mut rng)?;
        play(&mut ruler, &seats, &mut rng, showing, None)?;
        match ruler.turn() {
            Turn::Over(Outcome::Win(winner)) => wins[(winner + round) % seats.len()] += 1,
            Turn::Over(_) => draws += 1,
            _ => break,
        }
        match &bar {
            Some(bar) => bar.inc(1),
            None => writeln!(out(), "Game {}: {}", round + 1, terminal::verdict(&ruler))?,
        }
        seats.rotate_left(1);
    }
    bar.inspect(|bar| bar.finish_and_clear());
    let games: u32 = draws + wins.iter().sum::<u32>();
    writeln!(out(), "{} games {games} draws {draws}", factory.name())?;
    for (seat, wins) in options.players.iter().zip(wins) {
        writeln!(
            out(),
            "{seat} wins {wins} ({:.1}%)",
            100.0 * f64::from(wins) / f64::from(games.max(1))
        )?;
    }
    Ok(())
}

fn new_game(factory: &dyn Factory, seats: &[Seat], rng: &mut Rng) -> Result<Ruler> {
    let ruler = factory.new_game(rng);
    let (needed, given) = (ruler.colors().len(), seats.len());
    ensure!(
        needed == given,
        "{} is for {needed} players, but --players names {given}",
        factory.name()
    );
    Ok(ruler)
}

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    EveryMove,
    Nothing,
}

/// Plays until the game ends or a person quits. It is saved before each move, so Ctrl-C loses nothing.
fn play(
    ruler: &mut Ruler,
    seats: &[Seat],
    rng: &mut Rng,
    showing: Showing,
    mut recorder: Option<&mut Recorder>,
) -> Result<()> {
    let mut machines: Vec<_> = seats
        .iter()
        .map(|seat| seat.machine(rng.next_u64()))
        .collect();
    let is_spectacle = showing == Showing::EveryMove && !seats.contains(&Seat::Human);
    loop {
        if let Some(recorder) = &mut recorder {
            recorder.save(ruler)?;
        }
        let (mover, mv) = match ruler.turn() {
            Turn::Over(_) if showing == Showing::Nothing => return Ok(()),
            Turn::Over(_) => return terminal::show(ruler),
            Turn::Chance => ("die", ruler.random_move(rng).context("chance has no move")?),
            Turn::Player(player) => {
                if is_spectacle || machines[player].is_none() {
                    terminal::show(ruler)?;
                }
                let answer = match &mut machines[player] {
                    Some(machine) => Answer::Move(
                        machine
                            .choose(ruler.clone())
                            .map_err(|cause| anyhow!(cause))?,
                    ),
                    None if ruler.moves() == [Move::Pass] => Answer::Move(Move::Pass),
                    None => terminal::ask_move(ruler, player)?,
                };
                match answer {
                    Answer::Move(mv) => (ruler.colors()[player], mv),
                    Answer::Quit => return Ok(()),
                    Answer::Undo => {
                        undo(ruler, seats)?;
                        continue;
                    }
                }
            }
        };
        if showing == Showing::EveryMove {
            writeln!(out(), "{mover}: {}", ruler.move_text(&mv)?)?;
        }
        ruler.apply(&mv)?;
    }
}

/// Goes back to the last choice that a person made.
fn undo(ruler: &mut Ruler, seats: &[Seat]) -> Result<()> {
    let is_choice = |(turn, mv): (Turn, &Move)| {
        matches!(turn, Turn::Player(player) if seats[player] == Seat::Human) && *mv != Move::Pass
    };
    let last_choice = ruler.history().rposition(is_choice);
    let Some(kept) = last_choice else {
        return Ok(writeln!(out(), "There is no move to take back.")?);
    };
    while ruler.history().len() > kept {
        ruler.undo();
    }
    Ok(())
}
