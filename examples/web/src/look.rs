//! What changes with the language and the suits, and not with the game: labels, cards and the menu.

use crate::house_rules;
use crate::labels::{self, field, label};
use crate::sitting::{Sitting, code};
use jass::bots::Level;
use jass::names::{Language, Suits, SwissMapping};
use jass::words::{Term, Words};
use jass::{CardSet, Color, Contract, pictures, record};
use serde_json::{Value, json};

pub fn look(sitting: &Sitting) -> Value {
    let (names, words) = (sitting.names, sitting.words());
    let terms = Term::ALL
        .iter()
        .map(|&term| (format!("{term:?}"), words.term(term)));
    let own_labels = labels::all(names.language()).map(|(key, text)| (key.to_string(), text));
    // Neighbours in the hand should look unlike: black and red by turns, or the acorns between the round signs.
    let colors = match names.suits() {
        Suits::French => [Color::Spade, Color::Heart, Color::Club, Color::Diamond],
        _ => Color::ALL,
    };
    let cards = colors.into_iter().flat_map(CardSet::of_color).map(|card| {
        json!([code(card), { "name": names.card(card), "svg": pictures::card(names, card) }])
    });
    let signs =
        Contract::all().map(|contract| (code(contract), pictures::contract(names, contract)));
    json!({
        "labels": terms.chain(own_labels).collect::<Value>(),
        "cards": cards.collect::<Value>(),
        "back": pictures::back(),
        "signs": signs.collect::<Value>(),
        "games": house_rules::games(&words),
        "preferences": preferences(&words),
        "largest_record": record::MAX_BYTES,
    })
}

fn preferences(words: &Words) -> [Value; 4] {
    let levels = [Level::Easy, Level::Medium, Level::Hard].map(|level| (level, words.level(level)));
    let suits = [
        (
            Suits::Swiss(SwissMapping::Swisslos),
            words.term(Term::SwissSuits),
        ),
        (Suits::French, words.term(Term::FrenchSuits)),
    ];
    let languages = Language::ALL
        .iter()
        .map(|language| (language, language.name()));
    // Each is the factor on every pause and movement.
    let paces = [
        ("1.7", "Slow"),
        ("1", "Normal"),
        ("0.5", "Fast"),
        ("0", "Instant"),
    ];
    let label = |key| label(words.names().language(), key);
    let paces = paces.map(|(factor, key)| (factor, label(key)));
    [
        field("level", words.term(Term::Level), levels),
        field("suits", words.term(Term::Suits), suits),
        field("language", label("Language"), languages),
        field("pace", label("Pace"), paces),
    ]
}
