//! The examples, run as processes.

#[cfg(feature = "board")]
mod board;
mod bots;
#[cfg(feature = "dobble")]
mod dobble;
mod input;
mod output;
mod play;
mod process;
mod remote;
mod tools;
