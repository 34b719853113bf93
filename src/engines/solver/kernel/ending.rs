//! Positions that need no real search: those that the top cards decide, and the last two tricks.

use super::cards::{TRUMP_LANE, Trick, by_rank, highest, lane_of};
use super::deal::Deal;
use super::proof::{Proof, Start};

/// Settles whether the leader's team can take `need` points, if master trumps and the leader's winners are enough.
///
/// A proof that it cannot holds whoever leads.
#[inline(always)]
pub(super) fn at_sight(deal: &Deal, start: &Start, need: i32) -> Option<Proof> {
    if need <= 0 {
        return Some(Proof::new(0, 0));
    }
    if need > start.points {
        return Some(Proof::new(start.points, 0));
    }
    let masters = deal.masters(start.cards);
    let mut decisive = u64::from(masters.decisive) << (16 * TRUMP_LANE);
    let most = start.points - masters.of(start.seat(1));
    if most < need {
        return Some(Proof::new(most, decisive));
    }
    let mut points = masters.of(start.leader);
    if points >= need {
        return Some(Proof::new(points, decisive));
    }
    let can_be_trumped = deal
        .suit(TRUMP_LANE, start.cards)
        .outlasts_run(start.leader);
    let mut tricks = 0;
    for lane in 0..4 {
        let run = deal
            .suit(lane, start.cards)
            .run(start.leader, lane == TRUMP_LANE || !can_be_trumped);
        tricks += u32::from(run.tricks);
        points += i32::from(run.points);
        decisive |= u64::from(run.decisive) << (16 * lane);
    }
    if 4 * tricks == start.cards.count_ones() {
        points = start.points;
    }
    (points >= need).then_some(Proof::new(points, decisive))
}

/// Settles whether the team of the player at `PLACE` can take `need` points, with two tricks left at `start`.
#[inline(always)]
pub(super) fn two_tricks<const PLACE: usize>(
    deal: &Deal,
    start: &Start,
    trick: &Trick,
    need: i32,
) -> Proof {
    let hand = deal.hand(start, PLACE);
    let (mut cards, ruff) = deal.game.choices(hand, trick, PLACE);
    let mut failure = Proof::new(0, ruff);
    loop {
        let card = highest(cards);
        let (next, their_need) = (
            trick.with(card, PLACE, &deal.game),
            start.counter_need(need),
        );
        let proof = match PLACE {
            0 => two_tricks::<1>(deal, start, &next, their_need).reversed(start),
            1 => two_tricks::<2>(deal, start, &next, their_need).reversed(start),
            2 => two_tricks::<3>(deal, start, &next, their_need).reversed(start),
            _ => last_trick(deal, start, &next, need),
        };
        if proof.points >= need {
            return proof.relying_on(ruff);
        }
        failure.merge(proof);
        cards ^= card;
        if cards == 0 {
            return failure;
        }
    }
}

/// What the fourth player's team takes in the complete `trick` and the one that follows it.
#[inline(always)]
fn last_trick(deal: &Deal, start: &Start, trick: &Trick, need: i32) -> Proof {
    let last = start.after(trick);
    let best = highest(last.cards & (lane_of(deal.hand(&last, 0)) | deal.game.trumps));
    let ours = deal.hand(start, 1) | deal.hand(start, 3);
    let is_ours = best & ours != 0;
    let points = if trick.winner % 2 == 1 {
        trick.points
    } else {
        0
    } + if is_ours { last.points } else { 0 };
    // The team that has its way need not care how it loses the last trick.
    let beaten = if is_ours == (points >= need) {
        last.cards & if is_ours { !ours } else { ours }
    } else {
        0
    };
    Proof::new(
        points,
        by_rank(trick.best, trick.cards) | by_rank(best, beaten),
    )
}
