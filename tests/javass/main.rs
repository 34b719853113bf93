//! The Javass course's numbers, protocol and simulated player, and the names of cards.

mod api;
mod data;
mod layout;
mod mcts;
mod names;
mod protocol;
