//! Cells on a square board whose rows are numbered from the top, as in Othello and Hex.

use crate::board::uniform::geometry::{Cell, Pos};

/// Where `cell` is on a board of `size` rows that are numbered from the top.
pub(super) fn pos_from_top(cell: Cell, size: u8) -> Pos {
    Pos::new(cell.column(), (size - 1).saturating_sub(cell.row()))
}

/// Why nothing can be placed on `cell`, if it is off a board of `size` rows and columns.
pub(super) fn off_board(cell: Cell, size: u8) -> Option<String> {
    let last = Cell::new(size - 1, size - 1)?;
    (cell.column().max(cell.row()) >= size)
        .then(|| format!("{cell} is not on the board, which ends at {last}"))
}
