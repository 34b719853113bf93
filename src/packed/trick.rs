//! A trick in a `u64`.
//!
//! | Bits | Content |
//! |---|---|
//! | 0-23 | four [cards](super::card) of 6 bits in the order of play, [`card::NONE`] where there is none yet |
//! | 24-27 | the trick's index in the turn, 0 to 8 |
//! | 28-29 | the first player's index |
//! | 30-37 | the contract: a trump colour's index, 4 for Obenabe, 5 for Undenufe |
//! | 38 | set for [`Overtrump::Required`] |
//!
//! The other bits and contract numbers are kept for further contracts and variants, and are not valid today.

use super::tables::{BETTER, COLORS, POINTS, SIXES, TRUMPS, UNDERTRUMPS};
use super::{card, card_set};
use crate::vocabulary::contract::{Contract, Overtrump};
use crate::vocabulary::{color::Color, rank::Rank, seats::PlayerId};

/// What follows the last trick of a turn. It is not valid.
pub const END_OF_TURN: u64 = u64::MAX;

/// What the last trick is worth beyond its cards.
pub(crate) const LAST_TRICK_POINTS: u32 = 5;

const NO_CARDS: u64 = 0xff_ffff;
const INDEX_SHIFT: u32 = 24;
const PLAYER_SHIFT: u32 = 28;
const CONTRACT_SHIFT: u32 = 30;
const OVERTRUMP_REQUIRED: u64 = 1 << 38;

#[inline(always)]
const fn slot(trick: u64, place: usize) -> u8 {
    (trick >> (6 * (place & 3)) & 63) as u8
}

#[inline(always)]
const fn table_row(trick: u64) -> usize {
    (trick >> CONTRACT_SHIFT & 7) as usize
}

/// Whether every field is in range, and the cards are distinct and leave no gap.
pub const fn is_valid(trick: u64) -> bool {
    let (mut place, mut seen, mut ended) = (0, card_set::EMPTY, false);
    while place < 4 {
        let card = slot(trick, place);
        if card == card::NONE {
            ended = true;
        } else if ended || !card::is_valid(card) || card_set::contains(seen, card) {
            return false;
        } else {
            seen = card_set::add(seen, card);
        }
        place += 1;
    }
    index(trick) < 9 && (trick & !OVERTRUMP_REQUIRED) >> CONTRACT_SHIFT < 6
}

/// The empty trick at `index`, which is at most 8, with [`Overtrump::Optional`].
#[inline]
pub const fn empty(contract: Contract, index: usize, first_player: PlayerId) -> u64 {
    debug_assert!(index < 9);
    (contract.index() as u64) << CONTRACT_SHIFT
        | (first_player.index() as u64) << PLAYER_SHIFT
        | (index as u64) << INDEX_SHIFT
        | NO_CARDS
}

/// The empty first trick of a turn, with [`Overtrump::Optional`].
#[inline]
pub const fn first_empty(contract: Contract, first_player: PlayerId) -> u64 {
    empty(contract, 0, first_player)
}

/// The empty trick that the winner of this full one leads, or [`END_OF_TURN`] after the last.
#[inline]
pub fn next_empty(trick: u64) -> u64 {
    debug_assert!(is_full(trick));
    if is_last(trick) {
        return END_OF_TURN;
    }
    let kept = trick & !(3 << PLAYER_SHIFT) | NO_CARDS;
    kept.wrapping_add(1 << INDEX_SHIFT) | (winning_player(trick).index() as u64) << PLAYER_SHIFT
}

/// The same trick under another overtrump rule, which the following tricks inherit.
#[inline]
pub const fn with_overtrump(trick: u64, overtrump: Overtrump) -> u64 {
    match overtrump {
        Overtrump::Optional => trick & !OVERTRUMP_REQUIRED,
        Overtrump::Required => trick | OVERTRUMP_REQUIRED,
    }
}

/// The overtrump rule.
#[inline]
pub const fn overtrump(trick: u64) -> Overtrump {
    if trick & OVERTRUMP_REQUIRED == 0 {
        Overtrump::Optional
    } else {
        Overtrump::Required
    }
}

/// Whether no card has been played.
#[inline]
pub const fn is_empty(trick: u64) -> bool {
    slot(trick, 0) == card::NONE
}

/// Whether all four cards have been played.
#[inline]
pub const fn is_full(trick: u64) -> bool {
    slot(trick, 3) != card::NONE
}

/// Whether this is the ninth trick.
#[inline]
pub const fn is_last(trick: u64) -> bool {
    index(trick) == 8
}

/// The number of cards played.
#[inline]
pub const fn size(trick: u64) -> usize {
    // Only an empty slot has both of its rank's two high bits set. The bit at 26 stands for a fifth slot.
    let empty_slots = trick & trick >> 1 & 0x10_4104 | 1 << 26;
    (empty_slots.trailing_zeros() as usize * 43) >> 8
}

/// The trick's place in the turn, from 0.
#[inline]
pub const fn index(trick: u64) -> usize {
    (trick >> INDEX_SHIFT & 15) as usize
}

/// The contract.
#[inline]
pub const fn contract(trick: u64) -> Contract {
    match table_row(trick) {
        row @ 0..4 => Contract::Trump(Color::of_bits(row as u64)),
        4 => Contract::Obenabe,
        _ => Contract::Undenufe,
    }
}

/// The trump colour, if the contract has one.
#[inline]
pub const fn trump(trick: u64) -> Option<Color> {
    contract(trick).trump()
}

/// Who plays the card at `place`, which is below 4.
#[inline]
pub const fn player(trick: u64, place: usize) -> PlayerId {
    debug_assert!(place < 4);
    PlayerId::Player1.after(((trick >> PLAYER_SHIFT) as usize).wrapping_add(place))
}

/// The card at `place`, which is below the trick's size.
#[inline]
pub const fn card(trick: u64, place: usize) -> u8 {
    debug_assert!(place < size(trick));
    slot(trick, place)
}

/// The cards played, as a set.
#[inline]
pub const fn cards(trick: u64) -> u64 {
    (1 << slot(trick, 0) | 1 << slot(trick, 1) | 1 << slot(trick, 2) | 1 << slot(trick, 3))
        & card_set::ALL_CARDS
}

/// The trick, which is not full, with one more card. Whether the card is legal is not checked.
#[inline]
pub const fn with_added_card(trick: u64, card: u8) -> u64 {
    debug_assert!(!is_full(trick) && !card_set::contains(cards(trick), card));
    trick ^ ((card ^ card::NONE) as u64) << (6 * size(trick))
}

/// The colour led in a trick that is not empty.
#[inline]
pub const fn base_color(trick: u64) -> Color {
    card::color(slot(trick, 0))
}

/// The cards of `hand` that may be played next in a trick that is not full.
#[inline]
pub fn playable_cards(trick: u64, hand: u64) -> u64 {
    debug_assert!(is_valid(trick) && !is_full(trick) && card_set::is_valid(hand));
    if is_empty(trick) {
        return hand;
    }
    let row = table_row(trick);
    let (trumps, led) = (TRUMPS[row], COLORS[base_color(trick).index()]);
    if led == trumps {
        // Nobody is forced to play the Puur.
        let must_follow = hand & trumps & !(SIXES << Rank::Jack.index()) != 0;
        return if must_follow { hand & trumps } else { hand };
    }
    let undertrumps = UNDERTRUMPS[row][usize::from(slot(trick, 1))]
        | UNDERTRUMPS[row][usize::from(slot(trick, 2))];
    let colors = if hand & led == 0 {
        card_set::ALL_CARDS
    } else {
        led | trumps
    };
    let playable = hand & colors & !undertrumps;
    let only_trumps = hand & !trumps == 0;
    if only_trumps && (playable == 0 || trick & OVERTRUMP_REQUIRED == 0) {
        hand
    } else {
        playable
    }
}

/// Who holds a trick that is not empty, as it stands.
#[inline]
pub fn winning_player(trick: u64) -> PlayerId {
    debug_assert!(is_valid(trick) && !is_empty(trick));
    let better = &BETTER[table_row(trick)];
    let (mut winner, mut beating) = (0, better[usize::from(slot(trick, 0))]);
    for place in 1..4 {
        let card = slot(trick, place);
        let challenger = (place, better[usize::from(card)]);
        (winner, beating) = core::hint::select_unpredictable(
            beating >> card & 1 != 0,
            challenger,
            (winner, beating),
        );
    }
    player(trick, winner)
}

/// The points of the cards played so far, and 5 more in the last trick.
#[inline]
pub fn points(trick: u64) -> u32 {
    debug_assert!(is_valid(trick));
    let worth = |place| u32::from(POINTS[table_row(trick)][usize::from(slot(trick, place))]);
    worth(0) + worth(1) + worth(2) + worth(3) + if is_last(trick) { LAST_TRICK_POINTS } else { 0 }
}
