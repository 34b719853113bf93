//! A batch in vectors, with a playout in each byte.
//!
//! A *lane* is one byte of a vector, and so one playout. The lanes soon differ in who leads, so each keeps its hands in
//! the order of play. It finds what a player's slots hold in tables of 16 bytes, which one instruction can look up.

use super::super::taken::Playout;
use super::draws::VectorDraws;
use super::slots::{COLOR, COLOR_SHIFT, Excuse, GRADE, Slots};
use crate::packed::trick::LAST_TRICK_POINTS;
use crate::support::cpu::{MAX_LANES, Vector};
use crate::support::rng::Rng;
use core::array::from_fn;

type Table = [u8; 16];

/// By a set of four bits, its size.
const SIZES: Table = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
/// The members of every subset of {0, 1, 2, 3} stand side by side somewhere in here: those of {1, 3} at entries 5 and 6.
const LISTS: Table = [0, 1, 2, 3, 0, 1, 3, 0, 2, 3, 0, 3, 0, 0, 0, 0];
/// By a set of four bits, where its list starts.
const LIST_STARTS: Table = [0, 0, 1, 0, 2, 7, 1, 0, 3, 10, 5, 4, 2, 7, 1, 0];
const SINGLE_BITS: Table = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];

/// The slots 1 to 8 of a mask.
fn eight(slots: u16) -> u8 {
    (slots >> 1) as u8
}

/// All ones if a mask has the spare slot.
fn spare(slots: u16) -> u8 {
    if slots & 1 == 1 { u8::MAX } else { 0 }
}

/// What the slots mean for the player at one place of the trick.
struct Place {
    // By 4 × the leader's seat + the number of the colour led.
    obliging: Table,
    spare_obliges: Table,
    trumps: Table,
    spare_code: Table,
    /// By 8 × the leader's seat + the slot's bit. That makes 32 entries, so two tables.
    codes: [Table; 2],
}

impl Place {
    fn new(slots: &Slots, place: usize) -> Self {
        let seat = |leader: usize| (leader + place) % 4;
        let obliging = |entry: usize| slots.obliging[seat(entry / 4)][entry % 4];
        let code = |entry: usize| slots.codes[seat(entry / 8)][1 + entry % 8];
        Self {
            obliging: from_fn(|entry| eight(obliging(entry))),
            spare_obliges: from_fn(|entry| spare(obliging(entry))),
            trumps: from_fn(|entry| eight(slots.trumps[seat(entry / 4)])),
            spare_code: from_fn(|entry| slots.codes[seat(entry / 4)][0]),
            codes: [from_fn(code), from_fn(|entry| code(16 + entry))],
        }
    }
}

struct Tables<'a> {
    slots: &'a Slots,
    places: [Place; 4],
    lower_trumps: [Table; 2],
}

#[derive(Clone, Copy)]
struct Hand<V> {
    /// A bit for each of the slots 1 to 8.
    eight: V,
    /// All ones if the hand holds its spare, and else 0.
    spare: V,
}

impl<V: Vector> Hand<V> {
    #[inline(always)]
    fn or_where(self, mask: V, other: Self) -> Self {
        Self {
            eight: mask.select(other.eight, self.eight),
            spare: mask.select(other.spare, self.spare),
        }
    }
}

/// A playout in each lane.
struct Lanes<'a, V> {
    tables: &'a Tables<'a>,
    zero: V,
    draws: VectorDraws<V>,
    /// By place.
    hands: [Hand<V>; 4],
    codes: [V; 4],
    /// 4 × the leader's seat.
    leader: V,
}

#[inline(always)]
pub(super) fn play<V: Vector>(zero: V, slots: &Slots, rng: &mut Rng, playouts: &mut [Playout]) {
    let tables = &Tables {
        slots,
        places: from_fn(|place| Place::new(slots, place)),
        lower_trumps: slots.lower_trumps.map(|table| table.map(eight)),
    };
    let leader = slots.first.player(0).index();
    let (mut hands, mut codes) = (
        [Hand {
            eight: zero,
            spare: zero,
        }; 4],
        [zero; 4],
    );
    for place in 0..4 {
        let seat = (leader + place) % 4;
        let hand = slots.hands[seat];
        hands[place].eight = zero.all(eight(hand));
        hands[place].spare = zero.all(spare(hand));
        codes[place] = zero.all(slots.codes[seat][0]);
    }
    for playouts in playouts.chunks_mut(V::LANES) {
        let lanes = Lanes {
            tables,
            zero,
            draws: VectorDraws::new(zero, playouts.len(), rng),
            hands,
            codes,
            leader: zero.all(4 * leader as u8),
        };
        let [tricks, points] = lanes.play_to_end();
        for (lane, playout) in playouts.iter_mut().enumerate() {
            *playout = slots.playout(tricks[lane].into(), points[lane].into());
        }
    }
}

impl<V: Vector> Lanes<'_, V> {
    #[inline(always)]
    fn all(&self, byte: u8) -> V {
        self.zero.all(byte)
    }

    /// Team 2's tricks and points in each lane.
    #[inline(always)]
    fn play_to_end(mut self) -> [[u8; MAX_LANES]; 2] {
        let (slots, mut played) = (self.tables.slots, self.tables.slots.first.size());
        let (mut tricks, mut points, mut is_team_2) = (self.zero, self.zero, self.zero);
        for index in slots.first.index()..9 {
            self.play_card::<0>(played, index == 8);
            self.play_card::<1>(played, index == 8);
            self.play_card::<2>(played, index == 8);
            self.play_card::<3>(played, index == 8);
            played = 0;
            self.pass_the_lead(slots.reversals[index]);

            let mut worth = self.zero;
            for code in self.codes {
                worth = worth.add(code.and(self.all(GRADE)).look_up(&slots.points));
            }
            is_team_2 = self.leader.and(self.all(4)).equals(self.all(4));
            points = points.add(worth.and(is_team_2));
            // A true comparison is all ones, which is -1, so subtracting it counts the trick.
            tricks = tricks.sub(is_team_2);
        }
        points = points.add(is_team_2.and(self.all(LAST_TRICK_POINTS as u8)));
        let mut bytes = [[0; MAX_LANES]; 2];
        tricks.store(&mut bytes[0]);
        points.store(&mut bytes[1]);
        bytes
    }

    /// Plays the card at `PLACE`, unless it is among the `played` ones that the position came with.
    #[inline(always)]
    fn play_card<const PLACE: usize>(&mut self, played: usize, is_last_trick: bool) {
        if PLACE < played {
            return;
        }
        let (hand, tables) = (self.hands[PLACE], &self.tables.places[PLACE]);
        let playable = if PLACE == 0 || is_last_trick {
            hand
        } else {
            self.playable::<PLACE>()
        };
        let (bit, is_spare) = self.pick(playable, is_last_trick);
        self.hands[PLACE] = Hand {
            eight: hand.eight.xor(bit.or(is_spare).look_up(&SINGLE_BITS)),
            spare: hand.spare.xor(is_spare),
        };
        let entry = self.leader.add(self.leader).and(self.all(8)).or(bit);
        let is_in_second_table = self.leader.exceeds(self.all(4));
        let code = is_in_second_table.select(
            entry.look_up(&tables.codes[1]),
            entry.look_up(&tables.codes[0]),
        );
        self.codes[PLACE] = is_spare.select(self.leader.look_up(&tables.spare_code), code);
    }

    #[inline(always)]
    fn playable<const PLACE: usize>(&self) -> Hand<V> {
        let (hand, tables) = (self.hands[PLACE], &self.tables.places[PLACE]);
        let led = self.codes[0]
            .and(self.all(COLOR))
            .shift_words_right(COLOR_SHIFT);
        let entry = self.leader.or(led);
        let obliging = hand.eight.and(entry.look_up(&tables.obliging));
        let spare_obliges = hand.spare.and(entry.look_up(&tables.spare_obliges));
        let is_void = obliging.or(spare_obliges).equals(self.zero);
        let trumps = self.leader.look_up(&tables.trumps);
        let mut choices = Hand {
            eight: obliging.or(hand.eight.and(trumps.or(is_void))),
            spare: spare_obliges.or(hand.spare.and(is_void)),
        };
        if let (Some(excuse), 2..) = (self.tables.slots.excuse, PLACE) {
            // A plain card's code is beyond the table, and gives 0.
            let mut lower = self.codes[PLACE - 1].look_up(&self.tables.lower_trumps[0]);
            if PLACE == 3 {
                lower = lower.or(self.codes[1].look_up(&self.tables.lower_trumps[1]));
            }
            let is_excused = match excuse {
                Excuse::NoPlainCard => hand.eight.without(trumps).or(hand.spare).equals(self.zero),
                Excuse::NothingElse => hand.eight.without(lower).or(hand.spare).equals(self.zero),
                Excuse::Void => is_void,
            };
            let is_free = is_excused.or(led.equals(self.zero));
            choices.eight = choices.eight.without(lower.without(is_free));
        }
        choices
    }

    /// Draws one of `cards`. Returns the number of its bit, and a mask that is set where it is the spare instead.
    #[inline(always)]
    fn pick(&mut self, cards: Hand<V>, is_only_one: bool) -> (V, V) {
        let low = cards.eight.and(self.all(0x0f));
        let high = cards.eight.shift_words_right(4).and(self.all(0x0f));
        let low_size = low.look_up(&SIZES);
        // `cards.spare` is -1 where the spare is among the cards. Subtracting it adds 1 to their number, and adding it
        // to the draw makes -1 mean the spare.
        let mut index = cards.spare;
        if !is_only_one {
            let size = low_size.add(high.look_up(&SIZES)).sub(cards.spare);
            index = index.add(self.draws.below(size));
        }
        let is_low = low_size.exceeds(index);
        let start = is_low.select(
            low.look_up(&LIST_STARTS),
            high.look_up(&LIST_STARTS).sub(low_size),
        );
        let bit = start
            .add(index)
            .look_up(&LISTS)
            .or(self.all(4).without(is_low));
        (bit, self.zero.exceeds(index))
    }

    /// Makes the winner of the full trick the leader.
    #[inline(always)]
    fn pass_the_lead(&mut self, reversal: u8) {
        // With these bits flipped the colour led has the highest number, so the best card has the greatest code.
        let flip = self
            .all(COLOR)
            .without(self.codes[0])
            .or(self.all(reversal));
        let [a, b, c, d] = self.codes;
        let [a, b, c, d] = [a.xor(flip), b.xor(flip), c.xor(flip), d.xor(flip)];
        let by_two = c.max(d).exceeds(a.max(b));
        let by_one = by_two.select(d.exceeds(c), b.exceeds(a));

        let [a, b, c, d] = self.hands;
        let [a, b, c, d] = [
            a.or_where(by_two, c),
            b.or_where(by_two, d),
            c.or_where(by_two, a),
            d.or_where(by_two, b),
        ];
        self.hands = [
            a.or_where(by_one, b),
            b.or_where(by_one, c),
            c.or_where(by_one, d),
            d.or_where(by_one, a),
        ];
        let steps = by_one.and(self.all(4)).or(by_two.and(self.all(8)));
        self.leader = self.leader.add(steps).and(self.all(12));
    }
}
