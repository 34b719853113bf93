//! How a frozen form says what it has no field for.
//!
//! Formats without field names, such as bincode, cannot take a new field without losing the values saved before. So
//! there the news rides in a field that is a string already: `"player 1; pushes 2"`. A value that has no news is
//! written as it always was, and an older release refuses one that has, and never misreads it.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{fmt, str::FromStr};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A value that is text, and the notes after it.
#[derive(PartialEq)]
pub(super) struct Noted<T>(pub(super) T, pub(super) Vec<String>);

impl<T> Noted<T> {
    /// The value with one note, if there is anything to note.
    pub(super) fn new(value: T, note: Option<impl ToString>) -> Self {
        Self(value, note.iter().map(ToString::to_string).collect())
    }

    /// Whether the value has `note`. Any other note is refused.
    pub(super) fn has_only(&self, note: &str) -> Result<bool, &'static str> {
        match self.1.as_slice() {
            [] => Ok(false),
            [only] if only == note => Ok(true),
            _ => Err("a note after \";\" is unknown"),
        }
    }
}

impl<T: fmt::Display> Serialize for Noted<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let value = alloc::format!("{:#}", self.0);
        serializer.serialize_str(&self.1.iter().fold(value, |text, note| text + "; " + note))
    }
}

impl<'de, T: FromStr<Err: fmt::Display>> Deserialize<'de> for Noted<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let mut parts = text.split(';');
        let value = parts
            .next()
            .unwrap_or_default()
            .parse()
            .map_err(de::Error::custom)?;
        Ok(Self(
            value,
            parts.map(|note| note.trim().to_string()).collect(),
        ))
    }
}
