//! What is worth knowing about the cards that remain of one colour.

use super::bits::{above, each, in_lane, lane_index_of, lowest};
use super::play::Laws;

/// The facts about one set of cards of one colour.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct Summary {
    /// The points of the cards, a byte each, by owner and then by strength. [`Masters`] count as 0. A ninth card is
    /// left out, since only one set has nine.
    pub(super) worths: u64,
    /// The colour as each seat sees it.
    pub(super) looks: [Look; 4],
    /// The low byte is [`Summary::lengths`], and the rest [`Summary::fingerprint`].
    key: u32,
    /// The run of the player who has the highest card.
    pub(super) run: Run,
}

const _: () = assert!(size_of::<Summary>() == 32, "two share a cache line");

impl Summary {
    /// One number below 128 for how many of the cards each seat has.
    #[inline(always)]
    pub(super) fn lengths(&self) -> u32 {
        self.key & 0xff
    }

    /// A short check of who holds the highest card, the two highest and the three highest.
    ///
    /// For each of these groups it has two bits: the exclusive or of the owners' seats, in which their order does not
    /// matter. The low bits lie at 0, 4 and 8, and the high bits 12 further up. The gaps are for the other colours.
    #[inline(always)]
    pub(super) fn fingerprint(&self) -> u32 {
        self.key >> 8
    }

    /// Summarises `held`, the cards of one colour by seat, from the summary of all but the highest of them.
    ///
    /// The four lengths are the digits of one number, and `length_digits` has what one card adds to it for each seat.
    #[inline(always)]
    pub(super) fn new(laws: &Laws, held: [u64; 4], rest: &Self, length_digits: [u32; 4]) -> Self {
        let cards: u64 = held.iter().sum();
        let (top, owner) = (1 << cards.ilog2(), owner_of_top(held));
        // A new top trump changes which of the others are masters, so trumps cannot build on the rest.
        let worths = if top & laws.trumps == 0 {
            let earlier = held[..=owner]
                .iter()
                .map(|hand| hand.count_ones())
                .sum::<u32>()
                - 1;
            insert_byte(rest.worths, earlier.min(7), laws.worth(top) as u8)
        } else {
            let ordinary = cards ^ Masters::cards(held);
            held.iter().rev().fold(0_u64, |worths, &hand| {
                let own = each(hand & ordinary).zip(0..);
                let own: u64 = own
                    .map(|(card, byte)| (laws.worth(card) as u64) << (8 * byte))
                    .sum();
                worths.unbounded_shl(8 * hand.count_ones()) | own
            })
        };
        // The old top one and top two become the top two and top three, 4 bits up. The new card is in all three groups.
        let owner_bits = [0, 0x000_111, 0x111_000, 0x111_111][owner];
        let fingerprint = (rest.fingerprint() << 4 & 0x110_110) ^ owner_bits;
        Self {
            worths,
            looks: core::array::from_fn(|seat| {
                rest.looks[seat].with_top((owner + 4 - seat) % 4, laws.worth(top))
            }),
            key: fingerprint << 8 | (rest.lengths() + length_digits[owner]),
            run: Run::new(laws, held, owner),
        }
    }
}

/// The seat with the highest card, which is the one whose cards make the largest number.
#[inline(always)]
fn owner_of_top(held: [u64; 4]) -> usize {
    (0..4).max_by_key(|&seat| held[seat]).unwrap_or(0)
}

/// `bytes` with `byte` at `index`. The bytes from there on move up, and the last one drops out.
#[inline(always)]
fn insert_byte(bytes: u64, index: u32, byte: u8) -> u64 {
    let staying = (1 << (8 * index)) - 1;
    bytes & staying | u64::from(byte) << (8 * index) | (bytes & !staying) << 8
}

/// The tricks that a player takes by leading a colour from the top, if nobody trumps.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Run {
    pub(super) seat: u8,
    pub(super) tricks: u8,
    /// The least that those tricks hold. In trumps, without the [`Masters`].
    pub(super) points: u8,
    /// The cut below the run's lowest card that has to beat another, or 0. It is shifted down a bit, to fit a byte.
    pub(super) half_cut: u8,
}

impl Run {
    #[inline(always)]
    fn new(laws: &Laws, held: [u64; 4], seat: usize) -> Self {
        let [own, left, partner, right] = [0, 1, 2, 3].map(|step| held[(seat + step) % 4]);
        let longest_opponent = left.count_ones().max(right.count_ones());
        let longest = longest_opponent.max(partner.count_ones());
        let tops = own & above(left | partner | right);
        // Once the others have run out, every card wins.
        let cashed = if tops.count_ones() >= longest {
            own
        } else {
            tops
        };
        let tricks = cashed.count_ones();
        let spare_tops = tops.count_ones().saturating_sub(longest);
        let cut = each(tops).nth(spare_tops as usize).unwrap_or(0);
        let mut points = cheapest(laws, left, tricks) + cheapest(laws, right, tricks);
        if own & laws.trumps == 0 {
            let kept = cheapest(laws, partner, partner.count_ones().saturating_sub(tricks));
            points += laws.sum(cashed | partner) - kept;
        } else if tricks >= longest_opponent {
            // The opponents' trumps are drawn, so the team's lower ones are safe too.
            points += laws.sum((own | partner) & !above(left | right));
        }
        Self {
            seat: seat as u8,
            tricks: tricks as u8,
            points: points as u8,
            half_cut: (in_lane(cut, lane_index_of(own)) / 2) as u8,
        }
    }
}

/// The least that `count` of `cards` are worth; all of them if there are fewer.
#[inline(always)]
fn cheapest(laws: &Laws, mut cards: u64, count: u32) -> i32 {
    let mut points = 0;
    for _ in 0..count {
        let Some(card) = each(cards).min_by_key(|&card| laws.worth(card)) else {
            break;
        };
        points += laws.worth(card);
        cards ^= card;
    }
    points
}

/// A team's trumps above all of the other team's. It scores them whatever anybody plays.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(8))]
pub(super) struct Masters {
    /// By team; at most one has any.
    points: [u8; 2],
    /// The cards, moved to the lowest lane.
    pub(super) cards: u16,
    /// The cut below them if the other team has a trump, or 0. It lies in the lowest lane too.
    pub(super) cut: u16,
    /// A bit a seat: whether an opponent still has a trump after that seat's run of trumps.
    outlasted: u8,
}

impl Masters {
    /// The masters among the `trumps` of each seat. `run` is the run in trumps.
    #[inline(always)]
    pub(super) fn new(laws: &Laws, trumps: [u64; 4], run: Run) -> Self {
        let (cards, owner) = (Self::cards(trumps), usize::from(run.seat));
        let opponents = |seat: usize| [trumps[(seat + 1) % 4], trumps[(seat + 3) % 4]];
        let mut masters = Self {
            cards: in_lane(cards, lane_index_of(cards)) as u16,
            ..Self::default()
        };
        masters.points[owner % 2] = laws.sum(cards) as u8;
        if opponents(owner) != [0; 2] {
            masters.cut = lowest(masters.cards.into()) as u16;
        }
        for seat in 0..4 {
            let drawn = if seat == owner { run.tricks.into() } else { 0 };
            let is_outlasted = opponents(seat).iter().any(|hand| hand.count_ones() > drawn);
            masters.outlasted |= u8::from(is_outlasted) << seat;
        }
        masters
    }

    #[inline(always)]
    fn cards(trumps: [u64; 4]) -> u64 {
        let teams = [trumps[0] | trumps[2], trumps[1] | trumps[3]];
        teams[0].max(teams[1]) & above(teams[0].min(teams[1]))
    }

    /// The points of the team of `seat`.
    #[inline(always)]
    pub(super) fn of(&self, seat: usize) -> i32 {
        self.points[seat % 2].into()
    }

    /// Whether an opponent of `seat` can still trump once `seat` has led its own top trumps.
    #[inline(always)]
    pub(super) fn can_trump(&self, seat: usize) -> bool {
        self.outlasted >> seat & 1 != 0
    }
}

/// What the order's network sees of a colour. Seats are counted from that of the player who looks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Look {
    /// Two bits a seat: its number of cards, at most 3.
    pub(super) lengths: u8,
    /// The owners of the three highest cards, as a list that ends with the highest.
    pub(super) tops: u8,
    /// The owners of the three lowest cards, as a list that ends with the lowest.
    pub(super) bottoms: u8,
    /// Two bits a seat: whether it has a card of [`RICH`] points or more, and whether it has a cheaper one.
    pub(super) riches: u8,
}

/// A list of up to three seats is stored as one number: 0 is the empty list, then come the 4 lists of one seat, the 16
/// of two and the 64 of three. Within each group, the seats are the digits in base 4. These are where the groups start.
const FIRST_LISTS: [u8; 3] = [1, 1 + 4, 1 + 4 + 16];
pub(super) const OWNER_LISTS: u8 = 1 + 4 + 16 + 64;
/// An eight without trumps is the cheapest card that counts as rich.
const RICH: i32 = 8;

impl Look {
    /// The look with one more card, higher than the others.
    #[inline(always)]
    fn with_top(self, owner: usize, worth: i32) -> Self {
        let [of_one, of_two, of_three] = FIRST_LISTS;
        let (digit, length) = (owner as u8 + 1, self.lengths >> (2 * owner) & 3);
        let last_two = if self.tops >= of_three {
            (self.tops - of_two) % 16 + of_two
        } else {
            self.tops
        };
        let bottoms_unit = match self.bottoms {
            list if list < of_one => 1,
            list if list < of_two => 4,
            list if list < of_three => 16,
            _ => 0,
        };
        Self {
            lengths: self.lengths + (u8::from(length < 3) << (2 * owner)),
            tops: 4 * last_two + digit,
            bottoms: self.bottoms + bottoms_unit * digit,
            riches: self.riches | (1 + u8::from(worth >= RICH)) << (2 * owner),
        }
    }
}
