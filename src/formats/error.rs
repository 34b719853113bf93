pub(super) use crate::support::fault::{Fault, ensure};
use alloc::string::String;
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

impl Fault {
    pub(super) fn at(self, line: impl Into<Option<usize>>) -> ReadError {
        ReadError {
            line: line.into(),
            cause: self.0,
        }
    }
}
