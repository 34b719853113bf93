//! What an app shows: words, the slate, pictures and plain data.

#[cfg(feature = "pictures")]
#[cfg(any())] // PORT
pub mod pictures;
#[cfg(any())] // PORT
pub mod slate;
#[cfg(feature = "serde")]
pub mod snapshot;
#[cfg(any())] // PORT
pub mod words;
