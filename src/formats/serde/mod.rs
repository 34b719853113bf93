//! Serde for the public value types. Whatever is read passes the checks of its type's constructor.

mod events;
mod grown;
pub mod migration;
mod noted;
mod results;
mod rules;
mod text;
mod values;
mod view;
mod view_replay;
mod view_start;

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

use {through_copy, through_parts};
