//! A decision as the networks read it. The bots and their trainers share this code, also on a GPU.

pub mod cards;
pub mod hands;
pub mod layout;
pub mod scene;
mod strength;
mod subject;

pub use subject::Subject;
