//! Text that other programs and people read and write.

pub mod javass;
pub mod names;
