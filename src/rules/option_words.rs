//! The words for the rules' options in records and in serde's forms. They never change.

use super::coiffeur::CoiffeurPoints;
use super::options::{
    Calling, CountingOrder, Feat, Predictions, PushBack, WeisLapse, WeisRule, ZeroBonus,
};
use crate::vocabulary::parse::{ParseError, is_one_of};
use crate::vocabulary::trick_rules::{Overtrump, UndenufeEleven, Undertrump};

pub(crate) trait OptionWord: Sized {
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
    Drawn = "drawn",
    Coiffeur = "coiffeur",
    Differenzler = "differenzler",
    Bieter = "bieter",
    SidiBarrani = "sidi-barrani",
    Molotow = "molotow"
);
option_words!(
    Predictions,
    "a way of predicting",
    Hidden = "hidden",
    Open = "open"
);
option_words!(
    ZeroBonus,
    "a rule on the bonus for 0",
    Never = "never",
    WithTrick = "with-trick"
);
option_words!(
    CountingOrder,
    "an order of counting",
    StoeckWeisStich = "stoeck-weis-stich",
    StoeckStichWeis = "stoeck-stich-weis"
);
option_words!(
    PushBack,
    "a rule on pushing back",
    Never = "off",
    Once = "on"
);
option_words!(
    Undertrump,
    "an undertrump rule",
    OnlyTrumps = "only-trumps",
    WhenVoid = "void",
    Always = "always"
);
option_words!(
    UndenufeEleven,
    "the card that is worth 11",
    Six = "six",
    Ace = "ace"
);
option_words!(
    WeisLapse,
    "a rule on lapsing Weis",
    Never = "never",
    WithoutTrick = "without-trick"
);
option_words!(
    CoiffeurPoints,
    "a way of writing a row",
    Exact = "exact",
    Tens = "tens",
    Rounded = "rounded"
);
option_words!(
    Feat,
    "a feat",
    Berg = "berg",
    Win = "win",
    Match = "match",
    Schneider = "schneider",
    Kontermatsch = "kontermatsch"
);
