//! The two questions that counting may ask about hidden cards. A history learns of a deal in no other way.

use crate::objects::card_set::CardSet;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

#[derive(Clone, Copy)]
pub(super) struct Secrets<'a> {
    /// The cards that each player plays the turn with; none where they are not known.
    hands: &'a [CardSet],
    /// Who has laid Stöck open at a real table.
    pub(super) told_stoeck: Option<PlayerId>,
    /// The Weis that each has laid open there.
    pub(super) told_weis: Option<&'a ByPlayer<CardSet>>,
}

impl<'a> Secrets<'a> {
    pub(super) const fn of(hands: &'a [CardSet]) -> Self {
        Self {
            hands,
            told_stoeck: None,
            told_weis: None,
        }
    }

    /// Who is known to have both `cards` of Stöck.
    pub(super) fn stoeck_holder(&self, cards: CardSet) -> Option<PlayerId> {
        let held = self.hands.iter().position(|&hand| cards.is_subset(hand));
        let holder = held
            .filter(|_| !cards.is_empty())
            .map(|index| PlayerId::ALL[index]);
        self.told_stoeck.or(holder)
    }

    /// Cards among which are all the player's Weis, as far as they are known.
    pub(super) fn weis_of(&self, player: PlayerId) -> CardSet {
        let hand = self.hands.get(player.index()).copied().unwrap_or_default();
        hand | self.told_weis.map_or(CardSet::EMPTY, |told| told[player])
    }
}
