//! A table's events, grouped by the action that caused them, and the revisions that name each point between.

use super::action::{Action, Call};
use crate::support::rng::Rng;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::vec::Vec;

/// Five calls or four predictions, 36 cards and nine tricks to collect.
const MOST_ACTIONS_IN_A_TURN: usize = 5 + 36 + 9;

/// A revision has a fingerprint in its low bits, and the number of actions above them.
const FINGERPRINT_BITS: u32 = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Log<E> {
    events: Vec<E>,
    actions: Vec<Mark>,
}

/// What is kept of one action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Mark {
    first_event: usize,
    /// A hash of all that each seat has seen done so far. It differs by seat, or it would give secrets away.
    fingerprints: ByPlayer<u32>,
}

/// How long a log was at some point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Length {
    events: usize,
    actions: usize,
}

impl<E> Log<E> {
    pub(crate) fn new() -> Self {
        Self {
            events: Vec::new(),
            actions: Vec::new(),
        }
    }

    /// Begins an action. The events that are pushed from now on follow from it.
    pub(crate) fn begin_action(&mut self) {
        let fingerprints = self
            .actions
            .last()
            .map(|mark| mark.fingerprints)
            .unwrap_or_default();
        self.actions.push(Mark {
            first_event: self.events.len(),
            fingerprints,
        });
    }

    /// Notes that these seats learn of `action` with the current one.
    pub(crate) fn show(&mut self, action: Action, seats: impl IntoIterator<Item = PlayerId>) {
        let (kind, detail): (u64, u64) = match action {
            Action::Call(Call::Push) => (0, 0),
            Action::Call(Call::Contract(contract)) => (1, contract.code() as u64),
            Action::Call(Call::Row { contract, row }) => (2, (row << 8 | contract.code()) as u64),
            Action::Play(card) => (3, card.packed().into()),
            Action::PlayWithWeis(card) => (4, card.packed().into()),
            Action::Collect => (5, 0),
            Action::Predict(points) => (6, points.into()),
        };
        let mark = self.actions.last_mut().expect("an action has begun");
        for seat in seats {
            // The generator's first number serves as a hash of its seed.
            let seed = u64::from(mark.fingerprints[seat]) << 32 | kind << 16 | detail;
            mark.fingerprints[seat] = Rng::new(seed).next_u64() as u32;
        }
    }

    pub(crate) fn push(&mut self, event: E) {
        self.events.push(event);
    }

    pub(crate) fn all(&self) -> &[E] {
        &self.events
    }

    /// The events of the last action, or before any action those of the first deal.
    pub(crate) fn latest(&self) -> &[E] {
        &self.events[self.actions.last().map_or(0, |mark| mark.first_event)..]
    }

    pub(crate) fn revision(&self, seat: PlayerId) -> u64 {
        Self::revision_after(&self.actions, seat)
    }

    fn revision_after(actions: &[Mark], seat: PlayerId) -> u64 {
        let fingerprint = actions.last().map_or(0, |mark| mark.fingerprints[seat]);
        (actions.len() as u64) << FINGERPRINT_BITS | u64::from(fingerprint)
    }

    /// The events after `revision`, unless the game has not come this way.
    pub(crate) fn since(&self, seat: PlayerId, revision: u64) -> Option<&[E]> {
        let (seen, missed) = self
            .actions
            .split_at_checked((revision >> FINGERPRINT_BITS) as usize)?;
        let first_missed = missed
            .first()
            .map_or(self.events.len(), |mark| mark.first_event);
        (Self::revision_after(seen, seat) == revision).then(|| &self.events[first_missed..])
    }

    pub(crate) fn length(&self) -> Length {
        Length {
            events: self.events.len(),
            actions: self.actions.len(),
        }
    }

    pub(crate) fn truncate(&mut self, length: Length) {
        self.events.truncate(length.events);
        self.actions.truncate(length.actions);
    }

    /// Forgets the last action and its events.
    pub(crate) fn undo(&mut self) {
        if let Some(mark) = self.actions.pop() {
            self.events.truncate(mark.first_event);
        }
    }

    pub(crate) fn make_room_for_a_turn(&mut self, events: usize) {
        self.events.reserve(events);
        self.actions.reserve(MOST_ACTIONS_IN_A_TURN);
    }
}
