//! Playouts, the sampler of hidden hands and the solver.

pub mod playout;
pub(crate) mod sampler;
pub mod solver;
