//! Monte Carlo tree search.

use super::DEEPEST;
use crate::Rng;
use crate::board::game::{Game, Outcome, Turn};
use crate::support::cpu::{Cpu, Kernel, dispatch};
use std::ops::ControlFlow;

/// The weight of doubt against the mean, for rewards from 0 to 1.
const EXPLORATION: f32 = 0.7;
const MOST_NODES: u32 = 1 << 22;
const SIMULATIONS_BETWEEN_REPORTS: u32 = 256;

/// Monte Carlo tree search (UCT) with one random playout a simulation, for any number of players and for dice.
///
/// It needs no knowledge of the game. The tree grows by a node a simulation, up to about four million.
///
/// ```
/// use jass::board::{Hex, Mcts};
///
/// let best = Mcts::new(5_000, 2019).best_move(&Hex::new(3)?).unwrap();
/// assert!(["c1", "a2", "b2", "c2", "a3"].contains(&best.to_string().as_str()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias = "UCT")]
pub struct Mcts {
    simulations: u32,
    rng: Rng,
}

impl Mcts {
    /// A player that runs `simulations` for each move. With none it plays at random.
    pub fn new(simulations: u32, seed: u64) -> Self {
        Self {
            simulations,
            rng: Rng::new(seed),
        }
    }

    /// The move that the search tried most, or `None` if no player is to move. A forced move is not searched.
    pub fn best_move<G: Game>(&mut self, game: &G) -> Option<G::Move> {
        self.best_move_with_progress(game, |_| ControlFlow::Continue(()))
    }

    /// Like [`best_move`](Self::best_move), but tells `progress` the number of simulations every few hundred, and
    /// stops if it breaks. That is the way to set a time limit.
    pub fn best_move_with_progress<G: Game>(
        &mut self,
        game: &G,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Option<G::Move> {
        let Turn::Player(_) = game.turn() else {
            return None;
        };
        let any_move = game.random_move(&mut self.rng)?;
        if game.moves().count() == 1 {
            return Some(any_move);
        }
        let mut root = Node::new(any_move);
        let mut growth = Growth {
            rng: &mut self.rng,
            room: MOST_NODES,
        };
        while root.visits < self.simulations {
            dispatch(Descent {
                node: &mut root,
                game: &mut game.clone(),
                growth: &mut growth,
                depth: 0,
            });
            root.visits += 1;
            if root.visits.is_multiple_of(SIMULATIONS_BETWEEN_REPORTS)
                && progress(root.visits.into()).is_break()
            {
                break;
            }
        }
        let most_tried = root
            .children
            .iter()
            .max_by_key(|child| (child.visits, child.mean.to_bits()));
        Some(most_tried.map_or(any_move, |child| child.mv))
    }
}

struct Node<M> {
    mv: M,
    visits: u32,
    /// The rewards of the player who chose `mv`.
    total: f64,
    /// `total / visits` and `1 / √visits`, kept because a parent reads them far more often than they change.
    mean: f32,
    doubt: f32,
    /// The number of legal moves, 0 until it is needed, and the index of the one that was tried first.
    move_count: u32,
    first_tried: u32,
    children: Vec<Node<M>>,
}

impl<M: Copy + Eq> Node<M> {
    fn new(mv: M) -> Self {
        Self {
            mv,
            visits: 0,
            total: 0.0,
            mean: 0.0,
            doubt: 0.0,
            move_count: 0,
            first_tried: 0,
            children: Vec::new(),
        }
    }

    /// The moves are tried in a circle from a random start, so that no list of them has to be kept.
    #[inline(always)]
    fn untried_move<G: Game<Move = M>>(&mut self, game: &G, rng: &mut Rng) -> Option<M> {
        if self.move_count == 0 {
            self.move_count = game.moves().count() as u32;
            self.first_tried = rng.below(self.move_count as usize) as u32;
        }
        let tried = self.children.len() as u32;
        if tried == self.move_count {
            return None;
        }
        game.moves()
            .nth(((self.first_tried + tried) % self.move_count) as usize)
    }

    /// The index of the child with the highest upper confidence bound.
    #[inline(always)]
    fn most_promising(&self) -> usize {
        let curiosity = EXPLORATION * (self.visits as f32).ln().sqrt();
        // Floats that are not negative order like their bits, and a maximum of integers needs no branch.
        let mut best = 0;
        for (index, child) in self.children.iter().enumerate() {
            best = best.max(
                u64::from((child.mean + curiosity * child.doubt).to_bits()) << 32 | index as u64,
            );
        }
        best as u32 as usize
    }

    #[inline(always)]
    fn record(&mut self, reward: f64) {
        self.visits += 1;
        self.total += reward;
        self.mean = self.total as f32 / self.visits as f32;
        self.doubt = (self.visits as f32).sqrt().recip();
    }
}

struct Growth<'a> {
    rng: &'a mut Rng,
    /// How many more nodes the tree may get.
    room: u32,
}

/// One simulation from `node`, whose position is `game`.
struct Descent<'a, 'r, G: Game> {
    node: &'a mut Node<G::Move>,
    game: &'a mut G,
    growth: &'a mut Growth<'r>,
    depth: u32,
}

impl<G: Game> Kernel for Descent<'_, '_, G> {
    type Output = Outcome;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> Outcome {
        let Self {
            node,
            game,
            growth,
            depth,
        } = self;
        let turn = game.turn();
        let known_or_new = match turn {
            Turn::Over(outcome) => return outcome,
            Turn::Chance => {
                let roll = game.random_move(growth.rng).expect("chance has a move");
                node.children
                    .iter()
                    .position(|child| child.mv == roll)
                    .ok_or(roll)
            }
            Turn::Player(_) => match node.untried_move(game, growth.rng) {
                Some(mv) => Err(mv),
                None => Ok(node.most_promising()),
            },
        };
        let index = match known_or_new {
            Ok(index) => index,
            Err(_) if growth.room == 0 || depth == DEEPEST => return game.playout(growth.rng),
            Err(mv) => {
                growth.room -= 1;
                node.children.push(Node::new(mv));
                node.children.len() - 1
            }
        };
        let child = &mut node.children[index];
        game.apply_unchecked(child.mv);
        let outcome = match child.visits {
            0 => game.playout(growth.rng),
            _ => cpu.enter(Descent {
                node: child,
                game,
                growth,
                depth: depth + 1,
            }),
        };
        child.record(if let Turn::Player(mover) = turn {
            outcome.reward(mover)
        } else {
            0.0
        });
        outcome
    }
}
