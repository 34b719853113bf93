//! Finding the reason for an action: the first on a player's list that holds.

mod avoiding;
mod calls;
mod cards;
mod leads;
mod predictions;

use super::reason::Reason;
use crate::bots::sight::{Sight, missing_points};
use crate::differenzler;
use crate::table::{action::Action, view::View};

pub(super) fn reason(view: &View, action: Action) -> Reason {
    match (action, action.card().zip(Sight::of(view))) {
        (_, Some((card, sight))) => cards::for_team(view, &sight, card),
        (Action::Call(call), _) => calls::for_call(view, call),
        _ => Reason::OnlyChoice,
    }
}

pub(super) fn differenzler_reason(view: &differenzler::View, action: Action) -> Reason {
    match (action, action.card().zip(Sight::of_differenzler(view))) {
        (_, Some((card, sight))) => predictions::for_card(&sight, card, missing_points(view)),
        (Action::Predict(points), _) => {
            predictions::for_prediction(view.hand(), view.contract(), points)
        }
        _ => Reason::OnlyChoice,
    }
}
