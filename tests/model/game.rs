//! A whole game of two teams, scored credit by credit. The caller deals, calls and keeps to legal cards.

use super::calling::Calling;
use super::weis::{self, Size, Weis};
use super::{AllTrumps, Card, Contract};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Targets([u32; 2]),
    Turns(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    Exact,
    Tens,
    Rounded,
}

#[derive(Clone, Debug)]
pub struct Rules {
    pub end: End,
    pub calling: Calling,
    pub contracts: Vec<Contract>,
    pub chooser_leads: Vec<Contract>,
    pub multipliers: [u32; 13],
    pub match_bonus: u32,
    pub weis: Size,
    pub stoeck: u32,
    pub weis_before_trick: bool,
    pub weis_needs_trick: bool,
    pub undertrumping: AllTrumps,
    pub ace_keeps_eleven: bool,
    pub writing: Writing,
    /// For Berg, win, match, Schneider and Kontermatsch.
    pub strokes: [u32; 5],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Stoeck,
    Weis,
    Trick,
    Match,
    Row,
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
    /// The strokes for matches.
    match_strokes: [u32; 2],
    chooser: Option<usize>,
    /// In Coiffeur: the factor of the row, and the callers' points so far.
    row: Option<(u32, u32)>,
    /// In the order of play: who declared, and all their Weis, best first.
    declared: Vec<(usize, Vec<Weis>)>,
    /// Who was dealt Stöck and has not shown it.
    stoeck_holder: Option<usize>,
}

impl Game {
    pub fn new(rules: Rules, totals: [u32; 2]) -> Self {
        let ahead = usize::from(totals[1] > totals[0]);
        let berg = [ahead, 1 - ahead].into_iter().find(
            |&team| matches!(rules.end, End::Targets(targets) if 2 * totals[team] >= targets[team]),
        );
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
            match_strokes: [0, 0],
            chooser: None,
            row: None,
            declared: Vec::new(),
            stoeck_holder: None,
        }
    }

    pub fn start_turn(
        &mut self,
        hands: [Vec<Card>; 4],
        forehand: usize,
        chooser: Option<usize>,
        (contract, row): (Contract, Option<usize>),
    ) {
        let leader = if self.rules.chooser_leads.contains(&contract) {
            chooser.unwrap_or(forehand)
        } else {
            forehand
        };
        (self.contract, self.leader, self.chooser) = (contract, leader, chooser);
        (self.tricks_taken, self.declared) = ([0, 0], Vec::new());
        if let Calling::Coiffeur { rows, filled } = &mut self.rules.calling {
            filled[chooser.unwrap() % 2].push(row.unwrap());
            self.row = Some((rows[row.unwrap()].1, 0));
        }
        self.stoeck_holder =
            (0..4).find(|&seat| self.rules.stoeck > 0 && self.stoeck_cards(&hands[seat]) == 2);
        self.hands = hands;
        self.count(&[]);
    }

    /// The plain contract that ranks the current trick.
    pub fn order(&self) -> Contract {
        self.contract
            .in_trick(self.tricks_taken[0] + self.tricks_taken[1])
    }

    /// Who plays the next card or, if the trick is full, has won it.
    pub fn next_seat(&self) -> usize {
        (self.leader
            + if self.trick.len() == 4 {
                self.order().best(&self.trick)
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
        let (taker, values) = (
            winner % 2,
            self.contract.valued_as(self.rules.ace_keeps_eleven),
        );
        let scorer = if self.contract == Contract::Misere {
            1 - taker
        } else {
            taker
        };
        let mut trick = vec![(
            scorer,
            Reason::Trick,
            values.trick_points(&self.trick, index),
        )];
        self.tricks_taken[taker] += 1;
        if self.tricks_taken[taker] == 9 {
            trick.extend((self.rules.match_bonus > 0).then_some((
                scorer,
                Reason::Match,
                self.rules.match_bonus,
            )));
            let is_kontermatsch = self.chooser.is_some_and(|chooser| chooser % 2 != scorer);
            self.match_strokes[scorer] += self.rules.strokes[if is_kontermatsch { 4 } else { 2 }];
        }
        (self.leader, self.trick) = (winner, Vec::new());
        if self.row.is_some() {
            self.count_for_row(&trick, index);
        } else {
            self.count_with_weis(trick, index, taker);
        }
        if index == 8 {
            self.turns_done += 1;
            self.over |= self.rules.end == End::Turns(self.turns_done);
        }
    }

    pub fn winner(&self) -> Option<usize> {
        (0..2).find(|&team| match self.rules.end {
            End::Targets(targets) => self.totals[team] >= targets[team],
            End::Turns(_) => self.over && self.totals[team] > self.totals[1 - team],
        })
    }

    pub fn schneider(&self) -> Option<usize> {
        let loser = 1 - self.winner()?;
        let has_stoeck = self.stoeck_holder.is_some_and(|seat| seat % 2 == loser);
        let stoeck = if has_stoeck {
            self.rules.stoeck * self.rules.multipliers[self.contract.index()]
        } else {
            0
        };
        matches!(self.rules.end, End::Targets(targets) if 2 * (self.totals[loser] + stoeck) < targets[loser]).then_some(loser)
    }

    pub fn strokes(&self) -> [u32; 2] {
        let [berg, win, _, schneider, _] = self.rules.strokes;
        let feats = [
            (self.berg, berg),
            (self.winner(), win),
            (self.schneider().map(|loser| 1 - loser), schneider),
        ];
        [0, 1].map(|team| {
            self.match_strokes[team]
                + feats
                    .iter()
                    .filter(|feat| feat.0 == Some(team))
                    .map(|feat| feat.1)
                    .sum::<u32>()
        })
    }

    fn count_for_row(&mut self, credits: &[Credit], index: usize) {
        let (callers, (factor, points)) = (self.chooser.unwrap() % 2, self.row.as_mut().unwrap());
        *points += credits
            .iter()
            .filter(|credit| credit.0 == callers)
            .map(|credit| credit.2)
            .sum::<u32>();
        let written = match self.rules.writing {
            Writing::Exact => *points,
            Writing::Tens => *points / 10,
            Writing::Rounded => (f64::from(*points) / 10.0).round() as u32,
        } * *factor;
        if index == 8 {
            self.count(&[(callers, Reason::Row, written)]);
        }
    }

    /// Counts the trick twice, with Stöck first and with Stöck kept back, and keeps it back if that costs nothing.
    fn count_with_weis(&mut self, trick: Vec<Credit>, index: usize, taker: usize) {
        let mut best: Option<(usize, &Weis)> = None;
        for (seat, all) in &self.declared {
            if best
                .is_none_or(|(_, best)| all[0].ranking(self.contract) > best.ranking(self.contract))
            {
                best = Some((seat % 2, &all[0]));
            }
        }
        let is_first_of_taker = self.tricks_taken[taker] == 1;
        let best = best.filter(|&(team, _)| {
            if self.rules.weis_needs_trick {
                team == taker && is_first_of_taker
            } else {
                index == 0
            }
        });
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
            || index == 0 && (kept.over || kept.berg.is_some() && kept.berg != first.berg);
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

    /// Writes credits that come together, and then Stöck if it reaches the target or the Berg.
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
        let End::Targets(targets) = self.rules.end else {
            return;
        };
        self.berg = self
            .berg
            .or((0..2).find(|&team| 2 * self.totals[team] >= targets[team]));
        self.over = self.winner().is_some();
        if self.stoeck_holder.is_some_and(|seat| {
            let with_stoeck = self.totals[seat % 2] + self.rules.stoeck * multiplier;
            with_stoeck >= targets[seat % 2]
                || self.berg.is_none() && 2 * with_stoeck >= targets[seat % 2]
        }) {
            self.show_stoeck();
        }
    }
}
