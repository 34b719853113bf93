//! Which card to try first.
//!
//! A small network scores each card. Each fact about the position and the card selects a row of weights, and the rows
//! are added up. The positive sums then count for the card in the first half of the row, and against it in the second.
//!
//! The score only orders the search, so no weight can change a value. The example `train_solver` makes `order.bin`.

use super::bits::{each, index_of, lowest};
use super::facts::{Choice, NETWORKS, ROWS};
use super::habits::Habits;
use crate::support::cpu::Cpu;
use crate::support::cpu::lanes::{LANES, Lanes};

/// The weights in a row.
pub const WIDTH: usize = 16;

/// Signed bytes: network by network, and row by row.
static WEIGHTS: &[u8; NETWORKS * ROWS * WIDTH] = include_bytes!("order.bin");

/// Lanes are unsigned, so zero lies half-way up.
const ZERO: u16 = 1 << 15;

#[inline(always)]
fn widen<C: Cpu>(cpu: C, row: &[u8; WIDTH]) -> C::Lanes {
    let mut weights = [0; LANES];
    for unit in 0..WIDTH {
        weights[unit] = row[unit] as i8 as u16;
    }
    cpu.lanes(weights)
}

/// The positive `sums` of the first half minus those of the second, plus a constant.
#[inline(always)]
fn score<C: Cpu>(cpu: C, sums: C::Lanes) -> u16 {
    // Inverting a lane negates it, but for a constant.
    let against = core::array::from_fn(|unit| if unit < WIDTH / 2 { 0 } else { u16::MAX });
    let votes = sums
        .max(cpu.lanes([ZERO; LANES]))
        .xor(cpu.lanes(against))
        .to_array();
    votes[..WIDTH]
        .iter()
        .fold(ZERO, |score, &vote| vote.wrapping_add(score))
}

/// The most promising cards, best first. Where those fail, the rest nearly always do too.
///
/// Each has its score in the high bits and its index in the low byte; 0 is none.
#[derive(Default)]
pub(super) struct Ranking([u32; 4]);

impl Ranking {
    #[inline(always)]
    pub(super) fn new<C: Cpu>(
        cpu: C,
        choice: &Choice<'_>,
        cards: u64,
        habits: Option<&Habits>,
    ) -> Self {
        let network = &WEIGHTS.as_chunks::<WIDTH>().0.as_chunks::<ROWS>().0[choice.network()];
        let mut position = cpu.lanes([ZERO; LANES]);
        choice.position_rows(
            #[inline(always)]
            |row| position = position.add(widen(cpu, &network[row])),
        );
        let mut ranking = Self::default();
        for card in each(cards) {
            let mut sums = position;
            choice.card_rows(
                card,
                #[inline(always)]
                |row| sums = sums.add(widen(cpu, &network[row])),
            );
            let liking = match habits {
                Some(habits) => habits.liking(choice, card),
                None => 0,
            };
            ranking.insert(card, score(cpu, sums).wrapping_add_signed(liking));
        }
        ranking
    }

    #[inline(always)]
    fn insert(&mut self, card: u64, score: u16) {
        let mut new = u32::from(score) << 8 | index_of(card) as u32;
        for old in &mut self.0 {
            (*old, new) = (new.max(*old), new.min(*old));
        }
    }

    /// The best card of the ranking that is among `cards`, or else any of them.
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
