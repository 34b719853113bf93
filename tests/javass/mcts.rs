use crate::data::{self, hex, rows};
use jass::javass::{MctsPlayer, unpack_state};
use jass::options::{UndenufeEleven, Undertrump};
use jass::{
    Card, CardSet, Color, Contract, Player, RandomPlayer, Rules, Table, TeamId, TurnState, View,
    choose_action,
};
use std::path::Path;

fn check_decisions(file: &Path, count: usize) {
    for row @ [score, unplayed, trick, hand, seed, iterations, card] in &rows(file, count) {
        let state = unpack_state(hex(score), hex(unplayed), hex(trick)).unwrap();
        let hand = CardSet::of_packed(hex(hand)).unwrap();
        let view = View::of_state(Rules::javass(), state.next_player().unwrap(), hand, state)
            .expect(trick);
        let mut player =
            MctsPlayer::new(seed.parse().unwrap(), iterations.parse().unwrap()).unwrap();
        assert_eq!(
            Ok(player.card_to_play(&view).unwrap()),
            card.parse(),
            "{row:?}"
        );
    }
}

#[test]
fn decides_as_in_the_extract() {
    check_decisions(&data::extracts().join("mcts.tsv"), 50);
}

#[test]
#[ignore = "needs JASS_REFERENCE_DATA"]
fn decides_as_in_the_whole_tables() {
    check_decisions(&data::whole_files().join("mcts.tsv"), 200);
    check_decisions(&data::whole_files().join("mcts_course.tsv"), 15);
}

/// The course's player, step by step, on the object layer.
struct PlainPlayer {
    random_state: u64,
    iterations: u32,
}

struct PlainNode {
    state: TurnState,
    total: u32,
    visits: u32,
    children: Vec<PlainNode>,
}

impl PlainNode {
    fn new(state: TurnState) -> Self {
        Self {
            state,
            total: 0,
            visits: 0,
            children: Vec::new(),
        }
    }

    fn best_child(&self, exploration: f64) -> usize {
        let value = |child: &Self| {
            let visits = f64::from(child.visits);
            f64::from(child.total) / visits
                + exploration * (2.0 * f64::from(self.visits).ln() / visits).sqrt()
        };
        let best = self.children.iter().map(value).fold(0.0, f64::max);
        self.children
            .iter()
            .position(|child| value(child) == best)
            .unwrap()
    }
}

fn candidates(state: TurnState, view: &View) -> CardSet {
    let own = state.next_player() == Some(view.seat());
    state
        .trick()
        .playable_cards(state.unplayed_cards() & if own { view.hand() } else { !view.hand() })
}

impl PlainPlayer {
    fn next_int(&mut self, bound: i32) -> i32 {
        loop {
            self.random_state = self.random_state.wrapping_add(0x9e3779b97f4a7c15);
            let z =
                (self.random_state ^ (self.random_state >> 33)).wrapping_mul(0x62a9d9ed799705f5);
            let output = ((z ^ (z >> 28)).wrapping_mul(0xcb24d0a5c88c35b3) >> 32) as u32;
            if bound.count_ones() == 1 {
                return output as i32 & (bound - 1);
            }
            let u = (output >> 1) as i32;
            if (u - u % bound).checked_add(bound - 1).is_some() {
                return u % bound;
            }
        }
    }

    /// Returns the state in which the iteration ends.
    fn visit(&mut self, node: &mut PlainNode, view: &View, is_new: bool) -> TurnState {
        let play = |state: TurnState, index: usize| {
            state
                .with_new_card_played_and_trick_collected(
                    candidates(state, view).get(index).unwrap(),
                )
                .unwrap()
        };
        let mut end = node.state;
        if is_new || end.is_terminal() {
            while !end.is_terminal() {
                end = play(
                    end,
                    self.next_int(candidates(end, view).size() as i32) as usize,
                );
            }
        } else {
            let (team, tried): (TeamId, _) =
                (end.next_player().unwrap().team(), node.children.len());
            let expands = tried < candidates(end, view).size();
            if expands {
                node.children.push(PlainNode::new(play(end, tried)));
            }
            let place = if expands {
                tried
            } else {
                node.best_child(40.0)
            };
            end = self.visit(&mut node.children[place], view, expands);
            node.children[place].total += end.score().turn_points(team);
        }
        node.visits += 1;
        end
    }

    fn card(&mut self, view: &View) -> Card {
        let mut root = PlainNode::new(view.state().unwrap());
        for _ in 0..self.iterations {
            self.visit(&mut root, view, false);
        }
        view.playable_cards().get(root.best_child(0.0)).unwrap()
    }
}

/// One pair of players makes every decision, so a draw too many or too few shows in a later one.
#[test]
fn decides_as_a_plain_model_through_whole_games() {
    let one_turn_of = |contract: Contract| {
        Rules::tournament()
            .to_builder()
            .turns(1)
            .contracts([contract])
    };
    for (seed, rules) in [
        (-1, Rules::javass()),
        (2, Rules::schieber_1000()),
        (3, Rules::tournament()),
        (
            4,
            one_turn_of(Contract::SlalomBottom)
                .undenufe_eleven(UndenufeEleven::Ace)
                .build()
                .unwrap(),
        ),
        (5, one_turn_of(Contract::GuschtiTop).build().unwrap()),
        (
            6,
            one_turn_of(Contract::Misere)
                .match_bonus(100)
                .build()
                .unwrap(),
        ),
        (
            7,
            one_turn_of(Color::Club.into())
                .undertrump(Undertrump::WhenVoid)
                .build()
                .unwrap(),
        ),
        (
            8,
            one_turn_of(Color::Club.into())
                .undertrump(Undertrump::Always)
                .build()
                .unwrap(),
        ),
    ] {
        let mut player = MctsPlayer::new(seed, 120).unwrap();
        let mut model = PlainPlayer {
            random_state: seed as u64,
            iterations: 120,
        };
        let (mut table, mut random) = (Table::new(rules, seed as u64), RandomPlayer::new(4));
        while let Some(seat) = table.next_player() {
            let view = table.view(seat);
            if !view.playable_cards().is_empty() {
                assert_eq!(
                    player.card_to_play(&view).unwrap(),
                    model.card(&view),
                    "{view:?}"
                );
            }
            table
                .apply(seat, choose_action(&mut random, &view).unwrap())
                .unwrap();
        }
    }
}

#[test]
fn refuses_bad_iterations_and_questions_out_of_turn() {
    let error = MctsPlayer::new(0, 8).unwrap_err();
    assert_eq!(
        error.to_string(),
        "invalid number of iterations: 8 is not from 9 to 10000000"
    );
    assert!(MctsPlayer::new(0, 10_000_001).is_err());
    let table = Table::new(Rules::javass(), 1);
    let waiting = table.view(table.next_player().unwrap().next());
    assert!(
        MctsPlayer::new(0, 9)
            .unwrap()
            .card_to_play(&waiting)
            .is_err()
    );
}
