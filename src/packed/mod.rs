//! The unchecked layer: free functions over integers, for inner loops.
//!
//! Arguments are checked by debug assertions only. In a release build an invalid argument gives a meaningless
//! result, and is never unsafe. The layouts on each module's page are frozen: values may be stored.
//!
//! ```
//! use jass::packed::{card, card_set};
//! use jass::{Color, Rank};
//!
//! let ace = card::pack(Color::Heart, Rank::Ace);
//! assert_eq!(card_set::to_string(card_set::trump_above(ace)), "{♡9,♡J}");
//! ```

pub mod card;
pub mod card_set;
pub mod score;
pub(crate) mod tables;
pub mod trick;
