//! Weis by brute force.

use super::{Card, Contract, RANKS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    None,
    Small,
    Large,
    /// The points of runs from three cards up, and of fours by rank, where 0 is no Weis.
    House {
        cards_count_once: bool,
        runs: [u32; 7],
        fours: [u32; 9],
    },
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
        let height = if contract.in_trick(0) == Contract::Undenufe {
            8 - top
        } else {
            top
        };
        (
            self.points,
            self.cards.len(),
            height,
            self.cards.iter().all(|&card| contract.is_trump(card)),
        )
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
                all.push(Weis {
                    cards,
                    points: match size {
                        Size::Small => points.min(100),
                        Size::House { runs, .. } => runs[high - low - 2],
                        _ => points,
                    },
                });
            }
        }
    }
    for (rank, name) in RANKS.into_iter().enumerate() {
        let points = match name {
            _ if matches!(size, Size::House { .. }) => house_four(size, rank),
            "6" | "7" | "8" | "9" if size == Size::Small => continue,
            "J" => 200,
            "9" => 150,
            _ => 100,
        };
        all.push(Weis {
            cards: (0..4).map(|color| Card { color, rank }).collect(),
            points,
        });
    }
    all.retain(|weis| {
        size != Size::None && weis.points > 0 && weis.cards.iter().all(|card| hand.contains(card))
    });
    all
}

fn house_four(size: Size, rank: usize) -> u32 {
    if let Size::House { fours, .. } = size {
        fours[rank]
    } else {
        0
    }
}

/// What a hand declares, best first.
pub fn of_hand(size: Size, contract: Contract, hand: &[Card]) -> Vec<Weis> {
    let is_run = |weis: &Weis| weis.cards[0].color == weis.cards[1].color;
    let fours: Vec<Weis> = candidates(size, hand)
        .into_iter()
        .filter(|weis| !is_run(weis))
        .collect();
    let with_runs = |fours: &[Weis], cards: &[Card]| {
        let runs: Vec<Weis> = candidates(size, cards).into_iter().filter(is_run).collect();
        let is_whole = |run: &&Weis| {
            runs.iter()
                .filter(|other| run.cards.iter().all(|card| other.cards.contains(card)))
                .count()
                == 1
        };
        let mut all: Vec<Weis> = fours
            .iter()
            .chain(runs.iter().filter(is_whole))
            .cloned()
            .collect();
        all.sort_by_key(|weis| std::cmp::Reverse(weis.ranking(contract)));
        all
    };
    if !matches!(
        size,
        Size::Small
            | Size::House {
                cards_count_once: true,
                ..
            }
    ) {
        return with_runs(&fours, hand);
    }
    // No card counts twice: try each choice among the hand's fours, of which there are at most two.
    let choices = (0..=fours.len())
        .flat_map(|end| (0..=end).map(move |start| start..end))
        .map(|range| {
            let (chosen, mut rest) = (&fours[range], hand.to_vec());
            rest.retain(|card| chosen.iter().all(|four| !four.cards.contains(card)));
            with_runs(chosen, &rest)
        });
    let points = |all: &[Weis]| all.iter().map(|weis| weis.points).sum::<u32>();
    choices
        .max_by_key(|all| (points(all), all.first().map(|best| best.ranking(contract))))
        .unwrap()
}
