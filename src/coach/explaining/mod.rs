//! Finding the reason for an action: the first on a player's list that holds.

mod avoiding;
mod calls;
mod cards;
mod leads;
mod predictions;

use super::reason::Reason;
use crate::bots::sight::{Sight, missing_points};
use crate::table::{action::Action, view::View};

pub(super) fn reason(view: &View, action: Action) -> Reason {
    match (action, action.card().zip(Sight::of(view))) {
        (_, Some((card, sight))) if view.history().has_predicted(view.seat()) => {
            predictions::for_card(&sight, card, missing_points(view))
        }
        (_, Some((card, sight))) if view.rules().has_teams() => cards::for_team(view, &sight, card),
        (Action::Call(call), _) => calls::for_call(view, call),
        (Action::Predict(points), _) => {
            let contract = view
                .contract()
                .expect("the trump is drawn before the predictions");
            predictions::for_prediction(view.hand(), contract, points)
        }
        (Action::Collect, _) => Reason::OnlyChoice,
        _ => Reason::BestOnAverage,
    }
}
