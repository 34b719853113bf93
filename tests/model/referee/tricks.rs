//! The play of the cards.

use super::super::weis::{self, Size, Weis};
use super::super::{Card, Contract, legal};
use super::{Game, Phase, Referee};

impl Referee {
    pub(super) fn start_playing(&mut self, leader: usize) {
        self.turn.leader = leader;
        self.ask(leader, Phase::Playing);
        if self.rules.game == Game::Bieter {
            self.find_stoeck();
            self.show_stoeck_that_wins();
        }
    }

    /// Obenabe, while a Molotow has no trump.
    pub(super) fn contract(&self) -> Contract {
        self.turn.contract.unwrap_or(Contract::Obenabe)
    }

    /// The plain contract that ranks the current trick.
    fn order(&self) -> Contract {
        self.contract().in_trick(self.turn.taken.len())
    }

    /// The contract by which Weis is ranked.
    pub(super) fn weis_order(&self) -> Contract {
        match self.rules.game {
            Game::Molotow => Contract::Obenabe,
            _ => self.contract(),
        }
    }

    /// What the seat that is due may declare with its card.
    fn weis(&self) -> Vec<Weis> {
        let size = match self.rules.game {
            _ if !self.turn.taken.is_empty() => return Vec::new(),
            Game::Bieter => Size::Small,
            Game::Molotow => Size::Large,
            _ => return Vec::new(),
        };
        weis::of_hand(size, self.weis_order(), self.hand(self.turn.due))
    }

    pub(super) fn plays(&self) -> Vec<String> {
        // Molotow's trump changes nothing about following.
        let order = match self.rules.game {
            Game::Molotow => Contract::Obenabe,
            _ => self.order(),
        };
        let hand = self.hand(self.turn.due);
        let cards = legal(order, self.rules.undertrumping, &self.turn.trick, hand);
        let mut plays: Vec<_> = cards.iter().map(|card| format!("play {card:?}")).collect();
        if !self.weis().is_empty() {
            plays.extend(cards.iter().map(|card| format!("weis {card:?}")));
        }
        plays
    }

    pub(super) fn play(&mut self, card: Card, declares: bool) {
        let seat = self.turn.due;
        if declares {
            self.turn.declared.push((seat, self.weis()));
        }
        self.turn.hands[seat].retain(|&held| held != card);
        self.turn.trick.push(card);
        if self.turn.contract.is_none() && card.color != self.turn.trick[0].color {
            self.turn.contract = Some(Contract::Trump(card.color));
            self.find_stoeck();
        }
        if self.turn.trick.len() == self.rules.seats {
            let place = self.order().best(&self.turn.trick);
            self.ask(
                (self.turn.leader + place) % self.rules.seats,
                Phase::Collecting,
            );
        } else {
            self.turn.due = self.after(seat);
        }
        if self.turn.stoeck_holder == Some(seat) && self.stoeck_cards(self.hand(seat)) == 0 {
            self.show_stoeck();
        }
    }

    pub(super) fn collect(&mut self) {
        let (taker, trick) = (self.turn.due, std::mem::take(&mut self.turn.trick));
        self.turn.taken.push((taker, trick.clone()));
        (self.turn.leader, self.turn.phase) = (taker, Phase::Playing);
        match self.rules.game {
            Game::Bieter => self.count_bieter_trick(taker, &trick),
            Game::Molotow => self.count_molotow_trick(taker, &trick),
            _ => {}
        }
        if self.is_played_out() && !self.is_over() {
            self.count_turn();
        }
    }

    pub(super) fn is_played_out(&self) -> bool {
        self.turn.hands.iter().all(Vec::is_empty)
    }

    pub(super) fn stoeck_cards(&self, cards: &[Card]) -> usize {
        let is_one =
            |card: &&Card| self.contract().is_trump(**card) && ["K", "Q"].contains(&card.name());
        cards.iter().filter(is_one).count()
    }

    pub(super) fn find_stoeck(&mut self) {
        self.turn.stoeck_holder =
            (0..self.rules.seats).find(|&seat| self.stoeck_cards(self.hand(seat)) == 2);
    }
}
