use super::player::{Player, PlayerError};
use crate::objects::{card::Card, card_set::CardSet};
use crate::support::{java::JavaRandom, rng::Rng};
use crate::table::action::{Action, Call};
use crate::table::{auction::Bid, view::View};

/// A player that picks uniformly among all that it may do, and declares every Weis.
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

    fn below(&mut self, bound: usize) -> usize {
        match &mut self.0 {
            Source::Own(rng) => rng.below(bound),
            Source::Java(rng) => rng.below(bound as u32) as usize,
        }
    }

    /// One of the view's actions, if it is of the kind that `pick` takes.
    fn one_of<T>(&mut self, view: &View, pick: fn(Action) -> Option<T>) -> Result<T, PlayerError> {
        let mut actions = view.actions();
        let choice = self.below(actions.clone().count().max(1));
        actions
            .nth(choice)
            .and_then(pick)
            .ok_or_else(PlayerError::not_due)
    }
}

impl Player for RandomPlayer {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        let cards = view.playable_cards();
        cards
            .get(self.below(cards.size().max(1)))
            .ok_or_else(PlayerError::not_due)
    }

    fn call(&mut self, view: &View) -> Result<Call, PlayerError> {
        self.one_of(view, |action| match action {
            Action::Call(call) => Some(call),
            _ => None,
        })
    }

    fn predict(&mut self, view: &View) -> Result<u32, PlayerError> {
        self.one_of(view, |action| match action {
            Action::Predict(points) => Some(points),
            _ => None,
        })
    }

    fn bid(&mut self, view: &View) -> Result<Bid, PlayerError> {
        self.one_of(view, |action| match action {
            Action::Bid(bid) => Some(bid),
            _ => None,
        })
    }

    fn discard(&mut self, view: &View) -> Result<CardSet, PlayerError> {
        self.one_of(view, |action| match action {
            Action::Discard(cards) => Some(cards),
            _ => None,
        })
    }

    fn plays_on(&mut self, _: &View) -> Result<bool, PlayerError> {
        Ok(self.below(2) == 0)
    }
}
