//! Many playouts of one position, each in a 16-bit lane.
//!
//! A hand is a mask over that player's own cards, its *slots*, with the trumps first. So a hand takes one lane, not
//! one for each colour, and what a slot means is found by byte look-ups in tables made for the position.

use super::{Playout, TRICK};
use crate::objects::{card::Card, card_set::CardSet, position::Position};
use crate::packed::trick::LAST_TRICK_POINTS;
use crate::support::cpu::lanes::{LANES, Lanes};
use crate::support::cpu::{Cpu, Kernel};
use crate::support::rng::Rng;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::rank::Rank;
use crate::vocabulary::trick_rules::Overtrump;
use core::array;

/// Added to an index, it makes a look-up clear the lane's high byte.
const LOW_BYTE: u16 = 0x8000;
const BIT_COUNTS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/// Every four neighbouring bits of this number differ, so a product with one bit tells which bit it was.
const DE_BRUIJN: u16 = 0x9af0;
const SLOT_OF_PRODUCT: [u8; 16] = {
    let (mut slots, mut slot) = ([0; 16], 0);
    while slot < 9 {
        slots[((DE_BRUIJN as usize) << slot >> 12) & 15] = slot as u8;
        slot += 1;
    }
    slots
};

/// The trump colour's number in a [`code`]: the highest, so that trumps compare highest.
const TRUMP: u8 = 3;

/// The colour's number in the high four bits, and in the low ones a grade that gives both order and points.
fn code(card: Card, contract: Contract) -> u8 {
    // These grades are worth in a plain colour what the trumps are worth, and the last two are free.
    const TRUMP_GRADES: [u8; 9] = [1, 2, 3, 4, 6, 7, 8, 9, 10];
    let (color, strength) = (
        card.color().index() as u8,
        contract.order(0).strength(card.color(), card.rank()),
    );
    match contract.trump() {
        Some(trump) if trump == card.color() => TRUMP << 4 | TRUMP_GRADES[strength],
        Some(trump) => (color ^ trump.index() as u8 ^ TRUMP) << 4 | strength as u8,
        None => color << 4 | strength as u8,
    }
}

/// A table of 48 bytes. Each third is stored as its difference from the next, which is added back by a look-up.
struct WideTable([[u8; 16]; 3]);

impl WideTable {
    fn new(entries: [u8; 48]) -> Self {
        let difference = |place: usize| entries[place] ^ entries.get(place + 16).unwrap_or(&0);
        Self(array::from_fn(|third| {
            array::from_fn(|place| difference(16 * third + place))
        }))
    }

    #[inline(always)]
    fn get<C: Cpu>(&self, cpu: C, index: C::Lanes) -> C::Lanes {
        // An index beyond a third reaches the byte's top bit, and gives 0.
        let first = index
            .add(cpu.lanes([LOW_BYTE + 0x70; LANES]))
            .look_up(&self.0[0]);
        let second = index
            .add(cpu.lanes([LOW_BYTE + 0x60; LANES]))
            .look_up(&self.0[1]);
        first.xor(second).xor(
            index
                .add(cpu.lanes([LOW_BYTE + 0x50; LANES]))
                .look_up(&self.0[2]),
        )
    }
}

/// What the slots of a position mean. Masks are of the first eight slots unless they say otherwise.
struct Tables {
    /// By 12 × seat + slot.
    codes: WideTable,
    /// The lower trumps, by 12 × seat + the grade of the trump that has cut the trick.
    undertrumps: WideTable,
    /// By 4 × seat + colour led: the slots that oblige the seat to follow, the ninth of them, and the trumps.
    obliging: [u8; 16],
    obliging_ninth: [u8; 16],
    trumps: [u8; 16],
    /// By grade.
    points: [u8; 16],
}

impl Tables {
    fn new(position: &Position) -> Self {
        let contract = position.trick.contract();
        let (mut codes, mut undertrumps) = ([0; 48], [0; 48]);
        let [mut obliging, mut obliging_ninth, mut trumps, mut points] = [[0; 16]; 4];
        for (player, hand) in position.hands {
            let (seat, own_trumps) = (player.index(), hand & CardSet::trumps(contract));
            for (slot, card) in own_trumps.iter().chain(hand - own_trumps).enumerate() {
                let (code, [bit, ninth]) = (code(card, contract), (1u16 << slot).to_le_bytes());
                let (color, grade, is_trump) = (
                    usize::from(code >> 4),
                    usize::from(code & 15),
                    own_trumps.contains(card),
                );
                codes[12 * seat + slot] = code;
                if !(is_trump && card.rank() == Rank::Jack) {
                    obliging[4 * seat + color] |= bit;
                    obliging_ninth[4 * seat + color] |= ninth;
                }
                // Whoever has a ninth trump has them all, and is never cut ahead of.
                if is_trump {
                    trumps[4 * seat..][..4]
                        .iter_mut()
                        .for_each(|mask| *mask |= bit);
                    undertrumps[12 * seat..][grade + 1..12]
                        .iter_mut()
                        .for_each(|mask| *mask |= bit);
                }
            }
        }
        for card in CardSet::ALL_CARDS {
            points[usize::from(code(card, contract) & 15)] = card.points(contract) as u8;
        }
        let (codes, undertrumps) = (WideTable::new(codes), WideTable::new(undertrumps));
        Self {
            codes,
            undertrumps,
            obliging,
            obliging_ninth,
            trumps,
            points,
        }
    }
}

/// The trick being played in each lane.
struct Tricks<C: Cpu> {
    cpu: C,
    /// The trump colour's number, or one that no colour has.
    trump: C::Lanes,
    led: C::Lanes,
    /// 4 × the code of the best card + its place.
    best: C::Lanes,
    /// The grade of the best trump on a plain lead, or 0.
    cut: C::Lanes,
    points: C::Lanes,
}

impl<C: Cpu> Tricks<C> {
    #[inline(always)]
    fn all(&self, value: u16) -> C::Lanes {
        self.cpu.lanes([value; LANES])
    }

    #[inline(always)]
    fn add(&mut self, tables: &Tables, place: usize, code: C::Lanes) {
        let (color, claim) = (
            code.shift_right::<4>(),
            code.shift_left::<2>().or(self.all(place as u16)),
        );
        let points = code.or(self.all(LOW_BYTE)).look_up(&tables.points);
        if place == 0 {
            (self.led, self.best, self.cut, self.points) = (color, claim, self.all(0), points);
        } else {
            let (follows, is_trump) = (color.equals(self.led), color.equals(self.trump));
            self.best = self.best.max(claim.and(follows.or(is_trump)));
            self.cut = self
                .cut
                .max(code.and(self.all(15)).and(is_trump.without(follows)));
            self.points = self.points.add(points);
        }
    }

    /// `row` is 4 × the seat, and `wide_row` 12 ×.
    #[inline(always)]
    fn playable(
        &self,
        tables: &Tables,
        place: usize,
        hand: C::Lanes,
        [row, wide_row]: [C::Lanes; 2],
        rule: Overtrump,
    ) -> C::Lanes {
        if place == 0 {
            return hand;
        }
        let (none, entry) = (self.all(0), row.or(self.led).or(self.all(LOW_BYTE)));
        let obliging = entry
            .look_up(&tables.obliging)
            .or(entry.look_up(&tables.obliging_ninth).shift_left::<8>());
        let trumps = entry.look_up(&tables.trumps);
        let cards = hand.and(obliging.or(trumps).or(hand.and(obliging).equals(none)));
        if place == 1 {
            return cards;
        }
        let cards = cards.without(tables.undertrumps.get(self.cpu, wide_row.add(self.cut)));
        let better_choice = if rule == Overtrump::Required {
            cards
        } else {
            hand.without(trumps)
        };
        cards.or(hand.and(better_choice.equals(none)))
    }

    /// One of `cards`, of which there are at most `held`.
    #[inline(always)]
    fn pick(
        &self,
        mut cards: C::Lanes,
        held: usize,
        is_whole_hand: bool,
        rng: &mut Rng,
    ) -> C::Lanes {
        if held == 1 {
            return cards;
        }
        let count = if is_whole_hand {
            self.all(held as u16)
        } else {
            let low = cards.and(self.all(15)).look_up(&BIT_COUNTS);
            low.add(
                cards
                    .shift_right::<4>()
                    .and(self.all(15))
                    .look_up(&BIT_COUNTS),
            )
            .add(cards.shift_right::<8>())
        };
        let mut draws = [0; LANES];
        for four in draws.as_chunks_mut::<4>().0 {
            let word = rng.next_u64();
            *four = [
                word as u16,
                (word >> 16) as u16,
                (word >> 32) as u16,
                (word >> 48) as u16,
            ];
        }
        let mut skips = self.cpu.lanes(draws).multiply_high(count);
        for _ in 1..held {
            // True is -1, and `cards & (cards - 1)` drops the lowest.
            let skip = skips.exceeds(self.all(0));
            (cards, skips) = (cards.and(cards.add(skip)), skips.add(skip));
        }
        cards.and(self.all(0).sub(cards))
    }
}

#[inline(always)]
fn select<L: Lanes>(condition: L, yes: L, no: L) -> L {
    no.xor(condition.and(yes.xor(no)))
}

pub(super) struct Batch<'a> {
    pub(super) position: &'a Position,
    pub(super) rng: &'a mut Rng,
    pub(super) playouts: &'a mut [Playout],
}

impl Kernel for Batch<'_> {
    type Output = ();

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) {
        let (position, first) = (self.position, self.position.trick);
        if position.is_over() {
            return self.playouts.fill(Playout::default());
        }
        let (tables, contract, mut rng) =
            (Tables::new(position), first.contract(), self.rng.clone());
        let live = position
            .hands
            .into_iter()
            .fold(first.cards(), |live, (_, hand)| live | hand);
        let at_stake =
            TRICK * (9 - first.index()) as u16 + (live.points(contract) + LAST_TRICK_POINTS) as u16;
        for playouts in self.playouts.chunks_mut(LANES) {
            for (playout, haul) in playouts
                .iter_mut()
                .zip(hauls_of_team_1(cpu, position, &tables, &mut rng))
            {
                playout.hauls = [haul, at_stake - haul];
            }
        }
        *self.rng = rng;
    }
}

#[inline(always)]
fn hauls_of_team_1<C: Cpu>(
    cpu: C,
    position: &Position,
    tables: &Tables,
    rng: &mut Rng,
) -> [u16; LANES] {
    let (first, none) = (position.trick, cpu.lanes([0; LANES]));
    let trump = cpu.lanes([u16::from(TRUMP) + u16::from(first.trump().is_none()); LANES]);
    let mut tricks = Tricks {
        cpu,
        trump,
        led: none,
        best: none,
        cut: none,
        points: none,
    };
    // Hands are kept in the order of play, which differs from lane to lane.
    let mut hands = [none; 4];
    for (place, hand) in hands.iter_mut().enumerate() {
        *hand = tricks.all((1 << position.hands[first.player(place)].size()) - 1);
    }
    for (place, (_, card)) in first.plays().enumerate() {
        tricks.add(
            tables,
            place,
            tricks.all(code(card, first.contract()).into()),
        );
    }
    let (mut leader_row, mut haul, mut played) = (
        tricks.all(4 * first.player(0).index() as u16),
        none,
        first.size(),
    );

    for held in (1..=9 - first.index()).rev() {
        macro_rules! play {
            ($($place:literal)*) => {$(
                if played <= $place {
                    let row = leader_row.add(tricks.all(4 * $place)).and(tricks.all(12));
                    let wide_row = row.add(row).add(row);
                    let cards = tricks.playable(tables, $place, hands[$place], [row, wide_row], first.overtrump());
                    let card = tricks.pick(cards, held, $place == 0, rng);
                    hands[$place] = hands[$place].xor(card);
                    let product = card.shift_left::<4>().multiply_high(tricks.all(DE_BRUIJN));
                    let slot = product.and(tricks.all(15)).or(tricks.all(LOW_BYTE)).look_up(&SLOT_OF_PRODUCT);
                    tricks.add(tables, $place, tables.codes.get(cpu, wide_row.add(slot)));
                }
            )*};
        }
        play!(0 1 2 3);
        played = 0;

        let (by_one, by_two) = (
            tricks.best.and(tricks.all(1)).exceeds(none),
            tricks.best.and(tricks.all(2)).exceeds(none),
        );
        let [a, b, c, d] = hands;
        let [a, b, c, d] = [
            select(by_one, b, a),
            select(by_one, c, b),
            select(by_one, d, c),
            select(by_one, a, d),
        ];
        hands = [
            select(by_two, c, a),
            select(by_two, d, b),
            select(by_two, a, c),
            select(by_two, b, d),
        ];
        leader_row = leader_row.add(tricks.best.shift_left::<2>());
        let worth = tricks.points.add(tricks.all(
            TRICK
                + if held == 1 {
                    LAST_TRICK_POINTS as u16
                } else {
                    0
                },
        ));
        haul = haul.add(worth.and(leader_row.and(tricks.all(4)).equals(none)));
    }
    haul.to_array()
}
