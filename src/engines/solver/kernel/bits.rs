//! Cards as the search sees them.
//!
//! A card is one bit of a `u64`, and a set of cards is their sum. Each colour has a *lane* of 16 bits, with its nine
//! cards from the weakest upwards, and trumps have the highest lane. So of two cards that can take a trick, the larger
//! number wins.

/// The nine cards of the lowest lane.
const LANE: u64 = 0x1ff;
/// The distance from one lane to the next.
pub(crate) const LANE_BITS: usize = 16;
/// The lane of the trumps, in contracts that have some.
pub(crate) const TRUMP_LANE: usize = 3;
pub(crate) const TRUMPS: u64 = lane(TRUMP_LANE);
/// The jack of trumps.
pub(super) const PUUR: u64 = 1 << TRUMPS.ilog2();

/// The nine cards of the lane at `index`.
#[inline(always)]
pub(super) const fn lane(index: usize) -> u64 {
    LANE << (LANE_BITS * index)
}

/// The number of the bit of `card`. The remainder shows the compiler that it fits a table of 64.
#[inline(always)]
pub(super) fn index_of(card: u64) -> usize {
    card.trailing_zeros() as usize % 64
}

#[inline(always)]
pub(super) fn lane_index_of(card: u64) -> usize {
    index_of(card) / LANE_BITS
}

/// The nine cards of the colour of `card`.
#[inline(always)]
pub(super) fn lane_of(card: u64) -> u64 {
    lane(lane_index_of(card))
}

/// The cards that `cards` has in the lane at `index`, moved to the lowest lane.
#[inline(always)]
pub(super) fn in_lane(cards: u64, index: usize) -> usize {
    (cards >> (LANE_BITS * index) & LANE) as usize
}

/// The lowest of `cards`, or 0. It is the only bit that a number shares with its negative.
#[inline(always)]
pub(super) fn lowest(cards: u64) -> u64 {
    cards & cards.wrapping_neg()
}

/// The highest of `cards`, or bit 0 if there is none.
#[inline(always)]
pub(super) fn highest(cards: u64) -> u64 {
    1 << (cards | 1).ilog2()
}

/// Every bit below the lowest of `cards`; all bits if there is no card. Subtracting 1 sets just these.
#[inline(always)]
pub(super) fn below(cards: u64) -> u64 {
    !cards & cards.wrapping_sub(1)
}

/// Every bit above the highest of `cards`; all bits if there is no card.
#[inline(always)]
pub(super) fn above(cards: u64) -> u64 {
    u64::MAX << (u64::BITS - cards.leading_zeros())
}

/// The single cards of a set, lowest first.
#[inline(always)]
pub(super) fn each(mut cards: u64) -> impl Iterator<Item = u64> {
    core::iter::from_fn(move || {
        let card = lowest(cards);
        cards ^= card;
        (card != 0).then_some(card)
    })
}

/// `bits` if `condition` holds, and else 0. It takes no branch, which the processor would often guess wrong.
#[inline(always)]
pub(super) fn only_if(condition: bool, bits: u64) -> u64 {
    core::hint::select_unpredictable(condition, bits, 0)
}

/// Fibonacci hashing: the high bits of the result depend on all of `bits`.
#[inline(always)]
pub(super) fn scatter(bits: u64) -> u64 {
    bits.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
