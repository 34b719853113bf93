//! The `Player` trait, two simple players, and the loop that seats them at a table.

pub(crate) mod clock;
pub(crate) mod count_alone;
pub(crate) mod count_bieter;
pub(crate) mod count_sidi;
pub(crate) mod game;
pub(crate) mod hand_count;
#[cfg(feature = "std")]
pub(crate) mod javass_mcts;
pub(crate) mod paced;
pub(crate) mod player;
pub(crate) mod random;
