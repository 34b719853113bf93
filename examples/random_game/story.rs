//! A game told trick by trick, for people.

use anyhow::Result;
use jass::{Bid, CardSet, Event, Outcome, ScoreEntry, ScoreItem, Table, Trick, Turn, TurnScore};
use std::io::Write;

/// Tells the game as an onlooker sees it.
pub fn write(out: &mut impl Write, table: &Table) -> Result<()> {
    let mut turn = &table.turns()[0];
    for event in table.events(None) {
        match event {
            Event::Dealt {
                turn: index,
                forehand,
                ..
            } => {
                turn = &table.turns()[index];
                let gap = if index == 0 { "" } else { "\n" };
                writeln!(out, "{gap}Turn {}: {forehand} is forehand", index + 1)?;
            }
            Event::TurnEnded(score) => write_scores(out, turn, score)?,
            Event::GameEnded(outcome) => writeln!(out, "\n{}", result(outcome))?,
            _ => sentence(event).map_or(Ok(()), |text| writeln!(out, "  {text}"))?,
        }
    }
    Ok(())
}

fn sentence(event: Event) -> Option<String> {
    Some(match event {
        Event::CardsShown { holder, cards } => match holder {
            Some(player) => format!("{player} shows {}", listed(cards)),
            None => format!("{} lie face up", listed(cards)),
        },
        Event::Bid { player, bid } => match bid {
            Bid::Pass => format!("{player} passes"),
            Bid::Double => format!("{player} doubles"),
            Bid::Contract(points, contract) => format!("{player} bids {points} {contract}"),
            _ => format!("{player} bids {}", bid.points()?),
        },
        Event::TurnVoided => "nobody bids".into(),
        Event::LaidAway { player, .. } => format!("{player} lays six cards away"),
        Event::PlayedOn { player } => format!("{player} plays on"),
        Event::GaveUp { player } => format!("{player} gives the turn up"),
        Event::Pushed { player } => format!("{player} pushes"),
        Event::ContractSet { chooser, contract } => match chooser {
            Some(player) => format!("{player} calls {contract}"),
            None => format!("{contract} is trump"),
        },
        Event::TrumpMade { player, trump } => format!("{player} makes {trump} trump"),
        Event::RowChosen { side, row } => format!("{side} fills row {}", row + 1),
        Event::WeisDeclared { player, points } => format!("{player} declares {points}"),
        Event::TrickCollected { winner, trick } => {
            let (leader, points) = (trick.player(0), trick.points());
            format!(
                "{leader} leads  {} {winner} takes {points:>2}",
                played(trick)
            )
        }
        Event::Scored(entry) => format!("{}: {}", cause(entry)?, entry.points),
        Event::BergReached(team) => format!("{team} reaches the Berg"),
        _ => return None,
    })
}

/// Why points are written, unless the tricks and the turn's score already say so.
fn cause(ScoreEntry { side, item, .. }: ScoreEntry) -> Option<String> {
    Some(match item {
        ScoreItem::Weis(player, weis) => format!("{player} shows {}", listed(weis.cards())),
        ScoreItem::Stoeck(player) => format!("{player} has Stöck"),
        ScoreItem::Match => format!("a match for {side}"),
        ScoreItem::Bid => format!("the bid goes to {side}"),
        ScoreItem::LaidAway => format!("the cards that {side} laid away"),
        ScoreItem::TrickWeis => format!("a Weis in the trick, for {side}"),
        _ => return None,
    })
}

fn write_scores(out: &mut impl Write, turn: &Turn, score: TurnScore) -> Result<()> {
    let history = turn.history();
    for &player in history.rules().players() {
        if let Some((predicted, taken)) = score.prediction_and_points(player) {
            writeln!(
                out,
                "  {player} predicted {predicted:>3} and took {taken:>3}"
            )?;
        }
    }
    let tallies = (history.totals().iter().zip(score.points().iter()))
        .map(|((side, total), (_, points))| format!("{side}: {total} ({points:+})"));
    Ok(writeln!(out, "  {}", Vec::from_iter(tallies).join(", "))?)
}

fn result(outcome: Outcome) -> String {
    let totals = Vec::from_iter(outcome.totals().iter().map(|(_, total)| total.to_string()));
    let winners = Vec::from_iter(outcome.winners().map(|side| side.to_string()));
    let mut result = match winners.len() {
        0 => "a draw".into(),
        _ => format!("won by {}", winners.join(" and ")),
    };
    result.extend((outcome.schneider()).map(|side| format!(", with Schneider for {side}")));
    format!("Final score {}: {result}", totals.join(" to "))
}

fn listed(cards: CardSet) -> String {
    Vec::from_iter(cards.iter().map(|card| card.to_string())).join(" ")
}

fn played(trick: Trick) -> String {
    let cards = trick.plays().map(|(_, card)| format!("{card:<4}"));
    cards.collect()
}
