//! The sign and the colours of each suit.

use crate::formats::names::Suits;
use crate::vocabulary::color::Color;

const BLACK: &str = "#1d1c22";
const RED: &str = "#c8202b";
const BLUE: &str = "#2c5aa0";
const GREEN: &str = "#2f8a45";
const YELLOW: &str = "#f5bd33";

/// How the pips of a number card lie.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pips {
    Loose,
    /// On twigs of a stalk.
    Flowers,
    /// On a stalk, pointing away from it.
    Fruit,
}

pub(super) struct Suit {
    /// 100 wide and high, around the origin.
    pub(super) sign: &'static str,
    pub(super) pips: Pips,
    /// The colour of the rank in the corner.
    pub(super) ink: &'static str,
    /// The two colours that the figures wear.
    pub(super) coat: &'static str,
    pub(super) trim: &'static str,
}

impl Suit {
    pub(super) fn of(suits: Suits, color: Color) -> Self {
        let suit = |sign, pips, [ink, coat, trim]: [&'static str; 3]| Self {
            sign,
            pips,
            ink,
            coat,
            trim,
        };
        let french = |sign, colors| suit(sign, Pips::Loose, colors);
        let Suits::Swiss(mapping) = suits else {
            return match color {
                Color::Spade => french(include_str!("art/spade.svg"), [BLACK, BLUE, YELLOW]),
                Color::Heart => french(include_str!("art/heart.svg"), [RED, RED, BLUE]),
                Color::Diamond => french(include_str!("art/diamond.svg"), [RED, RED, YELLOW]),
                Color::Club => french(include_str!("art/club.svg"), [BLACK, GREEN, RED]),
            };
        };
        let (sign, pips, colors) = match mapping.exchange(color) {
            Color::Spade => (
                include_str!("art/shield.svg"),
                Pips::Loose,
                ["#1d2b4f", BLUE, YELLOW],
            ),
            Color::Heart => (
                include_str!("art/rose.svg"),
                Pips::Flowers,
                [RED, RED, GREEN],
            ),
            Color::Diamond => (
                include_str!("art/acorn.svg"),
                Pips::Fruit,
                ["#1f6b33", GREEN, RED],
            ),
            Color::Club => (
                include_str!("art/bell.svg"),
                Pips::Loose,
                ["#7a4a10", YELLOW, BLUE],
            ),
        };
        suit(sign, pips, colors)
    }
}
