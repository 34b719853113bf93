//! What each card of a recorded turn cost, in hindsight and by what its player could know.

mod common;

use anyhow::{Context, Result, bail};
use clap::Parser;
use jass::analysis::{Analysis, ReviewedCard};
use jass::bots::{Level, RuleBot, SearchBot};
use jass::coach::{Coach, Verdict};
use jass::{AnyTable, Game, PlayerId, Rules, solver::Solver};
use jass::{names::Names, scan::Entry, words::Words};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::{iter, process::ExitCode};

/// Shows what each card of a recorded turn cost: against best play with all four hands seen, and by what its player
/// could know. Differenzler has only the second.
#[derive(Parser)]
struct Arguments {
    /// A record, a jass-kit file or a Swisslos log [default: standard input, or a sample if that is a terminal]
    file: Option<PathBuf>,
    /// Which turn of the file, counted through all its games
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    turn: u64,
    /// Print a drawing of the hindsight in place of the tables
    #[arg(long)]
    svg: bool,
    /// How hard the coach thinks: medium or hard
    #[arg(long, default_value = "hard")]
    level: Level,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let (table, turn) = load(arguments.file.as_deref(), arguments.turn)?;
        let analysis = match &table {
            AnyTable::Teams(table) => {
                let turn = &table.turns()[turn];
                Some(Analysis::new(&mut Solver::new(), turn, table.rules()))
            }
            _ => None,
        };
        let out = &mut io::stdout().lock();
        if arguments.svg {
            let cause =
                "the drawing shows best play of two teams, which Differenzler does not have";
            writeln!(out, "{}", analysis.context(cause)?.svg(table.names()))?;
            return Ok(ExitCode::SUCCESS);
        }
        match (&analysis, &table) {
            (Some(analysis), _) => writeln!(out, "{analysis}")?,
            (None, AnyTable::Differenzler(table)) => write_predictions(out, &table.turns()[turn])?,
            _ => {}
        }
        // The turn is solved already, so the coach need not do it again.
        let mut coach = Coach::new(SearchBot::new(arguments.level, 1)).with_solver_nodes(0);
        let judged = coach.review(table, turn, PlayerId::ALL)?;
        write_review(out, &judged, analysis.as_ref())?;
        Ok(ExitCode::SUCCESS)
    })
}

fn write_predictions(out: &mut impl Write, turn: &jass::differenzler::Turn) -> io::Result<()> {
    let history = turn.history();
    writeln!(out, "Differenzler. Trump {}.", history.contract())?;
    for player in PlayerId::ALL {
        if let Some(predicted) = history.prediction(player) {
            let taken = history.card_points(player);
            writeln!(out, "{player}: predicted {predicted}, took {taken}")?;
        }
    }
    Ok(())
}

/// A row for each card that was a choice, and under a poor one the better card with its reason.
fn write_review(
    out: &mut impl Write,
    judged: &[ReviewedCard],
    analysis: Option<&Analysis>,
) -> io::Result<()> {
    if judged.is_empty() {
        return Ok(());
    }
    let words = Words::new(Names::default(), [""; 4]);
    let last_title = analysis.map_or("", |_| "  in hindsight");
    writeln!(
        out,
        "\nBy what each player could know, where there was a choice:\n"
    )?;
    writeln!(
        out,
        "trick  player  card  verdict   expected cost{last_title}"
    )?;
    let choices = judged.iter().enumerate();
    for (place, card) in choices.filter(|(_, card)| card.verdict() != Verdict::Forced) {
        let (trick, player) = (card.trick_index() + 1, card.player().index() + 1);
        let (verdict, cost) = (words.verdict(card.verdict()), card.cost());
        write!(
            out,
            "{trick:>5}  {player:>6}  {:<4}  {verdict:<8}  {cost:>13}",
            card.card()
        )?;
        if let Some(analysis) = analysis {
            write!(out, "  {:>12}", analysis.cards()[place].cost())?;
        }
        writeln!(out)?;
        if let Some((better, reason)) = card.better_card().zip(card.reason()) {
            writeln!(out, "       Better: {better}. {}", words.reason(reason))?;
        }
    }
    Ok(())
}

/// The game that has the turn with this number, and the turn's index in it.
fn load(file: Option<&Path>, number: u64) -> Result<(AnyTable, usize)> {
    if file.is_none() && io::stdin().is_terminal() {
        common::note("No file was given, so this analyses a game of bots (see --help).");
        let mut game = Game::new(
            Rules::schieber_1000(),
            2019,
            [(); 4].map(|()| RuleBot::new()),
        );
        game.play_to_end()?;
        return find_turn(iter::once(Ok(game.table().into())), number);
    }
    let path = file.unwrap_or(Path::new("-"));
    let tables = common::entries(common::open(path)?).map(|entry| match entry? {
        (_, Entry::Differenzler(table)) => Ok(table.into()),
        (line, entry) => match entry.table() {
            Some(table) => Ok(table.into()),
            None => bail!("line {line}: it shows only one hand, and an analysis needs all four"),
        },
    });
    find_turn(tables, number).with_context(|| common::name_of(path))
}

/// Reads no further than the turn, so a log may have any size.
fn find_turn(
    tables: impl Iterator<Item = Result<AnyTable>>,
    number: u64,
) -> Result<(AnyTable, usize)> {
    let mut passed = 0;
    for table in tables {
        let table = table?;
        let turns = match &table {
            AnyTable::Teams(table) => table.turns().len(),
            AnyTable::Differenzler(table) => table.turns().len(),
            _ => bail!("this game cannot be analysed"),
        };
        if number <= passed + turns as u64 {
            return Ok((table, (number - passed - 1) as usize));
        }
        passed += turns as u64;
    }
    if passed == 0 {
        bail!("there is no game in it")
    } else {
        bail!("there is no turn {number}; the last is {passed}")
    }
}
