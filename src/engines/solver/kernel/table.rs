//! The transposition table. An entry is a proof, and serves every position that the proof fits.
//!
//! A proof fits a position with the same shape (the leader, and how many cards of each colour each player has) if
//! the cards that it relies on have the same owners. Where a card is now worth less, the bound drops by as much.

use super::deal::Deal;
use super::pattern::Pattern;
use super::proof::{Proof, Start};
use crate::support::cpu::Cpu;
use alloc::vec::Vec;

/// How far from its first slot an entry may lie.
const WINDOW: usize = 64;

/// The proof that a team is sure of some points.
#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    /// The cards of the position that the proof was made for.
    cards: u64,
    pattern: Pattern,
    /// The shape itself, never a hash of it. 0 marks a free slot.
    shape: u32,
    /// Whether the team is the leader's.
    for_leader: bool,
    points: u8,
    /// The logarithm of the work that the entry saves.
    effort: u8,
}

/// An open-addressed table that starts small and doubles as it fills, so that an easy position stays in the
/// processor's cache and clearing costs next to nothing.
pub(super) struct Table {
    /// `length` slots, and a window to spare.
    entries: Vec<Entry>,
    length: usize,
    first_length: usize,
    last_length: usize,
    used: usize,
}

impl Table {
    /// A table of at most `bytes`, or of as much as the system grants. Memory is only touched when it is needed.
    pub(super) fn new(bytes: usize) -> Self {
        let mut entries = Vec::new();
        let mut most = (bytes / size_of::<Entry>())
            .saturating_sub(WINDOW)
            .clamp(1, 1 << 27);
        while most > 1 && entries.try_reserve_exact(most + WINDOW).is_err() {
            most /= 2;
        }
        let doublings = most.ilog2().saturating_sub(7);
        let first_length = most >> doublings;
        let mut table = Self {
            entries,
            length: 0,
            first_length,
            last_length: first_length << doublings,
            used: 0,
        };
        table.clear();
        table
    }

    pub(super) fn clear(&mut self) {
        (self.length, self.used) = (self.first_length, 0);
        self.entries.clear();
        self.entries.resize(self.length + WINDOW, Entry::default());
    }

    #[cfg(test)]
    pub(super) fn bytes(&self) -> usize {
        self.entries.capacity() * size_of::<Entry>()
    }

    #[inline(always)]
    fn first_slot(&self, shape: u32) -> usize {
        let hash = u64::from(shape).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((hash * self.length as u64) >> 32) as usize
    }

    #[inline(always)]
    pub(super) fn prefetch<C: Cpu>(&self, cpu: C, shape: u32) {
        cpu.prefetch(&self.entries[self.first_slot(shape)]);
    }

    /// A proof that settles whether the leader's team can take `need` points.
    #[inline(always)]
    pub(super) fn recall<C: Cpu>(
        &self,
        cpu: C,
        deal: &Deal,
        start: &Start,
        need: i32,
    ) -> Option<Proof> {
        let (shape, owners) = (deal.shape(start), deal.owners(start.cards));
        for entry in &self.entries[self.first_slot(shape)..][..WINDOW] {
            if entry.shape == 0 {
                break;
            }
            if (entry.shape == shape) & entry.pattern.fits(owners) {
                let sure = i32::from(entry.points) - deal.shortfall(entry.cards, start.cards);
                let points = if entry.for_leader {
                    sure
                } else {
                    start.points - sure
                };
                if (points >= need) == entry.for_leader {
                    return Some(Proof::new(points, entry.pattern.decisive(cpu, start.cards)));
                }
            }
        }
        None
    }

    /// Keeps the answer to whether the leader's team can take `need` points, which took `nodes` to find.
    #[inline(always)]
    pub(super) fn record(
        &mut self,
        deal: &Deal,
        start: &Start,
        need: i32,
        proof: Proof,
        nodes: u64,
    ) {
        if self.used > self.length / 4 && self.length < self.last_length {
            self.double();
        }
        let for_leader = proof.points >= need;
        self.insert(Entry {
            cards: start.cards,
            pattern: Pattern::new(deal.owners(start.cards), start.cards, proof.decisive),
            shape: deal.shape(start),
            for_leader,
            points: if for_leader {
                proof.points
            } else {
                start.points - proof.points
            } as u8,
            effort: (nodes | 1).ilog2() as u8,
        });
    }

    /// Puts `new` in the place of a proof that it improves on, in a free slot, or over the cheapest proof nearby.
    #[inline(always)]
    fn insert(&mut self, new: Entry) {
        let first = self.first_slot(new.shape);
        let window = &mut self.entries[first..][..WINDOW];
        let gives_way = |old: &Entry| {
            (old.shape == 0)
                | (old.shape == new.shape)
                    & (old.cards == new.cards)
                    & (old.for_leader == new.for_leader)
        };
        let cheapest = || {
            (0..WINDOW)
                .min_by_key(|&slot| window[slot].effort)
                .unwrap_or(0)
        };
        let slot = window.iter().position(gives_way).unwrap_or_else(cheapest);
        self.used += usize::from(window[slot].shape == 0);
        window[slot] = new;
    }

    /// Works in place, from the end: an entry's new slot is about twice its old one, so already vacated.
    #[cold]
    fn double(&mut self) {
        let old_slots = self.entries.len();
        self.length *= 2;
        self.entries.resize(self.length + WINDOW, Entry::default());
        // Only near the start can a new slot lie before the old one.
        let early: [Entry; 2 * WINDOW] =
            core::array::from_fn(|slot| core::mem::take(&mut self.entries[slot]));
        self.used = 0;
        for slot in (0..old_slots).rev() {
            let entry = if slot < early.len() {
                early[slot]
            } else {
                core::mem::take(&mut self.entries[slot])
            };
            if entry.shape != 0 {
                self.insert(entry);
            }
        }
    }
}
