//! The bots that can be named on the command line.

use crate::sampling::SamplingBot;
use anyhow::{Context, Result, anyhow, bail};
use jass::bots::{Level, NetworkBot, RuleBot, SearchBot, SimulatedPerson};
use jass::javass::MctsPlayer;
use jass::{Player, RandomPlayer};
use std::{fmt, str::FromStr};

#[derive(Clone, Copy, PartialEq)]
pub enum Bot {
    Random,
    Rule,
    Network,
    Person,
    Sampling(u32),
    Search(Level, Option<u32>),
    Mcts(u32),
}

impl FromStr for Bot {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.to_lowercase();
        let (name, effort) = match text.split_once(':') {
            Some((name, effort)) => (name.trim(), Some(effort.trim().parse())),
            None => (text.trim(), None),
        };
        let effort = effort
            .transpose()
            .context("the iterations must be a whole number")?;
        Ok(match (name, effort) {
            ("random", None) => Self::Random,
            ("rule", None) => Self::Rule,
            ("network", None) => Self::Network,
            ("person", None) => Self::Person,
            ("random" | "rule" | "network" | "person", Some(_)) => {
                bail!("{name} takes no iterations")
            }
            ("sampling", Some(0)) => bail!("sampling needs at least one deal"),
            ("sampling", _) => Self::Sampling(effort.unwrap_or(1000)),
            ("mcts", _) => {
                let iterations = effort.unwrap_or(10_000);
                MctsPlayer::new(0, iterations).map(|_| Self::Mcts(iterations))?
            }
            _ => {
                let advice =
                    "use random, rule, network, person, sampling, easy, medium, hard or mcts";
                Self::Search(name.parse().map_err(|_| anyhow!(advice))?, effort)
            }
        })
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => write!(f, "random"),
            Self::Rule => write!(f, "rule"),
            Self::Network => write!(f, "network"),
            Self::Person => write!(f, "person"),
            Self::Sampling(deals) => write!(f, "sampling:{deals}"),
            Self::Search(level, None) => write!(f, "{level}"),
            Self::Search(level, Some(iterations)) => write!(f, "{level}:{iterations}"),
            Self::Mcts(iterations) => write!(f, "mcts:{iterations}"),
        }
    }
}

/// The bots of one side: the first for seats 1 and 2, and the second for their partners.
#[derive(Clone, Copy)]
pub struct Side {
    pub bots: [Bot; 2],
    pub keeps_customs: bool,
}

impl FromStr for Side {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (first, partner) = text.split_once('+').unwrap_or((text, text));
        Ok(Self {
            bots: [first.parse()?, partner.parse()?],
            keeps_customs: false,
        })
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, partner] = self.bots;
        write!(f, "{first}")?;
        if partner != first {
            write!(f, "+{partner}")?;
        }
        if self.keeps_customs {
            write!(f, " with customs")?;
        }
        Ok(())
    }
}

impl Side {
    pub fn players(self, seed: u64) -> [Box<dyn Player>; 2] {
        self.bots.map(|bot| -> Box<dyn Player> {
            match bot {
                Bot::Random => Box::new(RandomPlayer::new(seed)),
                Bot::Rule => Box::new(RuleBot::new()),
                Bot::Network => Box::new(NetworkBot::new()),
                Bot::Person => Box::new(SimulatedPerson::new(seed)),
                Bot::Sampling(deals) => Box::new(SamplingBot::new(deals, seed)),
                Bot::Search(level, effort) => Box::new(self.search_bot(level, effort, seed)),
                Bot::Mcts(iterations) => {
                    Box::new(MctsPlayer::new(seed as i64, iterations).expect("checked when parsed"))
                }
            }
        })
    }

    pub fn searches(self) -> bool {
        self.bots.iter().any(|bot| matches!(bot, Bot::Search(..)))
    }

    fn search_bot(self, level: Level, iterations: Option<u32>, seed: u64) -> SearchBot {
        let mut bot = SearchBot::new(level, seed);
        if let Some(iterations) = iterations {
            bot = bot.with_iterations(iterations.into());
        }
        if self.keeps_customs {
            bot = bot.with_customs();
        }
        bot
    }
}
