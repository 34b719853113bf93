//! The lines of the remote player's protocol.

use super::layout::{pack_score, pack_state, pack_trick, unpack_score, unpack_state, unpack_trick};
use crate::objects::{card::Card, card_set::CardSet, invalid::InvalidValue};
use crate::objects::{score::Score, trick::Trick, turn_state::TurnState};
use crate::support::text;
use crate::table::setup::MAX_NAME_CHARS;
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};
use crate::vocabulary::{color::Color, parse::ParseError};
use alloc::{format, string::String, vec::Vec};
use base64::{Engine, engine::general_purpose::STANDARD as BASE64};
use core::str::FromStr;

/// The TCP port on which a remote player listens.
pub const PORT: u16 = 5108;

/// The most bytes that a line may have. Stop reading there, so that an endless line cannot fill the memory.
pub const MAX_LINE_BYTES: usize = 8192;

/// A line from the game to the remote player. Each stands for a method of [`Player`](crate::Player).
///
/// Reading forgives upper and lower case, leading zeros, spare spaces and any line ending.
///
/// ```
/// use jass::{Color, javass::Message};
///
/// assert_eq!("TRMP 2".parse(), Ok(Message::Trump(Color::Diamond)));
/// assert_eq!(Message::Hand("♠6 ♡6".parse()?).to_line()?, "HAND 10001\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Message {
    /// `PLRS`: the remote player's seat, and everybody's name in at most 200 characters.
    Players(PlayerId, ByPlayer<String>),
    /// `TRMP`: the turn's trump.
    Trump(Color),
    /// `HAND`: the remote player's hand.
    Hand(CardSet),
    /// `TRCK`: the trick on the table.
    Trick(Trick),
    /// `SCOR`: the score.
    Score(Score),
    /// `CARD`: asks for a card, given the state and the hand. Only this is answered, with an [`answer_line`].
    Card(TurnState, CardSet),
    /// `WINR`: the team that has won.
    Winner(TeamId),
}

impl Message {
    /// The line to send, with its line feed.
    ///
    /// # Errors
    /// If a name is too long, or the course's numbers cannot hold the trick or the score.
    pub fn to_line(&self) -> Result<String, InvalidValue> {
        Ok(match self {
            Self::Players(own_id, names) => {
                names
                    .iter()
                    .try_for_each(|(player, name)| check_name(player, name))?;
                let names: Vec<String> =
                    names.iter().map(|(_, name)| BASE64.encode(name)).collect();
                format!("PLRS {} {}\n", own_id.index(), names.join(","))
            }
            Self::Trump(color) => format!("TRMP {}\n", color.index()),
            Self::Hand(hand) => format!("HAND {:x}\n", hand.packed()),
            Self::Trick(trick) => format!("TRCK {:x}\n", pack_trick(*trick)?),
            Self::Score(score) => format!("SCOR {:x}\n", pack_score(*score)?),
            Self::Card(state, hand) => {
                let (score, unplayed, trick) = pack_state(*state)?;
                format!(
                    "CARD {score:x},{unplayed:x},{trick:x} {:x}\n",
                    hand.packed()
                )
            }
            Self::Winner(team) => format!("WINR {}\n", team.index()),
        })
    }
}

impl FromStr for Message {
    type Err = ParseError;

    fn from_str(line: &str) -> Result<Self, ParseError> {
        read_line(line, "a Javass message", read_message)
    }
}

/// The remote player's answer to [`Message::Card`], with its line feed.
pub fn answer_line(card: Card) -> String {
    format!("{:x}\n", card.packed())
}

/// The card of an [`answer_line`].
///
/// # Errors
/// If the line is not a packed card in hexadecimal.
pub fn parse_answer(line: &str) -> Result<Card, ParseError> {
    read_line(line, "a Javass answer", |answer| {
        Ok(Card::of_packed(hex(answer)?)?)
    })
}

/// What is wrong with a line.
struct Fault(String);

impl From<InvalidValue> for Fault {
    fn from(invalid: InvalidValue) -> Self {
        Self(format!("{invalid}"))
    }
}

fn read_line<T>(
    line: &str,
    expected: &'static str,
    read: fn(&str) -> Result<T, Fault>,
) -> Result<T, ParseError> {
    if line.len() > MAX_LINE_BYTES {
        return Err(ParseError::new(
            line,
            expected,
            format_args!("it is longer than {MAX_LINE_BYTES} bytes"),
        ));
    }
    read(text::trim(line)).map_err(|Fault(cause)| ParseError::new(line, expected, cause))
}

fn read_message(line: &str) -> Result<Message, Fault> {
    let (command, arguments) = first_word(line);
    Ok(match command.to_ascii_uppercase().as_str() {
        "PLRS" => {
            let (own_id, names) = first_word(arguments);
            let encoded = ByPlayer::new(fields(names, "PLRS id name1,name2,name3,name4")?);
            let [first, second, third, fourth] =
                PlayerId::ALL.map(|player| read_name(player, encoded[player]));
            Message::Players(
                ordinal(own_id, "player", &PlayerId::ALL)?,
                [first?, second?, third?, fourth?].into(),
            )
        }
        "TRMP" => Message::Trump(ordinal(arguments, "colour", &Color::ALL)?),
        "HAND" => Message::Hand(CardSet::of_packed(hex(arguments)?)?),
        "TRCK" => Message::Trick(unpack_trick(hex(arguments)?)?),
        "SCOR" => Message::Score(unpack_score(hex(arguments)?)?),
        "CARD" => {
            let [score, unplayed, rest] = fields(arguments, "CARD score,unplayed,trick hand")?;
            let (trick, hand) = first_word(rest);
            Message::Card(
                unpack_state(hex(score)?, hex(unplayed)?, hex(trick)?)?,
                CardSet::of_packed(hex(hand)?)?,
            )
        }
        "WINR" => Message::Winner(ordinal(arguments, "team", &TeamId::ALL)?),
        _ => {
            return Err(Fault(
                "it must start with PLRS, TRMP, HAND, TRCK, SCOR, CARD or WINR".into(),
            ));
        }
    })
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn fields<'a, const N: usize>(list: &'a str, form: &str) -> Result<[&'a str; N], Fault> {
    let fields: Vec<&str> = list.split(',').map(str::trim).collect();
    fields
        .try_into()
        .map_err(|_| Fault(format!("its form is \"{form}\"")))
}

fn hex<T: TryFrom<u64>>(word: &str) -> Result<T, Fault> {
    if word.is_empty() {
        return Err(Fault("a number is missing".into()));
    }
    // `from_str_radix` would take a plus sign.
    let number = u64::from_str_radix(word, 16)
        .ok()
        .filter(|_| !word.starts_with('+'));
    number
        .and_then(|number| number.try_into().ok())
        .ok_or_else(|| {
            Fault(format!(
                "\"{}\" is no hexadecimal number of {} bits",
                text::excerpt(word),
                8 * size_of::<T>()
            ))
        })
}

fn ordinal<T: Copy>(word: &str, what: &str, values: &[T]) -> Result<T, Fault> {
    let value = values.get(hex::<u32>(word)? as usize).copied();
    value.ok_or_else(|| {
        Fault(format!(
            "a {what} is a number from 0 to {}",
            values.len() - 1
        ))
    })
}

fn read_name(player: PlayerId, encoded: &str) -> Result<String, Fault> {
    let fault = |form| Fault(format!("the name of {player} is not {form}"));
    let bytes = BASE64.decode(encoded).map_err(|_| fault("padded Base64"))?;
    let name = String::from_utf8(bytes).map_err(|_| fault("UTF-8"))?;
    check_name(player, &name)?;
    Ok(name)
}

fn check_name(player: PlayerId, name: &str) -> Result<(), InvalidValue> {
    match name.chars().nth(MAX_NAME_CHARS) {
        Some(_) => Err(InvalidValue::new(
            "name",
            format_args!("that of {player} is over {MAX_NAME_CHARS} characters"),
        )),
        None => Ok(()),
    }
}
