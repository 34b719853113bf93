//! The Javass course's numbers, protocol and simulated player.

mod api;
mod data;
mod layout;
mod mcts;
mod protocol;
