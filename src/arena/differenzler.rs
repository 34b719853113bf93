//! The arena for Differenzler.
//!
//! Both kinds of player sit at the same table. The first has seats 1 and 3 in one game of a pair, and seats 2 and 4 in
//! the other. Each seat plays for itself.
//!
//! ```
//! use jass::arena::differenzler::Arena;
//! use jass::{RandomPlayer, bots::RuleBot, differenzler::Rules};
//!
//! let tally = Arena::of_deals(Rules::standard(), 1).run(0..100, |_| RuleBot::new(), RandomPlayer::new)?;
//! let [rule_bot, random] = tally.mean_penalties();
//! assert!(*tally.mean_advantage().confidence_interval().start() > 0.0, "{rule_bot} against {random}");
//! # Ok::<(), jass::arena::ArenaError>(())
//! ```

use super::contest::{ArenaError, Contest, Leg};
use super::estimate::{Estimate, Mean};
use super::fingerprint;
use super::totals::{LegResult, PENALTIES, Totals};
use crate::differenzler::{Game, Player, Rules, Table};
use crate::objects::invalid::InvalidValue;
use crate::players::game::GameError;
use crate::vocabulary::{parse::ParseError, seats::TeamId};
use core::ops::{ControlFlow, Range};
use core::{fmt, str::FromStr};

/// In a pair each kind of player has two seats in two games.
const SEATS_IN_A_PAIR: f64 = 4.0;

/// The conditions of a contest between two kinds of player, each of which takes two seats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    rules: Rules,
    contest: Contest,
}

impl Arena {
    /// Single turns: the pair at index `n` plays [`Deal::seeded`](crate::Deal::seeded)`(seed, n)`, and forehand goes
    /// round the table.
    pub fn of_deals(rules: Rules, seed: u64) -> Self {
        let mut arena = Self::of_games(Rules { turns: 1, ..rules }, seed);
        arena.contest.whole_games = false;
        arena
    }

    /// Whole games, each pair with the same deals and trumps.
    pub fn of_games(rules: Rules, seed: u64) -> Self {
        let contest = Contest::new(seed);
        Self { rules, contest }
    }

    /// Names the contest, best by its players, so that its tallies refuse to be merged with those of another.
    #[must_use]
    pub fn with_name(mut self, name: impl Into<String>) -> Self {
        self.contest.name = name.into();
        self
    }

    /// Spreads the pairs over rayon's threads.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn in_parallel(mut self) -> Self {
        self.contest.parallel = true;
        self
    }

    /// Plays the pairs at `indices`, and tallies them for the `first` player.
    ///
    /// `first` and `second` make a new player from a seed, for each seat of each game.
    ///
    /// # Errors
    /// For the first pair in which a player fails or breaks a rule.
    pub fn run<A: Player, B: Player>(
        &self,
        indices: Range<u32>,
        first: impl Fn(u64) -> A + Sync,
        second: impl Fn(u64) -> B + Sync,
    ) -> Result<Tally, ArenaError> {
        self.run_with_progress(indices, first, second, |_| ControlFlow::Continue(()))
    }

    /// As [`Arena::run`], and shows `progress` the tally after each pair. If it breaks, that tally is the result.
    ///
    /// # Errors
    /// As for [`Arena::run`].
    pub fn run_with_progress<A: Player, B: Player>(
        &self,
        indices: Range<u32>,
        first: impl Fn(u64) -> A + Sync,
        second: impl Fn(u64) -> B + Sync,
        mut progress: impl FnMut(&Tally) -> ControlFlow<()>,
    ) -> Result<Tally, ArenaError> {
        let numbers = [self.contest.whole_games.into()];
        let mut tally = Tally {
            totals: Totals::new(fingerprint::hash(
                &self.contest,
                numbers,
                self.rules.lines(),
            )),
            turns: self.rules.turns(),
        };
        let play = |leg| self.play(leg, &first, &second);
        self.contest.run(indices, play, |index, games| {
            tally.totals.add(index, games);
            progress(&tally)
        })?;
        Ok(tally)
    }

    fn play<A: Player, B: Player>(
        &self,
        leg: Leg,
        first: impl Fn(u64) -> A,
        second: impl Fn(u64) -> B,
    ) -> Result<LegResult, GameError> {
        let table = Table::builder(self.rules.clone(), leg.dealing).deals(leg.deal);
        let table = table.build().expect("one deal is within the limits");
        let players = leg.players::<Box<dyn Player + '_>>(
            |seed| Box::new(first(seed)),
            |seed| Box::new(second(seed)),
        );
        let outcome = Game::at_table(table, players).play_to_end()?;
        let sides = [leg.first_team, leg.first_team.other()];
        let penalties = |side: TeamId| side.players().map(|it| outcome.total_penalty(it));
        let [has_won, has_lost] = sides.map(|side| outcome.winners().any(|it| it.team() == side));
        Ok(LegResult {
            scores: sides.map(|side| penalties(side).iter().sum::<i32>().into()),
            result: has_won.cmp(&has_lost),
        })
    }
}

/// The result of some pairs, from the first player's side.
///
/// Its text is one line, such as `tally 1 contest 5f… pairs 0..100 penalties … wins … in 4 turns`, which reads back
/// exactly: parts of a run can be saved, and merged later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    /// A pair's scores are the penalties of the first player's seats, and of the second's.
    totals: Totals,
    /// In each game.
    turns: u32,
}

impl Tally {
    /// The number of pairs, each of two turns or two games.
    pub fn pairs(&self) -> u64 {
        self.totals.pairs()
    }

    /// The pairs' indices, in order. Between two ranges there is a gap.
    pub fn indices(&self) -> &[Range<u32>] {
        &self.totals.indices
    }

    /// The mean penalty of one seat in one turn: the first player's, and the second's.
    pub fn mean_penalties(&self) -> [Mean; 2] {
        [self.mean([1.0, 0.0]), self.mean([0.0, 1.0])]
    }

    /// By how much the first player's mean penalty is the lower. Its margin allows for the luck that both shared.
    pub fn mean_advantage(&self) -> Mean {
        self.mean([-1.0, 1.0])
    }

    /// The share of the turns or games that one of the first player's seats won. A win shared with the second player
    /// counts half.
    pub fn share_of_wins(&self) -> Estimate {
        self.totals.share_of_wins()
    }

    /// The tally of both parts of a run: the same, whatever the parts and their order.
    ///
    /// # Errors
    /// If they come from arenas with different rules, seeds or names, or share a pair.
    pub fn merge(&self, other: &Self) -> Result<Self, InvalidValue> {
        let totals = self.totals.merge(&other.totals)?;
        Ok(Self { totals, ..*self })
    }

    fn mean(&self, weights: [f64; 2]) -> Mean {
        let turns = SEATS_IN_A_PAIR * f64::from(self.turns);
        let weights = weights.map(|weight| weight / turns);
        self.totals.scores.mean(weights, self.pairs())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.totals.write(f, PENALTIES)?;
        write!(f, " in {} turns", self.turns)
    }
}

impl FromStr for Tally {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Totals::read(text, PENALTIES, |totals, rest| {
            let ["in", turns, "turns"] = rest else {
                return None;
            };
            let turns = turns.parse().ok().filter(|&turns| turns > 0)?;
            Some(Self { totals, turns })
        })
    }
}
