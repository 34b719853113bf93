//! What is written, and when the game ends.

use super::super::weis::{self, Size, Weis};
use super::super::{Card, Contract};
use super::{Game, Phase, Referee};

const FARMERS: usize = 1;

fn points_of(all: &[Weis]) -> i32 {
    all.iter().map(|weis| weis.points as i32).sum()
}

impl Referee {
    fn worth(&self, cards: &[Card]) -> i32 {
        let values = self.contract().valued_as(false);
        cards.iter().map(|&card| values.points(card) as i32).sum()
    }

    /// The card points of a side in a turn that is played out, with the last trick's 5.
    fn card_points(&self, side: usize) -> i32 {
        let tricks = self.turn.taken.iter();
        let own = tricks.filter(|(taker, _)| self.side_of(*taker) == side);
        let has_last = self.side_of(self.turn.taken.last().unwrap().0) == side;
        own.map(|(_, cards)| self.worth(cards)).sum::<i32>() + if has_last { 5 } else { 0 }
    }

    fn match_bonus(&self, side: usize) -> i32 {
        let has_all = self
            .turn
            .taken
            .iter()
            .all(|(taker, _)| self.side_of(*taker) == side);
        if has_all { 100 } else { 0 }
    }

    /// All Weis of the side that declared the best, with that side. Of equals, the earlier is better.
    fn scored_weis(&self) -> Option<(usize, Vec<Weis>)> {
        let ranking = |(_, all): &&(usize, Vec<Weis>)| all[0].ranking(self.weis_order());
        let side = self.side_of(self.turn.declared.iter().rev().max_by_key(ranking)?.0);
        let of_side = self
            .turn
            .declared
            .iter()
            .filter(|(seat, _)| self.side_of(*seat) == side);
        Some((side, of_side.flat_map(|(_, all)| all.clone()).collect()))
    }

    pub(super) fn count_turn(&mut self) {
        self.turn.phase = Phase::Dealing;
        match self.rules.game {
            Game::Differenzler => {
                for seat in 0..self.rules.seats {
                    self.totals[seat] +=
                        (self.turn.predictions[seat].unwrap() - self.card_points(seat)).abs();
                }
            }
            Game::Molotow => {
                for seat in 0..self.rules.seats {
                    self.totals[seat] += self.card_points(seat);
                }
            }
            Game::Coiffeur => {
                let (caller, factor) = (self.turn.caller, self.turn.row as i32 + 1);
                self.totals[caller] +=
                    factor * (self.card_points(caller) + self.match_bonus(caller));
            }
            Game::Bieter => self.race(0, self.worth(&self.turn.aside)),
            Game::SidiBarrani => {
                let taken = [0, 1].map(|side| self.card_points(side) + self.match_bonus(side));
                let bid = self.turn.bid.unwrap();
                let bidders = self.side_of(bid.seat);
                let writers = if taken[bidders] >= bid.points {
                    bidders
                } else {
                    1 - bidders
                };
                self.totals[writers] += bid.points * if self.turn.doubled { 2 } else { 1 };
                self.totals[0] += taken[0];
                self.totals[1] += taken[1];
            }
        }
        let ends = match self.rules.game {
            Game::Differenzler | Game::Molotow => self.turns_dealt == self.rules.turns,
            Game::Coiffeur => self.filled.iter().all(|rows| rows.len() == 10),
            Game::Bieter => self.is_over(),
            Game::SidiBarrani => {
                self.totals[0] != self.totals[1]
                    && self.totals[0].max(self.totals[1]) >= self.rules.target
            }
        };
        if ends {
            self.turn.phase = Phase::Over;
        }
    }

    pub(super) fn count_molotow_trick(&mut self, taker: usize, trick: &[Card]) {
        if let (1, Some((seat, all))) = (self.turn.taken.len(), self.scored_weis()) {
            self.totals[seat] -= points_of(&all);
        }
        self.totals[taker] += points_of(&weis::of_hand(Size::Large, Contract::Obenabe, trick));
    }

    pub(super) fn count_bieter_trick(&mut self, taker: usize, trick: &[Card]) {
        let (side, mut points) = (self.side_of(taker), self.worth(trick));
        if self.is_played_out() {
            points += 5 + self.match_bonus(side);
        }
        if self.turn.taken.len() > 1 {
            return self.race(side, points);
        }
        // Stöck, Weis, Stich. The Stöck stays secret unless a Weis shows it, or the game ends with this trick.
        let (weis_side, all) = self.scored_weis().unwrap_or_default();
        let mut with_stoeck_first = self.clone();
        with_stoeck_first.show_stoeck();
        for referee in [&mut with_stoeck_first, &mut *self] {
            referee.race(weis_side, points_of(&all));
            referee.race(side, points);
        }
        let shown: Vec<Card> = all.into_iter().flat_map(|weis| weis.cards).collect();
        if self.is_over() || self.stoeck_cards(&shown) == 2 {
            *self = with_stoeck_first;
        }
    }

    pub(super) fn give_up(&mut self) {
        self.find_stoeck();
        let holders = self
            .turn
            .stoeck_holder
            .take()
            .map(|seat| self.side_of(seat));
        self.turn.phase = Phase::Dealing;
        self.race(FARMERS, 257 + if holders == Some(FARMERS) { 20 } else { 0 });
    }

    pub(super) fn show_stoeck(&mut self) {
        match self.turn.stoeck_holder.take() {
            Some(seat) if self.rules.game == Game::Molotow => self.totals[seat] -= 20,
            Some(seat) => self.race(self.side_of(seat), 20),
            None => {}
        }
    }

    pub(super) fn show_stoeck_that_wins(&mut self) {
        let holders = self.turn.stoeck_holder.map(|seat| self.side_of(seat));
        if !self.is_over()
            && holders.is_some_and(|side| self.totals[side] + 20 >= self.target_of(side))
        {
            self.show_stoeck();
        }
    }

    /// Writes points in Bieter, which ends the moment that a side has its target.
    fn race(&mut self, side: usize, points: i32) {
        if self.is_over() {
            return;
        }
        self.totals[side] += points;
        if self.totals[side] >= self.target_of(side) {
            self.turn.phase = Phase::Over;
        }
        self.show_stoeck_that_wins();
    }
}
