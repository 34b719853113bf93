//! The numbers, observations and batches of `training`, against the table and a plain reading of its events.

mod batch;
mod encoder;
mod model;
mod support;
