//! The search bot: weigh sampled deals, play each choice out on them, and keep the best.

mod any_game;
mod beliefs;
mod calls;
mod cards;
mod conduct;
mod cost;
mod countdown;
mod deals;
mod differenzler;
mod haste;
mod level;
mod possible_cards;
mod problem;
mod proof;
mod prospects;
mod race;
mod stakes;
mod sure_wins;

use crate::engines::sampler::Sampler;
use crate::objects::{card::Card, card_set::CardSet};
use crate::players::clock::Clock;
use crate::players::player::{Player, PlayerError};
use crate::rules::options::Calling;
use crate::support::rng::Rng;
use crate::table::{action::Action, action::Call, action::Phase, auction::Bid, view::View};
use calls::CallProblem;
use cards::CardProblem;
use core::ops::{ControlFlow, Range};
use core::{fmt, time::Duration};
use deals::{Deals, Sample};
pub use level::Level;
use problem::{Problem, Trials};
use race::Race;

/// Deals are sampled in rounds, which double from the first size up to the full one. The search can stop after each.
const FIRST_ROUND: u64 = 4;
const FULL_ROUND: u64 = 64;

fn next_round(last: Range<u64>) -> Range<u64> {
    last.end..last.end + last.end.clamp(FIRST_ROUND, FULL_ROUND)
}

/// When a search must end.
#[derive(Clone, Copy)]
struct Limits {
    iterations: u64,
    deadline: Option<Duration>,
}

/// The strong bot. It samples the hidden hands, weighs each deal by how well it explains the calls and cards so far,
/// and lets a network learned from self-play finish the turn after each of its choices.
///
/// It plays for points, with multipliers, Weis, Stöck and the match bonus, and near the target for the win, which it
/// takes once it can prove it. The same view, level, seed and iterations give the same choice, on any processor and
/// any number of threads.
///
/// ```
/// use jass::bots::{Level, SearchBot};
/// use jass::{Player, Rules, Table};
///
/// let table = Table::new(Rules::javass(), 2019);
/// let view = table.view(table.next_player().unwrap());
/// let mut bot = SearchBot::new(Level::Medium, 1);
///
/// let hints = bot.card_values(&view)?;
/// assert_eq!(hints.len(), 9);
/// assert_eq!(hints[0].0, bot.card_to_play(&view)?);
/// # Ok::<(), jass::PlayerError>(())
/// ```
#[doc(alias = "Hint")]
pub struct SearchBot {
    level: Level,
    seed: u64,
    customs: bool,
    iterations: Option<u64>,
    time: Option<(Duration, Box<dyn Clock + Send>)>,
    progress: Option<Box<dyn FnMut(u64) -> ControlFlow<()> + Send>>,
    #[cfg(feature = "rayon")]
    parallel: bool,
}

impl SearchBot {
    /// A bot with the budget of `level`, which samples from `seed`.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            seed,
            customs: false,
            iterations: None,
            time: None,
            progress: None,
            #[cfg(feature = "rayon")]
            parallel: false,
        }
    }

    /// Makes the bot a partner for people. It keeps the classic customs, such as leading the best trump after a push,
    /// unless that costs clearly, and it reads its partner's cards by them.
    ///
    /// ```
    /// use jass::bots::{Level, SearchBot};
    ///
    /// let partner = SearchBot::new(Level::Hard, 1).with_customs();
    /// ```
    #[doc(alias = "conventions")]
    #[must_use]
    pub fn with_customs(self) -> Self {
        Self {
            customs: true,
            ..self
        }
    }

    /// Sets the budget of a decision, in place of the level's. An iteration is one sampled deal or one evaluation
    /// of a network, and takes under a microsecond. The search stops sooner when the choice is clear, and always ends the round
    /// of at most 64 deals that it is in.
    #[must_use]
    pub fn with_iterations(self, iterations: u64) -> Self {
        Self {
            iterations: Some(iterations),
            ..self
        }
    }

    /// Sets the time of a decision, in place of the level's budget. With iterations too, the first to run out counts.
    #[must_use]
    pub fn with_time(self, time: Duration, clock: impl Clock + Send + 'static) -> Self {
        Self {
            time: Some((time, Box::new(clock))),
            ..self
        }
    }

    /// Calls `progress` with the decision's iterations so far, every few milliseconds. If it breaks, the bot answers
    /// with the best that it has found.
    #[doc(alias = "stop", alias = "cancel")]
    #[must_use]
    pub fn on_progress(
        self,
        progress: impl FnMut(u64) -> ControlFlow<()> + Send + 'static,
    ) -> Self {
        Self {
            progress: Some(Box::new(progress)),
            ..self
        }
    }

    /// Spreads the search over rayon's threads.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn in_parallel(self) -> Self {
        Self {
            parallel: true,
            ..self
        }
    }

    /// Each playable card with the points that the bot expects for its team in this turn, the best first.
    ///
    /// Only the best card's points are a plain estimate. The others stand below it by what the bot thinks they lose,
    /// which is rough for a clearly bad card, and near the target reflects the chance to win. In Coiffeur the
    /// defenders, who write nothing, get the points that they keep from the callers. In Differenzler and Molotow it is
    /// the penalty that the bot expects, so the best is the lowest.
    ///
    /// # Errors
    /// If no card is due from the view's seat.
    pub fn card_values(&mut self, view: &View) -> Result<Vec<(Card, f64)>, PlayerError> {
        let limits = self.limits(self.level.iterations());
        if !has_its_own_search(view) {
            let problem = any_game::cards(view, self.level);
            return self.search(problem, Sampler::forgiving(view), limits);
        } else if view.rules().calling() == Calling::Differenzler {
            let problem = differenzler::cards(view, self.level);
            return self.search(problem, Sampler::forgiving(view), limits);
        }
        let problem = CardProblem::new(view, self.level, self.customs);
        let useful = problem.as_ref().map_or(0, CardProblem::useful_iterations);
        let limits = self.limits(self.level.iterations().min(useful));
        self.search(problem, Sampler::forgiving(view), limits)
    }

    /// As [`SearchBot::card_values`], for each of [`View::calls`]. With multipliers, a call's value also reflects
    /// what the other team would score. In Coiffeur it is what the call gains on leaving its row for a later hand,
    /// which may be below 0.
    ///
    /// ```
    /// use jass::bots::{Level, SearchBot};
    /// use jass::{Rules, Table};
    ///
    /// let table = Table::new(Rules::coiffeur_8(), 2019);
    /// let view = table.view(table.next_player().unwrap());
    /// let values = SearchBot::new(Level::Medium, 1).call_values(&view)?;
    /// assert_eq!(values.len(), view.calls().count());
    /// # Ok::<(), jass::PlayerError>(())
    /// ```
    ///
    /// # Errors
    /// If no call is due from the view's seat.
    pub fn call_values(&mut self, view: &View) -> Result<Vec<(Call, f64)>, PlayerError> {
        let limits = self.limits(self.level.iterations());
        if !has_its_own_search(view) {
            let problem = any_game::calls(view, self.level);
            return self.search(problem, Sampler::forgiving(view), limits);
        }
        self.search(CallProblem::new(view), Sampler::forgiving(view), limits)
    }

    /// The bot's opinion of its choices in any phase, the best first: as [`SearchBot::card_values`] for cards, as
    /// [`SearchBot::call_values`] for calls. Of the many predictions, bids and discards it lists those that it has
    /// tried. A card is listed as [`Action::Play`], also where Weis may be declared with it. A Bieter's bid
    /// has the chance to win the game, in percent. Any other value is what the seat's side writes for the turn.
    ///
    /// ```
    /// use jass::bots::{Level, SearchBot};
    /// use jass::{Action, Rules, Table};
    ///
    /// let table = Table::new(Rules::differenzler(), 2019);
    /// let view = table.view(table.next_player().unwrap());
    /// let (prediction, penalty) = SearchBot::new(Level::Medium, 1).action_values(&view)?[0];
    /// assert!(matches!(prediction, Action::Predict(_)) && penalty < 20.0);
    /// # Ok::<(), jass::PlayerError>(())
    /// ```
    ///
    /// # Errors
    /// If no choice is due from the view's seat. Collecting a trick is none.
    pub fn action_values(&mut self, view: &View) -> Result<Vec<(Action, f64)>, PlayerError> {
        fn as_actions<T>(values: Vec<(T, f64)>, action: fn(T) -> Action) -> Vec<(Action, f64)> {
            let values = values.into_iter();
            values
                .map(|(choice, value)| (action(choice), value))
                .collect()
        }
        match view.phase() {
            Phase::Playing => Ok(as_actions(self.card_values(view)?, Action::Play)),
            Phase::Calling => Ok(as_actions(self.call_values(view)?, Action::Call)),
            _ if has_its_own_search(view) => {
                Ok(as_actions(self.prediction_values(view)?, Action::Predict))
            }
            _ => {
                let limits = self.limits(self.level.iterations());
                let problem = any_game::other_actions(view, self.level);
                self.search(problem, Sampler::forgiving(view), limits)
            }
        }
    }

    /// The best action, if it is of the kind that `pick` takes.
    fn best<T>(&mut self, view: &View, pick: fn(Action) -> Option<T>) -> Result<T, PlayerError> {
        pick(self.action_values(view)?[0].0).ok_or_else(PlayerError::not_due)
    }

    fn prediction_values(&mut self, view: &View) -> Result<Vec<(u32, f64)>, PlayerError> {
        let limits = self.limits(self.level.iterations());
        let problem = differenzler::predictions(view, self.level);
        self.search(problem, Sampler::forgiving(view), limits)
    }

    /// The limits of a search that begins now. `usual_iterations` count unless the caller has set a budget.
    fn limits(&mut self, usual_iterations: u64) -> Limits {
        let deadline = self
            .time
            .as_mut()
            .map(|(time, clock)| clock.now().saturating_add(*time));
        let iterations = self.iterations.unwrap_or(match deadline {
            Some(_) => u64::MAX,
            None => usual_iterations,
        });
        Limits {
            iterations,
            deadline,
        }
    }

    fn search<P: Problem>(
        &mut self,
        problem: Option<P>,
        sampler: Option<Sampler>,
        limits: Limits,
    ) -> Result<Vec<(P::Choice, f64)>, PlayerError> {
        let (problem, sampler) = problem.zip(sampler).ok_or_else(PlayerError::not_due)?;
        let race = self.race(
            &problem,
            Race::new(problem.prior()),
            sampler,
            self.seed,
            limits,
        );
        let value = |(place, behind): (usize, f64)| {
            (
                problem.choices()[place],
                problem.value(race.best_points(), behind),
            )
        };
        Ok(race.standings().map(value).collect())
    }

    /// Runs `race` until one choice is left or the budget is spent.
    fn race(
        &mut self,
        problem: &dyn Trials,
        mut race: Race,
        sampler: Sampler,
        seed: u64,
        limits: Limits,
    ) -> Race {
        race = race.without_twins(|first, second| problem.are_alike(first, second));
        let (seat, hand) = problem.own_hand();
        let seed = seed ^ Rng::new(hand.packed()).next_u64();
        let mut deals = Deals::new(sampler, seat);
        let (mut round, mut iterations) = (0..0, 0);
        loop {
            round = next_round(round);
            let samples = self.run(round.clone(), |deal| {
                deals.sample(problem, race.running(), Rng::for_part(seed, deal))
            });
            deals.learn(&samples);
            for sample in samples {
                sample.trial.iter().for_each(|trial| race.add(trial));
                iterations += sample.iterations;
            }
            race.review();
            let is_clear = race.running().len() == 1 && round.end >= FULL_ROUND;
            if self.must_stop(iterations, limits) || is_clear {
                return race;
            }
        }
    }

    /// Reports the progress, and tells whether the budget is spent or the caller has had enough.
    fn must_stop(&mut self, iterations: u64, limits: Limits) -> bool {
        let is_late = self
            .time
            .as_mut()
            .is_some_and(|(_, clock)| Some(clock.now()) >= limits.deadline);
        let is_stopped = self
            .progress
            .as_mut()
            .is_some_and(|progress| progress(iterations).is_break());
        is_late || is_stopped || iterations >= limits.iterations
    }

    fn run(&self, deals: Range<u64>, sample: impl Fn(u64) -> Sample + Send + Sync) -> Vec<Sample> {
        #[cfg(feature = "rayon")]
        if self.parallel {
            use rayon::prelude::*;
            return deals.into_par_iter().map(sample).collect();
        }
        deals.map(sample).collect()
    }
}

impl Player for SearchBot {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        match forced(view.playable_cards()) {
            Some(card) => Ok(card),
            None => Ok(self.card_values(view)?[0].0),
        }
    }

    fn call(&mut self, view: &View) -> Result<Call, PlayerError> {
        Ok(self.call_values(view)?[0].0)
    }

    fn predict(&mut self, view: &View) -> Result<u32, PlayerError> {
        self.best(view, |action| match action {
            Action::Predict(points) => Some(points),
            _ => None,
        })
    }

    fn bid(&mut self, view: &View) -> Result<Bid, PlayerError> {
        self.best(view, |action| match action {
            Action::Bid(bid) => Some(bid),
            _ => None,
        })
    }

    fn discard(&mut self, view: &View) -> Result<CardSet, PlayerError> {
        self.best(view, |action| match action {
            Action::Discard(cards) => Some(cards),
            _ => None,
        })
    }

    fn plays_on(&mut self, view: &View) -> Result<bool, PlayerError> {
        self.best(view, |action| match action {
            Action::PlayOn | Action::GiveUp => Some(action == Action::PlayOn),
            _ => None,
        })
    }
}

/// Whether the game is one that a search is tuned for. All others get that of `any_game`.
fn has_its_own_search(view: &View) -> bool {
    use Calling::{Coiffeur, Differenzler, Drawn, Schieber};
    let rules = view.rules();
    rules.players().len() == 4
        && matches!(rules.calling(), Schieber | Drawn | Coiffeur | Differenzler)
}

fn forced(playable: CardSet) -> Option<Card> {
    playable.first().filter(|_| playable.size() == 1)
}

impl fmt::Debug for SearchBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("SearchBot");
        fields
            .field("level", &self.level)
            .field("seed", &self.seed)
            .field("customs", &self.customs)
            .field("iterations", &self.iterations)
            .finish_non_exhaustive()
    }
}
