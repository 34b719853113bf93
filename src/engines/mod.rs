//! Playouts, the sampler of hidden hands and the solver.
