//! The step of some of a batch's rows.

use super::batch::{Arrays, BatchError};
use super::game::{BatchGame, Conditions};
use super::{encoder::Encoder, plays::Plays};
use crate::objects::card_set::CardSet;

/// Some neighbouring rows, with their share of the arrays.
pub(super) struct Lot<'a> {
    pub(super) first_row: usize,
    pub(super) games: &'a mut [BatchGame],
    pub(super) plays: &'a mut [Plays],
    pub(super) legal_cards: &'a mut [CardSet],
    pub(super) arrays: Arrays<'a>,
}

impl Lot<'_> {
    /// Takes at most so many of the first rows out, unless none are left.
    #[cfg(feature = "rayon")]
    pub(super) fn split_off(&mut self, most: usize) -> Option<Self> {
        let (all, first_row) = (self.games.len(), self.first_row);
        let rows = Some(all.min(most)).filter(|&rows| rows > 0)?;
        self.first_row += rows;
        Some(Self {
            first_row,
            games: first_rows(&mut self.games, rows, all)?,
            plays: first_rows(&mut self.plays, rows, all)?,
            legal_cards: first_rows(&mut self.legal_cards, rows, all)?,
            arrays: Arrays {
                observations: first_rows(&mut self.arrays.observations, rows, all)?,
                masks: first_rows(&mut self.arrays.masks, rows, all)?,
                seats: first_rows(&mut self.arrays.seats, rows, all)?,
                rewards: first_rows(&mut self.arrays.rewards, rows, all)?,
                done: first_rows(&mut self.arrays.done, rows, all)?,
            },
        })
    }

    pub(super) fn advance(
        self,
        numbers: Option<&[usize]>,
        encoder: &Encoder,
        conditions: &Conditions,
    ) -> Result<(), BatchError> {
        let (arrays, seats) = (self.arrays, encoder.rules.seats);
        let (size, count) = (encoder.observation_size(), encoder.action_count());
        arrays.rewards.fill(0.0);
        for (index, (game, plays)) in self.games.iter_mut().zip(self.plays).enumerate() {
            let (row, seat) = (self.first_row + index, game.seat());
            let take = |numbers: &[usize]| {
                let picked = &mut game.picked;
                encoder.numbers.take(&game.turn, seat, picked, numbers[row])
            };
            if let Some(action) = numbers.and_then(take) {
                game.turn.carry_out(seat, action, None);
            }
            self.legal_cards[index] = CardSet::EMPTY;
            let rewards = &mut arrays.rewards[index * seats..][..seats];
            let has_ended = game.go_on(conditions, plays, rewards);
            arrays.done[index] = has_ended.map_err(|cause| BatchError::Bot { row, cause })?;
            arrays.seats[index] = game.seat().index() as u8;
            self.legal_cards[index] = encoder.write(
                &game.turn,
                game.seat(),
                game.picked,
                plays,
                &mut arrays.observations[index * size..][..size],
                &mut arrays.masks[index * count..][..count],
            );
        }
        Ok(())
    }
}

#[cfg(feature = "rayon")]
fn first_rows<'a, T>(values: &mut &'a mut [T], rows: usize, all: usize) -> Option<&'a mut [T]> {
    values.split_off_mut(..values.len() / all * rows)
}
