//! A player's cards while they are tried one by one, and how the failure of one rules out others.

use super::bits::{above, below, each, lane_of};
use super::play::{Pile, Start};
use super::proof::{Cuts, Proof};
use super::survey::Survey;

pub(super) struct Options {
    pub(super) untried: u64,
    /// The proof that all other cards fail.
    pub(super) failure: Proof,
    /// The cards of the other hands, and the one that holds the trick. Two of the player's cards are equally strong
    /// unless one of these ranks between them.
    rivals: u64,
}

impl Options {
    /// The `playable` cards of `hand`. `cuts` are what it relies on that just these are playable.
    #[inline(always)]
    pub(super) fn new(start: &Start, pile: &Pile, hand: u64, playable: u64, cuts: Cuts) -> Self {
        Self {
            untried: playable,
            failure: Proof::new(0, cuts),
            rivals: start.cards & !hand & !pile.cards | pile.best,
        }
    }

    /// Takes the `proof` that `card` fails to score `need`, and rules out the cards that must fail in the same way.
    ///
    /// Another card of the colour wins and loses the same tricks if no rival ranks between the two, or if no cut of the
    /// proof does. Playing it instead then changes the score by at most the difference of their points.
    #[inline(always)]
    pub(super) fn rule_out<const PLACE: usize>(
        &mut self,
        survey: &Survey,
        start: &Start,
        card: u64,
        proof: Proof,
        need: i32,
    ) {
        self.untried ^= card;
        self.failure.merge(proof);
        let laws = &survey.laws;
        let others = self.untried & lane_of(card);
        // Whoever keeps the Puur need not follow with it, so keeping another card in its place is not as good.
        if (others == 0) | (card == laws.puur()) {
            return;
        }
        let class = proof.cuts.class_of(card) & !laws.puur();
        let touching = below(self.rivals & above(card)) & above(self.rivals & below(card));
        let masters = survey.master_cards(start.cards);
        for other in each(others & (class | touching)) {
            // The team scores two master trumps in whichever order they fall.
            let are_masters = (card | other) & !masters == 0;
            let more = (laws.worth(other) - laws.worth(card)) * i32::from(!are_masters);
            let if_scored = more * i32::from(proof.may_score(PLACE));
            let if_not_scored = -more * i32::from(proof.may_score(PLACE + 1));
            let most = proof.points + if_scored.max(if_not_scored);
            if most < need {
                self.untried ^= other;
                let cuts = Cuts::around(card, other).only_if(other & class == 0);
                self.failure.merge(Proof::new(most, cuts));
            }
        }
    }
}
