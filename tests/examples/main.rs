//! The examples, run as processes.

mod arena;
#[cfg(feature = "board")]
mod board;
mod bots;
mod customs;
#[cfg(feature = "dobble")]
mod dobble;
mod format_3;
mod input;
mod more_games;
mod output;
mod play;
mod play_bidding;
mod play_saving;
mod process;
mod remote;
mod tools;
#[cfg(feature = "training")]
mod train_solver;
