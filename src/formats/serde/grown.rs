//! Reading a struct that has gained fields since values of it were first stored.
//!
//! A format without field names, such as postcard, holds only the first fields, and says in a [note](super::noted) what
//! it has beyond them. Any form is read from any format, since serde's own buffers all claim to be readable.

use crate::formats::error::Fault;
use core::{fmt, marker::PhantomData};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A form whose later fields all have defaults.
pub(super) trait Grown<'de>: Deserialize<'de> {
    const NAME: &'static str;
    const FIRST_FIELDS: usize;

    /// Reads the one value that may follow the first fields, if a note announces it.
    fn read_rest<A: SeqAccess<'de>>(&mut self, _rest: A) -> Result<(), A::Error> {
        Ok(())
    }

    /// The form that a string stands for, if it may be given as one.
    fn of_text(_text: &str) -> Option<Result<Self, Fault>> {
        None
    }
}

pub(super) fn read<'de, T: Grown<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    // A format without names asks only how many fields there can be.
    static UNNAMED: [&str; 32] = [""; 32];
    deserializer.deserialize_struct(T::NAME, &UNNAMED[..=T::FIRST_FIELDS], visitor())
}

pub(super) fn visitor<'de, T: Grown<'de>>() -> impl Visitor<'de, Value = T> {
    FormVisitor(PhantomData)
}

struct FormVisitor<T>(PhantomData<T>);

impl<'de, T: Grown<'de>> Visitor<'de> for FormVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "struct {}", T::NAME)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut values: A) -> Result<T, A::Error> {
        let first = First {
            values: &mut values,
            left: T::FIRST_FIELDS,
        };
        let mut form = T::deserialize(SeqAccessDeserializer::new(first))?;
        form.read_rest(values).map(|()| form)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        let form = T::of_text(text).ok_or_else(|| E::invalid_type(Unexpected::Str(text), &self))?;
        form.map_err(|fault| E::custom(fault.0))
    }
}

/// The first values of a sequence, all of which must be there.
struct First<A> {
    values: A,
    left: usize,
}

impl<'de, A: SeqAccess<'de>> SeqAccess<'de> for First<A> {
    type Error = A::Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, A::Error> {
        let Some(left) = self.left.checked_sub(1) else {
            return Ok(None);
        };
        self.left = left;
        let value = self.values.next_element_seed(seed)?;
        value
            .map(Some)
            .ok_or_else(|| de::Error::custom("a field is missing"))
    }
}

/// A field that is written as it is, and that only an older form of another shape may lack.
pub(super) struct Required<T>(pub(super) Option<T>);

impl<T> Required<T> {
    pub(super) fn named(self, name: &str) -> Result<T, Fault> {
        self.0
            .ok_or_else(|| format_args!("missing field `{name}`").into())
    }
}

impl<T> Default for Required<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> From<T> for Required<T> {
    fn from(value: T) -> Self {
        Self(Some(value))
    }
}

impl<T: Serialize> Serialize for Required<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0
            .as_ref()
            .expect("a form that is written is whole")
            .serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Required<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(Self::from)
    }
}
