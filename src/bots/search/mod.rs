//! The search bot: weigh sampled deals, play each choice out on them, and keep the best.

mod belief;
mod problem;
mod race;
mod stakes;

use super::model::call_at;
use crate::objects::card::Card;
use crate::players::clock::Clock;
use crate::players::player::{Player, PlayerError};
use crate::support::rng::Rng;
use crate::table::action::{Call, Phase};
use crate::table::view::View;
use crate::vocabulary::parse::{ParseError, is_one_of};
use core::ops::{ControlFlow, Range};
use core::{fmt, str::FromStr, time::Duration};
use problem::{Problem, Sample};
use race::Race;

/// How hard a [`SearchBot`] tries. As text: `easy`, `medium`, `hard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Judges by a handful of deals alone, and so makes mistakes.
    Easy,
    /// Answers within a few milliseconds.
    Medium,
    /// The strongest; takes up to about a tenth of a second.
    Hard,
}

impl Level {
    const NAMES: [(Self, &str); 3] = [
        (Self::Easy, "easy"),
        (Self::Medium, "medium"),
        (Self::Hard, "hard"),
    ];

    fn iterations(self) -> u64 {
        match self {
            Self::Easy => 300,
            Self::Medium => 3_000,
            Self::Hard => 100_000,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(Self::NAMES[*self as usize].1)
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::NAMES
            .into_iter()
            .find(|(_, name)| is_one_of(text, &[name]));
        named
            .map(|(level, _)| level)
            .ok_or_else(|| ParseError::new(text, "a level", "use easy, medium or hard"))
    }
}

/// Deals are sampled in rounds, which double up to the larger size. The search can stop after each.
const DEALS_IN_A_ROUND: [u64; 2] = [4, 64];

/// A deal is always played out from this many times the mean weight, and a lighter one only by chance.
const SURE_TO_BE_PLAYED: f64 = 2.0;

/// The strong bot. It samples the hidden hands, weighs each deal by how well it explains the calls and cards so far,
/// and lets a network learned from self-play finish the turn after each of its choices.
///
/// It plays for points, with multipliers, Weis, Stöck and the match bonus, and near the target for the win. The same
/// view, level, seed and iterations give the same choice, on any processor and any number of threads.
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
            iterations: None,
            time: None,
            progress: None,
            #[cfg(feature = "rayon")]
            parallel: false,
        }
    }

    /// Sets the budget of a decision, in place of the level's. An iteration is one sampled deal or one evaluation
    /// of a network, about a microsecond. The search stops sooner when the choice is clear, and always ends the round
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
    /// which is rough for a clearly bad card, and near the target reflects the chance to win.
    ///
    /// # Errors
    /// If no card is due from the view's seat.
    pub fn card_values(&mut self, view: &View) -> Result<Vec<(Card, f64)>, PlayerError> {
        let (cards, standings) = (view.playable_cards(), self.search(view, Phase::Playing)?);
        Ok(standings
            .into_iter()
            .filter_map(|(choice, points)| Some((cards.get(choice)?, points)))
            .collect())
    }

    /// As [`SearchBot::card_values`], for each contract and, where it is allowed, the push. With multipliers, a
    /// call's value also reflects what the other team would score.
    ///
    /// # Errors
    /// If no call is due from the view's seat.
    pub fn call_values(&mut self, view: &View) -> Result<Vec<(Call, f64)>, PlayerError> {
        Ok(self
            .search(view, Phase::Calling)?
            .into_iter()
            .map(|(choice, points)| (call_at(choice), points))
            .collect())
    }

    fn search(&mut self, view: &View, phase: Phase) -> Result<Vec<(usize, f64)>, PlayerError> {
        let deadline = self
            .time
            .as_mut()
            .map(|(time, clock)| clock.now().saturating_add(*time));
        let budget = self.iterations.unwrap_or(if deadline.is_some() {
            u64::MAX
        } else {
            self.level.iterations()
        });
        let is_due = view.next_player() == Some(view.seat()) && view.phase() == phase;
        let mut problem = is_due
            .then(|| Problem::new(view))
            .flatten()
            .ok_or_else(PlayerError::not_due)?;
        if self.level == Level::Easy && phase == Phase::Playing {
            problem.prior = race::Prior {
                error: 30.0,
                lasting: 0.0,
                ..problem.prior
            };
        }
        let mut race = Race::new(problem.choices, problem.prior);
        let seed = self.seed ^ Rng::new(view.hand().packed()).next_u64();
        let (mut deals, mut total_weight, mut iterations) = (0, 0.0, 0);
        loop {
            let round = deals..deals + deals.clamp(DEALS_IN_A_ROUND[0], DEALS_IN_A_ROUND[1]);
            let threshold = SURE_TO_BE_PLAYED * total_weight / deals.max(1) as f64;
            deals = round.end;
            for sample in self.run(round, |deal| {
                problem.sample(Rng::for_part(seed, deal), race.running(), threshold)
            }) {
                sample.hands.into_iter().for_each(|(player, hand)| {
                    problem
                        .belief
                        .remember(player, hand, sample.likelihoods[player])
                });
                sample.trial.iter().for_each(|trial| race.add(trial));
                total_weight += Sample::weight(sample.likelihoods);
                iterations += sample.iterations;
            }
            race.review();
            let is_clear = race.running().len() == 1 && deals >= DEALS_IN_A_ROUND[1];
            let is_late = self
                .time
                .as_mut()
                .is_some_and(|(_, clock)| Some(clock.now()) >= deadline);
            let is_stopped = self
                .progress
                .as_mut()
                .is_some_and(|progress| progress(iterations).is_break());
            if is_clear || is_late || is_stopped || iterations >= budget {
                return Ok(race.standings(problem.stakes.scale));
            }
        }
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
        let cards = view.playable_cards();
        match cards.first() {
            Some(forced) if cards.size() == 1 => Ok(forced),
            _ => Ok(self.card_values(view)?[0].0),
        }
    }

    fn call(&mut self, view: &View) -> Result<Call, PlayerError> {
        Ok(self.call_values(view)?[0].0)
    }
}

impl fmt::Debug for SearchBot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("SearchBot");
        fields
            .field("level", &self.level)
            .field("seed", &self.seed)
            .field("iterations", &self.iterations)
            .finish_non_exhaustive()
    }
}
