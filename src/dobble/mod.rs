//! Dobble (Spot It!) decks that are always valid, and sheets to print them on.
//!
//! Any two cards of a [`Deck`] share exactly one symbol. A deck holds only the numbers of its symbols; [`Symbols`]
//! says what they look like, and [`Sheets`] draws the cards as SVG. [`faults`] checks a deck from anywhere else.
//!
//! ```
//! use jass::dobble::{Deck, Paper, Sheets, Symbols};
//!
//! let deck = Deck::full(3)?.shuffled(2019);
//! let symbols: Symbols = "sun\nmoon\nstar\nshooting star\n🚀\n🌍\ncomet.png".parse()?;
//! let sheets = Sheets::new(&deck, &symbols)?.paper(Paper::Letter);
//! let pages: Vec<String> = sheets.pages().collect();
//! assert_eq!((deck.card_count(), pages.len()), (7, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Stability
//!
//! A size and a seed give the same deck in every release and on every platform, and a deck's text form is fixed.
//! The drawing and the default symbols are the same on every platform, but may improve between releases. Limits, and
//! the number of cards for a size without a full deck, may grow.

mod arithmetic;
mod cells;
mod construction;
mod deck;
mod print;
mod size;
mod spelling;
mod symbols;
mod validation;

pub use deck::Deck;
pub use print::sheets::{Paper, SheetError, Sheets};
pub use size::SizeError;
pub use symbols::{Symbol, SymbolError, Symbols, SymbolsError, TooFewSymbols};
pub use validation::{Fault, faults};
