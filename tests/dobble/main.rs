//! Tests of the `dobble` feature, through its public API.

mod api;
mod decks;
mod golden;
mod model;
mod sheets;
mod symbols;
mod validation;
