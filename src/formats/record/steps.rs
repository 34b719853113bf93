//! The lines that tell how a turn went.

use super::trick_line::TrickLine;
use super::turn_draft::read_cards;
use super::words::Words;
use crate::formats::error::Fault;
use crate::objects::card_set::CardSet;
use crate::table::action::{Action, Call};
use crate::table::auction::Bid;
use crate::vocabulary::{contract::Contract, seats::PlayerId};
use alloc::vec::Vec;

pub(super) enum Step {
    Drawn(Contract),
    /// Of the player who is due, unless one is named.
    Action(Action, Option<PlayerId>),
    /// The King lays away cards that the record does not know.
    UnseenDiscard(Option<PlayerId>),
    Trick(TrickLine),
    /// From player 1 on.
    Predict(Vec<Prediction>),
    /// The points of a Weis whose card is still to come.
    Declares(u32, PlayerId),
    Shows(PlayerId, CardSet),
    Points(PointsLine),
    /// The total of each side.
    Score(Vec<i64>),
}

#[derive(Clone, Copy)]
pub(super) enum Prediction {
    StillToCome,
    Hidden,
    Known(u32),
}

/// A line of a turn that is told by its points.
pub(super) enum PointsLine {
    Weis(PlayerId, u32),
    TrickWeis(PlayerId, u32),
    Stoeck(PlayerId),
    ZeroTrick(PlayerId),
    First(PlayerId),
    /// The card points of each side, and who has a match. This ends the turn.
    Cards(Vec<Option<u32>>, Option<PlayerId>),
}

impl Step {
    /// The step of a line, or `None` if `keyword` begins no such line.
    pub(super) fn read(keyword: &str, words: &mut Words<'_>) -> Result<Option<Self>, Fault> {
        if let Some(line) = PointsLine::read(keyword, words)? {
            return Ok(Some(Self::Points(line)));
        }
        let action = match keyword {
            "push" => Call::Push.into(),
            "call" => read_call(words)?.into(),
            "bid" => read_bid(words)?.into(),
            "pass" => Bid::Pass.into(),
            "double" => Bid::Double.into(),
            "discard" if words.skip("?") => {
                return Ok(Some(Self::UnseenDiscard(words.player_after("by")?)));
            }
            "discard" => Action::Discard(read_cards(words.up_to("by"))?),
            "play-on" => Action::PlayOn,
            "give-up" => Action::GiveUp,
            "concede" => return Ok(Some(Self::Action(Action::Concede, Some(by_whom(words)?)))),
            "drawn" => return Ok(Some(Self::Drawn(words.contract()?))),
            "predict" => return Ok(Some(Self::Predict(words.list(read_prediction)?))),
            "trick" => return Ok(Some(Self::Trick(TrickLine::read(words)?))),
            "declares" => {
                let points = words.number("a Weis's points")?;
                return Ok(Some(Self::Declares(points, by_whom(words)?)));
            }
            "shows" => {
                return Ok(Some(Self::Shows(
                    words.player()?,
                    read_cards(words.rest())?,
                )));
            }
            "score" => {
                return Ok(Some(Self::Score(
                    words.list(|words| words.number("a score"))?,
                )));
            }
            _ => return Ok(None),
        };
        Ok(Some(Self::Action(action, words.player_after("by")?)))
    }

    /// The step of a line that has no keyword: a push such as `gschobe`, or a trick that begins with a card such as `A♣`.
    pub(super) fn read_in_any_words(words: &mut Words<'_>) -> Result<Option<Self>, Fault> {
        if words.skip_push() {
            return Ok(Some(Self::Action(
                Call::Push.into(),
                words.player_after("by")?,
            )));
        }
        let begins_with_a_card = { *words }.card().is_ok();
        begins_with_a_card
            .then(|| TrickLine::read(words).map(Self::Trick))
            .transpose()
    }
}

impl PointsLine {
    fn read(keyword: &str, words: &mut Words<'_>) -> Result<Option<Self>, Fault> {
        Ok(Some(match keyword {
            "weis" | "trick-weis" => {
                let (points, player) = (words.number("a Weis's points")?, by_whom(words)?);
                if keyword == "weis" {
                    Self::Weis(player, points)
                } else {
                    Self::TrickWeis(player, points)
                }
            }
            "stoeck" => Self::Stoeck(by_whom(words)?),
            "zero-trick" => Self::ZeroTrick(by_whom(words)?),
            "first" => Self::First(by_whom(words)?),
            "match" => Self::Cards(Vec::new(), Some(by_whom(words)?)),
            "points" => {
                let points = Words(words.up_to("match")).list(|words| match words.skip("-") {
                    true => Ok(None),
                    false => words.number("a number of points").map(Some),
                })?;
                Self::Cards(points, words.player_after("match by")?)
            }
            _ => return Ok(None),
        }))
    }
}

fn by_whom(words: &mut Words<'_>) -> Result<PlayerId, Fault> {
    Ok(words
        .player_after("by")?
        .ok_or("the player is missing: end the line as in \"by 2\"")?)
}

fn read_prediction(words: &mut Words<'_>) -> Result<Prediction, Fault> {
    Ok(if words.skip("-") {
        Prediction::StillToCome
    } else if words.skip("?") {
        Prediction::Hidden
    } else {
        Prediction::Known(words.number("a prediction")?)
    })
}

fn read_bid(words: &mut Words<'_>) -> Result<Bid, Fault> {
    let points = words.number("a bid")?;
    Ok(
        match words.peek().filter(|word| !word.eq_ignore_ascii_case("by")) {
            Some(_) => Bid::Contract(points, words.contract()?),
            None => Bid::Target(points),
        },
    )
}

fn read_call(words: &mut Words<'_>) -> Result<Call, Fault> {
    if words.skip_push() {
        return Ok(Call::Push);
    }
    let contract = words.contract()?;
    if !words.skip("row") {
        return Ok(Call::Contract(contract));
    }
    let row = words
        .number::<usize>("a row")?
        .checked_sub(1)
        .ok_or("rows are counted from 1")?;
    Ok(Call::Row { contract, row })
}
