//! What each card of a recorded turn cost against best play.
//!
//! This is hindsight: the solver sees all four hands, which no player did. A costly card may well have been the
//! right guess, and a free one a lucky mistake.

mod card;
mod drawing;
mod report;
mod review;

#[cfg(feature = "std")]
pub(crate) use card::Judgement;
pub use card::ReviewedCard;
pub use review::Analysis;
