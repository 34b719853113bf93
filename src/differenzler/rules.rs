use crate::objects::invalid::InvalidValue;
use crate::rules::checks::{MAX_TURNS, within};
use crate::rules::option_words::{OptionWord, option_words};
use crate::rules::options::{Calling, GameEnd};
use crate::rules::rule_set::Rules as TeamRules;
use crate::vocabulary::{color::Color, trick_rules::Undertrump};
use alloc::{format, string::String};

const MAX_EXACT_BONUS: u32 = 100;

/// When the other players learn a prediction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Predictions {
    /// When the turn is over.
    #[default]
    Hidden,
    /// At once.
    Open,
}

/// Whether predicting 0 and taking no points earns the bonus for an exact prediction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ZeroBonus {
    /// It does not.
    #[default]
    Never,
    /// It does, with a trick that has no points in it.
    WithTrick,
}

option_words!(
    Predictions,
    "a way of predicting",
    Hidden = "hidden",
    Open = "open"
);
option_words!(
    ZeroBonus,
    "a rule on the bonus for 0",
    Never = "never",
    WithTrick = "with-trick"
);

/// The rules of a Differenzler.
///
/// The trump is drawn, and a player without the colour led may undertrump. There is no Weis, Stöck or match.
///
/// ```
/// use jass::differenzler::{Predictions, Rules};
///
/// let house = Rules::standard().to_builder().turns(8).predictions(Predictions::Open).exact_bonus(10).build()?;
/// assert_eq!(house.penalty(60, 66, 3), 6);
/// assert_eq!(house.penalty(50, 50, 2), -10);
/// # Ok::<(), jass::InvalidValue>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) turns: u32,
    pub(crate) predictions: Predictions,
    pub(crate) exact_bonus: u32,
    pub(crate) zero_bonus: ZeroBonus,
}

impl Rules {
    /// The preset `differenzler`: four turns, hidden predictions and no bonus.
    pub fn standard() -> Self {
        Self {
            turns: 4,
            predictions: Predictions::Hidden,
            exact_bonus: 0,
            zero_bonus: ZeroBonus::Never,
        }
    }

    /// A builder that starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder(self.clone())
    }

    /// How many turns the game has.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// When the other players learn a prediction.
    pub fn predictions(&self) -> Predictions {
        self.predictions
    }

    /// What an exact prediction takes off a player's total.
    pub fn exact_bonus(&self) -> u32 {
        self.exact_bonus
    }

    /// Whether an exact prediction of 0 earns the bonus.
    pub fn zero_bonus(&self) -> ZeroBonus {
        self.zero_bonus
    }

    /// What a player writes who has predicted, and then taken these points in this many tricks. A bonus is negative.
    pub fn penalty(&self, prediction: u32, points: u32, tricks: u32) -> i32 {
        let earns_bonus = prediction > 0 || self.zero_bonus == ZeroBonus::WithTrick && tricks > 0;
        match prediction.abs_diff(points) {
            0 if earns_bonus => -self.exact_bonus.cast_signed(),
            miss => miss.try_into().unwrap_or(i32::MAX),
        }
    }

    /// The rules by which the cards are dealt and played. What they score for the teams is ignored.
    pub(crate) fn of_the_cards(&self) -> TeamRules {
        TeamRules {
            end: GameEnd::Turns(self.turns),
            calling: Calling::Drawn,
            contracts: Color::ALL.into_iter().collect(),
            undertrump: Undertrump::WhenVoid,
            opening_card: None,
            ..TeamRules::tournament()
        }
    }

    /// The rules as a record states them.
    pub(crate) fn lines(&self) -> [String; 5] {
        // No `..` here: every option needs its line.
        let Self {
            turns,
            predictions,
            exact_bonus,
            zero_bonus,
        } = self;
        [
            "rules differenzler".into(),
            format!("turns {turns}"),
            format!("predictions {}", predictions.word()),
            format!("exact-bonus {exact_bonus}"),
            format!("zero-bonus {}", zero_bonus.word()),
        ]
    }
}

/// House rules in the making, from [`Rules::to_builder`]. [`RulesBuilder::build`] checks the limits.
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder(Rules);

impl RulesBuilder {
    /// Ends the game after this many turns: 1 to 200.
    pub fn turns(self, turns: u32) -> Self {
        Self(Rules { turns, ..self.0 })
    }

    /// Sets when the other players learn a prediction.
    pub fn predictions(self, predictions: Predictions) -> Self {
        Self(Rules {
            predictions,
            ..self.0
        })
    }

    /// Sets what an exact prediction takes off: usually 10, at most 100, or 0 to play without.
    pub fn exact_bonus(self, exact_bonus: u32) -> Self {
        Self(Rules {
            exact_bonus,
            ..self.0
        })
    }

    /// Sets whether an exact prediction of 0 earns the bonus.
    pub fn zero_bonus(self, zero_bonus: ZeroBonus) -> Self {
        Self(Rules {
            zero_bonus,
            ..self.0
        })
    }

    /// The finished rules.
    ///
    /// # Errors
    /// If a number is outside its limits.
    pub fn build(self) -> Result<Rules, InvalidValue> {
        within("the number of turns", self.0.turns, 1..=MAX_TURNS)?;
        within(
            "the bonus for an exact prediction",
            self.0.exact_bonus,
            0..=MAX_EXACT_BONUS,
        )?;
        Ok(self.0)
    }
}
