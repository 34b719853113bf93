//! Sentences with gaps.
//!
//! In a template, `{name}` is a gap, and `[takes|take]` has one form for any player and one for the reader. Two
//! more forms may follow, for a subject of several players.

use super::languages::Phrase;
use crate::formats::names::Language;
use alloc::string::{String, ToString};
use core::fmt::Display;

/// Whom a sentence is about, which decides the form of its verb.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    Other,
    Reader,
    Others,
    ReaderAndOthers,
}

/// The language, and the form of verbs.
#[derive(Clone, Copy)]
pub(super) struct Voice {
    pub(super) language: Language,
    pub(super) subject: Subject,
}

impl Voice {
    /// Fills the gaps in one pass, so that a brace in a player's name stays text.
    pub(super) fn fill(self, phrase: Phrase, gaps: &[(&str, &dyn Display)]) -> String {
        let mut sentence = String::new();
        let mut rest = phrase.text(self.language);
        while let Some((plain, marked)) = rest.find(['{', '[']).map(|at| rest.split_at(at)) {
            self.push_plain(&mut sentence, plain);
            let (inside, after) = marked[1..].split_once(['}', ']']).expect("a closed gap");
            if inside.contains('|') {
                // Of two forms, each serves for one player and for several.
                sentence.extend(inside.split('|').cycle().nth(self.subject as usize));
            } else {
                let gap = gaps.iter().find(|(name, _)| *name == inside);
                sentence += &gap.expect("a value for each gap").1.to_string();
            }
            rest = after;
        }
        self.push_plain(&mut sentence, rest);
        sentence
    }

    /// French has a space before `:`, `;`, `!` and `?`, at which a line must not break.
    fn push_plain(self, sentence: &mut String, plain: &str) {
        for c in plain.chars() {
            if matches!(c, ':' | ';' | '!' | '?') && sentence.ends_with(' ') {
                sentence.pop();
                sentence.push('\u{a0}');
            }
            sentence.push(c);
        }
    }
}

/// `say!(voice, phrase, a, b)` fills the gaps `{a}` and `{b}` from those variables.
macro_rules! say {
    ($voice:expr, $text:expr $(, $gap:ident)* $(,)?) => {
        $voice.fill($text, &[$((stringify!($gap), &$gap)),*])
    };
}
pub(super) use say;
