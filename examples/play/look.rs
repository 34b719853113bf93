//! How cards, contracts and players appear.

use crate::canvas::{Style, styled};
use crate::seats::YOU;
use jass::names::{Language, Names, Suits, SwissMapping};
use jass::{ByPlayer, Call, Card, CardSet, Color, Contract, PlayerId, TeamId};

/// A colour on a white card, so that it shows on a dark terminal and on a light one, and on a greyed card.
#[derive(Clone, Copy)]
pub struct Ink {
    pub bright: Style,
    pub greyed: Style,
}

const BLACK: Ink = Ink {
    bright: "48;5;231;38;5;16",
    greyed: "48;5;246;38;5;235",
};
const RED: Ink = Ink {
    bright: "48;5;231;38;5;160",
    greyed: "48;5;246;38;5;88",
};
const BLUE: Ink = Ink {
    bright: "48;5;231;38;5;25",
    greyed: "48;5;246;38;5;18",
};
const GREEN: Ink = Ink {
    bright: "48;5;231;38;5;28",
    greyed: "48;5;246;38;5;22",
};
const GOLD: Ink = Ink {
    bright: "48;5;231;38;5;130",
    greyed: "48;5;246;38;5;58",
};

pub struct Look {
    pub names: Names,
    pub players: ByPlayer<String>,
}

impl Look {
    /// A colour's symbol and ink.
    pub fn suit(&self, color: Color) -> (char, Ink) {
        match (self.names.suits(), color) {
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
        let (sign, (symbol, _)) = (self.names.rank_sign(card.rank()), self.suit(card.color()));
        match self.names.suits() {
            Suits::French => [
                format!("{sign}{symbol}"),
                format!("{:>width$}", format!("{symbol}{sign}")),
            ],
            _ => [
                format!("{sign:<0$}{symbol}", width - 1),
                self.names.color(card.color()).into(),
            ],
        }
    }

    /// A card in a sentence.
    pub fn card(&self, card: Card) -> String {
        styled(self.suit(card.color()).1.bright, self.names.card(card))
    }

    /// Cards in a list.
    pub fn cards(&self, cards: impl IntoIterator<Item = Card>) -> String {
        let chip = |card: Card| {
            let (symbol, ink) = self.suit(card.color());
            styled(
                ink.bright,
                format_args!("{symbol}{}", self.names.rank_sign(card.rank())),
            )
        };
        cards.into_iter().map(chip).collect::<Vec<_>>().join(" ")
    }

    pub fn call(&self, call: impl Into<Call>) -> String {
        let call = call.into();
        let (symbol, ink) = match call {
            Call::Contract(Contract::Trump(color)) => self.suit(color),
            Call::Contract(Contract::Obenabe) => ('↓', BLACK),
            Call::Contract(Contract::Undenufe) => ('↑', BLACK),
            _ => ('→', BLACK),
        };
        styled(
            ink.bright,
            format_args!("{symbol} {}", self.names.call(call)),
        )
    }

    /// "Eiger takes", or "You take".
    pub fn does(&self, player: PlayerId, verb: &str) -> String {
        let name = &self.players[player];
        let ending = if verb.ends_with("sh") { "es" } else { "s" };
        format!("{name} {verb}{}", if name == YOU { "" } else { ending })
    }

    pub fn team(&self, team: TeamId) -> String {
        let [first, second] = team.players();
        format!("{} & {}", self.players[first], self.players[second])
    }

    /// What a team that takes every trick cries.
    pub fn match_word(&self) -> &'static str {
        if self.names.language() == Language::German {
            "Matsch"
        } else {
            "Match"
        }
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
