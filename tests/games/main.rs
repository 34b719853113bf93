//! One battery for every game: against the plain model, followed by a seat, kept by its points, and stored.

#[path = "../model/mod.rs"]
mod model;

mod against_model;
mod battery;
mod following;
mod keeping_score;
mod real_records;
mod serving;
mod support;
mod worked_examples;
