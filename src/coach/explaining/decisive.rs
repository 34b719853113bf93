//! The reason for a trick that decides more than its points: the game, a bid or a match.

use super::cards::Play;
use crate::coach::Reason;
use crate::packed::score::POINTS_IN_A_TURN;
use crate::rules::options::{CountingOrder, WeisLapse, WeisRule};
use crate::rules::weis;
use crate::table::auction::Bid;
use crate::vocabulary::{seats::PlayerId, side::Side};

/// A match is talked of once a side has taken this many tricks, and the other none.
const MATCH_IN_SIGHT: usize = 5;

impl Play<'_> {
    /// Whether the trick is the side's for certain after this card, be it by the partner's.
    fn is_ours(&self) -> bool {
        let sight = self.sight;
        let partners = sight.holder().filter(|&(holder, _)| sight.is_ours(holder));
        self.takes_safely()
            || partners.is_some_and(|(_, best)| sight.is_safe(best, sight.later_opponents()))
    }

    /// Whether the trick so far, with this card and `extra` points, would end the game for `side` at once.
    pub(super) fn would_reach_target(&self, side: Side, extra: u32) -> bool {
        let history = self.view.history();
        let gain = (self.points_with_card() + extra) * history.factor();
        let total = history.totals().of(side).unsigned_abs() + gain;
        history.may_end_in_mid_turn() && history.target(side).is_some_and(|target| total >= target)
    }

    /// Whether an opponent's Weis may be counted before a trick that this side takes. Only its best part is announced,
    /// so it may be worth any number of points. Their Stöck alone is no danger: had it been enough, they would have won.
    fn weis_may_come_first(&self) -> bool {
        let (rules, history) = (self.view.rules(), self.view.history());
        let may_declare = self.sight.later_opponents().next().is_some();
        let has_declared = self
            .opponents()
            .any(|it| history.declared_weis(it).is_some());
        self.sight.trick.index() == 0
            && rules.weis() != WeisRule::Off
            && rules.weis_lapse() == WeisLapse::Never
            && rules.counting_order() == CountingOrder::StoeckWeisStich
            && (may_declare || has_declared)
    }

    /// What the seat's own Stöck is worth, if it has yet to be scored.
    fn own_stoeck(&self) -> u32 {
        let (history, sight) = (self.view.history(), self.sight);
        let dealt = sight.hand | history.played()[sight.seat];
        let has_it = weis::stoeck(sight.trick.contract()).is_some_and(|it| it.is_subset(dealt));
        u32::from(has_it && history.stoeck().is_none()) * self.view.rules().stoeck_points()
    }

    /// Whether the players of one side have every trick so far, and would score a match.
    fn is_on_a_match(&self, is_on_side: impl Fn(PlayerId) -> bool) -> bool {
        let (history, tricks) = (self.view.history(), self.sight.trick.index());
        let players = history
            .rules()
            .players()
            .iter()
            .filter(|&&player| is_on_side(player));
        let taken: u32 = players.map(|&player| history.tricks_taken(player)).sum();
        // In Coiffeur only the callers write.
        let writes = history.row().is_none() || history.chooser().is_some_and(&is_on_side);
        writes
            && history.rules().match_bonus() > 0
            && tricks >= MATCH_IN_SIGHT
            && taken as usize == tricks
    }

    /// In Sidi Barrani, a trick of this team after which the bid is made or lost, and before which it is not.
    fn settles_bid(&self) -> Option<Reason> {
        let (history, team) = (self.view.history(), self.sight.seat.team());
        let (bidder, Bid::Contract(bid, _)) = history.highest_bid()? else {
            return None;
        };
        let before = history.card_points(team);
        let after = before + self.points_with_card();
        if bidder.team() == team {
            return (before < bid && bid <= after).then_some(Reason::MakesBid(bid));
        }
        // Until this team has a trick, the bidders can still make a match.
        let was_lost = history.tricks_taken(team) > 0 && POINTS_IN_A_TURN - before < bid;
        (!was_lost && POINTS_IN_A_TURN - after < bid).then_some(Reason::BreaksBid(bid))
    }

    pub(super) fn decisive(&self) -> Option<Reason> {
        if !self.is_ours() {
            return None;
        }
        let (sight, side) = (self.sight, self.view.history().side_of(self.sight.seat));
        let wins_with = |extra| !self.weis_may_come_first() && self.would_reach_target(side, extra);
        let decides_match =
            |ours| self.takes_safely() && self.is_on_a_match(|it| sight.is_ours(it) == ours);
        let reasons = [
            wins_with(0).then_some(Reason::ReachesTarget),
            wins_with(self.own_stoeck()).then_some(Reason::ReachesTargetWithStoeck),
            self.settles_bid(),
            decides_match(true).then_some(Reason::PlaysForMatch),
            decides_match(false).then_some(Reason::StopsMatch),
        ];
        reasons.into_iter().flatten().next()
    }
}
