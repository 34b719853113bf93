//! One decision, set up for trials on sampled deals.

use super::belief::{Belief, Play, call_merits};
use super::race::{Prior, Trial};
use super::stakes::{Stakes, best_of};
use crate::bots::model::scene::{Scene, place};
use crate::bots::model::{self, call_at};
use crate::engines::sampler::Sampler;
use crate::objects::{card_set::CardSet, trick::Trick};
use crate::support::rng::Rng;
use crate::table::{action::Call, view::View};
use crate::vocabulary::seats::{ByPlayer, ByTeam};

/// How far the call network is off in points: for plain card points, and with multipliers or near the target.
const CALL_ERRORS: [f64; 2] = [1.5, 8.0];

/// The card network's scores are logarithms of odds. These make a [`Prior`] of them.
const POINTS_PER_SCORE: f64 = 0.4;
const CARD_ERROR: f64 = 1.5;
const LASTING_SHARE: f64 = 0.1;

/// The card network knows nothing of the target. Near it, the worst card by points can be the one that wins, so no
/// card starts so far behind that it drops out before its trials are heard.
const CARD_ERROR_NEAR_TARGET: f64 = 4.0;
const MOST_BEHIND_NEAR_TARGET: f64 = 2.0 * CARD_ERROR_NEAR_TARGET;

pub(super) struct Problem<'a> {
    view: &'a View,
    sampler: Sampler,
    pub(super) belief: Belief<'a>,
    pub(super) stakes: Stakes<'a>,
    /// None while the contract is being chosen.
    scene: Option<Scene>,
    pub(super) choices: usize,
    pub(super) prior: Prior,
}

/// One sampled deal, and what came of it.
pub(super) struct Sample {
    pub(super) hands: ByPlayer<CardSet>,
    pub(super) likelihoods: ByPlayer<f64>,
    /// None if the deal was too unlikely to be played out.
    pub(super) trial: Option<Trial>,
    pub(super) iterations: u64,
}

impl Sample {
    pub(super) fn weight(likelihoods: ByPlayer<f64>) -> f64 {
        likelihoods.into_array().iter().product()
    }
}

/// The scene now, and each known card.
fn replay(view: &View) -> Option<(Scene, Vec<Play>)> {
    let (history, state) = (view.history(), view.state()?);
    let steps = || history.tricks().flat_map(Trick::steps);
    let first = steps().next().map_or(state.trick(), |(trick, ..)| trick);
    let caller = history.chooser().map(|chooser| (chooser, history.pushed()));
    let mut scene = Scene::new(first, caller, view.rules().match_bonus() > 0);
    // A view that was made from a bare state does not say who played the earlier cards.
    scene.unplayed = state.unplayed_cards() | steps().map(|(.., card)| card).collect();
    for (count, card) in (!scene.unplayed).iter().enumerate() {
        scene.places[usize::from(card.packed())] = count as u8 % place::ON_TABLE;
    }
    let mut plays = Vec::new();
    for (_, player, card) in steps() {
        plays.push((player, scene, card));
        scene.play(card);
    }
    // The score has the points so far, and has them multiplied.
    scene.points = ByTeam::default();
    scene.tricks = ByTeam::from_fn(|team| state.score().turn_tricks(team) as u8);
    Some((scene, plays))
}

fn card_prior(view: &View, scene: &Scene, stakes: &Stakes<'_>) -> Prior {
    let scores = model::card_scores(scene, view.hand(), view.playable_cards());
    let values = scores.map(|score| f64::from(score) * POINTS_PER_SCORE);
    if !stakes.is_near_target() {
        return Prior {
            values,
            error: CARD_ERROR,
            lasting: LASTING_SHARE,
        };
    }
    let floor = values[best_of(&scores, view.playable_cards().size())] - MOST_BEHIND_NEAR_TARGET;
    Prior {
        values: values.map(|value| value.max(floor)),
        error: CARD_ERROR_NEAR_TARGET,
        lasting: LASTING_SHARE,
    }
}

impl<'a> Problem<'a> {
    /// The decision that is due from the view's seat: a card if there is a contract, and otherwise a call.
    pub(super) fn new(view: &'a View) -> Option<Self> {
        let (stakes, pushed) = (Stakes::new(view), view.history().pushed());
        let (scene, plays) = replay(view).unzip();
        let (choices, prior) = if let Some(scene) = &scene {
            (
                view.playable_cards().size(),
                card_prior(view, scene, &stakes),
            )
        } else {
            let values = call_merits(view.rules(), view.hand(), pushed).map(f64::from);
            (
                7 - usize::from(pushed),
                Prior {
                    values,
                    error: CALL_ERRORS[usize::from(!stakes.are_plain())],
                    lasting: 0.0,
                },
            )
        };
        let (sampler, belief) = (
            Sampler::forgiving(view)?,
            Belief::new(view, plays.into_iter().flatten()),
        );
        Some(Self {
            view,
            sampler,
            belief,
            stakes,
            scene,
            choices,
            prior,
        })
    }

    /// Draws a deal and plays out each of `choices` on it.
    ///
    /// A deal with a weight below `threshold` is played only with a chance in proportion, and then weighs as much as
    /// the threshold. That saves the time of unlikely deals, and leaves the mean as it is.
    pub(super) fn sample(&self, mut rng: Rng, choices: &[usize], threshold: f64) -> Sample {
        let (hands, mut iterations) = (self.sampler.hands(&mut rng), 1);
        let likelihoods = ByPlayer::from_fn(|player| {
            self.belief
                .likelihood(player, hands[player], &mut iterations)
        });
        let (weight, chance) = (
            Sample::weight(likelihoods),
            f64::from(rng.next_u64() as u32) / f64::from(u32::MAX),
        );
        let trial = (weight > chance * threshold).then(|| {
            let mut trial = Trial {
                weight: weight.max(threshold),
                utilities: [0.0; 9],
                points: [0.0; 9],
            };
            for &choice in choices {
                let (scene, first) = match self.scene {
                    Some(scene) => (scene, self.view.playable_cards().get(choice)),
                    None => (self.scene_after(call_at(choice), &hands), None),
                };
                (trial.utilities[choice], trial.points[choice]) =
                    self.stakes.play_out(scene, hands, first, &mut iterations);
            }
            trial
        });
        Sample {
            hands,
            likelihoods,
            trial,
            iterations,
        }
    }

    fn scene_after(&self, mut call: Call, hands: &ByPlayer<CardSet>) -> Scene {
        let (rules, forehand, mut caller) = (
            self.view.rules(),
            self.view.history().forehand(),
            self.view.seat(),
        );
        loop {
            if let Call::Contract(contract) = call {
                let trick =
                    Trick::first_empty(contract, forehand).with_overtrump(rules.overtrump());
                return Scene::new(
                    trick,
                    Some((caller, caller != forehand)),
                    rules.match_bonus() > 0,
                );
            }
            caller = caller.partner();
            call = call_at(best_of(&call_merits(rules, hands[caller], true), 6));
        }
    }
}
