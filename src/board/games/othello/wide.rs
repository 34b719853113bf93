//! Othello on 10 × 10 and 12 × 12. A row has spare bits at its end, so no line wraps around.

use crate::board::games::bits::Bits;

pub(super) type Discs = Bits<3>;

pub(super) const STRIDE: u32 = 16;
const STEPS: [u32; 4] = [1, STRIDE - 1, STRIDE, STRIDE + 1];

/// Follows the unbroken runs of `other` next to `start`. Gives their discs, and the cells at which they stop.
#[inline(always)]
fn follow(start: Discs, other: Discs, step: impl Fn(Discs) -> Discs) -> (Discs, Discs) {
    let (mut runs, mut front) = (Discs::EMPTY, step(start) & other);
    while !front.is_empty() {
        runs = runs | front;
        front = step(front) & other;
    }
    (runs, step(runs) & !other)
}

/// Where `own` can place a disc on the cells of `board`.
pub(super) fn placements(own: Discs, other: Discs, board: Discs) -> Discs {
    let mut found = Discs::EMPTY;
    for step in STEPS {
        found = found
            | follow(own, other, |discs| discs << step).1
            | follow(own, other, |discs| discs >> step).1;
    }
    found & board & !own
}

/// The discs that `own` turns over by placing on `cell`.
pub(super) fn flips(own: Discs, other: Discs, cell: u32) -> Discs {
    let (disc, mut turned) = (Discs::EMPTY.with(cell), Discs::EMPTY);
    for step in STEPS {
        for (run, stop) in [
            follow(disc, other, |discs| discs << step),
            follow(disc, other, |discs| discs >> step),
        ] {
            if !(stop & own).is_empty() {
                turned = turned | run;
            }
        }
    }
    turned
}
