//! `Names`, and the choices of language and suits that it is made of.

use super::spelling::fold;
use super::written::{Deck, LANGUAGES, Written};
use crate::objects::card::Card;
use crate::table::action::Call;
use crate::vocabulary::parse::ParseError;
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank};
use alloc::{format, string::String};
use core::{fmt, str::FromStr};

/// A language for names. It displays as `en de fr it`, and reads from those, from its name and from `de-CH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    English,
    /// German, as it is written in Switzerland.
    German,
    /// French.
    French,
    /// Italian.
    Italian,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::German, Self::French, Self::Italian];

    /// What the language calls itself, such as `Deutsch`.
    pub fn name(self) -> &'static str {
        self.written().language[1]
    }

    fn written(self) -> &'static Written {
        &LANGUAGES[self as usize]
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.written().language[0])
    }
}

impl FromStr for Language {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let word = fold(text.split(['-', '_']).next().unwrap_or(text));
        let named = Self::ALL.iter().copied().find(|language| {
            let names = language.written().language;
            names.iter().any(|name| fold(name) == word)
        });
        named.ok_or_else(|| ParseError::new(text, "a language", "use en, de, fr or it"))
    }
}

/// The pictures on the cards. As text: `french`, `swiss-swisslos`, `swiss-jass-kit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Suits {
    /// Spades, hearts, diamonds and clubs, with jack and queen.
    French,
    /// Shields, roses, acorns and bells, with Banner, Under and Ober.
    #[doc(alias = "German")]
    Swiss(SwissMapping),
}

/// Which Swiss suit is which [`Color`]. Both ways have shields for ♠ and roses for ♡, and they disagree on the rest.
///
/// It matters wherever colours count differently. In [`Rules::schieber_2500`](crate::Rules::schieber_2500) ♠ and ♣
/// count twice, which are the customary shields and bells only with [`SwissMapping::Swisslos`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SwissMapping {
    /// Acorns are ♢ and bells are ♣.
    Swisslos,
    /// Bells are ♢ and acorns are ♣.
    JassKit,
}

impl SwissMapping {
    /// The colour that has the place of `color` under the Swisslos mapping, and the other way round.
    pub(crate) fn exchange(self, color: Color) -> Color {
        match (self, color) {
            (Self::JassKit, Color::Diamond) => Color::Club,
            (Self::JassKit, Color::Club) => Color::Diamond,
            _ => color,
        }
    }
}

impl fmt::Display for Suits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::French => "french",
            Self::Swiss(SwissMapping::Swisslos) => "swiss-swisslos",
            Self::Swiss(SwissMapping::JassKit) => "swiss-jass-kit",
        })
    }
}

impl FromStr for Suits {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match fold(text).as_str() {
            "french" => Ok(Self::French),
            "swissswisslos" | "swisslos" => Ok(Self::Swiss(SwissMapping::Swisslos)),
            "swissjasskit" | "jasskit" => Ok(Self::Swiss(SwissMapping::JassKit)),
            _ => {
                let advice =
                    "use french, swiss-swisslos (acorns are ♢) or swiss-jass-kit (bells are ♢)";
                Err(ParseError::new(text, "a choice of suits", advice))
            }
        }
    }
}

/// The names in one language for one kind of cards, to show and to read back.
///
/// Names are for people, and their wording may improve: store values with `Display` instead.
///
/// ```
/// use jass::names::{Language, Names, Suits};
/// use jass::{Color, Contract};
///
/// let names = Names::new(Language::French, Suits::French);
/// assert_eq!(names.card("♡J".parse()?), "Valet de cœur");
/// assert_eq!(names.contract(Contract::Obenabe), "De haut en bas");
/// assert_eq!(names.parse_card_in("le bour", Color::Heart), names.parse_card("valet de coeur"));
/// # Ok::<(), jass::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Names {
    language: Language,
    suits: Suits,
}

/// English with French suits, which reads what a program writes and any whole name that needs no [`SwissMapping`].
impl Default for Names {
    fn default() -> Self {
        Self::new(Language::English, Suits::French)
    }
}

impl Names {
    /// The names in `language` for cards with these `suits`.
    pub const fn new(language: Language, suits: Suits) -> Self {
        Self { language, suits }
    }

    /// The language.
    pub const fn language(self) -> Language {
        self.language
    }

    /// The suits.
    pub const fn suits(self) -> Suits {
        self.suits
    }

    fn deck(self) -> &'static Deck {
        match self.suits {
            Suits::French => &self.language.written().french,
            Suits::Swiss(_) => &self.language.written().swiss,
        }
    }

    /// A colour's name, such as `Schellen`.
    #[doc(alias = "suit")]
    pub fn color(self, color: Color) -> &'static str {
        match self.suits {
            Suits::French => self.deck().colors[color.index()],
            Suits::Swiss(mapping) => self.deck().colors[mapping.exchange(color).index()],
        }
    }

    /// A rank's name, such as `Under`.
    pub fn rank(self, rank: Rank) -> &'static str {
        match rank.index().checked_sub(Rank::Ten.index()) {
            Some(place) => self.deck().high_ranks[place],
            None => self.language.written().low_ranks[rank.index()],
        }
    }

    /// What stands for a rank in the corner of a card: its number, or an initial such as `U`.
    pub fn rank_sign(self, rank: Rank) -> &'static str {
        ["6", "7", "8", "9", "10"]
            .get(rank.index())
            .copied()
            .unwrap_or_else(|| &self.rank(rank)[..1])
    }

    /// A card's name, such as `Queen of Hearts`, `Rosen Ober`, `Dame de cœur` or `Donna di cuori`.
    pub fn card(self, card: Card) -> String {
        let (color, rank) = (self.color(card.color()), self.rank(card.rank()));
        match self.language {
            Language::English => format!("{rank} of {color}"),
            Language::German => format!("{color} {rank}"),
            Language::French if color.starts_with('É') => {
                format!("{rank} d'{}", color.to_lowercase())
            }
            Language::French => format!("{rank} de {}", color.to_lowercase()),
            Language::Italian => format!("{rank} di {}", color.to_lowercase()),
        }
    }

    /// A contract's name: that of its trump colour, or one such as `Obenabe`.
    pub fn contract(self, contract: impl Into<Contract>) -> &'static str {
        let written = self.language.written();
        match contract.into() {
            Contract::Trump(color) => self.color(color),
            Contract::Obenabe => written.obenabe,
            Contract::Undenufe => written.undenufe,
            Contract::SlalomTop => written.slalom[0],
            Contract::SlalomBottom => written.slalom[1],
            Contract::GuschtiTop => written.guschti[0],
            Contract::GuschtiBottom => written.guschti[1],
            Contract::Guschti4Top => written.guschti4[0],
            Contract::Guschti4Bottom => written.guschti4[1],
            Contract::Misere => "Misère",
        }
    }

    /// A call's name: that of its contract, or a verb such as `Schieben`.
    pub fn call(self, call: impl Into<Call>) -> &'static str {
        match call.into() {
            Call::Contract(contract) | Call::Row { contract, .. } => self.contract(contract),
            Call::Push => self.language.written().push,
        }
    }
}
