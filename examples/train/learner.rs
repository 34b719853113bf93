//! Fitting one network's scores to what its choices brought, by least squares and the Adam optimiser.

use crate::network::{self, Row, ZERO};
use jass::bots::training::POINTS_PER_HAND_SCORE;
use jass::inputs::layout::{Decision, FRACTION_BITS, MOST_CHOICES, Scores};

/// A decision, and the points that some of its choices brought on one deal.
pub struct Lesson {
    pub decision: Decision,
    pub outcomes: Outcomes,
}

pub type Tried = [Option<f32>; MOST_CHOICES];

pub enum Outcomes {
    /// Only their differences are learned, which leaves out most of the deal's luck.
    OfCards(Tried),
    OfHand(Tried),
}

impl Outcomes {
    /// The slope of the squared error along each score.
    fn slopes(&self, scores: &Scores) -> Scores {
        let (tried, unit) = match self {
            Self::OfCards(tried) => (tried, 1.0),
            Self::OfHand(tried) => (tried, POINTS_PER_HAND_SCORE),
        };
        let errors: Tried = std::array::from_fn(|at| Some(scores[at] * unit - tried[at]?));
        let common = match self {
            Self::OfCards(_) => {
                errors.iter().flatten().sum::<f32>() / errors.iter().flatten().count() as f32
            }
            Self::OfHand(_) => 0.0,
        };
        errors.map(|error| error.map_or(0.0, |error| error - common))
    }
}

/// Lessons go through the network in passes that fit the cache, and some passes make a step of the optimiser.
const LESSONS_IN_A_PASS: usize = 128;
const PASSES_IN_A_STEP: usize = 8;

pub struct Learner {
    weights: Vec<Row>,
    /// The weights of the last few hundred steps. They are less noisy, so these play and are saved.
    average: Vec<Row>,
    /// Adam's running means of the gradient and of its square.
    means: Vec<Row>,
    squares: Vec<Row>,
    steps: u32,
    gradient: Vec<Row>,
    passes: usize,
    decisions: Vec<Decision>,
    outcomes: Vec<Outcomes>,
}

impl Learner {
    pub fn new(weights: Vec<Row>) -> Self {
        let zeros = vec![ZERO; weights.len()];
        Self {
            average: weights.clone(),
            weights,
            means: zeros.clone(),
            squares: zeros.clone(),
            steps: 0,
            gradient: zeros,
            passes: 0,
            decisions: Vec::new(),
            outcomes: Vec::new(),
        }
    }

    /// Returns whether [`Learner::table`] has changed enough to be worth fetching.
    pub fn learn(&mut self, lesson: Lesson, rate: f32) -> bool {
        self.decisions.push(lesson.decision);
        self.outcomes.push(lesson.outcomes);
        if self.decisions.len() < LESSONS_IN_A_PASS {
            return false;
        }
        let pass = network::forward(&self.weights, &self.decisions);
        let judged = self.outcomes.drain(..).zip(&pass.scores);
        let slopes: Vec<Scores> = judged
            .map(|(outcomes, scores)| outcomes.slopes(scores))
            .collect();
        network::backward(
            &self.weights,
            &self.decisions,
            &pass,
            &slopes,
            &mut self.gradient,
        );
        self.decisions.clear();
        self.passes = (self.passes + 1) % PASSES_IN_A_STEP;
        if self.passes == 0 {
            self.step(rate);
        }
        self.passes == 0 && self.steps.is_multiple_of(8)
    }

    pub fn forget_unfinished_batch(&mut self) {
        self.decisions.clear();
        self.outcomes.clear();
        self.gradient.fill(ZERO);
        self.passes = 0;
    }

    fn step(&mut self, rate: f32) {
        const MEAN_DECAY: f32 = 0.9;
        const SQUARE_DECAY: f32 = 0.999;
        const WEIGHT_DECAY: f32 = 0.02;
        // A row that is seldom used would otherwise leap at each use.
        const LEAST_SLOPE: f32 = 1.0;
        // Keeps the means of unused rows from shrinking into slow, denormal numbers.
        const TINY: f32 = 1e-12;
        self.steps += 1;
        let unbiased = |decay: f32| 1.0 - decay.powf(self.steps as f32);
        let step = rate * unbiased(SQUARE_DECAY).sqrt() / unbiased(MEAN_DECAY);
        // The average spans a tenth of the steps so far, up to 500.
        let share_of_average = (10.0 / self.steps as f32).clamp(1.0 / 500.0, 1.0);
        let rows = (self.weights.iter_mut().zip(&mut self.average))
            .zip(self.means.iter_mut().zip(&mut self.squares))
            .zip(&mut self.gradient);
        for (((weights, average), (means, squares)), gradient) in rows {
            for at in 0..weights.len() {
                let slope = std::mem::take(&mut gradient[at]) + TINY;
                means[at] += (1.0 - MEAN_DECAY) * (slope - means[at]);
                squares[at] += (1.0 - SQUARE_DECAY) * (slope * slope - squares[at]);
                let descent = step * means[at] / (squares[at].sqrt() + LEAST_SLOPE);
                weights[at] -= descent + rate * WEIGHT_DECAY * weights[at];
                average[at] += share_of_average * (weights[at] - average[at]);
            }
        }
    }

    /// The averaged weights as the bots read them.
    pub fn table(&self) -> Vec<u8> {
        let in_steps = |row: &Row| {
            let row = row.map(|weight| weight * (1 << FRACTION_BITS) as f32);
            let largest = row
                .iter()
                .fold(1.0, |largest, weight| weight.abs().max(largest));
            let step = (largest / f32::from(i8::MAX)).ceil() as u8;
            let multiples = row.map(|weight| (weight / f32::from(step)).round() as i8 as u8);
            [step].into_iter().chain(multiples)
        };
        self.average.iter().flat_map(in_steps).collect()
    }

    pub fn save(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.steps.to_le_bytes());
        for table in [&self.weights, &self.average, &self.means, &self.squares] {
            bytes.extend(
                table
                    .as_flattened()
                    .iter()
                    .flat_map(|number| number.to_le_bytes()),
            );
        }
    }

    /// Takes what [`Learner::save`] wrote off the front of `bytes`. None if they are too few.
    pub fn restore(&mut self, bytes: &mut &[u8]) -> Option<()> {
        let mut next = || bytes.split_off(..4)?.try_into().ok();
        self.steps = u32::from_le_bytes(next()?);
        for table in [
            &mut self.weights,
            &mut self.average,
            &mut self.means,
            &mut self.squares,
        ] {
            for number in table.as_flattened_mut() {
                *number = f32::from_le_bytes(next()?);
            }
        }
        Some(())
    }
}
