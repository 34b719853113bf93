//! `Rules`, and what can be asked of it.

use super::coiffeur::{CoiffeurPoints, Row, Rows};
use super::options::{
    Calling, CountingOrder, Feat, GameEnd, Predictions, PushBack, WeisLapse, WeisRule, ZeroBonus,
};
use super::{weis::Weis, weis_values::WeisValues};
use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::vocabulary::rank::Rank;
use crate::vocabulary::seats::{PlayerId, TeamId};
use crate::vocabulary::trick_rules::{Overtrump, UndenufeEleven, Undertrump};
use crate::vocabulary::{contract::Contract, contract_set::ContractSet};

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
// A new field does not compile until `Rules::lines` writes it. The record, serde's binary form and the arena's
// fingerprint are all made of those lines, and a record's reader must take every line that is written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) end: GameEnd,
    /// By the contract's code. A contract without one takes Undenufe's.
    pub(crate) multipliers: [Option<u32>; Contract::BY_CODE.len()],
    pub(crate) match_bonus: u32,
    pub(crate) weis: WeisValues,
    pub(crate) stoeck_points: u32,
    pub(crate) overtrump: Overtrump,
    pub(crate) counting_order: CountingOrder,
    pub(crate) calling: Calling,
    pub(crate) opening_card: Option<Card>,
    pub(crate) contracts: ContractSet,
    pub(crate) push_back: PushBack,
    pub(crate) chooser_leads: ContractSet,
    pub(crate) undertrump: Undertrump,
    pub(crate) undenufe_eleven: UndenufeEleven,
    pub(crate) weis_lapse: WeisLapse,
    /// In the order of [`Feat::ALL`].
    pub(crate) strokes: [u32; Feat::ALL.len()],
    pub(crate) rows: Rows,
    pub(crate) coiffeur_points: CoiffeurPoints,
    /// Three or four.
    pub(crate) seats: usize,
    pub(crate) predictions: Predictions,
    pub(crate) exact_bonus: u32,
    pub(crate) zero_bonus: ZeroBonus,
    pub(crate) lowest_bid: u32,
}

impl Rules {
    /// The seats that are taken: all four, or players 1 to 3.
    pub fn players(&self) -> &'static [PlayerId] {
        &PlayerId::ALL[..self.seats]
    }

    /// Whether two teams play, as in Schieber. Only then does what is asked by [`TeamId`] have an answer.
    pub fn has_teams(&self) -> bool {
        self.seats == 4 && !self.lowest_total_wins()
    }

    /// Whether points are penalties, as in Differenzler and Molotow.
    pub fn lowest_total_wins(&self) -> bool {
        matches!(self.calling, Calling::Differenzler | Calling::Molotow)
    }

    /// When the game ends.
    pub fn end(&self) -> GameEnd {
        self.end
    }

    /// The points with which the team wins, unless the game has a fixed number of turns or no teams.
    pub fn target_of(&self, team: TeamId) -> Option<u32> {
        match self.end {
            _ if !self.has_teams() => None,
            GameEnd::Target(points) => Some(points),
            GameEnd::Targets(points) => Some(points[team]),
            GameEnd::Turns(_) => None,
        }
    }

    /// The contracts that may be called. Whose call it is, and which rows are open, a [`View`](crate::View) knows.
    pub fn contracts(&self) -> impl DoubleEndedIterator<Item = Contract> + Clone + use<> {
        self.contracts.iter()
    }

    /// The factor on everything that is scored in a turn of this contract. In Coiffeur the row has the factor.
    pub fn multiplier(&self, contract: impl Into<Contract>) -> u32 {
        let own = self.multipliers[contract.into().code()];
        own.or(self.multipliers[Contract::Undenufe.code()])
            .unwrap_or(1)
    }

    /// What taking every trick adds, before the multiplier.
    pub fn match_bonus(&self) -> u32 {
        self.match_bonus
    }

    /// Which Weis count.
    pub fn weis(&self) -> WeisRule {
        self.weis.rule
    }

    /// All the Weis that a hand scores: its fours, then its runs. Where a card may count only once, this is the
    /// choice with the most points.
    pub fn weis_in(&self, hand: CardSet) -> impl Iterator<Item = Weis> + Clone + use<> {
        Weis::valued(hand, self.weis)
    }

    /// Whether a Weis lapses without a trick.
    pub fn weis_lapse(&self) -> WeisLapse {
        self.weis_lapse
    }

    /// What runs of three to nine cards are worth.
    pub fn weis_runs(&self) -> [u32; 7] {
        self.weis.runs
    }

    /// What the four cards of a rank are worth, or 0 if they are no Weis.
    pub fn weis_four(&self, rank: Rank) -> u32 {
        self.weis.four(rank)
    }

    /// What the king and queen of trumps in one hand are worth, before the multiplier; 0 if Stöck is not played.
    pub fn stoeck_points(&self) -> u32 {
        self.stoeck_points
    }

    /// What a hand of trumps may play on a trumped trick.
    pub fn overtrump(&self) -> Overtrump {
        self.overtrump
    }

    /// Who may undertrump.
    pub fn undertrump(&self) -> Undertrump {
        self.undertrump
    }

    /// The card that is worth Undenufe's 11.
    pub fn undenufe_eleven(&self) -> UndenufeEleven {
        self.undenufe_eleven
    }

    /// The order in which the first trick's points are counted.
    pub fn counting_order(&self) -> CountingOrder {
        self.counting_order
    }

    /// How a turn gets its contract.
    pub fn calling(&self) -> Calling {
        self.calling
    }

    /// Whether the partner may push back.
    pub fn push_back(&self) -> PushBack {
        self.push_back
    }

    /// Whether the player who calls this contract leads the first trick, in place of forehand.
    pub fn chooser_leads(&self, contract: impl Into<Contract>) -> bool {
        self.chooser_leads.contains(contract.into())
    }

    /// The card whose holder is forehand in the first turn. Without one, player 1 is.
    pub fn opening_card(&self) -> Option<Card> {
        self.opening_card
    }

    /// How many strokes a feat earns.
    pub fn strokes(&self, feat: Feat) -> u32 {
        self.strokes[feat as usize]
    }

    /// The rows of the Coiffeur sheet; none in another game.
    pub fn rows(&self) -> &[Row] {
        self.rows.as_slice()
    }

    /// The contracts that can fill the row at this index, from 0; none if there is no such row.
    pub fn row_contracts(
        &self,
        row: usize,
    ) -> impl DoubleEndedIterator<Item = Contract> + Clone + use<> {
        self.contracts_of_row(row).iter()
    }

    pub(crate) fn contracts_of_row(&self, row: usize) -> ContractSet {
        let of_row = |row: &Row| row.contracts.unwrap_or(self.contracts);
        self.rows().get(row).map(of_row).unwrap_or_default()
    }

    /// How points are written in a Coiffeur row.
    pub fn coiffeur_points(&self) -> CoiffeurPoints {
        self.coiffeur_points
    }

    /// When the other players of a Differenzler learn a prediction.
    pub fn predictions(&self) -> Predictions {
        self.predictions
    }

    /// What a player of Differenzler writes who has predicted, and then taken these points in this many tricks.
    /// A bonus is negative.
    ///
    /// ```
    /// let house = jass::Rules::differenzler().to_builder().exact_bonus(10).build()?;
    /// assert_eq!((house.penalty(60, 66, 3), house.penalty(50, 50, 2)), (6, -10));
    /// # Ok::<(), jass::InvalidValue>(())
    /// ```
    pub fn penalty(&self, prediction: u32, points: u32, tricks: u32) -> i32 {
        let earns_bonus = prediction > 0 || self.zero_bonus == ZeroBonus::WithTrick && tricks > 0;
        match prediction.abs_diff(points) {
            0 if earns_bonus => -self.exact_bonus.cast_signed(),
            miss => miss.try_into().unwrap_or(i32::MAX),
        }
    }

    /// The factor on what is written for a turn: that of its Coiffeur `row`, or else the contract's multiplier.
    pub(crate) fn factor(&self, contract: Contract, row: Option<usize>) -> u32 {
        let row = row.and_then(|row| self.rows().get(row));
        row.map_or(self.multiplier(contract), |row| row.factor())
    }

    /// The empty first trick of a turn, with the house rules on legal cards and values.
    pub(crate) fn first_trick(&self, contract: Contract, leader: PlayerId) -> Trick {
        self.applied_to(Trick::first_empty(contract, leader))
    }

    pub(crate) fn applied_to(&self, trick: Trick) -> Trick {
        trick
            .with_overtrump(self.overtrump)
            .with_undertrump(self.undertrump)
            .with_undenufe_eleven(self.undenufe_eleven)
    }

    /// Who leads the first trick.
    pub(crate) fn leader(
        &self,
        contract: Contract,
        forehand: PlayerId,
        chooser: Option<PlayerId>,
    ) -> PlayerId {
        chooser
            .filter(|_| self.chooser_leads(contract))
            .unwrap_or(forehand)
    }
}
