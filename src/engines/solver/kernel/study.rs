//! The search one choice at a time, which is how the trainer of the order learns what each card costs.

use super::engine::{Engine, Root, need_of};
use super::facts::Choice;
use super::meter::Meter;
use alloc::vec::Vec;

/// A player's choice in a search: which card, if any, lets the team score what it needs?
#[derive(Clone, Debug)]
pub struct Question {
    root: Root,
    /// What seats 0 and 2 are to take.
    need: i32,
}

impl Question {
    /// The tricks that remain, with the current one.
    pub fn tricks(&self) -> usize {
        self.root.hands[0].count_ones() as usize
    }

    /// The next player's choice after `card`, which is not the last of the trick.
    #[must_use]
    pub fn after(&self, card: u64) -> Self {
        let mut next = self.clone();
        next.root.played |= card;
        next
    }
}

/// What a network sees of a choice.
#[derive(Debug)]
pub struct Inputs {
    /// The number of the network.
    pub network: usize,
    /// The rows that count for all cards.
    pub position: Vec<usize>,
    /// The rows of each card.
    pub cards: Vec<Vec<usize>>,
}

/// A look into an engine. Cards are in the kernel's layout, and only serve to be handed back.
pub struct Study<'a>(pub(crate) &'a mut Engine);

impl core::fmt::Debug for Study<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Study").finish_non_exhaustive()
    }
}

impl Study<'_> {
    /// The leads that the engine has searched in the deal at hand.
    pub fn questions(&self) -> Vec<Question> {
        let (laws, hands) = (&self.0.survey.laws, self.0.survey.hands);
        let searched = self.0.memory.searched(&self.0.survey);
        searched
            .filter(|(start, need)| (1..=start.points).contains(need))
            .map(|(start, need)| Question {
                root: Root {
                    laws: laws.clone(),
                    hands: hands.map(|hand| hand & start.cards),
                    leader: start.leader,
                    played: 0,
                },
                need: need_of(start.leader, laws, &start, need),
            })
            .collect()
    }

    /// The playable cards, the network's favourite first.
    pub fn cards(&mut self, Question { root, need }: &Question) -> Vec<u64> {
        let start = root.start();
        let (pile, place) = root.pile(&start);
        let mut rest = root
            .laws
            .playable(root.hands[start.seat(place)], &pile, place);
        let mut cards = Vec::new();
        while rest != 0 {
            let card = self.0.favourite(root, *need, rest);
            cards.push(card);
            rest ^= card;
        }
        cards
    }

    /// Searches `card`, or all cards, with an empty memory: whether it succeeds within `budget`, and its nodes.
    pub fn attempt(&mut self, question: &Question, card: Option<u64>, budget: u64) -> (bool, u64) {
        let Question { root, need } = question.after(card.unwrap_or(0));
        let place = question.root.played.count_ones();
        let wants_more = (root.leader + place as usize) % 2 == root.laws.scorer(0);
        let meter = &mut Meter::new(budget);
        self.0.forget();
        let bound = self.0.bound(&root, need, meter);
        // The cards that already lay in the trick were a node each.
        let nodes = meter.nodes().saturating_sub(place.into());
        (
            bound.is_some_and(|bound| (bound >= need) == wants_more),
            nodes,
        )
    }

    /// The network's inputs for `cards`.
    pub fn inputs(&mut self, Question { root, need }: &Question, cards: &[u64]) -> Inputs {
        self.0.turn_to(root);
        let (survey, start) = (&self.0.survey, &root.start());
        let (pile, place) = root.pile(start);
        let need = need_of(start.seat(place), &root.laws, start, *need);
        let choice = Choice {
            survey,
            start,
            pile: &pile,
            place,
            need,
        };
        let mut position = Vec::new();
        choice.position_rows(|row| position.push(row));
        let rows_of = |&card: &u64| {
            let mut rows = Vec::new();
            choice.card_rows(card, |row| rows.push(row));
            rows
        };
        Inputs {
            network: choice.network(),
            position,
            cards: cards.iter().map(rows_of).collect(),
        }
    }
}
