//! The reasons for a prediction, and for the cards that aim at it.

use super::avoiding::{avoiding, leads_to_lose, power};
use super::cards::kept_winner;
use crate::bots::sight::Sight;
use crate::coach::Reason;
use crate::objects::{card::Card, card_set::CardSet};
use crate::vocabulary::{contract::Contract, rank::Rank};

/// From this many trumps on, the small ones take tricks too.
const LONG_TRUMPS: usize = 3;

/// A prediction up to this means to take no trick, or a poor one.
const LITTLE: u32 = 10;

/// The most that the other three cards of a trick usually add.
const POINTS_OF_THE_OTHERS: u32 = 25;

pub(super) fn for_prediction(hand: CardSet, contract: Contract, points: u32) -> Reason {
    let trumps = hand & CardSet::trumps(contract);
    let of_ranks = |ranks: &[Rank]| -> CardSet {
        hand.iter()
            .filter(|card| ranks.contains(&card.rank()))
            .collect()
    };
    let (aces, top_trumps) = (
        of_ranks(&[Rank::Ace]),
        trumps & of_ranks(&[Rank::Jack, Rank::Nine]),
    );
    let reason = if points <= LITTLE {
        let low = of_ranks(&[Rank::Six, Rank::Seven, Rank::Eight]);
        let is_guarded = |card: Card| !low.subset_of_color(card.color()).is_empty();
        match (top_trumps, aces) {
            (CardSet::EMPTY, CardSet::EMPTY) => Some(Reason::NoWinners),
            (CardSet::EMPTY, _) => hand
                .iter()
                .all(is_guarded)
                .then_some(Reason::CanStayUnder(low)),
            _ => None,
        }
    } else {
        let likely = aces
            | if trumps.size() >= LONG_TRUMPS {
                trumps
            } else {
                top_trumps
            };
        let possible =
            trumps | of_ranks(&[Rank::Ten, Rank::Jack, Rank::Queen, Rank::King, Rank::Ace]);
        let least: u32 = likely.iter().map(|card| card.points(contract)).sum();
        if points > least + POINTS_OF_THE_OTHERS * likely.size() as u32 {
            (possible != likely).then_some(Reason::MayTakeTricks {
                cards: possible,
                points,
            })
        } else {
            (points >= least).then_some(Reason::CountsOn {
                cards: likely,
                points,
            })
        }
    };
    reason.unwrap_or(Reason::ClosestOnAverage)
}

/// The reason for `card` from a player who is `missing` points short of the prediction.
pub(super) fn for_card(sight: &Sight, card: Card, missing: u32) -> Option<Reason> {
    if sight.trick.is_empty() {
        lead(sight, card, missing)
    } else if sight.takers().contains(card) {
        taking(sight, card, missing)
    } else {
        staying_under(sight, card, missing)
    }
}

fn lead(sight: &Sight, card: Card, missing: u32) -> Option<Reason> {
    if !leads_to_lose(sight, card) {
        let out = sight.out.subset_of_color(card.color());
        let beats_most = 2 * (out & sight.beating(card)).size() < out.size();
        needs_points(sight, card, missing).filter(|_| beats_most || out.is_empty())
    } else if missing == 0 {
        Some(Reason::HasEnough)
    } else {
        keeps_strong_cards(sight, card, missing).or(Some(Reason::LeadsToLose))
    }
}

fn taking(sight: &Sight, card: Card, missing: u32) -> Option<Reason> {
    let points = sight.trick.points() + sight.points(card);
    let forced = avoiding(sight, card).filter(|_| missing == 0 || points > missing);
    if missing > 0 && points == missing && sight.later_players().next().is_none() {
        Some(Reason::HitsPrediction)
    } else {
        forced.or(needs_points(sight, card, missing))
    }
}

fn staying_under(sight: &Sight, card: Card, missing: u32) -> Option<Reason> {
    let could_take = !sight.takers().is_empty();
    if missing == 0 {
        could_take
            .then_some(Reason::HasEnough)
            .or_else(|| avoiding(sight, card))
    } else if could_take && sight.trick.points() > missing {
        Some(Reason::TooManyPoints { missing })
    } else {
        let rest: u32 = sight
            .hand
            .remove(card)
            .iter()
            .map(|it| sight.points(it))
            .sum();
        // The card alone would be more than the player needs.
        let sheds = avoiding(sight, card).filter(|_| sight.points(card) > missing);
        let spares = (rest >= missing).then_some(Reason::SparesCard { missing });
        keeps_strong_cards(sight, card, missing)
            .or(spares)
            .or_else(|| kept_winner(sight, card))
            .or(sheds)
    }
}

/// Unless the trick already leaves the player further above the prediction than they are below it now.
fn needs_points(sight: &Sight, card: Card, missing: u32) -> Option<Reason> {
    let points = sight.trick.points() + sight.points(card);
    (missing > 0 && points <= 2 * missing).then_some(Reason::NeedsPoints { missing })
}

fn keeps_strong_cards(sight: &Sight, card: Card, missing: u32) -> Option<Reason> {
    let mut others = sight.playable.remove(card).iter();
    let is_weakest = others
        .clone()
        .all(|it| power(sight, it) >= power(sight, card));
    let is_strong = |it: Card| sight.trumps.contains(it) || it.rank() >= Rank::Queen;
    let keeps_one = others.any(|it| is_strong(it) && power(sight, it) > power(sight, card));
    (is_weakest && keeps_one).then_some(Reason::KeepsStrongCards { missing })
}
