//! What one seat sees, in whichever game.

use jass::{
    Action, ActionError, AnyTable, Call, CardSet, Phase, PlayerId, Trick, View, Weis, differenzler,
};

#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Sight {
    Teams(View),
    Differenzler(differenzler::View),
}

/// Evaluates `$answer` with the view inside, whichever it is.
macro_rules! either {
    ($sight:expr, $view:ident => $answer:expr) => {
        match $sight {
            Sight::Teams($view) => $answer,
            Sight::Differenzler($view) => $answer,
        }
    };
}

impl Sight {
    pub fn of(table: &AnyTable, seat: PlayerId) -> Self {
        match table {
            AnyTable::Teams(table) => Self::Teams(table.view(seat)),
            AnyTable::Differenzler(table) => Self::Differenzler(table.view(seat)),
            _ => unimplemented!("a new game needs its picture"),
        }
    }

    pub fn seat(&self) -> PlayerId {
        either!(self, view => view.seat())
    }

    pub fn turn_index(&self) -> usize {
        either!(self, view => view.history().turn_index())
    }

    pub fn phase(&self) -> Phase {
        either!(self, view => view.phase())
    }

    pub fn next_player(&self) -> Option<PlayerId> {
        either!(self, view => view.next_player())
    }

    pub fn hand(&self) -> CardSet {
        either!(self, view => view.hand())
    }

    pub fn playable_cards(&self) -> CardSet {
        either!(self, view => view.playable_cards())
    }

    pub fn check(&self, action: Action) -> Result<(), ActionError> {
        either!(self, view => view.check(action))
    }

    pub fn trick(&self) -> Option<Trick> {
        match self {
            Self::Teams(view) => view.trick(),
            Self::Differenzler(view) => Some(view.trick()),
        }
    }

    pub fn calls(&self) -> Vec<Call> {
        match self {
            Self::Teams(view) => view.calls().collect(),
            Self::Differenzler(_) => Vec::new(),
        }
    }

    /// The Weis that the seat may declare now.
    pub fn weis(&self) -> Vec<Weis> {
        match self {
            Self::Teams(view) if view.may_declare_weis() => {
                view.rules().weis_in(view.hand()).collect()
            }
            _ => Vec::new(),
        }
    }
}
