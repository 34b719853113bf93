use super::checks::check;
use super::coiffeur::{CoiffeurPoints, Row};
use super::options::{
    Calling, CountingOrder, Feat, GameEnd, Predictions, PushBack, WeisLapse, WeisRule, ZeroBonus,
};
use super::rule_set::Rules;
use super::weis_values::WeisValues;
use crate::objects::{card::Card, invalid::InvalidValue};
use crate::vocabulary::trick_rules::{Overtrump, UndenufeEleven, Undertrump};
use crate::vocabulary::{contract::Contract, rank::Rank, seats::ByTeam};

/// House rules in the making, from [`Rules::to_builder`]. Different options can be set in any order, and
/// [`RulesBuilder::build`] checks the limits.
///
/// ```
/// use jass::{Contract, PushBack, Rules};
///
/// let with_slalom = Contract::SCHIEBER.into_iter().chain([Contract::SlalomTop, Contract::SlalomBottom]);
/// let house = Rules::schieber_2500().to_builder().contracts(with_slalom).push_back(PushBack::Once).build()?;
/// assert_eq!(house.multiplier(Contract::SlalomTop), 3);
/// # Ok::<(), jass::InvalidValue>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder {
    pub(crate) rules: Rules,
    stated: Stated,
}

/// The options that were set in this builder, and that `weis` and `rows` must therefore leave alone.
#[derive(Clone, Debug, Default)]
struct Stated {
    end: bool,
    contracts: bool,
    runs: bool,
    fours: [bool; 9],
}

impl Rules {
    /// A builder that starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder {
            rules: self.clone(),
            stated: Stated::default(),
        }
    }
}

impl RulesBuilder {
    /// Ends the game when a team, or the Farmers of a Bieter, have this many points: 1 to 50,000.
    pub fn target(self, points: u32) -> Self {
        self.end(GameEnd::Target(points))
    }

    /// Gives each team a target of its own, 1 to 50,000. Berg and Schneider then lie at half of each team's.
    pub fn targets(self, points: impl Into<ByTeam<u32>>) -> Self {
        match points.into().into_array() {
            [first, second] if first == second => self.target(first),
            points => self.end(GameEnd::Targets(points.into())),
        }
    }

    /// Ends the game after this many turns, 1 to 200, and not at a target.
    pub fn turns(self, turns: u32) -> Self {
        self.end(GameEnd::Turns(turns))
    }

    fn end(mut self, end: GameEnd) -> Self {
        (self.rules.end, self.stated.end) = (end, true);
        self
    }

    /// Sets the contracts that may be called: at least one.
    pub fn contracts(mut self, contracts: impl IntoIterator<Item = impl Into<Contract>>) -> Self {
        self.rules.contracts = contracts.into_iter().collect();
        self.stated.contracts = true;
        self
    }

    /// Sets a contract's multiplier: 1 to 20. Slalom, Guschti and Misère have Undenufe's until they are given one.
    pub fn multiplier(mut self, contract: impl Into<Contract>, factor: u32) -> Self {
        self.rules.multipliers[contract.into().code()] = Some(factor);
        self
    }

    /// Sets what taking every trick adds: 0 to 1000.
    pub fn match_bonus(mut self, match_bonus: u32) -> Self {
        self.rules.match_bonus = match_bonus;
        self
    }

    /// Sets which Weis count, and gives each its usual value unless this builder sets another.
    pub fn weis(mut self, weis: WeisRule) -> Self {
        let earlier = core::mem::replace(&mut self.rules.weis, WeisValues::of(weis));
        if self.stated.runs {
            self.rules.weis.runs = earlier.runs;
        }
        for rank in (0..earlier.fours.len()).filter(|&rank| self.stated.fours[rank]) {
            self.rules.weis.fours[rank] = earlier.fours[rank];
        }
        self
    }

    /// Sets what runs of three to nine cards are worth: 1 to 500, and none less than a shorter one.
    pub fn weis_runs(mut self, points: [u32; 7]) -> Self {
        self.rules.weis.runs = points;
        self.stated.runs = true;
        self
    }

    /// Sets what the four cards of a rank are worth: at most 500, or 0 if they are no Weis.
    pub fn weis_four(mut self, rank: Rank, points: u32) -> Self {
        self.rules.weis.fours[rank.index()] = points;
        self.stated.fours[rank.index()] = true;
        self
    }

    /// Sets whether a Weis lapses without a trick.
    pub fn weis_lapse(mut self, weis_lapse: WeisLapse) -> Self {
        self.rules.weis_lapse = weis_lapse;
        self
    }

    /// Sets what Stöck is worth: usually 20, at most 100, or 0 to play without.
    pub fn stoeck_points(mut self, stoeck_points: u32) -> Self {
        self.rules.stoeck_points = stoeck_points;
        self
    }

    /// Sets what a hand of trumps may play on a trumped trick.
    pub fn overtrump(mut self, overtrump: Overtrump) -> Self {
        self.rules.overtrump = overtrump;
        self
    }

    /// Sets who may undertrump.
    pub fn undertrump(mut self, undertrump: Undertrump) -> Self {
        self.rules.undertrump = undertrump;
        self
    }

    /// Sets the card that is worth Undenufe's 11.
    pub fn undenufe_eleven(mut self, undenufe_eleven: UndenufeEleven) -> Self {
        self.rules.undenufe_eleven = undenufe_eleven;
        self
    }

    /// Sets the order in which the first trick's points are counted.
    pub fn counting_order(mut self, counting_order: CountingOrder) -> Self {
        self.rules.counting_order = counting_order;
        self
    }

    /// Chooses between calling and drawing the trump. For another game, start from its preset.
    pub fn calling(mut self, calling: Calling) -> Self {
        self.rules.calling = calling;
        self
    }

    /// Sets whether the partner may push back.
    pub fn push_back(mut self, push_back: PushBack) -> Self {
        self.rules.push_back = push_back;
        self
    }

    /// Sets the contracts in which the player who calls leads the first trick. In the others forehand does.
    pub fn chooser_leads(mut self, contracts: impl IntoIterator<Item = Contract>) -> Self {
        self.rules.chooser_leads = contracts.into_iter().collect();
        self
    }

    /// Sets the card whose holder is forehand in the first turn. With `None`, player 1 is.
    pub fn opening_card(mut self, opening_card: Option<Card>) -> Self {
        self.rules.opening_card = opening_card;
        self
    }

    /// Sets how many strokes a feat earns: 0 to 10.
    pub fn strokes(mut self, feat: Feat, strokes: u32) -> Self {
        self.rules.strokes[feat as usize] = strokes;
        self
    }

    /// Gives a Coiffeur preset another sheet, of 1 to 16 rows. The game then lasts until it is full, and a
    /// Joker takes the contracts of the other rows, unless this builder sets `turns` or `contracts`.
    pub fn rows(mut self, rows: impl IntoIterator<Item = Row>) -> Self {
        let (end, contracts) = (self.rules.end, self.rules.contracts);
        self.rules = self.rules.with_rows(rows.into_iter().collect());
        if self.stated.end {
            self.rules.end = end;
        }
        if self.stated.contracts {
            self.rules.contracts = contracts;
        }
        self
    }

    /// Sets how points are written in a Coiffeur row.
    pub fn coiffeur_points(mut self, coiffeur_points: CoiffeurPoints) -> Self {
        self.rules.coiffeur_points = coiffeur_points;
        self
    }

    /// Sets when the other players of a Differenzler learn a prediction.
    pub fn predictions(mut self, predictions: Predictions) -> Self {
        self.rules.predictions = predictions;
        self
    }

    /// Sets what an exact prediction takes off: usually 10, at most 100, or 0 to play without.
    pub fn exact_bonus(mut self, exact_bonus: u32) -> Self {
        self.rules.exact_bonus = exact_bonus;
        self
    }

    /// Sets whether an exact prediction of 0 earns the bonus.
    pub fn zero_bonus(mut self, zero_bonus: ZeroBonus) -> Self {
        self.rules.zero_bonus = zero_bonus;
        self
    }

    /// Sets where the bids of a Bieter begin: a multiple of 10, from 100 to 2000.
    pub fn lowest_bid(mut self, lowest_bid: u32) -> Self {
        self.rules.lowest_bid = lowest_bid;
        self
    }

    /// The finished rules.
    ///
    /// # Errors
    /// If a number is outside its limits, or two options do not go together.
    pub fn build(self) -> Result<Rules, InvalidValue> {
        check(&self.rules).map(|()| self.rules)
    }
}
