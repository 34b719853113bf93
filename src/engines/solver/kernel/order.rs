//! Which card to try first.
//!
//! A small network scores each card. Each fact about the position and the card selects a row of weights, and the rows
//! are added up. The positive sums then count for the card in the first half of the row, and against it in the second.
//!
//! The score only orders the search, so no weight can change a value. The example `train_solver` fits `order.bin`.

use super::bits::{each, index_of, lowest};
use super::facts::{Choice, NETWORKS, ROWS};
use super::habits::Habits;
use crate::support::cpu::{Cpu, Kernel, Row};

/// The weights in a row. Twice as many choose hardly better.
pub const WIDTH: usize = 16;

/// Signed bytes: network by network, and row by row.
pub static WEIGHTS: &[u8; NETWORKS * ROWS * WIDTH] = include_bytes!("order.bin");

/// Ranks the `cards` of a choice.
pub(super) struct Ranker<'a> {
    pub(super) choice: Choice<'a>,
    pub(super) cards: u64,
    pub(super) habits: Option<&'a Habits>,
}

impl Kernel for Ranker<'_> {
    type Output = Ranking;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> Ranking {
        let Self {
            choice,
            cards,
            habits,
        } = self;
        let network = &WEIGHTS.as_chunks().0.as_chunks::<ROWS>().0[choice.network()];
        let mut position = cpu.row(&[0; WIDTH]);
        choice.position_rows(
            #[inline(always)]
            |row| position = position.add(cpu.row(&network[row])),
        );
        let mut ranking = Ranking::default();
        for card in each(cards) {
            let mut sums = position;
            choice.card_rows(
                card,
                #[inline(always)]
                |row| sums = sums.add(cpu.row(&network[row])),
            );
            let liking = match habits {
                Some(habits) => habits.liking(&choice, card),
                None => 0,
            };
            ranking.insert(card, sums.balance().wrapping_add(liking));
        }
        ranking
    }
}

/// The four most promising cards, best first. Where those fail, the rest nearly always do too.
///
/// Each has its score in the high bits and its index in the low byte; 0 is none.
#[derive(Default)]
pub(super) struct Ranking([u32; 4]);

impl Ranking {
    #[inline(always)]
    fn insert(&mut self, card: u64, score: i16) {
        let mut new = u32::from(score.abs_diff(i16::MIN)) << 8 | index_of(card) as u32;
        for old in &mut self.0 {
            (*old, new) = (new.max(*old), new.min(*old));
        }
    }

    /// Takes out the best card of the ranking that is among `cards`, or else any of them. There must be one.
    #[inline(always)]
    pub(super) fn take_best(&mut self, cards: u64) -> u64 {
        loop {
            let [first, second, third, fourth] = self.0;
            self.0 = [second, third, fourth, 0];
            let card = if first == 0 {
                lowest(cards)
            } else {
                cards & 1 << (first % 64)
            };
            if card != 0 {
                return card;
            }
        }
    }
}
