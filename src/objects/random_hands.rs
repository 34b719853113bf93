//! Dealing at the speed of a playout: three players in turn draw nine of the cards that are left.

use crate::packed::card_set::ALL_CARDS;
use crate::support::cpu::{Cpu, Kernel};
use crate::support::rng::Rng;

/// For each card that a player draws, its place among those that were left.
type Draws = [[u32; 9]; 3];

/// Gives four packed hands.
pub(super) struct RandomHands<'a>(pub(super) &'a mut Rng);

impl Kernel for RandomHands<'_> {
    type Output = [u64; 4];

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> [u64; 4] {
        if cpu.has_quick_nth_bit() {
            by_taking_out(cpu, draws(self.0))
        } else {
            by_putting_back(draws(self.0))
        }
    }
}

#[inline(always)]
fn draws(rng: &mut Rng) -> Draws {
    let mut draws = Draws::default();
    for (player, places) in draws.iter_mut().enumerate() {
        let mut digits = rng.digits();
        for (drawn, place) in places.iter_mut().enumerate() {
            // One random number has bits enough for five cards, but not for nine.
            if drawn == 5 {
                digits = rng.digits();
            }
            *place = digits.below((36 - 9 * player - drawn) as u32);
        }
    }
    draws
}

#[inline(always)]
fn by_taking_out(cpu: impl Cpu, draws: Draws) -> [u64; 4] {
    let (mut hands, mut deck) = ([0; 4], ALL_CARDS);
    for (hand, places) in hands.iter_mut().zip(draws) {
        let before = deck;
        for place in places {
            deck ^= cpu.nth_bit(deck, place);
        }
        *hand = before ^ deck;
    }
    hands[3] = deck;
    hands
}

/// Taking a card out needs a search for it, but putting it back does not. So this undoes the draws from the last
/// one, on a deck of 36 bits in a row.
#[inline(always)]
fn by_putting_back([first, second, third]: Draws) -> [u64; 4] {
    // Doubling the bits from a place up opens a gap there.
    let before = |left: u64, places: [u32; 9]| {
        let reopen = |bits: u64, &place: &u32| bits + (bits & u64::MAX << place);
        places.iter().rev().fold(left, reopen)
    };
    let deck_of = |cards: u32| (1 << cards) - 1;
    // Two sets tell the four hands apart: the last two players' cards, and the second's with the fourth's.
    let fourth = before(before(deck_of(9), third), second);
    let late = before(deck_of(18), second);
    let even = before(fourth | (deck_of(27) ^ late), first);
    let late = before(late, first);
    let hands = [
        deck_of(36) ^ (even | late),
        even & !late,
        late & !even,
        even & late,
    ];
    // A packed set starts each colour's nine bits at a multiple of 16.
    let color = |hand: u64, index: u32| (hand >> (9 * index) & deck_of(9)) << (16 * index);
    hands.map(|hand| color(hand, 0) | color(hand, 1) | color(hand, 2) | color(hand, 3))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::cpu::{self, Portable};

    #[test]
    fn every_processor_deals_the_same_hands() {
        for seed in 0..2000 {
            let rng = || Rng::new(seed);
            let hands = by_taking_out(Portable, draws(&mut rng()));
            assert_eq!(by_putting_back(draws(&mut rng())), hands);
            assert_eq!(cpu::dispatch(RandomHands(&mut rng())), hands);
        }
    }
}
