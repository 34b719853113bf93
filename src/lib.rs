//! Swiss Jass.
#![cfg_attr(not(feature = "std"), no_std)]

extern crate alloc;

#[cfg(feature = "board")]
pub mod board;
mod support;

pub use support::rng::Rng;
