//! Rules of thumb for the auction of Sidi Barrani.
//!
//! A team that is left alone bids well below what it expects, since a lost bid costs as much as a made one brings.
//! To take the contract from the others it bids all that it expects.

use super::hand_count::promise;
use crate::objects::card_set::CardSet;
use crate::table::{action::Action, auction::Bid, view::View};
use crate::vocabulary::{contract::Contract, seats::PlayerId, seats::TeamId};

/// What a team takes in a contract of which nobody knows anything.
const USUAL_POINTS: i32 = 80;
/// Nobody opens with less, so a bid tells of at least this much.
pub(crate) const OPENING_POINTS: i32 = 92;
/// A bid that nobody has forced stays this far below the points that are expected.
pub(crate) const SAFETY: i32 = 30;
/// No hand is sure of more, however high its bid.
const MOST_TOLD: i32 = 150;
/// A partner who raises brings this much.
const SUPPORT: i32 = 15;
/// In tenths, how much of a hand's strength in another player's contract counts, beside what that player has told.
const SECOND_HAND: i32 = 8;
/// A bid is doubled if it is this far above what its team should take.
const DOUBLING_MARGIN: i32 = 18;

/// One seat's reading of an auction.
pub(crate) struct Reading<'a> {
    pub(crate) seat: PlayerId,
    /// All that has been said so far.
    pub(crate) said: &'a [(PlayerId, Bid)],
    /// For each of Schieber's contracts, the card points that the seat's team takes if the seat names it and leads.
    pub(crate) strengths: [i32; 6],
}

/// The [strengths](Reading::strengths) of a hand, fitted to the rule bot's play.
pub(crate) fn counted_strengths(hand: CardSet) -> [i32; 6] {
    Contract::SCHIEBER.map(|contract| match contract.trump() {
        Some(_) => 36 + promise(hand, contract) * 7 / 5,
        None => 56 + promise(hand, contract),
    })
}

impl Reading<'_> {
    /// The points that `team` should take in `contract`.
    pub(crate) fn expected(&self, team: TeamId, contract: Contract) -> i32 {
        let (mut first, mut support, mut last) = (None, 0, 0);
        for &(bidder, bid) in self.said {
            let Bid::Contract(points, named) = bid else {
                continue;
            };
            let points = points.cast_signed();
            match first {
                _ if named != contract || bidder.team() != team => {}
                // The lowest bid that was open may have been forced.
                None if points <= last + 10 => first = Some((bidder, points + 5)),
                None => first = Some((bidder, (points + SAFETY).min(MOST_TOLD))),
                Some((first, _)) if bidder != first && bidder != self.seat => support = SUPPORT,
                Some(_) => {}
            }
            last = points;
        }
        let strength = self.strengths[contract.code()];
        let own_part = (strength - USUAL_POINTS) * SECOND_HAND / 10;
        match first.filter(|&(first, _)| first != self.seat) {
            None => strength + support,
            Some((_, told)) if team == self.seat.team() => told.max(OPENING_POINTS) + own_part,
            Some((_, told)) => told.max(OPENING_POINTS) + support - own_part,
        }
    }

    /// The points that the seat's team should take in each contract, the best first.
    pub(crate) fn hopes(&self) -> [(i32, Contract); 6] {
        let mut hopes = Contract::SCHIEBER.map(|it| (self.expected(self.seat.team(), it), it));
        hopes.sort_by_key(|&(points, _)| -points);
        hopes
    }

    /// The points and the contract of the bid that stands, if it is the other team's.
    pub(crate) fn bid_to_beat(&self) -> Option<(i32, Contract)> {
        let mut bids = self.said.iter().rev();
        match *bids.find(|(_, bid)| bid.points().is_some())? {
            (bidder, Bid::Contract(points, contract)) if bidder.team() != self.seat.team() => {
                Some((points.cast_signed(), contract))
            }
            _ => None,
        }
    }

    /// By how much the other team's bid is higher than it takes to be doubled.
    pub(crate) fn excess(&self) -> Option<i32> {
        let (points, contract) = self.bid_to_beat()?;
        Some(points - self.expected(self.seat.team().other(), contract) - DOUBLING_MARGIN)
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

/// The bid of a hand with these `strengths`.
pub(crate) fn bid(view: &View, strengths: [i32; 6]) -> Bid {
    let reading = Reading {
        seat: view.seat(),
        said: &alloc::vec::Vec::from_iter(view.history().bids()),
        strengths,
    };
    let [(hoped_for, contract), ..] = reading.hopes();
    if reading.excess().is_some_and(|excess| excess >= 0) {
        return Bid::Double;
    } else if hoped_for < OPENING_POINTS {
        return Bid::Pass;
    }
    let mut open = open_bids(view, contract).peekable();
    let lowest = open.peek().copied();
    let forced = lowest.filter(|&(_, it)| reading.bid_to_beat().is_some() && it <= hoped_for);
    let safe = open.take_while(|&(_, points)| points <= hoped_for - SAFETY);
    safe.last().or(forced).map_or(Bid::Pass, |(bid, _)| bid)
}
