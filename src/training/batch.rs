use super::cards::CARDS;
use super::encoder::{Encoder, check_length};
use super::game::{BatchGame, Conditions};
use super::{numbers::NumberError, plays::Plays, rewards::Rewards};
use crate::objects::{card_set::CardSet, invalid::InvalidValue};
use crate::players::player::{Player, PlayerError, choose_action};
use crate::support::rng::Rng;
use crate::table::setup::{Dealing, Setup};
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use core::fmt;
use std::sync::{Arc, Mutex};
use std::thread;

/// Threads take rows in about this many lots each, so that one that starts late or meets slow bots takes fewer.
const LOTS_FOR_A_THREAD: usize = 16;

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

/// What a row's last observation and mask leave for the next step.
#[derive(Clone, Copy)]
struct Notes {
    plays: Plays,
    /// With these, most numbers are checked without a look at the game.
    legal_cards: CardSet,
}

impl Notes {
    const NONE: Self = Self {
        plays: Plays::NONE,
        legal_cards: CardSet::EMPTY,
    };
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
    notes: Vec<Notes>,
    threads: usize,
    is_untouched: bool,
}

impl Batch {
    /// So many games under the encoder's rules. Each takes about 1 kB.
    pub fn new(encoder: Encoder, games: usize, seed: u64) -> Self {
        let setup = Setup::new(encoder.rules.clone(), Dealing::Seeded(seed));
        let game = |row| BatchGame::new(&setup, Rng::for_part(seed, row as u64).next_u64());
        Self {
            games: (0..games).map(game).collect(),
            notes: vec![Notes::NONE; games],
            conditions: Conditions {
                setup,
                bots: ByPlayer::default(),
                rewards: Rewards::Points,
            },
            encoder,
            threads: 1,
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

    /// Steps on so many threads, the caller's among them. They are started for each step, which pays from about a
    /// thousand rows on, or with bots.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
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
            notes: vec![Notes::NONE; games.len()],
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
            self.notes.fill(Notes::NONE);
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
        for (row, (&number, notes)) in numbers.iter().zip(&self.notes).enumerate() {
            if !CARDS
                .get(number)
                .is_some_and(|&card| notes.legal_cards.contains(card))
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
        let threads = self.threads.clamp(1, self.games.len().max(1));
        let size = self.games.len().div_ceil(threads * LOTS_FOR_A_THREAD);
        let rest = Mutex::new(Lot {
            first_row: 0,
            games: &mut self.games,
            notes: &mut self.notes,
            arrays: Arrays {
                observations: arrays.observations,
                masks: arrays.masks,
                seats: arrays.seats,
                rewards: arrays.rewards,
                done: arrays.done,
            },
        });
        let next_lot = |size| rest.lock().ok()?.split_off(size, encoder);
        let work = || {
            let done = core::iter::from_fn(|| next_lot(size))
                .try_for_each(|lot| lot.advance(numbers, encoder, conditions));
            // After a failure, this leaves the other threads nothing to go on with.
            next_lot(usize::MAX);
            done
        };
        thread::scope(|scope| {
            // The work of a thread that the system refuses falls to the others.
            let helpers: Vec<_> = (1..threads)
                .filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
                .collect();
            helpers.into_iter().fold(work(), |done, helper| {
                done.and(helper.join().expect("a thread of the batch has panicked"))
            })
        })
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

/// Some neighbouring rows, with their share of the arrays.
struct Lot<'a> {
    first_row: usize,
    games: &'a mut [BatchGame],
    notes: &'a mut [Notes],
    arrays: Arrays<'a>,
}

impl Lot<'_> {
    /// Takes the first rows out, unless none are left.
    fn split_off(&mut self, most: usize, encoder: &Encoder) -> Option<Self> {
        let rows = Some(self.games.len().min(most)).filter(|&rows| rows > 0)?;
        let (arrays, first_row) = (&mut self.arrays, self.first_row);
        let (size, count) = (encoder.observation_size(), encoder.action_count());
        self.first_row += rows;
        Some(Self {
            first_row,
            games: self.games.split_off_mut(..rows)?,
            notes: self.notes.split_off_mut(..rows)?,
            arrays: Arrays {
                observations: arrays.observations.split_off_mut(..rows * size)?,
                masks: arrays.masks.split_off_mut(..rows * count)?,
                seats: arrays.seats.split_off_mut(..rows)?,
                rewards: arrays.rewards.split_off_mut(..rows * encoder.rules.seats)?,
                done: arrays.done.split_off_mut(..rows)?,
            },
        })
    }

    fn advance(
        self,
        numbers: Option<&[usize]>,
        encoder: &Encoder,
        conditions: &Conditions,
    ) -> Result<(), BatchError> {
        let (arrays, seats) = (self.arrays, encoder.rules.seats);
        let (size, count) = (encoder.observation_size(), encoder.action_count());
        arrays.rewards.fill(0.0);
        for (index, (game, notes)) in self.games.iter_mut().zip(self.notes).enumerate() {
            let (row, seat) = (self.first_row + index, game.seat());
            let take = |numbers: &[usize]| {
                let picked = &mut game.picked;
                encoder.numbers.take(&game.turn, seat, picked, numbers[row])
            };
            if let Some(action) = numbers.and_then(take) {
                game.turn.carry_out(seat, action, None);
            }
            notes.legal_cards = CardSet::EMPTY;
            let rewards = &mut arrays.rewards[index * seats..][..seats];
            let has_ended = game.go_on(conditions, &mut notes.plays, rewards);
            arrays.done[index] = has_ended.map_err(|cause| BatchError::Bot { row, cause })?;
            arrays.seats[index] = game.seat().index() as u8;
            notes.legal_cards = encoder.write(
                &game.turn,
                game.seat(),
                game.picked,
                &mut notes.plays,
                &mut arrays.observations[index * size..][..size],
                &mut arrays.masks[index * count..][..count],
            );
        }
        Ok(())
    }
}
