//! For those who train bots: numbers for cards and actions, observations as bytes, and many games stepped at once.
//!
//! An [`Encoder`] numbers the actions of some rules, and writes a [`View`] into your slices. A [`Batch`]
//! plays many games by those numbers, and [`Rows`] holds the decisions of recorded turns. All three lay their values
//! out row after row, as the tensors of burn, candle and NumPy do.
//!
//! ```
//! use jass::training::{Batch, Encoder};
//! use jass::{PlayerId, Rules, bots::RuleBot};
//!
//! let encoder = Encoder::new(Rules::tournament());
//! let (games, size, actions) = (8, encoder.observation_size(), encoder.action_count());
//! let (mut observations, mut masks) = (vec![0; games * size], vec![false; games * actions]);
//! let (mut seats, mut rewards, mut done) = (vec![0; games], vec![0.0; games * 4], vec![false; games]);
//! let mut arrays = jass::training::Arrays {
//!     observations: &mut observations,
//!     masks: &mut masks,
//!     seats: &mut seats,
//!     rewards: &mut rewards,
//!     done: &mut done,
//! };
//!
//! let mut batch = Batch::new(encoder, games, 1).with_bot(PlayerId::Player2, |_| RuleBot::new())?;
//! batch.reset(&mut arrays)?;
//! while !arrays.done[0] {
//!     let first_legal = |mask: &[bool]| mask.iter().position(|&is_legal| is_legal).unwrap();
//!     let numbers: Vec<usize> = arrays.masks.chunks(actions).map(first_legal).collect();
//!     batch.step(&numbers, &mut arrays)?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod cards;
mod encoder;
mod game;
mod layout;
mod lot;
mod numbers;
mod observation;
mod plays;
mod rewards;
mod rows;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "rayon")]
mod threads;

pub use batch::{Arrays, Batch, BatchError};
pub use cards::{CARDS, card_number, write_cards, write_hands};
pub use encoder::Encoder;
pub use game::BatchGame;
pub use layout::{Part, VERSION};
pub use numbers::NumberError;
pub use rewards::Rewards;
pub use rows::Rows;

use crate::{InvalidValue, Sampler, View};

/// As [`Sampler::new`], but where another program has broken a rule, as jass-kit's agents do, it believes less.
///
/// # Errors
/// If the view lacks its hand.
pub fn forgiving_sampler(view: &View) -> Result<Sampler, InvalidValue> {
    Sampler::forgiving(view).ok_or_else(|| InvalidValue::new("view", "it lacks its hand"))
}
