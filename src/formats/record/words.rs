//! The words of one line. Punctuation is only for the eye, and `#` begins a comment.

use crate::formats::error::{Fault, ensure};
use crate::formats::names::{Names, Suits, SwissMapping};
use crate::objects::card::Card;
use crate::support::text::excerpt;
use crate::table::action::Call;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::{parse::ParseError, seats::PlayerId};
use alloc::{string::String, vec, vec::Vec};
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

/// The first word of a line, as the reader compares it.
pub(super) fn keyword(word: &str) -> String {
    word.to_lowercase().replace('ö', "oe")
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

    pub(super) fn card(&mut self) -> Result<Card, Fault> {
        self.in_any_words("a card", Names::parse_card)
    }

    pub(super) fn contract(&mut self) -> Result<Contract, Fault> {
        self.in_any_words("a contract", |names, word| {
            let swiss = Names::new(names.language(), Suits::Swiss(SwissMapping::Swisslos));
            match names.parse_contract(word) {
                // The advice for a code lists every contract. Only a Swiss suit needs other advice.
                Err(_) if swiss.parse_contract(word).is_err() => word.parse(),
                by_name => by_name,
            }
        })
    }

    /// Passes over a push in any language, if one comes next. Some take two words: `je chibre`.
    pub(super) fn skip_push(&mut self) -> bool {
        let mut ahead = *self;
        if ahead
            .peek()
            .is_some_and(|word| word.parse::<Contract>().is_ok())
        {
            return false;
        }
        for _ in 0..2 {
            ahead.next();
            let said = &self.0[..self.0.len() - ahead.0.len()];
            if Names::default().parse_call(said) == Ok(Call::Push) {
                *self = ahead;
                return true;
            }
        }
        false
    }

    /// A value by its code, or else as players name it: `A♣`, `Herz`.
    fn in_any_words<T: FromStr<Err = ParseError>>(
        &mut self,
        what: &str,
        by_name: fn(Names, &str) -> Result<T, ParseError>,
    ) -> Result<T, Fault> {
        let word = self.word(what)?;
        Ok(word.parse().or_else(|_| by_name(Names::default(), word))?)
    }

    /// One item or more, up to the end of the line.
    pub(super) fn list<T>(
        &mut self,
        item: impl Fn(&mut Self) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let mut items = vec![item(self)?];
        while self.peek().is_some() {
            items.push(item(self)?);
        }
        Ok(items)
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

    /// All before the word `end`, or the whole rest if that does not come.
    pub(super) fn up_to(&mut self, end: &str) -> &'a str {
        let all = self.0;
        while self
            .peek()
            .is_some_and(|word| !word.eq_ignore_ascii_case(end))
        {
            self.next();
        }
        all[..all.len() - self.0.len()].trim_start_matches([' ', '\t', ':', '='])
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
