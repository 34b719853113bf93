//! The words of the game. Every other Jass layer builds on these.

pub(crate) mod color;
pub(crate) mod contract;
pub(crate) mod contract_set;
pub(crate) mod parse;
pub(crate) mod rank;
pub(crate) mod ranking;
pub(crate) mod seats;
pub(crate) mod side;
pub(crate) mod trick_rules;
