//! A table's events, and what it was given that caused them.

use super::{action::Action, event::Event};
use crate::vocabulary::seats::PlayerId;
use alloc::vec::Vec;

/// One thing that a table was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Action(PlayerId, Action),
    /// With real cards: the event at this index of [`Log::told`].
    Told(usize),
    /// With real cards: the points of the turn, which its history keeps.
    Points,
}

/// Where a turn begins in the log and on the sheet.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) event: usize,
    pub(super) input: usize,
    pub(super) told: usize,
    pub(super) entry: usize,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Log {
    /// With all that is hidden from some seats, but without the hands.
    pub(super) events: Vec<Event>,
    /// Each with the index of the first event that it caused.
    pub(super) inputs: Vec<(Input, usize)>,
    /// The events that a table with real cards was told, each as this seat saw it.
    pub(super) told: Vec<(PlayerId, Event)>,
    pub(super) turns: Vec<Place>,
}

impl Log {
    /// The events of the last input, or before any those of the first deal.
    pub(super) fn latest(&self) -> &[Event] {
        &self.events[self.inputs.last().map_or(0, |&(_, first)| first)..]
    }

    /// What the table was given in the turn at `index`.
    pub(super) fn inputs_of(&self, index: usize) -> impl Iterator<Item = Input> + Clone {
        let end = self
            .turns
            .get(index + 1)
            .map_or(self.inputs.len(), |next| next.input);
        self.inputs[self.turns[index].input..end]
            .iter()
            .map(|&(input, _)| input)
    }

    pub(super) fn events_of(&self, index: usize) -> &[Event] {
        let end = self
            .turns
            .get(index + 1)
            .map_or(self.events.len(), |next| next.event);
        &self.events[self.turns[index].event..end]
    }

    /// Forgets the turn at `index` and all after it, and says where it began.
    pub(super) fn forget_from(&mut self, index: usize) -> Place {
        let place = self.turns[index];
        self.events.truncate(place.event);
        self.inputs.truncate(place.input);
        self.told.truncate(place.told);
        self.turns.truncate(index);
        place
    }
}
