//! Searches over any [`Game`](super::Game), compiled for each game and each kind of processor.

pub(super) mod mcts;
pub(super) mod perft;
pub(super) mod search;
mod table;

/// The engines recurse once a move, so this bounds the stack that they need.
const DEEPEST: u32 = 500;
