//! Javass, the game of EPFL's course CS-108: its packed numbers, its network protocol and its simulated player.
//!
//! The game itself is [`Rules::javass`](crate::Rules::javass), dealt by [`Dealing::Javass`](crate::Dealing::Javass).
//! Cards and card sets are [packed](crate::packed) here as in the course; tricks and scores need converting.
//!
//! ```
//! use jass::{PlayerId, javass};
//!
//! let trick = javass::unpack_trick(0xd454_3d52)?;
//! assert_eq!((trick.winning_player(), trick.points()), (Some(PlayerId::Player3), 22));
//! assert_eq!(javass::pack_trick(trick)?, 0xd454_3d52);
//! # Ok::<(), jass::InvalidValue>(())
//! ```

mod client;
mod layout;
mod message;
mod server;

#[cfg(feature = "std")]
pub use crate::players::javass_mcts::MctsPlayer;
pub use client::{Client, Link};
pub use layout::{
    END_OF_TURN, pack_score, pack_state, pack_trick, unpack_score, unpack_state, unpack_trick,
};
pub use message::{MAX_LINE_BYTES, Message, PORT, answer_line, parse_answer};
pub use server::{Server, ServerError};
