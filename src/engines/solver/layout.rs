//! Translates positions for the kernel.

use super::kernel::{Game, Root, TRUMP_LANE, TRUMPS};
use crate::objects::{card::Card, card_set::CardSet, position::Position};
use crate::packed::trick::LAST_TRICK_POINTS;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::trick_rules::Overtrump;

/// What a search counts.
#[derive(Clone, Copy)]
pub(super) enum Counting {
    Points,
    /// Every card is worth 1, so a team takes everything only if it takes every trick.
    Cards,
}

/// The kernel's bit for `card`.
pub(super) fn bit(contract: Contract, card: Card) -> u64 {
    let first_plain = contract
        .trump()
        .map_or(0, |trump| trump.index() + 4 - TRUMP_LANE);
    let lane = (card.color().index() + 8 - first_plain) % 4;
    let strength = match contract {
        Contract::Trump(trump) if trump == card.color() => card.rank().trump_ordinal(),
        Contract::Trump(_) | Contract::Obenabe => card.rank().index(),
        _ => contract.order(0).strength(card.color(), card.rank()),
    };
    1 << (16 * lane + strength)
}

pub(super) fn bits(contract: Contract, cards: CardSet) -> u64 {
    cards.iter().map(|card| bit(contract, card)).sum()
}

/// `position`, which is not over.
pub(super) fn root(position: &Position, counting: Counting) -> Root {
    let (trick, contract) = (position.trick(), position.trick().contract());
    let mut hands = position
        .hands()
        .map(|hand| bits(contract, hand))
        .into_array();
    let mut played = [0; 4];
    for (slot, (player, card)) in played.iter_mut().zip(trick.plays()) {
        *slot = bit(contract, card);
        hands[player.index()] |= *slot;
    }
    let mut game = Game {
        trumps: if contract.trump().is_some() {
            TRUMPS
        } else {
            0
        },
        must_overtrump: trick.overtrump() == Overtrump::Required,
        worth: [1; 64],
        last_trick: 0,
    };
    if let Counting::Points = counting {
        game.last_trick = LAST_TRICK_POINTS as i32;
        for card in CardSet::ALL_CARDS {
            game.worth[bit(contract, card).trailing_zeros() as usize] = card.points(contract) as u8;
        }
    }
    Root {
        game,
        hands,
        leader: trick.player(0).index(),
        played,
    }
}
