//! Tricks that the packed layer has no place for: those of three players, and those of Molotow.
//!
//! Such a trick keeps the packed layout, and notes its shape in the top bits. To judge its cards it is turned into the
//! first trick of four players that ranks them alike, so the rules still stand once.

use super::{card::Card, card_set::CardSet, trick::Trick};
use crate::packed::trick::{self, LAST_TRICK_POINTS};
use crate::vocabulary::{contract::Contract, seats::PlayerId};

/// How many players and tricks a turn has, and whether it is Molotow's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape(u64);

impl Shape {
    pub(crate) const USUAL: Self = Self(0);
    /// Twelve tricks of three cards.
    pub(crate) const THREE_PLAYERS: Self = Self(1 << 61);
    /// Three players, with six cards laid away.
    pub(crate) const TEN_TRICKS: Self = Self(1 << 62 | Self::THREE_PLAYERS.0);
    /// Everybody must follow, and the first card that does not makes the trump.
    pub(crate) const MOLOTOW: Self = Self(1 << 63);
    const BITS: u64 = Self::TEN_TRICKS.0 | Self::MOLOTOW.0;

    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub(crate) const fn has(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    #[inline(always)]
    pub(crate) const fn seats(self) -> usize {
        4 - self.has(Self::THREE_PLAYERS) as usize
    }

    #[inline(always)]
    pub(crate) const fn tricks(self) -> usize {
        match (self.has(Self::THREE_PLAYERS), self.has(Self::TEN_TRICKS)) {
            (false, _) => 9,
            (true, true) => 10,
            (true, false) => 12,
        }
    }
}

/// With twelve tricks, Guschti turns round after half of them.
const GUSCHTI_TURNS_AFTER: usize = 6;

impl Trick {
    #[inline(always)]
    pub(crate) const fn shape(self) -> Shape {
        Shape(self.0 & Shape::BITS)
    }

    /// Whether the packed layer takes this trick as it is.
    #[inline(always)]
    pub(crate) const fn is_usual(self) -> bool {
        self.0 & Shape::BITS == 0
    }

    /// Changes nothing in a usual trick, but lets the compiler drop the code for all other shapes.
    #[inline(always)]
    pub(super) const fn known_as_usual(self) -> Self {
        debug_assert!(self.is_usual());
        Self(self.0 & !Shape::BITS)
    }

    pub(crate) const fn with_shape(self, shape: Shape) -> Self {
        Self(self.0 | shape.0)
    }

    /// The one of [`Contract::SCHIEBER`] that ranks the cards as they rank in this trick.
    pub const fn ranked_as(self) -> Contract {
        let (contract, index) = (self.contract(), self.index());
        match contract {
            _ if self.shape().seats() == 4 => contract.ranked_as(index),
            Contract::SlalomTop | Contract::SlalomBottom => contract.ranked_as(index),
            _ if index < GUSCHTI_TURNS_AFTER => contract.ranked_as(0),
            _ => contract.ranked_as(8),
        }
    }

    /// A packed first trick with these cards and house rules, ranked as this one is and led by player 1.
    fn as_first_of_four(self) -> u64 {
        trick::with_head(
            self.0 & !Shape::BITS,
            self.ranked_as(),
            0,
            PlayerId::Player1,
        )
    }

    #[cold]
    #[inline]
    pub(super) const fn plain_is_full(self) -> bool {
        self.size() == self.shape().seats()
    }

    #[cold]
    #[inline]
    pub(super) const fn plain_player(self, place: usize) -> PlayerId {
        trick::player(self.0, 0).after_among(place, self.shape().seats())
    }

    #[cold]
    pub(super) fn plain_playable_cards(self, hand: CardSet) -> CardSet {
        if self.plain_is_full() {
            return CardSet::EMPTY;
        } else if !self.shape().has(Shape::MOLOTOW) {
            return CardSet(trick::playable_cards(self.as_first_of_four(), hand.0));
        }
        let following = self.base_color().map(|led| hand.subset_of_color(led));
        following.filter(|cards| !cards.is_empty()).unwrap_or(hand)
    }

    #[cold]
    pub(super) fn plain_with_card(self, card: Card) -> Self {
        let added = trick::with_added_card(self.0, card.0);
        let makes_trump = self.shape().has(Shape::MOLOTOW)
            && self.trump().is_none()
            && self.base_color().is_some_and(|led| led != card.color());
        match makes_trump {
            true => Self(added).with_head(card.color().into(), self.index(), self.player(0)),
            false => Self(added),
        }
    }

    #[cold]
    pub(super) fn plain_winner(self) -> PlayerId {
        self.player(trick::winning_player(self.as_first_of_four()).index())
    }

    #[cold]
    pub(super) fn plain_next_empty(self) -> Self {
        Self(trick::without_cards(self.0)).with_head(
            self.contract(),
            self.index() + 1,
            self.plain_winner(),
        )
    }

    #[cold]
    pub(super) fn plain_points(self) -> u32 {
        self.points_of(self.cards()) + if self.is_last() { LAST_TRICK_POINTS } else { 0 }
    }

    /// The same cards, house rules and shape in another contract, at another index or with another leader.
    pub(crate) const fn with_head(
        self,
        contract: Contract,
        index: usize,
        leader: PlayerId,
    ) -> Self {
        Self(trick::with_head(self.0, contract, index, leader))
    }
}
