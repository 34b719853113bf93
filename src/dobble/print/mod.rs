//! From a deck to paper: measure each symbol, pack a card, draw the pages.

mod label;
mod packing;
pub(super) mod sheets;
