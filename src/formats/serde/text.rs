//! The types that are strings: written in ASCII, and read in every form that `parse` takes.

use crate::formats::record;
use crate::objects::{
    card::Card, card_set::CardSet, deal::Deal, score::Score, trick::Trick, turn_state::TurnState,
};
use crate::rules::options::{
    Calling, CountingOrder, Feat, Predictions, PushBack, WeisLapse, WeisRule, ZeroBonus,
};
use crate::rules::{coiffeur::CoiffeurPoints, option_words::OptionWord};
use crate::table::action::{Action, Call};
use crate::table::{auction::Bid, referee::Table};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{PlayerId, TeamId};
use crate::vocabulary::side::Side;
use crate::vocabulary::trick_rules::{Overtrump, UndenufeEleven, Undertrump};
use crate::vocabulary::{color::Color, rank::Rank};
use core::fmt;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

struct Text<T, E> {
    expected: &'static str,
    read: fn(&str) -> Result<T, E>,
}

impl<T, E: fmt::Display> de::Visitor<'_> for Text<T, E> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {} as a string", self.expected)
    }

    fn visit_str<F: de::Error>(self, text: &str) -> Result<T, F> {
        (self.read)(text).map_err(F::custom)
    }
}

macro_rules! as_text {
    ($write:expr, $read:expr, $($type:ident),+) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&format_args!("{:#}", $write(self)))
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(Text { expected: stringify!($type), read: $read })
            }
        }
    )+};
}

as_text!(
    core::convert::identity,
    str::parse,
    Color,
    Rank,
    Contract,
    PlayerId,
    TeamId,
    Side,
    Bid,
    Call,
    Action
);
as_text!(
    core::convert::identity,
    str::parse,
    Card,
    CardSet,
    Deal,
    Score,
    Trick,
    TurnState
);
as_text!(
    |option: &Self| option.word(),
    Self::of_word,
    Calling,
    CountingOrder,
    Overtrump,
    WeisRule,
    CoiffeurPoints,
    Feat,
    Predictions,
    PushBack,
    UndenufeEleven,
    Undertrump,
    WeisLapse,
    ZeroBonus
);
as_text!(record::write, record::read, Table);
