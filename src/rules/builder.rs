use super::options::{Calling, CountingOrder, GameEnd, Rules, WeisRule};
use crate::objects::turn_state::{MAX_MATCH_BONUS, MAX_MULTIPLIER};
use crate::objects::{card::Card, errors::InvalidValue};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::trick_rules::Overtrump;
use core::fmt::Display;

// With the other limits, these keep every total below `packed::score::MAX_POINTS`.
pub(crate) const MAX_TARGET: u32 = 50_000;
const MAX_TURNS: u32 = 200;
const MAX_STOECK_POINTS: u32 = 100;

/// House rules in the making, from [`Rules::to_builder`]. [`RulesBuilder::build`] checks the limits.
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder(Rules);

impl Rules {
    /// A builder that starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder(self.clone())
    }
}

impl RulesBuilder {
    /// Ends the game when a team has this many points: 1 to 50,000.
    pub fn target(self, points: u32) -> Self {
        Self(Rules {
            end: GameEnd::Target(points),
            ..self.0
        })
    }

    /// Ends the game after this many turns, 1 to 200, and not at a target.
    pub fn turns(self, turns: u32) -> Self {
        Self(Rules {
            end: GameEnd::Turns(turns),
            ..self.0
        })
    }

    /// Sets a contract's multiplier: 1 to 20.
    pub fn multiplier(mut self, contract: impl Into<Contract>, factor: u32) -> Self {
        self.0.multipliers[contract.into().code().min(5)] = factor;
        self
    }

    /// Sets what taking all nine tricks adds: 0 to 1000.
    pub fn match_bonus(self, match_bonus: u32) -> Self {
        Self(Rules {
            match_bonus,
            ..self.0
        })
    }

    /// Sets which Weis count.
    pub fn weis(self, weis: WeisRule) -> Self {
        Self(Rules { weis, ..self.0 })
    }

    /// Sets what Stöck is worth: usually 20, at most 100, or 0 to play without.
    pub fn stoeck_points(self, stoeck_points: u32) -> Self {
        Self(Rules {
            stoeck_points,
            ..self.0
        })
    }

    /// Sets what a hand of trumps may play on a trumped trick.
    pub fn overtrump(self, overtrump: Overtrump) -> Self {
        Self(Rules {
            overtrump,
            ..self.0
        })
    }

    /// Sets the order in which the first trick's points are counted.
    pub fn counting_order(self, counting_order: CountingOrder) -> Self {
        Self(Rules {
            counting_order,
            ..self.0
        })
    }

    /// Sets how a turn gets its contract.
    pub fn calling(self, calling: Calling) -> Self {
        Self(Rules { calling, ..self.0 })
    }

    /// Sets the card whose holder is forehand in the first turn. With `None`, player 1 is.
    pub fn opening_card(self, opening_card: Option<Card>) -> Self {
        Self(Rules {
            opening_card,
            ..self.0
        })
    }

    /// The finished rules.
    ///
    /// # Errors
    /// If a number is outside its limits.
    pub fn build(self) -> Result<Rules, InvalidValue> {
        fn check(
            what: impl Display,
            value: u32,
            least: u32,
            most: u32,
        ) -> Result<(), InvalidValue> {
            if (least..=most).contains(&value) {
                return Ok(());
            }
            Err(InvalidValue::new(
                "rules",
                format_args!("{what} is {value}, and must be from {least} to {most}"),
            ))
        }
        let rules = self.0;
        match rules.end {
            GameEnd::Target(points) => check("the target", points, 1, MAX_TARGET)?,
            GameEnd::Turns(turns) => check("the number of turns", turns, 1, MAX_TURNS)?,
        }
        for contract in Contract::ALL {
            check(
                format_args!("the multiplier of {contract}"),
                rules.multiplier(contract),
                1,
                MAX_MULTIPLIER,
            )?;
        }
        check("the match bonus", rules.match_bonus, 0, MAX_MATCH_BONUS)?;
        check(
            "the worth of Stöck",
            rules.stoeck_points,
            0,
            MAX_STOECK_POINTS,
        )?;
        Ok(rules)
    }
}
