//! What the page asks of the library. `bin/` makes two modules of it: a small one that answers the requests of
//! [`page`], and one with the networks' weights that answers those of [`bots`].

pub mod bots;
mod choices;
mod files;
mod look;
pub mod message;
mod news;
pub mod page;
mod scene;
mod scores;
mod sitting;
mod slate;
#[cfg(test)]
mod types;
