//! The cause of a refusal, on its way to the error that names its place.

use alloc::string::{String, ToString};
use core::fmt;

/// Any error or message becomes one with `?`.
#[derive(Debug)]
pub(crate) struct Fault(pub(crate) String);

impl<E: fmt::Display> From<E> for Fault {
    #[cold]
    fn from(cause: E) -> Self {
        Self(cause.to_string())
    }
}

/// Returns a [`Fault`] with this message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err(format_args!($($message)+).into());
        }
    };
}
pub(crate) use ensure;
