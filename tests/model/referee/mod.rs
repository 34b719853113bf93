//! The games for three, with bidding, and Molotow. Actions are text, in the words of a record.
//!
//! Seats count from 0. A *side* is whoever shares a total: a team, one player, or in Bieter the King (0) and the
//! Farmers (1).

mod counting;
mod opening;
mod tricks;

use super::weis::Weis;
use super::{AllTrumps, Card, Contract};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Differenzler,
    Coiffeur,
    Bieter,
    SidiBarrani,
    Molotow,
}

pub const PRESETS: [&str; 6] = [
    "differenzler-three",
    "coiffeur-three",
    "bieter",
    "sidi-barrani",
    "molotow",
    "molotow-three",
];

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub game: Game,
    pub seats: usize,
    /// Of Sidi Barrani, and of Bieter's Farmers.
    pub target: i32,
    /// Of Differenzler and Molotow.
    pub turns: usize,
    /// Of Bieter.
    pub lowest_bid: i32,
    pub undertrumping: AllTrumps,
}

impl Rules {
    pub fn preset(name: &str) -> Self {
        let (game, seats, target, turns) = match name {
            "differenzler-three" => (Game::Differenzler, 3, 0, 6),
            "coiffeur-three" => (Game::Coiffeur, 3, 0, 30),
            "bieter" => (Game::Bieter, 3, 1000, 0),
            "sidi-barrani" => (Game::SidiBarrani, 4, 2000, 0),
            "molotow" => (Game::Molotow, 4, 0, 8),
            "molotow-three" => (Game::Molotow, 3, 0, 9),
            _ => panic!("no preset {name}"),
        };
        Self {
            game,
            seats,
            target,
            turns,
            lowest_bid: 600,
            undertrumping: match game {
                Game::Differenzler => AllTrumps::AnyVoidHand,
                _ => AllTrumps::AnyTrump,
            },
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Deal {
    pub hands: Vec<Vec<Card>>,
    /// The six cards on the table, while Bieter has no King.
    pub table: Vec<Card>,
    /// The colour that is drawn in Differenzler, or shown in Bieter's later turns.
    pub trump: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Dealing,
    Predicting,
    Bidding,
    Discarding,
    Calling,
    /// The King plays on or gives up.
    Choosing,
    Playing,
    Collecting,
    Over,
}

#[derive(Clone, Copy, Debug)]
struct Bid {
    seat: usize,
    points: i32,
}

/// All that is forgotten at the next deal.
#[derive(Clone, Debug, Default)]
struct Turn {
    phase: Phase,
    due: usize,
    hands: Vec<Vec<Card>>,
    /// Bieter: the cards on the table, and then those that the King lays away.
    aside: Vec<Card>,
    /// `None` in Molotow until a trump is made.
    contract: Option<Contract>,
    /// By seat.
    predictions: Vec<Option<i32>>,
    /// Coiffeur: who is still to be asked, and then who has called which row.
    asked: Vec<usize>,
    caller: usize,
    row: usize,
    bid: Option<Bid>,
    /// The seats whose passes count: since the last bid, but in Bieter since the first.
    passes: Vec<usize>,
    doubled: bool,
    leader: usize,
    trick: Vec<Card>,
    /// Each collected trick with its taker.
    taken: Vec<(usize, Vec<Card>)>,
    /// In the order of play: who declared, and all their Weis, best first.
    declared: Vec<(usize, Vec<Weis>)>,
    /// Who has Stöck and has not shown it.
    stoeck_holder: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Referee {
    rules: Rules,
    totals: Vec<i32>,
    /// Void ones too.
    turns_dealt: usize,
    /// Coiffeur: the rows that each seat has called.
    filled: Vec<Vec<usize>>,
    /// Bieter: the winning bid, and who deals the next turn.
    king: Option<Bid>,
    next_dealer: usize,
    turn: Turn,
}

impl Referee {
    pub fn new(rules: Rules) -> Self {
        let sides = match rules.game {
            Game::Bieter | Game::SidiBarrani => 2,
            _ => rules.seats,
        };
        Self {
            rules,
            totals: vec![0; sides],
            turns_dealt: 0,
            filled: vec![Vec::new(); rules.seats],
            king: None,
            next_dealer: 0,
            turn: Turn::default(),
        }
    }

    pub fn needs_deal(&self) -> bool {
        self.turn.phase == Phase::Dealing
    }

    pub fn is_over(&self) -> bool {
        self.turn.phase == Phase::Over
    }

    /// The forehand of the next deal. The seat before it deals.
    pub fn next_forehand(&self) -> usize {
        match self.king {
            Some(_) => self.after(self.next_dealer),
            None => self.turns_dealt % self.rules.seats,
        }
    }

    pub fn deal(&mut self, deal: Deal) {
        assert!(self.needs_deal(), "no deal is due");
        let has_table = self.rules.game == Game::Bieter && self.king.is_none();
        let size = if has_table { 30 } else { 36 } / self.rules.seats;
        assert!(deal.hands.iter().all(|hand| hand.len() == size));
        let mut cards = [deal.hands.concat(), deal.table.clone()].concat();
        cards.sort();
        assert_eq!(cards, super::deck());

        let forehand = self.next_forehand();
        self.turns_dealt += 1;
        self.turn = Turn {
            due: forehand,
            leader: forehand,
            hands: deal.hands,
            aside: deal.table,
            contract: deal.trump.map(Contract::Trump),
            ..Turn::default()
        };
        self.open();
    }

    /// Who must act. A full trick is collected by its winner.
    pub fn due(&self) -> Option<usize> {
        (!self.needs_deal() && !self.is_over()).then_some(self.turn.due)
    }

    /// All that the seat which is due may do. The cards of a `discard` stand in the deck's order.
    pub fn actions(&self) -> Vec<String> {
        match self.turn.phase {
            Phase::Dealing | Phase::Over => Vec::new(),
            Phase::Predicting => (0..=157)
                .map(|points| format!("predict {points}"))
                .collect(),
            Phase::Bidding => self.bids(),
            Phase::Discarding => self.discards(),
            Phase::Calling => self.calls(),
            Phase::Choosing => vec!["play-on".into(), "give-up".into()],
            Phase::Playing => self.plays(),
            Phase::Collecting => vec!["collect".into()],
        }
    }

    /// Panics unless `action` is one of [`Referee::actions`]. A `discard` may list its cards in any order.
    pub fn apply(&mut self, action: &str) {
        let mut words: Vec<&str> = action.split(' ').collect();
        if words[0] == "discard" {
            words[1..].sort_by_key(|code| Card::of(code));
        }
        assert!(
            self.actions().contains(&words.join(" ")),
            "seat {:?} may not {action}",
            self.due()
        );
        let number = |word: &str| word.parse::<i32>().unwrap();
        match words[..] {
            ["predict", points] => self.predict(number(points)),
            ["bid", points] => self.bid(number(points), None),
            ["bid", points, contract] => self.bid(number(points), Some(contract)),
            ["pass"] => self.pass(),
            ["double"] => self.double(),
            ["discard", ..] => self.discard(super::cards(&words[1..].join(" "))),
            ["push"] => self.push(),
            ["call", contract] => self.call(contract, None),
            ["call", contract, "row", row] => self.call(contract, Some(number(row) as usize - 1)),
            ["play-on"] => self.start_playing(self.turn.leader),
            ["give-up"] => self.give_up(),
            ["play", card] => self.play(Card::of(card), false),
            ["weis", card] => self.play(Card::of(card), true),
            ["collect"] => self.collect(),
            _ => unreachable!("{action}"),
        }
    }

    pub fn hand(&self, seat: usize) -> &[Card] {
        &self.turn.hands[seat]
    }

    /// Panics in Bieter until there is a King.
    pub fn side_of(&self, seat: usize) -> usize {
        match self.rules.game {
            Game::Bieter => usize::from(seat != self.king.unwrap().seat),
            Game::SidiBarrani => seat % 2,
            _ => seat,
        }
    }

    /// By side. Only Bieter writes trick by trick; Molotow writes Weis and Stöck at once, and its cards at the end.
    pub fn totals(&self) -> &[i32] {
        &self.totals
    }

    /// The sides that have won: none until the game is over, and several if they share the best total.
    pub fn winners(&self) -> Vec<usize> {
        let (lowest, highest) = (self.totals.iter().min(), self.totals.iter().max());
        let has_won = |&side: &usize| match self.rules.game {
            _ if !self.is_over() => false,
            Game::Bieter => self.totals[side] >= self.target_of(side),
            Game::Differenzler | Game::Molotow => Some(&self.totals[side]) == lowest,
            Game::Coiffeur | Game::SidiBarrani => Some(&self.totals[side]) == highest,
        };
        (0..self.totals.len()).filter(has_won).collect()
    }

    /// The side that lost below half its target. As in Schieber, its Stöck counts even if it was not shown.
    pub fn schneider(&self) -> Option<usize> {
        if !matches!(self.rules.game, Game::Bieter | Game::SidiBarrani) {
            return None;
        }
        let loser = 1 - self.winners().first()?;
        let holders = self.turn.stoeck_holder.map(|seat| self.side_of(seat));
        let stoeck = if holders == Some(loser) { 20 } else { 0 };
        (2 * (self.totals[loser] + stoeck) < self.target_of(loser)).then_some(loser)
    }

    fn target_of(&self, side: usize) -> i32 {
        match self.king {
            Some(bid) if side == 0 => bid.points,
            _ => self.rules.target,
        }
    }

    fn after(&self, seat: usize) -> usize {
        (seat + 1) % self.rules.seats
    }

    fn ask(&mut self, seat: usize, phase: Phase) {
        (self.turn.due, self.turn.phase) = (seat, phase);
    }
}
