//! What a view proves about the hidden hands.

use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::table::view::View;
use crate::vocabulary::trick_rules::{Overtrump, Undertrump};
use crate::vocabulary::{rank::Rank, seats::ByPlayer};

/// How far the other players are believed to have kept the rules.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Trust {
    Full,
    /// They followed suit, but an undertrump proves nothing: some programs allow illegal ones.
    #[cfg(feature = "std")]
    VoidsOnly,
    None,
}

/// For each player, the cards that their plays rule out from then on. `None` if one of them played such a card.
pub(crate) fn ruled_out(view: &View, trust: Trust) -> Option<ByPlayer<CardSet>> {
    let mut ruled_out = ByPlayer::<CardSet>::default();
    for (trick, player, card) in view
        .history()
        .tricks()
        .flat_map(Trick::steps)
        .filter(|_| trust != Trust::None)
    {
        if ruled_out[player].contains(card) {
            return None;
        }
        ruled_out[player] |= ruled_out_by(trick, card, trust);
    }
    Some(ruled_out)
}

/// The cards with which `card` would have been illegal in `trick`.
fn ruled_out_by(trick: Trick, card: Card, trust: Trust) -> CardSet {
    let Some(led) = trick.base_color().filter(|&led| led != card.color()) else {
        return CardSet::EMPTY;
    };
    let trumps = CardSet::trumps(trick.contract());
    if !trumps.contains(card) {
        return CardSet::of_color(led) - (trumps & CardSet::of_rank(Rank::Jack));
    }
    let overtrumps = (trick.cards() & trumps)
        .iter()
        .fold(trumps, |higher, played| {
            higher & CardSet::trump_above(played)
        });
    match trick.overtrump() {
        _ if overtrumps.contains(card) || trust != Trust::Full => CardSet::EMPTY,
        _ if trick.undertrump() == Undertrump::Always => CardSet::EMPTY,
        _ if trick.undertrump() == Undertrump::WhenVoid => CardSet::of_color(led),
        Overtrump::Optional => !trumps,
        Overtrump::Required => !trumps | overtrumps,
    }
}
