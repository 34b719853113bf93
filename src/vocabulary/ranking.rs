//! The two things that a contract decides about a card: how it ranks, and what it is worth.

use super::{color::Color, rank::Rank};

/// How the cards rank in one trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Trump(Color),
    Obenabe,
    Undenufe,
}

/// What the cards are worth in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Values {
    Trump(Color),
    Obenabe,
    Undenufe,
}

macro_rules! table_rows {
    ($type:ident) => {
        impl $type {
            /// Each at the place of its row.
            pub(crate) const ALL: [Self; 6] = [
                Self::Trump(Color::Spade),
                Self::Trump(Color::Heart),
                Self::Trump(Color::Diamond),
                Self::Trump(Color::Club),
                Self::Obenabe,
                Self::Undenufe,
            ];

            /// The row in the packed layer's tables.
            #[inline(always)]
            pub(crate) const fn row(self) -> usize {
                match self {
                    Self::Trump(color) => color.index(),
                    Self::Obenabe => 4,
                    Self::Undenufe => 5,
                }
            }

            #[inline(always)]
            pub(crate) const fn has_trump(self, color: Color) -> bool {
                matches!(self, Self::Trump(trump) if trump.index() == color.index())
            }
        }
    };
}
table_rows!(Order);
table_rows!(Values);

impl Order {
    /// A card's place in its colour, from 0 for the weakest.
    #[inline]
    pub(crate) const fn strength(self, color: Color, rank: Rank) -> usize {
        match self {
            Self::Trump(_) if self.has_trump(color) => rank.trump_ordinal(),
            Self::Trump(_) | Self::Obenabe => rank.index(),
            Self::Undenufe => Rank::Ace.index() - rank.index(),
        }
    }
}

impl Values {
    pub(crate) const fn points(self, color: Color, rank: Rank) -> u8 {
        let six_to_ace = match self {
            Self::Trump(_) if self.has_trump(color) => [0, 0, 0, 14, 10, 20, 3, 4, 11],
            Self::Trump(_) => [0, 0, 0, 0, 10, 2, 3, 4, 11],
            Self::Obenabe => [0, 0, 8, 0, 10, 2, 3, 4, 11],
            Self::Undenufe => [11, 0, 8, 0, 10, 2, 3, 4, 0],
        };
        six_to_ace[rank.index()]
    }
}
