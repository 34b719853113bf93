//! What the search learns about one deal: which cards have worked where. It is added to the network's scores.
//!
//! The network knows Jass in general. But one deal turns on the same few plays in thousands of positions, so a card
//! that succeeded where others failed is worth trying earlier in positions that are alike.

use super::bits::{each, in_lane, index_of, lane_index_of};
use super::facts::Choice;
use alloc::{boxed::Box, vec};

const N: usize = 4;

pub(super) struct Habits {
    /// A liking for each card in each setting, by a hash of both. Two that share a slot only blur the order.
    likings: Box<[i16]>,
    is_blank: bool,
}

impl Habits {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            likings: vec![0; 1 << (bytes / size_of::<i16>()).ilog2().min(16)].into(),
            is_blank: true,
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.likings)
    }

    pub(super) fn clear(&mut self) {
        if !self.is_blank {
            self.likings.fill(0);
            self.is_blank = true;
        }
    }

    #[inline(always)]
    fn slots(&self, choice: &Choice<'_>, card: u64) -> [usize; N] {
        let Choice {
            start,
            pile,
            place,
            survey,
            ..
        } = *choice;
        let held = start.cards ^ pile.cards;
        let common = if place == 0 {
            0
        } else {
            place + 4 * lane_index_of(pile.led) + 16 * (pile.winner % 2)
        } + 32 * pile.is_reversed() as usize;
        let settings = [
            in_lane(held, lane_index_of(card)),
            512 + in_lane(held & survey.laws.trumps, 3),
            1024 + index_of(pile.best),
            2048 + ((held & survey.hands[start.seat(place)]).wrapping_mul(0x9e37_79b9_7f4a_7c15)
                >> 48) as usize,
        ];
        settings.map(|setting| {
            let hash = ((setting * 64 + common) as u32).wrapping_mul(0x9e37_79b9) >> 16;
            (hash as usize + index_of(card)) & (self.likings.len() - 1)
        })
    }

    /// What to add to the score of `card`.
    #[inline(always)]
    pub(super) fn liking(&self, choice: &Choice<'_>, card: u64) -> i16 {
        self.slots(choice, card)
            .iter()
            .map(|&slot| self.likings[slot])
            .sum::<i16>()
            >> 4
    }

    /// Takes note that `card` succeeded after the `failed` ones, in so many `nodes`.
    #[inline(always)]
    pub(super) fn learn(&mut self, choice: &Choice<'_>, card: u64, failed: u64, nodes: u64) {
        let weight = (nodes + 1).ilog2() as i32;
        if weight <= 0 {
            return;
        }
        self.is_blank = false;
        self.nudge(choice, card, weight * if failed == 0 { 5 } else { 25 });
        for card in each(failed) {
            self.nudge(choice, card, -weight * 25);
        }
    }

    #[inline(always)]
    fn nudge(&mut self, choice: &Choice<'_>, card: u64, step: i32) {
        for slot in self.slots(choice, card) {
            let liking = i32::from(self.likings[slot]);
            self.likings[slot] = (liking + step - ((liking * step.abs()) >> 10)) as i16;
        }
    }
}
