//! `Words`, and the parts that its sentences are made of.

use super::languages::{Phrase, Term};
use super::template::{Subject, Voice};
use crate::formats::names::Names;
use crate::objects::{card::Card, card_set::CardSet};
use crate::support::text;
use crate::table::setup::DEFAULT_NAMES;
use crate::vocabulary::color::Color;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use crate::vocabulary::side::Side;
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::fmt::Display;

/// The sentences of one table, in one language. See the [module](super) for an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    names: Names,
    players: ByPlayer<String>,
    pub(super) reader: Option<PlayerId>,
}

impl Words {
    /// The words for players with these names: an array of three or four from player 1 on, or a table's `names()`. An
    /// empty name, or a table's default such as `Player 2`, becomes that in the language of `names`. A character that
    /// would break a line or command a terminal becomes a space.
    pub fn new<S: AsRef<str>>(names: Names, players: impl Into<ByPlayer<S>>) -> Self {
        let given = players.into();
        let players = ByPlayer::from_fn(|player| {
            let (name, index) = (given[player].as_ref(), player.index());
            match name.replace(text::is_invisible_control, " ").trim() {
                name if name.is_empty() || name.eq_ignore_ascii_case(DEFAULT_NAMES[index]) => {
                    format!("{} {}", Phrase::Player.text(names.language()), index + 1)
                }
                name => name.into(),
            }
        });
        Self {
            names,
            players,
            reader: None,
        }
    }

    /// The same words for the player at `seat`, who is then "you".
    #[must_use]
    pub fn addressing(mut self, seat: PlayerId) -> Self {
        self.reader = Some(seat);
        self
    }

    /// The names of cards and contracts.
    pub fn names(&self) -> Names {
        self.names
    }

    /// A word for a heading, a setting or a house rule.
    pub fn term(&self, term: Term) -> &'static str {
        term.text(self.names.language())
    }

    /// A player's name, or "You" for the one who is [addressed](Self::addressing).
    pub fn player(&self, player: PlayerId) -> &str {
        match self.is_reader(player) {
            true => self.term(Term::You),
            false => &self.players[player],
        }
    }

    /// The name of a team or another side for a heading, such as `Eiger & Jungfrau`.
    #[doc(alias = "side")]
    pub fn team(&self, side: impl Into<Side>) -> String {
        let names: Vec<&str> = side.into().players().map(|it| self.player(it)).collect();
        names.join(" & ")
    }

    pub(super) fn is_reader(&self, player: PlayerId) -> bool {
        self.reader == Some(player)
    }

    pub(super) fn pick(&self, text: Phrase) -> &'static str {
        text.text(self.names.language())
    }

    pub(super) fn fill(&self, text: Phrase, gaps: &[(&str, &dyn Display)]) -> String {
        self.voice(Subject::Other).fill(text, gaps)
    }

    fn voice(&self, subject: Subject) -> Voice {
        let language = self.names.language();
        Voice { language, subject }
    }

    /// A player as the subject of a sentence, and the voice that goes with it.
    pub(super) fn subject(&self, player: PlayerId) -> (&str, Voice) {
        match self.is_reader(player) {
            true => (self.pick(Phrase::YouAsSubject), self.voice(Subject::Reader)),
            false => (&self.players[player], self.voice(Subject::Other)),
        }
    }

    /// One player or more as the subject of a sentence, and the voice that goes with them.
    pub(super) fn subjects(&self, players: impl Iterator<Item = PlayerId>) -> (String, Voice) {
        let mut players: Vec<PlayerId> = players.collect();
        if let [player] = players[..] {
            let (name, voice) = self.subject(player);
            return (name.into(), voice);
        }
        players.sort_by_key(|&player| !self.is_reader(player));
        let subject = match players.iter().any(|&player| self.is_reader(player)) {
            true => Subject::ReaderAndOthers,
            false => Subject::Others,
        };
        let names: Vec<&str> = players.iter().map(|&player| self.player(player)).collect();
        (self.list(&names), self.voice(subject))
    }

    /// "A, B and C".
    pub(super) fn list(&self, items: &[impl AsRef<str>]) -> String {
        let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
        match items.split_last() {
            Some((last, others)) if !others.is_empty() => {
                let and = self.pick(Phrase::And);
                format!("{} {and} {last}", others.join(", "))
            }
            _ => items.concat(),
        }
    }

    /// "1 point", "24 points".
    pub(super) fn points(&self, number: impl Into<i64>) -> String {
        let number = number.into();
        let text = match number.abs() {
            0 => Phrase::ZeroPoints,
            1 => Phrase::OnePoint,
            _ => Phrase::Points,
        };
        format!("{} {}", signed(number), self.pick(text))
    }

    /// Cards by colour, short enough for a sentence: "Rosen U 9 A, Eichel A".
    pub(super) fn cards(&self, cards: CardSet) -> String {
        let of_color = |color| {
            let sign = |card: Card| self.names.rank_sign(card.rank());
            let signs: Vec<&str> = cards
                .subset_of_color(color)
                .iter()
                .rev()
                .map(sign)
                .collect();
            let name = self.names.color(color).to_string();
            (!signs.is_empty()).then(|| name + " " + &signs.join(" "))
        };
        let groups: Vec<String> = Color::ALL.into_iter().filter_map(of_color).collect();
        groups.join(", ")
    }
}

/// A number with a real minus sign, at which no line breaks.
pub(crate) fn signed(number: impl Into<i64>) -> String {
    number.into().to_string().replace('-', "−")
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).collect()
}
