//! What happens at the table.

use super::languages::{Phrase, Term};
use super::template::say;
use super::wording::{Words, signed};
use crate::objects::{card::Card, card_set::CardSet};
use crate::rules::sheet::{ScoreEntry, ScoreItem};
use crate::table::{auction::Bid, event::Event, referee::Table};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::PlayerId;
use alloc::{format, string::String, vec::Vec};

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
                let (who, voice) = self.subjects(team.players().into_iter());
                say!(voice, Phrase::ReachBerg, who)
            }
            Event::TurnEnded(_) => return None,
            Event::GameEnded(outcome) => self.ending(outcome, Phrase::SideWinsWithoutLead),
            Event::Predicted { player, points } => self.predicted(player, points),
            Event::CardsShown { holder, cards } => match holder {
                Some(king) if cards.size() > 1 => self.about_cards(king, Phrase::TakesCards, cards),
                Some(player) => self.about_cards(player, Phrase::HoldsCards, cards),
                None => self.fill(Phrase::FaceUp, &[("cards", &self.cards(cards))]),
            },
            Event::Bid { player, bid } => self.bid(player, bid),
            Event::TurnVoided => say!(self, Phrase::TurnVoided),
            Event::LaidAway { player, cards } => match cards {
                Some(cards) => self.about_cards(player, Phrase::LaysAwayCards, cards),
                None => self.about(player, Phrase::LaysAway),
            },
            Event::PlayedOn { player } => self.about(player, Phrase::PlaysOn),
            Event::GaveUp { player } => self.about(player, Phrase::GivesUp),
            Event::TrumpMade { player, trump } => {
                let ((who, voice), color) = (self.subject(player), self.in_sentence(trump.into()));
                say!(voice, Phrase::MakesTrump, who, color)
            }
            Event::Conceded { player } => self.about(player, Phrase::Concedes),
            Event::WeisShown { player, cards } => {
                self.about_cards(player, Phrase::ShowsCards, cards)
            }
            Event::StoeckShown { player } => {
                let ((who, voice), cards) = (self.subject(player), self.term(Term::Stoeck));
                say!(voice, Phrase::ShowsCards, who, cards)
            }
        })
    }

    /// The story of the turn at this index, from 0, as the [addressed](Self::addressing) seat or an onlooker saw it: each
    /// event that has a sentence, with that sentence and any [lost Weis](Self::lost_weis).
    pub fn story(&self, table: &Table, turn: usize) -> Vec<(Event, String)> {
        let mut dealt = None;
        let is_of_turn = |event: &Event| {
            if let Event::Dealt { turn, .. } = *event {
                dealt = Some(turn);
            }
            dealt.unwrap_or(0) == turn
        };
        let told = |event| {
            let sentences = [self.event(event)?]
                .into_iter()
                .chain(self.lost_weis(table, event));
            Some((event, Vec::from_iter(sentences).join(" ")))
        };
        table
            .events(self.reader)
            .filter(is_of_turn)
            .filter_map(told)
            .collect()
    }

    fn bid(&self, player: PlayerId, bid: Bid) -> String {
        let text = match bid {
            Bid::Target(_) | Bid::Contract(..) => Phrase::Bids,
            Bid::Pass => Phrase::Passes,
            Bid::Double => Phrase::Doubles,
        };
        let ((who, voice), bid) = (self.subject(player), self.call(bid));
        say!(voice, text, who, bid)
    }

    fn predicted(&self, player: PlayerId, points: Option<u32>) -> String {
        let text = match points {
            Some(_) => Phrase::Predicts,
            None => Phrase::PredictsInSecret,
        };
        let ((who, voice), points) = (self.subject(player), self.points(points.unwrap_or(0)));
        say!(voice, text, who, points)
    }

    fn about_cards(&self, player: PlayerId, text: Phrase, cards: CardSet) -> String {
        let cards = match cards.first().filter(|_| cards.size() == 1) {
            Some(card) => self.names().card(card),
            None => self.cards(cards),
        };
        let (who, voice) = self.subject(player);
        say!(voice, text, who, cards)
    }

    /// A sentence whose only gap is its subject.
    pub(super) fn about(&self, player: PlayerId, text: Phrase) -> String {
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
        let (who, voice) = self.subjects(entry.side.players());
        let text = match entry.item {
            ScoreItem::Weis(player, weis) => {
                return self.shown(player, &self.weis_in_sentence(weis), &points);
            }
            ScoreItem::Stoeck(player) => {
                return self.shown(player, self.term(Term::Stoeck), &points);
            }
            ScoreItem::WeisPoints(player) => {
                return self.shown(player, self.term(Term::Weis), &points);
            }
            ScoreItem::Penalty {
                prediction,
                card_points: taken,
            } => {
                let penalty = signed(entry.points);
                return say!(voice, Phrase::Penalty, who, prediction, taken, penalty);
            }
            ScoreItem::Bid => Phrase::ScoreBid,
            ScoreItem::LaidAway => Phrase::ScoreLaidAway,
            ScoreItem::TrickWeis => Phrase::ScoreTrickWeis,
            ScoreItem::Carried => Phrase::StartWith,
            ScoreItem::Trick(_) | ScoreItem::Row(_) | ScoreItem::Cards | ScoreItem::GivenUp => {
                Phrase::Score
            }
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
