//! All that a player reads, in English, German, French and Italian, with the players' names and the chosen suits.
//!
//! ```
//! use jass::names::{Language, Names, Suits, SwissMapping};
//! use jass::words::{Term, Words};
//! use jass::{Call, PlayerId, Rules, Table};
//!
//! let names = Names::new(Language::German, Suits::Swiss(SwissMapping::Swisslos));
//! let words = Words::new(names, ["Rigi", "Eiger", "Mönch", "Jungfrau"]);
//! let mut table = Table::new(Rules::schieber_1000(), 2019);
//! let forehand = table.next_player().unwrap();
//! table.apply(forehand, Call::Push)?;
//!
//! let pushed = table.latest_events(forehand).next().unwrap();
//! assert_eq!(words.event(pushed), Some(format!("{} schiebt.", words.player(forehand))));
//! assert_eq!(words.term(Term::LastTrick), "Letzter Stich");
//! assert_eq!(words.addressing(forehand).event(pushed).unwrap(), "Du schiebst.");
//! # Ok::<(), jass::ActionError>(())
//! ```
//!
//! The text is plain, so escape it for HTML. Its wording may improve in any release.

mod calls;
mod events;
mod languages;
mod outcome;
mod reasons;
mod refusals;
mod results;
mod review;
mod rules;
mod scoring;
mod template;
mod turn_result;
mod weis;
mod wording;

pub use languages::Term;
pub use turn_result::{Cell, ResultLine, TurnResult};
pub use wording::Words;
#[cfg(feature = "pictures")]
pub(super) use wording::signed;
