//! What each card of a recorded turn cost, in hindsight and by what its player could know.

mod common;

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use jass::analysis::{Analysis, ReviewedCard};
use jass::bots::{Level, RuleBot, SearchBot};
use jass::coach::{Coach, Verdict};
use jass::{Action, Bid, Call, Contract, Game, History, Phase, Rules, Table, View, solver::Solver};
use jass::{names::Names, scan::Entry, words::Words};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::{iter, process::ExitCode};

/// Shows what each card of a recorded turn cost: against best play with all four hands seen, and by what its player
/// could know. A game without two teams, or one seat's record of real cards, has only the second.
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
    /// Print what the player who must act at the file's end should do, and on a second line why. It goes by that
    /// player's own cards alone
    #[arg(long, conflicts_with_all = ["turn", "svg"])]
    hint: bool,
    /// How hard the coach thinks: medium or hard
    #[arg(long, default_value = "hard")]
    level: Level,
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        let (out, file) = (&mut io::stdout().lock(), arguments.file.as_deref());
        let bot = SearchBot::new(arguments.level, 1);
        if arguments.hint {
            // Whoever asks plays with people, who expect their customs.
            write_hint(out, bot.with_customs(), file.unwrap_or(Path::new("-")))?;
            return Ok(ExitCode::SUCCESS);
        }
        let (table, index) = load(file, arguments.turn)?;
        let turn = &table.turns()[index];
        let analysis = Analysis::new(&mut Solver::new(), turn, table.rules()).checked();
        if arguments.svg {
            let analysis = analysis.context("there is no hindsight to draw")?;
            writeln!(out, "{}", analysis.svg(table.names()))?;
            return Ok(ExitCode::SUCCESS);
        }
        let players = table.rules().players().iter().copied();
        let known = Vec::from_iter(players.filter(|&player| !turn.dealt_hand(player).is_empty()));
        let number = arguments.turn;
        ensure!(
            !known.is_empty(),
            "turn {number} has no cards to analyse: no hand of it is known"
        );
        match &analysis {
            Ok(analysis) => writeln!(out, "{analysis}")?,
            Err(_) if turn.history().tricks().next().is_none() => {
                bail!("no card was played in turn {number}")
            }
            Err(_) => write_summary(out, turn.history())?,
        }
        // The turn is solved already, so the coach need not do it again.
        let judged = Coach::new(bot)
            .with_solver_nodes(0)
            .review(&table, index, known)?;
        write_review(out, &judged, analysis.as_ref().ok())?;
        Ok(ExitCode::SUCCESS)
    })
}

fn english() -> Words {
    Words::new(Names::default(), [""; 4])
}

fn write_hint(out: &mut impl Write, bot: SearchBot, path: &Path) -> Result<()> {
    let last = common::entries(common::open(path)?).try_fold(None, |_, entry| entry.map(Some));
    let view =
        last.and_then(|last| view_of_next_player(&last.context("there is no game in it")?.1));
    let view = view.with_context(|| common::name_of(path))?;
    let hint = Coach::new(bot).hint(&view)?;
    let action = hint.action();
    // Codes can be typed anywhere, but `O` and `U` alone would be riddles.
    match action {
        Action::Call(Call::Contract(contract) | Call::Row { contract, .. })
        | Action::Bid(Bid::Contract(_, contract))
            if matches!(contract, Contract::Obenabe | Contract::Undenufe) =>
        {
            writeln!(out, "{action}")?;
        }
        _ => writeln!(out, "{action:#}")?,
    }
    Ok(writeln!(out, "{}", english().reason(hint.reason()))?)
}

/// What the player who must choose next knows. A full trick is collected first.
fn view_of_next_player(entry: &Entry) -> Result<View> {
    let Some(mut table) = entry.table().cloned() else {
        return entry.view().cloned().context("it holds no hand");
    };
    if let (Phase::Collecting, Some(winner)) = (table.phase(), table.next_player()) {
        table.apply(winner, Action::Collect)?;
    }
    let Some(player) = table.next_player() else {
        match table.phase() {
            Phase::Over => bail!("the game is over, so there is nothing to advise"),
            Phase::Showing => bail!("nobody acts until the best Weis or the predictions are shown"),
            _ => bail!("nobody acts until the next turn has its hand, and any trump that is drawn"),
        }
    };
    let view = table.view(player);
    ensure!(
        !view.hand().is_empty(),
        "{player} must act at its end, and that hand is not known"
    );
    Ok(view)
}

/// How a turn stands that the solver cannot take.
fn write_summary(out: &mut impl Write, history: &History) -> io::Result<()> {
    write!(out, "{}.", english().game(history.rules()))?;
    match history.contract() {
        Some(Contract::Trump(color)) => writeln!(out, " Trump {color}.")?,
        Some(contract) => writeln!(out, " {contract}.")?,
        None => writeln!(out)?,
    }
    for (side, _) in history.totals().iter() {
        let prediction = side.players().find_map(|player| history.prediction(player));
        let prediction = prediction.map_or(String::new(), |points| format!("predicted {points}, "));
        writeln!(
            out,
            "{side}: {prediction}took {}",
            history.card_points(side)
        )?;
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
    let words = english();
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
fn load(file: Option<&Path>, number: u64) -> Result<(Table, usize)> {
    if file.is_none() && io::stdin().is_terminal() {
        common::note("No file was given, so this analyses a game of bots (see --help).");
        let mut game = Game::new(
            Rules::schieber_1000(),
            2019,
            [(); 4].map(|()| RuleBot::new()),
        );
        game.play_to_end()?;
        return find_turn(iter::once(Ok(game.table().clone())), number);
    }
    let path = file.unwrap_or(Path::new("-"));
    let tables = common::entries(common::open(path)?).map(|entry| {
        let (line, entry) = entry?;
        let cause =
            || format!("line {line}: an observation has no turn to analyse; --hint takes one");
        entry.table().cloned().with_context(cause)
    });
    find_turn(tables, number).with_context(|| common::name_of(path))
}

/// Reads no further than the turn, so a log may have any size.
fn find_turn(tables: impl Iterator<Item = Result<Table>>, number: u64) -> Result<(Table, usize)> {
    let mut passed = 0;
    for table in tables {
        let table = table?;
        let turns = table.turns().len();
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
