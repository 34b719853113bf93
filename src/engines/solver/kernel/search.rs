//! The null-window search: can a team take so many points?
//!
//! A trick is one function: the four players' choices are inlined into each other, and the search recurses from
//! trick to trick.

use super::cards::{Trick, above, below, by_rank, each, lane_of, lowest};
use super::deal::Deal;
use super::ending::{at_sight, two_tricks};
use super::meter::Meter;
use super::order::{Choice, Networks, Ranking};
use super::proof::{Proof, Start};
use super::table::Table;
use crate::support::cpu::{Cpu, Kernel};

pub(super) struct Search<'a, 'b> {
    pub(super) deal: &'a Deal,
    pub(super) table: &'a mut Table,
    pub(super) networks: &'a Networks,
    pub(super) meter: &'a mut Meter<'b>,
    /// The cards that each place in the first trick is limited to. This is how a search begins in mid-trick.
    pub(super) allowed: [u64; 4],
}

/// Asks whether the leader's team can take `need` points. If the meter stops, the answer means nothing.
pub(super) struct Visit<'s, 'a, 'b, const FIRST: bool> {
    pub(super) search: &'s mut Search<'a, 'b>,
    pub(super) start: &'s Start,
    pub(super) need: i32,
}

impl<const FIRST: bool> Kernel for Visit<'_, '_, '_, FIRST> {
    type Output = Proof;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> Proof {
        let Self {
            search,
            start,
            need,
        } = self;
        if !search.meter.may_go_on() {
            return Proof::new(need, 0);
        }
        if !FIRST && start.cards.count_ones() == 8 {
            search.meter.count_node();
            return two_tricks::<0>(search.deal, start, &Trick::default(), need);
        }
        let nodes_before = search.meter.nodes();
        let proof = search.choose::<C, 0, FIRST>(cpu, start, &Trick::default(), need);
        if !FIRST && !search.meter.has_stopped() {
            search.table.record(
                search.deal,
                start,
                need,
                proof,
                search.meter.nodes() - nodes_before,
            );
        }
        proof
    }
}

impl Search<'_, '_> {
    /// Settles whether the team of the player at `PLACE` can take `need` points, those of `trick` included.
    #[inline(always)]
    fn choose<C: Cpu, const PLACE: usize, const FIRST: bool>(
        &mut self,
        cpu: C,
        start: &Start,
        trick: &Trick,
        need: i32,
    ) -> Proof {
        self.meter.count_node();
        #[cfg(test)]
        let nodes_before = self.meter.nodes();
        let deal = self.deal;
        let hand = deal.hand(start, PLACE);
        let (legal, ruff) = deal.game.choices(hand, trick, PLACE);
        let mut options = Options {
            untried: if FIRST {
                legal & self.allowed[PLACE]
            } else {
                legal
            },
            rivals: start.cards & !hand & !trick.cards | trick.best,
            failure: Proof::new(0, ruff),
        };
        if PLACE == 3 {
            // A card that leads to a known position costs nothing, so look at all of them before searching any.
            if start.cards.count_ones() > 12 {
                for card in each(options.untried) {
                    self.table.prefetch(
                        cpu,
                        deal.shape(&start.after(&trick.with(card, PLACE, &deal.game))),
                    );
                }
            }
            let mut unseen = options.untried;
            while unseen != 0 {
                let card = lowest(unseen);
                match self.recall(cpu, start, &trick.with(card, PLACE, &deal.game), need) {
                    Some(proof) if proof.points >= need => return proof.relying_on(ruff),
                    Some(proof) => options.rule_out::<PLACE>(deal, card, proof, need),
                    None => {}
                }
                unseen &= options.untried & !card;
            }
        }
        let mut ranking = Ranking::default();
        if options.untried.count_ones() > 1 {
            ranking = Choice {
                deal,
                start,
                trick,
                place: PLACE,
                need,
            }
            .rank(cpu, self.networks, options.untried);
        }
        while options.untried != 0 {
            let card = ranking.take_best(options.untried);
            let (next, their_need) = (
                trick.with(card, PLACE, &deal.game),
                start.counter_need(need),
            );
            let proof = match PLACE {
                0 => self
                    .choose::<C, 1, FIRST>(cpu, start, &next, their_need)
                    .reversed(start),
                1 => self
                    .choose::<C, 2, FIRST>(cpu, start, &next, their_need)
                    .reversed(start),
                2 => self
                    .choose::<C, 3, FIRST>(cpu, start, &next, their_need)
                    .reversed(start),
                _ => {
                    let (after, need) = ask_winner(start, &next, need);
                    let proof = cpu.enter(Visit::<false> {
                        search: self,
                        start: &after,
                        need,
                    });
                    tell_fourth(&after, &next, proof).relying_on(by_rank(next.best, next.cards))
                }
            };
            if proof.points >= need {
                #[cfg(test)]
                super::fit::observe(
                    Choice {
                        deal,
                        start,
                        trick,
                        place: PLACE,
                        need,
                    },
                    self.meter.nodes() - nodes_before,
                );
                return proof.relying_on(ruff);
            }
            options.rule_out::<PLACE>(deal, card, proof, need);
        }
        options.failure
    }

    /// The proof for the fourth player's team after the complete `trick`, if it takes no search.
    #[inline(always)]
    fn recall<C: Cpu>(&self, cpu: C, start: &Start, trick: &Trick, need: i32) -> Option<Proof> {
        let (after, need) = ask_winner(start, trick, need);
        let proof = match at_sight(self.deal, &after, need) {
            // The winners fail even so, whatever made them win.
            Some(proof) if proof.points < need => return Some(tell_fourth(&after, trick, proof)),
            Some(proof) => proof,
            None if after.cards.count_ones() > 8 => {
                self.table.recall(cpu, self.deal, &after, need)?
            }
            None => return None,
        };
        Some(tell_fourth(&after, trick, proof).relying_on(by_rank(trick.best, trick.cards)))
    }
}

/// Turns the fourth player's `need` into the position after the complete `trick`, and its winner's need there.
#[inline(always)]
fn ask_winner(start: &Start, trick: &Trick, need: i32) -> (Start, i32) {
    let after = start.after(trick);
    (
        after,
        if trick.winner % 2 == 1 {
            need - trick.points
        } else {
            after.counter_need(need)
        },
    )
}

/// Turns the answer to [`ask_winner`] into a proof for the fourth player's team.
#[inline(always)]
fn tell_fourth(after: &Start, trick: &Trick, proof: Proof) -> Proof {
    let points = if trick.winner % 2 == 1 {
        trick.points + proof.points
    } else {
        after.points - proof.points
    };
    Proof {
        points,
        decisive: proof.decisive,
        takers: 1 << (trick.winner % 2),
    }
}

/// A player's cards while they are tried one by one.
struct Options {
    untried: u64,
    /// The cards that can tell two of the player's apart: those of the other hands, and the one that holds the trick.
    rivals: u64,
    /// The proof that all other cards fail.
    failure: Proof,
}

impl Options {
    /// Takes the `proof` that `card` fails, and rules out with it each card that could play the same part.
    ///
    /// Two cards of a colour can swap parts if no rival lies between them, or if both are too weak to matter to the
    /// proof. The swap moves the difference of their points into this trick or out of it, and no more.
    #[inline(always)]
    fn rule_out<const PLACE: usize>(&mut self, deal: &Deal, card: u64, proof: Proof, need: i32) {
        self.untried ^= card;
        self.failure.merge(proof);
        let (game, lane) = (&deal.game, lane_of(card));
        let others = self.untried & lane & !game.puur();
        if others == 0 || card == game.puur() {
            return;
        }
        let weak = below(proof.decisive & lane);
        let touching = below(self.rivals & above(card)) & above(self.rivals & below(card));
        let (may_win, may_lose) = (
            proof.takers >> (PLACE % 2) & 1,
            proof.takers >> (1 - PLACE % 2) & 1,
        );
        for other in each(others & (touching | if card & weak != 0 { weak } else { 0 })) {
            let more = game.worth(other) - game.worth(card);
            let most = proof.points + (more * i32::from(may_win)).max(-more * i32::from(may_lose));
            if most < need {
                self.untried ^= other;
                self.failure.merge(Proof::new(
                    most,
                    if (card | other) & !weak != 0 {
                        card.min(other)
                    } else {
                        0
                    },
                ));
            }
        }
    }
}
