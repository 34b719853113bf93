//! Records, jass-kit's formats and serde, through the public API.

mod format_2;
#[cfg(all(feature = "serde", feature = "std"))]
mod fuzz;
mod games;
#[cfg(feature = "jass-kit")]
mod jass_kit;
#[cfg(feature = "jass-kit")]
mod jass_kit_limits;
#[cfg(feature = "jass-kit")]
mod jass_kit_refusals;
mod record;
#[cfg(feature = "serde")]
mod released;
mod rule_files;
#[cfg(feature = "jass-kit")]
mod scan;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "serde")]
mod serde_of_more_games;
