//! Reading names as people type them.

use super::words::{self, LANGUAGES};
use super::{Language, Names, Suits, SwissMapping};
use crate::objects::card::Card;
use crate::support::text;
use crate::table::action::Call;
use crate::vocabulary::parse::ParseError;
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank};
use alloc::{format, string::String, vec::Vec};

/// Longer text is no name.
const MAX_BYTES: usize = 200;

/// `text` in lower case without accents, spaces and hyphens, so that spellings compare equal. Empty if too long.
pub(super) fn fold(text: &str) -> String {
    if text.len() <= MAX_BYTES {
        folded(text).collect()
    } else {
        String::new()
    }
}

fn folded(text: &str) -> impl Iterator<Item = char> {
    let mut last = ' ';
    text.chars()
        .flat_map(char::to_lowercase)
        .filter_map(move |c| match (core::mem::replace(&mut last, c), c) {
            // König, Koenig and Konig are one word, and so are cœur and coeur.
            ('a' | 'o' | 'u', 'e') => None,
            (_, 'à' | 'â' | 'ä') => Some('a'),
            (_, 'è' | 'é' | 'ê') => Some('e'),
            (_, 'ö' | 'œ') => Some('o'),
            (_, 'ù' | 'ü') => Some('u'),
            (_, 'ç') => Some('c'),
            (_, '\u{300}'..='\u{36f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}') => None,
            _ => (!is_separator(c)).then_some(c),
        })
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, '-' | '_' | '\'' | '’' | '.' | '!')
}

pub(super) fn is_among(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| folded(name).eq(word.chars()))
}

/// The ways to cut `text` in two, neither of them empty.
fn cuts(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.char_indices()
        .skip(1)
        .map(|(place, _)| text.split_at(place))
}

/// `text`, and what is left of it after each of `openings` that it has.
fn without<'a>(text: &'a str, openings: &'static [&str]) -> impl Iterator<Item = &'a str> {
    core::iter::once(text).chain(
        openings
            .iter()
            .filter_map(move |opening| text.strip_prefix(opening)),
    )
}

/// The one meaning of `text`. Where it has several, the error lists them.
fn only<T: Copy + PartialEq, N: AsRef<str>>(
    mut meanings: Vec<T>,
    name: impl Fn(T) -> N,
    error: impl Fn(&str) -> ParseError,
    advice: &str,
) -> Result<T, ParseError> {
    meanings.dedup();
    match meanings[..] {
        [] => Err(error(advice)),
        [meaning] => Ok(meaning),
        _ => {
            let names: Vec<String> = meanings
                .into_iter()
                .map(|meaning| name(meaning).as_ref().into())
                .collect();
            Err(error(&format!("it could be {}", names.join(" or "))))
        }
    }
}

impl Names {
    /// Reads a colour: its name in any of the languages, the start of its name in this one, its symbol or its code.
    ///
    /// Case, accents, spaces and hyphens do not matter, here and in the other `parse_` methods.
    ///
    /// # Errors
    /// If the text means no colour, or could mean two. With French suits, acorns and bells could.
    pub fn parse_color(self, text: &str) -> Result<Color, ParseError> {
        let advice = format!(
            "use {}",
            Color::ALL.map(|color| self.color(color)).join(", ")
        );
        let error = |cause: &str| ParseError::new(text, "a colour", cause);
        only(
            self.colors(&fold(text)),
            |color| self.color(color),
            error,
            &advice,
        )
    }

    /// Reads a rank: its name in any of the languages, its [sign](Names::rank_sign) or its code.
    ///
    /// # Errors
    /// If the text means no rank.
    pub fn parse_rank(self, text: &str) -> Result<Rank, ParseError> {
        let advice = || {
            format!(
                "use {}",
                Rank::ALL.map(|rank| self.rank_sign(rank)).join(", ")
            )
        };
        self.rank_of(&fold(text))
            .ok_or_else(|| ParseError::new(text, "a rank", advice()))
    }

    /// Reads a card: a colour and a rank in either order, such as `Rosen König`, `ro k`, `king of roses` or `HK`.
    ///
    /// # Errors
    /// If the text means no card, or could mean two.
    pub fn parse_card(self, text: &str) -> Result<Card, ParseError> {
        self.read_card(text, None)
    }

    /// Reads a card as [`Names::parse_card`] does, and also `Puur`, `Nell` or `trump ace` if the contract has trumps.
    ///
    /// # Errors
    /// If the text means no card, or could mean two.
    pub fn parse_card_in(
        self,
        text: &str,
        contract: impl Into<Contract>,
    ) -> Result<Card, ParseError> {
        self.read_card(text, contract.into().trump())
    }

    /// Reads a contract: a colour as [`Names::parse_color`] does, or a word such as `Obenabe`, `unten` or `U`.
    ///
    /// # Errors
    /// If the text means no contract, or could mean two.
    pub fn parse_contract(self, text: &str) -> Result<Contract, ParseError> {
        let advice = format!(
            "use {}",
            Contract::ALL
                .map(|contract| self.contract(contract))
                .join(", ")
        );
        let error = |cause: &str| ParseError::new(text, "a contract", cause);
        only(
            self.contracts(&fold(text)),
            |contract| self.contract(contract),
            error,
            &advice,
        )
    }

    /// Reads a call: a contract as [`Names::parse_contract`] does, or a word such as `push`, `gschobe` or `chibre`.
    ///
    /// # Errors
    /// If the text means no call, or could mean two.
    pub fn parse_call(self, text: &str) -> Result<Call, ParseError> {
        let word = fold(text);
        if is_among(&word, words::PUSH)
            || LANGUAGES.iter().any(|words| is_among(&word, &[words.push]))
        {
            return Ok(Call::Push);
        }
        self.parse_contract(text).map(Call::Contract)
    }

    /// The colours that a folded word could mean.
    fn colors(self, word: &str) -> Vec<Color> {
        let is_swiss_name = |color: Color| {
            is_among(word, words::OTHER_SWISS_COLORS[color.index()])
                || LANGUAGES
                    .iter()
                    .any(|words| is_among(word, &[words.swiss.colors[color.index()]]))
        };
        let means = |&color: &Color| {
            let is_swiss = match self.suits {
                Suits::Swiss(mapping) => is_swiss_name(mapping.exchange(color)),
                // No mapping was chosen, so either could be meant.
                Suits::French => {
                    is_swiss_name(color) || is_swiss_name(SwissMapping::JassKit.exchange(color))
                }
            };
            is_swiss
                || word.parse() == Ok(color)
                || !word.is_empty() && fold(self.color(color)).starts_with(word)
                || is_among(word, words::OTHER_FRENCH_COLORS[color.index()])
                || LANGUAGES
                    .iter()
                    .any(|words| is_among(word, &[words.french.colors[color.index()]]))
        };
        Color::ALL.into_iter().filter(means).collect()
    }

    fn rank_of(self, word: &str) -> Option<Rank> {
        let means = |&rank: &Rank| {
            let decks = [Suits::French, Suits::Swiss(SwissMapping::Swisslos)];
            let mut all_names = Language::ALL
                .into_iter()
                .flat_map(|language| decks.map(|suits| Self::new(language, suits)));
            word.eq_ignore_ascii_case(self.rank_sign(rank))
                || is_among(word, words::OTHER_RANKS[rank.index()])
                || all_names.any(|names| is_among(word, &[names.rank(rank)]))
        };
        Rank::of_sign(word)
            .or_else(|| trump_rank(word))
            .or_else(|| Rank::ALL.into_iter().find(means))
    }

    fn contracts(self, word: &str) -> Vec<Contract> {
        let is_named = |contract, others| {
            word.parse() == Ok(contract)
                || is_among(word, others)
                || Language::ALL.iter().any(|&language| {
                    is_among(word, &[Self { language, ..self }.contract(contract)])
                })
        };
        for (contract, others) in [
            (Contract::Obenabe, words::OBENABE),
            (Contract::Undenufe, words::UNDENUFE),
        ] {
            if is_named(contract, others) {
                return [contract].into();
            }
        }
        let before_trump = words::TRUMP
            .iter()
            .filter_map(|trump| word.strip_suffix(trump));
        without(word, words::TRUMP)
            .chain(before_trump)
            .flat_map(|word| self.colors(word))
            .map(Contract::from)
            .collect()
    }

    fn read_card(self, text: &str, trump: Option<Color>) -> Result<Card, ParseError> {
        let error = |cause: &str| ParseError::new(text, "a card", cause);
        let word = fold(text);
        if let Some((color, rank)) = trump.zip(without(&word, words::ARTICLES).find_map(trump_rank))
        {
            return Ok(Card::new(color, rank));
        }
        // Half a name must not be cut into two abbreviations: "heart" is not "hear" and the ten.
        if !text::trim(text).contains(is_separator) {
            let is_long = word.chars().count() > 2;
            if is_long && !self.colors(&word).is_empty() {
                return Err(error("the rank is missing"));
            }
            if self
                .rank_of(&word)
                .is_some_and(|rank| word != "as" || fold(self.rank(rank)) == word)
            {
                return Err(error("the colour is missing"));
            }
        }
        let mut readings = without(&word, words::ARTICLES).map(|word| self.cards(word, trump));
        let example = Card::new(Color::Heart, Rank::Ten);
        let advice = format!(
            "give a colour and a rank, as in {} or {example:#}",
            self.card(example)
        );
        only(
            readings.find(|cards| !cards.is_empty()).unwrap_or_default(),
            |card| self.card(card),
            error,
            &advice,
        )
    }

    /// The cards that a folded word could mean. Codes have the colour first, so that order is preferred.
    fn cards(self, word: &str, trump: Option<Color>) -> Vec<Card> {
        let cards_of = |color: &str, rank: Rank| {
            let colors = if is_among(color, words::TRUMP) {
                trump.into_iter().collect()
            } else {
                self.colors(color)
            };
            colors.into_iter().map(move |color| Card::new(color, rank))
        };
        let color_first =
            cuts(word).filter_map(|(color, rank)| Some(cards_of(color, self.rank_of(rank)?)));
        let mut cards: Vec<Card> = color_first.flatten().collect();
        if cards.is_empty() {
            for (rank, rest) in
                cuts(word).filter_map(|(rank, rest)| Some((self.rank_of(rank)?, rest)))
            {
                cards.extend(without(rest, words::OF).flat_map(|color| cards_of(color, rank)));
            }
        }
        cards.sort_unstable();
        cards
    }
}

fn trump_rank(word: &str) -> Option<Rank> {
    [(Rank::Jack, words::PUUR), (Rank::Nine, words::NELL)]
        .into_iter()
        .find(|(_, names)| is_among(word, names))
        .map(|(rank, _)| rank)
}
