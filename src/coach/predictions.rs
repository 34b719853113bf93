//! The reasons for a prediction, and for the cards that aim at it.

use super::cards::{avoiding, is_low_lead, kept_winner, without_a_choice};
use super::reason::Reason;
use crate::bots::sight::Sight;
use crate::objects::{card::Card, card_set::CardSet};
use crate::vocabulary::{contract::Contract, rank::Rank};

/// From this many trumps on, the small ones take tricks too.
const LONG_TRUMPS: usize = 3;

pub(super) fn for_prediction(hand: CardSet, contract: Contract) -> Reason {
    let trumps = hand & CardSet::trumps(contract);
    let puur_and_nell = CardSet::of_rank(Rank::Jack) | CardSet::of_rank(Rank::Nine);
    let counted_trumps = if trumps.size() >= LONG_TRUMPS {
        trumps
    } else {
        trumps & puur_and_nell
    };
    match counted_trumps | (hand & CardSet::of_rank(Rank::Ace)) {
        CardSet::EMPTY => Reason::NoWinners,
        cards => Reason::CountsOn(cards),
    }
}

/// The reason for `card` from a player who is `missing` points short of the prediction.
pub(super) fn for_card(sight: &Sight, card: Card, missing: u32) -> Reason {
    let reason = without_a_choice(sight).or_else(|| {
        if sight.trick.is_empty() {
            lead(sight, card, missing)
        } else if sight.takers().contains(card) {
            taking(sight, card, missing)
        } else {
            staying_under(sight, card, missing)
        }
    });
    reason.unwrap_or(Reason::BestOnAverage)
}

fn lead(sight: &Sight, card: Card, missing: u32) -> Option<Reason> {
    match (missing, is_low_lead(sight, card)) {
        (0, true) => Some(Reason::HasEnough),
        (0, false) => None,
        (_, true) => Some(Reason::LeadsLow),
        (_, false) => {
            let is_winner = sight.winners().contains(card);
            is_winner.then_some(Reason::NeedsPoints { missing })
        }
    }
}

fn taking(sight: &Sight, card: Card, missing: u32) -> Option<Reason> {
    let points = sight.trick.points() + sight.points(card);
    let forced = avoiding(sight, card, true);
    if missing == 0 {
        forced
    } else if points == missing && sight.trick.size() == 3 {
        Some(Reason::HitsPrediction)
    } else {
        let unwanted = forced.filter(|_| points > missing);
        unwanted.or(Some(Reason::NeedsPoints { missing }))
    }
}

fn staying_under(sight: &Sight, card: Card, missing: u32) -> Option<Reason> {
    let could_take = !sight.takers().is_empty();
    if could_take && missing == 0 {
        Some(Reason::HasEnough)
    } else if could_take && sight.trick.points() > missing {
        Some(Reason::TooManyPoints { missing })
    } else {
        let kept = kept_winner(sight, card).filter(|_| missing > 0);
        kept.or_else(|| avoiding(sight, card, true))
    }
}
