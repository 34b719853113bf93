use crate::invalid;
use jass::bots::{Level, NetworkBot, RuleBot, SearchBot};
use jass::{Player, RandomPlayer};
use pyo3::prelude::*;

/// A bot, as Python names it.
#[derive(Clone, Copy)]
pub enum Bot {
    Random,
    Rule,
    Network,
    Search(Level),
}

impl Bot {
    pub fn named(name: &str) -> PyResult<Self> {
        let advice = "use random, rule, network, easy, medium or hard";
        let unknown = |_| invalid(format!("there is no bot {name:.40?}: {advice}"));
        Ok(match name.trim().to_lowercase().as_str() {
            "random" => Self::Random,
            "rule" => Self::Rule,
            "network" => Self::Network,
            level => Self::Search(level.parse().map_err(unknown)?),
        })
    }

    pub fn player(self, seed: u64) -> Box<dyn Player> {
        match self {
            Self::Random => Box::new(RandomPlayer::new(seed)),
            Self::Rule => Box::new(RuleBot::new()),
            Self::Network => Box::new(NetworkBot::new()),
            Self::Search(level) => Box::new(SearchBot::new(level, seed)),
        }
    }
}
