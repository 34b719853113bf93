//! jass-kit's numbers for seats, contracts, cards and actions.

use crate::formats::error::{Fault, ensure};
use crate::objects::{card::Card, invalid::InvalidValue};
use crate::table::action::{Action, Call, Phase};
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank, seats::PlayerId};
use core::fmt::Display;

const COLORS: [Color; 4] = [Color::Diamond, Color::Heart, Color::Spade, Color::Club];
const PUSH: i64 = 10;
/// The push among labels for learning, where it follows the contracts.
const PUSH_LABEL: i64 = 6;
/// Among actions, the calls follow the cards.
const FIRST_CALL: i64 = 36;

/// A player's seat in jass-kit: 0 (North), 3 (West), 2 (South) and 1 (East) for players 1 to 4.
pub fn seat(player: PlayerId) -> usize {
    PlayerId::Player1.steps_from(player)
}

pub(super) fn player(field: &str, seat: i64) -> Result<PlayerId, Fault> {
    ensure!(
        (0..4).contains(&seat),
        "\"{field}\" is {seat}, and must be a seat from 0 to 3"
    );
    Ok(PlayerId::Player1.after(4 - seat as usize))
}

/// The cards in the order of their numbers.
pub(super) fn cards() -> impl Iterator<Item = Card> {
    COLORS.into_iter().flat_map(|color| {
        Rank::ALL
            .into_iter()
            .rev()
            .map(move |rank| Card::new(color, rank))
    })
}

/// The card of a code exactly as jass-kit writes it. A log is mostly cards, and tables read them without the
/// mispredicted branches of `parse`.
#[inline]
pub(super) fn plain_card(code: &str) -> Option<Card> {
    const fn places(signs: &[u8]) -> [u8; 256] {
        let (mut places, mut place) = ([u8::MAX; 256], 0);
        while place < signs.len() {
            places[signs[place] as usize] = place as u8;
            place += 1;
        }
        places
    }
    static COLOR: [u8; 256] = places(b"SHDC");
    static RANK: [u8; 256] = places(b"6789TJQKA");
    let (color, rank) = match *code.as_bytes() {
        [color, rank] => (color, rank),
        [color, b'1', b'0'] => (color, b'T'),
        _ => return None,
    };
    let (color, rank) = (COLOR[usize::from(color)], RANK[usize::from(rank)]);
    Some(Card::new(
        *Color::ALL.get(usize::from(color))?,
        *Rank::ALL.get(usize::from(rank))?,
    ))
}

pub(super) fn refusal(cause: impl Display) -> InvalidValue {
    InvalidValue::new("game for jass-kit", cause)
}

pub(super) fn trump(call: Call) -> Result<i64, InvalidValue> {
    let contract = match call {
        Call::Push => return Ok(PUSH),
        Call::Row { .. } => return Err(refusal("it has no Coiffeur")),
        Call::Contract(contract) => contract,
    };
    match contract {
        Contract::Trump(Color::Diamond) => Ok(0),
        Contract::Trump(Color::Heart) => Ok(1),
        Contract::Trump(Color::Spade) => Ok(2),
        Contract::Trump(Color::Club) => Ok(3),
        Contract::Obenabe => Ok(4),
        Contract::Undenufe => Ok(5),
        Contract::SlalomTop
        | Contract::SlalomBottom
        | Contract::GuschtiTop
        | Contract::GuschtiBottom
        | Contract::Guschti4Top
        | Contract::Guschti4Bottom
        | Contract::Misere => Err(refusal(format_args!("it has no {contract}"))),
    }
}

pub(super) fn call(trump: i64) -> Result<Call, Fault> {
    Ok(match trump {
        0..4 => Call::Contract(COLORS[trump as usize].into()),
        4 => Contract::Obenabe.into(),
        5 => Contract::Undenufe.into(),
        PUSH | PUSH_LABEL => Call::Push,
        _ => {
            return Err(format_args!(
                "\"trump\" is {trump}, and must be from 0 to 5, or 10 to push"
            )
            .into());
        }
    })
}

/// The number of a call or a card.
pub(super) fn flat_action(action: Action) -> Option<i64> {
    match action {
        Action::Call(call) => Some(FIRST_CALL + trump(call).ok()?.min(PUSH_LABEL)),
        _ => cards()
            .position(|card| Some(card) == action.card())
            .map(|number| number as i64),
    }
}

/// The action with this number. Where a call is due, a sample may also hold a plain trump.
pub(super) fn action(number: i64, phase: Phase) -> Result<Action, Fault> {
    ensure!(
        (0..=FIRST_CALL + PUSH_LABEL).contains(&number),
        "\"action\" is {number}, and must be from 0 to 42"
    );
    Ok(match cards().nth(number as usize) {
        None => call(number - FIRST_CALL)?.into(),
        Some(card) => call(number)
            .ok()
            .filter(|_| phase == Phase::Calling)
            .map_or(card.into(), Action::Call),
    })
}
