//! The names of cards, written and read, and the sentences that a player reads.

mod names;
mod typing;
