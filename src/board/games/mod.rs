//! The games that come with the framework.

mod bits;
pub(super) mod einstein;
pub(super) mod hex;
pub(super) mod othello;
mod square;

use super::uniform::factory::Factory;

/// A factory for each game that comes with the crate: `othello`, `hex` and `einstein`.
///
/// ```
/// for mut factory in jass::board::factories() {
///     println!("{}", factory.name());
///     for param in factory.params() {
///         assert!(param.choices().contains(&param.chosen()));
///     }
/// }
/// ```
pub fn factories() -> Vec<Box<dyn Factory>> {
    vec![
        othello::rules::Othello::factory(),
        hex::rules::Hex::factory(),
        einstein::rules::EinStein::factory(),
    ]
}
