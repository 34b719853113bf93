//! The JSON of jass-kit, in which Jass bots and data sets speak, and the raw logs of Swisslos.
//!
//! A *round* there is a turn here, and is played under [`rules`]. Their seats run the other way round: players 1 to 4
//! are seats 0, 3, 2 and 1. To read a whole log, use [`scan`](crate::scan). They know plain Schieber alone:
//! [`check`] tells whether a turn can be written.
//!
//! A bot answers an observation with a [`Reply`]:
//!
//! ```
//! use jass::jass_kit::{self, Reply};
//! use jass::{RandomPlayer, choose_action};
//!
//! let view = jass_kit::read_observation(
//!     r#"{"version":"V0.2","trump":1,"dealer":0,"currentPlayer":2,"playerView":2,"forehand":0,
//!         "tricks":[{"cards":["DA"],"first":3}],"jassTyp":"SCHIEBER","player":[{"hand":[]},{"hand":[]},
//!         {"hand":["D7","SA","SJ","SQ","S7","CK","C10","C9","C6"]},{"hand":[]}]}"#,
//! )?;
//! let action = choose_action(&mut RandomPlayer::new(1), &view)?;
//! assert_eq!(Reply::of_action(action).to_string(), r#"{"card":"D7"}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod codes;
mod json;
mod limits;
mod log;
mod reply;
mod round;
mod writer;

use super::error::ReadError;
use crate::rules::rule_set::Rules;
use crate::table::{referee::Table, view::View};
pub use limits::check;
pub(super) use log::read_line;
pub use log::{Line, LoggedGame, Sample};
pub use writer::{write_observation, write_state};
pub use {codes::seat, json::MAX_BYTES, reply::Reply};

/// The rules of a jass-kit round: one turn for the 157 card points, without multipliers, match bonus, Weis or Stöck.
pub fn rules() -> Rules {
    round::rules_of_turns(1).expect("one turn is within the limits")
}

/// The table of a state, which shows all four hands. Every card, winner and score is checked.
///
/// # Errors
/// If the text is no state of version V0.1, V0.2 or none, breaks a rule, or is longer than [`MAX_BYTES`].
pub fn read_state(text: &str) -> Result<Table, ReadError> {
    json::parse(text)
        .and_then(|round| round::table_of(&[&round]))
        .map_err(|fault| fault.at(None))
}

/// The view of an observation: that of `playerView`, or else of the player who must act. No other hand is read.
///
/// jass-kit 2.0.5 lets a player undertrump once a trick holds two trumps. A bot must play on against such players,
/// so this function, unlike [`Line`], accepts that card. It may then be that no legal deal fits the view.
///
/// # Errors
/// If the text is no observation of version V0.1, V0.2 or none, breaks a rule, or is longer than [`MAX_BYTES`].
pub fn read_observation(text: &str) -> Result<View, ReadError> {
    json::parse(text)
        .and_then(|round| round::view_of(&round, round::is_jass_kit_undertrump))
        .map_err(|why| why.at(None))
}
