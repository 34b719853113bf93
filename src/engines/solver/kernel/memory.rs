//! The table of proofs made so far, in place of a transposition table. Each serves every position that it fits.
//!
//! All proofs of a leader and a shape lie together, in buckets of eight. A look-up first compares a bucket's eight
//! checksums at once, which the compiler does with vector instructions, and then examines the few proofs that remain.

use super::bits::{each, index_of};
use super::entry::{Entry, Query, hash};
use super::play::Start;
use super::proof::Proof;
use super::survey::Survey;
use crate::support::cpu::Cpu;
use alloc::vec::Vec;

const SLOTS: usize = 8;
/// How many buckets from its first one a proof may lie.
const REACH: usize = 8;

/// Eight entries, field by field. [`Bucket::sift`] reads only the first cache line.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
struct Bucket {
    keys: [u32; SLOTS],
    claims: [u32; SLOTS],
    models: [u64; SLOTS],
}

impl Bucket {
    #[inline(always)]
    fn get(&self, slot: usize) -> Entry {
        Entry {
            key: self.keys[slot],
            claim: self.claims[slot],
            model: self.models[slot],
        }
    }

    #[inline(always)]
    fn set(&mut self, slot: usize, entry: Entry) {
        (self.keys[slot], self.claims[slot], self.models[slot]) =
            (entry.key, entry.claim, entry.model);
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        (0..SLOTS)
            .map(|slot| self.get(slot))
            .take_while(|entry| entry.claim != 0)
    }

    /// Slots fill in order.
    #[inline(always)]
    fn is_full(&self) -> bool {
        self.claims[SLOTS - 1] != 0
    }

    /// A bit for each slot that may answer `query`.
    #[inline(always)]
    fn sift<C: Cpu>(&self, cpu: C, query: &Query<'_>) -> u64 {
        let mut masks = [0; SLOTS];
        for (slot, mask) in masks.iter_mut().enumerate() {
            *mask =
                u32::from(query.is_promising(self.keys[slot], self.claims[slot])).wrapping_neg();
        }
        cpu.top_bits(masks).into()
    }
}

/// A hash table that starts small and doubles as it fills, so that an easy position stays in the processor's cache and
/// clearing costs next to nothing.
pub(super) struct Memory {
    /// `length` buckets, and [`REACH`] to spare.
    buckets: Vec<Bucket>,
    length: usize,
    first_length: usize,
    last_length: usize,
    entries: usize,
}

impl Memory {
    /// A table of at most `bytes`, or of as much as the system grants. Memory is only touched when it is needed.
    pub(super) fn new(bytes: usize) -> Self {
        const MOST_BUCKETS: usize = 1 << 24;
        const FEWEST_BUCKETS: usize = 16;
        let mut buckets = Vec::new();
        let mut most = (bytes / size_of::<Bucket>())
            .saturating_sub(REACH)
            .clamp(1, MOST_BUCKETS);
        while most > 1 && buckets.try_reserve_exact(most + REACH).is_err() {
            most /= 2;
        }
        let doublings = (most / FEWEST_BUCKETS).max(1).ilog2();
        let first_length = most >> doublings;
        let mut memory = Self {
            buckets,
            length: 0,
            first_length,
            last_length: first_length << doublings,
            entries: 0,
        };
        memory.clear();
        memory
    }

    pub(super) fn clear(&mut self) {
        (self.length, self.entries) = (self.first_length, 0);
        self.buckets.clear();
        self.buckets.resize(self.length + REACH, Bucket::default());
    }

    #[cfg(test)]
    pub(super) fn bytes(&self) -> usize {
        self.buckets.capacity() * size_of::<Bucket>()
    }

    /// Scales the high half of `hash` to the table's length.
    #[inline(always)]
    fn first_bucket(&self, hash: u64) -> usize {
        (((hash >> 32) * self.length as u64) >> 32) as usize
    }

    #[inline(always)]
    pub(super) fn prefetch<C: Cpu>(&self, cpu: C, survey: &Survey, start: &Start) {
        let hash = hash(survey, start.cards, start.leader);
        cpu.prefetch(&self.buckets[self.first_bucket(hash)]);
    }

    /// A proof that settles whether the leader's team can score `need` points, if its master trumps do not.
    #[inline(always)]
    pub(super) fn recall<C: Cpu>(
        &self,
        cpu: C,
        survey: &Survey,
        start: &Start,
        need: i32,
    ) -> Option<Proof> {
        let query = Query::new(survey, start, need);
        for bucket in &self.buckets[self.first_bucket(query.hash)..][..REACH] {
            for slot in each(bucket.sift(cpu, &query)) {
                let proof = query.answer(cpu, bucket.get(index_of(slot) % SLOTS));
                if proof.is_some() {
                    return proof;
                }
            }
            if !bucket.is_full() {
                break;
            }
        }
        None
    }

    /// Keeps the answer to whether the leader's team can score `need` points.
    #[inline(always)]
    pub(super) fn record(&mut self, survey: &Survey, start: &Start, need: i32, proof: Proof) {
        // Buckets fill unevenly, so the table grows early.
        if self.entries > self.length * SLOTS / 4 && self.length < self.last_length {
            self.double(survey);
        }
        let hash = hash(survey, start.cards, start.leader);
        self.insert(hash, Entry::new(survey, start, hash, need, proof));
    }

    /// Puts `entry` in the first free slot within reach, or else over the proof for the fewest cards.
    #[inline(always)]
    fn insert(&mut self, hash: u64, entry: Entry) {
        let first = self.first_bucket(hash);
        let buckets = &mut self.buckets[first..][..REACH];
        if let Some(bucket) = buckets.iter_mut().find(|bucket| !bucket.is_full()) {
            let used = bucket.claims.iter().filter(|&&claim| claim != 0).count();
            bucket.set(used % SLOTS, entry);
            self.entries += 1;
        } else {
            // The choice of a bucket is as good as random, so that no proof stays or goes for its place alone.
            let bucket = &mut buckets[(entry.model.wrapping_mul(hash) >> 40) as usize % REACH];
            let cheapest = (0..SLOTS).min_by_key(|&slot| bucket.models[slot].count_ones());
            bucket.set(cheapest.unwrap_or(0), entry);
        }
    }

    /// Works in place, from the end: an entry's new bucket is about twice its old one, and so already vacated. Near
    /// the start it may not be, and a few proofs get lost, which does no harm.
    #[cold]
    fn double(&mut self, survey: &Survey) {
        let old_buckets = self.buckets.len();
        self.length *= 2;
        self.buckets.resize(self.length + REACH, Bucket::default());
        self.put_back(survey, (0..old_buckets).rev(), u32::MAX);
    }

    /// Forgets the proofs of positions with more than so many `tricks`.
    pub(super) fn keep_endings(&mut self, survey: &Survey, tricks: u32) {
        self.put_back(survey, 0..self.buckets.len(), tricks);
    }

    /// Empties the buckets at `indices` one by one, and inserts their proofs of up to `most_tricks` again.
    fn put_back(
        &mut self,
        survey: &Survey,
        indices: impl Iterator<Item = usize>,
        most_tricks: u32,
    ) {
        self.entries = 0;
        for index in indices {
            let bucket = core::mem::take(&mut self.buckets[index]);
            for entry in bucket
                .entries()
                .filter(|it| it.model.count_ones() / 4 <= most_tricks)
            {
                self.insert(hash(survey, entry.model, entry.leader()), entry);
            }
        }
    }

    /// Each position that has a proof, with the [closest question](Entry::question) that the proof answers.
    #[cfg(feature = "training")]
    pub(super) fn searched(&self, survey: &Survey) -> impl Iterator<Item = (Start, i32)> {
        self.buckets
            .iter()
            .flat_map(Bucket::entries)
            .map(|entry| entry.question(survey))
    }
}
