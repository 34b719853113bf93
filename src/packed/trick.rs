//! A trick in a `u64`.
//!
//! | Bits | Content |
//! |---|---|
//! | 0-23 | four [cards](super::card) of 6 bits in the order of play, [`card::NONE`] where there is none yet |
//! | 24-27 | the trick's index in the turn, 0 to 8 |
//! | 28-29 | the first player's index |
//! | 30-37 | the contract: its place in [`Contract::all`], so a trump colour's index, 4 for Obenabe, 5 for Undenufe |
//! | 38 | set for [`Overtrump::Required`] |
//! | 39 | set for [`Undertrump::WhenVoid`] |
//! | 40 | set for [`UndenufeEleven::Ace`] |
//! | 41 | set for [`Undertrump::Always`], and never together with bit 39 |
//!
//! The other bits and contract numbers are kept for further contracts and variants, and are not valid today.
//!
//! ```
//! use jass::packed::{card, trick};
//! use jass::{Color, Contract, PlayerId, Rank};
//!
//! // The second trick of a Slalom from the top goes to the lowest card.
//! let empty = trick::empty(Contract::SlalomTop, 1, PlayerId::Player1);
//! let spades = [Rank::Ace, Rank::King, Rank::Eight, Rank::Seven].map(|rank| card::pack(Color::Spade, rank));
//! let full = spades.into_iter().fold(empty, trick::with_added_card);
//! assert_eq!((trick::winning_player(full), trick::points(full)), (PlayerId::Player4, 23));
//! ```

use super::tables::{BETTER, COLORS, ORDER_ROWS, POINTS, SIXES, TRUMPS, UNDERTRUMPS, VALUES_ROWS};
use super::{card, card_set};
use crate::vocabulary::trick_rules::{Overtrump, UndenufeEleven, Undertrump};
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank, seats::PlayerId};

/// What follows the last trick of a turn. It is not valid.
pub const END_OF_TURN: u64 = u64::MAX;

/// What the last trick is worth beyond its cards.
pub(crate) const LAST_TRICK_POINTS: u32 = 5;

const NO_CARDS: u64 = 0xff_ffff;
const INDEX_SHIFT: u32 = 24;
const PLAYER_SHIFT: u32 = 28;
const CONTRACT_SHIFT: u32 = 30;
const OVERTRUMP_REQUIRED: u64 = 1 << 38;
const UNDERTRUMP_WHEN_VOID: u64 = 1 << 39;
const UNDENUFE_ACE: u64 = 1 << 40;
const UNDERTRUMP_ALWAYS: u64 = 1 << 41;
const UNDERTRUMP_RULE: u64 = UNDERTRUMP_WHEN_VOID | UNDERTRUMP_ALWAYS;
const HOUSE_RULES: u64 = OVERTRUMP_REQUIRED | UNDERTRUMP_RULE | UNDENUFE_ACE;

#[inline(always)]
const fn slot(trick: u64, place: usize) -> u8 {
    (trick >> (6 * (place & 3)) & 63) as u8
}

#[inline(always)]
const fn contract_code(trick: u64) -> usize {
    (trick >> CONTRACT_SHIFT & 15) as usize
}

/// The row of this trick's order in the tables. `& 7` changes nothing, but lets the compiler drop a bounds check.
#[inline(always)]
pub(crate) const fn order_row(trick: u64) -> usize {
    ORDER_ROWS[contract_code(trick)][index(trick)] as usize & 7
}

/// The row of this turn's values in the tables.
#[inline(always)]
pub(crate) const fn values_row(trick: u64) -> usize {
    VALUES_ROWS[(trick & UNDENUFE_ACE != 0) as usize][contract_code(trick)] as usize & 7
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
    index(trick) < 9
        && trick & UNDERTRUMP_RULE != UNDERTRUMP_RULE
        && (trick & !HOUSE_RULES) >> CONTRACT_SHIFT < Contract::BY_CODE.len() as u64
}

/// The empty trick at `index`, which is at most 8, without house rules.
#[inline]
pub const fn empty(contract: Contract, index: usize, first_player: PlayerId) -> u64 {
    debug_assert!(index < 9);
    (contract.code() as u64) << CONTRACT_SHIFT
        | (first_player.index() as u64) << PLAYER_SHIFT
        | (index as u64) << INDEX_SHIFT
        | NO_CARDS
}

/// The same cards and further bits in another contract, at an `index` below 16 or with another first player.
pub(crate) const fn with_head(
    trick: u64,
    contract: Contract,
    index: usize,
    first: PlayerId,
) -> u64 {
    const HEAD: u64 = OVERTRUMP_REQUIRED - (1 << INDEX_SHIFT);
    trick & !HEAD | first_empty(contract, first) & HEAD | (index as u64) << INDEX_SHIFT
}

/// The empty first trick of a turn, without house rules.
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
    // Clears the leader and empties the slots. The contract and the house rules stay.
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

/// The same trick under another undertrump rule, which the following tricks inherit.
#[inline]
pub const fn with_undertrump(trick: u64, undertrump: Undertrump) -> u64 {
    let bit = match undertrump {
        Undertrump::OnlyTrumps => 0,
        Undertrump::WhenVoid => UNDERTRUMP_WHEN_VOID,
        Undertrump::Always => UNDERTRUMP_ALWAYS,
    };
    trick & !UNDERTRUMP_RULE | bit
}

/// The undertrump rule.
#[inline]
pub const fn undertrump(trick: u64) -> Undertrump {
    if trick & UNDERTRUMP_WHEN_VOID != 0 {
        Undertrump::WhenVoid
    } else if trick & UNDERTRUMP_ALWAYS != 0 {
        Undertrump::Always
    } else {
        Undertrump::OnlyTrumps
    }
}

/// The same trick with another card worth Undenufe's 11, which the following tricks inherit.
#[inline]
pub const fn with_undenufe_eleven(trick: u64, eleven: UndenufeEleven) -> u64 {
    match eleven {
        UndenufeEleven::Six => trick & !UNDENUFE_ACE,
        UndenufeEleven::Ace => trick | UNDENUFE_ACE,
    }
}

/// The card that is worth Undenufe's 11.
#[inline]
pub const fn undenufe_eleven(trick: u64) -> UndenufeEleven {
    if trick & UNDENUFE_ACE == 0 {
        UndenufeEleven::Six
    } else {
        UndenufeEleven::Ace
    }
}

/// The trick as it stood before its first card.
#[inline]
pub(crate) const fn without_cards(trick: u64) -> u64 {
    trick | NO_CARDS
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
    // A rank is at most 8 (binary 1000), so only an empty slot has both bit 2 and bit 3 set.
    const BIT_2_OF_EACH_SLOT: u64 = 0b000100_000100_000100_000100;
    // Moving bit 3 onto bit 2 tests all four slots at once.
    let empty_slots = trick & trick >> 1 & BIT_2_OF_EACH_SLOT;
    // A full trick has no empty slot, so mark one past the last.
    const PAST_THE_LAST_SLOT: u64 = 0b000100 << (4 * 6);
    let first_empty_bit = (empty_slots | PAST_THE_LAST_SLOT).trailing_zeros() as usize;
    // `* 43 >> 8` divides so small a number by 6, the bits in a slot, in fewer steps than `/ 6`.
    (first_empty_bit * 43) >> 8
}

/// The trick's place in the turn, from 0.
#[inline]
pub const fn index(trick: u64) -> usize {
    (trick >> INDEX_SHIFT & 15) as usize
}

/// The contract.
#[inline]
pub const fn contract(trick: u64) -> Contract {
    let code = contract_code(trick);
    if code < Contract::BY_CODE.len() {
        Contract::BY_CODE[code]
    } else {
        Contract::Obenabe
    }
}

/// The trump colour, if the contract has one.
#[inline]
pub const fn trump(trick: u64) -> Option<Color> {
    // The first four codes are the trump colours.
    let code = contract_code(trick);
    if code < 4 {
        Some(Color::of_bits(code as u64))
    } else {
        None
    }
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
    // An empty slot sets bit 63, which the mask clears.
    (1 << slot(trick, 0) | 1 << slot(trick, 1) | 1 << slot(trick, 2) | 1 << slot(trick, 3))
        & card_set::ALL_CARDS
}

/// The trick, which is not full, with one more card. Whether the card is legal is not checked.
#[inline]
pub const fn with_added_card(trick: u64, card: u8) -> u64 {
    debug_assert!(!is_full(trick) && !card_set::contains(cards(trick), card));
    // The next slot holds NONE, so flipping the bits in which NONE and the card differ leaves the card.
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
    let row = order_row(trick);
    let (trumps, led) = (TRUMPS[row], COLORS[base_color(trick).index()]);
    if led == trumps {
        // Nobody is forced to play the Puur.
        let must_follow = hand & trumps & !(SIXES << Rank::Jack.index()) != 0;
        return if must_follow { hand & trumps } else { hand };
    }
    let is_void = hand & led == 0;
    let choices = hand
        & if is_void {
            card_set::ALL_CARDS
        } else {
            led | trumps
        };
    let undertrumps = UNDERTRUMPS[row][usize::from(slot(trick, 1))]
        | UNDERTRUMPS[row][usize::from(slot(trick, 2))];
    if choices & undertrumps == 0 || trick & UNDERTRUMP_ALWAYS != 0 {
        return choices;
    }
    let playable = choices & !undertrumps;
    let only_trumps = hand & !trumps == 0;
    let may_undertrump = is_void && trick & UNDERTRUMP_WHEN_VOID != 0
        || only_trumps && (playable == 0 || trick & OVERTRUMP_REQUIRED == 0);
    if may_undertrump { hand } else { playable }
}

/// Who holds a trick that is not empty, as it stands.
#[inline]
pub fn winning_player(trick: u64) -> PlayerId {
    debug_assert!(is_valid(trick) && !is_empty(trick));
    let better = &BETTER[order_row(trick)];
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
    let worth = |place| u32::from(POINTS[values_row(trick)][usize::from(slot(trick, place))]);
    worth(0) + worth(1) + worth(2) + worth(3) + if is_last(trick) { LAST_TRICK_POINTS } else { 0 }
}
