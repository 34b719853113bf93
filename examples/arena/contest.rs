//! A contest in any game, played on threads until it is done or the user stops it.

use crate::seat::{Log, Seat};
use crate::{bots::Side, common};
use anyhow::{Result, bail};
use jass::arena::{Arena, Tally};
use jass::{Contract, Rules};
use std::ops::Range;
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

/// What a pair consists of.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Deals,
    DealsIn(Contract),
    Games,
}

impl Format {
    pub fn new(whole_games: bool, contract: Option<Contract>) -> Self {
        match contract {
            Some(contract) => Self::DealsIn(contract),
            None if whole_games => Self::Games,
            None => Self::Deals,
        }
    }
}

pub struct Contest {
    arena: Arena,
    sides: [Side; 2],
    logs: [Mutex<Log>; 2],
}

impl Contest {
    pub fn new(sides: [Side; 2], rules: Rules, format: Format, seed: u64) -> Result<Self> {
        let arena = match format {
            Format::DealsIn(contract) if rules.contracts().any(|it| it == contract) => {
                Arena::of_contract(rules, contract, seed)?
            }
            Format::DealsIn(contract) => {
                let contracts = rules.contracts().chain([contract]);
                let rules = rules.to_builder().contracts(contracts).build()?;
                Arena::of_contract(rules, contract, seed)?
            }
            Format::Deals if rules.rows().is_empty() => Arena::of_deals(rules, seed),
            Format::Deals | Format::Games => Arena::of_games(rules, seed),
        };
        let arena = arena.with_name(format!("{} {}", sides[0], sides[1]));
        let logs = Default::default();
        Ok(Self { arena, sides, logs })
    }

    /// The tally of the pairs at `indices`, or of those that were finished at Ctrl-C, and each side's log.
    pub fn play(self, indices: Range<u32>, threads: u32) -> Result<(Tally, [Log; 2])> {
        let (contest, bar) = (Arc::new(self), common::progress_bar(indices.len() as u64));
        let mut tally = contest.run(0..0)?;

        // Each finished pair is sent, and `None` at Ctrl-C. Nobody waits for the threads then.
        let (sender, receiver) = mpsc::channel();
        let stopper = sender.clone();
        ctrlc::set_handler(move || _ = stopper.send(None))?;
        let waiting = Arc::new(Mutex::new(indices.clone()));
        for _ in 0..threads {
            let (contest, waiting, sender) = (contest.clone(), waiting.clone(), sender.clone());
            thread::spawn(move || {
                let next = || waiting.lock().expect("no bot panics").next();
                while let Some(index) = next() {
                    let pair = std::panic::catch_unwind(|| contest.run(index..index + 1));
                    _ = sender.send(Some(
                        pair.unwrap_or_else(|_| bail!("a bot panicked in pair {index}")),
                    ));
                }
            });
        }
        for pair in receiver.iter().take(indices.len()).map_while(|pair| pair) {
            tally = tally.merge(&pair?)?;
            bar.inc(1);
        }
        bar.finish_and_clear();
        let log = |side: usize| contest.logs[side].lock().expect("no bot panics").clone();
        Ok((tally, [0, 1].map(log)))
    }

    fn run(&self, indices: Range<u32>) -> Result<Tally> {
        let maker = |side| move |seed| self.seat(side, seed);
        Ok(self.arena.run(indices, maker(0), maker(1))?)
    }

    fn seat(&self, side: usize, seed: u64) -> Seat<'_> {
        let (log, side) = (&self.logs[side], self.sides[side]);
        Seat {
            bots: side.players(seed),
            logs: side.bots.map(|bot| (bot == side.bots[0]).then_some(log)),
        }
    }
}
