//! Turns that the networks play against themselves, and what they learn from each decision.
//!
//! At a decision, the choices that look good are each played out to the end of the turn, on the true deal. That is
//! the search bot's trial, on one deal and with no need to guess it.

use crate::learner::{Lesson, Outcomes, Tried};
use jass::bots::training::{Model, best_of};
use jass::inputs::hands::{PUSH, call_decision, prediction_decision};
use jass::inputs::scene::{Caller, Goal, Scene};
use jass::inputs::{Subject, cards};
use jass::options::{UndenufeEleven, Undertrump};
use jass::{ByPlayer, CardSet, Color, Contract, Deal, PlayerId, Rng, Trick};
use std::ops::Range;

pub const FOREHAND: PlayerId = PlayerId::Player1;

/// Places among the choices of a call.
pub const SCHIEBERS_SIX: Range<usize> = 0..6;
pub const CHANGING_ORDER: Range<usize> = 6..12;
pub const MISERE: Range<usize> = 12..13;

/// A card that scores this many points below the best is tried e times less often, down to the least chance.
const TRYING_TEMPERATURE: f32 = 2.0;
const LEAST_CHANCE_TO_TRY: f32 = 0.015;
/// The same for the card that is played. Now and then it is any card, so that the networks know other partners.
const PLAYING_TEMPERATURE: f32 = 0.5;
const CHANCE_OF_ANY_CARD: f32 = 0.01;
/// In the first three tricks, and in the later ones. An early card takes longest to play out and has least to teach.
const CHANCES_OF_A_LESSON: [f32; 4] = [0.35, 0.5, 0.7, 1.0];
/// Calls and predictions stray by up to this many points.
const CALL_NOISE: f32 = 5.0;
const PREDICTION_NOISE: f32 = 8.0;

type Hands = ByPlayer<CardSet>;

pub struct SelfPlay {
    pub model: Model,
    rng: Rng,
    lessons: Vec<(Subject, Lesson)>,
}

pub fn first_trick(call: usize, leader: PlayerId) -> Trick {
    Trick::first_empty(
        Contract::all().nth(call).expect("the call is a contract"),
        leader,
    )
}

impl SelfPlay {
    pub fn new(model: Model, rng: Rng) -> Self {
        Self {
            model,
            rng,
            lessons: Vec::new(),
        }
    }

    pub fn play_turn(&mut self) -> Vec<(Subject, Lesson)> {
        let hands = Deal::random(&mut self.rng).hands();
        // Most of the time goes to plain Schieber, which is played most.
        let scene = match self.rng.below(100) {
            0..78 => self.call(&hands, SCHIEBERS_SIX),
            78..81 => Scene::new(first_trick(self.rng.below(4), FOREHAND), None, Goal::Points),
            // Late in a Coiffeur, any hand may have to call any row.
            81..84 => {
                let call = self.rng.below(PUSH);
                self.call(&hands, call..call + 1)
            }
            84..90 => self.call(&hands, CHANGING_ORDER),
            90..93 => self.call(&hands, MISERE),
            _ => self.predict(&hands),
        };
        let scene = self.with_house_rules(scene);
        self.play_cards(scene, &hands);
        std::mem::take(&mut self.lessons)
    }

    fn happens(&mut self, chance: f32) -> bool {
        self.fraction() < chance
    }

    /// From 0 up to 1.
    fn fraction(&mut self) -> f32 {
        self.rng.below(1 << 24) as f32 / (1 << 24) as f32
    }

    fn noise(&mut self, reach: f32) -> f32 {
        reach * (self.fraction() - self.fraction())
    }

    fn with_house_rules(&mut self, mut scene: Scene) -> Scene {
        if scene.goal == Goal::Points && self.happens(0.3) {
            scene.goal = Goal::PointsAndMatch;
        }
        if self.happens(0.08) {
            scene.trick = scene.trick.with_undertrump(Undertrump::WhenVoid);
        }
        if self.happens(0.08) {
            scene.trick = scene.trick.with_undenufe_eleven(UndenufeEleven::Ace);
        }
        scene
    }

    fn played_out(&self, mut scene: Scene, hands: &Hands) -> Scene {
        self.model.finish_turn(&mut scene, hands, &mut 0);
        scene
    }

    /// The start of a turn in one of the `allowed` contracts.
    fn call(&mut self, hands: &Hands, allowed: Range<usize>) -> Scene {
        let may_push = allowed == SCHIEBERS_SIX || self.happens(0.4);
        let mut caller = Caller {
            player: FOREHAND,
            was_pushed: false,
        };
        let mut call = self.choose_call(hands, caller, allowed.clone(), may_push);
        if call == PUSH {
            caller = Caller {
                player: FOREHAND.partner(),
                was_pushed: true,
            };
            call = self.choose_call(hands, caller, allowed, false);
        }
        self.start(call, caller)
    }

    fn start(&mut self, call: usize, caller: Caller) -> Scene {
        // Who leads after a push is a house rule.
        let caller_leads = self.happens(if SCHIEBERS_SIX.contains(&call) {
            0.03
        } else {
            0.7
        });
        let leader = if caller_leads {
            caller.player
        } else {
            FOREHAND
        };
        Scene::new(first_trick(call, leader), Some(caller), Goal::Points)
    }

    fn choose_call(
        &mut self,
        hands: &Hands,
        caller: Caller,
        allowed: Range<usize>,
        may_push: bool,
    ) -> usize {
        let scores = self
            .model
            .call_scores(hands[caller.player], caller.was_pushed);
        let scores = scores.map(|score| score + self.noise(CALL_NOISE));
        let best = allowed.start + best_of(&scores[allowed]);
        let call = if may_push && scores[PUSH] > scores[best] {
            PUSH
        } else {
            best
        };

        // Calls are quickly learned, so most turns keep their time for the cards.
        if self.happens(0.15) {
            let (mut tried, any) = (Tried::default(), self.rng.below(PUSH));
            for call in [Some(best), may_push.then_some(PUSH), Some(any)]
                .into_iter()
                .flatten()
            {
                tried[call] = Some(self.try_call(hands, call, caller));
            }
            let decision = call_decision(hands[caller.player], caller.was_pushed);
            let outcomes = Outcomes::OfHand(tried);
            self.lessons
                .push((Subject::Calls, Lesson { decision, outcomes }));
        }
        call
    }

    fn try_call(&mut self, hands: &Hands, mut call: usize, mut caller: Caller) -> f32 {
        if call == PUSH {
            caller = Caller {
                player: caller.player.partner(),
                was_pushed: true,
            };
            call = best_of(&self.model.call_scores(hands[caller.player], true)[SCHIEBERS_SIX]);
        }
        let scene = self.start(call, caller);
        self.played_out(scene, hands).outcome(caller.player)
    }

    /// The start of a turn of Differenzler. A prediction is fitted to the points that were taken in aiming at it.
    fn predict(&mut self, hands: &Hands) -> Scene {
        let trump = Color::ALL[self.rng.below(4)];
        let trick = Trick::first_empty(trump, FOREHAND).with_undertrump(Undertrump::WhenVoid);
        let best =
            ByPlayer::from_fn(|player| self.model.prediction(hands[player], trump, player.index()));
        let end = self.played_out(Scene::new(trick, None, Goal::Predictions(best)), hands);
        for player in PlayerId::ALL {
            // A miss counts by its distance, not its square, so the best prediction is near the median.
            let (predicted, mut tried) = (f32::from(best[player]), Tried::default());
            tried[0] =
                Some(predicted + (f32::from(end.taken[player]) - predicted).clamp(-6.0, 6.0));
            let decision = prediction_decision(hands[player], trump, player.index());
            let outcomes = Outcomes::OfHand(tried);
            self.lessons
                .push((Subject::Predictions, Lesson { decision, outcomes }));
        }
        let strayed =
            best.map(|points| (f32::from(points) + self.noise(PREDICTION_NOISE)).round() as u8);
        Scene::new(trick, None, Goal::Predictions(strayed))
    }

    fn play_cards(&mut self, mut scene: Scene, hands: &Hands) {
        // Where the best cards lead from here. It holds for as long as the best card is the one played.
        let mut best_end: Option<Scene> = None;
        let mut unplayed = CardSet::ALL_CARDS;
        while let Some(player) = scene.trick.next_player() {
            let hand = hands[player] & unplayed;
            let playable = scene.trick.playable_cards(hand);
            let mut played = 0;
            if playable.size() > 1 {
                let scores = &self.model.card_scores(&scene, hand, playable)[..playable.size()];
                let best = best_of(scores);
                let odds = |place: usize, temperature: f32| {
                    ((scores[place] - scores[best]) / temperature).exp()
                };
                played = self.draw(scores.len(), |place| odds(place, PLAYING_TEMPERATURE));

                let mut ends = [None; 9];
                let worth_trying: Vec<usize> = (0..scores.len())
                    .filter(|&place| {
                        self.happens(odds(place, TRYING_TEMPERATURE).max(LEAST_CHANCE_TO_TRY))
                    })
                    .collect();
                if worth_trying.len() > 1
                    && self.happens(CHANCES_OF_A_LESSON[scene.trick.index().min(3)])
                {
                    let mut tried = Tried::default();
                    for place in worth_trying {
                        let end = best_end.filter(|_| place == best).unwrap_or_else(|| {
                            let mut next = scene;
                            next.play(playable.get(place).expect("the card is playable"));
                            self.played_out(next, hands)
                        });
                        (tried[place], ends[place]) = (Some(end.outcome(player)), Some(end));
                    }
                    let decision = cards::decision(&scene, hand, playable);
                    let outcomes = Outcomes::OfCards(tried);
                    self.lessons
                        .push((Subject::of(&scene), Lesson { decision, outcomes }));
                }
                best_end = ends[played].or(best_end.filter(|_| played == best));
            }
            let card = playable
                .get(played)
                .expect("a player has a card for each trick");
            unplayed = unplayed.remove(card);
            scene.play(card);
        }
    }

    /// One of `count` places, by its odds.
    fn draw(&mut self, count: usize, odds: impl Fn(usize) -> f32) -> usize {
        if self.happens(CHANCE_OF_ANY_CARD) {
            return self.rng.below(count);
        }
        let mut rest = self.fraction() * (0..count).map(&odds).sum::<f32>();
        let passed = (0..count - 1).take_while(|&place| {
            rest -= odds(place);
            rest >= 0.0
        });
        passed.count()
    }
}
