use alloc::string::{String, ToString};
use core::fmt;

/// Why a record or a log cannot be read: "line 23: player 3 may not undertrump with ♢K".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    line: Option<usize>,
    cause: String,
}

impl ReadError {
    /// The number of the line at fault, from 1. A single jass-kit message has none.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What is wrong, without the line.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl core::error::Error for ReadError {}

/// A cause that has no line yet. Any error or message becomes one with `?`.
#[derive(Debug)]
pub(super) struct Fault(pub(super) String);

impl<E: fmt::Display> From<E> for Fault {
    #[cold]
    fn from(cause: E) -> Self {
        Self(cause.to_string())
    }
}

impl Fault {
    pub(super) fn at(self, line: impl Into<Option<usize>>) -> ReadError {
        ReadError {
            line: line.into(),
            cause: self.0,
        }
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
pub(super) use ensure;
