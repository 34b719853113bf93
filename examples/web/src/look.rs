//! What changes with the language and the suits, and not with the game.

use crate::sitting::{Sitting, code};
use jass::bots::Level;
use jass::names::{Language, Suits};
use jass::words::Term;
use jass::{CardSet, Color, Contract, pictures, record};
use serde::Serialize;

/// The library's words and pictures. A pair is a key and its value.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Look {
    terms: Vec<(String, &'static str)>,
    levels: Vec<(String, &'static str)>,
    languages: Vec<(String, &'static str)>,
    /// In the order of a sorted hand.
    cards: Vec<Picture>,
    back: String,
    signs: Vec<(String, String)>,
    largest_record: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    code: String,
    name: String,
    svg: String,
}

pub fn look(sitting: &Sitting) -> Look {
    let (names, words) = (sitting.names, sitting.words());
    // Neighbours in the hand should look unlike: black and red by turns, or the acorns between the round signs.
    let colors = match names.suits() {
        Suits::French => [Color::Spade, Color::Heart, Color::Club, Color::Diamond],
        _ => Color::ALL,
    };
    let cards = colors.into_iter().flat_map(CardSet::of_color);
    let picture = |card| Picture {
        code: code(card),
        name: names.card(card).to_string(),
        svg: pictures::card(names, card),
    };
    let term = |&term: &Term| (format!("{term:?}"), words.term(term));
    let level = |level: Level| (level.to_string(), words.level(level));
    let language = |language: &Language| (language.to_string(), language.name());
    let sign = |contract| (code(contract), pictures::contract(names, contract));
    Look {
        terms: Term::ALL.iter().map(term).collect(),
        levels: [Level::Easy, Level::Medium, Level::Hard].map(level).into(),
        languages: Language::ALL.iter().map(language).collect(),
        cards: cards.map(picture).collect(),
        back: pictures::back().to_string(),
        signs: Contract::all().map(sign).collect(),
        largest_record: record::MAX_BYTES,
    }
}
