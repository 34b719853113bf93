//! The reason for a card in a game of teams.

use super::avoiding::{in_misere, power};
use crate::bots::sight::Sight;
use crate::coach::Reason;
use crate::engines::sampler::Sampler;
use crate::objects::{card::Card, card_set::CardSet};
use crate::rules::options::{CountingOrder, WeisLapse, WeisRule};
use crate::rules::weis;
use crate::support::rng::Rng;
use crate::table::view::View;
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};

/// A match is talked of once a team has taken this many tricks, and the other none.
const MATCH_IN_SIGHT: usize = 5;

/// A trick with fewer points is not worth a trump.
const WORTH_A_TRUMP: u32 = 10;

/// A card of this many points is given to a trick on purpose.
pub(super) const FAT_CARD: u32 = 8;

/// After so many tricks, it is too late to show the partner a weak colour.
const TRICKS_FOR_SIGNS: usize = 6;

/// So many deals that fit the view are drawn, to see what the others may hold.
const DEALS: usize = 48;

/// The reason for `card` in a game of teams.
pub(super) fn for_team(view: &View, sight: &Sight, card: Card) -> Reason {
    let reason = without_a_choice(sight).or_else(|| {
        if sight.trick.contract().gives_points_away() {
            return in_misere(sight, card);
        }
        let seen = seen_in_deals(view)?;
        let play = Play {
            view,
            sight,
            card,
            seen,
        };
        play.decisive().or_else(|| match sight.holder() {
            None if sight.trumps.contains(card) => play.trump_lead(),
            None => play.side_lead(),
            Some(_) if sight.takers().contains(card) => play.taking(),
            Some((holder, best)) if holder == sight.seat.partner() => play.under_partner(best),
            Some((_, best)) => play.under_opponent(best),
        })
    });
    reason.unwrap_or(Reason::BestOnAverage)
}

pub(super) fn without_a_choice(sight: &Sight) -> Option<Reason> {
    let (low, high) = (
        sight.weakest(sight.playable)?,
        sight.strongest(sight.playable)?,
    );
    let is_like_low =
        |card: Card| card.color() == low.color() && sight.points(card) == sight.points(low);
    let between = (sight.beating(low) - sight.beating(high)) & (sight.out | sight.trick.cards());
    if sight.playable.size() == 1 {
        Some(Reason::OnlyChoice)
    } else {
        (sight.playable.iter().all(is_like_low) && between.is_empty()).then_some(Reason::EqualCards)
    }
}

/// The cards that each player holds in some deal that fits. Voids alone would allow more than Weis and the number of
/// cards in each hand do.
fn seen_in_deals(view: &View) -> Option<ByPlayer<CardSet>> {
    let (sampler, mut rng) = (Sampler::forgiving(view)?, Rng::new(0));
    let mut seen = ByPlayer::<CardSet>::default();
    for (player, hand) in (0..DEALS).flat_map(|_| sampler.hands(&mut rng)) {
        seen[player] |= hand;
    }
    Some(seen)
}

/// Whether `card` stays under, and none that does has fewer points, though some playable card has more.
pub(super) fn is_poorest_loser(sight: &Sight, card: Card) -> bool {
    let (losers, points) = (sight.playable - sight.takers(), sight.points(card));
    losers.contains(card)
        && losers.iter().all(|it| sight.points(it) >= points)
        && sight.playable.iter().any(|it| sight.points(it) > points)
}

/// A playable card that stays in the hand and is the very best of its colour in the next trick, if `card` is no Bock.
pub(super) fn kept_winner(sight: &Sight, card: Card) -> Option<Reason> {
    let order = sight.later_orders().next()?;
    let winners = sight.winners_in(order);
    let strength = |card: Card| order.strength(card.color(), card.rank());
    let is_best = |&kept: &Card| {
        let mut own = sight.hand.subset_of_color(kept.color()).iter();
        own.all(|other| strength(other) <= strength(kept))
    };
    let best = (winners & sight.playable).iter().filter(is_best);
    let kept = best.max_by_key(|&kept| sight.points(kept))?;
    (!winners.contains(card)).then_some(Reason::KeepsWinner(kept))
}

/// A card of a team that wants points.
pub(super) struct Play<'a> {
    pub(super) view: &'a View,
    pub(super) sight: &'a Sight,
    pub(super) card: Card,
    seen: ByPlayer<CardSet>,
}

impl Play<'_> {
    pub(super) fn may_hold(&self, player: PlayerId, cards: CardSet) -> bool {
        !(self.seen[player] & cards).is_empty()
    }

    pub(super) fn opponents(&self) -> impl Iterator<Item = PlayerId> + use<> {
        self.sight.seat.team().other().players().into_iter()
    }

    fn takes_safely(&self) -> bool {
        let Self { sight, card, .. } = *self;
        sight.takers().contains(card) && sight.is_safe(card, sight.later_opponents())
    }

    fn points_with_card(&self) -> u32 {
        self.sight.trick.points() + self.sight.points(self.card)
    }

    /// Whether the trick is the team's for certain after this card, be it by the partner's.
    fn is_ours(&self) -> bool {
        let sight = self.sight;
        let partners = sight
            .holder()
            .filter(|&(holder, _)| holder == sight.seat.partner());
        self.takes_safely()
            || partners.is_some_and(|(_, best)| sight.is_safe(best, sight.later_opponents()))
    }

    /// Whether the trick so far, with this card and `extra` points, would bring `team` to its target.
    fn would_reach_target(&self, team: TeamId, extra: u32) -> bool {
        let rules = self.view.rules();
        let gain =
            (self.points_with_card() + extra) * rules.multiplier(self.sight.trick.contract());
        let total = self.view.score().total_points(team) + gain;
        rules.target_of(team).is_some_and(|target| total >= target)
    }

    /// Whether an opponent's Weis may be counted before a trick that this team takes. Only its best part is announced,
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

    fn is_on_a_match(&self, team: TeamId) -> bool {
        let (history, tricks) = (self.view.history(), self.sight.trick.index());
        // In Coiffeur only the callers write.
        let writes = history.row().is_none() || history.chooser().map(PlayerId::team) == Some(team);
        writes
            && self.view.rules().match_bonus() > 0
            && tricks >= MATCH_IN_SIGHT
            && self.view.score().turn_tricks(team) as usize == tricks
    }

    /// A safe trick that counts for more than its points.
    fn decisive(&self) -> Option<Reason> {
        let team = self.sight.seat.team();
        let wins_with = |extra| {
            self.is_ours() && !self.weis_may_come_first() && self.would_reach_target(team, extra)
        };
        if wins_with(0) {
            Some(Reason::ReachesTarget)
        } else if wins_with(self.own_stoeck()) {
            Some(Reason::ReachesTargetWithStoeck)
        } else if !self.takes_safely() {
            None
        } else if self.is_on_a_match(team) {
            Some(Reason::PlaysForMatch)
        } else {
            self.is_on_a_match(team.other())
                .then_some(Reason::StopsMatch)
        }
    }

    fn taking(&self) -> Option<Reason> {
        let Self { sight, card, .. } = *self;
        let trumps_in =
            sight.trumps.contains(card) && sight.trick.base_color() != Some(card.color());
        if self.takes_safely() {
            let points = self.points_with_card();
            Some(Reason::TakesTrick { points })
        } else if trumps_in && sight.trick.points() >= WORTH_A_TRUMP {
            let points = sight.trick.points();
            Some(Reason::TrumpsIn { points })
        } else {
            let mut rivals = sight.later_opponents();
            let may_lose = rivals.any(|it| self.may_hold(it, sight.beating(card)));
            may_lose.then_some(Reason::TriesForTrick)
        }
    }

    fn under_partner(&self, best: Card) -> Option<Reason> {
        let Self { sight, card, .. } = *self;
        let points = sight.points(card);
        let has_poorer_card = sight.playable.iter().any(|it| sight.points(it) < points);
        if has_poorer_card && sight.is_safe(best, sight.later_opponents()) {
            return Some(Reason::GivesPartnerPoints { points });
        }
        let may_lose = sight
            .later_opponents()
            .any(|it| self.may_hold(it, sight.beating(best)));
        let reasons = [
            (may_lose && points >= FAT_CARD).then_some(Reason::RisksPoints { points }),
            self.weak_discard(),
            self.emptied_color(),
            (!sight.takers().is_empty()).then_some(Reason::PartnerHoldsTrick),
            (may_lose && is_poorest_loser(sight, card)).then_some(Reason::RisksFewPoints),
            kept_winner(sight, card),
        ];
        reasons.into_iter().flatten().next()
    }

    fn under_opponent(&self, best: Card) -> Option<Reason> {
        let Self { sight, card, .. } = *self;
        let (partner, is_side_card) = (sight.seat.partner(), !sight.trumps.contains(card));
        let partner_may_take = sight.later_players().any(|it| it == partner)
            && self.may_hold(partner, sight.beating(best));
        let points = sight.trick.points();
        let could_trump = !(sight.takers() & sight.trumps).is_empty();
        let may_end_game = TeamId::ALL
            .into_iter()
            .any(|team| self.would_reach_target(team, 0));
        let is_poor = self.points_with_card() < WORTH_A_TRUMP && !may_end_game;
        let saves_trumps = is_side_card && could_trump && is_poor;
        let weakest_taker = sight.takers().iter().min_by_key(|&it| power(sight, it));
        let is_first_discard = sight.memory.first_discard[sight.seat].is_none();
        let reasons = [
            (partner_may_take && sight.points(card) >= FAT_CARD)
                .then_some(Reason::PartnerPlaysLater),
            saves_trumps.then_some(Reason::SavesTrumps { points }),
            self.emptied_color(),
            self.weak_discard().filter(|_| is_first_discard),
            weakest_taker.map(Reason::HoldsBack),
            is_poorest_loser(sight, card).then_some(Reason::GivesFewestPoints),
            kept_winner(sight, card),
            partner_may_take.then_some(Reason::PartnerPlaysLater),
            self.weak_discard(),
            (sight.points(card) == 0).then_some(Reason::GivesFewestPoints),
        ];
        reasons.into_iter().flatten().next()
    }

    fn weak_discard(&self) -> Option<Reason> {
        let Self { sight, card, .. } = *self;
        let own = sight.hand.subset_of_color(card.color());
        let stays_weak = sight
            .later_orders()
            .all(|order| (sight.winners_in(order) & own).is_empty());
        let is_a_sign = sight.cannot_follow() && sight.trick.index() < TRICKS_FOR_SIGNS;
        (is_a_sign && sight.weak_colors().contains(card) && stays_weak)
            .then_some(Reason::DiscardsWeakColor(card.color()))
    }

    pub(super) fn emptied_color(&self) -> Option<Reason> {
        let Self { sight, card, .. } = *self;
        let color = card.color();
        let empties = (sight.trick.is_empty() || sight.cannot_follow())
            && (sight.hand - sight.trumps).subset_of_color(color) == card.into()
            && !(sight.hand & sight.trumps).is_empty()
            && !sight.out.subset_of_color(color).is_empty();
        empties.then_some(Reason::EmptiesColor(color))
    }
}
