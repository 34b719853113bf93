//! Finding out whether one player beats another, in any game.
//!
//! Every deal is played twice, with the seats exchanged, which takes most of the luck out of the result. The pair at
//! each index depends only on the arena and that index. So results do not depend on threads, and ranges of indices
//! can run on different machines and be [merged](Tally::merge).
//!
//! ```
//! use jass::arena::Arena;
//! use jass::{RandomPlayer, Rules, bots::RuleBot};
//!
//! let arena = Arena::of_deals(Rules::tournament(), 1);
//! let tally = arena.run(0..200, |_| RuleBot::new(), RandomPlayer::new)?;
//! let share = tally.share_of_points();
//! assert!(*share.confidence_interval().start() > 0.5, "{share}");
//! # Ok::<(), jass::arena::ArenaError>(())
//! ```

mod contest;
mod estimate;
mod pair;
mod tally;
mod tally_text;

pub use contest::Arena;
pub use estimate::Estimate;
pub use pair::{ArenaError, Pair};
pub use tally::Tally;
