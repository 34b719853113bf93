//! A batch without vectors. A group's playouts take turns, so that the processor can overlap their tricks.

use super::super::taken::Playout;
use super::draws::{Draws, GROUP};
use super::slots::{COLOR, COLOR_SHIFT, Excuse, GRADE, Slots};
use crate::packed::trick::LAST_TRICK_POINTS;
use crate::support::rng::Rng;
use core::hint::select_unpredictable;

/// For each mask of nine slots, a list of those slots, with their number in the last entry.
static LISTS: [[u8; 16]; 512] = {
    let (mut lists, mut entry) = ([[0; 16]; 512], 0);
    while entry < 512 * 9 {
        let (mask, slot) = (entry / 9, entry % 9);
        if mask >> slot & 1 == 1 {
            lists[mask][lists[mask][15] as usize] = slot as u8;
            lists[mask][15] += 1;
        }
        entry += 1;
    }
    lists
};

/// One playout between two tricks.
#[derive(Clone, Copy)]
struct Lane {
    /// By seat.
    hands: [u16; 4],
    leader: usize,
    /// Team 2's.
    tricks: u8,
    points: u8,
}

pub(super) fn play(slots: &Slots, rng: &mut Rng, playouts: &mut [Playout]) {
    let start = Lane {
        hands: slots.hands,
        leader: slots.first.player(0).index(),
        tricks: 0,
        points: 0,
    };
    for playouts in playouts.chunks_mut(GROUP) {
        let (mut draws, mut lanes) = (Draws::new(rng), [start; GROUP]);
        let mut played = slots.first.size();
        for index in slots.first.index()..9 {
            let mut fractions = [[0; GROUP]; 4];
            if index < 8 {
                fractions[played..].fill_with(|| draws.fractions());
            }
            for (number, lane) in lanes[..playouts.len()].iter_mut().enumerate() {
                lane.play_trick(slots, index, played, |place| fractions[place][number]);
            }
            played = 0;
        }
        for (playout, lane) in playouts.iter_mut().zip(lanes) {
            let last_trick = lane.leader as u8 % 2 * LAST_TRICK_POINTS as u8;
            *playout = slots.playout(lane.tricks, lane.points + last_trick);
        }
    }
}

impl Lane {
    /// Completes the trick at `index`, of which `played` cards are on the table.
    #[inline(always)]
    fn play_trick(
        &mut self,
        slots: &Slots,
        index: usize,
        played: usize,
        fraction: impl Fn(usize) -> u16,
    ) {
        let mut codes = slots.played;
        macro_rules! play {
            ($($place:literal)*) => {$(
                if $place >= played {
                    let seat = (self.leader + $place) % 4;
                    let playable = playable(slots, seat, self.hands[seat], &codes[..$place]);
                    let list = &LISTS[usize::from(playable) % 512];
                    let slot = list[((usize::from(fraction($place)) * usize::from(list[15])) >> 16) % 16] % 16;
                    self.hands[seat] ^= 1 << slot;
                    codes[$place] = slots.codes[seat][usize::from(slot)];
                }
            )*};
        }
        play!(0 1 2 3);

        // With these bits flipped the colour led has the highest number, so the best card has the greatest code.
        let flip = (!codes[0] & COLOR) | slots.reversals[index];
        let (mut best, mut points) = (i32::MIN, 0);
        for (place, code) in (0..).zip(codes) {
            best = best.max(i32::from((code ^ flip) as i8) << 2 | place);
            points += slots.points[usize::from(code & GRADE)];
        }
        self.leader = (self.leader + (best & 3) as usize) % 4;
        let is_team_2 = self.leader as u8 % 2;
        self.tricks += is_team_2;
        self.points += is_team_2 * points;
    }
}

/// The slots of `hand` that may follow the cards with these codes.
#[inline(always)]
fn playable(slots: &Slots, seat: usize, hand: u16, trick: &[u8]) -> u16 {
    let [lead, followers @ ..] = trick else {
        return hand;
    };
    let obliging = hand & slots.obliging[seat][usize::from((lead & COLOR) >> COLOR_SHIFT)];
    let trumps = hand & slots.trumps[seat];
    let choices = select_unpredictable(obliging == 0, hand, obliging | trumps);
    let (Some(excuse), false) = (slots.excuse, followers.is_empty()) else {
        return choices;
    };
    let mut lower = 0;
    for (&code, lower_trumps) in followers.iter().rev().zip(&slots.lower_trumps) {
        // No card has the last grade, which so stands for any plain card.
        lower |= lower_trumps[usize::from(code.min(GRADE))];
    }
    let better_cards = match excuse {
        Excuse::NoPlainCard => hand & !trumps,
        Excuse::NothingElse => hand & !lower,
        Excuse::Void => obliging,
    };
    let is_free = (better_cards == 0) | (lead & COLOR == 0);
    select_unpredictable(is_free, choices, choices & !lower)
}
