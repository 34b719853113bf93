//! What a card shows about the hand that it was played from.

use super::{card::Card, card_set::CardSet, shape::Shape, trick::Trick};
use crate::vocabulary::rank::Rank;
use crate::vocabulary::trick_rules::{Overtrump, Undertrump};

impl Trick {
    /// The cards of the colour led that a player lacks who plays `card` next.
    #[inline]
    pub(crate) fn void_shown_by(self, card: Card) -> CardSet {
        let Some(led) = self.base_color().filter(|&led| led != card.color()) else {
            return CardSet::EMPTY;
        };
        match self.trump() {
            _ if self.shape().has(Shape::MOLOTOW) => CardSet::of_color(led),
            // Whoever can follow may still trump, and nobody has to follow with the Puur.
            Some(trump) if trump == card.color() => CardSet::EMPTY,
            Some(trump) if trump == led => CardSet::of_color(led) - CardSet::of_rank(Rank::Jack),
            _ => CardSet::of_color(led),
        }
    }

    /// All the cards with which it would be illegal to play `card` next: those of a void, and what an undertrump shows.
    pub(crate) fn ruled_out_by(self, card: Card) -> CardSet {
        let trumps = CardSet::trumps(self.contract());
        let higher = |cards, played| cards & CardSet::trump_above(played);
        let overtrumps = (self.cards() & trumps).iter().fold(trumps, higher);
        let is_undertrump =
            (trumps - overtrumps).contains(card) && !self.shape().has(Shape::MOLOTOW);
        let Some(led) = (self.base_color()).filter(|&led| is_undertrump && led != card.color())
        else {
            return self.void_shown_by(card);
        };
        match (self.undertrump(), self.overtrump()) {
            (Undertrump::Always, _) => CardSet::EMPTY,
            (Undertrump::WhenVoid, _) => CardSet::of_color(led),
            (Undertrump::OnlyTrumps, Overtrump::Optional) => !trumps,
            (Undertrump::OnlyTrumps, Overtrump::Required) => !trumps | overtrumps,
        }
    }
}
