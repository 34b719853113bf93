//! The games that have a name.

use super::coiffeur::{CoiffeurPoints, Row, Rows};
use super::options::{
    Calling, CountingOrder, GameEnd, Predictions, PushBack, WeisLapse, WeisRule, ZeroBonus,
};
use super::{rule_set::Rules, weis_values::WeisValues};
use crate::objects::card::Card;
use crate::packed::score::MATCH_BONUS;
use crate::vocabulary::parse::{ParseError, is_one_of};
use crate::vocabulary::trick_rules::{Overtrump, UndenufeEleven, Undertrump};
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank};

type Preset = (&'static str, fn() -> Rules);

const PRESETS: [Preset; 13] = [
    ("schieber-1000", Rules::schieber_1000),
    ("schieber-2500", Rules::schieber_2500),
    ("tournament", Rules::tournament),
    ("javass", Rules::javass),
    ("coiffeur-8", Rules::coiffeur_8),
    ("coiffeur-10", Rules::coiffeur_10),
    ("coiffeur-three", Rules::coiffeur_three),
    ("differenzler", Rules::differenzler),
    ("differenzler-three", Rules::differenzler_three),
    ("bieter", Rules::bieter),
    ("sidi-barrani", Rules::sidi_barrani),
    ("molotow", Rules::molotow),
    ("molotow-three", Rules::molotow_three),
];

/// Multipliers for [`Contract::SCHIEBER`], in its order.
fn multipliers(factors: [u32; 6]) -> [Option<u32>; Contract::BY_CODE.len()] {
    core::array::from_fn(|code| factors.get(code).copied())
}

// A record names a preset, and leaves out what is as in it. So no preset may ever change.
impl Rules {
    /// Schieber to 1000: every contract counts once, with large Weis, Stöck and 100 for a match.
    pub fn schieber_1000() -> Self {
        Self {
            end: GameEnd::Target(1000),
            multipliers: multipliers([1; 6]),
            match_bonus: MATCH_BONUS,
            weis: WeisValues::of(WeisRule::Large),
            stoeck_points: 20,
            overtrump: Overtrump::Optional,
            counting_order: CountingOrder::StoeckWeisStich,
            calling: Calling::Schieber,
            opening_card: Some(Card::new(Color::Heart, Rank::Seven)),
            contracts: Contract::SCHIEBER.into_iter().collect(),
            push_back: PushBack::Never,
            // Whoever calls a contract that changes its order has planned the tricks from the first lead on.
            chooser_leads: Contract::all()
                .filter(|contract| contract.changes_order())
                .collect(),
            undertrump: Undertrump::OnlyTrumps,
            undenufe_eleven: UndenufeEleven::Six,
            weis_lapse: WeisLapse::Never,
            strokes: [1, 2, 1, 2, 2],
            rows: Rows::NONE,
            coiffeur_points: CoiffeurPoints::Exact,
            seats: 4,
            predictions: Predictions::Hidden,
            exact_bonus: 0,
            zero_bonus: ZeroBonus::Never,
            lowest_bid: 600,
        }
    }

    /// Schieber to 2500: as to 1000, but ♠ and ♣ count twice, and Obenabe and Undenufe three times.
    pub fn schieber_2500() -> Self {
        Self {
            end: GameEnd::Target(2500),
            multipliers: multipliers([2, 1, 1, 2, 3, 3]),
            ..Self::schieber_1000()
        }
    }

    /// Twelve turns of 157 points each: no Weis, Stöck or match bonus. The builder sets another number of turns.
    pub fn tournament() -> Self {
        Self {
            end: GameEnd::Turns(12),
            match_bonus: 0,
            ..Self::without_weis()
        }
    }

    /// The Javass course's game to 1000: trump is drawn, there is no Weis or Stöck, and a hand of trumps must
    /// overtrump.
    pub fn javass() -> Self {
        Self {
            overtrump: Overtrump::Required,
            calling: Calling::Drawn,
            opening_card: Some(Card::new(Color::Diamond, Rank::Seven)),
            ..Self::without_weis()
        }
    }

    /// Coiffeur in 16 turns: ♢ ♡ ♠ ♣, Obenabe, Undenufe and two Jokers, with the factors 1 to 8.
    ///
    /// ```
    /// use jass::{Call, Color, PlayerId, Rules, Table};
    ///
    /// let mut table = Table::new(Rules::coiffeur_8(), 1);
    /// table.apply(PlayerId::Player1, Call::Push)?;
    /// table.apply(PlayerId::Player2, Call::Row { contract: Color::Heart.into(), row: 7 })?;
    /// assert_eq!(table.next_player(), Some(PlayerId::Player2));
    /// # Ok::<(), jass::ActionError>(())
    /// ```
    pub fn coiffeur_8() -> Self {
        Self::coiffeur(&[])
    }

    /// Coiffeur in 20 turns: as with 8 rows, but Slalom and Guschti come before the Jokers.
    pub fn coiffeur_10() -> Self {
        Self::coiffeur(&[
            [Contract::SlalomTop, Contract::SlalomBottom],
            [Contract::GuschtiTop, Contract::GuschtiBottom],
        ])
    }

    /// Coiffeur for three, in 30 turns: each player has a column of the ten rows.
    pub fn coiffeur_three() -> Self {
        Self::coiffeur_10().for_three(30)
    }

    /// Differenzler in four turns, with hidden predictions and no bonus. A player without the colour led may undertrump.
    pub fn differenzler() -> Self {
        Self {
            end: GameEnd::Turns(4),
            calling: Calling::Differenzler,
            undertrump: Undertrump::WhenVoid,
            ..Self::without_weis().each_alone()
        }
    }

    /// Differenzler for three, in six turns.
    pub fn differenzler_three() -> Self {
        Self::differenzler().for_three(6)
    }

    /// Bieter, for three: the King races to his bid, of 600 or more, and the two Farmers to 1000. It has small Weis.
    pub fn bieter() -> Self {
        Self {
            calling: Calling::Bieter,
            seats: 3,
            weis: WeisValues::of(WeisRule::Small),
            opening_card: None,
            chooser_leads: Contract::all().collect(),
            ..Self::schieber_1000()
        }
    }

    /// Sidi Barrani to 2000: two teams bid for each turn's contract. There is no Weis or Stöck.
    pub fn sidi_barrani() -> Self {
        Self {
            end: GameEnd::Target(2000),
            calling: Calling::SidiBarrani,
            opening_card: None,
            chooser_leads: Contract::all().collect(),
            ..Self::without_weis()
        }
    }

    /// Molotow in eight turns: each player wants few points, and takes Weis and Stöck off.
    pub fn molotow() -> Self {
        Self {
            end: GameEnd::Turns(8),
            calling: Calling::Molotow,
            ..Self::schieber_1000().each_alone()
        }
    }

    /// Molotow for three, in nine turns.
    pub fn molotow_three() -> Self {
        Self::molotow().for_three(9)
    }

    /// Every preset with its name, `schieber-1000` first. A later release may add more.
    pub fn presets() -> impl Iterator<Item = (&'static str, Self)> + Clone {
        PRESETS.into_iter().map(|(name, rules)| (name, rules()))
    }

    /// The one of [`Rules::presets`] with this name.
    ///
    /// ```
    /// assert_eq!(jass::Rules::preset("Coiffeur-10")?.rows().len(), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such preset.
    pub fn preset(name: &str) -> Result<Self, ParseError> {
        let preset = PRESETS.iter().find(|(known, _)| is_one_of(name, &[known]));
        preset.map(|(_, rules)| rules()).ok_or_else(|| {
            let [others @ .., last] = PRESETS.map(|(name, _)| name);
            ParseError::new(
                name,
                "a preset",
                format_args!("use {} or {last}", others.join(", ")),
            )
        })
    }

    /// These rules for a game of penalties, which always has a trump colour and has neither match nor strokes.
    fn each_alone(self) -> Self {
        Self {
            contracts: Color::ALL.into_iter().collect(),
            match_bonus: 0,
            opening_card: None,
            strokes: [0; 5],
            ..self
        }
    }

    fn for_three(self, turns: u32) -> Self {
        Self {
            seats: 3,
            end: GameEnd::Turns(turns),
            ..self
        }
    }

    fn without_weis() -> Self {
        Self {
            weis: WeisValues::of(WeisRule::Off),
            stoeck_points: 0,
            ..Self::schieber_1000()
        }
    }

    fn coiffeur(further_rows: &[[Contract; 2]]) -> Self {
        // Eichel, Rosen, Schilten and Schellen, as Swisslos orders and maps them.
        let colors = [Color::Diamond, Color::Heart, Color::Spade, Color::Club].map(Contract::Trump);
        let plain = colors
            .into_iter()
            .chain([Contract::Obenabe, Contract::Undenufe])
            .map(|contract| [contract; 2]);
        let named = plain.chain(further_rows.iter().copied()).map(Some);
        let rows = named
            .chain([None; 2])
            .zip(1..)
            .map(|(contracts, factor)| match contracts {
                Some(contracts) => Row::new(contracts, factor),
                None => Row::joker(factor),
            });
        let rules = Self {
            opening_card: None,
            chooser_leads: Contract::all().collect(),
            ..Self::without_weis()
        };
        rules.with_rows(rows.collect())
    }

    /// How many columns a Coiffeur's sheet has: one for each team, or for each of three players.
    pub(crate) fn columns(&self) -> usize {
        if self.seats == 3 { 3 } else { 2 }
    }

    /// These rules as a Coiffeur over the whole of this sheet.
    pub(super) fn with_rows(self, rows: Rows) -> Self {
        let named = rows.as_slice().iter().filter_map(|row| row.contracts);
        let contracts = named.flat_map(|contracts| contracts.iter()).collect();
        Self {
            calling: Calling::Coiffeur,
            end: GameEnd::Turns((self.columns() * rows.count) as u32),
            contracts,
            rows,
            ..self
        }
    }
}
