//! What cards and contracts are called in English, German, French and Italian, with French or Swiss suits.
//!
//! ```
//! use jass::names::{Language, Names, Suits, SwissMapping};
//!
//! let names = Names::new(Language::German, Suits::Swiss(SwissMapping::Swisslos));
//! assert_eq!(names.card("♢Q".parse()?), "Eichel Ober");
//! assert_eq!(names.parse_card("schellen-ass")?.to_string(), "♣A");
//! # Ok::<(), jass::ParseError>(())
//! ```

mod actions;
mod lexicon;
mod naming;
mod reading;
mod spelling;
mod written;

pub use naming::{Language, Names, Suits, SwissMapping};
