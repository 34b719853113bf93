//! A game told trick by trick, for people.

use anyhow::Result;
use jass::{Event, PlayerId, ScoreItem, Table, TeamId, Trick, differenzler};
use std::io::Write;

pub fn write_teams(out: &mut impl Write, table: &Table) -> Result<()> {
    for event in table.events(PlayerId::Player1) {
        match event {
            Event::Dealt { turn, forehand, .. } => {
                writeln!(out, "Turn {}: {forehand} is forehand", turn + 1)?
            }
            Event::Pushed { player } => writeln!(out, "  {player} pushes")?,
            Event::ContractSet {
                chooser: Some(player),
                contract,
            } => writeln!(out, "  {player} calls {contract}")?,
            Event::ContractSet { contract, .. } => writeln!(out, "  {contract} is trump")?,
            Event::WeisDeclared { player, points } => {
                writeln!(out, "  {player} declares {points}")?
            }
            Event::RowChosen { team, row } => writeln!(out, "  {team} fills row {}", row + 1)?,
            Event::TrickCollected { winner, trick } => write_trick(out, winner, trick)?,
            Event::Scored(entry) => match entry.item {
                ScoreItem::Weis(player, weis) => {
                    writeln!(out, "  {player} shows {}: {}", weis.cards(), entry.points)?
                }
                ScoreItem::Stoeck(player) => {
                    writeln!(out, "  {player} has Stöck: {}", entry.points)?
                }
                ScoreItem::Match => {
                    writeln!(out, "  {} makes a match: {}", entry.team, entry.points)?
                }
                _ => {}
            },
            Event::BergReached(team) => writeln!(out, "  {team} reaches the Berg")?,
            Event::TurnEnded(score) => {
                let tally = |team| {
                    format!(
                        "{team} has {} (+{})",
                        score.total_points(team),
                        score.turn_points(team)
                    )
                };
                writeln!(out, "  {}\n", TeamId::ALL.map(tally).join(", "))?;
            }
            Event::GameEnded(outcome) => {
                let [first, second] = TeamId::ALL.map(|team| outcome.total_points(team));
                let result = outcome
                    .winner()
                    .map_or("a draw".into(), |team| format!("{team} wins"));
                let schneider = outcome
                    .schneider()
                    .map_or(String::new(), |team| format!(", and {team} is Schneider"));
                writeln!(out, "Final score {first} to {second}: {result}{schneider}")?;
            }
            _ => {}
        }
    }
    Ok(())
}

pub fn write_differenzler(out: &mut impl Write, table: &differenzler::Table) -> Result<()> {
    for history in table.turns().iter().map(differenzler::Turn::history) {
        writeln!(
            out,
            "Turn {}: {} is forehand",
            history.turn_index() + 1,
            history.forehand()
        )?;
        writeln!(out, "  {} is trump", history.contract())?;
        for trick in history.tricks() {
            trick
                .winning_player()
                .map_or(Ok(()), |winner| write_trick(out, winner, trick))?;
        }
        for player in PlayerId::ALL {
            if let Some((predicted, penalty)) =
                history.prediction(player).zip(history.penalty(player))
            {
                let (taken, total) = (history.card_points(player), history.total_penalty(player));
                writeln!(
                    out,
                    "  {player} predicted {predicted:>3}, took {taken:>3} and has {total} ({penalty:+})"
                )?;
            }
        }
        writeln!(out)?;
    }
    if let Some(outcome) = table.outcome() {
        let totals = PlayerId::ALL.map(|player| outcome.total_penalty(player).to_string());
        let winners: Vec<_> = outcome.winners().map(|player| player.to_string()).collect();
        let verb = if winners.len() == 1 { "wins" } else { "win" };
        writeln!(
            out,
            "Final score {}: {} {verb}",
            totals.join(" to "),
            winners.join(" and ")
        )?;
    }
    Ok(())
}

fn write_trick(out: &mut impl Write, winner: PlayerId, trick: Trick) -> Result<()> {
    let cards: String = trick
        .plays()
        .map(|(_, card)| format!("{card:<4}"))
        .collect();
    let (leader, points) = (trick.player(0), trick.points());
    Ok(writeln!(
        out,
        "  {leader} leads  {cards} {winner} takes {points:>2}"
    )?)
}
