//! Whose call it is, and what may be called. This is the only place that knows where a push goes.

use super::action::{Action, Call};
use super::choices::Choices;
use super::refusal::ActionError;
use crate::rules::coiffeur::RowSet;
use crate::rules::options::{Calling, PushBack};
use crate::rules::rule_set::Rules;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// The calling of one turn, as far as it has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CallingRound {
    /// Who may call, in the order in which the choice goes round. The first `askable` count.
    callers: [PlayerId; 4],
    askable: u8,
    pub(crate) pushes: usize,
    /// In Coiffeur, the rows that each player's side had not filled when the turn began.
    pub(crate) open_rows: Option<ByPlayer<RowSet>>,
}

impl CallingRound {
    /// The calling of a Schieber, which stays with forehand's team.
    pub(crate) fn new(forehand: PlayerId) -> Self {
        Self::among([forehand, forehand.partner()], None)
    }

    /// The calling of a Coiffeur, which passes over a player whose column is full.
    pub(crate) fn of_sheet(forehand: PlayerId, seats: usize, rows: ByPlayer<RowSet>) -> Self {
        let round = (0..seats).map(|steps| forehand.after_among(steps, seats));
        Self::among(round.filter(|&player| !rows[player].is_empty()), Some(rows))
    }

    fn among(players: impl IntoIterator<Item = PlayerId>, rows: Option<ByPlayer<RowSet>>) -> Self {
        let (mut callers, mut askable) = (PlayerId::ALL, 0);
        for (place, player) in callers.iter_mut().zip(players) {
            (*place, askable) = (player, askable + 1);
        }
        Self {
            callers,
            askable: askable.max(1),
            pushes: 0,
            open_rows: rows,
        }
    }

    /// Who has the choice after this many pushes.
    pub(crate) fn caller_after(self, pushes: usize) -> PlayerId {
        self.callers[pushes % usize::from(self.askable)]
    }

    /// Who has the choice now.
    pub(crate) fn caller(self) -> PlayerId {
        self.caller_after(self.pushes)
    }

    /// The round after one more push.
    pub(crate) fn pushed(self) -> Self {
        Self {
            pushes: self.pushes + 1,
            ..self
        }
    }

    /// The round as it stood at each of its pushes.
    pub(crate) fn before_each_push(self) -> impl Iterator<Item = Self> + Clone {
        (0..self.pushes).map(move |pushes| Self { pushes, ..self })
    }

    pub(crate) fn may_push(self, rules: &Rules) -> bool {
        let most_pushes = match (rules.calling(), rules.push_back()) {
            (Calling::Schieber, PushBack::Never) => 1,
            // Once round all who may call, and back to the first. One who is left alone has nobody to push to.
            (Calling::Schieber | Calling::Coiffeur, _) if self.askable > 1 => self.askable.into(),
            _ => 0,
        };
        self.pushes < most_pushes
    }

    /// All that the caller may say: the contracts or rows in order, then the push.
    pub(crate) fn calls(self, rules: &Rules) -> impl Iterator<Item = Call> + Clone + use<> {
        Choices::of_calls(self, rules).filter_map(|action| match action {
            Action::Call(call) => Some(call),
            _ => None,
        })
    }

    pub(super) fn rows_of_caller(self) -> RowSet {
        self.open_rows.unwrap_or_default()[self.caller()]
    }

    pub(crate) fn check(self, rules: &Rules, call: Call) -> Result<(), ActionError> {
        let player = self.caller();
        match call {
            Call::Push if self.may_push(rules) => Ok(()),
            Call::Push if self.pushes == 1 && self.open_rows.is_none() => {
                Err(ActionError::PushBack(player))
            }
            Call::Push => Err(ActionError::MustCall(player)),
            Call::Contract(contract) | Call::Row { contract, .. }
                if !rules.contracts.contains(contract) =>
            {
                Err(ActionError::ContractNotPlayed { player, contract })
            }
            Call::Contract(_) if self.open_rows.is_some() => Err(ActionError::RowMissing(player)),
            Call::Contract(_) => Ok(()),
            Call::Row { row, .. } if row >= rules.rows().len() => {
                Err(ActionError::NoSuchRow { player, row })
            }
            Call::Row { row, .. } if !self.rows_of_caller().contains(row) => {
                Err(ActionError::RowFilled { player, row })
            }
            Call::Row { contract, row }
                if rules.row_contracts(row).any(|fitting| fitting == contract) =>
            {
                Ok(())
            }
            Call::Row { contract, row } => Err(ActionError::WrongRow {
                player,
                contract,
                row,
            }),
        }
    }
}
