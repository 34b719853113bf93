//! Stochastic gradient descent on the regret that is expected under the softmax of the scores.

use crate::samples::Sample;
use jass::Rng;
use jass::solver::training::{NETWORKS, ROWS, WEIGHTS, WIDTH};
use std::array;

const EPOCHS: usize = 5;
/// The size of the steps at the start. It falls to 0 by the last sample, so that the noise settles.
const FIRST_RATE: f32 = 0.012;
/// A weight of 1 as a byte. The solver's habits are tuned to this scale.
const SCALE: f32 = 40.0;

type Row = [f32; WIDTH];

/// The solver's networks, in floating point.
pub struct Networks(Vec<Row>);

impl Networks {
    pub fn built_in() -> Self {
        let rows = WEIGHTS.as_chunks().0.iter();
        Self(
            rows.map(|row| row.map(|byte| f32::from(byte as i8) / SCALE))
                .collect(),
        )
    }

    pub fn random(rng: &mut Rng) -> Self {
        let small_row = |_| array::from_fn(|_| (rng.below(101) as f32 - 50.0) / 1000.0);
        Self((0..NETWORKS * ROWS).map(small_row).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.0.as_flattened().iter();
        weights
            .map(|weight| (weight * SCALE).round() as i8 as u8)
            .collect()
    }

    /// The mean regret of the cards that score best.
    pub fn regret(&self, samples: &[Sample]) -> f64 {
        let regret = |sample: &Sample| {
            let cards = self.sums(sample).into_iter().zip(&sample.regrets);
            let best = cards.max_by(|one, other| score(&one.0).total_cmp(&score(&other.0)));
            best.map_or(0.0, |(_, &regret)| f64::from(regret))
        };
        samples.iter().map(regret).sum::<f64>() / samples.len().max(1) as f64
    }

    pub fn fit(&mut self, samples: &mut [Sample], rng: &mut Rng) {
        for epoch in 0..EPOCHS {
            rng.shuffle(samples);
            for (index, sample) in samples.iter().enumerate() {
                let progress = (epoch as f32 + index as f32 / samples.len() as f32) / EPOCHS as f32;
                self.learn(sample, FIRST_RATE * (1.0 - progress));
            }
        }
    }

    fn learn(&mut self, sample: &Sample, rate: f32) {
        let sums = self.sums(sample);
        let chances = softmax(sums.iter().map(score).collect());
        let expected: f32 = chances
            .iter()
            .zip(&sample.regrets)
            .map(|(chance, regret)| chance * regret)
            .sum();
        // A little cross-entropy towards the cheap cards keeps the gradient alive where the network is sure and wrong.
        let targets = softmax(sample.regrets.iter().map(|regret| -3.0 * regret).collect());
        for (card, sums) in sums.iter().enumerate() {
            let less_regret = chances[card] * (expected - sample.regrets[card]);
            let step = rate * (3.0 * less_regret + 0.3 * (targets[card] - chances[card]));
            let steps: Row = array::from_fn(|unit| {
                if sums[unit] > 0.0 {
                    step * vote(unit)
                } else {
                    0.0
                }
            });
            for row in rows(sample, card) {
                self.0[row] = add(self.0[row], steps);
            }
        }
    }

    /// The sum of each card's rows.
    fn sums(&self, sample: &Sample) -> Vec<Row> {
        let sum = |card| {
            rows(sample, card)
                .map(|row| self.0[row])
                .fold([0.0; WIDTH], add)
        };
        (0..sample.regrets.len()).map(sum).collect()
    }
}

/// The rows that count for a card, among those of all networks.
fn rows(Sample { inputs, .. }: &Sample, card: usize) -> impl Iterator<Item = usize> {
    let rows = inputs.position.iter().chain(&inputs.cards[card]);
    rows.map(|row| inputs.network * ROWS + row)
}

fn add(one: Row, other: Row) -> Row {
    array::from_fn(|unit| one[unit] + other[unit])
}

/// The first half of a row counts for a card, and the second against it.
fn vote(unit: usize) -> f32 {
    if unit < WIDTH / 2 { 0.5 } else { -0.5 }
}

fn score(sums: &Row) -> f32 {
    (0..WIDTH)
        .map(|unit| vote(unit) * sums[unit].max(0.0))
        .sum()
}

fn softmax(scores: Vec<f32>) -> Vec<f32> {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    let sum: f32 = scores.iter().map(|score| (score - best).exp()).sum();
    scores
        .iter()
        .map(|score| (score - best).exp() / sum)
        .collect()
}
