//! A table's events as one seat or an onlooker sees them, and the revisions that name each point between.

use super::{event::Event, referee::Table};
use crate::objects::card_set::CardSet;
use crate::rules::options::Predictions;
use crate::vocabulary::seats::PlayerId;
use core::hash::{Hash, Hasher};

/// A revision has a fingerprint in its low bits, and the number of events above them.
const FINGERPRINT_BITS: u32 = 32;

/// A hash that is the same on every platform, since every whole number goes in as 64 bits.
struct Fingerprint(u64);

macro_rules! as_u64 {
    ($($write:ident: $type:ty),+) => {$(
        fn $write(&mut self, number: $type) {
            self.write_u64(number as u64);
        }
    )+};
}

impl Hasher for Fingerprint {
    fn write_u64(&mut self, number: u64) {
        // The odd factor is 2⁶⁴ divided by the golden ratio. It carries each bit upwards, and the turn brings them back.
        self.0 = (self.0 ^ number)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            .rotate_left(29);
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u8(byte));
    }

    as_u64!(write_u8: u8, write_u16: u16, write_u32: u32, write_usize: usize, write_isize: isize);

    fn finish(&self) -> u64 {
        (self.0 ^ self.0 >> FINGERPRINT_BITS) & ((1 << FINGERPRINT_BITS) - 1)
    }
}

/// Each of these takes a seat, or `None` for an onlooker, who sees no hand.
impl Table {
    /// Everything that a seat has seen since the game began. All seats have equally many events.
    pub fn events(
        &self,
        seat: impl Into<Option<PlayerId>>,
    ) -> impl ExactSizeIterator<Item = Event> + DoubleEndedIterator + Clone {
        self.seen_by(seat.into(), &self.log.events)
    }

    /// What a seat saw of the last action and all that followed from it; before any action, of the first deal.
    ///
    /// ```
    /// use jass::{Call, Event, Rules, Table};
    ///
    /// let mut table = Table::new(Rules::schieber_1000(), 2019);
    /// let forehand = table.next_player().unwrap();
    /// table.apply(forehand, Call::Push)?;
    /// assert!(table.latest_events(forehand.next()).eq([Event::Pushed { player: forehand }]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn latest_events(
        &self,
        seat: impl Into<Option<PlayerId>>,
    ) -> impl ExactSizeIterator<Item = Event> + DoubleEndedIterator + Clone {
        self.seen_by(seat.into(), self.log.latest())
    }

    /// A number for all that a seat has seen so far, its hands and the rules included, and for nothing hidden.
    ///
    /// It changes with every action and goes back with every undo. It is the same after saving and loading, and
    /// below 2⁵³, so JavaScript holds it exactly. The revision 0 stands for having seen nothing.
    pub fn revision(&self, seat: impl Into<Option<PlayerId>>) -> u64 {
        self.revision_after(seat.into(), &self.log.events)
    }

    fn revision_after(&self, seat: Option<PlayerId>, events: &[Event]) -> u64 {
        if events.is_empty() {
            return 0;
        }
        let mut fingerprint = Fingerprint(1);
        self.rules().hash(&mut fingerprint);
        self.seen_by(seat, events)
            .for_each(|event| event.hash(&mut fingerprint));
        (events.len() as u64) << FINGERPRINT_BITS | fingerprint.finish()
    }

    /// The events that a seat has missed since it was at `revision`.
    ///
    /// `None` if something that it saw has been undone since, or was of another game: send it a new view, or all its
    /// events.
    ///
    /// ```
    /// use jass::{Contract, Rules, Table};
    ///
    /// let mut table = Table::new(Rules::schieber_1000(), 2019);
    /// let seat = table.next_player().unwrap();
    /// let at_start = table.revision(seat);
    /// table.apply(seat, Contract::Obenabe)?;
    /// let at_obenabe = table.revision(seat);
    ///
    /// table.undo();
    /// table.apply(seat, Contract::Undenufe)?;
    /// assert!(table.events_since(seat, at_obenabe).is_none());
    /// assert_eq!(table.events_since(seat, at_start).unwrap().len(), 1);
    /// # Ok::<(), jass::ActionError>(())
    /// ```
    #[doc(alias = "catch_up")]
    pub fn events_since(
        &self,
        seat: impl Into<Option<PlayerId>>,
        revision: u64,
    ) -> Option<impl ExactSizeIterator<Item = Event> + DoubleEndedIterator + Clone> {
        let (seat, count) = (seat.into(), (revision >> FINGERPRINT_BITS) as usize);
        let (seen, missed) = self.log.events.split_at_checked(count)?;
        (self.revision_after(seat, seen) == revision).then(|| self.seen_by(seat, missed))
    }

    #[inline]
    fn seen_by(
        &self,
        seat: Option<PlayerId>,
        events: &[Event],
    ) -> impl ExactSizeIterator<Item = Event> + DoubleEndedIterator + Clone {
        events.iter().map(move |&event| match event {
            Event::Dealt { turn, forehand, .. } => {
                let hand = seat.map_or(CardSet::EMPTY, |seat| self.turns[turn].dealt_hand(seat));
                Event::Dealt {
                    turn,
                    forehand,
                    hand,
                }
            }
            Event::Predicted { player, .. }
                if seat != Some(player) && self.rules().predictions == Predictions::Hidden =>
            {
                Event::Predicted {
                    player,
                    points: None,
                }
            }
            Event::LaidAway { player, .. } if seat != Some(player) => Event::LaidAway {
                player,
                cards: None,
            },
            public => public,
        })
    }
}
