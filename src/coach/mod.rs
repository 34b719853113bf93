//! Hints with their reasons, and reviews of finished turns.
//!
//! A `Coach`, which needs the feature `std`, lets a search bot choose, and then names the first thing on a player's
//! list that is true of that choice. The [`Reason`] is therefore a fact about the position, and no report of how the
//! search came to it. Choices, verdicts and which of several true reasons is given may change from release to release.

#[cfg(feature = "std")]
mod advisor;
#[cfg(feature = "std")]
mod explaining;
mod reason;
mod verdict;

#[cfg(feature = "std")]
pub use advisor::{Coach, Hint};
pub use reason::Reason;
pub use verdict::Verdict;
