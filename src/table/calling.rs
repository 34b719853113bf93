//! Whose call it is, and what may be called. This is the only place that knows where a push goes.

use super::action::Call;
use super::refusal::ActionError;
use crate::rules::coiffeur::RowSet;
use crate::rules::options::{Calling, PushBack};
use crate::rules::rule_set::Rules;
use crate::vocabulary::seats::{ByTeam, PlayerId};

/// The calling of one turn, as far as it has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CallingRound {
    forehand: PlayerId,
    pub(crate) pushes: usize,
    /// In Coiffeur, the rows that each team had not filled when the turn began.
    pub(crate) open_rows: Option<ByTeam<RowSet>>,
}

impl CallingRound {
    /// The calling of a Schieber.
    pub(crate) fn new(forehand: PlayerId) -> Self {
        Self {
            forehand,
            pushes: 0,
            open_rows: None,
        }
    }

    /// The first player who may call, and how many seats on each push goes.
    fn first_and_step(self) -> (PlayerId, usize) {
        let is_full = |player: PlayerId| {
            self.open_rows
                .is_some_and(|rows| rows[player.team()].is_empty())
        };
        let (forehand, next) = (self.forehand, self.forehand.next());
        match self.open_rows {
            Some(_) if is_full(forehand) => (next, 2),
            Some(_) if !is_full(next) => (forehand, 1),
            // Schieber, or a Coiffeur in which the other team has filled its column and is passed over.
            _ => (forehand, 2),
        }
    }

    /// Who has the choice after this many pushes.
    pub(crate) fn caller_after(self, pushes: usize) -> PlayerId {
        let (first, step) = self.first_and_step();
        first.after(pushes * step)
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
            (Calling::Drawn, _) => 0,
            (Calling::Schieber, PushBack::Never) => 1,
            // Once round all who may call, and back to the first.
            (Calling::Schieber, PushBack::Once) | (Calling::Coiffeur, _) => {
                4 / self.first_and_step().1
            }
        };
        self.pushes < most_pushes
    }

    /// All that the caller may say: the contracts or rows in order, then the push.
    pub(crate) fn calls(self, rules: &Rules) -> impl Iterator<Item = Call> + Clone + use<> {
        let contracts = self
            .open_rows
            .is_none()
            .then(|| rules.contracts())
            .into_iter()
            .flatten();
        let (sheet, open_rows) = (rules.sheet_contracts(), self.rows_of_caller().iter());
        let rows = open_rows.flat_map(move |row| {
            sheet[row]
                .iter()
                .map(move |contract| Call::Row { contract, row })
        });
        contracts
            .map(Call::Contract)
            .chain(rows)
            .chain(self.may_push(rules).then_some(Call::Push))
    }

    fn rows_of_caller(self) -> RowSet {
        self.open_rows.unwrap_or_default()[self.caller().team()]
    }

    pub(crate) fn check(self, rules: &Rules, call: Call) -> Result<(), ActionError> {
        let player = self.caller();
        match call {
            Call::Push if self.may_push(rules) => Ok(()),
            Call::Push if self.pushes == 1 => Err(ActionError::PushBack(player)),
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
