//! Rules of thumb for the auction of Sidi Barrani.
//!
//! A team that is left alone bids well below what it expects, since a lost bid costs as much as a made one brings.
//! To take the contract from the others it bids a little more than it expects.

use super::hand_count::promise;
use crate::objects::card_set::CardSet;
use crate::table::{action::Action, auction::Bid, view::View};
use crate::vocabulary::{contract::Contract, seats::PlayerId};

/// What a team takes in a contract of which nobody knows anything.
pub(crate) const USUAL_POINTS: i32 = 75;
/// Nobody opens with less, so a bid tells of at least this much.
pub(crate) const OPENING_POINTS: i32 = 92;
/// A bid that nobody has forced stays this far below the points that are expected.
pub(crate) const SAFETY: i32 = 30;
/// A bid that takes the contract from the others goes this far above them.
const DARING: i32 = 10;
/// A partner who raises brings this much.
const SUPPORT: i32 = 20;
/// In tenths, how much of a hand's strength in another player's contract counts, beside what that player has told.
const SECOND_HAND: i32 = 9;
/// A bid is doubled if it is this far above what its team should take.
const DOUBLING_MARGIN: i32 = 20;

/// The card points that a team takes if `hand` names `contract` and leads, fitted to the rule bot's play.
pub(crate) fn counted_strength(hand: CardSet, contract: Contract) -> i32 {
    match contract.trump() {
        Some(_) => 36 + promise(hand, contract) * 7 / 5,
        None => 56 + promise(hand, contract),
    }
}

/// The points that the team of `player` should take in `contract`, by the auction so far and by `strength`, which is
/// what the view's own hand would take in it.
pub(crate) fn expected(view: &View, player: PlayerId, contract: Contract, strength: i32) -> i32 {
    let (mut first, mut support, mut last) = (None, 0, 0);
    for (bidder, bid) in view.history().bids() {
        let Bid::Contract(points, named) = bid else {
            continue;
        };
        let points = points.cast_signed();
        match first {
            _ if named != contract || bidder.team() != player.team() => {}
            // The lowest bid that was open may have been forced.
            None if points <= last + 10 => first = Some((bidder, points)),
            None => first = Some((bidder, points + SAFETY)),
            Some((first, _)) if bidder != first && bidder != view.seat() => support = SUPPORT,
            Some(_) => {}
        }
        last = points;
    }
    let own_part = (strength - USUAL_POINTS) * SECOND_HAND / 10;
    match first.filter(|&(first, _)| first != view.seat()) {
        None => strength + support,
        Some((first, told)) if first == view.seat().partner() => {
            told.max(OPENING_POINTS) + own_part
        }
        Some((_, told)) => told.max(OPENING_POINTS) + support - own_part,
    }
}

/// The bids in `contract` that the view's seat may make, from the lowest up, each with its points.
pub(crate) fn open_bids(view: &View, contract: Contract) -> impl Iterator<Item = (Bid, i32)> {
    view.actions().filter_map(move |action| match action {
        Action::Bid(bid @ Bid::Contract(points, named)) if named == contract => {
            Some((bid, points.cast_signed()))
        }
        _ => None,
    })
}

/// The bid of a hand that would take `strength` in each contract.
pub(crate) fn bid(view: &View, strength: impl Fn(Contract) -> i32) -> Bid {
    let seat = view.seat();
    let ours = Contract::SCHIEBER.map(|it| (expected(view, seat, it, strength(it)), it));
    let best = ours.into_iter().max_by_key(|&(points, _)| points);
    let Some((hoped_for, contract)) = best else {
        return Bid::Pass;
    };
    let safe = open_bids(view, contract).take_while(|&(_, points)| points <= hoped_for - SAFETY);
    let (mut choice, is_strong) = (safe.last(), hoped_for >= OPENING_POINTS);
    if let Some((bidder, Bid::Contract(points, theirs))) = view.history().highest_bid() {
        if bidder.team() != seat.team() {
            let they_take = expected(view, bidder, theirs, strength(theirs));
            if points.cast_signed() >= they_take + DOUBLING_MARGIN {
                return Bid::Double;
            }
            let lowest = open_bids(view, contract).next();
            choice = choice.or(lowest.filter(|&(_, it)| it <= hoped_for + DARING));
        }
    }
    choice
        .filter(|_| is_strong)
        .map_or(Bid::Pass, |(bid, _)| bid)
}
