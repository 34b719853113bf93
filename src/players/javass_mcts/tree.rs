//! The search tree of one decision.

use super::{pooled::PooledTurn, splittable::SplittableRandom};
use crate::objects::card::Card;
use crate::support::cpu::{Cpu, Kernel};
use core::{fmt, hint::select_unpredictable as select, ops::Range};
use std::sync::LazyLock;

/// The course's weight for trying a child that has had few visits.
const EXPLORATION: f64 = 40.0;

/// The root, and a node for each card of a turn.
const LONGEST_PATH: usize = 1 + 36;

/// Far more than the rounding errors in a child's value, which is below 2¹⁶.
const CLEAR_LEAD: f64 = 1e-7;

/// The two factors of the exploration term, 40 √(2 ln N) for a parent and 1 / √N for a child.
fn factors(visits: u32) -> (f64, f64) {
    let visits = f64::from(visits);
    (
        EXPLORATION * (2.0 * visits.ln()).sqrt(),
        visits.sqrt().recip(),
    )
}

/// Most nodes have few visits.
static EARLY_FACTORS: LazyLock<Vec<(f64, f64)>> =
    LazyLock::new(|| (0..2048).map(factors).collect());

#[derive(Clone, Copy, Default)]
struct Node {
    /// The turn points of the team that played the node's card, summed over the visits, and their mean.
    total: f64,
    mean: f64,
    visits: u32,
    /// The [`factors`] for so many visits.
    as_parent: f64,
    as_child: f64,
    /// The children lie side by side from here, lowest card first. Room for all is made with the first.
    first_child: u32,
    tried: u8,
}

/// The nodes, with the root first. Only its memory outlasts a decision.
#[derive(Clone, Default)]
pub(super) struct Tree(Vec<Node>);

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tree({} nodes)", self.0.len())
    }
}

impl Tree {
    #[inline(always)]
    fn children(&self, parent: usize) -> Range<usize> {
        let Node {
            first_child, tried, ..
        } = self.0[parent];
        first_child as usize..first_child as usize + usize::from(tried)
    }

    /// The place among its siblings of the child with the largest `value`, the first of equals.
    #[inline(always)]
    fn best_child(&self, parent: usize, value: impl Fn(&Node) -> f64) -> usize {
        // The values are never negative, so their bits are in the same order, and compare without a branch.
        let values = self.0[self.children(parent)]
            .iter()
            .map(|child| value(child).to_bits())
            .enumerate();
        values
            .fold((0, 0), |best, next| select(next.1 > best.1, next, best))
            .0
    }

    #[inline(always)]
    fn most_promising_child(&self, parent: usize) -> usize {
        // The product of the factors rounds otherwise than the course's formula, which therefore decides close calls.
        let Node {
            as_parent, visits, ..
        } = self.0[parent];
        let (mut place, mut best, mut second) = (0, 0, 0);
        for (sibling, child) in self.0[self.children(parent)].iter().enumerate() {
            let estimate = (child.mean + as_parent * child.as_child).to_bits();
            place = select(estimate > best, sibling, place);
            (best, second) = (best.max(estimate), second.max(best.min(estimate)));
        }
        if f64::from_bits(best) - f64::from_bits(second) > CLEAR_LEAD {
            return place;
        }
        let spread = 2.0 * f64::from(visits).ln();
        self.best_child(parent, |child| {
            child.mean + EXPLORATION * (spread / f64::from(child.visits)).sqrt()
        })
    }

    /// Adds the next of the parent's `count` children, and returns its place among them.
    #[inline(always)]
    fn add_child(&mut self, parent: usize, count: usize) -> usize {
        if self.0[parent].tried == 0 {
            self.0[parent].first_child = self.0.len() as u32;
            self.0.resize(self.0.len() + count, Node::default());
        }
        self.0[parent].tried += 1;
        usize::from(self.0[parent].tried) - 1
    }

    #[inline(always)]
    fn iterate(&mut self, mut turn: PooledTurn, rng: &mut SplittableRandom, cpu: impl Cpu) {
        // Each node from the root on, and the team that played its card.
        let mut path = [(0u32, 0u8); LONGEST_PATH];
        let (mut node, mut depth, mut added) = (0, 0, false);
        while !added && !turn.is_over() {
            let candidates = turn.candidates();
            let count = candidates.count_ones() as usize;
            added = self.children(node).len() < count;
            let place = match count {
                _ if added => self.add_child(node, count),
                1 => 0,
                _ => self.most_promising_child(node),
            };
            node = self.children(node).start + place;
            depth += 1;
            path[depth] = (node as u32, turn.team() as u8);
            turn.play(cpu.nth_bit(candidates, place as u32));
        }
        let points = turn.play_out(rng, cpu);
        let early_factors = EARLY_FACTORS.as_slice();
        for &(node, team) in &path[..=depth] {
            let node = &mut self.0[node as usize];
            node.visits += 1;
            node.total += f64::from(points[usize::from(team)]);
            node.mean = node.total / f64::from(node.visits);
            let known = early_factors.get(node.visits as usize).copied();
            (node.as_parent, node.as_child) = known.unwrap_or_else(|| factors(node.visits));
        }
    }
}

/// One decision.
pub(super) struct Search<'a> {
    pub(super) tree: &'a mut Tree,
    pub(super) rng: &'a mut SplittableRandom,
    pub(super) root: PooledTurn,
    pub(super) iterations: u32,
}

impl Kernel for Search<'_> {
    type Output = Card;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> Card {
        let Self {
            tree,
            rng,
            root,
            iterations,
        } = self;
        tree.0.clear();
        tree.0.push(Node::default());
        for _ in 0..iterations {
            tree.iterate(root, rng, cpu);
        }
        let best = tree.best_child(0, |child| child.mean);
        Card(cpu.nth_bit(root.candidates(), best as u32).trailing_zeros() as u8)
    }
}
