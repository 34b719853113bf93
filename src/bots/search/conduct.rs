//! How likely a hidden hand is, given what its owner called and played.
//!
//! The networks say what they would have done with that hand. A player is taken to be one of two types, and their
//! moves show which: one plays much as the networks do, the other loosely and by the customs, as people and simple
//! bots do. Either may make any move at all, so no move rules a hand out.

use crate::bots::course::Course;
use crate::bots::customs::Customs;
use crate::bots::merits::Merits;
use crate::bots::model::Model;
use crate::inputs::scene::{Goal, Scene};
use crate::objects::{card::Card, card_set::CardSet};
use crate::table::{calling::CallingRound, view::View};
use crate::vocabulary::seats::ByPlayer;

/// How loosely a player is taken to follow the networks.
#[derive(Clone, Copy)]
struct Tolerance {
    /// A move that is worse by this many points is e times less likely.
    temperature: f32,
    any_move: f32,
}

/// Something for a player who is like the networks, and for a loose one.
type ByType<T> = [T; 2];

const SHARES_OF_TYPES: ByType<f64> = [0.8, 0.2];
const CALLS: ByType<Tolerance> = [Tolerance::new(1.5, 0.01), Tolerance::new(6.0, 0.05)];
/// The first is what fits the cards of a search bot best.
const CARDS: ByType<Tolerance> = [Tolerance::new(0.7, 0.01), Tolerance::new(2.2, 0.1)];

impl Tolerance {
    const fn new(temperature: f32, any_move: f32) -> Self {
        Self {
            temperature,
            any_move,
        }
    }

    fn chance(self, scores: &[f32], chosen: usize) -> f64 {
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        // (1 + x/64)^64, by squaring six times, stands in for e^x, as the platform's `exp` differs in its last bits.
        let odds = |score: &f32| {
            let root = (1.0 + (score - best) / (64.0 * self.temperature)).max(0.5);
            (0..6).fold(root, |power, _| power * power)
        };
        let share = odds(&scores[chosen]) / scores.iter().map(odds).sum::<f32>();
        f64::from((1.0 - self.any_move) * share + self.any_move / scores.len() as f32)
    }
}

/// A card, and what its player saw.
struct Play {
    scene: Scene,
    customs: Option<Customs>,
    card: Card,
}

/// What one player has done.
#[derive(Default)]
pub(super) struct Conduct {
    /// Each with the place of the call among those of the round.
    calls: Vec<(CallingRound, usize)>,
    plays: Vec<Play>,
    pub(super) played: CardSet,
    /// Whether the player keeps the customs even if they are like the networks otherwise.
    pub(super) keeps_customs: bool,
}

impl Conduct {
    /// The calls and cards of a game between teams.
    pub(super) fn of_teams(view: &View, course: Option<&Course>) -> ByPlayer<Self> {
        let of_cards = |course| Self::of_cards(course, Customs::at_start_of(view));
        let mut conducts = course.map(of_cards).unwrap_or_default();
        let now = view.history().calling;
        let rounds = now.before_each_push().chain([now]);
        for (round, (player, call)) in rounds.zip(view.history().calls()) {
            let place = round.calls(view.rules()).position(|open| open == call);
            conducts[player]
                .calls
                .extend(place.map(|place| (round, place)));
        }
        conducts
    }

    pub(super) fn of_cards(course: &Course, mut customs: Option<Customs>) -> ByPlayer<Self> {
        let (mut conducts, mut scene) = (ByPlayer::<Self>::default(), course.start);
        for &card in &course.cards {
            let conduct = &mut conducts[scene.trick.player(scene.trick.size())];
            conduct.plays.push(Play {
                scene,
                customs,
                card,
            });
            conduct.played = conduct.played.add(card);
            scene.play(card);
            customs.iter_mut().for_each(|customs| customs.play(card));
        }
        conducts
    }

    /// The chance of these calls and cards, if their player now holds `hand`.
    pub(super) fn likelihood(
        &self,
        hand: CardSet,
        merits: &Merits<'_>,
        iterations: &mut u64,
    ) -> f64 {
        let mut chances = SHARES_OF_TYPES;
        for &(round, chosen) in &self.calls {
            *iterations += 1;
            let merits = merits.of(round, hand | self.played);
            for (chance, tolerance) in chances.iter_mut().zip(CALLS) {
                *chance *= tolerance.chance(&merits, chosen);
            }
        }
        self.after_cards(chances, hand, None, iterations)
    }

    /// The chance of these cards, if their player now holds `hand` and has been playing for `goal`.
    pub(super) fn likelihood_of_cards(
        &self,
        hand: CardSet,
        goal: Goal,
        iterations: &mut u64,
    ) -> f64 {
        self.after_cards(SHARES_OF_TYPES, hand, Some(goal), iterations)
    }

    fn after_cards(
        &self,
        mut chances: ByType<f64>,
        mut hand: CardSet,
        goal: Option<Goal>,
        iterations: &mut u64,
    ) -> f64 {
        let [like_the_networks, loose] = &mut chances;
        for Play {
            scene,
            customs,
            card,
        } in self.plays.iter().rev()
        {
            hand = hand.add(*card);
            let playable = scene.trick.playable_cards(hand);
            let chosen = playable.iter().position(|other| other == *card);
            let Some(chosen) = chosen.filter(|_| playable.size() > 1) else {
                continue;
            };
            *iterations += 1;
            let mut scene = *scene;
            scene.goal = goal.unwrap_or(scene.goal);
            let scores = Model::shipped().card_scores(&scene, hand, playable);
            let mut with_customs = scores;
            if let Some(customary) = customs.and_then(|customs| customs.customary(hand)) {
                for (score, card) in with_customs.iter_mut().zip(playable) {
                    *score += f32::from(customary.cards.contains(card)) * customary.worth as f32;
                }
            }
            let expected = if self.keeps_customs {
                &with_customs
            } else {
                &scores
            };
            *like_the_networks *= CARDS[0].chance(&expected[..playable.size()], chosen);
            *loose *= CARDS[1].chance(&with_customs[..playable.size()], chosen);
        }
        chances.iter().sum()
    }
}
