//! The words for the rules' options in records and in serde's forms. They never change.

use crate::rules::options::{Calling, CountingOrder, WeisRule};
use crate::vocabulary::parse::{ParseError, is_one_of};
use crate::vocabulary::trick_rules::Overtrump;

pub(super) trait OptionWord: Sized {
    fn word(self) -> &'static str;
    fn of_word(word: &str) -> Result<Self, ParseError>;
}

macro_rules! option_words {
    ($option:ident, $what:literal, $first:ident = $first_word:literal $(, $other:ident = $word:literal)*) => {
        impl OptionWord for $option {
            fn word(self) -> &'static str {
                match self {
                    Self::$first => $first_word,
                    $(Self::$other => $word,)*
                }
            }

            fn of_word(word: &str) -> Result<Self, ParseError> {
                let known = [Self::$first $(, Self::$other)*].into_iter().find(|known| is_one_of(word, &[known.word()]));
                known.ok_or_else(|| ParseError::new(word, $what, concat!("use ", $first_word $(, " or ", $word)*)))
            }
        }
    };
}

option_words!(
    WeisRule,
    "a kind of Weis",
    Large = "large",
    Small = "small",
    Off = "off"
);
option_words!(
    Overtrump,
    "an overtrump rule",
    Optional = "optional",
    Required = "required"
);
option_words!(
    Calling,
    "a way of calling",
    Schieber = "schieber",
    Drawn = "drawn"
);
option_words!(
    CountingOrder,
    "an order of counting",
    StoeckWeisStich = "stoeck-weis-stich",
    StoeckStichWeis = "stoeck-stich-weis"
);
