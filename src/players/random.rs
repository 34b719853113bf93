use super::player::{Player, PlayerError};
use crate::objects::{card::Card, card_set::CardSet};
use crate::support::{java::JavaRandom, rng::Rng};
use crate::table::{action::Call, view::View};

/// A player that picks uniformly among its playable cards, its calls and its predictions, and declares every Weis.
///
/// A seed gives the same choices in every release.
#[derive(Clone, Debug)]
pub struct RandomPlayer(Source);

#[derive(Clone, Debug)]
enum Source {
    Own(Rng),
    Java(JavaRandom),
}

impl RandomPlayer {
    /// A player that draws from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Source::Own(Rng::new(seed)))
    }

    /// The Javass course's random player, which draws from `java.util.Random`.
    pub fn javass(seed: i64) -> Self {
        Self(Source::Java(JavaRandom::new(seed)))
    }

    pub(crate) fn one_of(&mut self, cards: CardSet) -> Result<Card, PlayerError> {
        cards
            .get(self.below(cards.size().max(1)))
            .ok_or_else(PlayerError::not_due)
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        match &mut self.0 {
            Source::Own(rng) => rng.below(bound),
            Source::Java(rng) => rng.below(bound as u32) as usize,
        }
    }
}

impl Player for RandomPlayer {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        self.one_of(view.playable_cards())
    }

    fn call(&mut self, view: &View) -> Result<Call, PlayerError> {
        let mut calls = view.history().calling.calls(view.rules());
        let choice = self.below(calls.clone().count().max(1));
        calls.nth(choice).ok_or_else(PlayerError::not_due)
    }
}
