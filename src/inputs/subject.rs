//! Which network a decision goes to.

use super::scene::{Goal, Scene};
use super::{cards, hands};

/// What a network is for. Many small networks know more than one, and take no longer to ask.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    TrumpLead,
    TrumpFollow,
    NoTrumpLead,
    NoTrumpFollow,
    ChangingOrder,
    Misere,
    Differenzler,
    Calls,
    Predictions,
}

impl Subject {
    /// In the order of the file of weights.
    pub const ALL: [Self; 9] = [
        Self::TrumpLead,
        Self::TrumpFollow,
        Self::NoTrumpLead,
        Self::NoTrumpFollow,
        Self::ChangingOrder,
        Self::Misere,
        Self::Differenzler,
        Self::Calls,
        Self::Predictions,
    ];

    /// The subject of the card that is due.
    #[inline(always)]
    pub fn of(scene: &Scene) -> Self {
        match (scene.trick.trump(), scene.trick.is_empty()) {
            _ if matches!(scene.goal, Goal::Predictions(_)) => Self::Differenzler,
            (Some(_), true) => Self::TrumpLead,
            (Some(_), false) => Self::TrumpFollow,
            _ if scene.trick.contract().gives_points_away() => Self::Misere,
            _ if cards::changes_order(scene) => Self::ChangingOrder,
            (None, true) => Self::NoTrumpLead,
            (None, false) => Self::NoTrumpFollow,
        }
    }

    pub const fn table_rows(self) -> usize {
        match self {
            Self::Calls | Self::Predictions => hands::TABLE_ROWS,
            _ => cards::TABLE_ROWS,
        }
    }
}
