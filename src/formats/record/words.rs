//! The words of one line. Punctuation is only for the eye, and `#` begins a comment.

use crate::formats::error::{Fault, ensure};
use crate::support::text::excerpt;
use crate::vocabulary::{parse::ParseError, seats::PlayerId};
use core::str::FromStr;

/// What is left of a line.
#[derive(Clone, Copy)]
pub(super) struct Words<'a>(pub(super) &'a str);

fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            ',' | ';' | ':' | '=' | '(' | ')' | '{' | '}' | '\u{feff}'
        )
}

impl<'a> Words<'a> {
    pub(super) fn next(&mut self) -> Option<&'a str> {
        let rest = self.0.trim_start_matches(is_separator);
        let (word, rest) = rest.split_at(
            rest.find(|c| is_separator(c) || c == '#')
                .unwrap_or(rest.len()),
        );
        self.0 = rest;
        Some(word).filter(|word| !word.is_empty())
    }

    pub(super) fn peek(mut self) -> Option<&'a str> {
        self.next()
    }

    /// Passes over the words of `phrase`, if they come next.
    pub(super) fn skip(&mut self, phrase: &str) -> bool {
        let mut ahead = *self;
        let found = phrase.split(' ').all(|due| {
            ahead
                .next()
                .is_some_and(|word| word.eq_ignore_ascii_case(due))
        });
        if found {
            *self = ahead;
        }
        found
    }

    pub(super) fn word(&mut self, what: &str) -> Result<&'a str, Fault> {
        self.next()
            .ok_or_else(|| format_args!("{what} is missing").into())
    }

    pub(super) fn value<T: FromStr<Err = ParseError>>(&mut self, what: &str) -> Result<T, Fault> {
        Ok(self.word(what)?.parse()?)
    }

    pub(super) fn number<T: FromStr>(&mut self, what: &'static str) -> Result<T, Fault> {
        let word = self.word(what)?;
        Ok(word
            .parse()
            .map_err(|_| ParseError::new(word, what, "write a whole number within its limits"))?)
    }

    /// The next word, if it is a number.
    pub(super) fn optional_number(&mut self) -> Option<usize> {
        let number = self.peek()?.parse().ok()?;
        self.next();
        Some(number)
    }

    pub(super) fn player(&mut self) -> Result<PlayerId, Fault> {
        self.skip("player");
        self.value("a player")
    }

    /// The player after `phrase`, if that comes next.
    pub(super) fn player_after(&mut self, phrase: &str) -> Result<Option<PlayerId>, Fault> {
        self.skip(phrase).then(|| self.player()).transpose()
    }

    /// All up to a comment.
    pub(super) fn rest(&mut self) -> &'a str {
        let rest = core::mem::take(&mut self.0).trim_start_matches([' ', '\t', ':', '=']);
        rest.split_once('#').map_or(rest, |(before, _)| before)
    }

    pub(super) fn finish(self) -> Result<(), Fault> {
        let extra = self.peek().unwrap_or_default();
        ensure!(
            extra.is_empty(),
            "\"{}\" does not belong on this line",
            excerpt(extra)
        );
        Ok(())
    }
}
