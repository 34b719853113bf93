//! Sampling deals in proportion to how well they explain the play so far.
//!
//! Drawing a deal is quick, asking the networks how likely it is takes longer, and playing it out takes longest. So a
//! deal passes two sieves. Each lets an unlikely deal through only by chance, and then gives it more weight to make up
//! for those that it dropped. That saves their time and leaves the mean as it is.

use super::conduct::{self, ByType, TYPES};
use super::problem::{Hands, Trials};
use super::race::Trial;
use crate::engines::sampler::Sampler;
use crate::objects::{card::Card, card_set::CardSet};
use crate::support::rng::Rng;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// A deal is always played out from this many times the usual weight.
const SURE_TO_BE_PLAYED: f64 = 2.0;

/// So many deals are drawn in the time of one evaluation of a network.
const DRAWS_IN_AN_ITERATION: u64 = 4;

/// The memory of hands starts small, as clearing a large one would slow a short search down.
const FIRST_MEMORY: usize = 1 << 11;
const FULL_MEMORY: usize = 1 << 15;

/// One deal that passed the first sieve, and what came of it.
pub(super) struct Sample {
    hands: Hands,
    /// How many drawn deals it stands for.
    draws: f64,
    /// For the three others, in the order of play.
    likelihoods: [ByType<f64>; 3],
    weight: f64,
    /// None if the deal was too unlikely to be played out.
    pub(super) trial: Option<Trial>,
    pub(super) iterations: u64,
}

pub(super) struct Deals {
    sampler: Sampler,
    others: [PlayerId; 3],
    whereabouts: Whereabouts,
    /// Hands met before, by their key, with their likelihood. Late in a turn the same few come again and again.
    memory: Vec<(u64, ByType<f64>)>,
    sampled: usize,
    /// The mean weight of the last rounds' samples.
    usual_weight: f64,
}

fn fraction(rng: &mut Rng) -> f64 {
    f64::from(rng.next_u64() as u32) / (1u64 << 32) as f64
}

impl Deals {
    pub(super) fn new(sampler: Sampler, seat: PlayerId) -> Self {
        Self {
            sampler,
            others: [1, 2, 3].map(|steps| seat.after(steps)),
            whereabouts: Whereabouts::new(),
            memory: vec![(0, [0.0; TYPES]); FIRST_MEMORY],
            sampled: 0,
            usual_weight: 0.0,
        }
    }

    fn key_and_place(&self, player: PlayerId, hand: CardSet) -> (u64, usize) {
        // A set of cards leaves its top bits free. The 4 keeps the key from being 0, which marks an empty place.
        let key = hand.packed() | (4 | player.index() as u64) << 60;
        // Multiplying by 2⁶⁴ over the golden ratio mixes all the key's bits into the top ones.
        let mixed = key.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (key, (mixed >> (64 - self.memory.len().ilog2())) as usize)
    }

    /// Draws until a deal passes the first sieve, and plays out each of `choices` on it if it passes the second.
    pub(super) fn sample(&self, problem: &dyn Trials, choices: &[usize], mut rng: Rng) -> Sample {
        let mut drawn = 0;
        let (hands, chance) = loop {
            drawn += 1;
            let hands = self.sampler.hands(&mut rng);
            let chance = self
                .whereabouts
                .chance_to_pass(self.others.map(|player| hands[player]));
            if fraction(&mut rng) < chance {
                break (hands, chance);
            }
        };
        let mut iterations = u64::div_ceil(drawn, DRAWS_IN_AN_ITERATION);
        let likelihoods = self.others.map(|player| {
            let (key, place) = self.key_and_place(player, hands[player]);
            match self.memory[place] {
                (known, likelihood) if known == key => likelihood,
                _ => problem.likelihood(player, hands[player], &mut iterations),
            }
        });
        let (weight, threshold) = (
            conduct::joint(likelihoods) / chance,
            SURE_TO_BE_PLAYED * self.usual_weight,
        );
        let trial = (weight > fraction(&mut rng) * threshold).then(|| Trial {
            weight: weight.max(threshold),
            outcomes: problem.play_out(&hands, choices, &mut iterations),
        });
        Sample {
            hands,
            draws: 1.0 / chance,
            likelihoods,
            weight,
            trial,
            iterations,
        }
    }

    /// Each hidden card with each player's share of the weight of the deals so far.
    pub(super) fn holders(&self) -> impl Iterator<Item = (Card, ByPlayer<f64>)> {
        let Whereabouts {
            weights,
            total_weight,
            ..
        } = &self.whereabouts;
        CardSet::ALL_CARDS.iter().filter_map(move |card| {
            let (weights, mut shares) = (weights[usize::from(card.packed())], ByPlayer::default());
            for (player, weight) in self.others.into_iter().zip(weights) {
                shares[player] = weight / total_weight;
            }
            (weights != [0.0; 3]).then_some((card, shares))
        })
    }

    /// Takes in a round of samples. Nothing changes within a round, so that threads change no result.
    pub(super) fn learn(&mut self, samples: &[Sample]) {
        self.sampled += samples.len();
        if 4 * self.sampled > FIRST_MEMORY && self.memory.len() < FULL_MEMORY {
            self.memory = vec![(0, [0.0; TYPES]); FULL_MEMORY];
        }
        for sample in samples {
            for (player, likelihood) in self.others.into_iter().zip(sample.likelihoods) {
                let (key, place) = self.key_and_place(player, sample.hands[player]);
                self.memory[place] = (key, likelihood);
            }
            let hands = self.others.map(|player| sample.hands[player]);
            self.whereabouts.add(hands, sample.draws, sample.weight);
        }
        self.whereabouts.fit();
        let mean = samples.iter().map(|sample| sample.weight).sum::<f64>() / samples.len() as f64;
        self.usual_weight += (mean - self.usual_weight) / 2.0;
    }
}

/// The first sieve: a guess at who holds each card, which is learned from the deals that have been weighed so far.
struct Whereabouts {
    /// By packed card and holder: the deals with that holder, counted plainly and by weight.
    draws: [[f64; 3]; 64],
    weights: [[f64; 3]; 64],
    total_draws: f64,
    total_weight: f64,
    squared_weight: f64,
    /// How much likelier the play so far makes each holder of each card.
    odds: [[f64; 3]; 64],
    /// A deal is sure to pass from this product of its cards' odds.
    bar: f64,
}

impl Whereabouts {
    /// The weights count as much as knowing nothing when they are worth this many deals.
    const DOUBT: f64 = 10.0;
    /// It takes about as many draws to pass as the bar is high.
    const HIGHEST_BAR: f64 = 20.0;
    /// The guess is rough, and a deal that it misjudges must not come with a huge weight.
    const LEAST_CHANCE: f64 = 0.02;

    fn new() -> Self {
        Self {
            draws: [[0.0; 3]; 64],
            weights: [[0.0; 3]; 64],
            total_draws: 0.0,
            total_weight: 0.0,
            squared_weight: 0.0,
            odds: [[1.0; 3]; 64],
            bar: 1.0,
        }
    }

    fn chance_to_pass(&self, hands: [CardSet; 3]) -> f64 {
        let odds_of = |holder: usize| {
            let cards = hands[holder].iter();
            cards
                .map(|card| self.odds[usize::from(card.packed())][holder])
                .product::<f64>()
        };
        (odds_of(0) * odds_of(1) * odds_of(2) / self.bar).clamp(Self::LEAST_CHANCE, 1.0)
    }

    fn add(&mut self, hands: [CardSet; 3], draws: f64, weight: f64) {
        for (holder, hand) in hands.into_iter().enumerate() {
            for card in hand {
                self.draws[usize::from(card.packed())][holder] += draws;
                self.weights[usize::from(card.packed())][holder] += weight;
            }
        }
        self.total_draws += draws;
        self.total_weight += weight;
        self.squared_weight += weight * weight;
    }

    fn fit(&mut self) {
        let deals = self.total_weight * self.total_weight / self.squared_weight;
        let trust = deals / (deals + Self::DOUBT);
        // The bar is the mean product of odds among likely deals.
        let mut bar = 1.0;
        for ((odds, draws), weights) in self.odds.iter_mut().zip(self.draws).zip(self.weights) {
            let mut mean_odds = 0.0;
            for holder in (0..3).filter(|&holder| draws[holder] > 0.0) {
                let before = draws[holder] / self.total_draws;
                let after = before + trust * (weights[holder] / self.total_weight - before);
                odds[holder] = after / before;
                mean_odds += after * odds[holder];
            }
            // A card that is not hidden has no odds.
            bar *= f64::max(mean_odds, 1.0);
        }
        self.bar = bar.min(Self::HIGHEST_BAR);
    }
}
