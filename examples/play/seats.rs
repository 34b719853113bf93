//! Who sits where: people and bots.

use crate::{canvas::clipped, common};
use anyhow::{Result, anyhow, ensure};
use jass::bots::{Level, RuleBot, SearchBot};
use jass::{ByPlayer, Player, PlayerId, RandomPlayer, Rules};
use jass::{names::Names, words::Words};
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
const YOU: &str = "You";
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

/// The seats of `--players`, if it is given. The empty seat of a game for three has a bot that is never asked.
pub fn chosen(rules: &Rules, given: &[Seat]) -> Result<Option<ByPlayer<Seat>>> {
    if given.is_empty() {
        return Ok(None);
    }
    let (count, example) = match rules.players().len() {
        3 => ("three", "human,hard,hard"),
        _ => ("four", "human,hard,hard,hard"),
    };
    ensure!(
        given.len() == rules.players().len(),
        "--players takes {count} seats in this game, as in {example}"
    );
    let seat = |player: PlayerId| given.get(player.index()).copied().unwrap_or(USUAL_BOT);
    Ok(Some(ByPlayer::from_fn(seat)))
}

/// The names for the table, such as `Eiger (hard)`: a saved game then knows who sat where.
pub fn labels(seats: ByPlayer<Seat>, given: &[String]) -> ByPlayer<String> {
    ByPlayer::from_fn(|player| {
        let name = match given.get(player.index()).map_or("", |name| name.trim()) {
            "" => usual_name(player, seats),
            name => name.into(),
        };
        format!("{name} ({})", seats[player])
    })
}

fn usual_name(player: PlayerId, seats: ByPlayer<Seat>) -> String {
    let people = seats.iter().filter(|(_, seat)| **seat == Seat::Human);
    match seats[player] {
        Seat::Human if people.count() == 1 => YOU.into(),
        Seat::Human => format!("Player {}", player.index() + 1),
        _ => BOT_NAMES[player.index()].into(),
    }
}

/// The names and the seats that [`labels`] wrote. A record from elsewhere gets the usual seats.
pub fn of_labels(labels: &ByPlayer<String>) -> ByPlayer<(&str, Seat)> {
    ByPlayer::from_fn(|player| {
        let label = labels[player].as_str();
        let parts = label
            .strip_suffix(')')
            .and_then(|label| label.rsplit_once(" ("));
        parts
            .and_then(|(name, seat)| Some((name, seat.parse().ok()?)))
            .unwrap_or((label, USUAL[player]))
    })
}

/// The words for those who sit in `seats` now, where the game was begun by the `saved` players.
///
/// A saved game has "You" and "Player 2" in English, so it can go on in any language.
pub fn words(names: Names, saved: ByPlayer<(&str, Seat)>, seats: ByPlayer<Seat>) -> Words {
    // "You" is told that seat's secrets, so the name must not stay with a seat that the person has left.
    let players = ByPlayer::from_fn(|player| match saved[player] {
        (name, seat) if name == YOU || seat != Seat::Human && name == BOT_NAMES[player.index()] => {
            usual_name(player, seats)
        }
        (name, _) => name.into(),
    });
    let shown = PlayerId::ALL
        .map(|player| clipped(&common::printable(&players[player]), LONGEST_NAME).to_owned());
    let words = Words::new(names, shown);
    match PlayerId::ALL
        .into_iter()
        .find(|&player| players[player] == YOU)
    {
        Some(person) => words.addressing(person),
        None => words,
    }
}

/// Each seat's bot; `None` is a person. With a person at the table, the bots keep the customs that people expect.
pub fn bots(seats: ByPlayer<Seat>, seed: u64) -> ByPlayer<Option<Box<dyn Player>>> {
    let has_company = first_person(seats).is_some();
    ByPlayer::from_fn(|player: PlayerId| {
        let seed = seed.wrapping_add(1 + player.index() as u64);
        let bot: Box<dyn Player> = match seats[player] {
            Seat::Human => return None,
            Seat::Random => Box::new(RandomPlayer::new(seed)),
            Seat::Rule => Box::new(RuleBot::new()),
            Seat::Search(level) if has_company => {
                Box::new(SearchBot::new(level, seed).with_customs())
            }
            Seat::Search(level) => Box::new(SearchBot::new(level, seed)),
        };
        Some(bot)
    })
}

pub fn first_person(seats: ByPlayer<Seat>) -> Option<PlayerId> {
    PlayerId::ALL
        .into_iter()
        .find(|&player| seats[player] == Seat::Human)
}
