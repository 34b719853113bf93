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

mod differenzler;
mod events;
mod forms;
mod state;
mod teams;

use crate::any::AnyTable;
use crate::table::referee::Table;
use crate::vocabulary::seats::PlayerId;
use serde::Serialize;

/// All that one seat may know of a game, in the same shape for every game. It holds no hidden card or prediction.
///
/// It is only there to be serialised. Its fields and their meanings stay; a later release may add fields, and new
/// words for `game`, `phase`, `type`, `item` and contracts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Snapshot(state::State);

impl Table {
    /// What a seat sees now, without events: for a client that has just joined.
    pub fn snapshot(&self, seat: PlayerId) -> Snapshot {
        Snapshot(teams::state(self, seat))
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
    pub fn snapshot_since(&self, seat: PlayerId, revision: u64) -> Snapshot {
        let missed = self.events_since(seat, revision);
        let events = missed.map(|events| events.map(|event| teams::event(self, event)));
        Snapshot(teams::state(self, seat).with_events(revision, events))
    }
}

impl crate::differenzler::Table {
    /// What a seat sees now, as [`Table::snapshot`].
    pub fn snapshot(&self, seat: PlayerId) -> Snapshot {
        Snapshot(differenzler::state(self, seat))
    }

    /// What a seat sees now and has missed, as [`Table::snapshot_since`].
    pub fn snapshot_since(&self, seat: PlayerId, revision: u64) -> Snapshot {
        let missed = self.events_since(seat, revision);
        let events = missed.map(|events| events.map(differenzler::event));
        Snapshot(differenzler::state(self, seat).with_events(revision, events))
    }
}

impl AnyTable {
    /// What a seat sees now, as [`Table::snapshot`].
    pub fn snapshot(&self, seat: PlayerId) -> Snapshot {
        match self {
            Self::Teams(table) => table.snapshot(seat),
            Self::Differenzler(table) => table.snapshot(seat),
        }
    }

    /// What a seat sees now and has missed, as [`Table::snapshot_since`].
    pub fn snapshot_since(&self, seat: PlayerId, revision: u64) -> Snapshot {
        match self {
            Self::Teams(table) => table.snapshot_since(seat, revision),
            Self::Differenzler(table) => table.snapshot_since(seat, revision),
        }
    }
}
