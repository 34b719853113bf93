//! What an app shows: words, the slate, pictures and plain data.

#[cfg(feature = "pictures")]
pub mod pictures;
pub mod slate;
#[cfg(feature = "serde")]
pub mod snapshot;
pub mod words;
