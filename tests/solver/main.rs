//! The solver and the analysis, against brute force and solved positions.

mod analysis;
mod exactness;
mod limits;
mod model;
mod positions;
mod reference;
