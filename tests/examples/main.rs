//! The examples, run as processes.

mod bots;
mod play;
mod process;
mod remote;
mod tools;
