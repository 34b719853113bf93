//! A sign for each contract.

use super::suits::Suit;
use super::svg::{document, group, placed};
use crate::formats::names::Names;
use crate::vocabulary::contract::Contract;
use alloc::{format, string::String};

/// The sign of a contract or a colour, 100 wide and high, for a light ground.
///
/// A contract without trumps is an arrow that goes as its tricks do: down from the ace, or up from the six.
pub fn contract(names: Names, contract: impl Into<Contract>) -> String {
    let contract = contract.into();
    let sign = placed(&sign(names, contract), (50, 50), 96, 0);
    document(100, 100, names.contract(contract), &sign)
}

/// The sign around the origin.
pub(super) fn sign(names: Names, contract: Contract) -> String {
    const STRAIGHT: &str = "M-30-40h60M0-38V40M-26 14 0 40l26-26";
    const ZIGZAG: &str = "M-42-34-22 34 0-30 24 36M2 23l22 15 15-22";
    const ONE_BEND: &str = "M-34-38V10c0 38 52 38 52 0v-48M-2-18l20-22 20 22";
    const CROSSED_OUT: &str = "M0-38a38 38 0 1 0 .1 0M-26 26 26-26";
    const FROM_TOP: &str = "stroke=\"#2c5aa0\"";
    const FROM_BOTTOM: &str = "stroke=\"#b4501e\" transform=\"scale(1 -1)\"";
    let (path, style) = match contract {
        Contract::Trump(color) => {
            return group("stroke=\"#2b211a\"", Suit::of(names.suits(), color).sign);
        }
        Contract::Obenabe => (STRAIGHT, FROM_TOP),
        Contract::Undenufe => (STRAIGHT, FROM_BOTTOM),
        Contract::SlalomTop => (ZIGZAG, FROM_TOP),
        Contract::SlalomBottom => (ZIGZAG, FROM_BOTTOM),
        Contract::GuschtiTop | Contract::Guschti4Top => (ONE_BEND, FROM_TOP),
        Contract::GuschtiBottom | Contract::Guschti4Bottom => (ONE_BEND, FROM_BOTTOM),
        Contract::Misere => (CROSSED_OUT, "stroke=\"#5b3a8c\""),
    };
    format!("<path fill=\"none\" stroke-width=\"13\" {style} d=\"{path}\"/>\n")
}
