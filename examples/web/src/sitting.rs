//! The game that the person sits at, and the language and suits in which they see it.

use jass::names::{Language, Names, Suits};
use jass::words::Words;
use jass::{PlayerId, Rules, Table};

pub const PERSON: PlayerId = PlayerId::Player1;

pub type Reply<T = serde_json::Value> = Result<T, Box<dyn std::error::Error>>;

pub struct Sitting {
    pub names: Names,
    pub table: Table,
}

impl Default for Sitting {
    fn default() -> Self {
        Self {
            names: Names::new(Language::English, Suits::French),
            table: Table::new(Rules::schieber_1000(), 0),
        }
    }
}

impl Sitting {
    pub fn words(&self) -> Words {
        Words::new(self.names, self.table.names().clone()).addressing(PERSON)
    }
}

/// The ASCII code of a card, contract or action, as the snapshot has it.
pub fn code(value: impl std::fmt::Display) -> String {
    format!("{value:#}")
}

pub fn player(index: usize) -> Reply<PlayerId> {
    Ok(*PlayerId::ALL.get(index).ok_or("no such player")?)
}
