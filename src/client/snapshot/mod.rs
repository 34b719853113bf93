//! What a seat sees, as plain arrays and numbers, for clients in other languages.
//!
//! ```
//! use jass::{PlayerId, Rules, Table};
//!
//! let table = Table::new(Rules::schieber_1000(), 2019);
//! let json = serde_json::to_value(table.snapshot(PlayerId::Player1))?;
//! assert_eq!(json["phase"], "calling");
//! assert_eq!(json["hand"].as_array().map(Vec::len), Some(9));
//! assert_eq!(json["actions"][0]["text"], "call S");
//! # Ok::<(), serde_json::Error>(())
//! ```
//!
//! The manual's page on the table lists the fields.

mod events;
mod forms;
mod state;

use crate::table::referee::Table;
use crate::vocabulary::seats::PlayerId;
use events::EventForm;
use serde::Serialize;
use state::State;

/// All that one seat may know of a game, in the same shape for every game. It holds no hidden card or prediction.
///
/// It is only there to be serialised. Its fields and their meanings stay; a later release may add fields, and new
/// words for `game`, `phase`, `type`, `item` and contracts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Snapshot(State);

impl Table {
    /// What a seat sees now, without events: for a client that has just joined. `None` is an onlooker, who sees no hand.
    pub fn snapshot(&self, seat: impl Into<Option<PlayerId>>) -> Snapshot {
        Snapshot(State::of(self, seat.into()))
    }

    /// What a seat sees now, with the events that it has missed since `revision`.
    ///
    /// If something that it saw has been undone since, this is the plain [snapshot](Table::snapshot).
    ///
    /// ```
    /// use jass::{Call, PlayerId, Rules, Table};
    ///
    /// let (mut table, seat) = (Table::new(Rules::schieber_1000(), 2019), PlayerId::Player2);
    /// let seen = table.revision(seat);
    /// table.apply(PlayerId::Player1, Call::Push)?;
    /// let json = serde_json::to_value(table.snapshot_since(seat, seen))?;
    /// assert_eq!(json["events"], serde_json::json!([{"type": "pushed", "player": 0}]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn snapshot_since(&self, seat: impl Into<Option<PlayerId>>, revision: u64) -> Snapshot {
        let seat = seat.into();
        let missed = self.events_since(seat, revision);
        let events = missed.map(|events| events.filter_map(|event| EventForm::of(self, event)));
        Snapshot(State::of(self, seat).with_events(revision, events))
    }
}
