//! Reading names as people type them.

use super::lexicon::{self, ARTICLES, FILLERS, LINKS, OF, PUSH, TRUMP};
use super::naming::{Language, Names, Suits, SwissMapping};
use super::spelling::{self, APOSTROPHES, cuts, fold};
use crate::objects::card::Card;
use crate::support::text;
use crate::table::action::Call;
use crate::vocabulary::parse::ParseError;
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank};
use alloc::{format, string::String, vec::Vec};

impl Names {
    /// Reads a colour: its name in any of the languages, the start of its name in this one, its symbol or its code.
    ///
    /// Case, accents, spaces and hyphens do not matter, here and in the other `parse_` methods, and German is read as
    /// any dialect spells it.
    ///
    /// # Errors
    /// If the text means no colour, or could mean two. With French suits, acorns and bells could.
    pub fn parse_color(self, text: &str) -> Result<Color, ParseError> {
        let name = |color| self.color(color);
        let advice = || format!("use {}", Color::ALL.map(name).join(", "));
        only(self.colors(&fold(text)), name, advice)
            .map_err(|cause| self.error(text, "a colour", cause))
    }

    /// Reads a rank: its name in any of the languages, its [sign](Names::rank_sign) or its code.
    ///
    /// # Errors
    /// If the text means no rank.
    pub fn parse_rank(self, text: &str) -> Result<Rank, ParseError> {
        self.rank_of(&fold(text)).ok_or_else(|| {
            let signs = Rank::ALL.map(|rank| self.rank_sign(rank));
            ParseError::new(text, "a rank", format_args!("use {}", signs.join(", ")))
        })
    }

    /// Reads a card: a colour and a rank in either order, such as `Rosen König`, `ro k`, `king of roses` or `HK`.
    ///
    /// Abbreviations need a space between them unless both are one letter, so that `heat` is not the ten of hearts.
    ///
    /// ```
    /// let names = jass::names::Names::default();
    /// assert_eq!(names.parse_card("Chrüüz Sächsi"), "C6".parse());
    /// assert_eq!(names.parse_card("A♣"), "CA".parse());
    /// assert!(names.parse_card("last").is_err());
    /// ```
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

    /// Reads a contract: a colour as [`Names::parse_color`] does, or words such as `Obenabe`, `U` or `Slalom unten`.
    ///
    /// # Errors
    /// If the text means no contract, or could mean two.
    pub fn parse_contract(self, text: &str) -> Result<Contract, ParseError> {
        let name = |contract: Contract| self.contract(contract);
        let advice = || format!("use {}", Contract::SCHIEBER.map(name).join(", "));
        only(self.contracts(&without_fillers(text)), name, advice)
            .map_err(|cause| self.error(text, "a contract", cause))
    }

    /// Reads a call: a contract as [`Names::parse_contract`] does, or words such as `push`, `gschobe` or `je chibre`.
    ///
    /// # Errors
    /// If the text means no call, or could mean two.
    pub fn parse_call(self, text: &str) -> Result<Call, ParseError> {
        if PUSH.has(&without_fillers(text)) {
            return Ok(Call::Push);
        }
        self.parse_contract(text).map(Call::Contract)
    }

    /// An error with this cause, which also says so where a mapping of the Swiss suits would have helped.
    fn error(self, text: &str, expected: &'static str, mut cause: String) -> ParseError {
        let is_disputed = |word: &str| {
            lexicon::swiss_suit(word).is_some_and(|it| SwissMapping::JassKit.exchange(it) != it)
        };
        let names_disputed_suit = |word: &String| {
            is_disputed(word) || cuts(word).any(|(a, b)| is_disputed(a) || is_disputed(b))
        };
        if self.suits() == Suits::French && spelling::words(text).iter().any(names_disputed_suit) {
            cause += "; a Swiss suit needs its mapping: acorns are ♢ and bells ♣ at Swisslos, \
                      and the other way round in jass-kit";
        }
        ParseError::new(text, expected, cause)
    }

    /// The colours that a whole name could mean.
    fn named_colors(self, word: &str) -> Vec<Color> {
        match (lexicon::swiss_suit(word), self.suits()) {
            (None, _) => lexicon::french_suit(word).into_iter().collect(),
            (Some(color), Suits::Swiss(mapping)) => [mapping.exchange(color)].into(),
            // No mapping was chosen, so either could be meant.
            (Some(color), Suits::French) => [color, SwissMapping::JassKit.exchange(color)].into(),
        }
    }

    /// The colours whose names in this language begin with `word`.
    fn begun_colors(self, word: &str) -> Vec<Color> {
        let begins = |&color: &Color| !word.is_empty() && fold(self.color(color)).starts_with(word);
        Color::ALL.into_iter().filter(begins).collect()
    }

    /// The colours that a name, its start, a symbol or a code could mean.
    pub(super) fn colors(self, word: &str) -> Vec<Color> {
        let mut colors = self.named_colors(word);
        colors.extend(self.begun_colors(word));
        colors.extend(word.parse::<Color>());
        colors
    }

    /// The rank that has `word` in its corner on these cards.
    fn signed_rank(self, word: &str) -> Option<Rank> {
        let has_sign = |&rank: &Rank| word.eq_ignore_ascii_case(self.rank_sign(rank));
        Rank::ALL.into_iter().find(has_sign)
    }

    pub(super) fn rank_of(self, word: &str) -> Option<Rank> {
        Rank::of_sign(word)
            .or_else(|| self.signed_rank(word))
            .or_else(|| lexicon::rank(word))
    }

    fn contracts(self, word: &str) -> Vec<Contract> {
        if let Ok(contract) = word.parse::<Contract>()
            && contract.trump().is_none()
        {
            return [contract].into();
        }
        let mut colors = self.colors(word);
        for (first, second) in cuts(word) {
            if TRUMP.has(first) {
                colors.extend(self.colors(second));
            } else if TRUMP.has(second) {
                colors.extend(self.colors(first));
            }
        }
        // "Trumps" is not "trump" and the code of spades.
        if colors.is_empty() || TRUMP.has(word) {
            return lexicon::plain_contracts(word).into();
        }
        colors.into_iter().map(Contract::from).collect()
    }

    fn read_card(self, text: &str, trump: Option<Color>) -> Result<Card, ParseError> {
        let words = spelling::words(text);
        let after_article = words
            .split_first()
            .filter(|(first, rest)| ARTICLES.contains(&first.as_str()) && !rest.is_empty())
            .map(|(_, rest)| rest);
        let name = after_article.unwrap_or(&words).concat();
        if let Some((color, rank)) = trump.zip(lexicon::trump_rank(&name)) {
            return Ok(Card::new(color, rank));
        }
        // The articles `s` and `d` are also codes of colours, but not in `s'Ass` or `s Nell`.
        let is_surely_article = lexicon::trump_rank(&name).is_some()
            || text::trim(text)
                .chars()
                .nth(1)
                .is_some_and(|c| APOSTROPHES.contains(&c));
        let mut cards = match after_article {
            Some(_) if is_surely_article => Vec::new(),
            _ => self.cards(&words, trump),
        };
        // Nobody puts an article before initials.
        if let Some(rest) = after_article.filter(|rest| cards.is_empty() && !are_initials(rest)) {
            cards = self.cards(rest, trump);
        }
        // `ça` and `rue` are words, though they fold to two letters.
        let letters = text.chars().filter(|c| c.is_alphabetic());
        if are_initials(&words) && letters.map(char::len_utf8).sum::<usize>() > 2 {
            cards.clear();
        }
        only(cards, |card| self.card(card), || self.card_advice(&name))
            .map_err(|cause| self.error(text, "a card", cause))
    }

    fn card_advice(self, word: &str) -> String {
        if self.rank_of(word).is_some() {
            "the colour is missing".into()
        } else if word.len() > 2 && !self.colors(word).is_empty() {
            "the rank is missing".into()
        } else {
            let example = Card::new(Color::Heart, Rank::Ten);
            let name = self.card(example);
            format!("give a colour and a rank, as in {name} or {example:#}")
        }
    }

    /// The cards that these words could mean. Codes have the colour first, so that order is preferred.
    fn cards(self, words: &[String], trump: Option<Color>) -> Vec<Card> {
        if let [word] = words {
            return match are_initials(words) {
                true => self.cards_of_initials(word),
                false => self.cards_of_compound(word, trump),
            };
        }
        let read = |color: &[String], rank: &[String]| {
            let color = color.concat();
            let colors = match TRUMP.has(&color) {
                true => trump.into_iter().collect(),
                false => self.colors(&color),
            };
            cards_of(colors, self.rank_of(&rank.concat()))
        };
        let (mut color_first, mut rank_first) = (Vec::new(), Vec::new());
        for (first, second) in (1..words.len()).map(|place| words.split_at(place)) {
            color_first.extend(read(first, second));
            rank_first.extend(read(second, first));
            if OF.contains(&second[0].as_str()) {
                rank_first.extend(read(&second[1..], first));
            }
        }
        preferring(color_first, rank_first)
    }

    /// Two letters are a code, or initials in this language. A mixture is more likely a word, such as `do` or `ja`.
    fn cards_of_initials(self, word: &str) -> Vec<Card> {
        // Outside English, `as` is the ace.
        let is_code = word == "as" && self.language() == Language::English;
        if lexicon::rank(word).is_some() && !is_code || !word.is_ascii() {
            return Vec::new();
        }
        let (first, second) = word.split_at(1);
        let code = |color: &str, rank| cards_of(color.parse::<Color>(), Rank::of_sign(rank));
        let initials = |color, rank| cards_of(self.begun_colors(color), self.signed_rank(rank));
        let color_first = [code(first, second), initials(first, second)].concat();
        let mut rank_first = code(second, first);
        // With one of these vowels, the rank first would make `or`, `us` and `de` cards.
        if !word.contains(['e', 'o', 'u']) {
            rank_first.extend(initials(second, first));
        }
        preferring(color_first, rank_first)
    }

    /// One word is two whole names, as in `Rosenkönig` or `kingofroses`. Any ordinary word could be cut into abbreviations.
    fn cards_of_compound(self, word: &str, trump: Option<Color>) -> Vec<Card> {
        let colors = |color: &str| match TRUMP.has(color) {
            true => trump.into_iter().collect(),
            false => self.named_colors(color),
        };
        let mut cards = Vec::new();
        for (first, second) in cuts(word) {
            if lexicon::is_german_suit(first) {
                cards.extend(cards_of(colors(first), lexicon::german_rank(second)));
            } else if let Some(color) = ["of", "de", "di"]
                .iter()
                .find_map(|of| second.strip_prefix(of))
            {
                cards.extend(cards_of(colors(color), lexicon::rank(first)));
            }
        }
        cards
    }
}

/// The one meaning among `meanings`, or else the cause for an error.
fn only<T: Copy + Ord, N: Into<String>>(
    mut meanings: Vec<T>,
    name: impl Fn(T) -> N,
    advice: impl FnOnce() -> String,
) -> Result<T, String> {
    meanings.sort_unstable();
    meanings.dedup();
    match meanings[..] {
        [] => Err(advice()),
        [meaning] => Ok(meaning),
        _ => {
            let names: Vec<String> = meanings.iter().map(|&it| name(it).into()).collect();
            Err(format!("it could be {}", names.join(" or ")))
        }
    }
}

/// The words of a call that carry its meaning, run together.
fn without_fillers(text: &str) -> String {
    let mut words = spelling::words(text);
    words.retain(|word| !FILLERS.contains(&word.as_str()));
    let is_link = |word: &str| {
        [ARTICLES, OF, LINKS]
            .iter()
            .any(|links| links.contains(&word))
    };
    let rest: Vec<&str> = words
        .iter()
        .map(String::as_str)
        .filter(|word| !is_link(word))
        .collect();
    match rest[..] {
        // Only between a colour and "trump" do the links mean nothing: in `Trumpf D`, the `D` is the colour.
        [first, second] if TRUMP.has(first) || TRUMP.has(second) => rest.concat(),
        _ => words.concat(),
    }
}

fn are_initials(words: &[String]) -> bool {
    matches!(words, [word] if word.len() == 2)
}

fn cards_of(colors: impl IntoIterator<Item = Color>, rank: Option<Rank>) -> Vec<Card> {
    let card = |color| Some(Card::new(color, rank?));
    colors.into_iter().filter_map(card).collect()
}

fn preferring(better: Vec<Card>, other: Vec<Card>) -> Vec<Card> {
    if better.is_empty() { other } else { better }
}
