//! The flag `--suits`.

use clap::ValueEnum;
use jass::names::{Suits, SwissMapping};

#[derive(Clone, Copy, ValueEnum)]
pub enum Deck {
    /// Spades, hearts, diamonds and clubs
    French,
    /// Shields, roses, acorns and bells; acorns are ♢, and shields and bells count double to 2500
    #[value(alias = "swiss-swisslos")]
    Swiss,
    /// The same, but bells are ♢, as in jass-kit
    SwissJassKit,
}

impl Deck {
    pub fn suits(self) -> Suits {
        match self {
            Self::French => Suits::French,
            Self::Swiss => Suits::Swiss(SwissMapping::Swisslos),
            Self::SwissJassKit => Suits::Swiss(SwissMapping::JassKit),
        }
    }
}
