//! The referee: a state machine that knows every rule and every hand, and shows each seat only its own.

pub(crate) mod action;
pub(crate) mod builder;
pub(crate) mod calling;
mod counting;
pub(crate) mod event;
pub(crate) mod history;
pub(crate) mod log;
pub(crate) mod referee;
pub(crate) mod refusal;
pub(crate) mod setup;
pub(crate) mod turn;
pub(crate) mod view;
