//! A position as tables, made once for a whole batch.
//!
//! Each player's cards are numbered, and those numbers are the player's *slots*. A hand is then a mask of nine bits,
//! and a table tells what a slot holds.
//!
//! A vector has one byte for each playout, which holds only eight slots. So slot 0, the *spare*, is kept apart, and only
//! a hand of nine uses it. It is never an undertrump: it gets a plain card, unless the hand has all nine trumps. A card
//! that already lies in the current trick is listed in its player's spare too, but its bit in the hand is not set.

use super::super::taken::Playout;
use crate::objects::{card::Card, card_set::CardSet, position::Position, trick::Trick};
use crate::packed::trick::LAST_TRICK_POINTS;
use crate::vocabulary::ranking::Order;
use crate::vocabulary::trick_rules::{Overtrump, Undertrump};
use crate::vocabulary::{color::Color, rank::Rank, seats::TeamId};

// A card's *code* is a byte of three fields. Read as signed numbers, plain cards are below all trumps.
/// The rank's index, but with Nell and Puur above the ace. It gives both the order and the points.
pub(super) const GRADE: u8 = 0x0f;
/// The colour's number, which is 0 for trumps. So a trump's code is just its grade.
pub(super) const COLOR: u8 = 0x30;
/// Set in all cards but trumps.
const PLAIN: u8 = 0x80;

pub(super) const COLOR_SHIFT: u8 = 4;
const NELL_GRADE: u8 = 9;
const PUUR_GRADE: u8 = 10;

fn code(card: Card, trump: Option<Color>) -> u8 {
    let color = card.color().index() ^ trump.map_or(0, Color::index);
    let ordinary = (color as u8) << COLOR_SHIFT | card.rank().index() as u8;
    match card.rank() {
        _ if trump != Some(card.color()) => PLAIN | ordinary,
        Rank::Nine => NELL_GRADE,
        Rank::Jack => PUUR_GRADE,
        _ => ordinary,
    }
}

/// What lets a hand undertrump: it has only trumps, it has no other legal card, or it lacks the colour led.
#[derive(Clone, Copy)]
pub(super) enum Excuse {
    NoPlainCard,
    NothingElse,
    Void,
}

pub(crate) struct Slots {
    pub(super) first: Trick,
    /// By seat.
    pub(super) hands: [u16; 4],
    pub(super) trumps: [u16; 4],
    /// By seat and slot.
    pub(super) codes: [[u8; 16]; 4],
    /// By seat and the number of the colour led, the slots that oblige the player to follow: all but the Puur.
    pub(super) obliging: [[u16; 4]; 4],
    /// By a trump's grade, the lower trumps of the player after its holder, and of the player after that.
    pub(super) lower_trumps: [[u16; 16]; 2],
    /// By grade.
    pub(super) points: [u8; 16],
    /// `None` without trumps.
    pub(super) excuse: Option<Excuse>,
    /// By a trick's index, [`GRADE`] if the lowest card wins it. Flipping those bits of a code turns the order round.
    pub(super) reversals: [u8; 9],
    /// The points of all the cards, with the last trick's.
    at_stake: u32,
}

/// A hand's cards in the order of their slots.
pub(crate) fn in_slot_order(hand: CardSet, first: Trick) -> impl Iterator<Item = Card> {
    let trumps = hand & CardSet::trumps(first.contract());
    (hand - trumps).iter().chain(trumps)
}

impl Slots {
    pub(super) fn new(position: &Position) -> Self {
        let (first, trump) = (position.trick, position.trick.trump());
        let mut slots = Self {
            first,
            hands: [0; 4],
            trumps: [0; 4],
            codes: [[0; 16]; 4],
            obliging: [[0; 4]; 4],
            lower_trumps: [[0; 16]; 2],
            points: [0; 16],
            excuse: trump.map(|_| match (first.undertrump(), first.overtrump()) {
                (Undertrump::WhenVoid | Undertrump::Always, _) => Excuse::Void,
                (Undertrump::OnlyTrumps, Overtrump::Optional) => Excuse::NoPlainCard,
                (Undertrump::OnlyTrumps, Overtrump::Required) => Excuse::NothingElse,
            }),
            reversals: core::array::from_fn(|index| match first.contract().order(index) {
                Order::Undenufe => GRADE,
                Order::Trump(_) | Order::Obenabe => 0,
            }),
            at_stake: LAST_TRICK_POINTS,
        };
        // By a trump's grade, its holder's seat and its slot as a mask.
        let mut holders = [(0, 0); PUUR_GRADE as usize + 1];
        let mut add = |seat: usize, card: Card, mask: u16| {
            let (code, points) = (code(card, trump), first.card_points(card));
            slots.points[usize::from(code & GRADE)] = points as u8;
            slots.at_stake += points;
            slots.hands[seat] |= mask;
            if code & PLAIN == 0 {
                slots.trumps[seat] |= mask;
                holders[usize::from(code)] = (seat, mask);
            }
            if code != PUUR_GRADE {
                slots.obliging[seat][usize::from((code & COLOR) >> COLOR_SHIFT)] |= mask;
            }
            code
        };
        for (player, card) in first.plays() {
            slots.codes[player.index()][0] = add(player.index(), card, 0);
        }
        for (player, hand) in position.hands {
            let (seat, mut slot) = (player.index(), usize::from(hand.size() < 9));
            in_slot_order(hand, first).for_each(|card| {
                slots.codes[seat][slot] = add(seat, card, 1 << slot);
                slot += 1;
            });
        }
        if first.undertrump() == Undertrump::Always {
            // With no trump listed as lower, none needs an excuse.
            return slots;
        }
        let mut lower = [0; 4];
        for (grade, (seat, mask)) in holders.into_iter().enumerate() {
            slots.lower_trumps[0][grade] = lower[(seat + 1) % 4];
            slots.lower_trumps[1][grade] = lower[(seat + 2) % 4];
            lower[seat] |= mask;
        }
        slots
    }

    /// The playout in which team 2 took so many tricks and card points, and team 1 the rest.
    #[inline(always)]
    pub(super) fn playout(&self, tricks: u32, points: u32) -> Playout {
        let tricks_left = 9 - self.first.index() as u32;
        Playout::of(TeamId::Team1, tricks_left - tricks, self.at_stake - points).plus(Playout::of(
            TeamId::Team2,
            tricks,
            points,
        ))
    }
}
