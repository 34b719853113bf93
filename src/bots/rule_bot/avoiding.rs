//! Rules of thumb for a player who wants no points, or no more.

use crate::bots::sight::Sight;
use crate::objects::card::Card;
use core::cmp::Reverse;

/// A card in Misère, where the partner's tricks count against the player too.
pub(super) fn in_misere(sight: &Sight) -> Option<Card> {
    let Some((holder, best)) = sight.holder() else {
        return safest_lead(sight);
    };
    let is_ours = holder == sight.partner();
    if is_ours && sight.is_safe(best, sight.later_opponents()) {
        // The trick is the team's anyway, so a high card can go, but no points.
        return harmless_high_card(sight);
    }
    stay_under(sight)
}

/// The lead that the most cards can beat, and the fewest can stay under.
pub(super) fn safest_lead(sight: &Sight) -> Option<Card> {
    sight.playable.iter().min_by_key(|&card| {
        let rivals = sight.out.subset_of_color(card.color());
        let above = rivals & sight.beating(card);
        let below = rivals - above;
        (
            above.is_empty(),
            below.size(),
            sight.points(card),
            Reverse(above.size()),
        )
    })
}

/// The most dangerous card that does not take the trick. If all do, the one most likely to be beaten still.
pub(super) fn stay_under(sight: &Sight) -> Option<Card> {
    let losers = sight.playable - sight.takers();
    if let Some(card) = losers.iter().max_by_key(|&card| danger(sight, card)) {
        return Some(card);
    }
    let lowest = sight.weakest(sight.playable)?;
    if sight.is_safe(lowest, sight.later_players()) {
        harmless_high_card(sight)
    } else {
        Some(lowest)
    }
}

/// For a trick that the player or the team must take: a card that would be a danger later, and adds few points now.
fn harmless_high_card(sight: &Sight) -> Option<Card> {
    let gain = |card| danger(sight, card) as i32 - 2 * sight.points(card) as i32;
    sight.playable.iter().max_by_key(|&card| gain(card))
}

/// Roughly the points that a card will bring in if it is kept.
fn danger(sight: &Sight, card: Card) -> u32 {
    /// Each card that can stay under it makes it this much more likely to take a trick.
    const PER_LOWER_CARD: u32 = 3;
    /// A trump takes a trick sooner or later.
    const OF_A_TRUMP: u32 = 15;
    let lower = sight.out.subset_of_color(card.color()) - sight.beating(card);
    sight.points(card)
        + PER_LOWER_CARD * lower.size() as u32
        + OF_A_TRUMP * u32::from(sight.trumps.contains(card))
}
