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
//!
//! They share these words:
//!
//! | Word | Means | In |
//! |---|---|---|
//! | lane | the 16 bits of a `u64` that hold one colour | `bits` |
//! | seat, place | a player, counted round the table or from the trick's leader | `play` |
//! | pile | the cards played so far in a trick | `play` |
//! | need | the points that a question asks of a team | `search` |
//! | proof | an answer, with the cuts that it relies on | `proof` |
//! | cut | a dividing line between two cards of a colour, where it mattered that one beats the other | `proof` |
//! | master trumps | a team's trumps that are higher than all of the other team's | `summary` |
//! | run | the tricks that a player takes by leading a colour from the top | `summary` |
//! | shape | how many cards each player has of each colour | `survey` |
//! | sketch | a quick search that skips unlikely cards, so its answer is only a guess | `search` |
//! | habits | a record of which cards have worked in this deal, so that they are tried first | `habits` |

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
#[cfg(feature = "training")]
mod study;
mod summary;
mod survey;
#[cfg(test)]
mod tests;

pub(super) use bits::{LANE_BITS, TRUMP_LANE, TRUMPS};
pub(super) use bracket::{Bracket, Guess};
pub(super) use engine::{Engine, Root};
#[cfg(feature = "training")]
pub use facts::{NETWORKS, ROWS};
pub(super) use meter::Meter;
#[cfg(feature = "training")]
pub use order::{WEIGHTS, WIDTH};
pub(super) use play::Laws;
#[cfg(feature = "training")]
pub use study::{Inputs, Question, Study};
