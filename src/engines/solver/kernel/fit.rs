//! Fits the weights of `order.bin`.
//!
//! It solves random deals with the weights at hand, and picks out choices at which a card succeeded, costly ones more
//! often. There it searches every legal card with an empty table. A card's *regret* is the logarithm of its nodes
//! over those of the cheapest success; a card that fails is charged an average success on top. Stochastic gradient
//! descent then lowers the expected regret under the softmax of the scores.
//!
//! ```sh
//! JASS_FIT_ORDER=src/engines/solver/kernel/order.bin cargo test --release --lib fitted_order -- --nocapture
//! ```
//!
//! That takes some minutes. Better weights give better samples, so a fit from nothing needs three rounds or so.

extern crate std;

use super::cards::{Trick, each};
use super::order::{
    CARD_FACTS, CARD_TABLES, POSITION_FACTS, POSITION_TABLES, TABLE_LENGTHS, TABLES, WIDTH,
};
use super::order::{Choice, NETWORKS, Networks};
use super::proof::Start;
use super::{Engine, Favourite, Meter, Root, Test};
use crate::engines::solver::layout::{self, Counting};
use crate::support::cpu::dispatch;
use crate::{Contract, Deal, PlayerId, Position, Rng};
use std::{array, boxed::Box, cell::RefCell, vec::Vec};

/// How many deals of how many tricks a full fit samples.
const DEALS: [(usize, usize); 4] = [(10_000, 6), (2200, 7), (300, 8), (100, 9)];
const EPOCHS: usize = 6;
const LEARNING_RATE: f32 = 0.02;

/// A choice that the search met: the start, the trick, the place and the need.
type Seen = (Start, Trick, usize, i32);

std::thread_local! {
    static SEEN: RefCell<Option<(Rng, Vec<Seen>)>> = const { RefCell::new(None) };
}

/// The search calls this when a card has succeeded, after `nodes`.
pub(super) fn observe(
    Choice {
        deal,
        start,
        trick,
        place,
        need,
    }: Choice<'_>,
    nodes: u64,
) {
    SEEN.with_borrow_mut(|seen| {
        if let Some((rng, seen)) = seen
            && rng.below_u64(40) < nodes.isqrt()
            && deal
                .game
                .choices(deal.hand(start, place), trick, place)
                .0
                .count_ones()
                > 1
        {
            seen.push((*start, *trick, place, need));
        }
    });
}

struct Sample {
    place: usize,
    position_rows: [usize; POSITION_FACTS],
    /// For each legal card, its rows and its regret.
    cards: Vec<([usize; CARD_FACTS], f32)>,
}

pub(super) fn random_root(rng: &mut Rng, tricks: usize) -> Root {
    let position = Position::of_deal(
        Deal::random(rng),
        Contract::ALL[rng.below(6)],
        PlayerId::Player1,
    );
    let mut root = layout::root(&position, Counting::Points);
    for hand in &mut root.hands {
        let mut cards: Vec<_> = each(*hand).collect();
        rng.shuffle(&mut cards);
        *hand = cards[..tricks].iter().sum();
    }
    root
}

/// Solves by bisection, and returns the nodes.
fn solve(engine: &mut Engine, root: &Root) -> u64 {
    let (mut low, mut high, meter) = (0, root.start().points, &mut Meter::new(u64::MAX));
    while low < high {
        let need = (low + high + 1) / 2;
        let bound = dispatch(Test {
            engine,
            meter,
            root,
            need,
        })
        .expect("there is no limit");
        *if bound >= need { &mut low } else { &mut high } = bound;
    }
    meter.nodes()
}

fn samples_of(engine: &mut Engine, root: &Root, rng: &mut Rng) -> Vec<Sample> {
    SEEN.set(Some((Rng::new(rng.next_u64()), Vec::new())));
    solve(engine, root);
    let (_, mut seen) = SEEN.take().expect("it was set");
    // A hard deal must not crowd out the others.
    rng.shuffle(&mut seen);
    seen.truncate((40 * seen.len()).isqrt());
    seen.into_iter()
        .map(|seen| measure(engine, root, seen))
        .collect()
}

fn measure(engine: &mut Engine, whole: &Root, (start, trick, place, need): Seen) -> Sample {
    let root = Root {
        game: whole.game.clone(),
        hands: whole.hands.map(|hand| hand & start.cards),
        leader: start.leader,
        played: array::from_fn(|place| whole.hands[start.seat(place)] & trick.cards),
    };
    let is_team_1 = start.seat(place).is_multiple_of(2);
    let team_1_need = if is_team_1 {
        need
    } else {
        start.counter_need(need)
    };
    let (mut cards, _) = root
        .game
        .choices(root.hands[start.seat(place)], &trick, place);
    let (mut tries, mut budget) = (Vec::new(), u64::MAX);
    while cards != 0 {
        let card = dispatch(Favourite {
            engine,
            root: &root,
            need: team_1_need,
            cards,
        });
        let (mut root, meter) = (root.clone(), &mut Meter::new(budget));
        root.played[place] = card;
        engine.table.clear();
        let bound = dispatch(Test {
            engine,
            meter,
            root: &root,
            need: team_1_need,
        });
        let succeeds = bound.is_some_and(|bound| (bound >= team_1_need) == is_team_1);
        // A card that is much dearer than a known success counts as a failure, which saves finding out.
        budget = if succeeds {
            budget.min(3 * meter.nodes() + 30)
        } else {
            budget
        };
        tries.push((card, succeeds, meter.nodes() as f32 + 4.0));
        cards ^= card;
    }
    let successes = || {
        tries
            .iter()
            .filter(|(_, succeeds, _)| *succeeds)
            .map(|&(.., nodes)| nodes)
    };
    let (least, mean) = (
        successes().fold(f32::MAX, f32::min),
        successes().sum::<f32>() / successes().count() as f32,
    );
    let choice = Choice {
        deal: &engine.deal,
        start: &start,
        trick: &trick,
        place,
        need,
    };
    let judge = |&(card, succeeds, nodes)| {
        (
            rows(CARD_TABLES, choice.card_facts(card)),
            f32::ln(if succeeds { nodes } else { nodes + mean } / least),
        )
    };
    Sample {
        place,
        position_rows: rows(POSITION_TABLES, choice.position_facts()),
        cards: tries.iter().map(judge).collect(),
    }
}

fn rows<const N: usize>(tables: [usize; N], facts: [u8; N]) -> [usize; N] {
    array::from_fn(|index| 256 * tables[index] + usize::from(facts[index]))
}

type Row = [f32; WIDTH];

fn softmax(scores: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let best = scores.clone().fold(f32::MIN, f32::max);
    let sum: f32 = scores.clone().map(|score| (score - best).exp()).sum();
    scores.map(|score| (score - best).exp() / sum).collect()
}

fn learn(network: &mut [Row], sample: &Sample, rate: f32) {
    let sign = |unit| if unit < WIDTH / 2 { 0.5 } else { -0.5 };
    let all_rows = |rows: [usize; CARD_FACTS]| sample.position_rows.into_iter().chain(rows);
    let add = |sums: Row, row: usize| array::from_fn(|unit| sums[unit] + network[row][unit]);
    let sums: Vec<Row> = sample
        .cards
        .iter()
        .map(|card| all_rows(card.0).fold([0.0; WIDTH], add))
        .collect();
    let chances = softmax(sums.iter().map(|sums| {
        (0..WIDTH)
            .map(|unit| sign(unit) * sums[unit].max(0.0))
            .sum()
    }));
    let expected: f32 = sample
        .cards
        .iter()
        .zip(&chances)
        .map(|(card, chance)| card.1 * chance)
        .sum();
    // A little cross-entropy keeps the gradient alive where the network is sure and wrong.
    let targets = softmax(sample.cards.iter().map(|card| -3.0 * card.1));
    for (index, &(rows, regret)) in sample.cards.iter().enumerate() {
        let step = rate
            * (3.0 * chances[index] * (expected - regret)
                + 0.3 * (targets[index] - chances[index]));
        for row in all_rows(rows) {
            for unit in (0..WIDTH).filter(|&unit| sums[index][unit] > 0.0) {
                network[row][unit] += step * sign(unit);
            }
        }
    }
}

/// Weights for [`Networks::from_bytes`], from samples of `deals`.
fn fit(deals: &[(usize, usize)]) -> Vec<u8> {
    let (rng, engine, mut samples) = (&mut Rng::new(1), &mut Engine::new(64 << 20), Vec::new());
    for tricks in deals
        .iter()
        .flat_map(|&(count, tricks)| std::iter::repeat_n(tricks, count))
    {
        samples.extend(samples_of(engine, &random_root(rng, tricks), rng));
    }
    let mut small_row = |_| array::from_fn(|_| (rng.below(2001) as f32 - 1000.0) / 20_000.0);
    let mut networks: [Vec<Row>; 4] =
        array::from_fn(|_| (0..256 * TABLES).map(&mut small_row).collect());
    for epoch in 0..EPOCHS {
        rng.shuffle(&mut samples);
        for (index, sample) in samples.iter().enumerate() {
            let progress = (epoch as f32 + index as f32 / samples.len() as f32) / EPOCHS as f32;
            learn(
                &mut networks[sample.place],
                sample,
                LEARNING_RATE * (1.0 - progress),
            );
        }
    }
    let tables = networks
        .iter()
        .flat_map(|network| network.chunks(256).zip(TABLE_LENGTHS));
    let weights = tables.flat_map(|(table, length)| table[..length].as_flattened());
    let largest = weights
        .clone()
        .fold(0.0, |largest, weight| weight.abs().max(largest));
    weights
        .map(|weight| (weight * 127.0 / largest).round() as i8 as u8)
        .collect()
}

#[test]
fn a_fitted_order_saves_nodes() {
    let path = std::env::var_os("JASS_FIT_ORDER");
    let weights = fit(if path.is_some() { &DEALS } else { &[(300, 5)] });
    let leak = |bytes: &[u8]| &*Box::leak(Box::new(Networks::from_bytes(bytes)));
    let [none, fitted, shipped] = [
        leak(&std::vec![0; weights.len()]),
        leak(&weights),
        &NETWORKS,
    ]
    .map(|networks| {
        let (rng, engine) = (
            &mut Rng::new(2),
            &mut Engine {
                networks,
                ..Engine::new(64 << 20)
            },
        );
        let (count, tricks) = if path.is_some() { (1000, 7) } else { (100, 5) };
        (0..count)
            .map(|_| solve(engine, &random_root(rng, tricks)))
            .sum::<u64>()
    });
    std::println!(
        "nodes on other deals: {none} without weights, {fitted} fitted, {shipped} shipped"
    );
    assert!(3 * fitted < 2 * none && 2 * shipped < none);
    if let Some(path) = path {
        std::fs::write(path, weights).expect("JASS_FIT_ORDER names a file that can be written");
    }
}
