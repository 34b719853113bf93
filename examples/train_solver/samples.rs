//! Choices that the search meets, with what each card would cost it.

use jass::solver::Solver;
use jass::solver::training::{self, Inputs, Question, Study};
use jass::{Position, Rng};

/// The nodes for a deal. A hard one must not crowd out the others.
const DEAL_BUDGET: u64 = 60_000;
/// The nodes for a choice. A harder one is left out.
const CHOICE_BUDGET: u64 = 10_000;
/// Added to each count of nodes, so that the ratio of two tiny searches does not look large.
const OVERHEAD: f32 = 4.0;

pub struct Sample {
    pub inputs: Inputs,
    /// Of each card: the logarithm of its nodes over those of the cheapest success. A card that fails is charged an
    /// average success on top.
    pub regrets: Vec<f32>,
}

/// Searches `position`, and samples the tricks that the search has met.
pub fn of_deal(solver: &mut Solver, position: Position, rng: &mut Rng) -> Vec<Sample> {
    // A search that runs out of budget has met enough tricks too.
    let _ = solver.limited(DEAL_BUDGET).value(position);
    let study = &mut training::study(solver);
    let mut questions = study.questions();
    rng.shuffle(&mut questions);
    let mut samples = Vec::new();
    for tricks in 3..=8 {
        // Early tricks are few but costly, so the square root gives them more than their share.
        let alike = questions
            .iter()
            .filter(|question| question.tricks() == tricks);
        let count = (2 * alike.clone().count()).isqrt();
        for question in alike.take(count) {
            sample_trick(study, question.clone(), rng, &mut samples);
        }
    }
    samples
}

/// Plays one trick as the search might, and samples each choice at which a card succeeds.
fn sample_trick(
    study: &mut Study<'_>,
    mut question: Question,
    rng: &mut Rng,
    samples: &mut Vec<Sample>,
) {
    for _ in 0..4 {
        let cards = study.cards(&question);
        let card = match measure(study, &question, &cards) {
            Some((sample, success)) => {
                samples.push(sample);
                success
            }
            // Where all cards fail, the search tries each.
            None => cards[rng.below(cards.len())],
        };
        question = question.after(card);
    }
}

/// The sample and the first card that succeeds, if there is a choice and a success.
fn measure(study: &mut Study<'_>, question: &Question, cards: &[u64]) -> Option<(Sample, u64)> {
    if cards.len() < 2 {
        return None;
    }
    let (true, nodes) = study.attempt(question, None, CHOICE_BUDGET) else {
        return None;
    };
    // A card that is much dearer than a known success counts as a failure, which saves finding out.
    let much_dearer = |nodes: u64| 2 * nodes + 30;
    let (mut budget, mut costs, mut successes) = (much_dearer(nodes), Vec::new(), Vec::new());
    for &card in cards {
        let (succeeds, nodes) = study.attempt(question, Some(card), budget);
        let cost = nodes as f32 + OVERHEAD;
        if succeeds {
            budget = budget.min(much_dearer(nodes));
            successes.push(cost);
        }
        costs.push((succeeds, cost));
    }
    let first = costs.iter().position(|&(succeeds, _)| succeeds)?;
    let least = successes.iter().copied().fold(f32::MAX, f32::min);
    let mean = successes.iter().sum::<f32>() / successes.len() as f32;
    let regret = |(succeeds, cost)| f32::ln(if succeeds { cost } else { cost + mean } / least);
    let sample = Sample {
        inputs: study.inputs(question, cards),
        regrets: costs.into_iter().map(regret).collect(),
    };
    Some((sample, cards[first]))
}
