//! Weis by brute force.

use super::{Card, Contract, RANKS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    None,
    Small,
    Large,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weis {
    /// In the deck's order.
    pub cards: Vec<Card>,
    pub points: u32,
}

impl Weis {
    /// Greater is better; equals are settled by the order of play.
    pub fn ranking(&self, contract: Contract) -> (u32, usize, usize, bool) {
        let top = self.cards.last().unwrap().rank;
        let height = if contract == Contract::Undenufe { 8 - top } else { top };
        (self.points, self.cards.len(), height, self.cards.iter().all(|&card| contract.is_trump(card)))
    }

    fn is_run(&self) -> bool {
        self.cards[0].color == self.cards[1].color
    }

    /// Small Weis uses no card twice, and does not cut one run into two.
    fn clashes(&self, other: &Weis) -> bool {
        let reach = usize::from(self.is_run() && other.is_run());
        self.cards.iter().any(|a| other.cards.iter().any(|b| a.color == b.color && a.rank.abs_diff(b.rank) <= reach))
    }
}

/// Every run and every four in a hand, parts of longer runs included.
pub fn candidates(size: Size, hand: &[Card]) -> Vec<Weis> {
    let mut all = Vec::new();
    for color in 0..4 {
        for low in 0..9 {
            for high in low + 2..9 {
                let cards: Vec<Card> = (low..=high).map(|rank| Card { color, rank }).collect();
                let points = [20, 50, 100, 150, 200, 250, 300][cards.len() - 3];
                all.push(Weis { cards, points: if size == Size::Small { points.min(100) } else { points } });
            }
        }
    }
    for (rank, name) in RANKS.into_iter().enumerate() {
        let points = match name {
            "6" | "7" | "8" | "9" if size == Size::Small => continue,
            "J" => 200,
            "9" => 150,
            _ => 100,
        };
        all.push(Weis { cards: (0..4).map(|color| Card { color, rank }).collect(), points });
    }
    all.retain(|weis| size != Size::None && weis.cards.iter().all(|card| hand.contains(card)));
    all
}

/// What a hand declares, best first.
pub fn of_hand(size: Size, contract: Contract, hand: &[Card]) -> Vec<Weis> {
    let all = candidates(size, hand);
    let is_part = |weis: &Weis| all.iter().any(|other| other != weis && weis.cards.iter().all(|c| other.cards.contains(c)));
    let mut chosen: Vec<Weis> = if size == Size::Large {
        all.iter().filter(|weis| !is_part(weis)).cloned().collect()
    } else {
        let worth = |choice: &Vec<Weis>| {
            let mut rankings: Vec<_> = choice.iter().map(|weis| weis.ranking(contract)).collect();
            rankings.sort_by(|a, b| b.cmp(a));
            (total(choice), rankings)
        };
        disjoint_choices(&all).into_iter().max_by_key(worth).unwrap()
    };
    chosen.sort_by_key(|weis| std::cmp::Reverse(weis.ranking(contract)));
    chosen
}

fn disjoint_choices(all: &[Weis]) -> Vec<Vec<Weis>> {
    let mut choices = vec![Vec::new()];
    for weis in all {
        for mut choice in choices.clone() {
            if !choice.iter().any(|chosen| weis.clashes(chosen)) {
                choice.push(weis.clone());
                choices.push(choice);
            }
        }
    }
    choices
}

pub fn total(all: &[Weis]) -> u32 {
    all.iter().map(|weis| weis.points).sum()
}
