//! `Rules` and its presets.

use crate::objects::card::Card;
use crate::packed::score::MATCH_BONUS;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::parse::{ParseError, is_one_of};
use crate::vocabulary::trick_rules::Overtrump;
use crate::vocabulary::{color::Color, rank::Rank};

/// When a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameEnd {
    /// The moment a team has this many points, also in mid-turn.
    Target(u32),
    /// After this many turns. The higher total wins, and equal totals are a draw.
    Turns(u32),
}

/// How a turn gets its contract.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Calling {
    /// Forehand chooses, or pushes and the partner must. Forehand leads either way.
    Schieber,
    /// A trump colour is drawn at random, as in Javass.
    Drawn,
}

/// Which Weis count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WeisRule {
    /// There is no Weis.
    Off,
    /// Runs count at most 100, fours only from the tens up, and no card counts twice.
    Small,
    /// Runs count up to 300, every four counts, and a card may count in a run and in a four.
    Large,
}

/// The order in which the first trick's points are counted, which decides when both teams reach the target in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CountingOrder {
    /// Stöck, Weis, trick.
    StoeckWeisStich,
    /// Stöck, trick, Weis.
    StoeckStichWeis,
}

/// The rules of a game: a preset, or house rules from a [`RulesBuilder`](crate::RulesBuilder).
///
/// ```
/// use jass::{Contract, Rules, WeisRule};
///
/// let house = Rules::schieber_2500().to_builder().target(3000).multiplier(Contract::Undenufe, 4).build()?;
/// assert_eq!(house.multiplier(Contract::Undenufe), 4);
/// assert_eq!(house.weis(), WeisRule::Large);
/// # Ok::<(), jass::InvalidValue>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) end: GameEnd,
    pub(super) multipliers: [u32; 6],
    pub(super) match_bonus: u32,
    pub(super) weis: WeisRule,
    pub(super) stoeck_points: u32,
    pub(super) overtrump: Overtrump,
    pub(super) counting_order: CountingOrder,
    pub(super) calling: Calling,
    pub(super) opening_card: Option<Card>,
}

type Preset = (&'static str, fn() -> Rules);

pub(crate) const PRESETS: [Preset; 4] = [
    ("javass", Rules::javass),
    ("schieber-1000", Rules::schieber_1000),
    ("schieber-2500", Rules::schieber_2500),
    ("tournament", Rules::tournament),
];

impl Rules {
    /// Schieber to 1000: every contract counts once, with large Weis, Stöck and 100 for a match.
    pub fn schieber_1000() -> Self {
        Self {
            end: GameEnd::Target(1000),
            multipliers: [1; 6],
            match_bonus: MATCH_BONUS,
            weis: WeisRule::Large,
            stoeck_points: 20,
            overtrump: Overtrump::Optional,
            counting_order: CountingOrder::StoeckWeisStich,
            calling: Calling::Schieber,
            opening_card: Some(Card::new(Color::Heart, Rank::Seven)),
        }
    }

    /// Schieber to 2500: as to 1000, but ♠ and ♣ count twice, and Obenabe and Undenufe three times.
    pub fn schieber_2500() -> Self {
        Self {
            end: GameEnd::Target(2500),
            multipliers: [2, 1, 1, 2, 3, 3],
            ..Self::schieber_1000()
        }
    }

    /// Twelve turns of 157 points each: no Weis, Stöck or match bonus. The builder sets another number of turns.
    pub fn tournament() -> Self {
        Self {
            end: GameEnd::Turns(12),
            match_bonus: 0,
            weis: WeisRule::Off,
            stoeck_points: 0,
            ..Self::schieber_1000()
        }
    }

    /// The Javass course's game to 1000: trump is drawn, there is no Weis or Stöck, and a hand of trumps must
    /// overtrump.
    pub fn javass() -> Self {
        Self {
            weis: WeisRule::Off,
            stoeck_points: 0,
            overtrump: Overtrump::Required,
            calling: Calling::Drawn,
            opening_card: Some(Card::new(Color::Diamond, Rank::Seven)),
            ..Self::schieber_1000()
        }
    }

    /// The preset called `javass`, `schieber-1000`, `schieber-2500` or `tournament`.
    ///
    /// # Errors
    /// If there is no such preset.
    pub fn preset(name: &str) -> Result<Self, ParseError> {
        let preset = PRESETS.iter().find(|(known, _)| is_one_of(name, &[known]));
        let advice = "use javass, schieber-1000, schieber-2500 or tournament";
        preset
            .map(|(_, rules)| rules())
            .ok_or_else(|| ParseError::new(name, "a preset", advice))
    }

    /// When the game ends.
    pub fn end(&self) -> GameEnd {
        self.end
    }

    /// The factor on everything that is scored in a turn of this contract.
    pub fn multiplier(&self, contract: impl Into<Contract>) -> u32 {
        self.multipliers[contract.into().code().min(5)]
    }

    /// What taking all nine tricks adds, before the multiplier.
    pub fn match_bonus(&self) -> u32 {
        self.match_bonus
    }

    /// Which Weis count.
    pub fn weis(&self) -> WeisRule {
        self.weis
    }

    /// What the king and queen of trumps in one hand are worth, before the multiplier; 0 if Stöck is not played.
    pub fn stoeck_points(&self) -> u32 {
        self.stoeck_points
    }

    /// What a hand of trumps may play on a trumped trick.
    pub fn overtrump(&self) -> Overtrump {
        self.overtrump
    }

    /// The order in which the first trick's points are counted.
    pub fn counting_order(&self) -> CountingOrder {
        self.counting_order
    }

    /// How a turn gets its contract.
    pub fn calling(&self) -> Calling {
        self.calling
    }

    /// The card whose holder is forehand in the first turn. Without one, player 1 is.
    pub fn opening_card(&self) -> Option<Card> {
        self.opening_card
    }

    /// The points that end the game, unless it has a fixed number of turns.
    pub(crate) fn target(&self) -> Option<u32> {
        match self.end {
            GameEnd::Target(points) => Some(points),
            GameEnd::Turns(_) => None,
        }
    }

    /// The points that reach the Berg and escape Schneider.
    pub(crate) fn half_target(&self) -> Option<u32> {
        self.target().map(|points| points.div_ceil(2))
    }
}
