//! Rules of thumb for the games with an auction: what to bid, what to lay away, and when to give up.

use super::hand_count::{counted_points, promise};
use crate::objects::card_set::CardSet;
use crate::table::action::{Action, Phase};
use crate::table::games::bieter::LAID_AWAY;
use crate::table::{auction::Bid, view::View};
use crate::vocabulary::contract::Contract;

/// The lowest bid that the hand is good for, in its best contract, or else a pass.
pub(crate) fn counted_bid(view: &View) -> Option<Bid> {
    let cards = view.hand() | view.history().table_cards();
    let best = best_contract(cards);
    let is_covered = |action| match action {
        Action::Bid(bid @ Bid::Target(points))
            if points.cast_signed() <= 8 * promise(cards, best) =>
        {
            Some(bid)
        }
        Action::Bid(bid @ Bid::Contract(points, contract))
            if contract == best && points.cast_signed() <= 35 + promise(cards, best) =>
        {
            Some(bid)
        }
        _ => None,
    };
    view.is_due(Phase::Bidding)
        .then(|| view.actions().find_map(is_covered).unwrap_or(Bid::Pass))
}

fn best_contract(cards: CardSet) -> Contract {
    let contracts = Contract::SCHIEBER.into_iter();
    contracts
        .max_by_key(|&contract| promise(cards, contract))
        .unwrap_or(Contract::Obenabe)
}

/// The cards that the best contract misses least. Of equal ones the richer goes, since its points count for the King.
pub(crate) fn counted_discard(view: &View) -> Option<CardSet> {
    let (mut kept, contract) = (view.hand(), best_contract(view.hand()));
    for _ in 0..LAID_AWAY {
        let card = kept
            .iter()
            .max_by_key(|&card| (promise(kept.remove(card), contract), card.points(contract)))?;
        kept = kept.remove(card);
    }
    view.is_due(Phase::Discarding).then_some(view.hand() - kept)
}

/// A King who takes any trick does better than by giving up.
pub(crate) fn is_worth_playing(view: &View) -> bool {
    view.contract()
        .is_none_or(|contract| counted_points(view.hand(), contract) > 0)
}
