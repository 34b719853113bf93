use super::referee::Table;
use super::setup::{Dealing, GivenDeal, MAX_NAME_CHARS, Setup};
use crate::objects::invalid::InvalidValue;
use crate::rules::{checks::MAX_TARGET, rule_set::Rules};
use crate::vocabulary::seats::ByTeam;
use alloc::string::String;

const MAX_GIVEN_DEALS: usize = 1000;

impl Table {
    /// A builder for a table with names, given deals, starting points or another way of dealing.
    pub fn builder(rules: Rules, dealing: Dealing) -> TableBuilder {
        TableBuilder(Setup::new(rules, dealing))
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
pub struct TableBuilder(Setup);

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
    /// If a name, the number of deals or a team's points is beyond its limit, or a deal has a contract that the rules
    /// cannot give it.
    pub fn build(self) -> Result<Table, InvalidValue> {
        let invalid = |cause: core::fmt::Arguments<'_>| Err(InvalidValue::new("table", cause));
        let setup = self.0;
        let limits = setup.rules.targets().unwrap_or([MAX_TARGET; 2].into());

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
            .find(|&(team, points)| points >= limits[team])
        {
            let limit = limits[team];
            invalid(format_args!(
                "{team} starts with {points} points, which must be below {limit}"
            ))
        } else if setup.given.len() > MAX_GIVEN_DEALS {
            invalid(format_args!("there are more than {MAX_GIVEN_DEALS} deals"))
        } else {
            for (number, given) in (1..).zip(&setup.given) {
                given.check(&setup.rules).map_err(|cause| {
                    InvalidValue::new("table", format_args!("in deal {number}, {cause}"))
                })?;
            }
            Ok(Table::start(setup))
        }
    }
}
