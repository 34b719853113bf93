//! All that is fixed before a game's first action: rules, names, cards and starting points.

use crate::objects::deal::{ChaChaDraws, Deal};
use crate::rules::options::Calling;
use crate::rules::rule_set::Rules;
use crate::support::java::JavaRandom;
use crate::vocabulary::seats::{ByPlayer, ByTeam, PlayerId};
use crate::vocabulary::{color::Color, contract::Contract};
use alloc::{format, string::String, vec::Vec};

pub(crate) const MAX_NAME_CHARS: usize = 200;

/// Where a game's deals and drawn trumps come from. A seed gives the same ones on every platform, for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dealing {
    /// From ChaCha: turn `n` gets [`Deal::seeded`]`(seed, n)`. Whoever knows the seed knows every hand.
    Seeded(u64),
    /// Exactly as the Javass course deals, from `java.util.Random`, which cannot reach every deal.
    Javass(i64),
}

impl Dealing {
    /// The deal of a turn, and its trump for rules that draw one.
    pub(crate) fn draw(self, turn: usize) -> (Deal, Color) {
        Dealer::new(self).draw(turn)
    }
}

/// Draws as its [`Dealing`] does, and goes on from the last draw where a generator cannot jump to a turn.
#[derive(Clone, Debug)]
pub(super) enum Dealer {
    Seeded(u64),
    Javass {
        seed: i64,
        turns_drawn: usize,
        shuffle: JavaRandom,
        trump: JavaRandom,
    },
}

impl Dealer {
    pub(super) fn new(dealing: Dealing) -> Self {
        match dealing {
            Dealing::Seeded(seed) => Self::Seeded(seed),
            Dealing::Javass(seed) => {
                let mut master = JavaRandom::new(seed);
                let (shuffle, trump) = (
                    JavaRandom::new(master.next_long()),
                    JavaRandom::new(master.next_long()),
                );
                Self::Javass {
                    seed,
                    turns_drawn: 0,
                    shuffle,
                    trump,
                }
            }
        }
    }

    pub(super) fn draw(&mut self, turn: usize) -> (Deal, Color) {
        match self {
            Self::Seeded(seed) => {
                let mut draws = ChaChaDraws::new(*seed, turn as u64);
                (draws.deal(), Color::ALL[draws.below(4) as usize])
            }
            Self::Javass {
                seed, turns_drawn, ..
            } if turn < *turns_drawn => {
                *self = Self::new(Dealing::Javass(*seed));
                self.draw(turn)
            }
            Self::Javass {
                turns_drawn,
                shuffle,
                trump,
                ..
            } => {
                let skipped = core::mem::replace(turns_drawn, turn + 1)..turn;
                let mut next = || (Deal::javass(shuffle), Color::ALL[trump.below(4) as usize]);
                skipped.fold(next(), |_, _| next())
            }
        }
    }
}

/// A deal to play in place of a drawn one, with its forehand and contract if those are to be fixed too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct GivenDeal {
    pub(crate) deal: Deal,
    pub(crate) forehand: Option<PlayerId>,
    pub(crate) contract: Option<Contract>,
}

impl GivenDeal {
    /// The deal, with forehand and contract left to the rules.
    pub fn new(deal: Deal) -> Self {
        Self {
            deal,
            forehand: None,
            contract: None,
        }
    }

    /// Makes this player forehand. Later turns go on from there.
    pub fn forehand(self, player: PlayerId) -> Self {
        Self {
            forehand: Some(player),
            ..self
        }
    }

    /// Fixes the contract, so that nobody calls.
    pub fn contract(self, contract: impl Into<Contract>) -> Self {
        Self {
            contract: Some(contract.into()),
            ..self
        }
    }

    pub(crate) fn check(&self, rules: &Rules) -> Result<(), String> {
        match self.contract {
            Some(_) if rules.calling() == Calling::Coiffeur => {
                Err("the contract cannot be fixed: a Coiffeur needs a call with its row".into())
            }
            Some(contract) if !rules.contracts.contains(contract) => {
                Err(format!("{contract} is not played under these rules"))
            }
            _ => Ok(()),
        }
    }
}

impl From<Deal> for GivenDeal {
    fn from(deal: Deal) -> Self {
        Self::new(deal)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) rules: Rules,
    pub(crate) dealing: Dealing,
    /// The deals of the first turns.
    pub(crate) given: Vec<GivenDeal>,
    pub(crate) names: ByPlayer<String>,
    pub(crate) starting_points: ByTeam<u32>,
}

impl Setup {
    pub(super) fn new(rules: Rules, dealing: Dealing) -> Self {
        let names = ["Player 1", "Player 2", "Player 3", "Player 4"]
            .map(String::from)
            .into();
        Self {
            rules,
            dealing,
            given: Vec::new(),
            names,
            starting_points: ByTeam::default(),
        }
    }
}
