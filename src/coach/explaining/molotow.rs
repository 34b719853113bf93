//! The reason for a card in Molotow, where a card can make the trump, and with it change what the others count.

use super::avoiding::{avoiding, leads_to_lose, power};
use crate::bots::sight::Sight;
use crate::coach::Reason;
use crate::objects::{card::Card, card_set::CardSet};
use crate::rules::weis;
use crate::table::view::View;
use crate::vocabulary::rank::Rank;

/// An average trick has 17 points with four players, and 13 with three.
const CHEAP_TRICK: u32 = 12;

pub(super) fn for_card(view: &View, sight: &Sight, card: Card) -> Option<Reason> {
    let has_trump = sight.trick.trump().is_some();
    if sight.trick.is_empty() {
        return lead(sight, card);
    } else if !has_trump && sight.cannot_follow() {
        return Some(making_trump(sight, card));
    }
    let cards = sight.trick.cards() | card.into();
    let holds_weis = view.rules().weis_in(cards).next().is_some();
    let may_be_recounted = |cards: CardSet| {
        let depends_on_trump =
            |it: Card| matches!(it.rank(), Rank::Eight | Rank::Nine | Rank::Jack);
        !has_trump && cards.iter().any(depends_on_trump)
    };
    if sight.takers().contains(card) {
        let points = sight.trick.points() + sight.points(card);
        let is_cheap = points <= CHEAP_TRICK && !holds_weis && !may_be_recounted(cards);
        let is_last = sight.later_players().next().is_none();
        let cheap = (is_cheap && is_last && is_dangerous(sight, card))
            .then_some(Reason::TakesCheapTrick { points });
        cheap.or_else(|| avoiding(sight, card))
    } else if holds_weis {
        Some(Reason::GivesTrickWeis)
    } else {
        match avoiding(sight, card) {
            Some(Reason::ShedsPoints { .. }) if may_be_recounted(card.into()) => {
                Some(Reason::StaysUnder)
            }
            // Here no trick is wanted, so staying out of one is always worth saying.
            None => Some(Reason::StaysUnder),
            reason => reason,
        }
    }
}

fn lead(sight: &Sight, card: Card) -> Option<Reason> {
    let (color, out) = (card.color(), sight.out.subset_of_color(card.color()));
    let own = sight.hand.subset_of_color(color);
    let is_beaten = !(out & sight.beating(card)).is_empty();
    let reasons = [
        leads_to_lose(sight, card).then_some(Reason::LeadsToLose),
        (own.size() == 1 && !out.is_empty() && !sight.trumps.contains(card))
            .then_some(Reason::EmptiesColor(color)),
        (is_beaten && own.size() > 1 && sight.weakest(own) == Some(card))
            .then_some(Reason::LeadsWeakest),
    ];
    reasons.into_iter().flatten().next()
}

fn making_trump(sight: &Sight, card: Card) -> Reason {
    let color = card.color();
    let length = |card: Card| sight.hand.subset_of_color(card.color()).size();
    if weis::stoeck(color.into()).is_some_and(|both| both.is_subset(sight.hand.remove(card))) {
        Reason::MakesStoeck(color)
    } else if sight.hand.iter().all(|other| length(other) >= length(card)) {
        Reason::MakesShortTrump(color)
    } else {
        Reason::MakesTrump(color)
    }
}

/// Whether `card` beats some of its colour that are out, and a weaker card could have been played in its place.
fn is_dangerous(sight: &Sight, card: Card) -> bool {
    let weaker_out = sight.out.subset_of_color(card.color()) - sight.beating(card);
    !weaker_out.is_empty()
        && sight
            .playable
            .iter()
            .any(|it| power(sight, it) < power(sight, card))
}
