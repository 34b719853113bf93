//! Where each hidden card may lie, by the rules alone. The proofs of a sure win start from this.

use crate::objects::{card_set::CardSet, trick::Trick};
use crate::rules::weis::Weis;
use crate::table::{history::History, view::View};
use crate::vocabulary::seats::ByPlayer;

/// The view's own hand, and for each other seat the cards that may be there. None if somebody has broken a rule.
pub(super) fn possible_cards(view: &View) -> Option<ByPlayer<CardSet>> {
    let history = view.history();
    let hidden = history.unplayed_cards() - view.hand();
    let ruled_out = history.ruled_out(Trick::ruled_out_by)?;
    let mut possible = ByPlayer::from_fn(|player| {
        let others = [1, 2, 3].map(|steps| history.shown_cards(player.after(steps)));
        let elsewhere = others.into_iter().fold(ruled_out[player], CardSet::union);
        match view.rules().players().contains(&player) {
            _ if player == view.seat() => view.hand(),
            true => hidden - elsewhere - view.laid_away(),
            false => hidden - elsewhere,
        }
    });
    narrow_by_declared_weis(history, &mut possible);
    Some(possible)
}

/// A card that a declared Weis cannot do without is at no other seat.
fn narrow_by_declared_weis(history: &History, possible: &mut ByPlayer<CardSet>) {
    let played = history.played();
    for (player, points) in history.declared.into_iter().filter(|&(_, it)| it > 0) {
        let all = Weis::all_within(possible[player] | played[player], history.rules.weis);
        let fitting = all.filter(|it| it.points() == points).map(Weis::cards);
        let needed = fitting.reduce(|a, b| a & b).unwrap_or_default();
        (1..4).for_each(|steps| possible[player.after(steps)] -= needed);
    }
}
