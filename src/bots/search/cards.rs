//! The choice of a card in a game between teams.

use super::conduct::{ByType, Conduct, TYPES};
use super::problem::{Hands, Problem, Trials};
use super::race::{Outcome, Prior};
use super::{countdown::Extras, haste, level::Level};
use super::{stakes::Stakes, sure_wins};
use crate::bots::model::Model;
use crate::bots::{course::Course, customs::Customs, merits::Merits};
use crate::inputs::scene::Scene;
use crate::objects::{card::Card, card_set::CardSet};
use crate::table::view::View;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// How far the card network's difference between two cards is off, trick by trick. In mid-turn most hangs on
/// what the others' cards have shown, which the search reads better.
const ERRORS: [f64; 9] = [1.2, 2.0, 2.2, 3.0, 3.5, 3.5, 3.5, 2.5, 2.5];

/// How far two cards end apart on one deal.
const SPREAD: f64 = 20.0;
/// A card that the network puts further behind is not tried.
const REACH_IN_ERRORS: f64 = 3.5;

/// A share of the network's opinion counts whatever the trials say: real players do not play as the trials' do, and a
/// partner reads most from the expected card. It is this much for each trick that is left.
const LASTING_SHARE: f64 = 0.025;

/// The card network knows nothing of the target, and its haste is rough. The worst card by points can be the one that
/// wins, so near the target the trials count for more, and no card starts far behind.
const ERROR_NEAR_TARGET: f64 = 10.0;
const MOST_BEHIND_NEAR_TARGET: f64 = 8.0;

/// In the first trick the others have shown little, and a playout is longest. Beyond this, time gains a fifth of what
/// it does in the next tricks.
const ITERATIONS_IN_FIRST_TRICK: u64 = 8_000;

/// A beginner's card loses at most this many points by the network's opinion, which does not count beyond that.
const BEGINNERS_REACH: f64 = 3.0;
const BEGINNERS_ERROR: f64 = 30.0;

pub(super) struct CardProblem<'a> {
    view: &'a View,
    scene: Scene,
    cards: Vec<Card>,
    conducts: ByPlayer<Conduct>,
    merits: Merits<'a>,
    stakes: Stakes<'a>,
    is_beginner: bool,
    keeps_customs: bool,
}

impl<'a> CardProblem<'a> {
    /// None unless a card is due from the view's seat.
    pub(super) fn new(view: &'a View, level: Level, keeps_customs: bool) -> Option<Self> {
        let course = view.trick_to_play().and_then(|_| Course::of(view))?;
        let (scene, mut conducts) = (course.scene(), Conduct::of_teams(view, Some(&course)));
        conducts[view.seat().partner()].keeps_customs = keeps_customs;
        let is_beginner = level == Level::Easy;
        Some(Self {
            view,
            scene,
            cards: view.playable_cards().iter().collect(),
            conducts,
            merits: Merits::new(view),
            stakes: Stakes::new(view, Some(&scene)),
            is_beginner,
            keeps_customs: keeps_customs || is_beginner,
        })
    }

    /// The most that a level should spend on this card.
    pub(super) fn useful_iterations(&self) -> u64 {
        match self.scene.trick.index() {
            0 if !self.is_near_target() => ITERATIONS_IN_FIRST_TRICK,
            _ => u64::MAX,
        }
    }

    fn is_near_target(&self) -> bool {
        // A team seldom takes more than four fifths of what is left.
        self.stakes.is_won_with(self.scene.points_left() * 4 / 5)
    }

    /// What the customs make each card worth, if the bot keeps them.
    fn worths_by_custom(&self) -> Vec<f64> {
        let customs = Customs::of(self.view).filter(|_| self.keeps_customs);
        let customary = customs.and_then(|customs| customs.customary(self.view.hand()));
        let worth = |&card: &Card| {
            customary
                .filter(|it| it.cards.contains(card))
                .map_or(0.0, |it| it.worth)
        };
        self.cards.iter().map(worth).collect()
    }

    /// Puts out of a beginner's reach what every beginner is told not to do.
    fn beginners_prior(&self, mut values: Vec<f64>) -> Prior {
        let trick = self.scene.trick;
        let is_partners = trick.winning_player() == Some(self.view.seat().partner());
        let trumps_partner = |card: Card| {
            is_partners
                && trick.trump() == Some(card.color())
                && trick.base_color() != trick.trump()
        };
        let spread = highest(&values) - values.iter().copied().fold(f64::MAX, f64::min);
        let out_of_reach = spread + 2.0 * BEGINNERS_REACH;
        for ((value, &card), worth) in values
            .iter_mut()
            .zip(&self.cards)
            .zip(self.worths_by_custom())
        {
            *value += worth.min(BEGINNERS_REACH)
                - f64::from(trumps_partner(card)) * (out_of_reach + BEGINNERS_REACH);
        }
        Prior {
            bonuses: vec![0.0; values.len()],
            values,
            error: BEGINNERS_ERROR,
            reach: BEGINNERS_REACH,
            spread: SPREAD,
        }
    }
}

fn highest(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::MIN, f64::max)
}

impl Trials for CardProblem<'_> {
    fn own_hand(&self) -> (PlayerId, CardSet) {
        (self.view.seat(), self.view.hand())
    }

    fn prior(&self) -> Prior {
        let (hand, playable) = (self.view.hand(), self.view.playable_cards());
        let scores = match self.stakes.countdown(&self.scene, Extras::default()) {
            Some(countdown) if !self.is_beginner => {
                haste::card_scores(&self.scene, hand, playable, &countdown)
            }
            _ => Model::shipped().card_scores(&self.scene, hand, playable),
        };
        let mut values = scores.map(f64::from)[..self.cards.len()].to_vec();
        if self.is_beginner {
            return self.beginners_prior(values);
        }
        let index = self.scene.trick.index();
        let mut error = ERRORS[index];
        let mut lasting = LASTING_SHARE * (9 - index) as f64;
        if self.is_near_target() {
            lasting = 0.0;
            let floor = highest(&values) - MOST_BEHIND_NEAR_TARGET;
            values
                .iter_mut()
                .for_each(|value| *value = value.max(floor));
            error = ERROR_NEAR_TARGET;
        }
        let sure_wins = sure_wins::cards(&self.stakes, &self.scene, &self.cards);
        let by_custom = values.iter().zip(self.worths_by_custom());
        Prior {
            bonuses: by_custom
                .map(|(value, worth)| lasting * value + worth)
                .collect(),
            values,
            error,
            reach: REACH_IN_ERRORS * error,
            spread: SPREAD,
        }
        .only(&sure_wins)
    }

    fn are_alike(&self, first: usize, second: usize) -> bool {
        let (scene, cards) = (&self.scene, [self.cards[first], self.cards[second]]);
        let others = (scene.unplayed - self.view.hand()) | scene.trick.cards();
        let [first, second] = cards.map(|card| {
            (
                card.color(),
                scene.trick.card_points(card),
                scene.cards_above(card) & others,
            )
        });
        first == second
    }

    fn likelihood(&self, player: PlayerId, hand: CardSet, iterations: &mut u64) -> ByType<f64> {
        match self.is_beginner {
            true => [1.0; TYPES],
            false => self.conducts[player].likelihood(hand, &self.merits, iterations),
        }
    }

    fn play_out(&self, hands: &Hands, choices: &[usize], iterations: &mut u64) -> Vec<Outcome> {
        let extras = self.stakes.extras(hands, self.scene.trick);
        let play_out = |&choice: &usize| {
            let mut scene = self.scene;
            scene.play(self.cards[choice]);
            if !self.is_beginner {
                return self
                    .stakes
                    .play_out(&self.scene, scene, hands, extras, iterations);
            }
            if !scene.trick.is_empty() {
                Model::shipped().finish_trick(&mut scene, hands, iterations);
            }
            let us = self.view.seat().team();
            let [ours, theirs] = [us, us.other()].map(|team| f64::from(scene.points(team, 0)));
            Outcome {
                utility: (ours - theirs) / 2.0,
                ..self
                    .stakes
                    .play_out(&self.scene, scene, hands, extras, iterations)
            }
        };
        choices.iter().map(play_out).collect()
    }
}

impl Problem for CardProblem<'_> {
    type Choice = Card;

    fn choices(&self) -> &[Card] {
        &self.cards
    }

    fn value(&self, best_points: f64, behind: f64) -> f64 {
        (best_points - self.stakes.scale * behind).max(0.0)
    }
}
