//! The games that come with the framework.

mod bits;
pub(super) mod einstein;
pub(super) mod hex;
pub(super) mod othello;

use super::uniform::factory::Factory;
use super::uniform::geometry::{Cell, Pos};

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

/// Where `cell` is on a board of `size` rows that are numbered from the top.
fn pos_from_top(cell: Cell, size: u8) -> Pos {
    Pos::new(cell.column(), (size - 1).saturating_sub(cell.row()))
}

/// Why nothing can be placed on `cell`, if it is off a board of `size` rows and columns.
fn off_board(cell: Cell, size: u8) -> Option<String> {
    let last = Cell::new(size - 1, size - 1)?;
    (cell.column().max(cell.row()) >= size)
        .then(|| format!("{cell} is not on the board, which ends at {last}"))
}
