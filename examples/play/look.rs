//! How cards, contracts and this program's phrases appear.

use crate::canvas::styled;
use crate::phrases::{self, Phrase};
use anstyle::{Ansi256Color, Style};
use jass::names::{Language, Names, Suits, SwissMapping};
use jass::words::Words;
use jass::{Card, CardSet, Color, Contract};
use std::fmt::Display;

/// Text of one colour on another, by their numbers among a terminal's 256.
pub const fn colored(text: u8, ground: u8) -> Style {
    Ansi256Color(text)
        .on_default()
        .bg_color(Some(anstyle::Color::Ansi256(Ansi256Color(ground))))
}

/// A colour on a white card, so that it shows on a dark terminal and on a light one, and on a greyed card.
#[derive(Clone, Copy)]
pub struct Ink {
    pub bright: Style,
    pub greyed: Style,
}

const fn ink(on_white: u8, on_grey: u8) -> Ink {
    const WHITE: u8 = 231;
    const GREY: u8 = 246;
    Ink {
        bright: colored(on_white, WHITE),
        greyed: colored(on_grey, GREY),
    }
}

const BLACK: Ink = ink(16, 235);
const RED: Ink = ink(160, 88);
const BLUE: Ink = ink(25, 18);
const GREEN: Ink = ink(28, 22);
const GOLD: Ink = ink(130, 58);

pub struct Look {
    pub words: Words,
}

impl Look {
    pub fn names(&self) -> Names {
        self.words.names()
    }

    pub fn say(&self, phrase: Phrase) -> &'static str {
        phrases::pick(phrase, self.names().language())
    }

    pub fn fill(&self, phrase: Phrase, gap: impl Display) -> String {
        self.say(phrase).replace("{}", &gap.to_string())
    }

    /// Errors of the library and the system name their cause, but only in English.
    pub fn english_or(
        &self,
        english: impl FnOnce() -> String,
        translated: impl FnOnce() -> String,
    ) -> String {
        match self.names().language() {
            Language::English => english(),
            _ => translated(),
        }
    }

    /// A colour's symbol and ink.
    pub fn suit(&self, color: Color) -> (char, Ink) {
        match (self.names().suits(), color) {
            (Suits::French, _) => {
                [('♠', BLACK), ('♥', RED), ('♦', RED), ('♣', BLACK)][color.index()]
            }
            (_, Color::Spade) => ('▼', BLUE),
            (_, Color::Heart) => ('✿', RED),
            (Suits::Swiss(SwissMapping::Swisslos), Color::Diamond) => ('❦', GREEN),
            (Suits::Swiss(SwissMapping::JassKit), Color::Club) => ('❦', GREEN),
            _ => ('●', GOLD),
        }
    }

    /// The two lines on a card, `width` wide. Swiss suits have no symbols that everybody knows, so they are named.
    pub fn face(&self, card: Card, width: usize) -> [String; 2] {
        let (sign, (symbol, _)) = (self.names().rank_sign(card.rank()), self.suit(card.color()));
        match self.names().suits() {
            Suits::French => [
                format!("{sign}{symbol}"),
                format!("{:>width$}", format!("{symbol}{sign}")),
            ],
            _ => [
                format!("{sign:<0$}{symbol}", width - 1),
                self.names().color(card.color()).into(),
            ],
        }
    }

    /// Cards in a list.
    pub fn cards(&self, cards: impl IntoIterator<Item = Card>) -> String {
        let chip = |card: Card| {
            let (symbol, ink) = self.suit(card.color());
            let sign = self.names().rank_sign(card.rank());
            styled(ink.bright, format_args!("{symbol}{sign}"))
        };
        cards.into_iter().map(chip).collect::<Vec<_>>().join(" ")
    }

    /// A contract's name after the symbol of its first trick, and the ink for both.
    pub fn contract(&self, contract: Contract) -> (Style, String) {
        let (symbol, ink) = match contract.ranked_as(0) {
            _ if contract == Contract::Misere => ('∅', BLACK),
            Contract::Trump(color) => self.suit(color),
            Contract::Undenufe => ('↑', BLACK),
            _ => ('↓', BLACK),
        };
        (
            ink.bright,
            format!("{symbol} {}", self.names().contract(contract)),
        )
    }

    pub fn styled_contract(&self, contract: Contract) -> String {
        let (ink, name) = self.contract(contract);
        styled(ink, name)
    }
}

/// A multiplier, where there is one to speak of.
pub fn times(multiplier: u32) -> String {
    match multiplier {
        1 => String::new(),
        _ => format!(" ×{multiplier}"),
    }
}

/// A hand from left to right: red and black suits alternate, and each runs from the ace down.
pub fn fan(hand: CardSet) -> Vec<Card> {
    let colors = [Color::Spade, Color::Heart, Color::Club, Color::Diamond];
    colors
        .into_iter()
        .flat_map(|color| hand.subset_of_color(color).iter().rev())
        .collect()
}
