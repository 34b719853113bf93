//! The reason for a card of a side that plays against one other.

use super::avoiding::{in_misere, power};
use crate::bots::sight::Sight;
use crate::coach::Reason;
use crate::engines::sampler::Sampler;
use crate::objects::{card::Card, card_set::CardSet};
use crate::support::rng::Rng;
use crate::table::view::View;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// A trick with fewer points is not worth a trump.
const WORTH_A_TRUMP: u32 = 10;

/// A card of this many points is given to a trick on purpose.
pub(super) const FAT_CARD: u32 = 8;

/// After so many tricks, it is too late to show the partner a weak colour.
const TRICKS_FOR_SIGNS: usize = 6;

/// So many deals that fit the view are drawn, to see what the others may hold.
const DEALS: usize = 48;

pub(super) fn for_points(view: &View, sight: &Sight, card: Card) -> Option<Reason> {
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
        Some((holder, best)) if sight.is_ours(holder) => play.under_partner(best),
        Some((_, best)) => play.under_opponent(best),
    })
}

pub(super) fn are_all_equal(sight: &Sight) -> bool {
    let (Some(low), Some(high)) = (
        sight.weakest(sight.playable),
        sight.strongest(sight.playable),
    ) else {
        return false;
    };
    let is_like_low =
        |card: Card| card.color() == low.color() && sight.points(card) == sight.points(low);
    let between = (sight.beating(low) - sight.beating(high)) & (sight.out | sight.trick.cards());
    sight.playable.iter().all(is_like_low) && between.is_empty()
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

/// A card of a side that wants points.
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

    pub(super) fn partner(&self) -> Option<PlayerId> {
        Some(self.sight.partner()).filter(|&partner| partner != self.sight.seat)
    }

    pub(super) fn opponents(&self) -> impl Iterator<Item = PlayerId> {
        let players = self.view.rules().players().iter().copied();
        players.filter(|&player| !self.sight.is_ours(player))
    }

    /// Whether each unseen card is in a hand. The Farmers do not know which six the King has laid away.
    pub(super) fn knows_what_is_out(&self) -> bool {
        !self.view.history().has_stock() || !self.view.laid_away().is_empty()
    }

    pub(super) fn takes_safely(&self) -> bool {
        let Self { sight, card, .. } = *self;
        sight.takers().contains(card) && sight.is_safe(card, sight.later_opponents())
    }

    pub(super) fn points_with_card(&self) -> u32 {
        self.sight.trick.points() + self.sight.points(self.card)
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
        let (partner, is_side_card) = (sight.partner(), !sight.trumps.contains(card));
        let partner_may_take = sight.later_players().any(|it| it == partner)
            && self.may_hold(partner, sight.beating(best));
        let points = sight.trick.points();
        let could_trump = !(sight.takers() & sight.trumps).is_empty();
        let may_end_game = self
            .view
            .history()
            .sides()
            .iter()
            .any(|side| self.would_reach_target(side, 0));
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
        let is_a_sign = self.partner().is_some()
            && self.knows_what_is_out()
            && sight.cannot_follow()
            && sight.trick.index() < TRICKS_FOR_SIGNS;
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
