//! A seat of one side: it asks the bot that sits there, and keeps a log of its decisions.

use crate::customs::Counts;
use jass::{Bid, Call, Card, CardSet, Player, PlayerError, PlayerId, View};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// What the first bot of a side has done.
#[derive(Clone, Default)]
pub struct Log {
    pub customs: Counts,
    decisions: u64,
    time: Duration,
}

impl Log {
    pub fn mean_milliseconds(&self) -> f64 {
        1000.0 * self.time.as_secs_f64() / self.decisions.max(1) as f64
    }
}

/// The arena does not say which seat a player is made for, so each seat has both bots of its side.
pub struct Seat<'a> {
    pub bots: [Box<dyn Player>; 2],
    /// For each of the bots, unless it is a partner of another kind.
    pub logs: [Option<&'a Mutex<Log>>; 2],
}

impl Seat<'_> {
    fn ask<T>(
        &mut self,
        seat: PlayerId,
        question: impl FnOnce(&mut dyn Player) -> Result<T, PlayerError>,
        note: impl FnOnce(&mut Log, &T),
    ) -> Result<T, PlayerError> {
        let (place, start) = (seat.index() / 2, Instant::now());
        let answer = question(&mut self.bots[place])?;
        let time = start.elapsed();
        if let Some(log) = self.logs[place] {
            let log = &mut *log.lock().expect("no bot panics");
            log.decisions += 1;
            log.time += time;
            note(log, &answer);
        }
        Ok(answer)
    }
}

impl Player for Seat<'_> {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        let count = |log: &mut Log, &card: &Card| log.customs.add(view, card);
        self.ask(view.seat(), |bot| bot.card_to_play(view), count)
    }

    fn call(&mut self, view: &View) -> Result<Call, PlayerError> {
        self.ask(view.seat(), |bot| bot.call(view), |_, _| ())
    }

    fn predict(&mut self, view: &View) -> Result<u32, PlayerError> {
        self.ask(view.seat(), |bot| bot.predict(view), |_, _| ())
    }

    fn bid(&mut self, view: &View) -> Result<Bid, PlayerError> {
        self.ask(view.seat(), |bot| bot.bid(view), |_, _| ())
    }

    fn discard(&mut self, view: &View) -> Result<CardSet, PlayerError> {
        self.ask(view.seat(), |bot| bot.discard(view), |_, _| ())
    }

    fn plays_on(&mut self, view: &View) -> Result<bool, PlayerError> {
        self.ask(view.seat(), |bot| bot.plays_on(view), |_, _| ())
    }
}
