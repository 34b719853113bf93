//! What happens at the table, in words.

use crate::canvas::{BOLD, styled};
use crate::look::Look;
use jass::{Event, Outcome, PlayerId, ScoreItem, Table, TeamId};

/// How many lines of the story fit under the table.
const LINES: usize = 5;

pub fn tell(look: &Look, event: Event) -> Option<String> {
    Some(match event {
        Event::Dealt { turn, forehand, .. } => {
            format!("Turn {}: {}.", turn + 1, look.does(forehand, "start"))
        }
        Event::Pushed { player } => format!("{}: «Gschobe!»", look.does(player, "push")),
        Event::ContractSet {
            chooser: Some(player),
            contract,
        } => {
            format!("{} {}.", look.does(player, "call"), look.call(contract))
        }
        Event::ContractSet { contract, .. } => {
            format!("The turn is played in {}.", look.call(contract))
        }
        Event::WeisDeclared { player, points } => {
            format!("{} a Weis of {points}.", look.does(player, "declare"))
        }
        Event::CardPlayed { player, card } => {
            format!("{} {}.", look.does(player, "play"), look.card(card))
        }
        Event::TrickCollected { winner, trick } => {
            let cards = look.cards(trick.plays().map(|(_, card)| card));
            format!(
                "{} {cards} ({}).",
                look.does(winner, "take"),
                trick.points()
            )
        }
        Event::Scored(entry) => match entry.item {
            ScoreItem::Weis(player, weis) => {
                format!(
                    "{} {} for {}.",
                    look.does(player, "show"),
                    look.cards(weis.cards()),
                    entry.points
                )
            }
            ScoreItem::Stoeck(player) => format!(
                "{} «Stöck!» for {}.",
                look.does(player, "call"),
                entry.points
            ),
            ScoreItem::Match => format!(
                "«{}!» {} take all nine tricks.",
                look.match_word(),
                look.team(entry.team)
            ),
            _ => return None,
        },
        Event::BergReached(team) => format!("{} are first over the Berg.", look.team(team)),
        _ => return None,
    })
}

/// The latest of a turn's story that the table does not show. As at a real table, only the last trick can be looked at.
pub fn latest(look: &Look, table: &Table, turn: usize) -> String {
    let is_deal =
        |event: &Event, wanted| matches!(event, Event::Dealt { turn, .. } if *turn == wanted);
    let events = table
        .events(PlayerId::Player1)
        .skip_while(|event| !is_deal(event, turn));
    let events: Vec<Event> = events
        .take_while(|event| !is_deal(event, turn + 1))
        .collect();
    let last_trick = events
        .iter()
        .rposition(|event| matches!(event, Event::TrickCollected { .. }));
    let news = events
        .iter()
        .enumerate()
        .filter(|&(place, event)| match event {
            Event::CardPlayed { .. } => false,
            Event::TrickCollected { .. } => Some(place) == last_trick,
            Event::Dealt { .. } | Event::Pushed { .. } | Event::ContractSet { .. } => {
                last_trick.is_none()
            }
            _ => true,
        });
    let lines: Vec<String> = news.filter_map(|(_, &event)| tell(look, event)).collect();
    lines[lines.len().saturating_sub(LINES)..].join("\n")
}

pub fn ending(look: &Look, outcome: Outcome) -> String {
    let Some(winner) = outcome.winner() else {
        return styled(
            BOLD,
            format_args!(
                "The game is drawn at {} each.",
                outcome.total_points(TeamId::Team1)
            ),
        );
    };
    let [won, lost] = [winner, winner.other()].map(|team| outcome.total_points(team));
    let schneider = outcome.schneider().map_or(String::new(), |team| {
        format!(" {} are Schneider.", look.team(team))
    });
    styled(
        BOLD,
        format_args!("{} win, {won} to {lost}.{schneider}", look.team(winner)),
    )
}
