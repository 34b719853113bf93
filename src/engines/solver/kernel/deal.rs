//! What is worked out once for a deal: a summary of each colour, for every set of its cards that can remain.

use super::cards::{Game, TRUMP_LANE, above, each, in_lane, lane, lowest};
use super::order::Look;
use super::proof::Start;
use alloc::boxed::Box;
use alloc::vec;

/// The summary of what remains of one colour. Arrays are by seat.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct Suit {
    /// The points of the cards, by owner and then by strength. A ninth is left out: it has nothing to differ from.
    worths: [u8; 8],
    /// This colour's part of [`Deal::shape`].
    shape: u32,
    /// Two bits for the owner of each card, the best card in the highest.
    owners: u16,
    /// By the seat that looks.
    pub(super) looks: [Look; 4],
    /// The run of the player who has the best card.
    run: Run,
    /// A bit a seat: whether this is the trump colour, and an opponent still has some after that seat's run.
    outlasts_run: u8,
}

const _: () = assert!(size_of::<Suit>() == 32, "two summaries share a cache line");

impl Suit {
    #[inline(always)]
    pub(super) fn outlasts_run(&self, seat: usize) -> bool {
        self.outlasts_run >> seat & 1 != 0
    }

    /// The run of `seat` if it is `safe` from trumps, or else an empty one.
    #[inline(always)]
    pub(super) fn run(&self, seat: usize, safe: bool) -> Run {
        let kept = u16::from(safe & (usize::from(self.owners >> 14) == seat)).wrapping_neg();
        let Run {
            tricks,
            points,
            decisive,
        } = self.run;
        Run {
            tricks: tricks & kept as u8,
            points: points & kept as u8,
            decisive: decisive & kept,
        }
    }
}

/// The tricks that a seat takes by leading a colour from the top, if nobody trumps.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Run {
    pub(super) tricks: u8,
    /// The least that those tricks hold. In trumps, without the cards that [`Masters`] counts.
    pub(super) points: u8,
    /// The weakest card that has to beat another, or 0.
    pub(super) decisive: u16,
}

/// A team's trumps above all of the other team's, which it cannot lose.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Masters {
    /// By team; at most one has any.
    points: [u8; 2],
    /// The weakest card that has to beat another, or 0.
    pub(super) decisive: u16,
}

impl Masters {
    /// The points of the team of `seat`.
    #[inline(always)]
    pub(super) fn of(&self, seat: usize) -> i32 {
        self.points[seat % 2].into()
    }
}

const SUBSETS: usize = 512;
/// The digits of a shape. Lengths need less than 2²⁸: a hand has at most 4 × 3 × 3 × 3 shapes.
const PUUR_DIGIT: u32 = 4;
const FIRST_LENGTH_DIGIT: u32 = 8;

/// Four hands under some rules, with their summaries.
pub(super) struct Deal {
    pub(super) game: Game,
    pub(super) hands: [u64; 4],
    suits: Box<[[Suit; SUBSETS]; 4]>,
    masters: Box<[Masters; SUBSETS]>,
}

impl Deal {
    /// The memory that a deal takes.
    pub(super) const BYTES: usize =
        size_of::<Self>() + SUBSETS * (4 * size_of::<Suit>() + size_of::<Masters>());

    pub(super) fn empty() -> Self {
        Self {
            game: Game {
                trumps: 0,
                must_overtrump: false,
                worth: [0; 64],
                last_trick: 0,
            },
            hands: [0; 4],
            suits: vec![[Suit::default(); SUBSETS]; 4]
                .try_into()
                .expect("there are four colours"),
            masters: Box::new([Masters::default(); SUBSETS]),
        }
    }

    /// Whether `hands` can remain of this deal.
    pub(super) fn contains(&self, game: &Game, hands: [u64; 4]) -> bool {
        self.game == *game
            && hands
                .iter()
                .zip(self.hands)
                .all(|(hand, dealt)| hand & !dealt == 0)
    }

    #[inline(always)]
    pub(super) fn load(&mut self, game: &Game, hands: [u64; 4]) {
        (self.game, self.hands) = (game.clone(), hands);
        let mut next_digit = FIRST_LENGTH_DIGIT;
        for index in 0..4 {
            let dealt = (hands[0] | hands[1] | hands[2] | hands[3]) & lane(index);
            let mut digits = [0; 4];
            for (digit, hand) in digits.iter_mut().zip(hands) {
                *digit = next_digit;
                next_digit *= (hand & dealt).count_ones() + 1;
            }
            // Counts through the subsets of `dealt`, so that each comes after its own subsets.
            let mut cards = lowest(dealt);
            while cards != 0 {
                self.summarise(index, cards, digits);
                cards = cards.wrapping_sub(dealt) & dealt;
            }
        }
    }

    /// What remains at `start` of the hand that plays at `place`.
    #[inline(always)]
    pub(super) fn hand(&self, start: &Start, place: usize) -> u64 {
        self.hands[start.seat(place)] & start.cards
    }

    #[inline(always)]
    pub(super) fn suit(&self, index: usize, cards: u64) -> &Suit {
        &self.suits[index][in_lane(cards, index)]
    }

    #[inline(always)]
    pub(super) fn masters(&self, cards: u64) -> Masters {
        self.masters[in_lane(cards & self.game.trumps, TRUMP_LANE)]
    }

    /// One number for the leader, whether the Puur is still out, and each player's length in each colour.
    #[inline(always)]
    pub(super) fn shape(&self, start: &Start) -> u32 {
        (0..4).fold(start.leader as u32, |shape, index| {
            shape + self.suit(index, start.cards).shape
        })
    }

    /// The owners of the best cards of each colour, a lane each.
    #[inline(always)]
    pub(super) fn owners(&self, cards: u64) -> u64 {
        (0..4).fold(0, |owners, index| {
            owners | u64::from(self.suit(index, cards).owners) << (16 * index)
        })
    }

    /// The points that a team can lose if it plays `cards` as it would play `model`, which has the same shape.
    #[inline(always)]
    pub(super) fn shortfall(&self, model: u64, cards: u64) -> i32 {
        const SIGNS: u64 = 0x8080_8080_8080_8080;
        let mut losses = 0;
        for index in 0..4 {
            let [then, now] =
                [model, cards].map(|cards| u64::from_le_bytes(self.suit(index, cards).worths));
            // Subtracts byte by byte. A byte keeps its sign bit where it did not go below zero.
            let differences = (then | SIGNS) - now;
            let signs = differences & SIGNS;
            losses += differences & (signs - (signs >> 7));
        }
        (losses.wrapping_mul(SIGNS >> 7) >> 56) as i32
    }

    #[inline(always)]
    fn owner(&self, card: u64) -> usize {
        (1..4)
            .map(|seat| {
                if self.hands[seat] & card != 0 {
                    seat
                } else {
                    0
                }
            })
            .sum()
    }

    /// Summarises `cards` from the summary of all but the best of them.
    #[inline(always)]
    fn summarise(&mut self, index: usize, cards: u64, digits: [u32; 4]) {
        let top = 1 << cards.ilog2();
        let (owner, rest) = (self.owner(top), *self.suit(index, cards ^ top));
        let is_trump = top & self.game.trumps != 0;
        let older = (0..=owner)
            .map(|seat| (cards & self.hands[seat]).count_ones())
            .sum::<u32>()
            - 1;
        let (worths, before) = (
            u64::from_le_bytes(rest.worths),
            (1 << (8 * older.min(7))) - 1,
        );
        let worths = worths & before
            | (self.game.worth(top) as u64) << (8 * older.min(7))
            | (worths & !before) << 8;
        let run = self.run(index, cards, owner);
        let mut outlasts_run = 0;
        for seat in 0..if is_trump { 4 } else { 0 } {
            let [left, right] =
                [1, 3].map(|step| (cards & self.hands[(seat + step) % 4]).count_ones());
            outlasts_run |=
                u8::from(left.max(right) > if seat == owner { run.tricks.into() } else { 0 })
                    << seat;
        }
        let suit = Suit {
            worths: worths.to_le_bytes(),
            shape: rest.shape
                + digits[owner]
                + if top == self.game.puur() {
                    PUUR_DIGIT
                } else {
                    0
                },
            owners: (owner as u16) << 14 | rest.owners >> 2,
            looks: core::array::from_fn(|seat| {
                rest.looks[seat].with_top((owner + 4 - seat) % 4, self.game.worth(top))
            }),
            run,
            outlasts_run,
        };
        self.suits[index][in_lane(cards, index)] = suit;
        if is_trump {
            let opposed = cards & (self.hands[(owner + 1) % 4] | self.hands[(owner + 3) % 4]);
            let sure = cards & above(opposed);
            let mut masters = Masters::default();
            masters.points[owner % 2] = self.game.sum(sure) as u8;
            masters.decisive = if opposed == 0 {
                0
            } else {
                in_lane(lowest(sure), index) as u16
            };
            self.masters[in_lane(cards, index)] = masters;
        }
    }

    /// The run of `seat`, who has the best of `cards`.
    #[inline(always)]
    fn run(&self, index: usize, cards: u64, seat: usize) -> Run {
        let [own, left, partner, right] =
            [0, 1, 2, 3].map(|step| cards & self.hands[(seat + step) % 4]);
        let longest = left
            .count_ones()
            .max(partner.count_ones())
            .max(right.count_ones());
        let tops = own & above(cards ^ own);
        let cashed = if tops.count_ones() >= longest {
            own
        } else {
            tops
        };
        let tricks = cashed.count_ones();
        let decisive = each(tops)
            .nth(tops.count_ones().saturating_sub(longest) as usize)
            .unwrap_or(0);
        let mut points = self.cheapest(left, tricks) + self.cheapest(right, tricks);
        if cards & self.game.trumps == 0 {
            let kept = self.cheapest(partner, partner.count_ones().saturating_sub(tricks));
            points += self.game.sum(cashed | partner) - kept;
        } else if tricks >= left.count_ones().max(right.count_ones()) {
            points += self.game.sum((own | partner) & !above(left | right));
        }
        Run {
            tricks: tricks as u8,
            points: points as u8,
            decisive: in_lane(decisive, index) as u16,
        }
    }

    /// The least that `count` of `cards` are worth; all of them if there are fewer.
    #[inline(always)]
    fn cheapest(&self, mut cards: u64, count: u32) -> i32 {
        let mut points = 0;
        for _ in 0..count {
            let Some(card) = each(cards).min_by_key(|&card| self.game.worth(card)) else {
                break;
            };
            points += self.game.worth(card);
            cards ^= card;
        }
        points
    }
}
