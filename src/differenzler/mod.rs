//! Differenzler: four players without teams each predict their points, and the smallest sum of misses wins.
//!
//! It is driven as the games of two teams are, by types of the same names. Only the scores differ: they are each
//! player's penalties, and several players can win. [`Action`](crate::Action), [`Phase`](crate::Phase) and
//! [`ActionError`](crate::ActionError) serve all games.
//!
//! The bots implement both `Player` traits. Where both are in scope, name the one that you mean:
//! `differenzler::Player::card_to_play(&mut bot, &view)`.
//!
//! ```
//! use jass::differenzler::{Game, Player, Rules, View};
//! use jass::{Card, PlayerError};
//!
//! struct Timid;
//!
//! impl Player for Timid {
//!     fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
//!         view.playable_cards().iter().min_by_key(|card| card.rank()).ok_or_else(PlayerError::not_due)
//!     }
//! }
//!
//! let outcome = Game::new(Rules::standard(), 2019, [Timid, Timid, Timid, Timid]).play_to_end()?;
//! for winner in outcome.winners() {
//!     println!("{winner} wins with {}", outcome.total_penalty(winner));
//! }
//! # Ok::<(), jass::GameError>(())
//! ```

mod event;
mod game;
pub(crate) mod history;
mod player;
pub(crate) mod rules;
mod table;
mod view;

pub use event::{Event, Outcome};
pub use game::Game;
pub use history::{History, Turn};
pub use player::{Player, choose_action};
pub use rules::{Predictions, Rules, RulesBuilder, ZeroBonus};
pub use table::{Table, TableBuilder};
pub use view::View;
