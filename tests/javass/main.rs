//! The Javass course's numbers, protocol and simulated player, the names of cards, and the examples that use them.

mod api;
mod data;
mod layout;
mod mcts;
mod names;
mod play;
mod process;
mod protocol;
mod remote;
