//! The Javass course's numbers, protocol and simulated player.

mod data;
mod layout;
mod mcts;
mod protocol;
