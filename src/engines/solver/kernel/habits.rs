//! What the search learns about one deal: which cards have worked where.
//!
//! The networks know Jass in general. But one deal turns on the same few plays in thousands of positions, so a card
//! that succeeded is worth trying early in positions that are alike. The *habits* keep a *liking* for each card: a
//! number that rises when the card succeeds, falls when it fails, and is added to the network's score.
//!
//! The constants were tuned for the fewest nodes on random deals. Small changes to them make little difference.

use super::bits::{TRUMP_LANE, each, in_lane, index_of, lane_index_of, scatter};
use super::facts::Choice;
use alloc::{boxed::Box, vec};

/// With fewer tricks left, habits cost more time than they save.
pub(super) const LEAST_TRICKS: u32 = 5;

/// The step for a card that succeeded at once.
const CONFIRMATION: i32 = 5;
/// The step for a card that succeeded after others failed, and against each of those.
const CORRECTION: i32 = 40;
/// A liking never passes 2 to this power. Steps shrink as it comes nearer, so recent ones count most.
const LIMIT_BITS: u32 = 10;
/// This many units of liking make a point of the network's score.
const UNITS: i16 = 16;
const MOST_SLOTS: usize = 1 << 16;

pub(super) struct Habits {
    /// A liking for each card in each kind of position, at a hash of both. A collision only worsens the order a little.
    likings: Box<[i16]>,
    is_blank: bool,
}

impl Habits {
    /// Habits in at most `bytes`.
    pub(super) fn new(bytes: usize) -> Self {
        let slots = 1 << (bytes / size_of::<i16>()).min(MOST_SLOTS).ilog2();
        Self {
            likings: vec![0; slots].into(),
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

    /// What to add to the network's score of `card`.
    #[inline(always)]
    pub(super) fn liking(&self, choice: &Choice<'_>, card: u64) -> i16 {
        let mut sum = 0;
        for slot in self.slots(choice, card) {
            sum += self.likings[slot];
        }
        sum / UNITS
    }

    /// Takes note that `card` succeeded after the `failed` ones, all in so many `nodes`.
    #[inline(always)]
    pub(super) fn learn(&mut self, choice: &Choice<'_>, card: u64, failed: u64, nodes: u64) {
        // A lesson counts for more the more work it took. No step may pass the limit.
        let weight = (nodes + 1)
            .ilog2()
            .min((1 << LIMIT_BITS) / CORRECTION as u32) as i32;
        // A small search leaves the table blank, because clearing it afterwards would take longer than the search.
        if weight < 6 && self.is_blank {
            return;
        }
        self.is_blank = false;
        self.nudge(
            choice,
            card,
            weight
                * if failed == 0 {
                    CONFIRMATION
                } else {
                    CORRECTION
                },
        );
        for card in each(failed) {
            self.nudge(choice, card, -weight * CORRECTION);
        }
    }

    #[inline(always)]
    fn nudge(&mut self, choice: &Choice<'_>, card: u64, step: i32) {
        for slot in self.slots(choice, card) {
            let liking = i32::from(self.likings[slot]);
            self.likings[slot] = (liking + step - ((liking * step.abs()) >> LIMIT_BITS)) as i16;
        }
    }

    /// The slots of `card`, one for each of four ways in which positions can be alike: the same cards are left of its
    /// colour, the same trumps are left, the same card holds the trick, or the player has the same hand.
    #[inline(always)]
    fn slots(&self, choice: &Choice<'_>, card: u64) -> [usize; 4] {
        let (pile, held) = (choice.pile, choice.held());
        let situation = choice.place
            | lane_index_of(pile.led) << 2
            | (pile.winner % 2) << 4
            | usize::from(pile.is_reversed()) << 5;
        let slot = |kind: usize, setting: u64| {
            let hash = scatter(scatter(setting) ^ (kind << 6 | situation) as u64);
            // The cards of one kind of position lie side by side, in few cache lines.
            ((hash >> 32) as usize + index_of(card)) & (self.likings.len() - 1)
        };
        [
            slot(0, in_lane(held, lane_index_of(card)) as u64),
            slot(
                1,
                in_lane(held & choice.survey.laws.trumps, TRUMP_LANE) as u64,
            ),
            slot(2, index_of(pile.best) as u64),
            slot(3, choice.survey.hand(choice.start, choice.place)),
        ]
    }
}
