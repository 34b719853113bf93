//! What the search believes about the hidden cards.

use super::conduct::{ByType, Conduct};
use super::deals::Deals;
use super::problem::{Hands, Trials};
use super::race::{Outcome, Prior};
use super::{SearchBot, any_game, has_its_own_search, next_round};
use crate::bots::{course::Course, merits::Merits};
use crate::engines::sampler::Sampler;
use crate::objects::{card::Card, card_set::CardSet};
use crate::players::player::PlayerError;
use crate::rules::options::Calling;
use crate::support::rng::Rng;
use crate::table::view::View;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// A decision without choices: deals are weighed, and none is played out.
struct Reading<'a, F> {
    view: &'a View,
    likelihood: F,
}

impl<F: Fn(PlayerId, CardSet, &mut u64) -> ByType<f64> + Sync> Trials for Reading<'_, F> {
    fn own_hand(&self) -> (PlayerId, CardSet) {
        (self.view.seat(), self.view.hand())
    }

    fn prior(&self) -> Prior {
        Prior::default()
    }

    fn likelihood(&self, player: PlayerId, hand: CardSet, iterations: &mut u64) -> ByType<f64> {
        (self.likelihood)(player, hand, iterations)
    }

    fn play_out(&self, _: &Hands, _: &[usize], _: &mut u64) -> Vec<Outcome> {
        Vec::new()
    }
}

impl SearchBot {
    /// Each card that the view's seat cannot see, with the chance that each player holds it, as the search reads the
    /// calls and cards so far. It takes the budget of a decision, and no action need be due. In a game for three,
    /// the empty seat stands for the cards that were laid away.
    ///
    /// ```
    /// use jass::bots::{Level, SearchBot};
    /// use jass::{Card, Color, Rank, Rules, Table};
    ///
    /// let mut table = Table::new(Rules::tournament(), 2019);
    /// let caller = table.next_player().unwrap();
    /// table.apply(caller, jass::Contract::from(Color::Heart))?;
    /// let beliefs = SearchBot::new(Level::Medium, 1).beliefs(&table.view(caller.next()))?;
    /// assert_eq!(beliefs.len(), 27);
    /// for (card, holders) in beliefs {
    ///     assert!(card != Card::new(Color::Heart, Rank::Jack) || holders[caller] > 0.5);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If no deal fits the view.
    #[doc(alias = "inference")]
    pub fn beliefs(&mut self, view: &View) -> Result<Vec<(Card, ByPlayer<f64>)>, PlayerError> {
        if !has_its_own_search(view) || view.rules().calling() == Calling::Differenzler {
            let beliefs = any_game::Beliefs::new(view);
            return self.holders(view, |player, hand, iterations| {
                beliefs.likelihood(player, hand, iterations)
            });
        }
        let mut conducts = Conduct::of_teams(view, Course::of(view).as_ref());
        conducts[view.seat().partner()].keeps_customs = self.customs;
        let merits = Merits::new(view);
        self.holders(view, |player, hand, iterations| {
            conducts[player].likelihood(hand, &merits, iterations)
        })
    }

    fn holders(
        &mut self,
        view: &View,
        likelihood: impl Fn(PlayerId, CardSet, &mut u64) -> ByType<f64> + Sync,
    ) -> Result<Vec<(Card, ByPlayer<f64>)>, PlayerError> {
        let sampler =
            Sampler::forgiving(view).ok_or_else(|| PlayerError::new("no deal fits the view"))?;
        let reading = Reading { view, likelihood };
        let (limits, seed) = (self.limits(self.level.iterations()), self.seed);
        let (mut deals, mut round, mut iterations) = (Deals::new(sampler, view.seat()), 0..0, 0);
        loop {
            round = next_round(round);
            let samples = self.run(round.clone(), |deal| {
                deals.sample(&reading, &[], Rng::for_part(seed, deal))
            });
            deals.learn(&samples);
            iterations += samples.iter().map(|sample| sample.iterations).sum::<u64>();
            if self.must_stop(iterations, limits) {
                return Ok(deals.holders().collect());
            }
        }
    }
}
