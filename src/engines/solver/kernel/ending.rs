//! Positions that need no real search: those that the top cards decide, and the last two tricks.

use super::bits::{LANE_BITS, highest, lane_of, only_if};
use super::play::{Pile, Start};
use super::proof::{Cuts, Proof};
use super::survey::Survey;

/// Settles whether the leader's team can score `need` points, if master trumps are enough. The proof holds whoever leads.
#[inline(always)]
pub(super) fn by_masters(survey: &Survey, start: &Start, need: i32) -> Option<Proof> {
    let masters = survey.masters(start.cards);
    let (least, most) = (
        masters.of(start.leader),
        start.points - masters.of(start.seat(1)),
    );
    if (least < need) & (need <= most) {
        return None;
    }
    let needs_masters = (0 < need) & (need <= start.points);
    let cuts = survey.master_cut(start.cards).only_if(needs_masters);
    let [least, most] = if needs_masters {
        [least, most]
    } else {
        [0, start.points]
    };
    Some(Proof::new(if least >= need { least } else { most }, cuts))
}

/// Proves that the leader's team can score `need` points, if master trumps and the leader's own winners are enough.
#[inline(always)]
pub(super) fn by_runs(survey: &Survey, start: &Start, need: i32) -> Option<Proof> {
    let masters = survey.masters(start.cards);
    // Trumps may be played at any time, so no plain card is safe while an opponent has one.
    if masters.can_trump(start.leader)
        | survey.laws.is_misere
        | !survey.laws.is_steady(start.tricks())
    {
        return None;
    }
    let (mut tricks, mut points) = (0, masters.of(start.leader));
    let mut cuts = survey.master_cut(start.cards);
    for index in 0..4 {
        let run = survey.summary(index, start.cards).run;
        let counts = usize::from(run.seat) == start.leader;
        tricks += only_if(counts, run.tricks.into()) as u32;
        points += only_if(counts, run.points.into()) as i32;
        cuts.0 |= only_if(counts, (2 * u64::from(run.half_cut)) << (LANE_BITS * index));
    }
    if tricks == start.tricks() {
        points = start.points;
    }
    (points >= need).then_some(Proof::new(points, cuts))
}

/// Settles whether the team of the player at `PLACE` can score `need` points, with two tricks left at `start`.
#[inline(always)]
pub(super) fn two_tricks<const PLACE: usize>(
    survey: &Survey,
    start: &Start,
    pile: &Pile,
    need: i32,
) -> Proof {
    let (laws, hand) = (&survey.laws, survey.hand(start, PLACE));
    let mut untried = laws.playable(hand, pile, PLACE);
    let ruff_cuts = Cuts::around_ruff(laws, hand, pile, PLACE);
    let mut failure = Proof::new(0, ruff_cuts);
    loop {
        let card = highest(untried);
        let (next, their_need) = (pile.with(card, PLACE, laws), start.counter_need(need));
        let proof = match PLACE {
            0 => two_tricks::<1>(survey, start, &next, their_need).reversed(start),
            1 => two_tricks::<2>(survey, start, &next, their_need).reversed(start),
            2 => two_tricks::<3>(survey, start, &next, their_need).reversed(start),
            _ => last_trick(survey, start, &next, need),
        };
        if proof.points >= need {
            return proof.relying_on(ruff_cuts.only_if(card & laws.trumps != 0));
        }
        failure.merge(proof);
        untried ^= card;
        if untried == 0 {
            return failure;
        }
    }
}

/// What the fourth player's team scores in the complete `pile` and in the last trick, where nobody has a choice.
#[inline(always)]
fn last_trick(survey: &Survey, start: &Start, pile: &Pile, need: i32) -> Proof {
    let (laws, last) = (&survey.laws, start.after(pile));
    let best = highest(last.cards & (lane_of(survey.hand(&last, 0)) | laws.trumps));
    let ours = survey.hand(start, 1) | survey.hand(start, 3);
    let takes_last = best & ours != 0;
    let scores_last = takes_last != laws.is_misere;
    let points =
        pile.points * laws.scorer(pile.winner) as i32 + last.points * i32::from(scores_last);
    // The answer favours one team: ours if it reaches `need`, and else theirs. If that team does not score the last
    // trick, another order of the cards could only help it, so the proof needs no cut. If it does, the best card must
    // still beat the other team's cards of its colour.
    let losers = last.cards & lane_of(best) & if takes_last { !ours } else { ours };
    let matters = (scores_last == (points >= need)) & (losers != 0);
    Proof::new(points, Cuts(only_if(matters, best)).and_winner_of(pile))
}
