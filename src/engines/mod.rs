//! Playouts, the sampler of hidden hands and the solver.

pub mod playout;
pub mod solver;
