//! Swiss Jass.
#![cfg_attr(not(feature = "std"), no_std)]

extern crate alloc;

// The layers, each of which imports only from those before it.
mod support;

mod vocabulary;

pub mod packed;

mod objects;

mod engines;

pub use objects::card::Card;
pub use objects::card_set::{CardSet, Cards};
pub use objects::errors::{CardRule, IllegalCard, InvalidValue, StepError};
pub use objects::{deal::Deal, position::Position, score::Score, trick::Trick, turn_state::TurnState};
pub use support::rng::Rng;
pub use vocabulary::contract::{Contract, Overtrump};
pub use vocabulary::seats::{ByPlayer, ByTeam, PlayerId, TeamId};
pub use vocabulary::{color::Color, parse::ParseError, rank::Rank};
