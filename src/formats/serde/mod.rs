//! Serde for the public value types. Whatever is read passes the checks of its type's constructor.

mod events;
mod noted;
mod rules;
mod text;
mod values;
mod view;

/// Implements both traits through `$form`, a `#[serde(remote)]` copy of the type, and checks what is read.
macro_rules! through_copy {
    ($type:ty, $form:ty) => {
        through_copy!($type, $form, |_| Ok(()));
    };
    ($type:ty, $form:ty, $check:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$form>::serialize(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let check: fn(&Self) -> Result<(), $crate::formats::error::Fault> = $check;
                let value = <$form>::deserialize(deserializer)?;
                check(&value)
                    .map(|()| value)
                    .map_err(|fault| serde::de::Error::custom(fault.0))
            }
        }
    };
}

/// Implements both traits through `$form`, which has `of(&$type) -> Self` and `build(self) -> Result<$type, Fault>`.
macro_rules! through_parts {
    ($type:ty, $form:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$form>::of(self).serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$form>::deserialize(deserializer)?
                    .build()
                    .map_err(|fault| serde::de::Error::custom(fault.0))
            }
        }
    };
}

/// As `through_parts`, for a form that has grown past its `$first_fields`. A binary format gets `noted(&$type)`, which
/// leaves the later fields empty. Either is read from any format, since serde's buffers all claim to be readable.
macro_rules! through_grown_parts {
    ($type:ty, $form:ty, $first_fields:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match serializer.is_human_readable() {
                    true => <$form>::of(self).serialize(serializer),
                    false => <$form>::noted(self).serialize(serializer),
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let grown = $crate::formats::serde::noted::Grown {
                    deserializer,
                    first_fields: $first_fields,
                };
                <$form>::deserialize(grown)?
                    .build()
                    .map_err(|fault| serde::de::Error::custom(fault.0))
            }
        }
    };
}

use {through_copy, through_grown_parts, through_parts};
