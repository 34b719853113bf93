//! The search, over cards as bits. It knows points and seats, and nothing of contracts or bonuses.

mod cards;
mod deal;
mod ending;
#[cfg(test)]
mod fit;
mod meter;
mod order;
mod pattern;
mod proof;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub(super) use cards::{Game, TRUMP_LANE, TRUMPS};
pub(super) use meter::Meter;

use crate::support::cpu::{Cpu, Kernel};
use cards::Trick;
use deal::Deal;
use order::{Choice, NETWORKS, Networks};
use proof::Start;
use search::{Search, Visit};
use table::Table;

/// A position with at least one card to play.
#[derive(Clone, Debug)]
pub(super) struct Root {
    pub(super) game: Game,
    /// The hands by seat, as they were when the trick began.
    pub(super) hands: [u64; 4],
    pub(super) leader: usize,
    /// The cards in the trick, in order, and zeros.
    pub(super) played: [u64; 4],
}

impl Root {
    #[inline(always)]
    fn start(&self) -> Start {
        let cards = self.hands.iter().sum();
        Start {
            cards,
            leader: self.leader,
            points: self.game.sum(cards) + self.game.last_trick,
        }
    }

    /// The trick so far, and the place of its next card.
    #[inline(always)]
    fn trick(&self) -> (Trick, usize) {
        let played = self.played.iter().take_while(|&&card| card != 0);
        played.fold((Trick::default(), 0), |(trick, place), &card| {
            (trick.with(card, place, &self.game), place + 1)
        })
    }
}

/// A search with its memory, which serves one deal at a time. Points and needs are those of seats 0 and 2.
pub(super) struct Engine {
    deal: Deal,
    table: Table,
    networks: &'static Networks,
}

impl Engine {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            deal: Deal::empty(),
            table: Table::new(bytes.saturating_sub(Deal::BYTES)),
            networks: &NETWORKS,
        }
    }

    /// Keeps all that was proved if `root` can arise in the deal at hand, and starts afresh if not.
    #[inline(always)]
    fn turn_to<C: Cpu>(&mut self, cpu: C, root: &Root) {
        struct Load<'a>(&'a mut Deal, &'a Root);

        impl Kernel for Load<'_> {
            type Output = ();

            #[inline(always)]
            fn run<C: Cpu>(self, _: C) {
                self.0.load(&self.1.game, self.1.hands);
            }
        }

        if !self.deal.contains(&root.game, root.hands) {
            self.table.clear();
            cpu.enter(Load(&mut self.deal, root));
        }
    }

    /// The card that the network likes best of `cards`, at `place` in `trick`.
    #[inline(always)]
    fn favourite<C: Cpu>(
        &self,
        cpu: C,
        start: &Start,
        trick: &Trick,
        place: usize,
        need: i32,
        cards: u64,
    ) -> u64 {
        let need = need.clamp(1, start.points);
        let need = if start.seat(place).is_multiple_of(2) {
            need
        } else {
            start.counter_need(need)
        };
        Choice {
            deal: &self.deal,
            start,
            trick,
            place,
            need,
        }
        .rank(cpu, self.networks, cards)
        .take_best(cards)
    }
}

/// Finds a bound on the points: a lower one of at least `need`, or an upper one below it. `None` if stopped.
pub(super) struct Test<'a, 'b> {
    pub(super) engine: &'a mut Engine,
    pub(super) meter: &'a mut Meter<'b>,
    pub(super) root: &'a Root,
    /// From 1 to all the points.
    pub(super) need: i32,
}

impl Kernel for Test<'_, '_> {
    type Output = Option<i32>;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> Option<i32> {
        let Self {
            engine,
            meter,
            root,
            need,
        } = self;
        engine.turn_to(cpu, root);
        let (start, leads) = (&root.start(), root.leader.is_multiple_of(2));
        let allowed = root
            .played
            .map(|card| if card == 0 { u64::MAX } else { card });
        let search = &mut Search {
            deal: &engine.deal,
            table: &mut engine.table,
            networks: engine.networks,
            meter,
            allowed,
        };
        let proof = cpu.enter(Visit::<true> {
            search,
            start,
            need: if leads {
                need
            } else {
                start.counter_need(need)
            },
        });
        (!meter.has_stopped()).then_some(if leads { proof } else { proof.reversed(start) }.points)
    }
}

/// Guesses the points: the mean of a few games in which everybody plays the network's favourite card.
pub(super) struct Guess<'a>(pub(super) &'a mut Engine, pub(super) &'a Root);

impl Kernel for Guess<'_> {
    type Output = i32;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> i32 {
        let Self(engine, root) = self;
        engine.turn_to(cpu, root);
        let first = root.start();
        // The longer the search, the more a good guess is worth.
        let games = (2 * (first.cards.count_ones() as i32 / 4) - 9).max(1);
        let mut sum = 0;
        for game in 1..=games {
            let (mut start, (mut trick, mut place), mut taken) = (first, root.trick(), 0);
            let need = first.points * game / (games + 1);
            while start.cards != 0 {
                for place in place..4 {
                    let (cards, _) =
                        root.game
                            .choices(engine.deal.hand(&start, place), &trick, place);
                    trick = trick.with(
                        engine.favourite(cpu, &start, &trick, place, need - taken, cards),
                        place,
                        &root.game,
                    );
                }
                start = start.after(&trick);
                taken += if start.leader.is_multiple_of(2) {
                    trick.points
                } else {
                    0
                };
                (trick, place) = (Trick::default(), 0);
            }
            sum += taken
                + if start.leader.is_multiple_of(2) {
                    start.points
                } else {
                    0
                };
        }
        sum / games
    }
}

/// Picks the most promising of `cards` for the next player. The choice does not depend on earlier searches.
pub(super) struct Favourite<'a> {
    pub(super) engine: &'a mut Engine,
    pub(super) root: &'a Root,
    pub(super) need: i32,
    pub(super) cards: u64,
}

impl Kernel for Favourite<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> u64 {
        self.engine.turn_to(cpu, self.root);
        let (trick, place) = self.root.trick();
        self.engine.favourite(
            cpu,
            &self.root.start(),
            &trick,
            place,
            self.need,
            self.cards,
        )
    }
}
