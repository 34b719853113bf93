use crate::objects::{card::Card, card_set::CardSet, score::Score, trick::Trick};
use crate::rules::sheet::{Outcome, ScoreEntry};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{PlayerId, TeamId};

/// Something that happened at the table, as one seat sees it. All seats get the same events, but for their hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A turn begins.
    Dealt {
        /// The index of the turn, from 0.
        turn: usize,
        /// Who has the first choice, and usually leads.
        forehand: PlayerId,
        /// This seat's nine cards.
        hand: CardSet,
    },
    /// A player passes the choice on.
    Pushed {
        /// Who pushes.
        player: PlayerId,
    },
    /// The turn has its contract.
    ContractSet {
        /// Who chose it, unless it was drawn or given.
        chooser: Option<PlayerId>,
        /// The contract.
        contract: Contract,
    },
    /// A player declares Weis with the card that follows. Its cards are shown only if it is scored.
    WeisDeclared {
        /// Who declares.
        player: PlayerId,
        /// The points of their best Weis, before the multiplier.
        points: u32,
    },
    /// A card is played.
    CardPlayed {
        /// Who plays.
        player: PlayerId,
        /// The card.
        card: Card,
    },
    /// A full trick is gathered. Its points follow as [`Event::Scored`], unless a Weis ends the game first.
    /// In Coiffeur nothing is scored until the turn is over.
    TrickCollected {
        /// Who took it.
        winner: PlayerId,
        /// The trick.
        trick: Trick,
    },
    /// A line is added to the score sheet: a trick, a match, a Weis with its cards, Stöck, or a Coiffeur row.
    Scored(ScoreEntry),
    /// A team is the first to reach half the target.
    BergReached(TeamId),
    /// The ninth trick has been counted, and this is the score.
    TurnEnded(Score),
    /// The game is over.
    GameEnded(Outcome),
    /// In Coiffeur, right after [`Event::ContractSet`]: the row that the turn fills.
    RowChosen {
        /// The callers.
        team: TeamId,
        /// The index of the row, from 0.
        row: usize,
    },
}
