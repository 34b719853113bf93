//! The shapes of the JSON, before any rule is checked. Unknown fields are passed over, and `null` is a missing value.

use super::codes;
use crate::formats::error::{Fault, ensure};
use crate::objects::card::Card;
use crate::support::text;
use core::fmt;
use serde::Deserialize;
use serde::de::{self, DeserializeOwned, Deserializer, SeqAccess, Visitor};
use serde_json::Value;

/// The longest message or log line that is read: 1 MiB.
pub const MAX_BYTES: usize = 1 << 20;

/// A state, an observation or a round of Swisslos; or a log line, which has one of them inside.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a jass-kit object")]
pub(super) struct Object {
    pub(super) version: Option<String>,
    #[serde(default, deserialize_with = "number")]
    pub(super) trump: Option<i64>,
    #[serde(default, deserialize_with = "number")]
    pub(super) dealer: Option<i64>,
    #[serde(default, deserialize_with = "number")]
    pub(super) current_player: Option<i64>,
    #[serde(default, deserialize_with = "number")]
    pub(super) player_view: Option<i64>,
    #[serde(default, deserialize_with = "number")]
    pub(super) forehand: Option<i64>,
    #[serde(default, deserialize_with = "number")]
    pub(super) tss: Option<i64>,
    pub(super) tricks: Option<Vec<Trick>>,
    pub(super) player: Option<Vec<Option<Seat>>>,
    pub(super) jass_typ: Option<String>,

    /// What a writer puts in the place of a game that it cannot write.
    pub(super) error: Option<Value>,
    pub(super) game: Option<Box<Object>>,
    pub(super) obs: Option<Box<Object>>,
    pub(super) rounds: Option<Vec<Option<Box<Object>>>>,
    #[serde(default, deserialize_with = "number")]
    pub(super) action: Option<i64>,
    pub(super) date: Option<String>,
    #[serde(rename = "player_id", default, deserialize_with = "number")]
    pub(super) player_id: Option<i64>,
    #[serde(rename = "player_ids", alias = "players")]
    pub(super) player_ids: Option<Vec<Id>>,
}

#[derive(Deserialize)]
#[serde(transparent)]
pub(super) struct Id(#[serde(deserialize_with = "number")] pub(super) Option<i64>);

#[derive(Deserialize)]
#[serde(expecting = "a trick")]
pub(super) struct Trick {
    cards: Option<Cards<4>>,
    #[serde(default, deserialize_with = "number")]
    pub(super) points: Option<i64>,
    #[serde(default, deserialize_with = "number")]
    pub(super) win: Option<i64>,
    #[serde(default, deserialize_with = "number")]
    pub(super) first: Option<i64>,
    ai: Option<Value>,
}

#[derive(Deserialize)]
#[serde(expecting = "a player with a hand")]
pub(super) struct Seat {
    hand: Option<Cards<9>>,
    ai: Option<Value>,
}

impl Object {
    pub(super) fn tricks(&self) -> &[Trick] {
        self.tricks.as_deref().unwrap_or_default()
    }

    pub(super) fn hand(&self, seat: usize) -> impl Iterator<Item = Card> {
        let hand = self
            .player
            .as_ref()
            .and_then(|seats| seats.get(seat)?.as_ref()?.hand.as_ref());
        hand.map_or([None; 9], |hand| hand.0).into_iter().flatten()
    }

    /// Whether Swisslos has marked a seat or a card as its computer's.
    pub(super) fn has_stand_in(&self) -> bool {
        let seats = self.player.iter().flatten().flatten().map(|seat| &seat.ai);
        self.tricks()
            .iter()
            .map(|trick| &trick.ai)
            .chain(seats)
            .flatten()
            .any(|mark| match mark {
                Value::String(places) => places.contains('1'),
                _ => *mark == true || *mark == 1,
            })
    }
}

impl Trick {
    pub(super) fn cards(&self) -> impl Iterator<Item = Card> {
        self.cards
            .as_ref()
            .map_or([None; 4], |cards| cards.0)
            .into_iter()
            .flatten()
    }
}

/// A whole number or `null`. Data frames and spreadsheets turn 13 into `13.0` or `"13"`.
fn number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<i64>, D::Error> {
    deserializer.deserialize_any(Number)
}

struct Number;

impl Visitor<'_> for Number {
    type Value = Option<i64>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_unit<E>(self) -> Result<Option<i64>, E> {
        Ok(None)
    }

    fn visit_i64<E>(self, number: i64) -> Result<Option<i64>, E> {
        Ok(Some(number))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Option<i64>, E> {
        number
            .try_into()
            .map(Some)
            .map_err(|_| E::custom(format_args!("{number} is too large")))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Option<i64>, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_str<E: de::Error>(self, digits: &str) -> Result<Option<i64>, E> {
        let number = digits.trim().parse().map(Some);
        number.map_err(|_| {
            E::custom(format_args!(
                "\"{}\" is no whole number",
                text::excerpt(digits)
            ))
        })
    }
}

/// At most `N` cards, read without allocating.
struct Cards<const N: usize>([Option<Card>; N]);

impl<'de, const N: usize> Deserialize<'de> for Cards<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self([None; N]))
    }
}

impl<'de, const N: usize> Visitor<'de> for Cards<N> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of cards")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        let mut places = self.0.iter_mut();
        while let Some(card) = list.next_element_seed(CardCode)? {
            *places.next().ok_or_else(|| {
                de::Error::custom(format_args!("there are more than {N} cards"))
            })? = Some(card);
        }
        Ok(self)
    }
}

struct CardCode;

impl<'de> de::DeserializeSeed<'de> for CardCode {
    type Value = Card;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Card, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for CardCode {
    type Value = Card;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a card such as \"D10\"")
    }

    fn visit_str<E: de::Error>(self, code: &str) -> Result<Card, E> {
        codes::plain_card(code).map_or_else(|| code.parse().map_err(E::custom), Ok)
    }
}

const PLAYER_ROUND: &str = "\"forehand\" is true or false, as in the player rounds of jass-kit 1, which cannot be \
    read; jass-kit 2 writes -1, 0 or 1";

/// Whether `value` is such a round, or a log line with one inside.
fn is_player_round(value: &Value) -> bool {
    let mut inside = value
        .as_object()
        .into_iter()
        .flat_map(|fields| fields.values());
    value["forehand"].is_boolean() || inside.any(|inner| inner["forehand"].is_boolean())
}

pub(super) fn check_size(text: &str) -> Result<(), Fault> {
    ensure!(
        text.len() <= MAX_BYTES,
        "the message is longer than {MAX_BYTES} bytes"
    );
    Ok(())
}

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    check_size(text)?;
    let text = text::trim(text);
    ensure!(
        text.starts_with('{'),
        "\"{}\" is not a JSON object",
        text::excerpt(text)
    );
    serde_json::from_str(text).map_err(|error| {
        if error.is_eof() {
            return "the JSON is cut short".into();
        }
        if serde_json::from_str(text).is_ok_and(|object| is_player_round(&object)) {
            return PLAYER_ROUND.into();
        }
        // The message can quote a string of any length, and its line number would be taken for the file's.
        let message = error.to_string();
        let cause = message
            .rsplit_once(" at line ")
            .map_or(&*message, |(cause, _)| cause);
        let cause = match cause.rsplit_once(", expected ") {
            Some((found, expected)) => format!(
                "{}, expected {}",
                text::excerpt(found),
                text::excerpt(expected)
            ),
            None => cause.into(),
        };
        match error.line() {
            1 => format_args!("bad JSON at column {}: {cause}", error.column()).into(),
            line => format_args!("bad JSON in the object's line {line}: {cause}").into(),
        }
    })
}
