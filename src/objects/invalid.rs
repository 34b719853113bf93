use alloc::string::{String, ToString};
use core::fmt;

/// Numbers or parts that make no valid value. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("invalid {what}: {cause}")]
pub struct InvalidValue {
    what: &'static str,
    cause: String,
}

impl InvalidValue {
    #[cold]
    pub(crate) fn new(what: &'static str, cause: impl fmt::Display) -> Self {
        Self {
            what,
            cause: cause.to_string(),
        }
    }

    pub(crate) fn cause(&self) -> &str {
        &self.cause
    }
}
