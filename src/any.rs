//! The rules and the table of whichever game is chosen at run time.

use crate::differenzler;
use crate::objects::{invalid::InvalidValue, trick::Trick};
use crate::players::player::{Player, PlayerError, choose_action};
use crate::rules::rule_set::Rules;
use crate::table::action::{Action, Phase};
use crate::table::setup::{Dealing, GivenDeal};
use crate::table::{builder::TableBuilder, referee::Table, refusal::ActionError};
use crate::vocabulary::parse::{ParseError, is_one_of};
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::{string::String, vec::Vec};

/// The rules of any game of this crate, for programs that offer them all.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(
    clippy::large_enum_variant,
    reason = "a box would only be in the way of a match"
)]
pub enum AnyRules {
    /// A game of two teams: Schieber, Coiffeur or Javass.
    Teams(Rules),
    /// A Differenzler.
    Differenzler(differenzler::Rules),
}

impl AnyRules {
    /// The preset called `differenzler`, or one of [`Rules::preset`].
    ///
    /// # Errors
    /// If there is no such preset.
    pub fn preset(name: &str) -> Result<Self, ParseError> {
        if is_one_of(name, &["differenzler"]) {
            return Ok(differenzler::Rules::standard().into());
        }
        let advice = "use schieber-1000, schieber-2500, tournament, javass, coiffeur-8, coiffeur-10 or differenzler";
        Rules::preset(name)
            .map(Self::Teams)
            .map_err(|_| ParseError::new(name, "a preset", advice))
    }
}

/// The table of any game of this crate, with the methods that all of them have. Match on it for the rest.
///
/// ```
/// use jass::{AnyRules, AnyTable, RandomPlayer};
///
/// for preset in ["schieber-1000", "coiffeur-8", "differenzler"] {
///     let (mut table, mut bot) = (AnyTable::new(AnyRules::preset(preset)?, 2019), RandomPlayer::new(1));
///     while let Some(player) = table.next_player() {
///         table.apply(player, table.choose_action(&mut bot)?)?;
///     }
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyTable {
    /// A game of two teams: Schieber, Coiffeur or Javass.
    Teams(Table),
    /// A Differenzler.
    Differenzler(differenzler::Table),
}

/// Evaluates `$answer` with the table inside, whichever it is.
macro_rules! either {
    ($any:expr, $table:ident => $answer:expr) => {
        match $any {
            AnyTable::Teams($table) => $answer,
            AnyTable::Differenzler($table) => $answer,
        }
    };
}

impl AnyTable {
    /// A table that deals from `seed`, with the first turn dealt.
    pub fn new(rules: impl Into<AnyRules>, seed: u64) -> Self {
        match rules.into() {
            AnyRules::Teams(rules) => Table::new(rules, seed).into(),
            AnyRules::Differenzler(rules) => differenzler::Table::new(rules, seed).into(),
        }
    }

    /// A builder for a table with names, given deals or another way of dealing.
    pub fn builder(rules: impl Into<AnyRules>, dealing: Dealing) -> AnyTableBuilder {
        AnyTableBuilder(match rules.into() {
            AnyRules::Teams(rules) => Builder::Teams(Table::builder(rules, dealing)),
            AnyRules::Differenzler(rules) => {
                Builder::Differenzler(differenzler::Table::builder(rules, dealing))
            }
        })
    }

    /// The rules of the game.
    pub fn rules(&self) -> AnyRules {
        either!(self, table => table.rules().clone().into())
    }

    /// The players' names.
    pub fn names(&self) -> &ByPlayer<String> {
        either!(self, table => table.names())
    }

    /// Who must act, unless the game is over.
    pub fn next_player(&self) -> Option<PlayerId> {
        either!(self, table => table.next_player())
    }

    /// The kind of action that is due.
    pub fn phase(&self) -> Phase {
        either!(self, table => table.phase())
    }

    /// The trick on the table, once there is a contract.
    pub fn trick(&self) -> Option<Trick> {
        let state = self.of_the_cards().turn().history().state;
        state.map(|state| state.trick())
    }

    /// Everything that a seat may do now; nothing unless it must act.
    pub fn actions(&self, seat: PlayerId) -> impl Iterator<Item = Action> + Clone + use<> {
        either!(self, table => table.view(seat).actions().collect::<Vec<_>>()).into_iter()
    }

    /// A number for all that a seat has seen so far: see [`Table::revision`].
    pub fn revision(&self, seat: PlayerId) -> u64 {
        either!(self, table => table.revision(seat))
    }

    /// Shows `player` the view of whoever must act, and returns its action.
    ///
    /// # Errors
    /// If the player fails, or the game is over.
    pub fn choose_action(
        &self,
        player: &mut (impl Player + differenzler::Player + ?Sized),
    ) -> Result<Action, PlayerError> {
        let seat = self.next_player().ok_or_else(PlayerError::not_due)?;
        match self {
            Self::Teams(table) => choose_action(player, &table.view(seat)),
            Self::Differenzler(table) => differenzler::choose_action(player, &table.view(seat)),
        }
    }

    /// Carries out a player's action and all that follows from it.
    ///
    /// # Errors
    /// With the rule that the action breaks. The table is then unchanged.
    pub fn apply(
        &mut self,
        player: PlayerId,
        action: impl Into<Action>,
    ) -> Result<(), ActionError> {
        either!(self, table => table.apply(player, action))
    }

    /// Takes the last action back and returns it, or `None` at the start of the game.
    pub fn undo(&mut self) -> Option<(PlayerId, Action)> {
        either!(self, table => table.undo())
    }

    /// The table that deals and referees the cards.
    pub(crate) fn of_the_cards(&self) -> &Table {
        match self {
            Self::Teams(table) => table,
            Self::Differenzler(table) => &table.cards,
        }
    }
}

/// An [`AnyTable`] in the making, from [`AnyTable::builder`].
///
/// ```
/// use jass::{AnyRules, AnyTable, Dealing, PlayerId};
///
/// let table = AnyTable::builder(AnyRules::preset("differenzler")?, Dealing::Seeded(1))
///     .names(["South", "East", "North", "West"])
///     .build()?;
/// assert_eq!(table.names()[PlayerId::Player2], "East");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct AnyTableBuilder(Builder);

#[derive(Clone, Debug)]
enum Builder {
    Teams(TableBuilder),
    Differenzler(differenzler::TableBuilder),
}

impl AnyTableBuilder {
    /// Names players 1 to 4, in at most 200 characters each.
    pub fn names(self, names: [impl Into<String>; 4]) -> Self {
        Self(match self.0 {
            Builder::Teams(table) => Builder::Teams(table.names(names)),
            Builder::Differenzler(table) => Builder::Differenzler(table.names(names)),
        })
    }

    /// Plays these deals first, at most 1000. If the game lasts longer, its [`Dealing`] takes over.
    pub fn deals(self, deals: impl IntoIterator<Item = impl Into<GivenDeal>>) -> Self {
        Self(match self.0 {
            Builder::Teams(table) => Builder::Teams(table.deals(deals)),
            Builder::Differenzler(table) => Builder::Differenzler(table.deals(deals)),
        })
    }

    /// The table, with the first turn dealt.
    ///
    /// # Errors
    /// If a name or the number of deals is beyond its limit, or a deal has a contract that the rules cannot give it.
    pub fn build(self) -> Result<AnyTable, InvalidValue> {
        match self.0 {
            Builder::Teams(table) => table.build().map(AnyTable::Teams),
            Builder::Differenzler(table) => table.build().map(AnyTable::Differenzler),
        }
    }
}

/// A function that takes any game takes a reference too. A copy costs little beside what is done with it.
macro_rules! from_references {
    ($any:ty: $($one:ty),+) => {$(
        impl From<&$one> for $any {
            fn from(value: &$one) -> Self {
                value.clone().into()
            }
        }
    )+};
}

from_references!(AnyRules: AnyRules, Rules, differenzler::Rules);
from_references!(AnyTable: AnyTable, Table, differenzler::Table);

impl From<Rules> for AnyRules {
    fn from(rules: Rules) -> Self {
        Self::Teams(rules)
    }
}

impl From<differenzler::Rules> for AnyRules {
    fn from(rules: differenzler::Rules) -> Self {
        Self::Differenzler(rules)
    }
}

impl From<Table> for AnyTable {
    fn from(table: Table) -> Self {
        Self::Teams(table)
    }
}

impl From<differenzler::Table> for AnyTable {
    fn from(table: differenzler::Table) -> Self {
        Self::Differenzler(table)
    }
}
