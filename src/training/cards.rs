//! Cards as numbers, and sets of them as *planes*: a byte for each card, which is 1 if the card is in the set.

use crate::objects::{card::Card, card_set::CardSet};
use crate::table::turn::Turn;
use crate::vocabulary::{color::Color, rank::Rank, seats::PlayerId};

pub(super) const PLANE: usize = 36;
pub(super) const COLORS: [Color; 4] = [Color::Diamond, Color::Heart, Color::Spade, Color::Club];

/// The cards by their numbers, which are jass-kit's: ♢, ♡, ♠ and ♣, each from the ace down.
pub const CARDS: [Card; PLANE] = {
    let mut cards = [Card(0); PLANE];
    let mut number = 0;
    while number < PLANE {
        cards[number] = Card::new(COLORS[number / 9], Rank::ALL[8 - number % 9]);
        number += 1;
    }
    cards
};

/// By the packed card.
static NUMBERS: [u8; 64] = {
    let (mut numbers, mut number) = ([0; 64], 0);
    while number < PLANE {
        numbers[CARDS[number].0 as usize] = number as u8;
        number += 1;
    }
    numbers
};

/// For each set of ranks, a colour's nine places in a plane.
const fn by_ranks<T: Copy>(absent: T, present: T) -> [[T; 9]; 512] {
    let (mut table, mut index) = ([[absent; 9]; 512], 0);
    while index < 512 * 9 {
        let (ranks, place) = (index / 9, index % 9);
        if ranks >> (8 - place) & 1 == 1 {
            table[ranks][place] = present;
        }
        index += 1;
    }
    table
}

static BYTES: [[u8; 9]; 512] = by_ranks(0, 1);
static FLAGS: [[bool; 9]; 512] = by_ranks(false, true);

/// The card's place in [`CARDS`].
#[inline]
pub fn card_number(card: Card) -> usize {
    NUMBERS[usize::from(card.0 & 63)].into()
}

/// Writes 1 at the number of each of `cards`, and 0 at the others.
#[inline(always)]
pub fn write_cards(cards: CardSet, plane: &mut [u8; 36]) {
    spread(cards, &BYTES, plane);
}

#[inline]
pub(super) fn write_flags(cards: CardSet, mask: &mut [bool]) {
    spread(cards, &FLAGS, &mut mask[..PLANE]);
}

#[inline(always)]
fn spread<T: Copy>(cards: CardSet, table: &[[T; 9]; 512], plane: &mut [T]) {
    for (places, color) in plane.as_chunks_mut().0.iter_mut().zip(COLORS) {
        // A packed set has 16 bits for each colour, with the ranks in the low nine.
        *places = table[(cards.0 >> (16 * color.index()) & 511) as usize];
    }
}

/// Writes the cards that the players hold now, from `seat` on in the order of play. In a game for three the fourth
/// plane has the unplayed cards that are in no hand.
///
/// No player may see this. It is for critics, and for learning to guess the hidden hands.
pub fn write_hands(turn: &Turn, seat: PlayerId, planes: &mut [[u8; 36]; 4]) {
    let (seats, mut rest) = (turn.history.rules.seats, turn.history.unplayed);
    for (steps, plane) in planes.iter_mut().enumerate() {
        let cards = match steps < seats {
            true => turn.hand(seat.after_among(steps, seats)),
            false => rest,
        };
        write_cards(cards, plane);
        rest -= cards;
    }
}
