//! Whose Weis counts, and when.

use super::{action::Phase, history::History, step::Step};
use crate::objects::card_set::CardSet;
use crate::rules::options::{Calling, WeisLapse};
use crate::rules::sheet::ScoreItem;
use crate::rules::weis::{self, Weis};
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use crate::vocabulary::{contract::Contract, side::Side};

#[derive(Clone, Copy)]
pub(super) enum WeisDue {
    Of(Side),
    /// With real cards: some Weis counts now, and has yet to be laid open.
    NotShownYet,
}

impl History {
    /// The contract by which two Weis are ranked. In Molotow that stays Obenabe, whenever the trump is made.
    pub(crate) fn weis_ranking(&self) -> Option<Contract> {
        match self.rules.calling {
            Calling::Molotow => Some(Contract::Obenabe),
            _ => self.contract(),
        }
    }
}

impl Step<'_> {
    /// The Weis that is counted with the trick that `taker` has just won.
    pub(super) fn weis_due(&self, taker: Side) -> Option<WeisDue> {
        let history = &*self.history;
        if history.declared == ByPlayer::default() {
            return None;
        }
        let side = match history.rules.weis_lapse {
            WeisLapse::Never if self.trick().index() == 0 => self.side_with_best_weis(),
            // If equal Weis leave it open whose is the best, the taker shows theirs or does not.
            WeisLapse::WithoutTrick if history.tricks_taken(taker) == 0 => {
                Some(self.side_with_best_weis().filter(|&side| side == taker)?)
            }
            WeisLapse::Never | WeisLapse::WithoutTrick => return None,
        };
        let is_known = |side: &Side| side.players().all(|player| self.knows_weis_of(player));
        Some(
            side.filter(is_known)
                .map_or(WeisDue::NotShownYet, WeisDue::Of),
        )
    }

    /// Whether the Weis that `player` has declared, if any, is among the known cards.
    fn knows_weis_of(&self, player: PlayerId) -> bool {
        let (declared, rules) = (self.history.declared[player], &self.history.rules);
        declared == 0
            || rules
                .weis_in(self.secrets.weis_of(player))
                .any(|weis| weis.points() == declared)
    }

    /// The players who have declared the most points.
    fn highest_declarers(&self) -> impl Iterator<Item = PlayerId> + Clone + use<> {
        let declared = self.history.declared;
        let most = declared.into_array().into_iter().max();
        PlayerId::ALL
            .into_iter()
            .filter(move |&player| Some(declared[player]) == most)
    }

    /// The side with the best Weis by the cards, if those of all the highest declarations are known.
    pub(super) fn side_ranked_best(&self) -> Option<Side> {
        let (history, mut cards) = (&*self.history, ByPlayer::<CardSet>::default());
        for player in self.highest_declarers() {
            cards[player] = self
                .knows_weis_of(player)
                .then(|| self.secrets.weis_of(player))?;
        }
        let holder = weis::best_holder(
            cards,
            history.leader()?,
            history.rules.weis,
            history.weis_ranking()?,
        );
        Some(history.side_of(holder?))
    }

    /// None if equal declarations of two sides leave that open, and neither has shown its cards.
    pub(super) fn side_with_best_weis(&self) -> Option<Side> {
        let mut sides = self
            .highest_declarers()
            .map(|player| self.history.side_of(player));
        let has_shown = |side: &Side| {
            let told = self.secrets.told_weis;
            told.is_some_and(|told| side.players().any(|player| !told[player].is_empty()))
        };
        let known = sides
            .clone()
            .find(has_shown)
            .or_else(|| self.side_ranked_best());
        known.or_else(|| {
            sides
                .next()
                .filter(|&first| sides.all(|side| side == first))
        })
    }

    pub(super) fn declared_weis_of(
        &self,
        side: Side,
    ) -> impl Iterator<Item = (PlayerId, Weis)> + use<> {
        let (values, declared) = (self.history.rules.weis, self.history.declared);
        let cards = ByPlayer::from_fn(|player| self.secrets.weis_of(player));
        let declarers = side.players().filter(move |&player| declared[player] > 0);
        declarers.flat_map(move |player| {
            Weis::valued(cards[player], values).map(move |weis| (player, weis))
        })
    }

    pub(super) fn score_weis(&mut self, side: Side) {
        for (player, weis) in self.declared_weis_of(side) {
            self.history.count.weis_cards[player] |= weis.cards();
            self.write(
                side,
                ScoreItem::Weis(player, weis),
                self.history.reward(weis.points()),
            );
        }
    }

    pub(super) fn wait_for_weis(&mut self) {
        self.history.count.weis_cards = self.secrets.told_weis.copied().unwrap_or_default();
        self.history.wait(Phase::Showing);
    }
}
