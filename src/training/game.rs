//! One row of a batch: game after game, without a table's events, sheet and earlier turns.

use super::{plays::Plays, rewards::Rewards};
use crate::objects::card_set::CardSet;
use crate::players::player::PlayerError;
use crate::support::rng::Rng;
use crate::table::action::{Action, Phase};
use crate::table::{setup::Setup, start::Start, turn::Turn, view::View};
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use std::sync::Arc;

/// Makes a bot from a seed, and asks it once.
pub(super) type Bot = Arc<dyn Fn(u64, &View) -> Result<Action, PlayerError> + Send + Sync>;

/// What all games of a batch share.
#[derive(Clone)]
pub(super) struct Conditions {
    pub(super) setup: Setup,
    pub(super) bots: ByPlayer<Option<Bot>>,
    pub(super) rewards: Rewards,
}

/// The game in one row of a [`Batch`](super::Batch), as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct BatchGame {
    /// The turn that is being played, with its cards open.
    #[cfg_attr(feature = "serde", serde(with = "super::stored"))]
    pub turn: Turn,
    /// The cards that a Bieter's King has picked so far to lay away.
    pub picked: CardSet,
    /// [`Table::new`](crate::Table::new) deals the same game from this seed.
    pub seed: u64,
    /// How often bots have been asked in this game.
    questions: u64,
}

impl BatchGame {
    /// A turn to be played on by numbers, or stored, outside a batch.
    pub fn of_turn(turn: Turn) -> Self {
        Self {
            turn,
            picked: CardSet::EMPTY,
            seed: 0,
            questions: 0,
        }
    }

    pub(super) fn new(setup: &Setup, seed: u64) -> Self {
        Self {
            seed,
            ..Self::of_turn(setup.seeded_turn(seed, Start::of_game(&setup.rules)))
        }
    }

    pub(super) fn start_again(&mut self, setup: &Setup) {
        *self = Self::new(setup, Rng::new(self.seed).next_u64());
    }

    #[inline]
    pub(super) fn seat(&self) -> PlayerId {
        let history = &self.turn.history;
        history.next_player().unwrap_or(history.forehand())
    }

    /// Collects, lets the bots play and deals, until a seat of the caller's is due. Adds up the `rewards` on the way,
    /// and says whether a game has ended.
    #[inline]
    pub(super) fn go_on(
        &mut self,
        conditions: &Conditions,
        plays: &mut Plays,
        rewards: &mut [f32],
    ) -> Result<bool, PlayerError> {
        let mut has_ended = false;
        loop {
            let history = &self.turn.history;
            match history.next_player() {
                Some(seat) if history.phase() == Phase::Collecting => {
                    self.turn.carry_out(seat, Action::Collect, None)
                }
                Some(seat) => match &conditions.bots[seat] {
                    Some(bot) => self.ask(bot, seat)?,
                    None => return Ok(has_ended),
                },
                None => {
                    *plays = Plays::NONE;
                    has_ended |= self.end_turn(conditions, rewards);
                }
            }
        }
    }

    #[inline(never)]
    fn ask(&mut self, bot: &Bot, seat: PlayerId) -> Result<(), PlayerError> {
        let seed = Rng::for_part(self.seed, self.questions).next_u64();
        let action = bot(seed, &self.turn.view(seat))?;
        self.turn.apply(action).map_err(PlayerError::new)?;
        self.questions = self.questions.wrapping_add(1);
        Ok(())
    }

    #[inline(never)]
    fn end_turn(&mut self, conditions: &Conditions, rewards: &mut [f32]) -> bool {
        let (history, setup) = (&self.turn.history, &conditions.setup);
        for (sum, (_, reward)) in rewards.iter_mut().zip(conditions.rewards.of(history)) {
            *sum += reward;
        }
        let has_ended = history.outcome().is_some();
        match has_ended {
            true => self.start_again(setup),
            false => self.turn = setup.seeded_turn(self.seed, history.next_start()),
        }
        has_ended
    }
}
