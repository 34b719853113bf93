//! A JSON object that is spread over several lines.

use crate::formats::jass_kit::MAX_BYTES;
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::io::{self, Read};

/// Whether the object that begins in `line` is sound so far, and not closed there.
pub(super) fn is_cut_short(line: &str) -> bool {
    let object = &line[start_of_object(line)..];
    serde_json::from_str::<IgnoredAny>(object).is_err_and(|error| error.is_eof())
}

/// The text from `first` to the line of `rest` that closes its object. Of a broken or overlong object, all of `rest`
/// is taken, so that it gives one error.
pub(super) fn whole_object(first: &str, rest: impl Iterator<Item = impl AsRef<str>>) -> String {
    let mut feed = Feed {
        rest: rest.fuse(),
        text: first.into(),
        read: start_of_object(first),
    };
    // The parser asks for no byte past the closing brace, so the next entry's lines stay where they are.
    if IgnoredAny::deserialize(&mut serde_json::Deserializer::from_reader(&mut feed)).is_err() {
        feed.rest.for_each(drop);
    }
    feed.text
}

/// Swisslos puts a date before it.
fn start_of_object(line: &str) -> usize {
    line.find('{').unwrap_or(0)
}

/// Hands the parser one line after the other, and keeps them.
struct Feed<I> {
    rest: I,
    text: String,
    /// How many bytes of `text` the parser has had.
    read: usize,
}

impl<I: Iterator<Item: AsRef<str>>> Read for Feed<I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.read == self.text.len()
            && self.text.len() <= MAX_BYTES
            && let Some(line) = self.rest.next()
        {
            self.text.extend(["\n", line.as_ref()]);
        }
        let count = (&self.text.as_bytes()[self.read..]).read(buffer)?;
        self.read += count;
        Ok(count)
    }
}
