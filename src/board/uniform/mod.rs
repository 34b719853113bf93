//! The layer in which all games look alike, for interfaces and players that know none of them.

pub(super) mod action;
pub(super) mod board;
pub(super) mod describe;
pub(super) mod factory;
pub(super) mod geometry;
pub(super) mod piece;
pub(super) mod player;
pub(super) mod ruler;
