//! EinStein würfelt nicht.

pub(in crate::board) mod cube;
mod header;
mod interface;
pub(in crate::board) mod record;
pub(in crate::board) mod rules;
