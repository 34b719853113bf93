//! Showing a match of any game, and asking a person. Nothing here knows a particular game.

use crate::common::read_line;
use anstream::{AutoStream, stdout};
use anstyle::{AnsiColor, Style};
use anyhow::{Result, anyhow};
use jass::board::{Factory, Move, Outcome, Ruler, Species, Turn, factories};
use std::io::{ErrorKind, IsTerminal, Stdout, Write, stdin};

const LONGEST_LINE: usize = 1000;
const HELP: &str = "Type a move, or: moves, undo, resign, quit.";
/// By player.
const DISCS: [char; 4] = ['X', 'O', 'Y', 'Z'];
const STYLES: [Style; 4] = [
    AnsiColor::Red.on_default().bold(),
    AnsiColor::Cyan.on_default().bold(),
    AnsiColor::Green.on_default().bold(),
    AnsiColor::Yellow.on_default().bold(),
];

pub enum Answer {
    Move(Move),
    Undo,
    Quit,
}

pub fn out() -> AutoStream<Stdout> {
    stdout()
}

/// A list for one line: all of a short one, and the ends of a long one.
pub fn abridged(mut items: Vec<String>) -> String {
    if items.len() > 12 {
        items.splice(4..items.len() - 1, ["…".into()]);
    }
    items.join(", ")
}

/// Draws the board with the last move's cells underlined, and under it the score.
pub fn show(ruler: &Ruler) -> Result<()> {
    let mut earlier = ruler.clone();
    while earlier.undo().is_some_and(|mv| mv.actions().is_empty()) {}
    let (board, before) = (ruler.board(), earlier.board());
    let picture = board.draw(|pos| {
        let Some(piece) = board.get(pos) else {
            return " .".into();
        };
        let player = ruler
            .colors()
            .iter()
            .position(|&color| color == piece.color());
        let style = player.map_or(Style::new(), |player| STYLES[player % STYLES.len()]);
        let style = if before.get(pos) == Some(piece) {
            style
        } else {
            style.underline()
        };
        match player
            .and_then(|player| DISCS.get(player))
            .filter(|_| piece.species() == Species::DISC)
        {
            Some(disc) => format!(" {style}{disc}{style:#}"),
            None => format!("{style}{piece:>2}{style:#}"),
        }
    });
    let has_discs = board
        .pieces()
        .all(|(_, piece)| piece.species() == Species::DISC);
    let sides = ruler.colors().iter().enumerate().map(|(player, color)| {
        let style = STYLES[player % STYLES.len()];
        let disc = DISCS
            .get(player)
            .filter(|_| has_discs)
            .map_or(String::new(), |disc| format!(" ({disc})"));
        let score = ruler
            .score(player)
            .map_or(String::new(), |score| format!(" {score}"));
        format!("{style}{color}{disc}{style:#}{score}")
    });
    Ok(writeln!(
        out(),
        "\n{picture}\n\n{}",
        sides.collect::<Vec<_>>().join("   ")
    )?)
}

pub fn verdict(ruler: &Ruler) -> String {
    match ruler.turn() {
        Turn::Over(Outcome::Win(winner)) => format!("{} wins", ruler.colors()[winner]),
        Turn::Over(_) => "a draw".into(),
        _ => "unfinished".into(),
    }
}

/// Asks until `understand` accepts a line, and explains each that it does not. Gives `None` at the end of the input.
fn ask<T>(prompt: &str, mut understand: impl FnMut(&str) -> Result<T>) -> Result<Option<T>> {
    loop {
        write!(out(), "{prompt}> ")?;
        out().flush()?;
        let line = read_line(&mut stdin().lock(), LONGEST_LINE);
        if !stdin().is_terminal() || matches!(line, Ok(None)) {
            writeln!(out())?;
        }
        let understood = match line {
            Ok(Some(line)) => understand(line.trim()),
            Ok(None) => return Ok(None),
            Err(error) if error.kind() == ErrorKind::InvalidData => Err(error.into()),
            Err(error) => return Err(error.into()),
        };
        match understood {
            Ok(answer) => return Ok(Some(answer)),
            Err(advice) => writeln!(out(), "{advice}")?,
        }
    }
}

pub fn ask_move(ruler: &Ruler, player: usize) -> Result<Answer> {
    let legal = ruler
        .moves()
        .iter()
        .map(|mv| ruler.move_text(mv))
        .collect::<Result<Vec<_>, _>>()?;
    let some_moves = format!("Moves: {}", abridged(legal.clone()));
    writeln!(out(), "{some_moves}")?;
    let answer = ask(ruler.colors()[player], |line| {
        match line.to_lowercase().as_str() {
            "undo" | "u" => Ok(Answer::Undo),
            "quit" | "q" | "exit" => Ok(Answer::Quit),
            "moves" => Err(anyhow!("Moves: {}", legal.join(", "))),
            "" | "help" | "?" => Err(anyhow!(HELP)),
            _ => ruler
                .parse_move(line)
                .map(Answer::Move)
                .map_err(|cause| anyhow!("No: {cause}.\n{HELP}")),
        }
    })?;
    Ok(answer.unwrap_or(Answer::Quit))
}

pub fn factory_named(name: &str) -> Result<Box<dyn Factory>> {
    let found = factories()
        .into_iter()
        .find(|factory| factory.name().eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| {
        anyhow!(
            "there is no game {:?}; choose from {}",
            name.trim(),
            game_names().join(", ")
        )
    })
}

fn game_names() -> Vec<String> {
    factories()
        .iter()
        .map(|factory| factory.name().into())
        .collect()
}

/// Lets a person choose a game and its parameters. An empty line, or none, takes the default.
pub fn ask_game() -> Result<Box<dyn Factory>> {
    let names = game_names();
    let prompt = format!("Game ({}) [{}]", names.join(", "), names[0]);
    let chosen = ask(&prompt, |line| {
        factory_named(if line.is_empty() { &names[0] } else { line })
    })?;
    let mut factory = chosen.map_or_else(|| factory_named(&names[0]), Ok)?;
    for param in factory.params() {
        let prompt = format!(
            "{} ({}) [{}]",
            param.prompt(),
            abridged(param.choices()),
            param.chosen()
        );
        ask(&prompt, |line| {
            if line.is_empty() {
                Ok(())
            } else {
                Ok(param.set(line)?)
            }
        })?;
    }
    Ok(factory)
}
