//! A whole game of Schieber, scored credit by credit. The caller deals, calls and keeps to legal cards.

use super::weis::{self, Size, Weis};
use super::{Card, Contract};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Target(u32),
    Turns(usize),
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub end: End,
    pub multipliers: [u32; 6],
    pub match_bonus: u32,
    pub weis: Size,
    pub stoeck: u32,
    pub weis_before_trick: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Stoeck,
    Weis,
    Trick,
    Match,
}

/// Points for a team, before the multiplier.
type Credit = (usize, Reason, u32);

#[derive(Clone, Debug)]
pub struct Game {
    pub rules: Rules,
    pub totals: [u32; 2],
    /// Turn, team, reason and multiplied points.
    pub slate: Vec<(usize, usize, Reason, u32)>,
    pub berg: Option<usize>,
    pub over: bool,
    pub turns_done: usize,
    pub contract: Contract,
    pub hands: [Vec<Card>; 4],
    pub leader: usize,
    pub trick: Vec<Card>,
    pub tricks_taken: [usize; 2],
    /// In the order of play: who declared, and all their Weis, best first.
    declared: Vec<(usize, Vec<Weis>)>,
    /// Who was dealt Stöck and has not shown it.
    stoeck_holder: Option<usize>,
}

impl Game {
    pub fn new(rules: Rules, totals: [u32; 2]) -> Self {
        let ahead = usize::from(totals[1] > totals[0]);
        let berg = matches!(rules.end, End::Target(target) if 2 * totals[ahead] >= target)
            .then_some(ahead);
        Self {
            rules,
            totals,
            slate: Vec::new(),
            berg,
            over: false,
            turns_done: 0,
            contract: Contract::Obenabe,
            hands: Default::default(),
            leader: 0,
            trick: Vec::new(),
            tricks_taken: [0, 0],
            declared: Vec::new(),
            stoeck_holder: None,
        }
    }

    pub fn start_turn(&mut self, hands: [Vec<Card>; 4], forehand: usize, contract: Contract) {
        (self.contract, self.leader, self.tricks_taken, self.declared) =
            (contract, forehand, [0, 0], Vec::new());
        self.stoeck_holder =
            (0..4).find(|&seat| self.rules.stoeck > 0 && self.stoeck_cards(&hands[seat]) == 2);
        self.hands = hands;
        self.count(&[]);
    }

    /// Who plays the next card or, if the trick is full, has won it.
    pub fn next_seat(&self) -> usize {
        (self.leader
            + if self.trick.len() == 4 {
                self.contract.best(&self.trick)
            } else {
                self.trick.len()
            })
            % 4
    }

    pub fn play(&mut self, card: Card, declares: bool) {
        let seat = self.next_seat();
        if declares {
            self.declared.push((
                seat,
                weis::of_hand(self.rules.weis, self.contract, &self.hands[seat]),
            ));
        }
        self.hands[seat].retain(|&held| held != card);
        self.trick.push(card);
        if self.stoeck_holder == Some(seat) && self.stoeck_cards(&self.hands[seat]) == 0 {
            self.show_stoeck();
        }
    }

    pub fn collect(&mut self) {
        let (index, winner) = (
            self.tricks_taken[0] + self.tricks_taken[1],
            self.next_seat(),
        );
        let mut trick = vec![(
            winner % 2,
            Reason::Trick,
            self.contract.trick_points(&self.trick, index),
        )];
        self.tricks_taken[winner % 2] += 1;
        if self.tricks_taken[winner % 2] == 9 && self.rules.match_bonus > 0 {
            trick.push((winner % 2, Reason::Match, self.rules.match_bonus));
        }
        (self.leader, self.trick) = (winner, Vec::new());
        if index == 0 {
            self.count_first_trick(trick)
        } else {
            self.count(&trick)
        }
        if index == 8 {
            self.turns_done += 1;
            self.over |= self.rules.end == End::Turns(self.turns_done);
        }
    }

    pub fn winner(&self) -> Option<usize> {
        (0..2).find(|&team| match self.rules.end {
            End::Target(target) => self.totals[team] >= target,
            End::Turns(_) => self.over && self.totals[team] > self.totals[1 - team],
        })
    }

    pub fn schneider(&self) -> Option<usize> {
        let loser = 1 - self.winner()?;
        matches!(self.rules.end, End::Target(target) if 2 * self.totals[loser] < target)
            .then_some(loser)
    }

    /// Counts the trick twice, with Stöck first and with Stöck kept back, and keeps it back if that costs nothing.
    fn count_first_trick(&mut self, trick: Vec<Credit>) {
        let mut best: Option<(usize, &Weis)> = None;
        for (seat, all) in &self.declared {
            if best
                .is_none_or(|(_, best)| all[0].ranking(self.contract) > best.ranking(self.contract))
            {
                best = Some((seat % 2, &all[0]));
            }
        }
        let (mut weis, mut shown) = (Vec::new(), Vec::new());
        for (seat, all) in self
            .declared
            .iter()
            .filter(|(seat, _)| best.is_some_and(|(team, _)| seat % 2 == team))
        {
            weis.extend(all.iter().map(|one| (seat % 2, Reason::Weis, one.points)));
            shown.extend(all.iter().flat_map(|one| one.cards.clone()));
        }
        let order = if self.rules.weis_before_trick {
            [weis, trick]
        } else {
            [trick, weis]
        };
        let (mut first, mut kept) = (self.clone(), self.clone());
        first.show_stoeck();
        for credits in &order {
            first.count(credits);
            kept.count(credits);
        }
        let matters = self.stoeck_cards(&shown) == 2
            || kept.over
            || kept.berg.is_some() && kept.berg != first.berg;
        *self = if matters { first } else { kept };
    }

    fn stoeck_cards(&self, cards: &[Card]) -> usize {
        let holds = |name| {
            cards
                .iter()
                .any(|&card| self.contract.is_trump(card) && card.name() == name)
        };
        usize::from(holds("K")) + usize::from(holds("Q"))
    }

    fn show_stoeck(&mut self) {
        if let Some(seat) = self.stoeck_holder.take() {
            self.count(&[(seat % 2, Reason::Stoeck, self.rules.stoeck)]);
        }
    }

    /// Writes credits that come together, and then Stöck if it reaches the target.
    fn count(&mut self, credits: &[Credit]) {
        if self.over {
            return;
        }
        let multiplier = self.rules.multipliers[self.contract.index()];
        for &(team, reason, points) in credits {
            self.totals[team] += points * multiplier;
            self.slate
                .push((self.turns_done, team, reason, points * multiplier));
        }
        let End::Target(target) = self.rules.end else {
            return;
        };
        self.berg = self
            .berg
            .or((0..2).find(|&team| 2 * self.totals[team] >= target));
        self.over = self.winner().is_some();
        if self
            .stoeck_holder
            .is_some_and(|seat| self.totals[seat % 2] + self.rules.stoeck * multiplier >= target)
        {
            self.show_stoeck();
        }
    }
}
