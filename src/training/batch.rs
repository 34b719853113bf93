use super::cards::CARDS;
use super::encoder::{Encoder, check_length};
use super::game::{BatchGame, Conditions};
#[cfg(feature = "rayon")]
use super::threads::Helpers;
use super::{lot::Lot, plays::Plays};
use super::{numbers::NumberError, rewards::Rewards};
use crate::objects::{card_set::CardSet, invalid::InvalidValue};
use crate::players::player::{Player, PlayerError, choose_action};
use crate::support::rng::Rng;
use crate::table::setup::{Dealing, Setup};
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use core::fmt;
use std::sync::Arc;

/// Where a [`Batch`] writes. Each slice has a row for each game, one after the other.
#[derive(Debug)]
pub struct Arrays<'a> {
    /// What the seat that is due knows, in [`Encoder::observation_size`] bytes.
    pub observations: &'a mut [u8],
    /// Which of the [`Encoder::action_count`] numbers it may choose.
    pub masks: &'a mut [bool],
    /// The index of that seat.
    pub seats: &'a mut [u8],
    /// The [`Rewards`] of the turns that ended in this step, with a column for each of the rules' players.
    pub rewards: &'a mut [f32],
    /// Whether the game ended in this step. The row then shows the next game.
    pub done: &'a mut [bool],
}

/// Why a [`Batch`] made no step.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// A slice has the wrong length. Nothing has changed.
    #[error(transparent)]
    Length(#[from] InvalidValue),
    /// A number is not legal. Nothing has changed.
    #[error("row {row}: {cause}")]
    Refused {
        /// The first such row.
        row: usize,
        /// The rule that it breaks.
        cause: NumberError,
    },
    /// A bot has failed or broken a rule. Other rows have moved on, so the batch needs a reset.
    #[error("row {row}: a bot has failed: {cause}")]
    Bot {
        /// Where.
        row: usize,
        /// What went wrong.
        cause: PlayerError,
    },
}

/// Many games that take one step together. The [module](super) has an example.
///
/// Tricks are collected, bots play and the next turn is dealt within a step, and a finished game starts again. What
/// happens in a row depends on the seed, the row and its actions: never on the other rows, or on threads.
#[derive(Clone)]
pub struct Batch {
    encoder: Encoder,
    conditions: Conditions,
    games: Vec<BatchGame>,
    /// What each row's last observation leaves for the next.
    plays: Vec<Plays>,
    /// From each row's last mask. With these, most numbers are checked without a look at the game.
    legal_cards: Vec<CardSet>,
    #[cfg(feature = "rayon")]
    helpers: Option<Helpers>,
    is_untouched: bool,
}

impl Batch {
    /// So many games under the encoder's rules. Each takes about 1 kB.
    pub fn new(encoder: Encoder, games: usize, seed: u64) -> Self {
        let setup = Setup::new(encoder.rules.clone(), Dealing::Seeded(seed));
        let game = |row| BatchGame::new(&setup, Rng::for_part(seed, row as u64).next_u64());
        Self {
            games: (0..games).map(game).collect(),
            plays: vec![Plays::NONE; games],
            legal_cards: vec![CardSet::EMPTY; games],
            conditions: Conditions {
                setup,
                bots: ByPlayer::default(),
                rewards: Rewards::Points,
            },
            encoder,
            #[cfg(feature = "rayon")]
            helpers: None,
            is_untouched: true,
        }
    }

    /// Gives a seat to a bot. `bot` makes one from a seed for each decision, so it gets no notices.
    ///
    /// # Errors
    /// If the game has no such seat, or none would be left for the caller.
    pub fn with_bot<P: Player>(
        mut self,
        seat: PlayerId,
        bot: impl Fn(u64) -> P + Send + Sync + 'static,
    ) -> Result<Self, InvalidValue> {
        let (players, bots) = (self.encoder.rules.players(), &mut self.conditions.bots);
        bots[seat] = Some(Arc::new(move |seed, view| {
            choose_action(&mut bot(seed), view)
        }));
        if !players.contains(&seat) {
            let cause = format_args!("this game has no {seat}");
            Err(InvalidValue::new("batch", cause))
        } else if players.iter().all(|&player| bots[player].is_some()) {
            Err(InvalidValue::new("batch", "bots have all the seats"))
        } else {
            Ok(self)
        }
    }

    /// Rewards something else than points.
    #[must_use]
    pub fn with_rewards(mut self, rewards: Rewards) -> Self {
        self.conditions.rewards = rewards;
        self
    }

    /// Steps on so many threads, the caller's among them. That pays from about a thousand rows on, or with bots.
    /// Clones of the batch share the threads.
    ///
    /// # Errors
    /// If the system refuses a thread.
    #[cfg(feature = "rayon")]
    pub fn with_threads(self, threads: usize) -> Result<Self, InvalidValue> {
        let helpers = (threads > 1).then(|| Helpers::start(threads - 1));
        Ok(Self {
            helpers: helpers.transpose()?,
            ..self
        })
    }

    /// Goes on from the [games](Batch::games) of another batch, in place of its own.
    ///
    /// # Errors
    /// If one has other rules, or picked cards that do not fit, or nobody is due in it.
    pub fn with_games(self, games: Vec<BatchGame>) -> Result<Self, InvalidValue> {
        for game in &games {
            let view = game.turn.view(game.seat());
            self.encoder.check_view(&view, game.picked)?;
            if *view.rules() != self.encoder.rules || view.next_player().is_none() {
                let cause = "a game has other rules, or nobody is due in it";
                return Err(InvalidValue::new("batch", cause));
            }
        }
        Ok(Self {
            plays: vec![Plays::NONE; games.len()],
            legal_cards: vec![CardSet::EMPTY; games.len()],
            is_untouched: false,
            games,
            ..self
        })
    }

    /// The games by row, with their cards open.
    pub fn games(&self) -> &[BatchGame] {
        &self.games
    }

    /// Starts a new game in every row, and writes its first decision. Call this before the first step.
    ///
    /// # Errors
    /// If a slice has the wrong length, or a bot fails.
    pub fn reset(&mut self, arrays: &mut Arrays<'_>) -> Result<(), BatchError> {
        self.check_lengths(arrays)?;
        if !self.is_untouched {
            let setup = &self.conditions.setup;
            self.games
                .iter_mut()
                .for_each(|game| game.start_again(setup));
            self.plays.fill(Plays::NONE);
            self.legal_cards.fill(CardSet::EMPTY);
        }
        self.advance(None, arrays)
    }

    /// Takes the action of each row's number, and writes the next decision.
    ///
    /// # Errors
    /// If a slice has the wrong length, a number is not in its row's mask, or a bot fails.
    pub fn step(&mut self, numbers: &[usize], arrays: &mut Arrays<'_>) -> Result<(), BatchError> {
        check_length("actions", numbers.len(), self.games.len())?;
        self.check_lengths(arrays)?;
        for (row, (&number, legal_cards)) in numbers.iter().zip(&self.legal_cards).enumerate() {
            if !CARDS
                .get(number)
                .is_some_and(|&card| legal_cards.contains(card))
            {
                let (game, numbers) = (&self.games[row], &self.encoder.numbers);
                let checked = numbers.check(&game.turn, game.seat(), game.picked, number);
                checked.map_err(|cause| BatchError::Refused { row, cause })?;
            }
        }
        self.advance(Some(numbers), arrays)
    }

    fn check_lengths(&self, arrays: &Arrays<'_>) -> Result<(), InvalidValue> {
        let (rows, encoder) = (self.games.len(), &self.encoder);
        let size = encoder.observation_size();
        check_length("observations", arrays.observations.len(), rows * size)?;
        check_length("masks", arrays.masks.len(), rows * encoder.action_count())?;
        check_length("seats", arrays.seats.len(), rows)?;
        check_length("rewards", arrays.rewards.len(), rows * encoder.rules.seats)?;
        check_length("done flags", arrays.done.len(), rows)
    }

    fn advance(
        &mut self,
        numbers: Option<&[usize]>,
        arrays: &mut Arrays<'_>,
    ) -> Result<(), BatchError> {
        self.is_untouched = false;
        let (encoder, conditions) = (&self.encoder, &self.conditions);
        let rows = Lot {
            first_row: 0,
            games: &mut self.games,
            plays: &mut self.plays,
            legal_cards: &mut self.legal_cards,
            arrays: Arrays {
                observations: arrays.observations,
                masks: arrays.masks,
                seats: arrays.seats,
                rewards: arrays.rewards,
                done: arrays.done,
            },
        };
        let advance = |lot: Lot<'_>| lot.advance(numbers, encoder, conditions);
        #[cfg(feature = "rayon")]
        if let Some(helpers) = &self.helpers {
            return helpers.share(rows, advance);
        }
        advance(rows)
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("rules", &self.encoder.rules)
            .field("games", &self.games.len())
            .finish_non_exhaustive()
    }
}
