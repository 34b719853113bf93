//! Finding the reason for an action: the first on a player's list that holds.

mod avoiding;
mod bids;
mod calls;
mod cards;
mod decisive;
mod leads;
mod molotow;
mod predictions;
#[cfg(test)]
mod tests;

use super::reason::Reason;
use crate::bots::sight::{Sight, missing_points};
use crate::objects::card::Card;
use crate::rules::options::Calling;
use crate::table::{action::Action, view::View};

pub(super) fn reason(view: &View, action: Action) -> Reason {
    let reason = match action {
        Action::Play(card) | Action::PlayWithWeis(card) => for_card(view, card),
        Action::Call(call) => Some(calls::for_call(view, call)),
        _ if view.actions().nth(1).is_none() => Some(Reason::OnlyChoice),
        Action::Predict(points) => view
            .contract()
            .map(|contract| predictions::for_prediction(view.hand(), contract, points)),
        Action::Bid(bid) => bids::for_bid(view, bid),
        Action::Discard(cards) => bids::for_discard(view, cards),
        Action::PlayOn => bids::for_playing_on(view),
        Action::GiveUp => bids::for_giving_up(view),
        Action::Collect | Action::Concede => None,
    };
    reason.unwrap_or(Reason::BestOnAverage)
}

fn for_card(view: &View, card: Card) -> Option<Reason> {
    let mut sight = Sight::of(view)?;
    sight.out -= view.laid_away();
    match view.rules().calling() {
        _ if sight.playable.size() == 1 => Some(Reason::OnlyChoice),
        // No two cards are sure to be equal there, as either may make a Weis in a trick.
        Calling::Molotow => molotow::for_card(view, &sight, card),
        _ if cards::are_all_equal(&sight) => Some(Reason::EqualCards),
        Calling::Differenzler => predictions::for_card(&sight, card, missing_points(view)),
        _ => cards::for_points(view, &sight, card),
    }
}
