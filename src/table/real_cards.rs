//! A table whose cards are real: it is told what happens to them, or only what each turn brought.

use super::action::{Action, Call, Phase};
use super::auction::Bid;
use super::entry::{EntryError, TurnEntry, TurnPoints};
use super::log::Input;
use super::setup::Dealing;
use super::{event::Event, referee::Table, refusal::ActionError, turn::Turn};
use crate::objects::{card_set::CardSet, invalid::InvalidValue};
use crate::rules::options::Calling;
use crate::support::fault::{Fault, ensure};
use crate::vocabulary::seats::PlayerId;
use alloc::vec::Vec;

/// An [`Input`] with all that it takes to give it again.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Given {
    Action(PlayerId, Action),
    Told(PlayerId, Event),
    Points(TurnPoints),
}

/// What an entry may leave out.
enum Unreported {
    Action(PlayerId, Action),
    /// The King has laid six cards away, and nobody says which.
    Discard(PlayerId),
}

impl Table {
    /// Writes a whole turn of [real cards](Dealing::Real), and counts it as the referee counts a dealt one.
    ///
    /// ```
    /// use jass::{Contract, Dealing, PlayerId::{Player1, Player2}, Rules, Table, TeamId, TurnEntry};
    ///
    /// let mut slate = Table::builder(Rules::schieber_2500(), Dealing::Real).build()?;
    /// slate.write_turn(TurnEntry::new().action(Player1, Contract::Obenabe).weis(Player2, 50).points(Player1, 97))?;
    /// assert_eq!(TeamId::ALL.map(|team| slate.sheet().total_points(team)), [291, 330]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// With the cause, if the entry breaks a rule or does not add up. The table is then unchanged.
    pub fn write_turn(&mut self, entry: TurnEntry) -> Result<(), EntryError> {
        if self.dealing() != Dealing::Real {
            return Err(EntryError::NotByPoints);
        }
        let (index, inputs) = (self.turns.len() - 1, self.log.inputs.len());
        let written = self
            .open_as_entered(&entry)
            .and_then(|()| self.close_as_entered(index, entry.points));
        if written.is_err() && self.log.inputs.len() > inputs {
            self.rewind_to(inputs);
        }
        written
    }

    /// Puts `entry` in the place of the finished turn at `index`, from 0, or with `None` takes that turn out. All later
    /// turns are counted again. [`Turn::entry`] gives a turn as it was written.
    ///
    /// # Errors
    /// As for [`Table::write_turn`], and if there is no such turn or a later one would no longer fit.
    pub fn correct_turn(
        &mut self,
        index: usize,
        entry: impl Into<Option<TurnEntry>>,
    ) -> Result<(), EntryError> {
        let is_finished =
            |turn: &Turn| turn.history.next_player().is_none() && !turn.history.is_untouched();
        if self.dealing() != Dealing::Real {
            return Err(EntryError::NotByPoints);
        } else if !self.turns.get(index).is_some_and(is_finished) {
            return Err(EntryError::NoSuchTurn(index));
        }
        let mut table = self.clone();
        table.rewind_to(self.log.turns[index].input);
        entry
            .into()
            .map_or(Ok(()), |entry| table.write_turn(entry))?;
        for later in index + 1..self.turns.len() {
            let is_written = match self.turns[later].entry() {
                Some(entry) => table.write_again(entry).is_ok(),
                None => self
                    .inputs_of(later)
                    .try_for_each(|input| table.repeat(input))
                    .is_ok(),
            };
            if !is_written {
                return Err(EntryError::LaterTurn(later));
            }
        }
        *self = table;
        Ok(())
    }

    fn write_again(&mut self, mut entry: TurnEntry) -> Result<(), EntryError> {
        match self.write_turn(entry.clone()) {
            // At the corrected score this turn no longer gets anybody there.
            Err(EntryError::NotFirst(_)) => {
                entry.points.first = None;
                self.write_turn(entry)
            }
            written => written,
        }
    }

    /// Tells a table with [real cards](Dealing::Real) what `seat` sees, as [`View::follow`](crate::View::follow)
    /// does. Beyond a view, the table keeps the whole sheet, and can undo and be saved.
    ///
    /// # Errors
    /// If the table deals, or the event is not due, breaks a rule or fits no deal. The table is then unchanged.
    pub fn follow(&mut self, seat: PlayerId, event: Event) -> Result<(), InvalidValue> {
        self.hear(seat, event)
            .map_err(|fault| InvalidValue::new("event", fault.0))
    }

    pub(crate) fn hear(&mut self, seat: PlayerId, event: Event) -> Result<(), Fault> {
        ensure!(
            self.dealing() == Dealing::Real,
            "a table that deals knows its cards, and takes only actions"
        );
        // What is shown after a turn's last action still belongs to that turn, though the next has begun.
        let is_of_last_turn = match event {
            Event::WeisShown { .. }
            | Event::StoeckShown { .. }
            | Event::TurnEnded(_)
            | Event::TurnVoided => true,
            Event::Scored(_) | Event::BergReached(_) => true,
            Event::Predicted { .. } => self.history().contract().is_none(),
            _ => false,
        };
        let has_just_begun =
            self.turns.len() > 1 && self.inputs_of(self.turns.len() - 1).next().is_none();
        let index = self.turns.len() - 1 - usize::from(is_of_last_turn && has_just_begun);

        let mut trial = self.turns[index].clone();
        trial.follow(seat, event, None)?;
        let action = event.action().or(match event {
            Event::ContractSet {
                chooser: Some(player),
                contract,
            } => Some((player, contract.into())),
            _ => None,
        });
        if trial == self.turns[index] {
            return Ok(());
        } else if let Some((player, action)) = action {
            return Ok(self.apply(player, action)?);
        }
        ensure!(
            !matches!(event, Event::Scored(entry) if entry.item == crate::ScoreItem::Carried),
            "a table gets its starting points from its builder"
        );
        if index + 1 < self.turns.len() {
            self.forget_from(index + 1);
        }
        let start = self.log.turns[index];
        let before: Vec<Event> = self.log.events_of(index).into();
        self.turns[index].follow(seat, event, Some(&mut self.log.events))?;
        let mut first = start.event
            + before
                .iter()
                .zip(self.log.events_of(index))
                .take_while(|(a, b)| a == b)
                .count();
        if let Event::Dealt { forehand, .. } = event {
            // The deal was told when the turn began, without its hand and with the usual forehand.
            first -= 1;
            self.log.events[first] = Event::Dealt {
                turn: index,
                forehand,
                hand: CardSet::EMPTY,
            };
        }
        self.log
            .inputs
            .push((Input::Told(self.log.told.len()), first));
        self.log.told.push((seat, event));
        self.sheet.entries.truncate(start.entry);
        self.go_on(start.event);
        Ok(())
    }

    /// What the table was given in the turn at `index`.
    pub(crate) fn inputs_of(&self, index: usize) -> impl Iterator<Item = Given> + Clone {
        self.log.inputs_of(index).map(move |input| match input {
            Input::Action(player, action) => Given::Action(player, action),
            Input::Told(told) => Given::Told(self.log.told[told].0, self.log.told[told].1),
            Input::Points => Given::Points(
                self.turns[index]
                    .history
                    .entered
                    .as_deref()
                    .copied()
                    .unwrap_or_default(),
            ),
        })
    }

    /// The events of the turn at `index`, with all that is hidden but the hands.
    pub(crate) fn events_of(&self, index: usize) -> &[Event] {
        self.log.events_of(index)
    }

    pub(super) fn repeat(&mut self, input: Given) -> Result<(), Fault> {
        match input {
            Given::Action(player, action) => Ok(self.apply(player, action)?),
            Given::Told(seat, Event::Dealt { forehand, hand, .. }) => self.hear(
                seat,
                Event::Dealt {
                    turn: self.turns.len() - 1,
                    forehand,
                    hand,
                },
            ),
            Given::Told(seat, event) => self.hear(seat, event),
            Given::Points(points) => Ok(self.enter(points)?),
        }
    }

    /// Counts the current turn from its `points`.
    pub(crate) fn enter(&mut self, points: TurnPoints) -> Result<(), EntryError> {
        let turn = self.turns.last_mut().expect("a table has a turn");
        turn.clone().enter(points, None)?;
        let first = self.log.events.len();
        self.log.inputs.push((Input::Points, first));
        turn.enter(points, Some(&mut self.log.events))?;
        self.go_on(first);
        Ok(())
    }

    /// Takes what was said before the first card, and fills in what people do not report.
    fn open_as_entered(&mut self, entry: &TurnEntry) -> Result<(), EntryError> {
        let (history, turn) = (self.history(), self.turns.len() - 1);
        if history.phase() == Phase::Over {
            return Err(ActionError::GameOver.into());
        }
        // In a Schieber only forehand's team can call, so a caller of the other team was forehand.
        let caller = entry.actions.first().map(|&(player, _)| player);
        let caller = caller.filter(|caller| {
            history.rules.calling == Calling::Schieber
                && caller.team() != history.forehand().team()
                && history.is_untouched()
        });
        if let Some(forehand) = entry
            .forehand
            .or(caller)
            .filter(|&forehand| forehand != history.forehand())
        {
            let dealt = self.hear(
                forehand,
                Event::Dealt {
                    turn,
                    forehand,
                    hand: CardSet::EMPTY,
                },
            );
            dealt.map_err(|_| match self.rules().players().contains(&forehand) {
                true => EntryError::NotByPoints,
                false => ActionError::NoSuchPlayer(forehand).into(),
            })?;
        }
        if let Some(contract) = entry.contract {
            let set = self.hear(
                PlayerId::Player1,
                Event::ContractSet {
                    chooser: None,
                    contract,
                },
            );
            set.map_err(|_| EntryError::ContractNotSettable(contract))?;
        }

        let mut actions = entry.actions.clone();
        while self.turns.len() == turn + 1 {
            let (due, phase) = (self.next_player(), self.phase());
            // Predictions may be given in any order.
            let is_due = |&(player, action): &(PlayerId, Action)| {
                Some(player) == due && matches!(action, Action::Predict(_))
            };
            let place = actions.iter().position(is_due).unwrap_or(0);
            let next = actions.get(place).copied();
            match (due.and_then(|due| self.unreported(due, next)), next) {
                (Some(Unreported::Action(due, action)), _) => self.apply(due, action)?,
                (Some(Unreported::Discard(player)), _) => {
                    let cards = None;
                    self.hear(player, Event::LaidAway { player, cards })
                        .map_err(|_| EntryError::NotByPoints)?
                }
                (None, None) => return Ok(()),
                (None, Some(_)) if phase == Phase::Dealing => return Err(EntryError::NotOpened),
                (None, Some((_, Action::Play(_) | Action::PlayWithWeis(_)))) => {
                    return Err(EntryError::NotByPoints);
                }
                (None, Some((player, action))) => {
                    self.apply(player, action)?;
                    actions.remove(place);
                }
            }
        }
        if actions.is_empty() {
            Ok(())
        } else {
            Err(EntryError::NotPlayed)
        }
    }

    /// What `due` must have done, if the `next` action of an entry is not theirs yet.
    fn unreported(&self, due: PlayerId, next: Option<(PlayerId, Action)>) -> Option<Unreported> {
        let history = self.history();
        let filler = match (history.phase(), next) {
            (Phase::Calling, Some((player, Action::Call(_)))) if player != due => {
                let mut later = (history.calling.pushes..history.calling.pushes + 4)
                    .map(|pushes| history.calling.caller_after(pushes));
                later.find(|&caller| caller == player)?;
                Call::Push.into()
            }
            (Phase::Bidding, Some((player, Action::Bid(_)))) if player != due => Bid::Pass.into(),
            (Phase::Bidding, Some((_, Action::Bid(_)))) => return None,
            (Phase::Bidding, _) => history.highest_bid().map(|_| Bid::Pass.into())?,
            (Phase::Discarding, Some((_, Action::Discard(_)))) => return None,
            (Phase::Discarding, _) => return Some(Unreported::Discard(due)),
            (Phase::Deciding, None) => Action::PlayOn,
            _ => return None,
        };
        Some(Unreported::Action(due, filler))
    }

    fn close_as_entered(&mut self, index: usize, points: TurnPoints) -> Result<(), EntryError> {
        let history = &self.turns[index].history;
        if !history.is_turn_over() && history.conceded.is_none() {
            return self.enter(points);
        }
        // The turn is void, given up or conceded. Only the Farmers' Stöck can still count.
        if (TurnPoints {
            stoeck: None,
            ..points
        }) != TurnPoints::default()
        {
            return Err(EntryError::NotPlayed);
        }
        points.stoeck.map_or(Ok(()), |player| {
            self.hear(player, Event::StoeckShown { player })
                .map_err(|_| EntryError::NoStoeck(player))
        })
    }
}

impl Turn {
    /// Counts the turn from its `points`. After an error the turn is half changed, so give it a copy first.
    pub(crate) fn enter(
        &mut self,
        points: TurnPoints,
        events: Option<&mut Vec<Event>>,
    ) -> Result<(), EntryError> {
        if !self.is_unseen() {
            return Err(EntryError::NotByPoints);
        }
        self.step(events).enter(points)
    }

    fn is_unseen(&self) -> bool {
        let players = self.history.rules.players();
        players
            .iter()
            .all(|&player| self.known_hand(player).is_empty())
    }

    /// A finished turn of real cards as it was [written](Table::write_turn), to show it again or to correct it.
    pub fn entry(&self) -> Option<TurnEntry> {
        let history = &self.history;
        let is_unplayed = history.is_turn_over() && history.tricks().next().is_none();
        let points = match history.entered.as_deref() {
            Some(&points) => points,
            None if is_unplayed && self.is_unseen() => TurnPoints {
                stoeck: history.stoeck(),
                ..TurnPoints::default()
            },
            None => return None,
        };
        let is_given = history.chooser.is_none() && history.rules.calling != Calling::Molotow;
        Some(TurnEntry {
            forehand: Some(history.forehand()),
            contract: history.contract().filter(|_| is_given),
            actions: self.actions().collect(),
            points,
        })
    }
}
