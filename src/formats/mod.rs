//! Text that other programs and people read and write.

pub(crate) mod error;
#[cfg(feature = "jass-kit")]
pub mod jass_kit;
pub mod javass;
pub mod names;

pub mod record;
#[cfg(feature = "jass-kit")]
pub mod scan;
#[cfg(feature = "serde")]
pub(crate) mod serde;
