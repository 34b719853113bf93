//! The cards that have been played, in the form that an observation needs.

use super::cards::{PLANE, card_number};
use crate::objects::card_set::CardSet;
use crate::table::history::History;
use crate::vocabulary::seats::ByPlayer;

/// Whoever encodes one turn again and again keeps this, and so reads each card from the tricks only once.
#[derive(Clone, Copy)]
pub(super) struct Plays {
    pub(super) cards: ByPlayer<CardSet>,
    /// By the card's number: 1 for the turn's first card, and so on.
    pub(super) order: [u8; PLANE],
    count: u8,
}

impl Plays {
    pub(super) const NONE: Self = Self {
        cards: ByPlayer::new([CardSet::EMPTY; 4]),
        order: [0; PLANE],
        count: 0,
    };

    /// Adds the cards that were played since the last call, which must have been about the same turn.
    #[inline]
    pub(super) fn catch_up(&mut self, history: &History) {
        let seats = history.rules.seats;
        let played = history
            .trick()
            .map_or(0, |trick| trick.index() * seats + trick.size());
        for index in usize::from(self.count)..played {
            // Dividing by a constant is far quicker.
            let trick = if seats == 4 { index / 4 } else { index / 3 };
            let place = index - trick * seats;
            // A view of a bare state lacks the earlier tricks.
            let Some(trick) = history.trick_at(trick) else {
                continue;
            };
            if let Some(card) = trick.card(place) {
                self.cards[trick.player(place)] |= card.into();
                self.order[card_number(card)] = index as u8 + 1;
            }
        }
        self.count = played as u8;
    }
}
