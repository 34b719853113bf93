//! `Rules`, and what can be asked of it.

use super::coiffeur::{CoiffeurPoints, MAX_ROWS, Row, Rows};
use super::options::{Calling, CountingOrder, Feat, GameEnd, PushBack, WeisLapse, WeisRule};
use super::{weis::Weis, weis_values::WeisValues};
use crate::objects::{card::Card, card_set::CardSet, trick::Trick, turn_state::TurnState};
use crate::vocabulary::rank::Rank;
use crate::vocabulary::seats::{ByTeam, PlayerId, TeamId};
use crate::vocabulary::trick_rules::{Overtrump, UndenufeEleven, Undertrump};
use crate::vocabulary::{contract::Contract, contract_set::ContractSet};

/// The rules of a game of two teams: a preset, or house rules from a [`RulesBuilder`](crate::RulesBuilder).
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
}

impl Rules {
    /// When the game ends.
    pub fn end(&self) -> GameEnd {
        self.end
    }

    /// The points with which the team wins, unless the game has a fixed number of turns.
    pub fn target_of(&self, team: TeamId) -> Option<u32> {
        self.targets().map(|targets| targets[team])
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

    /// What taking all nine tricks adds, before the multiplier.
    pub fn match_bonus(&self) -> u32 {
        self.match_bonus
    }

    /// Which Weis count.
    pub fn weis(&self) -> WeisRule {
        self.weis.rule
    }

    /// As [`Weis::in_hand`], with the values of these rules.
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
        self.sheet_contracts()
            .get(row)
            .copied()
            .unwrap_or_default()
            .iter()
    }

    /// The contracts that can fill each row, and none past the last.
    pub(crate) fn sheet_contracts(&self) -> [ContractSet; MAX_ROWS] {
        let of_row = |row: &Row| row.contracts.unwrap_or(self.contracts);
        core::array::from_fn(|row| self.rows().get(row).map(of_row).unwrap_or_default())
    }

    /// How points are written in a Coiffeur row.
    pub fn coiffeur_points(&self) -> CoiffeurPoints {
        self.coiffeur_points
    }

    /// The empty first trick of a turn, with the house rules on legal cards and values.
    pub(crate) fn first_trick(&self, contract: Contract, leader: PlayerId) -> Trick {
        self.applied_to(Trick::first_empty(contract, leader))
    }

    fn applied_to(&self, trick: Trick) -> Trick {
        trick
            .with_overtrump(self.overtrump)
            .with_undertrump(self.undertrump)
            .with_undenufe_eleven(self.undenufe_eleven)
    }

    /// `state`, playing and counting as these rules say.
    pub(crate) fn governing(&self, state: TurnState) -> TurnState {
        let factor = match self.calling {
            Calling::Schieber | Calling::Drawn => self.multiplier(state.trick().contract()),
            // Nothing is written until the turn is over.
            Calling::Coiffeur => 0,
        };
        state
            .with_trick(self.applied_to(state.trick()))
            .with_counting(factor, self.match_bonus)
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

    /// What the callers write in a Coiffeur's `row` for the points and tricks that count for them.
    pub(crate) fn row_score(&self, row: usize, card_points: u32, tricks: u32) -> u32 {
        let bonus = if tricks == 9 { self.match_bonus } else { 0 };
        self.coiffeur_points.of(card_points + bonus) * self.rows()[row].factor()
    }

    pub(crate) fn targets(&self) -> Option<ByTeam<u32>> {
        match self.end {
            GameEnd::Target(points) => Some([points; 2].into()),
            GameEnd::Targets(points) => Some(points),
            GameEnd::Turns(_) => None,
        }
    }

    /// The points that reach the Berg and escape Schneider.
    pub(crate) fn half_targets(&self) -> Option<ByTeam<u32>> {
        self.targets()
            .map(|targets| targets.map(|points| points.div_ceil(2)))
    }
}
