//! Text that other programs and people read and write.

pub(crate) mod error;
#[cfg(feature = "jass-kit")]
mod hidden_hands;
#[cfg(feature = "jass-kit")]
pub mod jass_kit;
pub mod javass;
pub mod names;
mod option_words;
pub mod record;
#[cfg(feature = "jass-kit")]
pub mod scan;
