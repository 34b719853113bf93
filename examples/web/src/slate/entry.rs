//! What has been entered for a turn, as the page holds it and as the library takes it.

use crate::sitting::{Reply, code, player};
use jass::words::Term;
use jass::{Action, Bid, Call, PlayerId, Turn, TurnEntry};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    pub caller: usize,
    pub bid: Option<u32>,
    pub is_doubled: bool,
    /// The contract as the action that would call it, also where it is bid or drawn.
    pub call: Option<String>,
    /// What stands in a column for the side of a seat. A tick is 1.
    pub cells: Vec<(Column, usize, u32)>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Column {
    Prediction,
    Points,
    Match,
    Weis,
    Stoeck,
    TrickWeis,
    ZeroTrick,
    GivenUp,
    First,
}

impl Column {
    pub fn term(self) -> Term {
        match self {
            Self::Prediction => Term::Prediction,
            Self::Points => Term::Points,
            Self::Match => Term::Match,
            Self::Weis => Term::Weis,
            Self::Stoeck => Term::Stoeck,
            Self::TrickWeis => Term::TrickWeis,
            Self::ZeroTrick => Term::ZeroTrick,
            Self::GivenUp => Term::GivenUp,
            Self::First => Term::FirstThere,
        }
    }

    pub fn add_to(self, mut entry: TurnEntry, seat: PlayerId, value: u32) -> TurnEntry {
        match self {
            Self::Prediction => return entry.action(seat, Action::Predict(value)),
            Self::GivenUp => return entry.action(seat, Action::GiveUp),
            Self::Points => entry.points.cards[seat] = Some(value),
            Self::Match => entry.points.match_by = Some(seat),
            Self::Weis => entry.points.weis[seat] = value,
            Self::Stoeck => entry.points.stoeck = Some(seat),
            Self::TrickWeis => entry.points.trick_weis[seat] = value,
            Self::ZeroTrick => entry.points.zero_trick[seat] = true,
            Self::First => entry.points.first = Some(seat),
        }
        entry
    }
}

impl Entry {
    /// A turn as it was written. Who was first is left out, to be asked again if it still matters.
    pub fn of(turn: &Turn) -> Self {
        let (history, written) = (turn.history(), turn.entry().unwrap_or_default());
        let points = written.points;
        let has = |wanted: Action| written.actions.iter().find(|(_, action)| *action == wanted);
        let mut cells = Vec::new();
        for (side, _) in history.totals().iter() {
            let Some(seat) = side.players().next() else {
                continue;
            };
            let tick = |player: Option<PlayerId>| player.filter(|&it| side.contains(it)).map(|_| 1);
            let if_any = |value: u32| Some(value).filter(|&value| value > 0);
            let values = [
                (Column::Prediction, history.prediction(seat)),
                (
                    Column::Points,
                    side.players().find_map(|it| points.cards[it]),
                ),
                (Column::Match, tick(points.match_by)),
                (
                    Column::Weis,
                    if_any(side.players().map(|it| points.weis[it]).sum()),
                ),
                (Column::Stoeck, tick(points.stoeck)),
                (Column::TrickWeis, if_any(points.trick_weis[seat])),
                (Column::ZeroTrick, if_any(points.zero_trick[seat].into())),
                (
                    Column::GivenUp,
                    tick(has(Action::GiveUp).map(|&(king, _)| king)),
                ),
            ];
            let cell =
                |(column, value): (Column, Option<u32>)| Some((column, seat.index(), value?));
            cells.extend(values.into_iter().filter_map(cell));
        }
        let call = history.contract().map(|contract| match history.row() {
            Some(row) => Call::Row { contract, row },
            None => Call::Contract(contract),
        });
        Self {
            caller: history.chooser().unwrap_or(history.forehand()).index(),
            bid: history.highest_bid().and_then(|(_, bid)| bid.points()),
            is_doubled: has(Bid::Double.into()).is_some(),
            call: call.map(|call| code(Action::from(call))),
            cells,
        }
    }

    pub fn caller(&self) -> Reply<PlayerId> {
        player(self.caller)
    }

    pub fn call(&self) -> Option<Call> {
        match self.call.as_ref()?.parse() {
            Ok(Action::Call(call)) => Some(call),
            _ => None,
        }
    }

    pub fn has(&self, wanted: Column) -> bool {
        self.cells.iter().any(|&(column, ..)| column == wanted)
    }
}
