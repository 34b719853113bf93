//! A framework for board games, with Othello, Hex and EinStein würfelt nicht (feature `board`).
//!
//! | To | Use |
//! |---|---|
//! | write the rules of a game | [`Game`]: three methods |
//! | search it at full speed | [`Mcts`], [`Search`], [`perft`] |
//! | show it to people | [`Describe`]: a [`Board`], and each move as [`Action`]s |
//! | run a match of any game | [`Ruler`], [`Player`], [`play`] |
//! | offer a choice of games and variants | [`Factory`], [`Param`], [`factories`] |
//!
//! ```
//! use jass::Rng;
//! use jass::board::{Hex, Mcts, Outcome, RandomPlayer, Turn, play};
//!
//! let mut factory = Hex::factory();
//! factory.set("size", "5")?;
//! let (mut strong, mut weak) = (Mcts::new(2_000, 1), RandomPlayer::new(2));
//! let ruler = play(&*factory, &mut [&mut strong, &mut weak], &mut Rng::new(3))?;
//! assert_eq!(ruler.turn(), Turn::Over(Outcome::Win(0)));
//! println!("{}", ruler.board());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Rules, text forms and cube ids are frozen. The order of a list of moves, the way in which a playout uses its
//! generator, estimates, the choices of the machine players and the wording of errors are not.

// Each module imports only from those above it.
mod errors;

mod game;

mod engines;

mod uniform;

mod games;

pub use engines::mcts::Mcts;
pub use engines::perft::perft;
pub use engines::search::{Analysis, Search};
pub use errors::{BoardError, MoveError, ParseError, PlayError, PlayerError, SetupError};
pub use game::{Game, Outcome, Turn};
pub use games::einstein::cube::{Cube, CubeColor, EinSteinMove, Heading};
pub use games::einstein::record::ContestRecord;
pub use games::einstein::rules::EinStein;
pub use games::factories;
pub use games::hex::rules::{Hex, HexMove};
pub use games::othello::rules::{Othello, OthelloMove};
pub use games::othello::transcript::Transcript;
pub use uniform::action::{Action, Move};
pub use uniform::board::Board;
pub use uniform::describe::Describe;
pub use uniform::factory::{Factory, Param, Setting};
pub use uniform::geometry::{Cell, Direction, Grid, Pos};
pub use uniform::piece::{Piece, Species};
pub use uniform::player::{Player, RandomPlayer, play};
pub use uniform::ruler::Ruler;
