use super::auction::Bid;
use crate::objects::{card::Card, card_set::CardSet};
use crate::rules::rule_set::Rules;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::parse::{ParseError, after_word, is_one_of};
use core::{fmt, str::FromStr};

/// What a player says when it is their choice. As text: a contract, `♡ row 7` or `push`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Call {
    /// Play the turn in this contract.
    Contract(Contract),
    /// Leave the choice to the partner, or in Coiffeur to the next player.
    #[doc(alias = "Schieben", alias = "Gschobe")]
    Push,
    /// In Coiffeur: play the turn in this contract, and write it in this row of the team's sheet.
    Row {
        /// The contract.
        contract: Contract,
        /// The index of the row, from 0. Text counts rows from 1.
        row: usize,
    },
}

impl Call {
    /// The contract that is chosen, unless this is a push.
    pub fn contract(self) -> Option<Contract> {
        match self {
            Self::Contract(contract) | Self::Row { contract, .. } => Some(contract),
            Self::Push => None,
        }
    }

    /// The index of the Coiffeur row that is chosen, if one is.
    pub fn row(self) -> Option<usize> {
        match self {
            Self::Row { row, .. } => Some(row),
            Self::Contract(_) | Self::Push => None,
        }
    }

    /// How many times the turn would count under `rules`, unless this is a push or names a row that they lack.
    pub fn factor(self, rules: &Rules) -> Option<u32> {
        match self {
            Self::Contract(contract) => Some(rules.multiplier(contract)),
            Self::Row { row, .. } => Some(rules.rows().get(row)?.factor()),
            Self::Push => None,
        }
    }
}

/// What a player does at the [`Table`](crate::Table). As text: `call ♡`, `push`, `play ♠9`, `weis ♠9`, `collect`,
/// `predict 60`, `bid 650`, `pass`, `discard ♠6 ♠7 ♡6 ♡7 ♢6 ♢7`, `play-on`, `give-up`, `concede`.
#[doc(alias = "Move")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Choose the contract, or push.
    Call(Call),
    /// Play a card. Stöck is scored without being asked for.
    Play(Card),
    /// Play one's first card and declare the hand's Weis.
    PlayWithWeis(Card),
    /// Gather the full trick. It stays on the table until its winner does, so that an app can show it.
    Collect,
    /// In Differenzler: say how many points one will take.
    Predict(u32),
    /// In Bieter and Sidi Barrani: bid, pass or double.
    Bid(Bid),
    /// As the King of a Bieter: lay these six cards away.
    Discard(CardSet),
    /// As the King: play a later turn.
    PlayOn,
    /// As the King: leave a later turn to the Farmers.
    GiveUp,
    /// Give up the whole game for one's side. Any player may, at any time, so no list of actions has it.
    #[doc(alias = "Resign")]
    Concede,
}

impl Action {
    /// The card that is played, if one is.
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Play(card) | Self::PlayWithWeis(card) => Some(card),
            _ => None,
        }
    }
}

/// The kind of [`Action`] that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// The contract is being chosen.
    Calling,
    /// A card is due.
    Playing,
    /// A full trick waits for its winner to collect it.
    Collecting,
    /// The game is over.
    Over,
    /// In Differenzler, a prediction is due.
    Predicting,
    /// In Bieter and Sidi Barrani, the auction is on.
    Bidding,
    /// The King of a Bieter lays six cards away.
    Discarding,
    /// The King of a Bieter plays on, or gives the turn up.
    Deciding,
    /// With real cards: nobody acts until the next deal, or its trump, is [told](crate::View::follow).
    Dealing,
    /// With real cards: nobody acts until the best Weis, or the hidden predictions, are [told](crate::View::follow).
    Showing,
}

/// Rows are counted from 1 in text. The type is wide enough for any index.
pub(crate) fn row_number(index: usize) -> u128 {
    index as u128 + 1
}

impl From<Contract> for Call {
    fn from(contract: Contract) -> Self {
        Self::Contract(contract)
    }
}

impl From<Call> for Action {
    fn from(call: Call) -> Self {
        Self::Call(call)
    }
}

impl From<Contract> for Action {
    fn from(contract: Contract) -> Self {
        Self::Call(contract.into())
    }
}

impl From<Bid> for Action {
    fn from(bid: Bid) -> Self {
        Self::Bid(bid)
    }
}

impl From<Card> for Action {
    fn from(card: Card) -> Self {
        Self::Play(card)
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Contract(contract) => contract.fmt(f),
            Self::Push => f.pad("push"),
            Self::Row { contract, row } => {
                contract.fmt(f)?;
                write!(f, " row {}", row_number(*row))
            }
        }
    }
}

impl FromStr for Call {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if is_one_of(text, &["push"]) {
            return Ok(Self::Push);
        }
        let start_of_row = text
            .as_bytes()
            .windows(3)
            .position(|word| word.eq_ignore_ascii_case(b"row"));
        let Some((contract, row)) = start_of_row.map(|start| text.split_at(start)) else {
            return text.parse().map(Self::Contract);
        };
        let row =
            after_word(row, "row").and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
        let row = row.ok_or_else(|| {
            ParseError::new(text, "a call", "rows are counted from 1, as in \"H row 7\"")
        })?;
        Ok(Self::Row {
            contract: contract.parse()?,
            row,
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (verb, object): (_, &dyn fmt::Display) = match self {
            Self::Call(Call::Push) => return f.write_str("push"),
            Self::Collect => return f.write_str("collect"),
            Self::PlayOn => return f.write_str("play-on"),
            Self::GiveUp => return f.write_str("give-up"),
            Self::Concede => return f.write_str("concede"),
            Self::Bid(bid) => return bid.fmt(f),
            Self::Discard(cards) => {
                f.write_str("discard")?;
                return cards.iter().try_for_each(|card| {
                    f.write_str(" ")?;
                    card.fmt(f)
                });
            }
            Self::Call(call) => ("call ", call),
            Self::Play(card) => ("play ", card),
            Self::PlayWithWeis(card) => ("weis ", card),
            Self::Predict(points) => ("predict ", points),
        };
        f.write_str(verb)?;
        object.fmt(f)
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let single_words = [
            ("push", Self::Call(Call::Push)),
            ("collect", Self::Collect),
            ("play-on", Self::PlayOn),
            ("give-up", Self::GiveUp),
            ("concede", Self::Concede),
        ];
        if let Some((_, action)) = single_words
            .iter()
            .find(|(word, _)| is_one_of(text, &[word]))
        {
            Ok(*action)
        } else if is_one_of(text, &["pass", "double"]) || after_word(text, "bid").is_some() {
            text.parse().map(Self::Bid)
        } else if let Some(cards) = after_word(text, "discard") {
            cards.parse().map(Self::Discard)
        } else if let Some(call) = after_word(text, "call") {
            call.parse().map(Self::Call)
        } else if let Some(card) = after_word(text, "play") {
            card.parse().map(Self::Play)
        } else if let Some(card) = after_word(text, "weis") {
            card.parse().map(Self::PlayWithWeis)
        } else if let Some(points) = after_word(text, "predict") {
            let error =
                |_| ParseError::new(points, "a prediction", "write a whole number from 0 to 157");
            points.parse().map(Self::Predict).map_err(error)
        } else {
            Err(ParseError::new(
                text,
                "an action",
                "use call CONTRACT, push, play CARD, weis CARD, collect, predict POINTS, bid POINTS, pass, double, \
                 discard CARDS, play-on, give-up or concede",
            ))
        }
    }
}
