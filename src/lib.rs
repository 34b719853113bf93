//! Swiss Jass.
#![cfg_attr(not(feature = "std"), no_std)]

extern crate alloc;

#[cfg(feature = "dobble")]
pub mod dobble;
mod support;

pub use support::rng::Rng;
