use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// Something that happened at the table, as one seat sees it. All seats get the same events, but for their hand and
/// their hidden prediction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A turn begins.
    Dealt {
        /// The index of the turn, from 0.
        turn: usize,
        /// Who predicts first and leads.
        forehand: PlayerId,
        /// This seat's nine cards.
        hand: CardSet,
    },
    /// The trump is drawn.
    ContractSet {
        /// The trump colour.
        contract: Contract,
    },
    /// A player has predicted.
    Predicted {
        /// Who predicts.
        player: PlayerId,
        /// The prediction, unless it is hidden from this seat.
        points: Option<u32>,
    },
    /// A card is played.
    CardPlayed {
        /// Who plays.
        player: PlayerId,
        /// The card.
        card: Card,
    },
    /// A full trick is gathered.
    TrickCollected {
        /// Who took it.
        winner: PlayerId,
        /// The trick.
        trick: Trick,
    },
    /// The ninth trick has been counted, and the predictions are laid open.
    TurnEnded {
        /// What each player predicted.
        predictions: ByPlayer<u32>,
        /// What each player took.
        card_points: ByPlayer<u32>,
        /// What each player writes for this turn.
        penalties: ByPlayer<i32>,
    },
    /// The game is over.
    GameEnded(Outcome),
}

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(crate) totals: ByPlayer<i32>,
}

impl Outcome {
    /// The players with the lowest total. Those who are level share the win.
    pub fn winners(&self) -> impl DoubleEndedIterator<Item = PlayerId> + Clone + use<> {
        let totals = self.totals;
        let lowest = totals.into_array().into_iter().min();
        PlayerId::ALL
            .into_iter()
            .filter(move |&player| Some(totals[player]) == lowest)
    }

    /// The sum of the player's penalties, less any bonus.
    pub fn total_penalty(&self, player: PlayerId) -> i32 {
        self.totals[player]
    }
}
