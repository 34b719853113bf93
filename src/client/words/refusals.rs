//! Why the table refuses an action, or a turn of real cards.

use super::languages::Phrase;
use super::template::say;
use super::wording::Words;
use crate::objects::errors::{CardRule, IllegalCard};
use crate::objects::shape::Shape;
use crate::objects::trick::Trick;
use crate::packed::score::POINTS_IN_A_TURN;
use crate::rules::checks::{BID_STEP, BIDS};
use crate::table::entry::EntryError;
use crate::table::refusal::ActionError;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::trick_rules::Undertrump;
use alloc::{format, string::String};

impl Words {
    /// Why an action was refused, or a turn of real cards not written, said to whoever tried it. `error` is an
    /// [`ActionError`] or an [`EntryError`], and `trick` the one on the table, if there is one.
    ///
    /// ```
    /// use jass::{Action, Rules, Table, names::Names, words::Words};
    ///
    /// let table = Table::new(Rules::schieber_1000(), 2019);
    /// let view = table.view(table.next_player().unwrap());
    /// let error = view.check(Action::Collect).unwrap_err();
    /// let words = Words::new(Names::default(), [""; 4]);
    /// assert_eq!(words.refusal(error, view.trick()), "Not now. Make your call.");
    /// ```
    pub fn refusal(&self, error: impl Into<EntryError>, trick: Option<Trick>) -> String {
        let of_turn = |text, index| self.fill(text, &[("turn", &self.turn_number(index))]);
        let text = match error.into() {
            EntryError::Refused(error) => return self.refused_action(error, trick),
            EntryError::NotByPoints => Phrase::NotByPoints,
            EntryError::NotOpened => Phrase::NotOpened,
            EntryError::ContractNotSettable(contract) => {
                let contract = self.names().contract(contract);
                return say!(self, Phrase::ContractNotSettable, contract);
            }
            EntryError::PointsMissing => Phrase::PointsMissing,
            EntryError::WrongSum(sum) => {
                let all = POINTS_IN_A_TURN;
                return say!(self, Phrase::WrongSum, sum, all);
            }
            EntryError::MatchWithoutAllPoints => Phrase::MatchWithoutAllPoints,
            EntryError::NotPlayed => Phrase::NotPlayed,
            EntryError::NoSuchWeis(sum) => return say!(self, Phrase::NoSuchWeis, sum),
            EntryError::WeisOfTwoSides => Phrase::WeisOfTwoSides,
            EntryError::NoStoeck(player) => return self.about(player, Phrase::NoStoeck),
            EntryError::FirstMissing => Phrase::FirstMissing,
            EntryError::NotFirst(player) => return self.about(player, Phrase::NotFirst),
            EntryError::NoSuchTurn(index) => return of_turn(Phrase::NoSuchTurn, index),
            EntryError::LaterTurn(index) => return of_turn(Phrase::LaterTurn, index),
        };
        say!(self, text)
    }

    fn refused_action(&self, error: ActionError, trick: Option<Trick>) -> String {
        let text = match error {
            ActionError::GameOver => Phrase::GameOver,
            ActionError::OutOfTurn { due, .. } => {
                let due = self.player(due);
                return say!(self, Phrase::OutOfTurn, due);
            }
            ActionError::WrongPhase { phase, .. } => {
                let not_now = self.pick(Phrase::NotNow);
                let request = self
                    .request(phase)
                    .unwrap_or(self.pick(Phrase::CollectFirst));
                return format!("{not_now} {request}");
            }
            ActionError::IllegalCard(illegal) => return self.illegal_card(illegal, trick),
            ActionError::PushBack(_) => Phrase::NoPushBack,
            ActionError::MustCall(_) => Phrase::MustCall,
            ActionError::WeisNotPlayed(_) => Phrase::WeisNotPlayed,
            ActionError::WeisTooLate(_) => Phrase::WeisTooLate,
            ActionError::NoWeis(_) => Phrase::NoWeis,
            ActionError::ContractNotPlayed { contract, .. } => {
                let contract = self.names().contract(contract);
                return say!(self, Phrase::ContractNotPlayed, contract);
            }
            ActionError::RowMissing(_) => Phrase::RowMissing,
            ActionError::NoSuchRow { row, .. } => {
                let row = self.row_number(row);
                return say!(self, Phrase::NoSuchRow, row);
            }
            ActionError::RowFilled { row, .. } => {
                let row = self.row_number(row);
                return say!(self, Phrase::RowFilled, row);
            }
            ActionError::WrongRow { contract, row, .. } => {
                let (contract, row) = (self.names().contract(contract), self.row_number(row));
                return say!(self, Phrase::WrongRow, contract, row);
            }
            ActionError::PredictionTooHigh { .. } => {
                let most = POINTS_IN_A_TURN;
                return say!(self, Phrase::PredictionTooHigh, most);
            }
            ActionError::BidTooLow { lowest, .. } => return say!(self, Phrase::BidTooLow, lowest),
            ActionError::BidsExhausted(_) => Phrase::BidsExhausted,
            ActionError::NoBieterBid { .. } => {
                let (step, most) = (BID_STEP, BIDS.end());
                return say!(self, Phrase::NoBieterBid, step, most);
            }
            ActionError::NoSidiBarraniBid { .. } => {
                let contracts = self
                    .contract_names(Contract::SCHIEBER.into_iter())
                    .join(", ");
                return say!(self, Phrase::NoSidiBarraniBid, contracts);
            }
            ActionError::NothingToDouble(_) => Phrase::NothingToDouble,
            ActionError::DiscardCount { count, .. } => {
                return say!(self, Phrase::DiscardCount, count);
            }
            ActionError::CannotHold { player, card } => {
                let ((who, voice), card) = (self.subject(player), self.names().card(card));
                return say!(voice, Phrase::CannotHold, who, card);
            }
            ActionError::HandUnknown(player) => {
                let player = self.player(player);
                return say!(self, Phrase::HandUnknown, player);
            }
            ActionError::NoSuchPlayer(_) => Phrase::NoSuchPlayer,
        };
        say!(self, text)
    }

    fn illegal_card(&self, illegal: IllegalCard, trick: Option<Trick>) -> String {
        let card = self.names().card(illegal.card());
        let may_trump = |trick: &Trick| !trick.shape().has(Shape::MOLOTOW);
        let trump = trick.filter(may_trump).and_then(Trick::trump);
        let undertrump = trick.map(Trick::undertrump);
        let mut color = String::new();
        let text = match illegal.rule() {
            CardRule::NotInHand => Phrase::NotInHand,
            CardRule::MustFollow(led) => {
                color = self.in_sentence(led.into());
                match trump.is_some_and(|trump| trump != led) {
                    true => Phrase::MustFollowOrTrump,
                    false => Phrase::MustFollow,
                }
            }
            CardRule::NoUndertrump if undertrump == Some(Undertrump::WhenVoid) => {
                Phrase::NoUndertrumpIfFollowing
            }
            CardRule::NoUndertrump => Phrase::NoUndertrump,
            CardRule::MustOvertrump => Phrase::MustOvertrump,
            CardRule::TrickFull => Phrase::TrickFull,
        };
        say!(self, text, card, color)
    }
}
