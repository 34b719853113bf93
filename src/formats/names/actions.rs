//! Reading whatever action is due: a call, a card, a prediction, a bid, cards to lay away or the King's choice.

use super::lexicon::{AND, BIDDING, DOUBLE, FILLERS, GIVE_UP, LAY_AWAY, OF, PASS, PLAY_ON};
use super::naming::{Language, Names};
use super::spelling;
use crate::objects::{card::Card, card_set::CardSet};
use crate::table::action::{Action, Call, Phase};
use crate::table::{auction::Bid, view::View};
use crate::vocabulary::{color::Color, parse::ParseError};
use alloc::{format, string::String, vec::Vec};

impl Names {
    /// Reads the kind of action that is due in `view`, as people type it. [`View::check`] says whether it is allowed.
    ///
    /// A Coiffeur's contract fills its own open row, or else a Joker. No text concedes the game.
    ///
    /// ```
    /// use jass::{Action, Bid, Color, Rules, Table, names::Names};
    ///
    /// let table = Table::new(Rules::sidi_barrani(), 2019);
    /// let view = table.view(table.next_player().unwrap());
    /// let read = |text| Names::default().parse_action(text, &view);
    /// assert_eq!(read("ich biete 80 Herz")?, Action::Bid(Bid::Contract(80, Color::Heart.into())));
    /// assert_eq!(read("je passe")?, Action::Bid(Bid::Pass));
    /// # Ok::<(), jass::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// If the text means no such action, or could mean two.
    pub fn parse_action(self, text: &str, view: &View) -> Result<Action, ParseError> {
        let mut words = spelling::words(text);
        words.retain(|word| !FILLERS.contains(&word.as_str()));
        match view.phase() {
            Phase::Calling => Ok(with_open_row(view, self.parse_call(text)?).into()),
            Phase::Predicting => match number_and_rest(text, &words) {
                // In a bid, `p` would begin Pique.
                Some((points, rest)) if matches!(rest[..], [] | ["p"]) => {
                    Ok(Action::Predict(points))
                }
                _ => Err(ParseError::new(
                    text,
                    "a prediction",
                    "write a whole number from 0 to 157",
                )),
            },
            Phase::Bidding => self.read_bid(text, &words).map(Action::Bid),
            Phase::Discarding => self.read_discard(text, &words).map(Action::Discard),
            Phase::Deciding if PLAY_ON.has(&words.concat()) => Ok(Action::PlayOn),
            Phase::Deciding if GIVE_UP.has(&words.concat()) => Ok(Action::GiveUp),
            Phase::Deciding => Err(ParseError::new(
                text,
                "the King's choice",
                "use play on or give up",
            )),
            _ => match view.contract() {
                Some(contract) => self.parse_card_in(text, contract).map(Action::Play),
                None => self.parse_card(text).map(Action::Play),
            },
        }
    }

    fn read_bid(self, text: &str, words: &[String]) -> Result<Bid, ParseError> {
        match number_and_rest(text, words) {
            Some((points, rest)) if rest.is_empty() => Ok(Bid::Target(points)),
            Some((points, rest)) => {
                Ok(Bid::Contract(points, self.parse_contract(&rest.join(" "))?))
            }
            None if PASS.has(&words.concat()) => Ok(Bid::Pass),
            None if DOUBLE.has(&words.concat()) => Ok(Bid::Double),
            None => {
                let advice = "give the points, with any contract, or use pass or double";
                Err(ParseError::new(text, "a bid", advice))
            }
        }
    }

    /// Reads `S6 SK H7`, `Rosen 6 7 8, Eichel Ass`, or with the ranks first `six and seven of spades`.
    fn read_discard(self, text: &str, words: &[String]) -> Result<CardSet, ParseError> {
        // Alone, `d` is the code of diamonds, and `e` begins Eichel.
        let is_link = |word: &str| match word.len() {
            1 => word == "e" && self.language() == Language::Italian,
            _ => [LAY_AWAY, AND, OF]
                .iter()
                .any(|links| links.contains(&word)),
        };
        // French runs its verb into the pronoun, as in `j'écarte`.
        let words = words
            .strip_prefix(&["j".into(), "ecarte".into()])
            .unwrap_or(words);
        let mut words: Vec<&str> = words
            .iter()
            .map(String::as_str)
            .filter(|word| !is_link(word))
            .collect();
        let cards = self.colors_with_ranks(&words).or_else(|cause| {
            words.reverse();
            self.colors_with_ranks(&words).map_err(|_| cause)
        });
        cards.map_err(|cause| ParseError::new(text, "cards to lay away", cause))
    }

    /// Reads cards that are one word each, and colours that are each followed by one rank or more.
    fn colors_with_ranks(self, words: &[&str]) -> Result<CardSet, String> {
        let mut cards = CardSet::EMPTY;
        let mut rest = words;
        while let [word, after @ ..] = rest {
            // After a colour's single letter, a second `d` or `k` begins the next card.
            let is_letter = word.len() == 1;
            let is_rank = |&(place, next): &(usize, &&str)| {
                place == 0
                    || !is_letter
                    || self.colors(next).is_empty() && self.parse_card(next).is_err()
            };
            let ranks = after.iter().enumerate().take_while(is_rank);
            let ranks: Vec<_> = ranks.map_while(|(_, next)| self.rank_of(next)).collect();
            let named: Vec<Card> = if ranks.is_empty() || self.colors(word).is_empty() {
                rest = after;
                [self
                    .parse_card(word)
                    .map_err(|_| self.advice_for_cards(word))?]
                .into()
            } else {
                rest = &after[ranks.len()..];
                let color = self
                    .parse_color(word)
                    .map_err(|_| format!("\"{word}\" could be two colours"))?;
                ranks
                    .into_iter()
                    .map(|rank| Card::new(color, rank))
                    .collect()
            };
            for card in named {
                if cards.contains(card) {
                    return Err(format!("{} is named twice", self.card(card)));
                }
                cards |= card.into();
            }
        }
        match cards.is_empty() {
            true => Err("name six cards".into()),
            false => Ok(cards),
        }
    }

    fn advice_for_cards(self, word: &str) -> String {
        let [first, second] = [Color::Heart, Color::Spade].map(|color| self.color(color));
        format!("\"{word}\" is no card; write them as in {first} 6 7 8, {second} 9 10 A")
    }
}

/// The only number among the words, and the others without those that mean nothing in a bid.
fn number_and_rest<'a>(text: &str, words: &'a [String]) -> Option<(u32, Vec<&'a str>)> {
    // The words have lost their punctuation, but `-5` and `.5` are not 5.
    let before_number = text.split(char::is_numeric).next()?;
    let before_sign = before_number.strip_suffix(['-', '–', '.', ',']);
    if before_sign.is_some_and(|before| !before.ends_with(char::is_alphabetic)) {
        return None;
    }
    let words = words.iter().map(String::as_str);
    let (numbers, mut rest): (Vec<&str>, Vec<&str>) =
        words.partition(|word| word.starts_with(char::is_numeric));
    let [number] = numbers[..] else {
        return None;
    };
    rest.retain(|word| !BIDDING.contains(word));
    // These join the number to its contract, as in `80 auf Herz`. Further on they are part of `de haut en bas`.
    if let [
        "a" | "auf" | "uf" | "en" | "im" | "in" | "mit" | "on" | "with",
        _,
        ..,
    ] = rest[..]
    {
        rest.remove(0);
    }
    Some((number.parse().ok()?, rest))
}

fn with_open_row(view: &View, call: Call) -> Call {
    let rows = view.rules().rows();
    let fitting = view
        .calls()
        .filter(|open| open.contract() == call.contract());
    let own_row_first = |open: &Call| open.row().is_some_and(|row| rows[row].is_joker());
    let filled_row = || {
        let contract = call.contract()?;
        let row =
            (0..rows.len()).find(|&row| view.rules().contracts_of_row(row).contains(contract))?;
        Some(Call::Row { contract, row })
    };
    fitting
        .min_by_key(own_row_first)
        .or_else(filled_row)
        .unwrap_or(call)
}
