//! What a card costs against the bot's own choice, for the review of a turn.

use super::cards::CardProblem;
use super::problem::Problem;
use super::race::Race;
use super::{Level, SearchBot, any_game, differenzler, has_its_own_search};
use crate::engines::sampler::Sampler;
use crate::objects::card::Card;
use crate::players::player::PlayerError;
use crate::rules::options::Calling;
use crate::support::rng::Rng;
use crate::table::view::View;

/// The bot's choice, how many card points another card brings less, and the standard error of that.
type Cost = (Card, f64, f64);

/// With fewer, a blunder in the first trick cannot be told from the luck of the sampled deals.
const LEAST_ITERATIONS: u64 = 20_000;

impl SearchBot {
    pub(crate) fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The cost is a plain mean over fresh deals, without the network's opinion or the customs. It may be below 0.
    pub(crate) fn card_cost(&mut self, view: &View, card: Card) -> Result<Cost, PlayerError> {
        let (level, sampler) = (self.level.max(Level::Medium), Sampler::forgiving(view));
        match view.rules().calling() {
            _ if !has_its_own_search(view) => {
                self.cost(any_game::cards(view, level), sampler, card)
            }
            Calling::Differenzler => self.cost(differenzler::cards(view, level), sampler, card),
            _ => self.cost(CardProblem::new(view, level, self.customs), sampler, card),
        }
    }

    fn cost(
        &mut self,
        problem: Option<impl Problem<Choice = Card>>,
        sampler: Option<Sampler>,
        card: Card,
    ) -> Result<Cost, PlayerError> {
        let (problem, sampler) = problem.zip(sampler).ok_or_else(PlayerError::not_due)?;
        let place = problem.choices().iter().position(|&choice| choice == card);
        let place = place.ok_or_else(|| PlayerError::new(format!("{card} cannot be played")))?;
        let iterations = self.level.iterations().max(LEAST_ITERATIONS);
        let limits = self.limits(iterations);
        let race = Race::new(problem.prior());
        let best = self
            .race(&problem, race, sampler.clone(), self.seed, limits)
            .leader();
        if best == place {
            return Ok((card, 0.0, 0.0));
        }
        let (limits, seed) = (self.limits(iterations), Rng::new(self.seed).next_u64());
        let race = Race::between(problem.prior(), [best, place]);
        let (cost, variance) = self
            .race(&problem, race, sampler, seed, limits)
            .difference(best, place);
        Ok((problem.choices()[best], cost, variance.sqrt()))
    }
}
