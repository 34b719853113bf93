use super::action::{Phase, row_number};
use super::auction::Bid;
use crate::objects::{card::Card, errors::IllegalCard};
use crate::packed::score::POINTS_IN_A_TURN;
use crate::vocabulary::{contract::Contract, seats::PlayerId};

/// Why the table refused an action. The table is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// Nothing can be done after the end.
    #[error("the game is over")]
    GameOver,
    /// Another player must act.
    #[error("{player} may not act: it is up to {due}")]
    OutOfTurn {
        /// Who tried to act.
        player: PlayerId,
        /// Who must act.
        due: PlayerId,
    },
    /// Another kind of action is due.
    #[error("{player} must {}", duty(*.phase))]
    WrongPhase {
        /// Who tried to act.
        player: PlayerId,
        /// What is due.
        phase: Phase,
    },
    /// Forehand has pushed, and the partner must choose.
    #[error("{0} may not push back and must choose a contract")]
    PushBack(PlayerId),
    /// The card breaks a rule.
    #[error(transparent)]
    IllegalCard(#[from] IllegalCard),
    /// The rules have no Weis.
    #[error("{0} may not declare: this game is played without Weis")]
    WeisNotPlayed(PlayerId),
    /// The first trick is past.
    #[error("{0} may declare Weis only with the first card")]
    WeisTooLate(PlayerId),
    /// The hand has no Weis.
    #[error("{0} has no Weis to declare")]
    NoWeis(PlayerId),
    /// The choice has come back to the first player, or there is nobody to push to.
    #[error("{0} may not push and must choose a contract")]
    MustCall(PlayerId),
    /// The rules do not have the contract.
    #[error("{player} may not call {contract}: it is not played under these rules")]
    ContractNotPlayed {
        /// Who called.
        player: PlayerId,
        /// The contract.
        contract: Contract,
    },
    /// In Coiffeur a call names its row.
    #[error("{0} must say which row of the sheet the contract fills")]
    RowMissing(PlayerId),
    /// The sheet has no such row, or the game has no sheet.
    #[error("{player} may not fill row {}: this game has no such row", row_number(*.row))]
    NoSuchRow {
        /// Who called.
        player: PlayerId,
        /// The index of the row, from 0.
        row: usize,
    },
    /// Each team plays each row once.
    #[error("{player} may not fill row {}: the team has played it already", row_number(*.row))]
    RowFilled {
        /// Who called.
        player: PlayerId,
        /// The index of the row, from 0.
        row: usize,
    },
    /// The row is for other contracts.
    #[error("{player} may not fill row {} with {contract}: the row is for another contract", row_number(*.row))]
    WrongRow {
        /// Who called.
        player: PlayerId,
        /// The contract.
        contract: Contract,
        /// The index of the row, from 0.
        row: usize,
    },
    /// A prediction is from 0 to 157.
    #[error("{player} may not predict {points}: a turn has {POINTS_IN_A_TURN} points")]
    PredictionTooHigh {
        /// Who predicted.
        player: PlayerId,
        /// The prediction.
        points: u32,
    },
    /// Each bid is above the last, and the first is at least the rules' lowest.
    #[error("{player} may not bid {points}: the lowest bid now is {lowest}")]
    BidTooLow {
        /// Who bid.
        player: PlayerId,
        /// The bid.
        points: u32,
        /// The least that would do.
        lowest: u32,
    },
    /// Nothing is above the last bid.
    #[error("{0} may not bid: the highest bid has been made")]
    BidsExhausted(PlayerId),
    /// In Bieter a bid is a multiple of 10 up to 2000, and has no contract.
    #[error(
        "{player} may not {bid}: a Bieter's bid is a multiple of 10 up to 2000, and names no contract"
    )]
    NoBieterBid {
        /// Who bid.
        player: PlayerId,
        /// What they said.
        bid: Bid,
    },
    /// In Sidi Barrani a bid is 40, 50 and so on to 150, 157 or 257, with one of Schieber's six contracts.
    #[error(
        "{player} may not {bid}: a bid is 40, 50 … 150, 157 or 257, with a colour, Obenabe or Undenufe"
    )]
    NoSidiBarraniBid {
        /// Who bid.
        player: PlayerId,
        /// What they said.
        bid: Bid,
    },
    /// Only an opponent of the last bidder may double.
    #[error("{0} may not double: only an opponent's bid can be doubled")]
    NothingToDouble(PlayerId),
    /// The King lays exactly six cards away.
    #[error("{player} must lay six cards away, not {count}")]
    DiscardCount {
        /// The King.
        player: PlayerId,
        /// How many there were.
        count: usize,
    },
    /// With real cards: the card is elsewhere, or the player has shown not to have it, or no deal would fit.
    #[error("{player} cannot have {card}: that fits no deal with the cards played and shown")]
    CannotHold {
        /// Who played it.
        player: PlayerId,
        /// The card.
        card: Card,
    },
    /// With real cards: the action needs cards that have not been told.
    #[error("the cards of {0} are not known, and this action needs them")]
    HandUnknown(PlayerId),
    /// A game for three has no player 4.
    #[error("this game has no {0}")]
    NoSuchPlayer(PlayerId),
}

fn duty(phase: Phase) -> &'static str {
    match phase {
        Phase::Calling => "choose a contract first",
        Phase::Playing => "play a card",
        Phase::Collecting => "collect the trick first",
        Phase::Over => "stop",
        Phase::Predicting => "make a prediction first",
        Phase::Bidding => "bid or pass first",
        Phase::Discarding => "lay six cards away first",
        Phase::Deciding => "play on or give the turn up first",
        Phase::Dealing => "wait until the deal and its trump are told",
        Phase::Showing => "wait until the best Weis, or the hidden predictions, are shown",
    }
}
