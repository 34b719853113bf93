//! Which card to try first.
//!
//! A small network scores each card. Its inputs are facts about the position and the card, a byte each. Each fact
//! selects a row of weights, and the rows are added up; the positive sums then count for the card in the first half
//! of the row and against it in the second. There is a network for each place in the trick.
//!
//! The score only orders the search, so no weight can change a value. `fit.rs` makes `order.bin`, and says how.

use super::cards::{TRUMP_LANE, Trick, each, lowest, place_of};
use super::deal::Deal;
use super::proof::Start;
use crate::support::cpu::Cpu;
use crate::support::cpu::lanes::{LANES, Lanes};

/// Half of the [`LANES`]: twice the width saves no nodes, and the compiler drops the idle half.
pub(super) const WIDTH: usize = 16;
pub(super) const POSITION_FACTS: usize = 12;
pub(super) const CARD_FACTS: usize = 6;

/// The table of rows that each fact selects from. The three side colours share theirs.
pub(super) const POSITION_TABLES: [usize; POSITION_FACTS] = [0, 1, 2, 3, 4, 5, 6, 6, 6, 7, 7, 7];
pub(super) const CARD_TABLES: [usize; CARD_FACTS] = [8, 9, 10, 11, 12, 13];
pub(super) const TABLES: usize = 14;
/// How many values the facts of each table take.
pub(super) const TABLE_LENGTHS: [usize; TABLES] = [
    20, 40, 40, 48, 256, 85, 256, 85, 126, 192, 256, 170, 256, 256,
];

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Row([u16; WIDTH]);

/// Tables have a row for every byte, which spares the search all checks of bounds.
type Network = [[Row; 256]; TABLES];

pub(super) struct Networks([Network; 4]);

pub(super) static NETWORKS: Networks = Networks::from_bytes(include_bytes!("order.bin"));

impl Networks {
    /// Reads weights of a signed byte each: network by network, table by table, row by row.
    pub(super) const fn from_bytes(bytes: &[u8]) -> Self {
        let mut networks = [[[Row([0; WIDTH]); 256]; TABLES]; 4];
        let (mut rows, mut table) = (bytes.as_chunks::<WIDTH>().0, 0);
        while table < 4 * TABLES {
            let mut fact = 0;
            while fact < TABLE_LENGTHS[table % TABLES] {
                let (row, mut unit) = (&mut networks[table / TABLES][table % TABLES][fact].0, 0);
                while unit < WIDTH {
                    row[unit] = rows[fact][unit] as i8 as u16;
                    unit += 1;
                }
                fact += 1;
            }
            (rows, table) = (rows.split_at(fact).1, table + 1);
        }
        Self(networks)
    }
}

/// Facts about what remains of a colour, with seats counted from that of one player.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Look {
    /// Two bits a seat: its number of cards, at most 3.
    lengths: u8,
    /// The owners of the three best cards: a numeral in bijective base 4, the best card last.
    tops: u8,
    /// Two bits a seat: whether it has a card of 8 points or more, and whether it has a cheaper one.
    riches: u8,
}

impl Look {
    /// The look with one more card, stronger than the others.
    #[inline(always)]
    pub(super) fn with_top(self, owner: usize, worth: i32) -> Self {
        let two_best = if self.tops > 20 {
            (self.tops - 5) % 16 + 5
        } else {
            self.tops
        };
        Self {
            lengths: self.lengths + (u8::from(self.lengths >> (2 * owner) & 3 < 3) << (2 * owner)),
            tops: 4 * two_best + 1 + owner as u8,
            riches: self.riches | (1 + u8::from(worth >= 8)) << (2 * owner),
        }
    }
}

/// A player's choice of a card.
pub(super) struct Choice<'a> {
    pub(super) deal: &'a Deal,
    pub(super) start: &'a Start,
    pub(super) trick: &'a Trick,
    /// The player's place in the trick.
    pub(super) place: usize,
    /// The points that the player's team is after, from 1 to all.
    pub(super) need: i32,
}

impl Choice<'_> {
    #[inline(always)]
    pub(super) fn rank<C: Cpu>(&self, cpu: C, networks: &Networks, cards: u64) -> Ranking {
        let network = &networks.0[self.place];
        // Lanes are unsigned, so zero lies half-way up. Inverting a lane negates it, but for a constant.
        let zero = cpu.lanes([1 << 15; LANES]);
        let against = cpu.lanes(core::array::from_fn(|unit| {
            if unit < WIDTH / 2 { 0 } else { u16::MAX }
        }));
        let position = add_rows(cpu, zero, network, POSITION_TABLES, self.position_facts());
        let mut ranking = Ranking::default();
        for card in each(cards) {
            let sums = add_rows(cpu, position, network, CARD_TABLES, self.card_facts(card));
            let votes = sums.max(zero).xor(against).to_array();
            ranking.add(
                card,
                votes[..WIDTH]
                    .iter()
                    .fold(1 << 15, |score, &vote| vote.wrapping_add(score)),
            );
        }
        ranking
    }

    #[inline(always)]
    pub(super) fn position_facts(&self) -> [u8; POSITION_FACTS] {
        let Self {
            deal,
            start,
            trick,
            place,
            need,
        } = *self;
        let (held, trumps) = (start.cards ^ trick.cards, deal.game.trumps);
        let masters = deal.masters(held);
        let trick_kind = u8::from(trick.led == trumps) + u8::from(trick.best & trumps != 0);
        let trump = self.look(TRUMP_LANE, held & trumps);
        let sides = [self.look(0, held), self.look(1, held), self.look(2, held)];
        [
            (start.cards.count_ones() / 2) as u8 + u8::from(trumps != 0),
            ((need - masters.of(start.seat(place))).max(0) / 4) as u8,
            ((start.counter_need(need) - masters.of(start.seat(place + 1))).max(0) / 4) as u8,
            16 * trick_kind + 8 * (trick.winner as u8 % 2) + (trick.points as u8 / 4).min(7),
            trump.lengths,
            trump.tops,
            sides[0].lengths,
            sides[1].lengths,
            sides[2].lengths,
            sides[0].tops,
            sides[1].tops,
            sides[2].tops,
        ]
    }

    #[inline(always)]
    pub(super) fn card_facts(&self, card: u64) -> [u8; CARD_FACTS] {
        let (game, held, lane) = (
            &self.deal.game,
            self.start.cards ^ self.trick.cards,
            place_of(card) / 16,
        );
        let trick = self.trick.with(card, self.place, game);
        let is_trump = u8::from(card & game.trumps != 0);
        let role = is_trump + 2 * u8::from(card & (trick.led | game.trumps) == 0);
        let colour = self.look(lane, held);
        let takers =
            4 * self.taker(&trick, trick.led) + self.taker(&trick, trick.led | game.trumps);
        [
            42 * role + 21 * u8::from(trick.best == card) + game.worth(card) as u8,
            64 * role + (16 * trick.winner + takers) as u8,
            colour.lengths,
            colour.tops + 85 * is_trump,
            colour.riches,
            self.look(lane, held & (card ^ card.wrapping_neg())).lengths,
        ]
    }

    #[inline(always)]
    fn look(&self, lane: usize, cards: u64) -> &Look {
        &self.deal.suit(lane, cards).looks[self.start.seat(self.place)]
    }

    /// The place of the player who takes `trick`, if each later one plays their best card of `lanes`.
    #[inline(always)]
    fn taker(&self, trick: &Trick, lanes: u64) -> usize {
        let (mut best, mut winner) = (0, 0);
        for place in self.place + 1..4 {
            let cards = self.deal.hand(self.start, place) & lanes;
            winner = if cards > best { place } else { winner };
            best = best.max(cards);
        }
        if best > trick.best {
            winner
        } else {
            trick.winner
        }
    }
}

#[inline(always)]
fn add_rows<C: Cpu, const N: usize>(
    cpu: C,
    mut sums: C::Lanes,
    network: &Network,
    tables: [usize; N],
    facts: [u8; N],
) -> C::Lanes {
    for index in 0..N {
        let mut weights = [0; LANES];
        weights[..WIDTH].copy_from_slice(&network[tables[index]][usize::from(facts[index])].0);
        sums = sums.add(cpu.lanes(weights));
    }
    sums
}

/// The three most promising cards, best first. Where those fail, the rest nearly always do too.
///
/// Each has its score in the high bits and its place in the low six; 0 is none.
#[derive(Default)]
pub(super) struct Ranking([u32; 3]);

impl Ranking {
    #[inline(always)]
    fn add(&mut self, card: u64, score: u16) {
        let mut new = u32::from(score) << 6 | place_of(card) as u32;
        for old in &mut self.0 {
            (*old, new) = (new.max(*old), new.min(*old));
        }
    }

    /// The next card of the ranking if it is among `cards`, or else any of them.
    #[inline(always)]
    pub(super) fn take_best(&mut self, cards: u64) -> u64 {
        let [first, second, third] = self.0;
        self.0 = [second, third, 0];
        let card = cards & 1 << (first & 63);
        if card != 0 { card } else { lowest(cards) }
    }
}
