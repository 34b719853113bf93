//! The search for an answer of yes or no: can a team score so many points? Those points are its *need*.
//!
//! A *sketch* is the same search, but it gives up on a player's choice after the few most promising cards. It is far
//! quicker and may be wrong, so it serves only to guess the value before the real search.
//!
//! A trick is one function: the four players' choices are inlined into each other, and the search recurses from
//! trick to trick.

use super::bits::{each, highest};
use super::ending::{by_masters, by_runs, two_tricks};
use super::facts::Choice;
use super::habits::{Habits, LEAST_TRICKS};
use super::memory::Memory;
use super::meter::Meter;
use super::options::Options;
use super::order::{Ranker, Ranking};
use super::play::{Laws, Pile, Start};
use super::proof::{Cuts, Proof};
use super::survey::Survey;
use crate::support::cpu::{Cpu, Kernel};

/// How many cards a sketch tries at each place in the trick before it gives up.
const SKETCH_BREADTH: [u32; 4] = [3, 3, 2, 2];
/// With so few tricks left a sketch tries every card, and the real search can use its proofs. Four or six cost more.
pub(super) const EXACT_TRICKS: u32 = 5;

pub(super) struct Search<'a, 'b> {
    pub(super) survey: &'a Survey,
    pub(super) memory: &'a mut Memory,
    pub(super) habits: &'a mut Habits,
    pub(super) meter: &'a mut Meter<'b>,
    /// The cards that already lie in the first trick. Their owners have no choice but to play them again.
    pub(super) played: u64,
    /// Whether this is a sketch, which skips cards in the early tricks.
    pub(super) is_sketch: bool,
}

/// Asks whether the leader's team can score `need` points. If the meter stops, the answer means nothing.
pub(super) struct Visit<'s, 'a, 'b> {
    pub(super) search: &'s mut Search<'a, 'b>,
    pub(super) start: &'s Start,
    pub(super) need: i32,
}

impl Kernel for Visit<'_, '_, '_> {
    type Output = Proof;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> Proof {
        let Self {
            search,
            start,
            need,
        } = self;
        if !search.meter.may_go_on() {
            return Proof::new(need, Cuts::NONE);
        }
        let pile = Pile::empty(&search.survey.laws, start);
        let proof = search.choose::<C, 0>(cpu, start, &pile, need);
        if start.cards & search.played == 0 && !search.meter.has_stopped() {
            search.memory.record(search.survey, start, need, proof);
        }
        proof
    }
}

impl Search<'_, '_> {
    /// Settles whether the team of the player at `PLACE` can score `need` points, those of `pile` included.
    #[inline(always)]
    fn choose<C: Cpu, const PLACE: usize>(
        &mut self,
        cpu: C,
        start: &Start,
        pile: &Pile,
        need: i32,
    ) -> Proof {
        self.meter.count_node();
        let (survey, laws) = (self.survey, &self.survey.laws);
        let hand = survey.hand(start, PLACE);
        let playable = match hand & self.played {
            0 => laws.playable(hand, pile, PLACE),
            card => card,
        };
        let ruff_cuts = Cuts::around_ruff(laws, hand, pile, PLACE);
        // A trump may be legal only because it overtrumps, so a success with it relies on the trumps' order.
        let success =
            |card: u64, proof: Proof| proof.relying_on(ruff_cuts.only_if(card & laws.trumps != 0));
        let mut options = Options::new(start, pile, hand, playable, ruff_cuts);
        if PLACE == 3 {
            // A card that leads to a known position costs nothing, so look at all of them before searching any.
            if let Some((card, proof)) = self.look_ahead(cpu, start, pile, need, &mut options) {
                return success(card, proof);
            }
        }
        let choice = Choice {
            survey,
            start,
            pile,
            place: PLACE,
            need,
        };
        let learns = options.untried.count_ones() > 1 && start.tricks() >= LEAST_TRICKS;
        let mut ranking = self.rank(cpu, choice, options.untried, learns);
        let (mut failed, nodes_before) = (0, self.meter.nodes());
        while options.untried != 0 {
            let card = ranking.take_best(options.untried);
            let (next, their_need) = (pile.with(card, PLACE, laws), start.counter_need(need));
            let proof = match PLACE {
                0 => self
                    .choose::<C, 1>(cpu, start, &next, their_need)
                    .reversed(start),
                1 => self
                    .choose::<C, 2>(cpu, start, &next, their_need)
                    .reversed(start),
                2 => self
                    .choose::<C, 3>(cpu, start, &next, their_need)
                    .reversed(start),
                _ => self.search_on(cpu, &Sequel::new(laws, start, next, need)),
            };
            if proof.points >= need {
                if learns {
                    self.habits
                        .learn(&choice, card, failed, self.meter.nodes() - nodes_before);
                }
                return success(card, proof);
            }
            failed |= card;
            options.rule_out::<PLACE>(survey, start, card, proof, need);
            let may_give_up = self.is_sketch && start.tricks() > EXACT_TRICKS;
            if may_give_up && failed.count_ones() == SKETCH_BREADTH[PLACE] {
                break;
            }
        }
        options.failure
    }

    /// A card of the fourth player that is known to succeed. Those known to fail leave the `options`.
    #[inline(always)]
    fn look_ahead<C: Cpu>(
        &self,
        cpu: C,
        start: &Start,
        pile: &Pile,
        need: i32,
        options: &mut Options,
    ) -> Option<(u64, Proof)> {
        let (survey, laws) = (self.survey, &self.survey.laws);
        if start.tricks() > 3 {
            for card in each(options.untried) {
                self.memory
                    .prefetch(cpu, survey, &start.after(&pile.with(card, 3, laws)));
            }
        }
        let mut unseen = options.untried;
        while unseen != 0 {
            let card = highest(unseen);
            match self.look_up(
                cpu,
                &Sequel::new(laws, start, pile.with(card, 3, laws), need),
            ) {
                Some(proof) if proof.points >= need => return Some((card, proof)),
                Some(proof) => options.rule_out::<3>(survey, start, card, proof, need),
                None => {}
            }
            unseen &= options.untried & !card;
        }
        None
    }

    /// The order in which to try `cards`.
    #[inline(always)]
    fn rank<C: Cpu>(&self, cpu: C, choice: Choice<'_>, cards: u64, uses_habits: bool) -> Ranking {
        // The last two tricks are searched faster than the cards before them are ranked.
        if cards.count_ones() < 2 || (choice.place == 3 && choice.start.tricks() <= 3) {
            return Ranking::default();
        }
        // The commonest case is inlined, which lets the compiler drop the code for all others.
        if choice.survey.laws.trumps != 0 && !uses_habits {
            return Ranker {
                choice,
                cards,
                habits: None,
            }
            .run(cpu);
        }
        // With a copy to point to, the pile itself can stay in registers.
        let pile = &{ *choice.pile };
        let habits = uses_habits.then_some(&*self.habits);
        cpu.enter(Ranker {
            choice: Choice { pile, ..choice },
            cards,
            habits,
        })
    }

    /// The proof for the fourth player's team, if it takes no search.
    #[inline(always)]
    fn look_up<C: Cpu>(&self, cpu: C, sequel: &Sequel) -> Option<Proof> {
        let (survey, Sequel { start, need, .. }) = (self.survey, sequel);
        let proof = match by_masters(survey, start, *need) {
            // The answer favours the team that did not score this trick. Had the trick gone the other way, that team
            // would only be better off, and master trumps count whoever leads. So the proof needs no cut for the winner.
            Some(proof) if (proof.points >= *need) == survey.laws.is_misere => {
                return Some(sequel.for_fourth(proof));
            }
            Some(proof) => proof,
            None => match by_runs(survey, start, *need) {
                Some(proof) => proof,
                None if start.tricks() > 2 => self.memory.recall(cpu, survey, start, *need)?,
                None => return None,
            },
        };
        Some(sequel.with_winner_for_fourth(proof))
    }

    /// The proof for the fourth player's team, by a search of the next trick.
    #[inline(always)]
    fn search_on<C: Cpu>(&mut self, cpu: C, sequel: &Sequel) -> Proof {
        let (start, need) = (&sequel.start, sequel.need);
        let proof = if start.tricks() == 2 {
            self.meter.count_node();
            two_tricks::<0>(
                self.survey,
                start,
                &Pile::empty(&self.survey.laws, start),
                need,
            )
        } else {
            cpu.enter(Visit {
                search: self,
                start,
                need,
            })
        };
        sequel.with_winner_for_fourth(proof)
    }
}

/// What follows a complete trick: the fourth player's question, restated for the team that leads next.
struct Sequel {
    pile: Pile,
    /// 1 if the fourth player's team scores the trick, and else 0.
    scorer: usize,
    /// The position after the trick.
    start: Start,
    /// What the new leader's team needs there.
    need: i32,
}

impl Sequel {
    #[inline(always)]
    fn new(laws: &Laws, before: &Start, pile: Pile, fourth_need: i32) -> Self {
        let (start, scorer) = (before.after(&pile), laws.scorer(pile.winner));
        let rest = fourth_need - pile.points * scorer as i32;
        let need = if pile.winner % 2 == 1 {
            rest
        } else {
            start.counter_need(rest)
        };
        Self {
            pile,
            scorer,
            start,
            need,
        }
    }

    /// Turns the new leader's `proof` into one for the fourth player's team.
    #[inline(always)]
    fn for_fourth(&self, proof: Proof) -> Proof {
        let later = if self.pile.winner % 2 == 1 {
            proof.points
        } else {
            self.start.points - proof.points
        };
        Proof {
            points: self.pile.points * self.scorer as i32 + later,
            cuts: proof.cuts,
            scorers: 1 << self.scorer,
        }
    }

    /// The same, for a proof that relies on who won the trick.
    #[inline(always)]
    fn with_winner_for_fourth(&self, proof: Proof) -> Proof {
        self.for_fourth(Proof::new(
            proof.points,
            proof.cuts.and_winner_of(&self.pile),
        ))
    }
}
