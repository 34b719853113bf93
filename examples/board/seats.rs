//! Who plays.

use jass::board::{Mcts, Player, RandomPlayer, Search};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, PartialEq)]
pub enum Seat {
    Human,
    Random,
    Mcts { simulations: u32 },
    Search { nodes: u32 },
}

impl Seat {
    /// The program that sits here, unless a person does.
    pub fn machine(self, seed: u64) -> Option<Box<dyn Player>> {
        match self {
            Self::Human => None,
            Self::Random => Some(Box::new(RandomPlayer::new(seed))),
            Self::Mcts { simulations } => Some(Box::new(Mcts::new(simulations, seed))),
            Self::Search { nodes } => Some(Box::new(Search::new(nodes.into()))),
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => write!(f, "human"),
            Self::Random => write!(f, "random"),
            Self::Mcts { simulations } => write!(f, "mcts:{simulations}"),
            Self::Search { nodes } => write!(f, "search:{nodes}"),
        }
    }
}

impl FromStr for Seat {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_lowercase();
        let (name, effort) = text
            .split_once(':')
            .map_or((&*text, None), |(name, effort)| (name, Some(effort)));
        let effort_or = |default| match effort.map_or(Ok(default), |effort| effort.trim().parse()) {
            Ok(effort @ 1..) => Ok(effort),
            _ => Err("the effort after the colon is a whole number from 1 to 4294967295"),
        };
        match name.trim() {
            "human" if effort.is_none() => Ok(Self::Human),
            "random" if effort.is_none() => Ok(Self::Random),
            "mcts" => Ok(Self::Mcts {
                simulations: effort_or(10_000)?,
            }),
            "search" => Ok(Self::Search {
                nodes: effort_or(100_000)?,
            }),
            _ => Err("a player is human, random, mcts[:SIMULATIONS] or search[:POSITIONS]"),
        }
    }
}
