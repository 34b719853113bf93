//! What the solver calls: a search with its memory, which gives a bound, a guess or a promising card.

use super::bracket::{Bracket, Guess};
use super::facts::Choice;
use super::habits::Habits;
use super::memory::Memory;
use super::meter::Meter;
use super::order::Ranker;
use super::play::{Laws, Pile, Start};
use super::search::{EXACT_TRICKS, Search, Visit};
use super::survey::Survey;
use crate::support::cpu::{Cpu, Kernel, dispatch};

/// With fewer tricks left, a sketch costs more than it saves.
const SKETCH_TRICKS: u32 = 8;

/// A position with at least one card to play.
#[derive(Clone, Debug)]
pub(crate) struct Root {
    pub(crate) laws: Laws,
    /// The hands by seat, as they were when the trick began.
    pub(crate) hands: [u64; 4],
    pub(crate) leader: usize,
    /// The cards in the trick.
    pub(crate) played: u64,
}

impl Root {
    #[inline(always)]
    pub(super) fn start(&self) -> Start {
        Start::new(&self.laws, self.hands.iter().sum(), self.leader)
    }

    /// The trick so far, and the place of its next card.
    pub(super) fn pile(&self, start: &Start) -> (Pile, usize) {
        let size = self.played.count_ones() as usize;
        let pile = (0..size).fold(Pile::empty(&self.laws, start), |pile, place| {
            pile.with(
                self.hands[start.seat(place)] & self.played,
                place,
                &self.laws,
            )
        });
        (pile, size)
    }
}

/// Restates "do seats 0 and 2 take `need` points?" as what the team of `seat` must score to get the answer it wants.
///
/// One team wants a yes, and needs `need`. The other wants a no, and needs enough to leave less than that. The same
/// sum converts back.
pub(super) fn need_of(seat: usize, laws: &Laws, start: &Start, need: i32) -> i32 {
    if seat % 2 == laws.scorer(0) {
        need
    } else {
        start.counter_need(need)
    }
}

/// A search with its memory, which serves one deal at a time. Its points and needs are what seats 0 and 2 take.
pub(crate) struct Engine {
    pub(super) survey: Survey,
    pub(super) memory: Memory,
    pub(super) habits: Habits,
    /// The memory holds the answers of a sketch. They may be wrong, so they are dropped before the next real search.
    holds_sketch: bool,
}

impl Engine {
    /// An engine that allocates at most `bytes`, which are 128 KiB or more.
    pub(crate) fn new(bytes: usize) -> Self {
        let habits = Habits::new(bytes / 32);
        Self {
            survey: Survey::empty(),
            memory: Memory::new(bytes - Survey::BYTES - habits.bytes()),
            habits,
            holds_sketch: false,
        }
    }

    /// Finds a bound on the points: a lower one of at least `need`, or an upper one below it. `None` if stopped.
    ///
    /// `need` lies from 1 to all the points.
    pub(crate) fn bound(&mut self, root: &Root, need: i32, meter: &mut Meter<'_>) -> Option<i32> {
        self.turn_to(root);
        self.ask(root, need, meter)
    }

    fn ask(&mut self, root: &Root, need: i32, meter: &mut Meter<'_>) -> Option<i32> {
        let start = &root.start();
        let proof = dispatch(Visit {
            search: &mut self.search(root, meter),
            start,
            need: need_of(root.leader, &root.laws, start, need),
        });
        let is_leaders = root.leader % 2 == root.laws.scorer(0);
        let proof = if is_leaders {
            proof
        } else {
            proof.reversed(start)
        };
        (!meter.has_stopped()).then_some(proof.points)
    }

    /// The most promising of `cards` for the next player. The choice does not depend on earlier searches.
    pub(crate) fn favourite(&mut self, root: &Root, need: i32, cards: u64) -> u64 {
        self.turn_to(root);
        let start = root.start();
        let (pile, place) = root.pile(&start);
        self.favourite_at(&start, &pile, place, need, cards)
    }

    /// Guesses the points. Before a long search of a new deal, a sketch refines the guess and starts the [`Habits`].
    pub(crate) fn guess(&mut self, root: &Root, meter: &mut Meter<'_>) -> Guess {
        let (start, is_new) = (root.start(), self.turn_to(root));
        let rough = Guess::Rough(self.mean_of_games(root));
        if !is_new || start.tricks() < SKETCH_TRICKS {
            return rough;
        }
        self.holds_sketch = true;
        let mut bracket = Bracket::new([0, start.points], rough);
        while let Some(need) = bracket.question()
            && let Some(bound) = self.ask(root, need, meter)
        {
            bracket.narrow(need, bound);
            // A sketch is a few points off anyway.
            if bracket.high - bracket.low <= 2 {
                break;
            }
        }
        Guess::Close(bracket.middle())
    }

    /// The mean points of a few games in which everybody plays their favourite card.
    fn mean_of_games(&self, root: &Root) -> i32 {
        let start = root.start();
        // The longer the search, the more a good guess is worth: nine games for nine tricks, one for five or fewer.
        let games = (2 * start.tricks() as i32 - 9).max(1);
        // The games differ in what the teams aim for.
        let needs = (1..=games).map(|game| start.points * game / (games + 1));
        needs
            .map(|need| self.play_out(root, start, need))
            .sum::<i32>()
            / games
    }

    fn play_out(&self, root: &Root, mut start: Start, need: i32) -> i32 {
        let (laws, mut taken) = (&root.laws, 0);
        let (mut pile, mut first_place) = root.pile(&start);
        while start.cards != 0 {
            for place in first_place..4 {
                let cards = laws.playable(self.survey.hand(&start, place), &pile, place);
                let card = self.favourite_at(&start, &pile, place, need - taken, cards);
                pile = pile.with(card, place, laws);
            }
            start = start.after(&pile);
            if start.leader.is_multiple_of(2) {
                taken += pile.points;
            }
            (pile, first_place) = (Pile::empty(laws, &start), 0);
        }
        taken
    }

    fn favourite_at(&self, start: &Start, pile: &Pile, place: usize, need: i32, cards: u64) -> u64 {
        if cards.is_power_of_two() {
            return cards;
        }
        let (survey, need) = (&self.survey, need.min(start.points).max(1));
        let need = need_of(start.seat(place), &survey.laws, start, need);
        let choice = Choice {
            survey,
            start,
            pile,
            place,
            need,
        };
        dispatch(Ranker {
            choice,
            cards,
            habits: None,
        })
        .take_best(cards)
    }

    pub(super) fn search<'a, 'b>(
        &'a mut self,
        root: &Root,
        meter: &'a mut Meter<'b>,
    ) -> Search<'a, 'b> {
        Search {
            survey: &self.survey,
            memory: &mut self.memory,
            habits: &mut self.habits,
            meter,
            played: root.played,
            is_sketch: self.holds_sketch,
        }
    }

    /// Keeps all that was proved if `root` can arise in the deal at hand, and starts afresh if not. Returns
    /// whether it started afresh.
    pub(super) fn turn_to(&mut self, root: &Root) -> bool {
        struct Load<'a>(&'a mut Survey, &'a Root);

        impl Kernel for Load<'_> {
            type Output = ();

            #[inline(always)]
            fn run<C: Cpu>(self, _: C) {
                self.0.load(&self.1.laws, self.1.hands);
            }
        }

        if core::mem::take(&mut self.holds_sketch) {
            self.memory.keep_endings(&self.survey, EXACT_TRICKS);
        }
        let is_new = !self.survey.contains(&root.laws, root.hands);
        if is_new {
            self.forget();
            dispatch(Load(&mut self.survey, root));
        }
        is_new
    }

    pub(super) fn forget(&mut self) {
        self.memory.clear();
        self.habits.clear();
    }
}
