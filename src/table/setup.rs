//! All that is fixed before a game's first action: rules, names, cards and starting points.

use super::referee::Table;
use crate::objects::deal::{ChaChaDraws, Deal};
use crate::objects::errors::InvalidValue;
use crate::rules::builder::MAX_TARGET;
use crate::rules::options::Rules;
use crate::support::java::JavaRandom;
use crate::vocabulary::seats::{ByPlayer, ByTeam, PlayerId};
use crate::vocabulary::{color::Color, contract::Contract};
use alloc::{string::String, vec::Vec};

pub(crate) const MAX_NAME_CHARS: usize = 200;
const MAX_GIVEN_DEALS: usize = 1000;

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

/// A [`Table`] in the making, from [`Table::builder`].
///
/// ```
/// use jass::{Color, Deal, Dealing, GivenDeal, PlayerId, Rules, Table};
///
/// let puzzle = GivenDeal::new(Deal::seeded(5, 0)).forehand(PlayerId::Player3).contract(Color::Heart);
/// let table = Table::builder(Rules::schieber_1000(), Dealing::Seeded(1))
///     .names(["South", "East", "North", "West"])
///     .starting_points([880, 910])
///     .deals([puzzle])
///     .build()?;
/// assert_eq!(table.next_player(), Some(PlayerId::Player3));
/// # Ok::<(), jass::InvalidValue>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct TableBuilder(pub(super) Setup);

impl TableBuilder {
    /// Names players 1 to 4, in at most 200 characters each.
    pub fn names(self, names: [impl Into<String>; 4]) -> Self {
        Self(Setup {
            names: names.map(Into::into).into(),
            ..self.0
        })
    }

    /// Plays these deals first, at most 1000. If the game lasts longer, its [`Dealing`] takes over.
    pub fn deals(self, deals: impl IntoIterator<Item = impl Into<GivenDeal>>) -> Self {
        Self(Setup {
            given: deals
                .into_iter()
                .take(MAX_GIVEN_DEALS + 1)
                .map(Into::into)
                .collect(),
            ..self.0
        })
    }

    /// Starts the teams with these points, each below the target and 50,000. If both are past half the target, the
    /// Berg goes to the higher, or to team 1 if they are level.
    pub fn starting_points(self, points: impl Into<ByTeam<u32>>) -> Self {
        Self(Setup {
            starting_points: points.into(),
            ..self.0
        })
    }

    /// The table, with the first turn dealt.
    ///
    /// # Errors
    /// If a name, the number of deals or a team's points is beyond its limit.
    pub fn build(self) -> Result<Table, InvalidValue> {
        let invalid = |cause: core::fmt::Arguments<'_>| Err(InvalidValue::new("table", cause));
        let setup = self.0;
        let limit = setup.rules.target().unwrap_or(MAX_TARGET);
        if let Some((player, _)) = setup
            .names
            .iter()
            .find(|(_, name)| name.chars().nth(MAX_NAME_CHARS).is_some())
        {
            invalid(format_args!(
                "the name of {player} is longer than {MAX_NAME_CHARS} characters"
            ))
        } else if let Some((team, points)) = setup
            .starting_points
            .into_iter()
            .find(|&(_, points)| points >= limit)
        {
            invalid(format_args!(
                "{team} starts with {points} points, which must be below {limit}"
            ))
        } else if setup.given.len() > MAX_GIVEN_DEALS {
            invalid(format_args!("there are more than {MAX_GIVEN_DEALS} deals"))
        } else {
            Ok(Table::start(setup))
        }
    }
}
