//! The games that have a name.

use super::coiffeur::{CoiffeurPoints, Row, Rows};
use super::options::{Calling, CountingOrder, GameEnd, PushBack, WeisLapse, WeisRule};
use super::{rule_set::Rules, weis_values::WeisValues};
use crate::objects::card::Card;
use crate::packed::score::MATCH_BONUS;
use crate::vocabulary::parse::{ParseError, is_one_of};
use crate::vocabulary::trick_rules::{Overtrump, UndenufeEleven, Undertrump};
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank};

type Preset = (&'static str, fn() -> Rules);

const PRESETS: [Preset; 6] = [
    ("javass", Rules::javass),
    ("schieber-1000", Rules::schieber_1000),
    ("schieber-2500", Rules::schieber_2500),
    ("tournament", Rules::tournament),
    ("coiffeur-8", Rules::coiffeur_8),
    ("coiffeur-10", Rules::coiffeur_10),
];

/// Multipliers for [`Contract::ALL`], in its order.
fn multipliers(factors: [u32; 6]) -> [Option<u32>; Contract::BY_CODE.len()] {
    core::array::from_fn(|code| factors.get(code).copied())
}

// Records name these presets, and leave out what is as in Schieber to 1000. So no preset may ever change.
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
            contracts: Contract::ALL.into_iter().collect(),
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

    /// The preset called `javass`, `schieber-1000`, `schieber-2500`, `tournament`, `coiffeur-8` or `coiffeur-10`.
    /// [`AnyRules::preset`](crate::AnyRules::preset) also knows the games without teams.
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
        let advice =
            "use javass, schieber-1000, schieber-2500, tournament, coiffeur-8 or coiffeur-10";
        preset
            .map(|(_, rules)| rules())
            .ok_or_else(|| ParseError::new(name, "a preset", advice))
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

    /// These rules as a Coiffeur over the whole of this sheet.
    pub(super) fn with_rows(self, rows: Rows) -> Self {
        let named = rows.as_slice().iter().filter_map(|row| row.contracts);
        let contracts = named.flat_map(|contracts| contracts.iter()).collect();
        Self {
            calling: Calling::Coiffeur,
            end: GameEnd::Turns(2 * rows.count as u32),
            contracts,
            rows,
            ..self
        }
    }
}
