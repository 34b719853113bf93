//! Othello.

mod interface;
mod narrow;
pub(in crate::board) mod rules;
pub(in crate::board) mod transcript;
mod wide;
