//! What happens at the table.

use super::languages::{Phrase, Term};
use super::template::say;
use super::wording::Words;
use crate::differenzler;
use crate::objects::card::Card;
use crate::rules::sheet::{ScoreEntry, ScoreItem};
use crate::table::event::Event;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::{format, string::String};

impl Words {
    /// An event in a sentence, or nothing if others already say it all.
    ///
    /// A collected trick is told without points. They follow as the slate adds them, with the multiplier.
    pub fn event(&self, event: Event) -> Option<String> {
        Some(match event {
            Event::Dealt { turn, forehand, .. } => self.dealt(turn, forehand),
            Event::Pushed { player } => self.about(player, Phrase::Pushes),
            Event::ContractSet {
                chooser: Some(player),
                contract,
            } => self.called(player, contract),
            Event::ContractSet {
                chooser: None,
                contract,
            } => self.drawn(contract),
            Event::RowChosen { row, .. } => {
                let row = self.row_number(row);
                say!(self, Phrase::RowChosen, row)
            }
            Event::WeisDeclared { player, points } => {
                let (who, voice) = self.subject(player);
                say!(voice, Phrase::DeclaresWeis, who, points)
            }
            Event::CardPlayed { player, card } => self.played(player, card),
            Event::TrickCollected { winner, .. } => self.about(winner, Phrase::TakesTrick),
            Event::Scored(entry) => self.scored(entry),
            Event::BergReached(team) => {
                let (who, voice) = self.subjects(&team.players());
                say!(voice, Phrase::ReachBerg, who)
            }
            Event::TurnEnded(_) => return None,
            Event::GameEnded(outcome) => self.teams_outcome(outcome),
        })
    }

    /// An event of a Differenzler in a sentence, as [`Words::event`] does for the games of two teams.
    pub fn differenzler_event(&self, event: differenzler::Event) -> Option<String> {
        use differenzler::Event;
        Some(match event {
            Event::Dealt { turn, forehand, .. } => self.dealt(turn, forehand),
            Event::ContractSet { contract } => self.drawn(contract),
            Event::Predicted { player, points } => self.predicted(player, points),
            Event::CardPlayed { player, card } => self.played(player, card),
            Event::TrickCollected { winner, .. } => self.about(winner, Phrase::TakesTrick),
            Event::TurnEnded { penalties, .. } => self.penalties(penalties),
            Event::GameEnded(outcome) => self.differenzler_outcome(outcome),
        })
    }

    fn predicted(&self, player: PlayerId, points: Option<u32>) -> String {
        let text = match points {
            Some(_) => Phrase::Predicts,
            None => Phrase::PredictsInSecret,
        };
        let ((who, voice), points) = (self.subject(player), self.points(points.unwrap_or(0)));
        say!(voice, text, who, points)
    }

    fn penalties(&self, penalties: ByPlayer<i32>) -> String {
        let of_player = |player| format!("{} {}", self.player(player), penalties[player]);
        let all = PlayerId::ALL.map(of_player).join(", ");
        say!(self, Phrase::Penalties, all)
    }

    /// A sentence whose only gap is its subject.
    fn about(&self, player: PlayerId, text: Phrase) -> String {
        let (who, voice) = self.subject(player);
        say!(voice, text, who)
    }

    fn dealt(&self, turn: usize, forehand: PlayerId) -> String {
        let ((who, voice), turn) = (self.subject(forehand), self.turn_number(turn));
        say!(voice, Phrase::Dealt, turn, who)
    }

    fn called(&self, player: PlayerId, contract: Contract) -> String {
        let ((who, voice), contract) = (self.subject(player), self.in_sentence(contract));
        say!(voice, Phrase::Calls, who, contract)
    }

    fn drawn(&self, contract: Contract) -> String {
        let text = match contract.trump() {
            Some(_) => Phrase::TrumpDrawn,
            None => Phrase::ContractDrawn,
        };
        let contract = self.in_sentence(contract);
        say!(self, text, contract)
    }

    fn played(&self, player: PlayerId, card: Card) -> String {
        let ((who, voice), card) = (self.subject(player), self.names().card(card));
        say!(voice, Phrase::Plays, who, card)
    }

    fn scored(&self, entry: ScoreEntry) -> String {
        let points = self.points(entry.points);
        let (who, voice) = self.subjects(&entry.team.players());
        let text = match entry.item {
            ScoreItem::Weis(player, weis) => {
                return self.shown(player, &self.weis_in_sentence(weis), &points);
            }
            ScoreItem::Stoeck(player) => {
                return self.shown(player, self.term(Term::Stoeck), &points);
            }
            ScoreItem::Carried => Phrase::StartWith,
            ScoreItem::Trick(_) | ScoreItem::Row(_) => Phrase::Score,
            ScoreItem::Match => Phrase::ScoreMatch,
        };
        say!(voice, text, who, points)
    }

    fn shown(&self, player: PlayerId, what: &str, points: &str) -> String {
        let (who, voice) = self.subject(player);
        say!(voice, Phrase::Shows, who, what, points)
    }

    /// "Turn 3", for the turn at this index.
    pub(super) fn turn_number(&self, index: usize) -> String {
        format!("{} {}", self.term(Term::Turn), index as u128 + 1)
    }
}
