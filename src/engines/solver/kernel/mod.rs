//! The search, over cards as bits. It answers one kind of question: can a team take so many points?
//!
//! The files build on each other in this order:
//!
//! | Files | Job |
//! |---|---|
//! | `bits`, `play` | cards, and the rules of play |
//! | `proof` | an answer, and what it relies on |
//! | `summary`, `survey` | facts about each colour, worked out once for a deal |
//! | `ending`, `entry`, `memory` | answers without a search: plain positions, and proofs made before |
//! | `facts`, `habits`, `order` | which card to try first |
//! | `options`, `meter`, `search` | the search itself |
//! | `bracket`, `engine`, `study` | what the solver and the order's trainer call |

mod bits;
mod bracket;
mod ending;
mod engine;
mod entry;
mod facts;
mod habits;
mod memory;
mod meter;
mod options;
mod order;
mod play;
mod proof;
mod search;
mod study;
mod summary;
mod survey;
#[cfg(test)]
mod tests;

pub(super) use bits::{LANE_BITS, TRUMP_LANE, TRUMPS};
pub(super) use bracket::{Bracket, Guess};
pub(super) use engine::{Engine, Root};
pub use facts::{NETWORKS, ROWS};
pub(super) use meter::Meter;
pub use order::{WEIGHTS, WIDTH};
pub(super) use play::Laws;
pub use study::{Inputs, Question, Study};
