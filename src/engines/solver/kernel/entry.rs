//! A proof as the memory keeps it, and the test of whether it fits another position.
//!
//! A proof was made for one position, its *model*. It fits another position if the leader is the same, each player has
//! the same number of cards in each colour, and also the same number above each of the proof's [`Cuts`]. Where a card
//! is worth less than its counterpart in the model, the proved points drop by the difference. Master trumps are counted
//! apart, since it is known who scores them.

use super::bits::{below, each, index_of, lane, lane_index_of, only_if, scatter};
use super::play::Start;
use super::proof::{Cuts, Proof};
use super::survey::Survey;
use crate::support::cpu::Cpu;

const POINTS_SHIFT: u32 = 24;
const CHECKSUM_BITS: u32 = (1 << POINTS_SHIFT) - 1;

const CUT_BITS: u32 = (1 << LEADER_SHIFT) - 1;
const LEADER_SHIFT: u32 = 28;
/// Keeps every claim apart from 0, which marks a free slot.
const IN_USE: u32 = 1 << 30;
/// The team that is sure of its points is the leader's.
const FOR_LEADER: u32 = 1 << 31;

/// The proof that a team is sure of some points.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// The top byte has the points, without master trumps. Below it lies the model's [`checksum`].
    pub(super) key: u32,
    /// What the proof relies on, and whom it is about: the cuts in 28 bits, then the leader and two flags.
    ///
    /// Bit `4 * (n - 1) + lane` is a cut with `n` cards above it, for `n` up to 7. A cut below eight cards need not be
    /// kept: it means that no card of the colour is played yet, and then the colour is the same in every position.
    pub(super) claim: u32,
    pub(super) model: u64,
}

impl Entry {
    /// The answer to whether the leader's team can score `need` points at `start`, which has this `hash`.
    #[inline(always)]
    pub(super) fn new(survey: &Survey, start: &Start, hash: u64, need: i32, proof: Proof) -> Self {
        let (flag, seat, sure) = if proof.points >= need {
            (FOR_LEADER, start.leader, proof.points)
        } else {
            (0, start.seat(1), start.points - proof.points)
        };
        let points = (sure - survey.masters(start.cards).of(seat)).max(0);
        let claim = flag
            | IN_USE
            | (start.leader as u32) << LEADER_SHIFT
            | count_cuts(proof.cuts, start.cards);
        Self {
            key: (points as u32) << POINTS_SHIFT
                | checksum(survey.fingerprint(start.cards), claim, hash),
            claim,
            model: start.cards,
        }
    }

    #[inline(always)]
    pub(super) fn leader(&self) -> usize {
        (self.claim >> LEADER_SHIFT) as usize % 4
    }

    /// The model, and the closest question that this entry answers for it: the most points that the leader's team is
    /// sure of, or the fewest that it cannot get.
    #[cfg(feature = "training")]
    pub(super) fn question(&self, survey: &Survey) -> (Start, i32) {
        let start = Start::new(&survey.laws, self.model, self.leader());
        let sure = self.points() + survey.masters(self.model).of(self.sure_seat());
        (
            start,
            if self.claim & FOR_LEADER != 0 {
                sure
            } else {
                start.counter_need(sure)
            },
        )
    }

    #[inline(always)]
    fn points(&self) -> i32 {
        (self.key >> POINTS_SHIFT) as i32
    }

    /// A seat of the team that is sure of the points.
    #[inline(always)]
    fn sure_seat(&self) -> usize {
        self.leader() + usize::from(self.claim & FOR_LEADER == 0)
    }

    /// The cuts of the proof among `cards`, if each player has as many cards above each as in the model.
    #[inline(always)]
    fn cuts_among<C: Cpu>(&self, cpu: C, survey: &Survey, cards: u64) -> Option<Cuts> {
        let (mut cuts, mut fits) = (0, true);
        for bit in each((self.claim & CUT_BITS).into()).map(index_of) {
            let (index, higher) = (bit % 4, bit as u32 / 4 + 1);
            let lower = (cards & lane(index)).count_ones() - higher;
            let then = cpu.nth_bit(self.model & lane(index), lower);
            let now = cpu.nth_bit(cards & lane(index), lower);
            let lengths_above =
                |cut, cards: u64| survey.summary(index, cards & !below(cut)).lengths();
            fits &= lengths_above(then, self.model) == lengths_above(now, cards);
            cuts |= now;
        }
        fits.then_some(Cuts(cuts))
    }
}

/// The hash of a leader and the shape of `cards`.
#[inline(always)]
pub(super) fn hash(survey: &Survey, cards: u64, leader: usize) -> u64 {
    scatter(u64::from(survey.shape(cards)) << 2 | leader as u64)
}

/// A number that is the same in all positions that `claim` fits, and seldom in others. Comparing it is a quick test.
#[inline(always)]
fn checksum(fingerprint: u32, claim: u32, hash: u64) -> u32 {
    // The fingerprint tells who holds the top one, two and three cards of each colour. That is sure to be the same in
    // a fitting position only where the proof has a cut just below those cards, so all other bits are masked out. Those
    // cuts are the claim's lowest 12 bits, and the fingerprint has two bits for each: at the cut's place, and 12 higher.
    let near_the_top = claim & 0xfff;
    // These bits of the hash have little say in the choice of the bucket, so they tell apart the entries of a bucket.
    fingerprint & (near_the_top << 12 | near_the_top) ^ (hash >> 20) as u32 & CHECKSUM_BITS
}

/// `cuts` as a claim has them: by the number of `cards` above each.
#[inline(always)]
fn count_cuts(cuts: Cuts, cards: u64) -> u32 {
    let mut counted = 0;
    for cut in each(cuts.0) {
        let index = lane_index_of(cut);
        let colour = cards & lane(index);
        let higher = (colour & !below(cut)).count_ones() as usize;
        // A cut with no card on one side divides nothing. With none above it, `>> 4` shifts its bit away.
        counted |= only_if(colour & below(cut) != 0, 1 << (4 * higher + index) >> 4);
    }
    counted as u32 & CUT_BITS
}

/// A question to the stored proofs: can the leader's team score so many points? Master trumps alone do not settle it.
pub(super) struct Query<'a> {
    survey: &'a Survey,
    start: &'a Start,
    pub(super) hash: u64,
    fingerprint: u32,
    /// What each team needs beyond its master trumps.
    leader_need: i32,
    other_need: i32,
}

impl<'a> Query<'a> {
    #[inline(always)]
    pub(super) fn new(survey: &'a Survey, start: &'a Start, need: i32) -> Self {
        let masters = survey.masters(start.cards);
        Self {
            survey,
            start,
            hash: hash(survey, start.cards, start.leader),
            fingerprint: survey.fingerprint(start.cards),
            leader_need: need - masters.of(start.leader),
            other_need: start.counter_need(need) - masters.of(start.seat(1)),
        }
    }

    /// A quick test that every entry with an answer passes, and no free slot does.
    #[inline(always)]
    pub(super) fn is_promising(&self, key: u32, claim: u32) -> bool {
        let may_fit = key & CHECKSUM_BITS == checksum(self.fingerprint, claim, self.hash);
        may_fit & ((key >> POINTS_SHIFT) as i32 >= self.need_in(claim))
    }

    /// The proof for the leader's team, if `entry` fits and has enough points. This test is exact.
    #[inline(always)]
    pub(super) fn answer<C: Cpu>(&self, cpu: C, entry: Entry) -> Option<Proof> {
        let Self { survey, start, .. } = *self;
        let beyond_masters = entry.points() - survey.shortfall(entry.model, start.cards);
        let is_alike = (survey.shape(entry.model) == survey.shape(start.cards))
            & (entry.leader() == start.leader);
        if !is_alike | (beyond_masters < self.need_in(entry.claim)) {
            return None;
        }
        let cuts = entry.cuts_among(cpu, survey, start.cards)?;
        let masters = survey.masters(start.cards).of(entry.sure_seat());
        let master_cut = survey.master_cut(start.cards).only_if(masters > 0);
        let proof = Proof::new(beyond_masters + masters, cuts.and(master_cut));
        Some(if entry.claim & FOR_LEADER != 0 {
            proof
        } else {
            proof.reversed(start)
        })
    }

    /// The need of the team that `claim` is about.
    #[inline(always)]
    fn need_in(&self, claim: u32) -> i32 {
        if claim & FOR_LEADER != 0 {
            self.leader_need
        } else {
            self.other_need
        }
    }
}
