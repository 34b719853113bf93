//! The part of a history that counting changes. It is kept apart so that a count can be taken back, when somebody
//! who follows real cards learns of a Weis or a Stöck only afterwards.

use super::action::Phase;
use crate::objects::{card_set::CardSet, trick::Trick};
use crate::rules::results::Outcome;
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};
use crate::vocabulary::side::BySide;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub(crate) phase: Phase,
    /// Who must act, in a phase in which somebody must.
    pub(super) due: Option<PlayerId>,
    /// The trick that is being played, or that was played last.
    pub(crate) trick: Option<Trick>,
    pub(crate) totals: BySide<i32>,
    pub(crate) berg: Option<TeamId>,
    pub(crate) tricks: ByPlayer<u8>,
    pub(crate) card_points: ByPlayer<u8>,
    /// The cards of the Weis that were shown.
    pub(crate) weis_cards: ByPlayer<CardSet>,
    pub(crate) stoeck: Stoeck,
    pub(crate) is_turn_over: bool,
    pub(crate) outcome: Option<Outcome>,
}

/// What everybody knows about the turn's Stöck.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub(crate) struct Stoeck {
    /// Who has scored it.
    pub(crate) holder: Option<PlayerId>,
    /// The players who would have shown it by now, had they held it.
    pub(crate) was_due: ByPlayer<bool>,
}

/// Once Stöck is shown, it says nothing who was asked for it.
impl PartialEq for Stoeck {
    fn eq(&self, other: &Self) -> bool {
        self.holder == other.holder && (self.holder.is_some() || self.was_due == other.was_due)
    }
}

/// The moments at which hidden cards can count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Moment {
    BeforeFirstCard,
    TrickCollected,
    GivenUp,
}

/// How things stood before the last count, until the next card is played.
#[derive(Clone, Copy, Debug)]
pub(super) struct BeforeCount {
    pub(super) moment: Moment,
    pub(super) count: Count,
    /// How many events there were.
    pub(super) events: usize,
}

/// A [`BeforeCount`] as a history holds it. It only repeats what the history says, so it makes no two histories differ.
#[derive(Clone, Copy, Default)]
pub(super) struct LastCount(pub(super) Option<BeforeCount>);

impl Eq for LastCount {}

impl PartialEq for LastCount {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl core::fmt::Debug for LastCount {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("..")
    }
}
