//! Swiss Jass.
#![cfg_attr(not(feature = "std"), no_std)]

extern crate alloc;

// The layers, each of which imports only from those before it.
mod support;

mod vocabulary;

pub mod packed;

mod objects;

mod rules;

mod table;

mod players;

mod engines;

#[cfg(feature = "std")]
pub mod bots;

#[cfg(feature = "std")]
pub mod arena;

pub mod analysis;

mod formats;

#[cfg(feature = "board")]
pub mod board;

#[cfg(feature = "dobble")]
pub mod dobble;

pub use engines::{playout, sampler::Sampler, solver};
pub use formats::{error::ReadError, record};
#[cfg(feature = "jass-kit")]
pub use formats::{jass_kit, scan};
pub use formats::{javass, names};
pub use objects::card::Card;
pub use objects::card_set::{CardSet, Cards};
pub use objects::errors::{CardRule, IllegalCard, InvalidValue, StepError};
pub use objects::{deal::Deal, position::Position, score::Score, trick::Trick, turn_state::TurnState};
#[cfg(feature = "std")]
pub use players::clock::SystemClock;
pub use players::game::{Game, GameError};
pub use players::player::{Player, PlayerError, choose_action};
pub use players::{clock::Clock, paced::PacedPlayer, random::RandomPlayer};
pub use rules::options::{Calling, CountingOrder, GameEnd, Rules, WeisRule};
pub use rules::sheet::{Outcome, ScoreEntry, ScoreItem, ScoreSheet};
pub use rules::{builder::RulesBuilder, weis::Weis};
pub use support::rng::Rng;
pub use table::action::{Action, ActionError, Call, Phase};
pub use table::setup::{Dealing, GivenDeal, TableBuilder};
pub use table::{event::Event, history::History, referee::Table, turn::Turn, view::View};
pub use vocabulary::contract::{Contract, Overtrump};
pub use vocabulary::seats::{ByPlayer, ByTeam, PlayerId, TeamId};
pub use vocabulary::{color::Color, parse::ParseError, rank::Rank};
