//! All that comes before the first card: predictions, calls and auctions.

use super::super::{ALL_CONTRACTS, CONTRACTS, Card, Contract};
use super::{Bid, Game, Phase, Referee};

/// The contracts of Coiffeur's first eight rows. The two Jokers take any of them, and a row's factor is its number.
const ROWS: [&str; 8] = [
    "D",
    "H",
    "S",
    "C",
    "O",
    "U",
    "slalom-top slalom-bottom",
    "guschti-top guschti-bottom",
];

fn contract_of(code: &str) -> Contract {
    let for_twelve_tricks = [
        Contract::Changing("slalom-top", "OUOUOUOUOUOU"),
        Contract::Changing("slalom-bottom", "UOUOUOUOUOUO"),
        Contract::Changing("guschti-top", "OOOOOOUUUUUU"),
        Contract::Changing("guschti-bottom", "UUUUUUOOOOOO"),
    ];
    let mut all = for_twelve_tricks.into_iter().chain(ALL_CONTRACTS);
    all.find(|contract| contract.code() == code).unwrap()
}

/// Every way to choose `count` of `cards`.
fn choices(cards: &[Card], count: usize) -> Vec<Vec<Card>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let starting_at = |first: usize| {
        let rests = choices(&cards[first + 1..], count - 1).into_iter();
        rests.map(move |rest| [vec![cards[first]], rest].concat())
    };
    (0..cards.len()).flat_map(starting_at).collect()
}

impl Referee {
    pub(super) fn open(&mut self) {
        let (forehand, seats) = (self.turn.leader, self.rules.seats);
        match (self.rules.game, self.king) {
            (Game::Differenzler, _) => {
                self.turn.predictions = vec![None; seats];
                self.ask(forehand, Phase::Predicting);
            }
            (Game::Coiffeur, _) => {
                let round = (forehand..forehand + seats).map(|seat| seat % seats);
                let mut asked: Vec<_> =
                    round.filter(|&seat| self.filled[seat].len() < 10).collect();
                if asked.len() > 1 {
                    asked.push(asked[0]);
                }
                self.ask(asked.remove(0), Phase::Calling);
                self.turn.asked = asked;
            }
            (Game::Bieter, Some(king)) => {
                self.next_dealer = self.after(self.next_dealer);
                self.ask(king.seat, Phase::Choosing);
            }
            (Game::Bieter | Game::SidiBarrani, _) => self.ask(forehand, Phase::Bidding),
            (Game::Molotow, _) => self.start_playing(forehand),
        }
    }

    pub(super) fn predict(&mut self, points: i32) {
        self.turn.predictions[self.turn.due] = Some(points);
        self.turn.due = self.after(self.turn.due);
        if !self.turn.predictions.contains(&None) {
            self.start_playing(self.turn.leader);
        }
    }

    pub(super) fn calls(&self) -> Vec<String> {
        if self.rules.game == Game::Bieter {
            return CONTRACTS.map(|it| format!("call {}", it.code())).to_vec();
        }
        let (mut calls, any) = (Vec::new(), ROWS.join(" "));
        for row in (0..10).filter(|row| !self.filled[self.turn.due].contains(row)) {
            let codes = ROWS.get(row).copied().unwrap_or(&any).split(' ');
            calls.extend(codes.map(|code| format!("call {code} row {}", row + 1)));
        }
        if !self.turn.asked.is_empty() {
            calls.push("push".into());
        }
        calls
    }

    pub(super) fn push(&mut self) {
        self.turn.due = self.turn.asked.remove(0);
    }

    pub(super) fn call(&mut self, code: &str, row: Option<usize>) {
        let caller = self.turn.due;
        self.turn.contract = Some(contract_of(code));
        if let Some(row) = row {
            self.filled[caller].push(row);
            self.turn.row = row;
            self.turn.caller = caller;
        }
        self.start_playing(caller);
    }

    pub(super) fn bids(&self) -> Vec<String> {
        let is_higher = |&points: &i32| self.turn.bid.is_none_or(|last| points > last.points);
        let mut bids = vec!["pass".to_string()];
        if self.rules.game == Game::Bieter {
            let amounts = (self.rules.lowest_bid..=2000).filter(|points| points % 10 == 0);
            bids.extend(
                amounts
                    .filter(is_higher)
                    .map(|points| format!("bid {points}")),
            );
            return bids;
        }
        for points in (40..=150).step_by(10).chain([157, 257]).filter(is_higher) {
            bids.extend(CONTRACTS.map(|contract| format!("bid {points} {}", contract.code())));
        }
        if self
            .turn
            .bid
            .is_some_and(|last| last.seat % 2 != self.turn.due % 2)
        {
            bids.push("double".into());
        }
        bids
    }

    pub(super) fn bid(&mut self, points: i32, contract: Option<&str>) {
        if self.turn.bid.is_none() || self.rules.game == Game::SidiBarrani {
            self.turn.passes.clear();
        }
        self.turn.bid = Some(Bid {
            seat: self.turn.due,
            points,
        });
        self.turn.contract = contract.map(contract_of);
        self.ask_next_bidder();
    }

    pub(super) fn pass(&mut self) {
        self.turn.passes.push(self.turn.due);
        let not_passed = self.rules.seats - self.turn.passes.len();
        match (self.turn.bid, not_passed) {
            (None, 0) => self.turn.phase = Phase::Dealing,
            (Some(bid), 1) if self.rules.game == Game::Bieter => {
                (self.king, self.next_dealer) = (Some(bid), bid.seat);
                self.turn.hands[bid.seat].append(&mut self.turn.aside);
                self.ask(bid.seat, Phase::Discarding);
            }
            (Some(bid), 1) => self.start_playing(bid.seat),
            _ => self.ask_next_bidder(),
        }
    }

    fn ask_next_bidder(&mut self) {
        self.turn.due = self.after(self.turn.due);
        if self.turn.passes.contains(&self.turn.due) {
            self.ask_next_bidder();
        }
    }

    pub(super) fn double(&mut self) {
        self.turn.doubled = true;
        self.start_playing(self.turn.bid.unwrap().seat);
    }

    pub(super) fn discards(&self) -> Vec<String> {
        let mut hand = self.turn.hands[self.turn.due].clone();
        hand.sort();
        let text = |cards: Vec<Card>| {
            let codes: Vec<String> = cards.into_iter().map(Card::code).collect();
            format!("discard {}", codes.join(" "))
        };
        choices(&hand, 6).into_iter().map(text).collect()
    }

    pub(super) fn discard(&mut self, cards: Vec<Card>) {
        self.turn.hands[self.turn.due].retain(|card| !cards.contains(card));
        self.turn.aside = cards;
        self.turn.phase = Phase::Calling;
    }
}
