//! What the arenas of all games share: their settings, and the loop over the pairs.

use super::totals::LegResult;
use crate::objects::deal::Deal;
use crate::players::game::GameError;
use crate::support::rng::Rng;
use crate::table::setup::{Dealing, GivenDeal};
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};
use core::ops::{ControlFlow, Range};

/// A player failed or broke a rule.
#[derive(Debug, thiserror::Error)]
#[error("in pair {index}, with the first player as {first_team}: {cause}")]
#[non_exhaustive]
pub struct ArenaError {
    /// The pair, which a run of that index alone plays again.
    pub index: u32,
    /// The team whose seats the first player had. In Differenzler it stands for those two seats.
    pub first_team: TeamId,
    /// What went wrong.
    pub cause: GameError,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Contest {
    pub(super) seed: u64,
    pub(super) name: String,
    pub(super) whole_games: bool,
    #[cfg(feature = "rayon")]
    pub(super) parallel: bool,
}

/// One of the two games of a pair.
pub(super) struct Leg {
    pub(super) dealing: Dealing,
    /// The deal of a single turn. Whole games have none.
    pub(super) deal: Option<GivenDeal>,
    pub(super) first_team: TeamId,
    /// The seed of each seat's player.
    seeds: ByPlayer<u64>,
}

impl Leg {
    /// Players 1 to 4, each made from its seed.
    pub(super) fn players<P>(&self, first: impl Fn(u64) -> P, second: impl Fn(u64) -> P) -> [P; 4] {
        PlayerId::ALL.map(|seat| {
            if seat.team() == self.first_team {
                first(self.seeds[seat])
            } else {
                second(self.seeds[seat])
            }
        })
    }
}

impl Contest {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            seed,
            name: String::new(),
            whole_games: true,
            #[cfg(feature = "rayon")]
            parallel: false,
        }
    }

    /// Plays both legs of each pair at `indices`, and hands the pairs to `add` in order, until it breaks.
    pub(super) fn run(
        &self,
        mut indices: Range<u32>,
        play: impl Fn(Leg) -> Result<LegResult, GameError> + Sync,
        mut add: impl FnMut(u32, [LegResult; 2]) -> ControlFlow<()>,
    ) -> Result<(), ArenaError> {
        let play_leg = |index, first_team| {
            play(self.leg(index, first_team)).map_err(|cause| ArenaError {
                index,
                first_team,
                cause,
            })
        };
        let play_pair = |index| {
            let [first, second] = TeamId::ALL;
            Ok([play_leg(index, first)?, play_leg(index, second)?])
        };
        while !indices.is_empty() {
            for pair in self.play_some(indices.clone(), play_pair) {
                if add(indices.start, pair?).is_break() {
                    return Ok(());
                }
                indices.start += 1;
            }
        }
        Ok(())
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

    fn leg(&self, index: u32, first_team: TeamId) -> Leg {
        let mut rng = Rng::for_part(self.seed, index.into());
        let deal = || {
            GivenDeal::new(Deal::seeded(self.seed, index.into()))
                .forehand(PlayerId::Player1.after(index as usize))
        };
        Leg {
            dealing: Dealing::Seeded(rng.next_u64()),
            deal: (!self.whole_games).then(deal),
            first_team,
            seeds: ByPlayer::from_fn(|_| rng.next_u64()),
        }
    }
}
