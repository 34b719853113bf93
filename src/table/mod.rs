//! The referee of every game.
//!
//! A `History` is what everybody knows of a turn, and a `Step` adds one fact to it. A `Turn` adds the hands that are
//! known: all at a dealt table, and one in a `View`. A `Table` is turns in a row, with their events and the sheet.

pub(crate) mod action;
pub(crate) mod auction;
#[cfg(all(feature = "training", feature = "std"))]
pub(crate) mod bare;
pub(crate) mod builder;
pub(crate) mod calling;
mod choices;
pub(crate) mod count;
mod counting;
mod counting_entries;
mod counting_weis;
pub(crate) mod entry;
pub(crate) mod evening;
pub(crate) mod event;
mod following;
mod following_weis;
pub(crate) mod games;
pub(crate) mod hidden_cards;
pub(crate) mod history;
pub(crate) mod log;
pub(crate) mod real_cards;
pub(crate) mod referee;
pub(crate) mod refusal;
mod secrets;
mod seen;
pub(crate) mod setup;
pub(crate) mod start;
mod step;
pub(crate) mod turn;
pub(crate) mod view;
