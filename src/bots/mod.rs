//! Players that call, push, declare and play under any [`Rules`](crate::Rules).
//!
//! [`RuleBot`] follows a club player's rules of thumb, and [`SearchBot`] is the strong one. Both decide from a
//! [`View`](crate::View) alone and keep nothing between decisions, so one bot can serve any seat of any table.
//! Their choices may improve from release to release.

pub(crate) mod customs;
mod model;
mod rule_bot;
mod search;
pub(crate) mod sight;

pub use rule_bot::RuleBot;
pub use search::{Level, SearchBot};
