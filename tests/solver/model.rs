//! Brute force over plainly written rules. It takes only the names of cards and seats from the library.

use jass::solver::Problem;
use jass::{ByTeam, Card, Contract, Overtrump, PlayerId, Rank, TeamId};
use std::collections::HashMap;

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    hands: [Vec<Card>; 4],
    leader: usize,
    trick: Vec<Card>,
    bonus: [u32; 2],
}

struct Model {
    contract: Contract,
    must_overtrump: bool,
    known: HashMap<State, [u32; 2]>,
}

/// Each legal card with what the teams take if it is played.
pub fn card_values(problem: Problem) -> Vec<(Card, ByTeam<u32>)> {
    let (position, trick) = (problem.position(), problem.position().trick());
    let state = State {
        hands: PlayerId::ALL.map(|player| position.hand(player).iter().collect()),
        leader: trick.player(0).index(),
        trick: trick.plays().map(|(_, card)| card).collect(),
        bonus: TeamId::ALL.map(|team| problem.match_bonus(team)),
    };
    let must_overtrump = trick.overtrump() == Overtrump::Required;
    let mut model = Model {
        contract: trick.contract(),
        must_overtrump,
        known: HashMap::new(),
    };
    model
        .legal(&state)
        .into_iter()
        .map(|card| (card, model.after(&state, card).into()))
        .collect()
}

/// The value that the player to move likes best.
pub fn best(problem: Problem, values: &[(Card, ByTeam<u32>)]) -> ByTeam<u32> {
    let team = problem.position().next_player().unwrap().team();
    values
        .iter()
        .map(|&(_, value)| value)
        .max_by_key(|value| lead(value.into_array(), team.index()))
        .unwrap()
}

fn lead(value: [u32; 2], team: usize) -> i64 {
    i64::from(value[team]) - i64::from(value[1 - team])
}

impl Model {
    fn is_trump(&self, card: Card) -> bool {
        self.contract == Contract::Trump(card.color())
    }

    /// Strength and points, from tables in the order 6 7 8 9 10 J Q K A.
    fn describe(&self, card: Card) -> (u32, u32) {
        let (strengths, points) = match self.contract {
            Contract::Obenabe => ([1, 2, 3, 4, 5, 6, 7, 8, 9], [0, 0, 8, 0, 10, 2, 3, 4, 11]),
            Contract::Undenufe => ([9, 8, 7, 6, 5, 4, 3, 2, 1], [11, 0, 8, 0, 10, 2, 3, 4, 0]),
            _ if self.is_trump(card) => (
                [11, 12, 13, 18, 14, 19, 15, 16, 17],
                [0, 0, 0, 14, 10, 20, 3, 4, 11],
            ),
            _ => ([1, 2, 3, 4, 5, 6, 7, 8, 9], [0, 0, 0, 0, 10, 2, 3, 4, 11]),
        };
        (strengths[card.rank().index()], points[card.rank().index()])
    }

    fn strength_in(&self, trick: &[Card], card: Card) -> u32 {
        if self.is_trump(card) || card.color() == trick[0].color() {
            self.describe(card).0
        } else {
            0
        }
    }

    fn legal(&self, state: &State) -> Vec<Card> {
        let (hand, trick) = (
            &state.hands[(state.leader + state.trick.len()) % 4],
            &state.trick,
        );
        let Some(&lead) = trick.first() else {
            return hand.clone();
        };
        let follows = |card: Card| card.color() == lead.color();
        let beats = |card| {
            trick
                .iter()
                .all(|&other| self.strength_in(trick, card) > self.strength_in(trick, other))
        };
        let must_follow = hand
            .iter()
            .any(|&card| follows(card) && !(self.is_trump(card) && card.rank() == Rank::Jack));
        let only_trumps = hand.iter().all(|&card| self.is_trump(card));
        let may_undertrump =
            only_trumps && !(self.must_overtrump && hand.iter().any(|&card| beats(card)));
        let is_legal = |&card: &Card| match (follows(card), self.is_trump(card)) {
            (true, _) => true,
            (false, true) => beats(card) || may_undertrump,
            (false, false) => !must_follow,
        };
        hand.iter().copied().filter(is_legal).collect()
    }

    fn value(&mut self, state: &State) -> [u32; 2] {
        let team = (state.leader + state.trick.len()) % 2;
        let values = self
            .legal(state)
            .into_iter()
            .map(|card| self.after(state, card));
        values.max_by_key(|&value| lead(value, team)).unwrap()
    }

    fn after(&mut self, state: &State, card: Card) -> [u32; 2] {
        let mut next = state.clone();
        next.hands[(state.leader + state.trick.len()) % 4].retain(|&held| held != card);
        next.trick.push(card);
        if next.trick.len() < 4 {
            return self.value(&next);
        }
        let trick = std::mem::take(&mut next.trick);
        next.leader = (state.leader
            + (0..4)
                .max_by_key(|&place| self.strength_in(&trick, trick[place]))
                .unwrap())
            % 4;
        let (team, mut value) = (next.leader % 2, [0, 0]);
        next.bonus[1 - team] = 0;
        if next.hands[0].is_empty() {
            value[team] = 5 + next.bonus[team];
        } else if let Some(&known) = self.known.get(&next) {
            value = known;
        } else {
            value = self.value(&next);
            self.known.insert(next, value);
        }
        value[team] += trick.iter().map(|&card| self.describe(card).1).sum::<u32>();
        value
    }
}
