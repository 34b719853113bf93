//! What varies from table to table, and what is scored beside the tricks.

pub(crate) mod builder;
pub(crate) mod options;
pub(crate) mod sheet;
pub(crate) mod weis;
