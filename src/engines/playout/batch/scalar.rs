//! A batch without vectors. A group's playouts take turns, so that the processor can overlap their cards.

use super::super::taken::Playout;
use super::draws::{Draws, GROUP};
use super::slots::{COLOR, COLOR_SHIFT, Excuse, GRADE, Slots};
use crate::packed::trick::LAST_TRICK_POINTS;
use crate::support::rng::Rng;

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

/// One playout. Its numbers are wider than they need be, which saves the processor steps.
#[derive(Clone, Copy)]
struct Lane {
    /// By seat.
    hands: [u32; 4],
    /// By place.
    codes: [u8; 4],
    /// The leader's seat, plus any multiple of 4.
    leader: u32,
    /// Team 2's.
    tricks: u32,
    points: u32,
}

pub(super) fn play(slots: &Slots, rng: &mut Rng, playouts: &mut [Playout]) {
    let start = Lane {
        hands: slots.hands.map(u32::from),
        codes: slots.played,
        leader: slots.first.player(0).index() as u32,
        tricks: 0,
        points: 0,
    };
    for playouts in playouts.chunks_mut(GROUP) {
        let (mut draws, mut lanes) = (Draws::new(rng), [start; GROUP]);
        let (lanes, mut played) = (&mut lanes[..playouts.len()], slots.first.size());
        for index in slots.first.index()..9 {
            play_cards::<0>(slots, played, index == 8, lanes, &mut draws);
            play_cards::<1>(slots, played, index == 8, lanes, &mut draws);
            play_cards::<2>(slots, played, index == 8, lanes, &mut draws);
            play_cards::<3>(slots, played, index == 8, lanes, &mut draws);
            played = 0;
            for lane in &mut *lanes {
                lane.collect_trick(slots, slots.reversals[index]);
            }
        }
        for (playout, lane) in playouts.iter_mut().zip(lanes) {
            *playout = slots.playout(
                lane.tricks,
                lane.points + lane.leader % 2 * LAST_TRICK_POINTS,
            );
        }
    }
}

/// Plays each lane's card at `PLACE`, unless it is among the `played` ones that the position came with.
#[inline(always)]
fn play_cards<const PLACE: usize>(
    slots: &Slots,
    played: usize,
    is_last_trick: bool,
    lanes: &mut [Lane],
    draws: &mut Draws,
) {
    if PLACE < played {
        return;
    }
    for (lane, fraction) in lanes.iter_mut().zip(draws.fractions()) {
        let seat = (lane.leader as usize + PLACE) % 4;
        let playable = if PLACE == 0 || is_last_trick {
            lane.hands[seat]
        } else {
            lane.playable::<PLACE>(slots, seat)
        };
        let list = &LISTS[playable as usize % 512];
        let index = (usize::from(fraction) * usize::from(list[15])) >> 16;
        let slot = usize::from(list[index % 16]) % 16;
        lane.hands[seat] ^= 1 << slot;
        lane.codes[PLACE] = slots.codes[seat][slot];
    }
}

/// The nine slots if `slots` is empty, and none otherwise. A branch on this could not be predicted.
#[inline(always)]
fn all_if_none(slots: u32) -> u32 {
    slots.wrapping_sub(1) >> (32 - 9)
}

impl Lane {
    #[inline(always)]
    fn playable<const PLACE: usize>(&self, slots: &Slots, seat: usize) -> u32 {
        let (hand, trumps) = (self.hands[seat], u32::from(slots.trumps[seat]));
        let led = (self.codes[0] & COLOR) >> COLOR_SHIFT;
        let obliging = hand & u32::from(slots.obliging[seat][usize::from(led)]);
        let choices = obliging | hand & (trumps | all_if_none(obliging));
        let (Some(excuse), 2..) = (slots.excuse, PLACE) else {
            return choices;
        };
        let mut lower = 0;
        for place in 1..PLACE {
            // Shifting the sign down fills a plain card's code with ones, and no trump has that grade.
            let grade = (self.codes[place] | (self.codes[place] as i8 >> 7) as u8) & GRADE;
            lower |= u32::from(slots.lower_trumps[PLACE - 1 - place][usize::from(grade)]);
        }
        let better_cards = match excuse {
            Excuse::NoPlainCard => hand & !trumps,
            Excuse::NothingElse => hand & !lower,
            Excuse::Void => obliging,
        };
        choices & (!lower | all_if_none(better_cards) | all_if_none(led.into()))
    }

    #[inline(always)]
    fn collect_trick(&mut self, slots: &Slots, reversal: u8) {
        // With these bits flipped the colour led has the highest number, so the best card has the greatest code.
        let flip = (!self.codes[0] & COLOR) | reversal;
        let (mut best, mut points) = (i32::MIN, 0);
        for (place, code) in (0..).zip(self.codes) {
            best = best.max(4 * i32::from((code ^ flip) as i8) + place);
            points += u32::from(slots.points[usize::from(code & GRADE)]);
        }
        self.leader = self.leader.wrapping_add_signed(best);
        self.tricks += self.leader % 2;
        self.points += self.leader % 2 * points;
    }
}
