//! The learned networks, which judge cards, calls and predictions. The `train` example makes their weights.
//!
//! What is `pub` here reaches that example through `bots::training`, and nobody else.

mod doubled;
mod layer;
mod network;

use crate::inputs::layout::{Decision, HEADER, ROW_BYTES, Scores};
use crate::inputs::{Subject, cards, hands, scene::Scene};
use crate::objects::{card::Card, card_set::CardSet, deal::Deal};
use crate::support::cpu::{self, Cpu, Kernel};
use crate::support::rng::Rng;
use crate::vocabulary::{color::Color, seats::ByPlayer, seats::PlayerId};
use network::Network;

use std::sync::LazyLock;

/// The networks of calls and predictions count in this many points, so that their weights stay small.
pub const POINTS_PER_HAND_SCORE: f32 = 20.0;

pub(crate) const USUAL_HANDS: usize = 128;

/// A network for each [`Subject`].
#[derive(Debug)]
pub struct Model(Vec<Network>);

/// Each subject's part of a file of weights.
fn tables(bytes: &[u8]) -> Option<Vec<&[u8]>> {
    let mut rest = bytes.strip_prefix(HEADER)?;
    let tables = Subject::ALL.map(|subject| rest.split_off(..subject.table_rows() * ROW_BYTES));
    tables
        .into_iter()
        .collect::<Option<_>>()
        .filter(|_| rest.is_empty())
}

impl Model {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Model> = LazyLock::new(|| {
            Model::new(include_bytes!("weights.bin")).expect("the weights have today's layout")
        });
        &SHIPPED
    }

    /// Reads [`HEADER`] and then each subject's table, row by row.
    /// None if the bytes have another layout.
    pub fn new(bytes: &[u8]) -> Option<Self> {
        let networks = Subject::ALL.into_iter().zip(tables(bytes)?);
        Some(Self(
            networks
                .map(|(subject, table)| Network::new(subject, table))
                .collect(),
        ))
    }

    /// Takes a new table for one subject.
    #[cfg(feature = "training")]
    pub fn replace(&mut self, subject: Subject, table: &[u8]) {
        self.0[subject as usize] = Network::new(subject, table);
    }

    /// For each of `playable` in order, what it brings its player in points, up to a term common to all.
    pub fn card_scores(&self, scene: &Scene, hand: CardSet, playable: CardSet) -> Scores {
        let decision = cpu::dispatch(CardDecision {
            scene,
            hand,
            playable,
        });
        self.0[Subject::of(scene) as usize].scores(&decision)
    }

    /// For each contract and then the push, the card points that the team can expect beyond half.
    /// The push is to a partner who chooses among Schieber's six.
    pub fn call_scores(&self, hand: CardSet, was_pushed: bool) -> Scores {
        self.hand_scores(Subject::Calls, &hands::call_decision(hand, was_pushed))
    }

    /// The shipped [`Model::call_scores`] of some random hands, which are always the same.
    pub(crate) fn usual_call_scores(was_pushed: bool) -> &'static [Scores; USUAL_HANDS] {
        static SCORES: LazyLock<[[Scores; USUAL_HANDS]; 2]> = LazyLock::new(|| {
            let mut rng = Rng::new(0);
            [false, true].map(|was_pushed| {
                let mut scores = Scores::default();
                core::array::from_fn(|number| {
                    // Each hand stands there four times with its colours turned, so that no colour looks better.
                    match number % 4 {
                        0 => {
                            let hand = Deal::random(&mut rng).hands()[PlayerId::Player1];
                            scores = Model::shipped().call_scores(hand, was_pushed);
                        }
                        _ => scores[..Color::ALL.len()].rotate_left(1),
                    }
                    scores
                })
            })
        });
        &SCORES[usize::from(was_pushed)]
    }

    /// The points to predict with `hand`, at `place` in the first trick.
    pub fn prediction(&self, hand: CardSet, trump: Color, place: usize) -> u8 {
        let decision = hands::prediction_decision(hand, trump, place);
        let points = self.hand_scores(Subject::Predictions, &decision)[0];
        points.round().clamp(0.0, 157.0) as u8
    }

    fn hand_scores(&self, subject: Subject, decision: &Decision) -> Scores {
        let network = &self.0[subject as usize];
        network
            .scores(decision)
            .map(|score| score * POINTS_PER_HAND_SCORE)
    }

    /// The best card of `hand`, whose owner is due. Adds to `evaluations` if it had to ask a network.
    #[inline]
    pub fn best_card(&self, scene: &Scene, hand: CardSet, evaluations: &mut u64) -> Card {
        let playable = scene.trick.playable_cards(hand);
        let mut best = 0;
        if playable.size() > 1 {
            *evaluations += 1;
            best = best_of(&self.card_scores(scene, hand, playable)[..playable.size()]);
        }
        playable
            .get(best)
            .expect("a player has a card for each trick")
    }

    /// Plays the best cards until the trick is collected, each player from what they can see.
    pub fn finish_trick(
        &self,
        scene: &mut Scene,
        hands: &ByPlayer<CardSet>,
        evaluations: &mut u64,
    ) {
        for place in scene.trick.size()..4 {
            let hand = hands[scene.trick.player(place)] & scene.unplayed;
            scene.play(self.best_card(scene, hand, evaluations));
        }
    }

    /// As [`Model::finish_trick`], to the end of the turn. `hands` may still hold cards that have been played.
    pub fn finish_turn(&self, scene: &mut Scene, hands: &ByPlayer<CardSet>, evaluations: &mut u64) {
        while !scene.trick.is_full() {
            self.finish_trick(scene, hands, evaluations);
        }
    }
}

/// The place of the highest score, and of the first among equals.
#[inline]
pub fn best_of(scores: &[f32]) -> usize {
    let better = |best: usize, place: usize| {
        if scores[place] > scores[best] {
            place
        } else {
            best
        }
    };
    (1..scores.len()).fold(0, better)
}

/// Describing a decision counts many bits, for which most processors have an instruction.
struct CardDecision<'a> {
    scene: &'a Scene,
    hand: CardSet,
    playable: CardSet,
}

impl Kernel for CardDecision<'_> {
    type Output = Decision;

    #[inline(always)]
    fn run<C: Cpu>(self, _: C) -> Decision {
        cards::decision(self.scene, self.hand, self.playable)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_of_another_layout_are_refused() {
        let mut weights = include_bytes!("weights.bin").to_vec();
        assert!(weights.len() < 2_000_000);
        assert!(Model::new(&weights[..weights.len() - 2]).is_none());
        weights[HEADER.len() - 3] += 1;
        assert!(Model::new(&weights).is_none());
    }
}
