//! Players that call, push, declare, predict and play in every game, under any rules.
//!
//! [`RuleBot`] follows a club player's rules of thumb, [`NetworkBot`] answers in microseconds from learned networks,
//! and [`SearchBot`] is the strong one. All decide from a view alone and keep nothing between decisions, so one bot
//! can serve any seat of any table. Their choices may improve from release to release. [`SimulatedPerson`] has
//! people's habits, to test a bot on.

mod coiffeur;
mod course;
pub(crate) mod customs;
mod merits;
#[allow(missing_docs, reason = "it is public only to the trainer")]
mod model;
mod network_bot;
mod people;
mod rule_bot;
mod search;
pub(crate) mod sight;
mod simulated_person;

pub use network_bot::NetworkBot;
pub use rule_bot::RuleBot;
pub use search::{Level, SearchBot};
pub use simulated_person::SimulatedPerson;

/// The networks, for the `train` example. They are no part of the API, and may change in any release.
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training {
    pub use super::model::{Model, POINTS_PER_HAND_SCORE, best_of};
}
