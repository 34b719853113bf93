//! What varies from table to table, and what is scored beside the tricks.

pub(crate) mod builder;
pub(crate) mod checks;
pub(crate) mod coiffeur;
pub(crate) mod lines;
pub(crate) mod option_words;
pub(crate) mod options;
mod position;
pub(crate) mod presets;
pub(crate) mod results;
pub(crate) mod rule_set;
pub(crate) mod sheet;
pub(crate) mod weis;
pub(crate) mod weis_values;
