//! The core, from cards to whole games, against a plain model and the Javass course's results.

#[path = "../model/mod.rs"]
mod model;
mod support;

mod cards;
mod course;
mod differenzler;
mod endings;
mod frozen;
mod legal;
mod model_records;
mod more_games;
mod players;
mod random_rules;
mod revisions;
mod rules;
mod scores;
mod table;
mod text;
mod tricks;
mod turns;
mod views;
mod weis;
mod whole_games;
