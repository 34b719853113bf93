//! A batch without vectors: a trick at a time. Tables stand in for counting and finding bits.

use super::super::taken::Playout;
use super::super::winner::winning_place;
use super::draws::{Draws, Fractions, GROUP};
use super::slots::{COLOR, COLOR_SHIFT, Excuse, GRADE, Slots};
use crate::packed::trick::LAST_TRICK_POINTS;
use crate::support::rng::Rng;
use crate::vocabulary::seats::TeamId;
use core::array::from_fn;

/// The slot in which a card on the table lies.
const SPARE: usize = 0;
/// The four hands share a `u64`, and the bits above the last have room for a trick's points.
const HAND_BITS: u32 = 16;
const ONE_HAND: u64 = 0x1ff;
const EACH_HAND: u64 = 0x0001_0001_0001_0001;
const POINTS_SHIFT: u32 = 3 * HAND_BITS + 9;

/// For each mask of nine slots, a list of those slots. Its last entry is their number.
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

/// What a slot holds.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// The slot's bit among the four hands, and the card's points above them.
    bit_and_points: u64,
    /// The card as one bit, higher for the better card: in the usual order, and where the lowest card wins.
    strengths: [u64; 2],
    /// The trumps that the card makes undertrumps, of the next player and of the one after.
    lower_trumps: [u16; 2],
    color: u8,
}

/// What follows from the colour led.
struct Lead {
    /// In the four hands, the slots that oblige to follow, and those that may always be played.
    obliging: u64,
    allowed: u64,
    /// The strengths of the cards that can win.
    contending: u64,
    /// A hand with one of these slots may not undertrump, unless it has nothing else.
    binding: u64,
}

struct Tables {
    /// By seat and slot, twice round the table so that any leader's four are neighbours.
    entries: [[Entry; 16]; 7],
    /// By the colour's number.
    leads: [Lead; 4],
}

fn side_by_side(hands: [u16; 4]) -> u64 {
    (hands.iter().rev()).fold(0, |later, &hand| later << HAND_BITS | u64::from(hand))
}

impl Tables {
    fn new(slots: &Slots) -> Self {
        let mut entries = [[Entry::default(); 16]; 7];
        for (seat, codes) in slots.codes.iter().enumerate() {
            for (slot, &code) in codes[..9].iter().enumerate() {
                let lower = |table: &[u16; 16]| *table.get(usize::from(code)).unwrap_or(&0);
                let bit = u64::from(slots.hands[seat] & 1 << slot) << (HAND_BITS * seat as u32);
                let points = u64::from(slots.points[usize::from(code & GRADE)]);
                // Flipping the colour's bits puts the trumps on top.
                let strength = code & (COLOR | GRADE) ^ COLOR;
                entries[seat][slot] = Entry {
                    bit_and_points: bit | points << POINTS_SHIFT,
                    strengths: [1 << strength, 1 << (strength ^ GRADE)],
                    lower_trumps: slots.lower_trumps.each_ref().map(lower),
                    color: (code & COLOR) >> COLOR_SHIFT,
                };
            }
        }
        entries.copy_within(..3, 4);
        let trumps = side_by_side(slots.trumps);
        let strengths = |color: usize| 0xffff << (16 * (3 - color));
        let leads = from_fn(|color| {
            let obliging = side_by_side(slots.obliging.map(|by_color| by_color[color]));
            Lead {
                obliging,
                allowed: obliging | trumps,
                contending: strengths(color) | slots.excuse.map_or(0, |_| strengths(0)),
                binding: match slots.excuse {
                    Some(Excuse::NoPlainCard) => !trumps,
                    Some(Excuse::NothingElse) => u64::MAX,
                    Some(Excuse::Void) | None => obliging,
                },
            }
        });
        Self { entries, leads }
    }
}

/// A playout between two tricks.
#[derive(Clone, Copy)]
struct Lane {
    hands: u64,
    leader: usize,
    taken: Playout,
}

pub(super) fn play(slots: &Slots, rng: &mut Rng, playouts: &mut [Playout]) {
    let (tables, first) = (&Tables::new(slots), slots.first);
    let start = Lane {
        hands: side_by_side(slots.hands),
        leader: first.player(0).index(),
        taken: Playout::default(),
    };
    let order = |index: usize| usize::from(slots.reversals[index] != 0);
    for playouts in playouts.chunks_mut(GROUP) {
        let (mut draws, mut lanes) = (Draws::new(rng), [start; GROUP]);
        let (lanes, mut played) = (&mut lanes[..playouts.len()], first.size());
        let mut fractions = [Fractions::default(); 4];
        for index in first.index()..9 {
            fractions[played..].fill_with(|| draws.fractions());
            // The playouts take turns, so that the processor can overlap their tricks.
            for (number, lane) in lanes.iter_mut().enumerate() {
                let draw = |place: usize, choices: u32| {
                    let list = &LISTS[choices as usize];
                    let count = if place == 0 {
                        9 - index
                    } else {
                        list[15].into()
                    };
                    list[(usize::from(fractions[place].of(number)) * count) >> 16].into()
                };
                match (played, index) {
                    (0, 8) => lane.play_last_trick(tables, order(index)),
                    (0, _) => lane.play_trick(tables, order(index), draw),
                    _ => lane.play_trick(tables, order(index), |place, choices| {
                        if place < played {
                            SPARE
                        } else {
                            draw(place, choices)
                        }
                    }),
                }
            }
            played = 0;
        }
        for (playout, lane) in playouts.iter_mut().zip(lanes) {
            let last_winners = team_of(lane.leader);
            *playout = lane
                .taken
                .plus(Playout::of(last_winners, 0, LAST_TRICK_POINTS));
        }
    }
}

#[inline(always)]
fn team_of(seat: usize) -> TeamId {
    if seat.is_multiple_of(2) {
        TeamId::Team1
    } else {
        TeamId::Team2
    }
}

/// Of the four hands in `by_seat`, the one at `place` when `leader` leads.
#[inline(always)]
fn hand_at(by_seat: u64, leader: usize, place: u32) -> u32 {
    (by_seat.rotate_right(HAND_BITS * leader as u32) >> (HAND_BITS * place) & ONE_HAND) as u32
}

impl Lane {
    /// `draw` gives one slot of the mask of choices at a place.
    #[inline(always)]
    fn play_trick(&mut self, tables: &Tables, order: usize, draw: impl Fn(usize, u32) -> usize) {
        let (hands, leader) = (self.hands, self.leader % 4);
        let entries = &tables.entries[leader..][..4];
        let first = &entries[0][draw(0, hand_at(hands, leader, 0)) % 16];
        let lead = &tables.leads[usize::from(first.color) % 4];
        // Finds the hands that cannot follow, all four at once. Subtracting a hand's obliging slots from the bit above
        // them leaves that bit set only if there are none. That bit less 1 is then a mask of all nine slots.
        let voids = ((EACH_HAND << 9) - (hands & lead.obliging)) & EACH_HAND << 9;
        let choices = hands & (lead.allowed | (voids - (voids >> 9)));
        let follow = |place: u32, lower_trumps: u16| {
            let mut choices = hand_at(choices, leader, place);
            let undertrumps =
                choices & u32::from(lower_trumps) & u32::from(first.color != 0).wrapping_neg();
            if undertrumps != 0
                && undertrumps != choices
                && hand_at(hands & lead.binding, leader, place) != 0
            {
                choices ^= undertrumps;
            }
            &entries[place as usize][draw(place as usize, choices) % 16]
        };
        let second = follow(1, 0);
        let third = follow(2, second.lower_trumps[0]);
        let fourth = follow(3, second.lower_trumps[1] | third.lower_trumps[0]);
        self.collect([first, second, third, fourth], lead, order);
    }

    #[inline(always)]
    fn play_last_trick(&mut self, tables: &Tables, order: usize) {
        let leader = self.leader % 4;
        let only_card = |place: u32| {
            let slot = LISTS[hand_at(self.hands, leader, place) as usize][0];
            &tables.entries[leader + place as usize][usize::from(slot) % 16]
        };
        let cards = [only_card(0), only_card(1), only_card(2), only_card(3)];
        self.collect(cards, &tables.leads[usize::from(cards[0].color) % 4], order);
    }

    #[inline(always)]
    fn collect(&mut self, cards: [&Entry; 4], lead: &Lead, order: usize) {
        let (mut strengths, mut sum) = ([0; 4], 0);
        for (strength, card) in strengths.iter_mut().zip(cards) {
            *strength = card.strengths[order] & lead.contending;
            sum += card.bit_and_points;
        }
        self.hands &= !sum;
        self.leader += winning_place(strengths);
        let trick = Playout::of(team_of(self.leader), 1, (sum >> POINTS_SHIFT) as u32);
        self.taken = self.taken.plus(trick);
    }
}
