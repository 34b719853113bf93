//! What a view proves about the hidden hands.

use crate::objects::card_set::CardSet;
use crate::table::view::View;
use crate::vocabulary::seats::ByPlayer;

/// How far the other players are believed to have kept the rules.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Trust {
    Full,
    /// Some programs allow an illegal undertrump.
    #[cfg(feature = "std")]
    VoidsOnly,
    None,
}

/// For each player, the cards that their plays rule out from then on. `None` if one of them played such a card.
pub(crate) fn ruled_out(view: &View, trust: Trust) -> Option<ByPlayer<CardSet>> {
    view.history().ruled_out(|trick, card| match trust {
        Trust::Full => trick.ruled_out_by(card),
        #[cfg(feature = "std")]
        Trust::VoidsOnly => trick.void_shown_by(card),
        Trust::None => CardSet::EMPTY,
    })
}
