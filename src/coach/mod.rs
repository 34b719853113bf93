//! Hints with their reasons, and reviews of finished turns.
//!
//! A [`Coach`] lets a search bot choose, and then names the first thing on a player's list that is true of that
//! choice. The [`Reason`] is therefore a fact about the position, and no report of how the search came to it. Choices,
//! verdicts and which of several true reasons is given may change from release to release.

mod advisor;
mod calls;
mod cards;
mod hint;
mod judged;
mod predictions;
mod reason;

pub use advisor::Coach;
pub use hint::Hint;
pub use judged::{JudgedCard, Verdict};
pub use reason::Reason;
