//! The reason for a card: the first on a player's list that holds.

use super::reason::Reason;
use crate::bots::sight::Sight;
use crate::engines::sampler::Sampler;
use crate::objects::{card::Card, card_set::CardSet};
use crate::support::rng::Rng;
use crate::table::view::View;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// A match is talked of once a team has taken this many tricks, and the other none.
const MATCH_IN_SIGHT: usize = 5;

/// A trick with fewer points is not worth a trump.
const WORTH_A_TRUMP: u32 = 10;

/// A card of this many points is given to a trick on purpose.
const FAT_CARD: u32 = 8;

/// So many deals that fit the view are drawn, to see what the others may hold.
const DEALS: usize = 48;

/// The reason for `card` in a game of teams.
pub(super) fn for_team(view: &View, sight: &Sight, card: Card) -> Reason {
    let reason = without_a_choice(sight).or_else(|| {
        if sight.trick.contract().gives_points_away() {
            return in_misere(sight, card);
        }
        let seen = seen_in_deals(view)?;
        let play = Play { sight, card, seen };
        play.decisive(view).or_else(|| match sight.holder() {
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

fn in_misere(sight: &Sight, card: Card) -> Option<Reason> {
    match sight.holder() {
        None => is_low_lead(sight, card).then_some(Reason::LeadsLow),
        Some((holder, _)) => avoiding(sight, card, holder != sight.seat.partner()),
    }
}

/// The reason for a card that follows, from a player who does not want the trick.
pub(super) fn avoiding(sight: &Sight, card: Card, is_opponents: bool) -> Option<Reason> {
    let (losers, points) = (sight.playable - sight.takers(), sight.points(card));
    if !losers.contains(card) {
        return losers.is_empty().then_some(Reason::CannotStayUnder);
    }
    let strengths = losers.iter().map(|loser| sight.strength(loser));
    let is_strongest = strengths.clone().max() == Some(sight.strength(card));
    Some(if is_opponents && points >= FAT_CARD {
        Reason::ShedsPoints { points }
    } else if is_strongest && strengths.min() < Some(sight.strength(card)) {
        Reason::ShedsHighCard
    } else {
        Reason::StaysUnder
    })
}

pub(super) fn is_low_lead(sight: &Sight, card: Card) -> bool {
    let own = sight.hand.subset_of_color(card.color());
    sight.weakest(own) == Some(card) && !sight.winners().contains(card)
}

/// A playable Bock of the next trick that stays in the hand when `card`, which is none, is played.
pub(super) fn kept_winner(sight: &Sight, card: Card) -> Option<Reason> {
    let winners = sight.winners_in(sight.later_orders().next()?) & sight.playable;
    let kept = winners.iter().max_by_key(|&winner| sight.points(winner));
    kept.filter(|_| !winners.contains(card))
        .map(Reason::KeepsWinner)
}

/// A card of a team that wants points.
struct Play<'a> {
    sight: &'a Sight,
    card: Card,
    seen: ByPlayer<CardSet>,
}

impl Play<'_> {
    fn may_hold(&self, player: PlayerId, cards: CardSet) -> bool {
        !(self.seen[player] & cards).is_empty()
    }

    fn opponents(&self) -> impl Iterator<Item = PlayerId> + use<> {
        self.sight.seat.team().other().players().into_iter()
    }

    fn takes_safely(&self) -> bool {
        let Self { sight, card, .. } = *self;
        sight.takers().contains(card) && sight.is_safe(card, sight.later_opponents())
    }

    fn points_with_card(&self) -> u32 {
        self.sight.trick.points() + self.sight.points(self.card)
    }

    /// A safe trick that counts for more than its points.
    fn decisive(&self, view: &View) -> Option<Reason> {
        let (rules, score, trick) = (view.rules(), view.score(), self.sight.trick);
        let team = view.seat().team();
        let total =
            score.total_points(team) + self.points_with_card() * rules.multiplier(trick.contract());
        let is_on_a_match = |team| {
            let has_every_trick = score.turn_tricks(team) as usize == trick.index();
            has_every_trick && trick.index() >= MATCH_IN_SIGHT && rules.match_bonus() > 0
        };
        if !self.takes_safely() {
            None
        } else if rules.target_of(team).is_some_and(|target| total >= target) {
            Some(Reason::ReachesTarget)
        } else if is_on_a_match(team) {
            Some(Reason::PlaysForMatch)
        } else {
            is_on_a_match(team.other()).then_some(Reason::StopsMatch)
        }
    }

    fn trump_lead(&self) -> Option<Reason> {
        let Self { sight, card, .. } = *self;
        let (out, is_winner) = (sight.out & sight.trumps, sight.winners().contains(card));
        if sight.trick.index() == 0 && sight.memory.chooser == Some(sight.seat.partner()) {
            Some(Reason::TrumpForPartner)
        } else if !self.opponents().any(|it| self.may_hold(it, out)) {
            is_winner.then_some(Reason::LeadsWinner)
        } else if out.size() == 1 && is_winner {
            Some(Reason::DrawsLastTrump)
        } else {
            let out = out.size() as u32;
            Some(Reason::DrawsTrumps { out })
        }
    }

    fn side_lead(&self) -> Option<Reason> {
        let Self { sight, card, .. } = *self;
        let (color, partner, memory) = (card.color(), sight.seat.partner(), &sight.memory);
        let may_trump = |player| {
            sight.possible(player).subset_of_color(color).is_empty()
                && self.may_hold(player, sight.trumps)
        };
        let opponent_may_trump = self.opponents().any(may_trump);
        let thrown = memory.first_discard[partner]
            .filter(|&thrown| thrown != color && !sight.hand.subset_of_color(thrown).is_empty());
        let is_winner = sight.winners().contains(card);
        let is_returned = memory.first_side_lead[partner] == Some(color);
        let reasons = [
            (is_winner && !opponent_may_trump).then_some(Reason::LeadsWinner),
            may_trump(partner).then_some(Reason::LetsPartnerTrump(color)),
            opponent_may_trump.then_some(Reason::ForcesTrump(color)),
            is_returned.then_some(Reason::ReturnsPartnersColor(color)),
            self.winner_set_up().map(Reason::SetsUpWinner),
            thrown.map(Reason::AvoidsPartnersDiscard),
            self.shows_strong_color()
                .then_some(Reason::ShowsStrongColor(color)),
            is_low_lead(sight, card).then_some(Reason::LeadsLow),
        ];
        reasons.into_iter().flatten().next()
    }

    /// The card that will be a Bock once the only better one has fallen on this lead.
    fn winner_set_up(&self) -> Option<Card> {
        let Self { sight, card, .. } = *self;
        let kept = sight.strongest(sight.hand.subset_of_color(card.color()).remove(card))?;
        let better = |card| sight.out.subset_of_color(kept.color()) & sight.beating(card);
        // Under a card that several can beat, the best one need not fall.
        let drives_it_out = better(kept).size() == 1 && better(card) == better(kept);
        let keeps_its_order = sight.later_orders().any(|it| it == sight.trick.order());
        (drives_it_out && keeps_its_order).then_some(kept)
    }

    fn shows_strong_color(&self) -> bool {
        let Self { sight, card, .. } = *self;
        let side_cards = sight.hand - sight.trumps;
        let length = |card: Card| side_cards.subset_of_color(card.color()).size();
        sight.memory.first_side_lead[sight.seat].is_none()
            && length(card) >= 3
            && side_cards.iter().all(|other| length(other) <= length(card))
    }

    fn taking(&self) -> Option<Reason> {
        let Self { sight, card, .. } = *self;
        if self.takes_safely() {
            let points = self.points_with_card();
            Some(Reason::TakesTrick { points })
        } else if sight.trumps.contains(card) && sight.trick.base_color() != Some(card.color()) {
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
        let discard = self.emptied_color().or(self.weak_discard());
        let discard = discard.filter(|_| points < FAT_CARD);
        discard.or(Some(Reason::PartnerHoldsTrick))
    }

    fn under_opponent(&self, best: Card) -> Option<Reason> {
        let Self { sight, card, .. } = *self;
        let (partner, is_side_card) = (sight.seat.partner(), !sight.trumps.contains(card));
        let partner_may_take = sight.later_players().any(|it| it == partner)
            && self.may_hold(partner, sight.beating(best));
        let points = sight.trick.points();
        let could_trump = !(sight.takers() & sight.trumps).is_empty();
        let saves_trumps = is_side_card && could_trump && points < WORTH_A_TRUMP;
        let is_first_discard = sight.memory.first_discard[sight.seat].is_none();
        let side_points = (sight.playable - sight.trumps).iter();
        let fewest = side_points.map(|it| sight.points(it)).min();
        let is_poorest = fewest.is_none_or(|fewest| sight.points(card) <= fewest)
            && sight
                .playable
                .iter()
                .any(|it| sight.points(it) > sight.points(card));
        let reasons = [
            (partner_may_take && sight.points(card) >= FAT_CARD)
                .then_some(Reason::PartnerPlaysLater),
            saves_trumps.then_some(Reason::SavesTrumps { points }),
            self.emptied_color(),
            self.weak_discard().filter(|_| is_first_discard),
            is_poorest.then_some(Reason::GivesFewestPoints),
            kept_winner(sight, card),
            partner_may_take.then_some(Reason::PartnerPlaysLater),
            self.weak_discard(),
            (fewest == Some(sight.points(card))).then_some(Reason::GivesFewestPoints),
        ];
        reasons.into_iter().flatten().next()
    }

    fn weak_discard(&self) -> Option<Reason> {
        let Self { sight, card, .. } = *self;
        (sight.cannot_follow() && sight.weak_colors().contains(card))
            .then_some(Reason::DiscardsWeakColor(card.color()))
    }

    fn emptied_color(&self) -> Option<Reason> {
        let Self { sight, card, .. } = *self;
        let color = card.color();
        let empties = sight.cannot_follow()
            && (sight.hand - sight.trumps).subset_of_color(color) == card.into()
            && !(sight.hand & sight.trumps).is_empty()
            && !sight.out.subset_of_color(color).is_empty();
        empties.then_some(Reason::EmptiesColor(color))
    }
}
