//! A deal as a position for the solver and the playouts.

use super::rule_set::Rules;
use crate::objects::{deal::Deal, position::Position};
use crate::vocabulary::{contract::Contract, seats::PlayerId};

impl Rules {
    /// The position before the first card of a deal, with these rules' legal cards and values.
    ///
    /// ```
    /// use jass::{Color, Deal, Overtrump, PlayerId, Rules};
    ///
    /// let position = Rules::javass().position_of_deal(Deal::seeded(1, 0), Color::Heart, PlayerId::Player1);
    /// assert_eq!(position.trick().overtrump(), Overtrump::Required);
    /// ```
    pub fn position_of_deal(
        &self,
        deal: Deal,
        contract: impl Into<Contract>,
        first_player: PlayerId,
    ) -> Position {
        Position {
            hands: deal.hands(),
            trick: self.first_trick(contract.into(), first_player),
        }
    }
}
