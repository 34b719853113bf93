//! What every layer may use, and what knows no game.

pub(crate) mod cpu;
pub(crate) mod fault;
pub(crate) mod java;
pub(crate) mod rng;
pub(crate) mod text;
