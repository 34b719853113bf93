//! What each card of a recorded turn cost against best play.
//!
//! This is hindsight: the solver sees all four hands, which no player did. A costly card may well have been the
//! right guess, and a free one a lucky mistake.

mod drawing;
mod report;
mod review;

pub use review::{Analysis, ReviewedCard};
