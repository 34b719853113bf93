//! What is worked out once for a deal: a summary of each colour, for every set of its cards that can remain.

use super::bits::{LANE_BITS, TRUMP_LANE, in_lane, lane, lowest};
use super::play::{Laws, Start};
use super::proof::Cuts;
use super::summary::{Masters, Summary};
use alloc::{boxed::Box, vec};

/// The sets that nine cards can form.
const SUBSETS: usize = 1 << 9;

/// Four hands under some laws, with their summaries.
pub(super) struct Survey {
    pub(super) laws: Laws,
    pub(super) hands: [u64; 4],
    summaries: Box<[[Summary; SUBSETS]; 4]>,
    masters: Box<[Masters; SUBSETS]>,
}

impl Survey {
    /// The memory that a survey takes.
    pub(super) const BYTES: usize =
        size_of::<Self>() + SUBSETS * (4 * size_of::<Summary>() + size_of::<Masters>());

    /// The survey of no cards.
    pub(super) fn empty() -> Self {
        let summaries = vec![[Summary::default(); SUBSETS]; 4];
        Self {
            laws: Laws {
                trumps: 0,
                forbidding: 0,
                discards: 0,
                binding: 0,
                reversed_tricks: 0,
                is_misere: false,
                worth: [0; 64],
                last_trick: 0,
            },
            hands: [0; 4],
            summaries: summaries.try_into().expect("there are four colours"),
            masters: Box::new([Masters::default(); SUBSETS]),
        }
    }

    /// Whether `hands` can remain of this deal.
    pub(super) fn contains(&self, laws: &Laws, hands: [u64; 4]) -> bool {
        self.laws == *laws && (0..4).all(|seat| hands[seat] & !self.hands[seat] == 0)
    }

    #[inline(always)]
    pub(super) fn load(&mut self, laws: &Laws, hands: [u64; 4]) {
        (self.laws, self.hands) = (laws.clone(), hands);
        for index in 0..4 {
            let dealt = hands.iter().sum::<u64>() & lane(index);
            // The four lengths become the digits of one number. A seat that was dealt n cards needs n + 1 values, so
            // there are at most 4 × 3 × 3 × 3 numbers, which fit in 7 bits.
            let mut digits = [1; 4];
            for seat in 1..4 {
                digits[seat] = digits[seat - 1] * ((hands[seat - 1] & dealt).count_ones() + 1);
            }
            let mut cards = lowest(dealt);
            while cards != 0 {
                let held = hands.map(|hand| hand & cards);
                let rest = self.summary(index, cards ^ 1 << cards.ilog2());
                let summary = Summary::new(laws, held, rest, digits);
                self.summaries[index][in_lane(cards, index)] = summary;
                if cards & laws.trumps != 0 {
                    self.masters[in_lane(cards, index)] = Masters::new(laws, held, summary.run);
                }
                // Counts up in the bits of `dealt` alone, so each set comes after its own subsets.
                cards = cards.wrapping_sub(dealt) & dealt;
            }
        }
    }

    /// What remains at `start` of the hand that plays at `place`.
    #[inline(always)]
    pub(super) fn hand(&self, start: &Start, place: usize) -> u64 {
        self.hands[start.seat(place)] & start.cards
    }

    /// The summary of what `cards` has in the lane at `index`.
    #[inline(always)]
    pub(super) fn summary(&self, index: usize, cards: u64) -> &Summary {
        &self.summaries[index][in_lane(cards, index)]
    }

    #[inline(always)]
    pub(super) fn masters(&self, cards: u64) -> &Masters {
        &self.masters[in_lane(cards & self.laws.trumps, TRUMP_LANE)]
    }

    /// The master trumps among `cards`.
    #[inline(always)]
    pub(super) fn master_cards(&self, cards: u64) -> u64 {
        u64::from(self.masters(cards).cards) << (LANE_BITS * TRUMP_LANE)
    }

    /// The cut between the master trumps among `cards` and the other team's trumps.
    #[inline(always)]
    pub(super) fn master_cut(&self, cards: u64) -> Cuts {
        Cuts(u64::from(self.masters(cards).cut) << (LANE_BITS * TRUMP_LANE))
    }

    /// The *shape* of `cards`: one number for each player's length in each colour, and whether the Puur is still out.
    #[inline(always)]
    pub(super) fn shape(&self, cards: u64) -> u32 {
        let has_puur = u32::from(cards & self.laws.puur() != 0);
        (0..4).fold(has_puur, |shape, index| {
            shape << 7 | self.summary(index, cards).lengths()
        })
    }

    /// The fingerprints of the four colours, interleaved.
    #[inline(always)]
    pub(super) fn fingerprint(&self, cards: u64) -> u32 {
        (0..4).fold(0, |bits, index| {
            bits | self.summary(index, cards).fingerprint() << index
        })
    }

    /// The most points that a team can lose if it plays `cards` as it would play `model`, which has the same shape.
    ///
    /// A card's counterpart is the one at the same place in the same hand and colour. The team may have scored any
    /// card, so each that is now worth less than its counterpart costs the difference. Master trumps are left out.
    #[inline(always)]
    pub(super) fn shortfall(&self, model: u64, cards: u64) -> i32 {
        const ONES: u64 = 0x0101_0101_0101_0101;
        const TOP_BITS: u64 = ONES << 7;
        let mut losses = 0;
        for index in 0..4 {
            let [then, now] = [model, cards].map(|cards| self.summary(index, cards).worths);
            // Subtracts eight bytes at once. Each borrows from its own top bit, which stays set unless it goes below 0.
            let differences = (then | TOP_BITS) - now;
            let not_negative = differences & TOP_BITS;
            losses += differences & (not_negative - (not_negative >> 7));
        }
        // The product's top byte is the sum of all bytes.
        (losses.wrapping_mul(ONES) >> 56) as i32
    }
}
