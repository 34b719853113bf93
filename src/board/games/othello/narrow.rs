//! Othello up to 8 × 8, with a word for each colour and a byte for each row.

use crate::Rng;
use crate::support::cpu::{Cpu, Kernel};

pub(super) const STRIDE: u32 = 8;

const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
/// The four lines through a cell: how many bits apart neighbours are, and where a disc on it can be enclosed.
const STEPS: [u64; 4] = [1, 7, 8, 9];
const ENCLOSABLE: [u64; 4] = [INNER_COLUMNS, INNER_COLUMNS, u64::MAX, INNER_COLUMNS];

/// For each cell, the cells that follow it on each line, and those that come before it.
static RAYS: [[[u64; 4]; 2]; 64] = {
    let mut rays = [[[0; 4]; 2]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (low, high) = (pair / 64, pair % 64);
        let (right, down) = (
            high as i32 % 8 - low as i32 % 8,
            high as i32 / 8 - low as i32 / 8,
        );
        if low < high && (down == 0 || right == 0 || right.abs() == down) {
            let line = if down == 0 {
                0
            } else {
                (2 + right.signum()) as usize
            };
            rays[low][0][line] |= 1 << high;
            rays[high][1][line] |= 1 << low;
        }
        pair += 1;
    }
    rays
};

/// Where `own` can place a disc on the cells of `board`.
#[inline(always)]
pub(super) fn placements(own: u64, other: u64, board: u64) -> u64 {
    let mut found = 0;
    // The four lines do the same work, so that they can share vector instructions.
    for line in 0..4 {
        let (step, other) = (STEPS[line], other & ENCLOSABLE[line]);
        let (mut up, mut down) = (other & own << step, other & own >> step);
        up |= other & up << step;
        down |= other & down >> step;
        // Runs of up to six discs: two single steps, then two double steps across pairs.
        let pairs_up = other & other << step;
        let pairs_down = pairs_up >> step;
        up |= pairs_up & up << (2 * step);
        down |= pairs_down & down >> (2 * step);
        up |= pairs_up & up << (2 * step);
        down |= pairs_down & down >> (2 * step);
        found |= up << step | down >> step;
    }
    found & board & !(own | other)
}

/// The discs that `own` turns over by placing on `cell`.
#[inline(always)]
pub(super) fn flips(own: u64, other: u64, cell: u32) -> u64 {
    let [after, before] = &RAYS[cell as usize % 64];
    let mut turned = 0;
    for line in 0..4 {
        // On each ray, the run ends at the nearest cell without an enemy disc, and turns if that cell is ours.
        let stops = after[line] & !other;
        let anchor = stops & stops.wrapping_neg() & own;
        turned |= after[line] & anchor.saturating_sub(1);

        // No carry runs downwards, so there each stop is smeared over what lies behind it.
        let (step, mut behind) = (STEPS[line], before[line] & !other);
        behind |= behind >> step;
        behind |= behind >> (2 * step);
        behind |= behind >> (4 * step);
        let run = before[line] & !behind;
        turned |= if run >> step & before[line] & own == 0 {
            0
        } else {
            run
        };
    }
    turned
}

/// Random play to the end. Gives how many discs the player to move then has more than the other.
pub(super) struct Playout<'a> {
    pub(super) own: u64,
    pub(super) other: u64,
    pub(super) board: u64,
    pub(super) rng: &'a mut Rng,
}

impl Kernel for Playout<'_> {
    type Output = i32;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> i32 {
        let Self {
            mut own,
            mut other,
            board,
            rng,
        } = self;
        let (mut sign, mut passed) = (1, false);
        loop {
            let legal = placements(own, other, board);
            if legal != 0 {
                let disc = cpu.nth_bit(legal, rng.below(legal.count_ones() as usize) as u32);
                let turned = flips(own, other, disc.trailing_zeros());
                (own, other) = (own | turned | disc, other ^ turned);
            } else if passed {
                return sign * (own.count_ones() as i32 - other.count_ones() as i32);
            }
            (own, other, sign, passed) = (other, own, -sign, legal == 0);
        }
    }
}
