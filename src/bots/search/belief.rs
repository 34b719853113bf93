//! How likely a hidden hand is, given what its owner called and played.
//!
//! The networks say what they would have done with that hand. People and other bots play differently, so those
//! chances are flattened, and mixed with a chance of any move at all: no move rules a hand out.

use crate::bots::model::{self, scene::Scene};
use crate::objects::{card::Card, card_set::CardSet};
use crate::rules::rule_set::Rules;
use crate::table::{action::Call, view::View};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// How loosely a player is taken to follow the networks.
#[derive(Clone, Copy)]
struct Tolerance {
    temperature: f32,
    any_move: f32,
}

const CALLS: Tolerance = Tolerance {
    temperature: 4.0,
    any_move: 0.05,
};
const PARTNERS_CARDS: Tolerance = Tolerance {
    temperature: 1.5,
    any_move: 0.1,
};
const OPPONENTS_CARDS: Tolerance = Tolerance {
    temperature: 2.5,
    any_move: 0.3,
};

impl Tolerance {
    fn chance(self, scores: &[f32], chosen: usize) -> f64 {
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        // (1 + x/64)^64 stands in for e^x, as the platform's `exp` differs in its last bits.
        let odds = |score: &f32| {
            (0..6).fold(
                (1.0 + (score - best) / self.temperature / 64.0).max(0.5),
                |power, _| power * power,
            )
        };
        let share = odds(&scores[chosen]) / scores.iter().map(odds).sum::<f32>();
        f64::from((1.0 - self.any_move) * share + self.any_move / scores.len() as f32)
    }
}

/// What each call promises under `rules`, in points of an average contract. A push gets the average multiplier.
pub(super) fn call_merits(rules: &Rules, hand: CardSet, pushed: bool) -> [f32; 9] {
    let mut merits = model::call_scores(hand, pushed);
    for (merit, contract) in merits.iter_mut().zip(Contract::ALL) {
        *merit *= rules.multiplier(contract) as f32 / mean_multiplier(rules) as f32;
    }
    merits
}

pub(super) fn mean_multiplier(rules: &Rules) -> f64 {
    f64::from(
        Contract::ALL
            .iter()
            .map(|&contract| rules.multiplier(contract))
            .sum::<u32>(),
    ) / 6.0
}

/// A card with its player and the scene before it.
pub(super) type Play = (PlayerId, Scene, Card);

/// What one player has done.
#[derive(Default)]
struct Conduct {
    call: Option<Call>,
    /// Each card, with the scene in which it was played.
    cards: Vec<(Scene, Card)>,
    played: CardSet,
}

const MEMORY_BITS: u32 = 13;

pub(super) struct Belief<'a> {
    view: &'a View,
    conduct: ByPlayer<Conduct>,
    /// Hands met before, by their key, with their likelihood. Late in a turn the same few come again and again.
    memory: Vec<(u64, f64)>,
}

impl<'a> Belief<'a> {
    pub(super) fn new(view: &'a View, plays: impl IntoIterator<Item = Play>) -> Self {
        let (history, mut conduct) = (view.history(), ByPlayer::<Conduct>::default());
        conduct[history.forehand()].call = history.pushed().then_some(Call::Push);
        if let Some(chooser) = history.chooser() {
            conduct[chooser].call = history.contract().map(Call::Contract);
        }
        for (player, scene, card) in plays {
            conduct[player].cards.push((scene, card));
            conduct[player].played |= card.into();
        }
        Self {
            view,
            conduct,
            memory: vec![(0, 0.0); 1 << MEMORY_BITS],
        }
    }

    fn key_and_place(player: PlayerId, hand: CardSet) -> (u64, usize) {
        let key = hand.packed() | (4 | player.index() as u64) << 60;
        (
            key,
            (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MEMORY_BITS)) as usize,
        )
    }

    pub(super) fn remember(&mut self, player: PlayerId, hand: CardSet, likelihood: f64) {
        let (key, place) = Self::key_and_place(player, hand);
        self.memory[place] = (key, likelihood);
    }

    /// The chance that `player` would have acted as they did, if they now hold `hand`.
    pub(super) fn likelihood(&self, player: PlayerId, hand: CardSet, iterations: &mut u64) -> f64 {
        let (key, place) = Self::key_and_place(player, hand);
        if player == self.view.seat() {
            return 1.0;
        } else if self.memory[place].0 == key {
            return self.memory[place].1;
        }
        let Conduct {
            call,
            cards,
            played,
        } = &self.conduct[player];
        let (mut hand, mut likelihood) = (hand | *played, 1.0);
        if let Some(chosen) =
            call.and_then(|call| (0..7).position(|place| model::call_at(place) == call))
        {
            let pushed = player != self.view.history().forehand();
            *iterations += 1;
            likelihood *= CALLS.chance(
                &call_merits(self.view.rules(), hand, pushed)[..7 - usize::from(pushed)],
                chosen,
            );
        }
        let tolerance = if player == self.view.seat().partner() {
            PARTNERS_CARDS
        } else {
            OPPONENTS_CARDS
        };
        for (scene, card) in cards {
            let playable = scene.trick.playable_cards(hand);
            if let Some(chosen) = playable
                .iter()
                .position(|other| other == *card)
                .filter(|_| playable.size() > 1)
            {
                *iterations += 1;
                likelihood *= tolerance.chance(
                    &model::card_scores(scene, hand, playable)[..playable.size()],
                    chosen,
                );
            }
            hand = hand.remove(*card);
        }
        likelihood
    }
}
