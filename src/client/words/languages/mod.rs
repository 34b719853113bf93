//! All texts, in one file a language.
//!
//! To add a text, give it a key and a line in `en.rs`. The build then fails until the other files have that key, and a
//! test until they have its gaps.

use crate::formats::names::Language;

macro_rules! english_terms {
    ($($key:ident: $text:literal,)*) => {
        /// A word or two that any Jass table shows. [`Words::term`](crate::words::Words::term) gives it in a language.
        /// Words that any program has, such as Save or Close, are left to the app.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Term {
            $(#[doc = concat!("“", $text, "”")] $key,)*
        }

        impl Term {
            /// Every term.
            pub const ALL: &[Self] = &[$(Self::$key),*];
        }

        terms! { $($key: $text,)* }
    };
}

macro_rules! english_phrases {
    ($($key:ident: $text:literal,)*) => {
        /// The key of a sentence, or of a part of one.
        #[derive(Clone, Copy, Debug)]
        #[cfg_attr(not(feature = "std"), allow(dead_code, reason = "the bots' levels need `std`"))]
        pub(in crate::client::words) enum Phrase {
            $($key,)*
        }

        #[cfg(test)]
        pub(super) const PHRASES: &[Phrase] = &[$(Phrase::$key),*];

        phrases! { $($key: $text,)* }
    };
}

macro_rules! terms {
    ($($key:ident: $text:literal,)*) => {
        pub(super) fn term(term: super::Term) -> &'static str {
            match term {
                $(super::Term::$key => $text,)*
            }
        }
    };
}

macro_rules! phrases {
    ($($key:ident: $text:literal,)*) => {
        pub(super) fn phrase(phrase: super::Phrase) -> &'static str {
            match phrase {
                $(super::Phrase::$key => $text,)*
            }
        }
    };
}

mod de;
mod en;
mod fr;
mod it;

pub(super) use en::Phrase;
pub use en::Term;

impl Term {
    pub(super) fn text(self, language: Language) -> &'static str {
        match language {
            Language::English => en::term(self),
            Language::German => de::term(self),
            Language::French => fr::term(self),
            Language::Italian => it::term(self),
        }
    }
}

impl Phrase {
    pub(super) fn text(self, language: Language) -> &'static str {
        match language {
            Language::English => en::phrase(self),
            Language::German => de::phrase(self),
            Language::French => fr::phrase(self),
            Language::Italian => it::phrase(self),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::{collections::BTreeSet, string::String};

    fn gaps(text: &str) -> BTreeSet<&str> {
        let starts = text.split('{').skip(1);
        starts.filter_map(|rest| rest.split('}').next()).collect()
    }

    #[test]
    fn each_language_has_the_gaps_of_english_and_closes_its_brackets() {
        for &phrase in en::PHRASES {
            for &language in Language::ALL {
                let text = phrase.text(language);
                assert_eq!(gaps(text), gaps(en::phrase(phrase)), "{phrase:?}: {text}");
                let marks: String = text.matches(['{', '}', '[', '|', ']']).collect();
                let marks = marks.replace("[|||]", "[|]");
                let unpaired = marks.split("{}").flat_map(|part| part.split("[|]"));
                assert_eq!(unpaired.collect::<String>(), "", "{phrase:?}: {text}");
                assert!(!text.contains('[') || text.contains("{who}"), "{text}");
            }
        }
    }
}
