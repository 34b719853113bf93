//! Who sits where: people and bots.

use crate::common;
use anyhow::{Result, anyhow};
use jass::bots::{Level, RuleBot, SearchBot};
use jass::{Action, ByPlayer, PacedPlayer, Phase, Player, PlayerId, RandomPlayer, View};
use std::time::Duration;
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, PartialEq)]
pub enum Seat {
    Human,
    Random,
    Rule,
    Search(Level),
}

const USUAL_BOT: Seat = Seat::Search(Level::Medium);
pub const USUAL: ByPlayer<Seat> = ByPlayer::new([Seat::Human, USUAL_BOT, USUAL_BOT, USUAL_BOT]);

/// The name of the only person at a table.
pub const YOU: &str = "You";
const BOT_NAMES: [&str; 4] = ["Rigi", "Eiger", "Mönch", "Jungfrau"];
const LONGEST_NAME: usize = 11;

impl FromStr for Seat {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.trim().to_lowercase().as_str() {
            "human" | "person" => Self::Human,
            "bot" => USUAL_BOT,
            "random" => Self::Random,
            "rule" => Self::Rule,
            level => Self::Search(
                level
                    .parse()
                    .map_err(|_| anyhow!("use human, random, rule, easy, medium or hard"))?,
            ),
        })
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Random => f.write_str("random"),
            Self::Rule => f.write_str("rule"),
            Self::Search(level) => level.fmt(f),
        }
    }
}

/// The names for the table, such as `Eiger (hard)`: a saved game then knows who sat where.
pub fn labels(seats: ByPlayer<Seat>, given: &[String]) -> ByPlayer<String> {
    let people = seats
        .iter()
        .filter(|(_, seat)| **seat == Seat::Human)
        .count();
    ByPlayer::from_fn(|player| {
        let name = match (
            given.get(player.index()).map_or("", |name| name.trim()),
            seats[player],
        ) {
            ("", Seat::Human) if people == 1 => YOU.into(),
            ("", Seat::Human) => format!("Player {}", player.index() + 1),
            ("", _) => BOT_NAMES[player.index()].into(),
            (name, _) => name.to_string(),
        };
        format!("{name} ({})", seats[player])
    })
}

/// The names to show and the seats that [`labels`] wrote. A record from elsewhere gets the usual seats.
pub fn of_labels(labels: &ByPlayer<String>) -> (ByPlayer<String>, ByPlayer<Seat>) {
    let parts = ByPlayer::from_fn(|player| {
        let label = labels[player].as_str();
        let parts = label
            .strip_suffix(')')
            .and_then(|label| label.rsplit_once(" ("));
        parts
            .and_then(|(name, seat)| Some((name, seat.parse().ok()?)))
            .unwrap_or((label, USUAL[player]))
    });
    (
        parts.map(|(name, _)| common::printable(name).chars().take(LONGEST_NAME).collect()),
        parts.map(|(_, seat)| seat),
    )
}

/// Each seat's bot; `None` is a person.
pub fn bots(seats: ByPlayer<Seat>, seed: u64, pace: Duration) -> ByPlayer<Option<Box<dyn Player>>> {
    ByPlayer::from_fn(|player: PlayerId| {
        let seed = seed.wrapping_add(1 + player.index() as u64);
        let bot: Box<dyn Player> = match seats[player] {
            Seat::Human => return None,
            Seat::Random => Box::new(RandomPlayer::new(seed)),
            Seat::Rule => Box::new(RuleBot::new()),
            Seat::Search(level) => Box::new(SearchBot::new(level, seed)),
        };
        Some(Box::new(PacedPlayer::new(bot, pace)) as Box<dyn Player>)
    })
}

/// The seat's choices, best first, with the points that the strongest bot expects of each.
pub fn hint(view: &View) -> Result<Vec<(Action, f64)>> {
    let mut bot = SearchBot::new(Level::Hard, 0);
    Ok(match view.phase() {
        Phase::Calling => bot
            .call_values(view)?
            .into_iter()
            .map(|(call, points)| (call.into(), points))
            .collect(),
        _ => bot
            .card_values(view)?
            .into_iter()
            .map(|(card, points)| (card.into(), points))
            .collect(),
    })
}
