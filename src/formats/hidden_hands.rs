//! Whether the cards that a view does not show can lie anywhere at all.

use super::error::{Fault, ensure};
use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::table::view::View;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::vec::Vec;

/// Checks that some deal fits `view`, whose history has all its tricks. `is_excused` takes a card out of the check.
pub(super) fn check(view: &View, is_excused: impl Fn(Trick, Card) -> bool) -> Result<(), Fault> {
    let (history, played) = (view.history(), view.history().played());
    let mut known = ByPlayer::from_fn(|player| played[player] | history.shown_cards(player));
    known[view.seat()] |= view.hand();
    let mut unknown = CardSet::ALL_CARDS;
    for (player, cards) in known {
        ensure!(
            cards.size() <= 9,
            "{player} would have been dealt {} cards",
            cards.size()
        );
        ensure!(
            cards.is_subset(unknown),
            "two players would have been dealt {}",
            cards - unknown
        );
        unknown -= cards;
    }

    let mut possible = ByPlayer::<CardSet>::default();
    for player in PlayerId::ALL {
        let plays: Vec<_> = history
            .tricks()
            .flat_map(Trick::steps)
            .filter(|&(_, who, _)| who == player)
            .collect();
        // More cards in a hand never make a card legal, so each unknown one can be tried alone.
        let first_illegal = |mut hand: CardSet| {
            plays.iter().find_map(|&(trick, _, card)| {
                let illegal = trick
                    .check_card(hand, card)
                    .err()
                    .filter(|_| !is_excused(trick, card));
                hand = hand.remove(card);
                illegal.map(|illegal| (trick.index() + 1, illegal))
            })
        };
        if let Some((number, illegal)) = first_illegal(known[player]) {
            return Err(format_args!("trick {number}: {illegal}").into());
        }
        possible[player] = unknown
            .iter()
            .filter(|&card| first_illegal(known[player].add(card)).is_none())
            .collect();
    }

    // Hall's condition: every group of players must have enough cards to choose from.
    for group in 1..16 {
        let members = PlayerId::ALL
            .into_iter()
            .filter(|player| group >> player.index() & 1 == 1);
        let needed: usize = members.clone().map(|player| 9 - known[player].size()).sum();
        let choice = members.fold(CardSet::EMPTY, |cards, player| cards | possible[player]);
        ensure!(
            choice.size() >= needed,
            "no deal fits the cards played: somebody has not followed the rules"
        );
    }
    Ok(())
}
