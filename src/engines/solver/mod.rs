//! An exact solver for open hands: what each team takes with best play, from any position.
//!
//! ```
//! use jass::{CardSet, Color, PlayerId, Position, TeamId, Trick, solver::Solver};
//!
//! // Hearts are trump, two tricks remain, and player 1 leads.
//! let hands = ["HJ S6", "H9 SA", "S7 S8", "S9 S10"].map(|hand| hand.parse::<CardSet>().unwrap());
//! let position = Position::new(hands, Trick::empty(Color::Heart, 7, PlayerId::Player1)?)?;
//!
//! let mut solver = Solver::new();
//! assert_eq!(solver.value(position)[TeamId::Team1], 36);
//! assert_eq!(solver.best_line(position).len(), 8);
//! for (card, value) in solver.card_values(position) {
//!     println!("{card}: {}", value[TeamId::Team1]);
//! }
//! # Ok::<(), jass::InvalidValue>(())
//! ```
//!
//! An impossible position never gets here: [`Position::new`](crate::Position::new) refuses it, and says why.

mod engines;
mod kernel;
mod layout;
mod limited;
mod narrowing;
mod problem;
mod reusable;
mod stopped;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

pub use limited::Limited;
pub use problem::Problem;
pub use reusable::Solver;
pub use stopped::Stopped;
