use super::referee::Table;
use super::setup::{Dealing, GivenDeal, Setup, check_name};
use crate::objects::invalid::InvalidValue;
use crate::rules::{checks::MAX_TARGET, rule_set::Rules};
use crate::vocabulary::seats::{ByTeam, PlayerId};
use alloc::{string::String, vec::Vec};

const MAX_GIVEN_DEALS: usize = 1000;

impl Table {
    /// A builder for a table with names, given deals, starting points, another way of dealing or real cards.
    pub fn builder(rules: Rules, dealing: Dealing) -> TableBuilder {
        TableBuilder {
            setup: Setup::new(rules, dealing),
            names: Vec::new(),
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
pub struct TableBuilder {
    setup: Setup,
    names: Vec<String>,
}

impl TableBuilder {
    /// Names the players from player 1 on, in at most 200 characters each.
    pub fn names(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.names = names
            .into_iter()
            .take(PlayerId::ALL.len() + 1)
            .map(Into::into)
            .collect();
        self
    }

    /// Plays these deals first, at most 1000. If the game lasts longer, its [`Dealing`] takes over.
    pub fn deals(mut self, deals: impl IntoIterator<Item = impl Into<GivenDeal>>) -> Self {
        self.setup.given = deals
            .into_iter()
            .take(MAX_GIVEN_DEALS + 1)
            .map(Into::into)
            .collect();
        self
    }

    /// Starts the teams with these points, each below the target and 50,000. If both are past half the target, the
    /// Berg goes to the higher, or to team 1 if they are level.
    pub fn starting_points(mut self, points: impl Into<ByTeam<u32>>) -> Self {
        self.setup.starting_points = points.into();
        self
    }

    /// The table, with the first turn dealt.
    ///
    /// # Errors
    /// If a name, the number of deals or a team's points is beyond its limit, or names, deals or points do not fit the
    /// rules' players and contracts.
    pub fn build(self) -> Result<Table, InvalidValue> {
        let invalid = |cause: core::fmt::Arguments<'_>| Err(InvalidValue::new("table", cause));
        let Self { mut setup, names } = self;
        let rules = &setup.rules;
        if names.len() > rules.players().len() {
            return invalid(format_args!(
                "there are more names than the game's {} players",
                rules.players().len()
            ));
        }
        for (seat, name) in PlayerId::ALL.into_iter().zip(names) {
            check_name(rules, seat, &name)?;
            setup.names[seat] = name;
        }
        for (team, points) in setup
            .starting_points
            .into_iter()
            .filter(|&(_, points)| points > 0)
        {
            let limit = rules.target_of(team).unwrap_or(MAX_TARGET);
            if !rules.has_teams() {
                return invalid(format_args!("only a game of two teams has starting points"));
            } else if points >= limit {
                return invalid(format_args!(
                    "{team} starts with {points} points, which must be below {limit}"
                ));
            }
        }
        if setup.given.len() > MAX_GIVEN_DEALS {
            return invalid(format_args!("there are more than {MAX_GIVEN_DEALS} deals"));
        } else if setup.dealing == Dealing::Real && !setup.given.is_empty() {
            return invalid(format_args!("a table with real cards takes no deals"));
        }
        for (number, given) in (1..).zip(&setup.given) {
            if let Err(fault) = given.check(rules) {
                return invalid(format_args!("in deal {number}, {}", fault.0));
            }
        }
        Ok(Table::start(setup))
    }
}
