use crate::support::text;
use alloc::string::{String, ToString};
use core::fmt::Display;

/// Text that does not spell the value it was read as. The message quotes the text and names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{text}\" is not {expected}: {cause}")]
pub struct ParseError {
    text: String,
    expected: &'static str,
    cause: String,
}

impl ParseError {
    #[cold]
    pub(crate) fn new(text: &str, expected: &'static str, cause: impl Display) -> Self {
        Self {
            text: text::excerpt(text::trim(text)),
            expected,
            cause: cause.to_string(),
        }
    }
}

/// The trimmed rest of `text` after `words`, in any case and with any space between them.
pub(crate) fn after_word<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    words.split(' ').try_fold(text::trim(text), |text, word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then(|| text::trim(rest))
    })
}

/// Whether `text` is one of `words`, in any case and with any space around it.
pub(crate) fn is_one_of(text: &str, words: &[&str]) -> bool {
    words
        .iter()
        .any(|word| text::trim(text).eq_ignore_ascii_case(word))
}
