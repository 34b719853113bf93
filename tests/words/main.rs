//! The names of cards, written and read, and the sentences that a player reads.

mod actions;
mod lost_weis;
mod names;
#[cfg(feature = "std")]
mod reasons;
mod results;
mod sentences;
mod typing;
