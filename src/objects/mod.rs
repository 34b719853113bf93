//! The checked layer: immutable `Copy` values that are always valid, each a thin wrapper of a packed one.

pub(crate) mod card;
pub(crate) mod card_set;
pub(crate) mod deal;
pub(crate) mod errors;
mod evidence;
pub(crate) mod invalid;
pub(crate) mod position;
mod random_hands;
pub(crate) mod score;
pub(crate) mod shape;
pub(crate) mod trick;
mod trick_text;
pub(crate) mod turn_state;
