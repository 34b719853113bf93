//! Pictures as SVG: the cards with Swiss and with French suits, the contracts' signs, and the slate of each game.
//!
//! ```
//! use jass::names::{Language, Names, Suits, SwissMapping};
//!
//! let names = Names::new(Language::German, Suits::Swiss(SwissMapping::Swisslos));
//! let svg = jass::pictures::card(names, "♡Q".parse()?);
//! assert!(svg.starts_with("<svg") && svg.contains("Rosen Ober"));
//! # Ok::<(), jass::ParseError>(())
//! ```
//!
//! Each picture is a whole document that takes the size of its container. It has no script, style sheet, link or
//! `id`, so any number of them can stand in one page. The drawings may change in any release; the cards' shape stays.

mod cards;
mod signs;
mod suits;
mod svg;

pub use cards::{back, card};
pub use signs::contract;
