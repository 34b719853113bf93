//! Hints with their reasons, and reviews of finished turns.

mod hint;
mod judged;
mod reason;

pub use hint::Hint;
pub use judged::{JudgedCard, Verdict};
pub use reason::Reason;
