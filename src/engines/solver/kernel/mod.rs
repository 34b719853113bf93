mod bits;
mod ending;
mod engine;
mod facts;
mod habits;
mod memory;
mod meter;
mod options;
mod order;
mod play;
mod proof;
mod search;
mod summary;
mod survey;
#[cfg(test)]
mod tests;

pub(super) use bits::{LANE_BITS, TRUMP_LANE, TRUMPS};
pub(super) use engine::{Engine, Root};
pub(super) use meter::Meter;
pub(super) use play::Laws;
