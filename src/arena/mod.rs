//! Finding out whether one player beats another.
//!
//! Every deal is played twice, with the teams exchanged, which takes most of the luck out of the result. The pair at
//! each index depends only on the arena and that index. So results do not depend on threads, and ranges of indices
//! can run on different machines and be [merged](Tally::merge).
//!
//! ```
//! use jass::arena::Arena;
//! use jass::{RandomPlayer, Rules, bots::RuleBot};
//!
//! let arena = Arena::of_deals(Rules::tournament(), 1);
//! let tally = arena.run(0..200, |_| RuleBot::new(), RandomPlayer::new)?;
//! let share = tally.share_of_points();
//! assert!(*share.confidence_interval().start() > 0.5, "{share}");
//! # Ok::<(), jass::arena::ArenaError>(())
//! ```

mod tally;

pub use tally::{Estimate, Tally};

use crate::objects::deal::Deal;
use crate::players::game::{Game, GameError};
use crate::players::player::Player;
use crate::rules::options::GameEnd;
use crate::rules::rule_set::Rules;
use crate::support::rng::Rng;
use crate::table::referee::Table;
use crate::table::setup::{Dealing, GivenDeal};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{PlayerId, TeamId};
use core::ops::{ControlFlow, Range};

/// A player failed or broke a rule.
#[derive(Debug, thiserror::Error)]
#[error("in pair {index}, with the first player as {first_team}: {cause}")]
#[non_exhaustive]
pub struct ArenaError {
    /// The pair, which a run of that index alone plays again.
    pub index: u32,
    /// The team whose seats the first player had.
    pub first_team: TeamId,
    /// What went wrong.
    pub cause: GameError,
}

/// The conditions of a contest between two kinds of player, each of which takes both seats of a team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    rules: Rules,
    seed: u64,
    name: String,
    whole_games: bool,
    #[cfg(feature = "rayon")]
    parallel: bool,
}

impl Arena {
    /// Single turns: the pair at index `n` plays [`Deal::seeded`]`(seed, n)`, and forehand goes round the table. The
    /// rules' target plays no part, and a turn is won by the team with more points.
    pub fn of_deals(rules: Rules, seed: u64) -> Self {
        let rules = rules
            .to_builder()
            .turns(1)
            .build()
            .expect("one turn is within the limits");
        Self {
            whole_games: false,
            ..Self::of_games(rules, seed)
        }
    }

    /// Whole games, each pair with the same deals.
    pub fn of_games(rules: Rules, seed: u64) -> Self {
        Self {
            rules,
            seed,
            name: String::new(),
            whole_games: true,
            #[cfg(feature = "rayon")]
            parallel: false,
        }
    }

    /// Names the contest, best by its players, so that its tallies refuse to be merged with those of another.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ..self
        }
    }

    /// Spreads the pairs over rayon's threads.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn in_parallel(self) -> Self {
        Self {
            parallel: true,
            ..self
        }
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
        let play_pair = |index| {
            Ok([
                self.play(index, TeamId::Team1, &first, &second)?,
                self.play(index, TeamId::Team2, &first, &second)?,
            ])
        };
        let (mut tally, mut next) = (Tally::new(self.fingerprint()), indices.start);
        while next < indices.end {
            for pair in self.play_some(next..indices.end, play_pair) {
                tally.add(next, pair?);
                next += 1;
                if progress(&tally).is_break() {
                    return Ok(tally);
                }
            }
        }
        Ok(tally)
    }

    /// Plays the first of `indices`, or enough of them to keep all threads busy.
    fn play_some<T: Send>(
        &self,
        indices: Range<u32>,
        play_pair: impl Fn(u32) -> T + Send + Sync,
    ) -> Vec<T> {
        #[cfg(feature = "rayon")]
        if self.parallel {
            use rayon::prelude::*;
            return indices
                .into_par_iter()
                .take(32 * rayon::current_num_threads())
                .map(play_pair)
                .collect();
        }
        vec![play_pair(indices.start)]
    }

    /// The points of the first player and of the second.
    fn play<A: Player, B: Player>(
        &self,
        index: u32,
        first_team: TeamId,
        first: impl Fn(u64) -> A,
        second: impl Fn(u64) -> B,
    ) -> Result<[u32; 2], ArenaError> {
        let mut rng = Rng::for_part(self.seed, index.into());
        let table = Table::builder(self.rules.clone(), Dealing::Seeded(rng.next_u64()));
        let deal = || {
            GivenDeal::new(Deal::seeded(self.seed, index.into()))
                .forehand(PlayerId::Player1.after(index as usize))
        };
        let table = table
            .deals((!self.whole_games).then(deal))
            .build()
            .expect("one deal is within the limits");
        let players = PlayerId::ALL.map(|seat| -> Box<dyn Player + '_> {
            if seat.team() == first_team {
                Box::new(first(rng.next_u64()))
            } else {
                Box::new(second(rng.next_u64()))
            }
        });
        let outcome = Game::at_table(table, players)
            .play_to_end()
            .map_err(|cause| ArenaError {
                index,
                first_team,
                cause,
            })?;
        Ok([first_team, first_team.other()].map(|team| outcome.total_points(team)))
    }

    /// A number that is the same on every platform, and differs for another contest.
    fn fingerprint(&self) -> u64 {
        let rules = &self.rules;
        let end = match rules.end() {
            GameEnd::Target(points) => [points, 0],
            GameEnd::Turns(turns) => [0, turns],
            GameEnd::Targets(_) => [0, 0],
        };
        let choices = [
            rules.weis() as u32,
            rules.overtrump() as u32,
            rules.counting_order() as u32,
            rules.calling() as u32,
        ];
        let opening_card = rules
            .opening_card()
            .map_or(u32::MAX, |card| card.packed().into());
        let numbers = [
            rules.match_bonus(),
            rules.stoeck_points(),
            opening_card,
            self.whole_games.into(),
        ];
        let multipliers = Contract::ALL.map(|contract| rules.multiplier(contract));
        let parts = end
            .into_iter()
            .chain(choices)
            .chain(numbers)
            .chain(multipliers)
            .chain(self.name.chars().map(u32::from));
        parts.fold(self.seed, |hash, part| {
            Rng::for_part(hash, part.into()).next_u64()
        })
    }
}
