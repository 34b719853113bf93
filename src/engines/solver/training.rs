//! What the `train_solver` example needs to see of the search. It is no part of the API, and may change in any release.

pub use super::kernel::{Inputs, NETWORKS, Question, ROWS, Study, WEIGHTS, WIDTH};
use super::layout::Counting;
use super::reusable::Solver;

/// Opens the search for points of `solver`.
pub fn study(solver: &mut Solver) -> Study<'_> {
    Study(solver.0.get(Counting::Points))
}
