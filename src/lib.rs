//! Swiss Jass.
#![cfg_attr(not(feature = "std"), no_std)]

extern crate alloc;

mod support;

pub use support::rng::Rng;
