//! The choice of a prediction or a card in Differenzler.

use super::conduct::{ByType, Conduct, TYPES};
use super::level::Level;
use super::problem::{Hands, Problem, Trials};
use super::race::{Outcome, Prior};
use crate::bots::course::{self, Course};
use crate::bots::model::Model;
use crate::inputs::scene::{Goal, Scene};
use crate::objects::{card::Card, card_set::CardSet};
use crate::table::{action::Phase, view::View};
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// How far two choices end apart on one deal.
const SPREAD: f64 = 12.0;

/// How far the networks' difference between two cards or predictions is off. A beginner goes by a few deals alone,
/// among the choices within reach.
const ERROR: f64 = 1.5;
const REACH: f64 = 6.0;
const BEGINNERS_ERROR: f64 = 30.0;
const BEGINNERS_REACH: f64 = 2.5;

/// The predictions that are tried, by their distance from the network's.
const DISTANCES: [i32; 11] = [-13, -9, -6, -4, -2, 0, 2, 4, 6, 9, 13];
/// A prediction that is off by the root of this costs about a point.
const SQUARE_OF_A_POINT: f64 = 60.0;

/// An open prediction that is this far from the network's for a hand makes the hand four times less likely.
const USUAL_DISAGREEMENT: f64 = 12.0;

/// What both decisions have in common.
struct Turn<'a> {
    view: &'a View,
    scene: Scene,
    conducts: ByPlayer<Conduct>,
    is_beginner: bool,
}

impl<'a> Turn<'a> {
    fn new(view: &'a View, phase: Phase, level: Level) -> Option<Self> {
        let course = view.is_due(phase).then(|| Course::of(view))??;
        Some(Self {
            view,
            scene: course.scene(),
            conducts: Conduct::of_cards(&course, None),
            is_beginner: level == Level::Easy,
        })
    }

    fn prior(&self, values: Vec<f64>) -> Prior {
        Prior {
            bonuses: vec![0.0; values.len()],
            values,
            error: if self.is_beginner {
                BEGINNERS_ERROR
            } else {
                ERROR
            },
            reach: if self.is_beginner {
                BEGINNERS_REACH
            } else {
                REACH
            },
            spread: SPREAD,
        }
    }

    /// What the network would have predicted in the place of `player`, who now holds `hand`.
    fn guess(&self, player: PlayerId, hand: CardSet, iterations: &mut u64) -> u8 {
        *iterations += 1;
        course::prediction(self.view, player, hand | self.conducts[player].played)
    }

    fn known_prediction(&self, player: PlayerId) -> Option<u8> {
        self.view
            .history()
            .prediction(player)
            .map(|points| points as u8)
    }

    fn predictions(&self, hands: &Hands, iterations: &mut u64) -> ByPlayer<u8> {
        ByPlayer::from_fn(|player| {
            self.known_prediction(player)
                .unwrap_or_else(|| self.guess(player, hands[player], iterations))
        })
    }

    fn likelihood(&self, player: PlayerId, hand: CardSet, iterations: &mut u64) -> ByType<f64> {
        let (known, conduct) = (self.known_prediction(player), &self.conducts[player]);
        if self.is_beginner || known.is_none() && conduct.played.is_empty() {
            return [1.0; TYPES];
        }
        let guess = self.guess(player, hand, iterations);
        let prediction = known.unwrap_or(guess);
        let disagreement = f64::from(prediction.abs_diff(guess)) / USUAL_DISAGREEMENT;
        let root = 1.0 / (1.0 + disagreement * disagreement);
        // A player's choice depends on no prediction but their own.
        let goal = Goal::Predictions(ByPlayer::new([prediction; 4]));
        conduct
            .likelihood_of_cards(hand, goal, iterations)
            .map(|chance| root * root * chance)
    }

    fn play_out(
        &self,
        mut scene: Scene,
        predictions: ByPlayer<u8>,
        hands: &Hands,
        iterations: &mut u64,
    ) -> Outcome {
        scene.goal = Goal::Predictions(predictions);
        Model::shipped().finish_turn(&mut scene, hands, iterations);
        let [prediction, points, tricks] =
            [predictions, scene.taken, scene.tricks].map(|all| all[self.view.seat()].into());
        let penalty = self.view.rules().penalty(prediction, points, tricks);
        Outcome {
            utility: -f64::from(penalty),
            points: penalty.into(),
        }
    }
}

/// A decision among `choices`, which are predictions or cards.
pub(super) struct Decision<'a, T> {
    turn: Turn<'a>,
    choices: Vec<T>,
    /// The networks' opinion of each choice.
    values: Vec<f64>,
    /// Makes a choice.
    make: fn(T, &mut Scene, &mut u8),
}

/// None unless a prediction is due from the view's seat.
pub(super) fn predictions(view: &View, level: Level) -> Option<Decision<'_, u32>> {
    let turn = Turn::new(view, Phase::Predicting, level)?;
    let guess = i32::from(turn.guess(view.seat(), view.hand(), &mut 0));
    let mut choices = Vec::from(DISTANCES.map(|distance| (guess + distance).clamp(0, 157)));
    choices.dedup();
    Some(Decision {
        turn,
        values: choices
            .iter()
            .map(|points| -f64::from((points - guess).pow(2)) / SQUARE_OF_A_POINT)
            .collect(),
        choices: choices.into_iter().map(i32::cast_unsigned).collect(),
        make: |points, _, prediction| *prediction = points as u8,
    })
}

/// None unless a card is due from the view's seat.
pub(super) fn cards(view: &View, level: Level) -> Option<Decision<'_, Card>> {
    let (turn, playable) = (
        Turn::new(view, Phase::Playing, level)?,
        view.playable_cards(),
    );
    let scores = Model::shipped().card_scores(&turn.scene, view.hand(), playable);
    Some(Decision {
        turn,
        choices: playable.iter().collect(),
        values: scores.map(f64::from)[..playable.size()].to_vec(),
        make: |card, scene, _| scene.play(card),
    })
}

impl<T: Copy + Sync> Trials for Decision<'_, T> {
    fn own_hand(&self) -> (PlayerId, CardSet) {
        (self.turn.view.seat(), self.turn.view.hand())
    }

    fn prior(&self) -> Prior {
        self.turn.prior(self.values.clone())
    }

    fn likelihood(&self, player: PlayerId, hand: CardSet, iterations: &mut u64) -> ByType<f64> {
        self.turn.likelihood(player, hand, iterations)
    }

    fn play_out(&self, hands: &Hands, choices: &[usize], iterations: &mut u64) -> Vec<Outcome> {
        let predictions = self.turn.predictions(hands, iterations);
        let play_out = |&choice: &usize| {
            let (mut scene, mut predictions) = (self.turn.scene, predictions);
            (self.make)(
                self.choices[choice],
                &mut scene,
                &mut predictions[self.turn.view.seat()],
            );
            self.turn.play_out(scene, predictions, hands, iterations)
        };
        choices.iter().map(play_out).collect()
    }
}

impl<T: Copy + Sync> Problem for Decision<'_, T> {
    type Choice = T;

    fn choices(&self) -> &[T] {
        &self.choices
    }

    fn value(&self, best_penalty: f64, behind: f64) -> f64 {
        best_penalty + behind
    }
}
