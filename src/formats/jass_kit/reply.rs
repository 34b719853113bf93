use super::{codes, json};
use crate::formats::error::{Fault, ReadError};
use crate::objects::card::Card;
use crate::table::action::{Action, Call};
use core::{fmt, str::FromStr};
use serde_json::Value;

/// A bot's answer to an observation. As text, its JSON on one line.
///
/// ```
/// use jass::Call;
/// use jass::jass_kit::Reply;
///
/// assert_eq!(Reply::Call(Call::Push).to_string(), r#"{"trump":10}"#);
/// assert_eq!(r#"{"card": "DA"}"#.parse(), Ok(Reply::Card("♢A".parse()?)));
/// # Ok::<(), jass::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// `{"trump":3}`, or `{"trump":10}` to push. A call without a number displays as an error.
    Call(Call),
    /// `{"card":"DA"}`
    Card(Card),
    /// `{"error":"…"}`
    Error(String),
}

impl Reply {
    /// The reply for a call or a card; jass-kit has no Weis. Any other action gives an error, as does a call that
    /// jass-kit has no number for.
    pub fn of_action(action: impl Into<Action>) -> Self {
        match action.into() {
            Action::Call(call) => match codes::trump(call) {
                Ok(_) => Self::Call(call),
                Err(refusal) => Self::Error(refusal.to_string()),
            },
            Action::Predict(_) => Self::Error(codes::refusal("it has no Differenzler").to_string()),
            Action::Play(card) | Action::PlayWithWeis(card) => Self::Card(card),
            _ => Self::Error("neither a call nor a card is due".into()),
        }
    }
}

fn write_error(f: &mut fmt::Formatter<'_>, cause: impl fmt::Display) -> fmt::Result {
    write!(f, r#"{{"error":{}}}"#, Value::from(cause.to_string()))
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Call(call) => match codes::trump(*call) {
                Ok(trump) => write!(f, r#"{{"trump":{trump}}}"#),
                Err(refusal) => write_error(f, refusal),
            },
            Self::Card(card) => write!(f, r#"{{"card":"{card:#}"}}"#),
            Self::Error(message) => write_error(f, message),
        }
    }
}

impl FromStr for Reply {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text).map_err(|fault| fault.at(None))
    }
}

fn read(text: &str) -> Result<Reply, Fault> {
    #[derive(serde::Deserialize)]
    struct Fields {
        trump: Option<i64>,
        card: Option<String>,
        error: Option<Value>,
    }
    Ok(match json::parse(text)? {
        Fields {
            error: Some(Value::String(message)),
            ..
        } => Reply::Error(message),
        Fields {
            error: Some(other), ..
        } => Reply::Error(other.to_string()),
        Fields {
            trump: Some(trump),
            card: None,
            ..
        } => Reply::Call(codes::call(trump)?),
        Fields {
            trump: None,
            card: Some(card),
            ..
        } => Reply::Card(card.parse()?),
        _ => return Err("a reply has one of \"trump\", \"card\" and \"error\"".into()),
    })
}
