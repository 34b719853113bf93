//! The transposition table. It keeps proofs, and each serves every position that it fits.
//!
//! A proof fits a position with the same leader and shape, if each player has as many cards above each of its
//! [`Cuts`] as in its *model*, the position that it was made for. Where a card is now worth less, the bound drops by as
//! much.
//!
//! All proofs of a leader and a shape lie together, in buckets of eight. A look-up first sifts a whole bucket at once
//! by short keys, which the compiler does with vector instructions, and then examines the few proofs that remain.

use super::bits::{below, each, index_of, lane, lane_index_of, only_if};
use super::play::Start;
use super::proof::{Cuts, Proof};
use super::survey::Survey;
use crate::support::cpu::Cpu;
use alloc::vec::Vec;

const SLOTS: usize = 8;
/// How many buckets from its first one a proof may lie.
const REACH: usize = 8;

/// A key has the team's sure points without its master trumps in the top byte. Below them lies the model's fingerprint
/// as far as the proof relies on it, scrambled by a hash of the shape.
const POINTS_SHIFT: u32 = 24;
const PRINT_BITS: u32 = (1 << POINTS_SHIFT) - 1;

/// A claim has its cuts in the low bits: bit `4 * (n - 1) + lane` for a cut with `n` cards above it. An eighth is left
/// out, since a colour of nine cards is the same in every position. Above them lie the leader and two flags.
const CUT_BITS: u32 = (1 << LEADER_SHIFT) - 1;
const LEADER_SHIFT: u32 = 28;
const IN_USE: u32 = 1 << 30;
/// The team that is sure of its points is the leader's.
const FOR_LEADER: u32 = 1 << 31;

/// A proof as it is kept.
#[derive(Clone, Copy)]
struct Entry {
    key: u32,
    claim: u32,
    model: u64,
}

/// Eight entries, field by field. Sifting reads only the first cache line.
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

    /// Slots fill in order.
    #[inline(always)]
    fn is_full(&self) -> bool {
        self.claims[SLOTS - 1] != 0
    }

    /// A bit for each slot whose key and claim pass `test`.
    #[inline(always)]
    fn sift(&self, test: impl Fn(u32, u32) -> bool) -> u64 {
        let mut slots = 0_u32;
        for slot in 0..SLOTS {
            slots |= u32::from(test(self.keys[slot], self.claims[slot])) << slot;
        }
        slots.into()
    }
}

/// The bits of a fingerprint that the cuts of `claim` pin down: those for up to three cards above a cut.
#[inline(always)]
fn pinned_bits(claim: u32) -> u32 {
    let first_three = claim & 0xfff;
    first_three << 12 | first_three
}

/// Fibonacci hashing: the high bits of the product depend on all bits of the shape and the leader.
#[inline(always)]
fn hash(shape: u32, leader: usize) -> u64 {
    (u64::from(shape) << 2 | leader as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// The bits of `hash` that scramble a key. They lie below those that choose the bucket.
#[inline(always)]
fn scrambler(hash: u64) -> u32 {
    (hash >> 20) as u32 & PRINT_BITS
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
        let hash = hash(survey.shape(start.cards), start.leader);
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
        let (shape, masters) = (survey.shape(start.cards), survey.masters(start.cards));
        let (hash, fingerprint) = (hash(shape, start.leader), survey.fingerprint(start.cards));
        // What each team needs beyond its master trumps.
        let leader_need = need - masters.of(start.leader);
        let other_need = start.counter_need(need) - masters.of(start.seat(1));
        let need_of = |claim: u32| {
            if claim & FOR_LEADER != 0 {
                leader_need
            } else {
                other_need
            }
        };
        let is_promising = |key: u32, claim: u32| {
            let may_fit = key & PRINT_BITS == fingerprint & pinned_bits(claim) ^ scrambler(hash);
            may_fit & ((key >> POINTS_SHIFT) as i32 >= need_of(claim))
        };
        for bucket in &self.buckets[self.first_bucket(hash)..][..REACH] {
            for slot in each(bucket.sift(is_promising)) {
                let Entry { key, claim, model } = bucket.get(index_of(slot) % SLOTS);
                let sure = (key >> POINTS_SHIFT) as i32 - survey.shortfall(model, start.cards);
                if (sure >= need_of(claim))
                    & (survey.shape(model) == shape)
                    & (leader_of(claim) == start.leader)
                    && let Some(cuts) = transfer_cuts(cpu, survey, claim, model, start.cards)
                {
                    let team = start.seat(usize::from(claim & FOR_LEADER == 0));
                    let own = masters.of(team);
                    let cuts = cuts.and(Cuts(only_if(own > 0, survey.master_cut(start.cards).0)));
                    let points = if claim & FOR_LEADER != 0 {
                        sure + own
                    } else {
                        start.points - sure - own
                    };
                    return Some(Proof::new(points, cuts));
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
        let (flag, team, sure) = if proof.points >= need {
            (FOR_LEADER, start.leader, proof.points)
        } else {
            (0, start.seat(1), start.points - proof.points)
        };
        let points = sure - survey.masters(start.cards).of(team);
        let claim = flag
            | IN_USE
            | (start.leader as u32) << LEADER_SHIFT
            | count_cuts(proof.cuts, start.cards);
        let hash = hash(survey.shape(start.cards), start.leader);
        let print = survey.fingerprint(start.cards) & pinned_bits(claim) ^ scrambler(hash);
        let key = (points.max(0) as u32) << POINTS_SHIFT | print;
        self.insert(
            hash,
            Entry {
                key,
                claim,
                model: start.cards,
            },
        );
    }

    /// Puts `entry` in the first free slot within reach, or else over the proof for the fewest cards.
    #[inline(always)]
    fn insert(&mut self, hash: u64, entry: Entry) {
        let first = self.first_bucket(hash);
        let buckets = &mut self.buckets[first..][..REACH];
        if let Some(bucket) = buckets.iter_mut().find(|bucket| !bucket.is_full()) {
            let free = bucket.sift(|_, claim| claim == 0);
            bucket.set(index_of(free) % SLOTS, entry);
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
        (self.length, self.entries) = (2 * self.length, 0);
        self.buckets.resize(self.length + REACH, Bucket::default());
        for index in (0..old_buckets).rev() {
            let bucket = core::mem::take(&mut self.buckets[index]);
            for entry in (0..SLOTS)
                .map(|slot| bucket.get(slot))
                .take_while(|entry| entry.claim != 0)
            {
                self.insert(
                    hash(survey.shape(entry.model), leader_of(entry.claim)),
                    entry,
                );
            }
        }
    }
}

#[inline(always)]
fn leader_of(claim: u32) -> usize {
    (claim >> LEADER_SHIFT) as usize % 4
}

/// `cuts` as a claim has them: by the number of `cards` above each.
#[inline(always)]
fn count_cuts(cuts: Cuts, cards: u64) -> u32 {
    let mut counted = 0;
    for cut in each(cuts.0) {
        let index = lane_index_of(cut);
        let (higher, lower) = (
            cards & lane(index) & !below(cut),
            cards & lane(index) & below(cut),
        );
        let bit = 1 << (4 * higher.count_ones() as usize + index) >> 4;
        counted |= only_if(lower != 0, bit);
    }
    counted as u32 & CUT_BITS
}

/// The cuts of `claim` among `cards`, if each player has as many cards above each as in `model`.
#[inline(always)]
fn transfer_cuts<C: Cpu>(
    cpu: C,
    survey: &Survey,
    claim: u32,
    model: u64,
    cards: u64,
) -> Option<Cuts> {
    let (mut cuts, mut fits) = (0, true);
    for bit in each((claim & CUT_BITS).into()).map(index_of) {
        let (index, higher) = (bit % 4, bit as u32 / 4 + 1);
        let lower = (cards & lane(index)).count_ones() - higher;
        let [then, now] = [model, cards].map(|cards| cpu.nth_bit(cards & lane(index), lower));
        let lengths_above = |cut, cards: u64| survey.summary(index, cards & !below(cut)).lengths();
        fits &= lengths_above(then, model) == lengths_above(now, cards);
        cuts |= now;
    }
    fits.then_some(Cuts(cuts))
}
