//! A trick as text: `trick 1, contract H, led by player 2: C9 S8`.

use super::{card, shape::Shape, trick::Trick};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::parse::{ParseError, after_word};
use crate::vocabulary::trick_rules::{Overtrump, UndenufeEleven, Undertrump};
use core::{fmt, str::FromStr};

/// The words of a house rule or of a shape, and what turns it on.
type HouseRule = (&'static str, fn(Trick) -> Trick);

const HOUSE_RULES: [HouseRule; 7] = [
    ("overtrump required", |trick| {
        trick.with_overtrump(Overtrump::Required)
    }),
    ("undertrump void", |trick| {
        trick.with_undertrump(Undertrump::WhenVoid)
    }),
    ("undertrump always", |trick| {
        trick.with_undertrump(Undertrump::Always)
    }),
    ("undenufe ace", |trick| {
        trick.with_undenufe_eleven(UndenufeEleven::Ace)
    }),
    ("three players", |trick| {
        trick.with_shape(Shape::THREE_PLAYERS)
    }),
    ("ten tricks", |trick| trick.with_shape(Shape::TEN_TRICKS)),
    ("molotow", |trick| trick.with_shape(Shape::MOLOTOW)),
];

/// Tricks are numbered from 1 in text. With `{:#}` the text is ASCII.
impl fmt::Display for Trick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, contract) = (self.index() + 1, self.contract());
        write!(f, "trick {number}, contract ")?;
        if f.alternate() {
            write!(f, "{contract:#}")
        } else {
            write!(f, "{contract}")
        }?;
        write!(f, ", led by {}", self.player(0))?;
        for (words, turn_on) in HOUSE_RULES {
            if turn_on(*self) == *self {
                write!(f, ", {words}")?;
            }
        }
        f.write_str(":")?;
        self.plays().try_for_each(|(_, card)| {
            if f.alternate() {
                write!(f, " {card:#}")
            } else {
                write!(f, " {card}")
            }
        })
    }
}

impl fmt::Debug for Trick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Trick({self})")
    }
}

impl FromStr for Trick {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let error = |cause: &dyn fmt::Display| ParseError::new(text, "a trick", cause);
        let misshapen = || error(&"write it as \"trick 1, contract H, led by player 2: C9 S8\"");
        let (head, cards) = text.split_once(':').unwrap_or((text, ""));
        let mut fields = head.split(',');
        let mut field = |word| {
            fields
                .next()
                .and_then(|field| after_word(field, word))
                .ok_or_else(misshapen)
        };
        let number: usize = field("trick")?.parse().map_err(|_| misshapen())?;
        let contract: Contract = field("contract")?.parse()?;
        let leader = field("led by")?.parse()?;
        let mut empty = Self::first_empty(contract, leader);
        for field in fields {
            let rule = HOUSE_RULES
                .iter()
                .find(|(words, _)| after_word(field, words) == Some(""));
            let with_rule = rule.map(|(_, turn_on)| turn_on(empty));
            // A rule that is named twice sets no new bit, and one that contradicts an earlier one clears that one's.
            empty = with_rule
                .filter(|&with_rule| with_rule != empty && empty.0 & !with_rule.0 == 0)
                .ok_or_else(misshapen)?;
        }
        match empty.shape().tricks() {
            9 if !(1..=9).contains(&number) => return Err(error(&"a turn has nine tricks")),
            tricks if !(1..=tricks).contains(&number) => {
                return Err(error(&format_args!("this turn has {tricks} tricks")));
            }
            _ if leader.index() >= empty.shape().seats() => {
                return Err(error(&"a game for three has no player 4"));
            }
            _ => empty = empty.with_head(contract, number - 1, leader),
        }
        card::parse_list(cards).try_fold(empty, |trick, card| {
            trick.with_added_card(card?).map_err(|step| error(&step))
        })
    }
}
