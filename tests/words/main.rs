//! The names of cards, written and read, and the sentences that a player reads.

mod api;
mod lost_weis;
mod names;
#[cfg(feature = "std")]
mod reasons;
mod sentences;
mod typing;
