//! How likely a hidden hand is, given what its owner called and played.
//!
//! The networks say what they would have done with that hand. A player is taken to be one of four types, and their
//! moves show which: one plays much as the networks do, one as people do on average, one has people's habits and
//! hardly ever strays from them, and one has sense but few habits. Each may make any move at all, so no move rules a
//! hand out.

use crate::bots::course::Course;
use crate::bots::customs::{self, Customs};
use crate::bots::merits::Merits;
use crate::bots::model::Model;
use crate::bots::people;
use crate::inputs::layout::Scores;
use crate::inputs::scene::{Goal, Scene};
use crate::objects::{card::Card, card_set::CardSet};
use crate::table::{calling::CallingRound, view::View};
use crate::vocabulary::seats::ByPlayer;
use core::array;

/// How loosely a player is taken to follow the scores of the moves.
#[derive(Clone, Copy)]
struct Tolerance {
    /// A move that is worse by this many points is e times less likely.
    temperature: f32,
    /// The chance of a move at random.
    any_move: f32,
}

/// Something for a player who is like the networks, for an average person, for one who is set in their ways, and for
/// one with few habits.
pub(super) type ByType<T> = [T; TYPES];
pub(super) const TYPES: usize = 4;

const SHARES_OF_TYPES: ByType<f64> = [0.45, 0.2, 0.15, 0.2];
/// Players tend to be of a kind. This is how often the two opponents are, and how often all three others.
const OPPONENTS_ALIKE: f64 = 0.3;
const ALL_ALIKE: f64 = 0.4;

const CALLS: ByType<Tolerance> = [
    Tolerance::new(1.5, 0.01),
    Tolerance::new(6.0, 0.05),
    Tolerance::new(6.0, 0.05),
    Tolerance::new(6.0, 0.05),
];
/// The first is in the networks' scores, and is what fits the cards of a search bot best. The others are in the log
/// odds of `people`.
const CARDS: ByType<Tolerance> = [
    Tolerance::new(0.7, 0.01),
    Tolerance::new(1.0, 0.01),
    Tolerance::new(0.4, 0.03),
    Tolerance::new(1.0, 0.06),
];
/// The log odds of a player with few habits take so much of the networks' scores, and of the odds of `people`. That
/// fits the cards of a program which searches with random playouts.
const FEW_HABITS: [f32; 2] = [0.2, 0.4];
/// In Misère and Differenzler nothing is known of people's habits, and they are taken to follow the networks loosely.
const LOOSE: Tolerance = Tolerance::new(2.2, 0.1);

/// The chance of all that the three others have done, from each one's chance by type, in the order of play.
pub(super) fn joint([right, opposite, left]: [ByType<f64>; 3]) -> f64 {
    let alike = |a: ByType<f64>, b: ByType<f64>| array::from_fn(|kind| a[kind] * b[kind]);
    let mean = |chances: ByType<f64>| alike(SHARES_OF_TYPES, chances).iter().sum::<f64>();
    let opponents = alike(right, left);
    (1.0 - OPPONENTS_ALIKE - ALL_ALIKE) * mean(right) * mean(opposite) * mean(left)
        + OPPONENTS_ALIKE * mean(opponents) * mean(opposite)
        + ALL_ALIKE * mean(alike(opponents, opposite))
}

impl Tolerance {
    const fn new(temperature: f32, any_move: f32) -> Self {
        Self {
            temperature,
            any_move,
        }
    }

    fn chance(self, scores: &[f32], chosen: usize) -> f64 {
        let best = scores.iter().copied().fold(f32::MIN, people::higher_of);
        let odds = |score: &f32| people::exp((score - best) / self.temperature);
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
    ) -> ByType<f64> {
        let mut chances = [1.0; TYPES];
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
    ) -> ByType<f64> {
        self.after_cards([1.0; TYPES], hand, Some(goal), iterations)
    }

    fn after_cards(
        &self,
        mut chances: ByType<f64>,
        mut hand: CardSet,
        goal: Option<Goal>,
        iterations: &mut u64,
    ) -> ByType<f64> {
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
            let sight = customs.and_then(|customs| customs.sight(hand));
            let customary = sight.as_ref().and_then(customs::customary);
            let (count, mut expected) = (playable.size(), scores);
            if let Some(customary) = customary.filter(|_| self.keeps_customs) {
                for (score, card) in expected.iter_mut().zip(playable) {
                    *score += f32::from(customary.cards.contains(card)) * customary.worth as f32;
                }
            }
            chances[0] *= CARDS[0].chance(&expected[..count], chosen);
            match sight.and_then(|sight| people::log_odds(&sight, &scores[..count], customary)) {
                Some(odds) => {
                    chances[1] *= CARDS[1].chance(&odds[..count], chosen);
                    chances[2] *= CARDS[2].chance(&odds[..count], chosen);
                    let weak_odds: Scores = array::from_fn(|card| {
                        FEW_HABITS[0] * scores[card] + FEW_HABITS[1] * odds[card]
                    });
                    chances[3] *= CARDS[3].chance(&weak_odds[..count], chosen);
                }
                None => {
                    let chance = LOOSE.chance(&scores[..count], chosen);
                    chances[1..].iter_mut().for_each(|all| *all *= chance);
                }
            }
        }
        chances
    }
}
