//! Why the table refuses an action.

use super::languages::Phrase;
use super::template::say;
use super::wording::Words;
use crate::objects::errors::{CardRule, IllegalCard};
use crate::objects::trick::Trick;
use crate::packed::score::POINTS_IN_A_TURN;
use crate::table::refusal::ActionError;
use crate::vocabulary::trick_rules::Undertrump;
use alloc::{format, string::String};

impl Words {
    /// Why an action was refused, said to the player who tried it. `trick` is the one in their view, if there is one.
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
    pub fn refusal(&self, error: ActionError, trick: Option<Trick>) -> String {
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
        };
        say!(self, text)
    }

    fn illegal_card(&self, illegal: IllegalCard, trick: Option<Trick>) -> String {
        let card = self.names().card(illegal.card());
        let (trump, undertrump) = (trick.and_then(Trick::trump), trick.map(Trick::undertrump));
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
