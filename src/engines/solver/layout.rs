//! Translates positions for the kernel.

use super::kernel::{LANE_BITS, Laws, Root, TRUMP_LANE, TRUMPS};
use crate::objects::{card::Card, card_set::CardSet, position::Position, trick::Trick};
use crate::packed::trick::LAST_TRICK_POINTS;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::trick_rules::{Overtrump, Undertrump};

/// What a search counts.
#[derive(Clone, Copy)]
pub(super) enum Counting {
    Points,
    /// Every card is worth 1, so a team takes everything only if it takes every trick.
    Cards,
}

const TRICKS: usize = 9;

/// The kernel's bit for `card`. The cards lie in the order of the last trick.
pub(super) fn bit(contract: Contract, card: Card) -> u64 {
    // All colours move up by the same number of lanes, wrapping round, so that the trumps land in the highest.
    let turn = contract
        .trump()
        .map_or(0, |trump| TRUMP_LANE - trump.index());
    let lane = (card.color().index() + turn) % 4;
    let strength = contract
        .order(TRICKS - 1)
        .strength(card.color(), card.rank());
    1 << (LANE_BITS * lane + strength)
}

pub(super) fn bits(contract: Contract, cards: CardSet) -> u64 {
    cards.iter().map(|card| bit(contract, card)).sum()
}

/// `position`, which is not over.
pub(super) fn root(position: &Position, counting: Counting) -> Root {
    let (trick, contract) = (position.trick(), position.trick().contract());
    let mut hands = position.hands().map(|hand| bits(contract, hand));
    for (player, card) in trick.plays() {
        hands[player] |= bit(contract, card);
    }
    Root {
        laws: laws(trick, counting),
        hands: hands.into_array(),
        leader: trick.player(0).index(),
        played: bits(contract, trick.cards()),
    }
}

fn laws(trick: Trick, counting: Counting) -> Laws {
    let contract = trick.contract();
    let is_reversed = |&left: &usize| contract.order(TRICKS - left) != contract.order(TRICKS - 1);
    let trumps = contract.trump().map_or(0, |_| TRUMPS);
    let (forbidding, discards) = match trick.undertrump() {
        Undertrump::OnlyTrumps => (trumps, !trumps),
        Undertrump::WhenVoid => (trumps, u64::MAX),
        Undertrump::Always => (0, u64::MAX),
    };
    let mut laws = Laws {
        trumps,
        forbidding,
        discards,
        binding: match trick.overtrump() {
            Overtrump::Optional => !trumps,
            Overtrump::Required => u64::MAX,
        },
        reversed_tricks: (1..=TRICKS).filter(is_reversed).map(|left| 1 << left).sum(),
        is_misere: contract.gives_points_away(),
        worth: [1; 64],
        last_trick: 0,
    };
    if let Counting::Points = counting {
        laws.last_trick = LAST_TRICK_POINTS as i32;
        for card in CardSet::ALL_CARDS {
            laws.worth[bit(contract, card).trailing_zeros() as usize] =
                trick.card_points(card) as u8;
        }
    }
    laws
}
