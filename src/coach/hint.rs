use super::reason::Reason;
use crate::table::action::Action;

/// What a [`Coach`](super::Coach) would do, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    pub(crate) action: Action,
    pub(crate) reason: Reason,
}

impl Hint {
    /// The call, prediction or card, as the table takes it. A first card declares the hand's Weis.
    pub fn action(&self) -> Action {
        self.action
    }

    /// What a player would say for it.
    pub fn reason(&self) -> Reason {
        self.reason
    }
}
