#![doc = include_str!("../README.md")]
//!
//! ## Where to start
//!
//! | To | Start at |
//! |---|---|
//! | read about a topic | the [`manual`] |
//! | work with cards and tricks | [`Card`], [`CardSet`], [`Trick`], [`TurnState`]; unchecked in [`packed`] |
//! | choose a game, or house rules | [`Rules`] |
//! | referee a game in an app or a server | [`Table`], with a [`View`] and [`Event`]s for each seat |
//! | keep the score for real cards, or follow them | [`Table::write_turn`], [`View::follow`] |
//! | let players play a game | [`Player`], [`Game`] |
//! | seat a bot, or give hints | the module `bots`, and [`coach`] |
//! | write a bot and rate it | [`Sampler`], [`Turn`], [`playout`], and the modules `arena` and `training` |
//! | find best play with open hands | [`solver`], [`analysis`] |
//! | save and load | [`record`], [`javass`], and the modules `jass_kit` and `scan` |
//! | show a game in four languages | [`names`], [`words`], [`slate`], and the modules `pictures` and `snapshot` |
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

// No part of the API: it is public for the trainers in `examples/train`, and may change in any release.
#[cfg(feature = "training")]
#[doc(hidden)]
#[allow(missing_docs, reason = "it is public only to the trainers")]
pub mod inputs;
#[cfg(all(feature = "std", not(feature = "training")))]
#[allow(dead_code, reason = "some of it serves only the trainers")]
mod inputs;

#[cfg(feature = "std")]
pub mod bots;

#[cfg(feature = "std")]
pub mod arena;

pub mod analysis;

pub mod coach;

mod formats;

mod client;

#[cfg(all(feature = "training", feature = "std"))]
pub mod training;

#[cfg(feature = "board")]
pub mod board;

#[cfg(feature = "dobble")]
pub mod dobble;

/// The rarer options of a [`RulesBuilder`]. The usual ones, such as [`WeisRule`], stand beside it.
pub mod options {
    pub use crate::rules::coiffeur::CoiffeurPoints;
    pub use crate::rules::options::{Calling, Feat, GameEnd, Predictions, WeisLapse, ZeroBonus};
    pub use crate::vocabulary::trick_rules::{UndenufeEleven, Undertrump};
}

// Its tests use every feature.
#[cfg(any(doc, doctest))]
#[cfg(any(
    not(doctest),
    all(feature = "jass-kit", feature = "serde", feature = "dobble")
))]
pub mod manual;

#[cfg(feature = "pictures")]
pub use client::pictures;
#[cfg(feature = "serde")]
pub use client::snapshot;
pub use client::{slate, words};
pub use engines::{playout, sampler::Sampler, solver};
#[cfg(feature = "serde")]
pub use formats::serde::migration;
pub use formats::{error::ReadError, record};
#[cfg(feature = "jass-kit")]
pub use formats::{jass_kit, scan};
pub use formats::{javass, names};
pub use objects::card::Card;
pub use objects::card_set::{CardSet, Cards};
pub use objects::errors::{CardRule, IllegalCard, StepError};
pub use objects::invalid::InvalidValue;
pub use objects::{
    deal::Deal, position::Position, score::Score, score::TeamScore, trick::Trick,
    turn_state::TurnState,
};
#[cfg(all(
    feature = "std",
    not(all(target_family = "wasm", target_os = "unknown"))
))]
pub use players::clock::SystemClock;
pub use players::game::{Game, GameError};
pub use players::player::{Player, PlayerError, choose_action};
pub use players::{clock::Clock, paced::PacedPlayer, random::RandomPlayer};
pub use rules::coiffeur::Row;
pub use rules::options::{CountingOrder, PushBack, WeisRule};
pub use rules::results::{Outcome, TurnScore};
pub use rules::rule_set::Rules;
pub use rules::sheet::{ScoreEntry, ScoreItem, ScoreSheet};
pub use rules::{builder::RulesBuilder, weis::Weis};
pub use support::rng::Rng;
pub use table::action::{Action, Call, Phase};
pub use table::entry::{EntryError, TurnEntry, TurnPoints};
pub use table::refusal::ActionError;
pub use table::setup::{Dealing, GivenDeal};
pub use table::{auction::Bid, builder::TableBuilder, evening::Evening};
pub use table::{event::Event, history::History, referee::Table, turn::Turn, view::View};
pub use vocabulary::contract::Contract;
pub use vocabulary::seats::{ByPlayer, ByTeam, PlayerId, TeamId};
pub use vocabulary::side::{BySide, Side};
pub use vocabulary::trick_rules::Overtrump;
pub use vocabulary::{color::Color, parse::ParseError, rank::Rank};
