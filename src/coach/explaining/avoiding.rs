//! The reasons of a player who does not want the trick, in Misère, Differenzler and Molotow.

use super::cards::{FAT_CARD, is_poorest_loser};
use crate::bots::sight::Sight;
use crate::coach::Reason;
use crate::objects::card::Card;
use crate::vocabulary::rank::Rank;

/// A lead that beats more of the cards that are out may well keep the trick, since the others stay under if they can.
const FEW_WEAKER_CARDS: usize = 2;

pub(super) fn in_misere(sight: &Sight, card: Card) -> Option<Reason> {
    let Some((holder, _)) = sight.holder() else {
        return leads_to_lose(sight, card).then_some(Reason::LeadsToLose);
    };
    if !sight.is_ours(holder) || sight.takers() == sight.playable {
        return avoiding(sight, card);
    }
    // Staying under is no help in itself, as the partner's trick is the team's.
    let sheds = is_high_loser(sight, card).then_some(Reason::ShedsHighCard);
    is_poorest_loser(sight, card)
        .then_some(Reason::SparesPartner)
        .or(sheds)
}

/// The reason for a card that follows an opponent's.
pub(super) fn avoiding(sight: &Sight, card: Card) -> Option<Reason> {
    let (takers, points) = (sight.takers(), sight.points(card));
    if takers.contains(card) {
        (takers == sight.playable).then_some(Reason::CannotStayUnder)
    } else if points >= FAT_CARD {
        Some(Reason::ShedsPoints { points })
    } else if is_high_loser(sight, card) {
        Some(Reason::ShedsHighCard)
    } else {
        // If no card takes the trick, that is no reason for this one.
        (!takers.is_empty()).then_some(Reason::StaysUnder)
    }
}

/// Whether `card` is a nine or better that stays under, though a weaker one would too, and beats a card of its colour that is out.
fn is_high_loser(sight: &Sight, card: Card) -> bool {
    let losers = sight.playable - sight.takers();
    let weaker_out = sight.out.subset_of_color(card.color()) - sight.beating(card);
    losers.contains(card)
        && losers
            .iter()
            .any(|it| power(sight, it) < power(sight, card))
        && !weaker_out.is_empty()
        && card.rank() >= Rank::Nine
}

pub(super) fn leads_to_lose(sight: &Sight, card: Card) -> bool {
    let out = sight.out.subset_of_color(card.color());
    let (better, weaker) = (out & sight.beating(card), out - sight.beating(card));
    weaker.size() <= FEW_WEAKER_CARDS && better.size() > weaker.size()
}

/// Ranks cards across colours: any trump is above any side card.
pub(super) fn power(sight: &Sight, card: Card) -> (bool, usize) {
    (sight.trumps.contains(card), sight.strength(card))
}
