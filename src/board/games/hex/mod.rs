//! Hex.

mod interface;
mod rhombus;
pub(in crate::board) mod rules;
