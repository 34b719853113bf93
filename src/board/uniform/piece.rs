//! What stands on a board.

use std::fmt;

/// A kind of piece, whatever its colour. A new game makes its own.
///
/// ```
/// use jass::board::{Piece, Species};
///
/// const LANCE: Species = Species::new("lance", 'L');
/// assert_eq!(Piece::new(LANCE, "white").to_string(), "WL");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Species {
    name: &'static str,
    symbol: Option<char>,
}

impl Species {
    /// A plain disc or stone, which is drawn by its colour alone.
    pub const DISC: Self = Self {
        name: "disc",
        symbol: None,
    };
    /// The crowned piece of draughts, `D`.
    pub const DAMA: Self = Self::new("dama", 'D');
    /// A pawn, `P`.
    pub const PAWN: Self = Self::new("pawn", 'P');
    /// A knight, `N`.
    pub const KNIGHT: Self = Self::new("knight", 'N');
    /// A bishop, `B`.
    pub const BISHOP: Self = Self::new("bishop", 'B');
    /// A rook, `R`.
    pub const ROOK: Self = Self::new("rook", 'R');
    /// A queen, `Q`.
    pub const QUEEN: Self = Self::new("queen", 'Q');
    /// A king, `K`.
    pub const KING: Self = Self::new("king", 'K');

    /// A species that is drawn as `symbol`.
    pub const fn new(name: &'static str, symbol: char) -> Self {
        Self {
            name,
            symbol: Some(symbol),
        }
    }

    /// The name, such as `pawn`.
    pub const fn name(self) -> &'static str {
        self.name
    }
}

/// A species in a colour. Its text is the colour's initial and the species' symbol: `WP` for a white pawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "PieceModel")]
pub struct Piece {
    species: Species,
    color: &'static str,
}

impl Piece {
    /// A piece in one of the game's [colours](super::describe::Describe::colors), or in another if it is neutral.
    pub const fn new(species: Species, color: &'static str) -> Self {
        Self { species, color }
    }

    /// The kind of piece.
    pub const fn species(self) -> Species {
        self.species
    }

    /// The colour, such as `white`.
    pub const fn color(self) -> &'static str {
        self.color
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let initial = self.color.chars().flat_map(char::to_uppercase).take(1);
        f.pad(&initial.chain(self.species.symbol).collect::<String>())
    }
}
