//! Brute force over plainly written rules. It takes only the names of cards and seats from the library.

use jass::options::{UndenufeEleven, Undertrump};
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
    undertrump: Undertrump,
    ace_is_eleven: bool,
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
        undertrump: trick.undertrump(),
        ace_is_eleven: trick.undenufe_eleven() == UndenufeEleven::Ace,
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
        .max_by_key(|value| {
            appeal(
                problem.position().trick().contract(),
                value.into_array(),
                team.index(),
            )
        })
        .unwrap()
}

/// How much `team` likes `value`.
fn appeal(contract: Contract, value: [u32; 2], team: usize) -> i64 {
    let lead = i64::from(value[team]) - i64::from(value[1 - team]);
    if contract == Contract::Misere {
        -lead
    } else {
        lead
    }
}

impl Model {
    fn is_trump(&self, card: Card) -> bool {
        self.contract == Contract::Trump(card.color())
    }

    /// How each of the nine tricks is ranked: O from the ace down, U from the six up.
    fn orders(&self) -> &'static [u8; 9] {
        match self.contract {
            Contract::Trump(_) | Contract::Obenabe | Contract::Misere => b"OOOOOOOOO",
            Contract::Undenufe => b"UUUUUUUUU",
            Contract::SlalomTop => b"OUOUOUOUO",
            Contract::SlalomBottom => b"UOUOUOUOU",
            Contract::GuschtiTop => b"OOOOOUUUU",
            Contract::GuschtiBottom => b"UUUUUOOOO",
            Contract::Guschti4Top => b"OOOOUUUUU",
            Contract::Guschti4Bottom => b"UUUUOOOOO",
            other => panic!("the model does not know {other}"),
        }
    }

    /// The tables here and below are in the order 6 7 8 9 10 J Q K A.
    fn points(&self, card: Card) -> u32 {
        let points = match self.contract {
            _ if self.is_trump(card) => [0, 0, 0, 14, 10, 20, 3, 4, 11],
            Contract::Trump(_) => [0, 0, 0, 0, 10, 2, 3, 4, 11],
            _ if self.orders()[0] == b'O' || self.ace_is_eleven => [0, 0, 8, 0, 10, 2, 3, 4, 11],
            _ => [11, 0, 8, 0, 10, 2, 3, 4, 0],
        };
        points[card.rank().index()]
    }

    fn strength_in(&self, state: &State, card: Card) -> u32 {
        let held = state.hands.iter().map(Vec::len).sum::<usize>();
        let strengths = match self.orders()[9 - (held + state.trick.len()) / 4] {
            _ if self.is_trump(card) => [11, 12, 13, 18, 14, 19, 15, 16, 17],
            _ if card.color() != state.trick[0].color() => [0; 9],
            b'O' => [1, 2, 3, 4, 5, 6, 7, 8, 9],
            _ => [9, 8, 7, 6, 5, 4, 3, 2, 1],
        };
        strengths[card.rank().index()]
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
                .all(|&other| self.strength_in(state, card) > self.strength_in(state, other))
        };
        let must_follow = hand
            .iter()
            .any(|&card| follows(card) && !(self.is_trump(card) && card.rank() == Rank::Jack));
        let only_trumps = hand.iter().all(|&card| self.is_trump(card));
        let may_undertrump = self.undertrump == Undertrump::Always
            || self.undertrump == Undertrump::WhenVoid && !must_follow
            || only_trumps && !(self.must_overtrump && hand.iter().any(|&card| beats(card)));
        let is_legal = |&card: &Card| match (follows(card), self.is_trump(card)) {
            (true, _) => true,
            (false, true) => beats(card) || may_undertrump,
            (false, false) => !must_follow,
        };
        hand.iter().copied().filter(is_legal).collect()
    }

    fn value(&mut self, state: &State) -> [u32; 2] {
        let (contract, team) = (self.contract, (state.leader + state.trick.len()) % 2);
        let values = self
            .legal(state)
            .into_iter()
            .map(|card| self.after(state, card));
        values
            .max_by_key(|&value| appeal(contract, value, team))
            .unwrap()
    }

    fn after(&mut self, state: &State, card: Card) -> [u32; 2] {
        let mut next = state.clone();
        next.hands[(state.leader + state.trick.len()) % 4].retain(|&held| held != card);
        next.trick.push(card);
        if next.trick.len() < 4 {
            return self.value(&next);
        }
        let winner = (0..4).max_by_key(|&place| self.strength_in(&next, next.trick[place]));
        next.leader = (state.leader + winner.unwrap()) % 4;
        let trick = std::mem::take(&mut next.trick);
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
        value[team] += trick.iter().map(|&card| self.points(card)).sum::<u32>();
        value
    }
}
