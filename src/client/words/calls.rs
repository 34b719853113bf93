//! Actions, the rows of Coiffeur, and what each contract means.

use super::languages::{Phrase, Term};
use super::template::say;
use super::wording::Words;
use crate::formats::names::Language;
use crate::rules::rule_set::Rules;
use crate::table::action::{Action, Call, Phase};
use crate::table::auction::Bid;
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank};
use alloc::{format, string::String, string::ToString, vec::Vec};

impl Words {
    /// What is asked of the player who must act in this phase. Nothing is while a trick waits, or after the end.
    pub fn request(&self, phase: Phase) -> Option<&'static str> {
        Some(self.pick(match phase {
            Phase::Calling => Phrase::AskCall,
            Phase::Predicting => Phrase::AskPrediction,
            Phase::Playing => Phrase::AskCard,
            Phase::Bidding => Phrase::AskBid,
            Phase::Discarding => Phrase::AskDiscard,
            Phase::Deciding => Phrase::AskKingsChoice,
            Phase::Dealing => Phrase::AskDeal,
            Phase::Showing => Phrase::AskShowing,
            Phase::Collecting | Phase::Over => return None,
        }))
    }

    /// A call or any other action, as a button shows it: `Rosen`, `Schieben`, `Rosen (Zeile 7)`, `80 Rosen` or `Passen`.
    #[doc(alias = "action", alias = "label")]
    pub fn call(&self, action: impl Into<Action>) -> String {
        let term = match action.into() {
            Action::Call(call) => return self.call_with_row(call),
            Action::Play(card) => return self.names().card(card),
            Action::PlayWithWeis(card) => {
                let card = self.names().card(card);
                return say!(self, Phrase::WithWeis, card);
            }
            Action::Predict(points) => return self.points(points),
            Action::Bid(Bid::Target(points)) => return points.to_string(),
            Action::Bid(Bid::Contract(points, contract)) => {
                return format!("{points} {}", self.in_sentence(contract));
            }
            Action::Discard(cards) => {
                let (name, help) = (self.term(Term::LayAway), self.cards(cards));
                return say!(self, Phrase::Named, name, help);
            }
            Action::Bid(Bid::Pass) => Term::Pass,
            Action::Bid(Bid::Double) => Term::Double,
            Action::Collect => Term::Collect,
            Action::PlayOn => Term::PlayOn,
            Action::GiveUp => Term::GiveUp,
            Action::Concede => Term::Concede,
        };
        self.term(term).into()
    }

    fn call_with_row(&self, call: Call) -> String {
        let name = self.names().call(call);
        match call.row() {
            Some(row) => format!("{name} ({})", self.row_number(row)),
            None => name.into(),
        }
    }

    /// The name of the Coiffeur row at this index, from 0: its contracts, or `Joker`. It is empty if there is none.
    pub fn row(&self, rules: &Rules, row: usize) -> String {
        if rules.rows().get(row).is_some_and(|row| row.is_joker()) {
            return self.term(Term::Joker).into();
        }
        self.contract_names(rules.row_contracts(row)).join(" / ")
    }

    /// "row 7".
    pub(super) fn row_number(&self, index: usize) -> String {
        let row = self.pick(Phrase::Row);
        // Wide enough for the index in any call.
        format!("{row} {}", index as u128 + 1)
    }

    /// The names of these contracts, with one name for a Slalom or a Guschti that may start at either end.
    pub(super) fn contract_names(
        &self,
        contracts: impl Iterator<Item = Contract> + Clone,
    ) -> Vec<&'static str> {
        let name = |contract| {
            let has = |end: &Contract| contracts.clone().any(|it| it == *end);
            let mut pairs = PAIRS.iter().filter(|(ends, _)| ends.iter().all(has));
            let pair = pairs.find(|(ends, _)| ends.contains(&contract));
            pair.map_or(self.names().contract(contract), |&(_, name)| name)
        };
        let mut names: Vec<&str> = contracts.clone().map(name).collect();
        names.dedup();
        names
    }

    /// How a contract is played under these rules, in a sentence for a beginner.
    pub fn contract_help(&self, rules: &Rules, contract: impl Into<Contract>) -> String {
        let contract = contract.into();
        let (first, second) = match contract.ranked_as(0) {
            Contract::Undenufe => (Contract::Undenufe, Contract::Obenabe),
            _ => (Contract::Obenabe, Contract::Undenufe),
        };
        let (first, second) = (self.in_sentence(first), self.in_sentence(second));
        let text = match contract {
            Contract::Trump(color) => return self.trump_help(color),
            Contract::Obenabe => Phrase::HelpObenabe,
            Contract::Undenufe => Phrase::HelpUndenufe,
            Contract::SlalomTop | Contract::SlalomBottom => Phrase::HelpSlalom,
            Contract::Misere if rules.has_teams() => Phrase::HelpMisere,
            Contract::Misere => Phrase::HelpMisereAlone,
            _ if rules.players().len() == 3 => Phrase::HelpGuschtiForThree,
            Contract::GuschtiTop | Contract::GuschtiBottom => Phrase::HelpGuschti,
            Contract::Guschti4Top | Contract::Guschti4Bottom => Phrase::HelpGuschti4,
        };
        say!(self, text, first, second)
    }

    fn trump_help(&self, color: Color) -> String {
        let names = self.names();
        let (color, jack) = (names.color(color), names.rank(Rank::Jack));
        say!(self, Phrase::HelpTrump, color, jack)
    }

    /// A contract's name inside a sentence. French and Italian write it without a capital.
    pub(super) fn in_sentence(&self, contract: Contract) -> String {
        let name = self.names().contract(contract);
        let is_common_noun = Contract::SCHIEBER.contains(&contract);
        match self.names().language() {
            Language::French | Language::Italian if is_common_noun => name.to_lowercase(),
            _ => name.into(),
        }
    }
}

/// The contracts that differ only in their start, with the name that they share in every language.
const PAIRS: [([Contract; 2], &str); 3] = [
    ([Contract::SlalomTop, Contract::SlalomBottom], "Slalom"),
    ([Contract::GuschtiTop, Contract::GuschtiBottom], "Guschti"),
    (
        [Contract::Guschti4Top, Contract::Guschti4Bottom],
        "Guschti 4+5",
    ),
];
