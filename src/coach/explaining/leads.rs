//! The reason for the lead of a side that wants points.

use super::cards::Play;
use crate::coach::Reason;
use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::vocabulary::{rank::Rank, seats::PlayerId};

impl Play<'_> {
    pub(super) fn trump_lead(&self) -> Option<Reason> {
        let Self { sight, card, .. } = *self;
        let (out, is_winner) = (sight.out & sight.trumps, sight.winners().contains(card));
        // Nobody has to follow with the Puur.
        let drawable = out - CardSet::of_rank(Rank::Jack);
        if sight.trick.index() == 0
            && self
                .partner()
                .is_some_and(|it| sight.memory.chooser == Some(it))
        {
            Some(Reason::TrumpForPartner)
        } else if !self.opponents().any(|it| self.may_hold(it, drawable)) {
            is_winner.then_some(Reason::LeadsWinner)
        } else if !self.knows_what_is_out() {
            Some(Reason::MayDrawTrumps)
        } else if out.size() == 1 && is_winner {
            Some(Reason::DrawsLastTrump)
        } else {
            let out = out.size() as u32;
            Some(Reason::DrawsTrumps { out })
        }
    }

    pub(super) fn side_lead(&self) -> Option<Reason> {
        let Self { sight, card, .. } = *self;
        let (color, partner, memory) = (card.color(), self.partner(), &sight.memory);
        let may_trump = |player| {
            sight.possible(player).subset_of_color(color).is_empty()
                && self.may_hold(player, sight.trumps)
        };
        let opponent_may_trump = self.opponents().any(may_trump);
        let suited_partner = partner
            .filter(|&it| !self.has_thrown_it(it) && self.may_hold(it, CardSet::of_color(color)));
        let thrown = suited_partner
            .and_then(|it| memory.first_discard[it])
            .filter(|&thrown| !sight.hand.subset_of_color(thrown).is_empty());
        let is_winner = sight.winners().contains(card);
        let is_returned =
            suited_partner.is_some_and(|it| memory.first_side_lead[it] == Some(color));
        let reasons = [
            (is_winner && !opponent_may_trump).then_some(Reason::LeadsWinner),
            partner
                .is_some_and(may_trump)
                .then_some(Reason::LetsPartnerTrump(color)),
            opponent_may_trump.then_some(Reason::ForcesTrump(color)),
            is_returned.then_some(Reason::ReturnsPartnersColor(color)),
            self.winner_set_up().map(Reason::SetsUpWinner),
            thrown.map(Reason::AvoidsPartnersDiscard),
            self.shows_strong_color()
                .then_some(Reason::ShowsStrongColor(color)),
            self.leads_low().then_some(Reason::LeadsLow),
            self.emptied_color(),
            self.leads_cheaply().then_some(Reason::LeadsCheaply),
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
        let keeps_its_order = sight.later_orders().next() == Some(sight.trick.order());
        (drives_it_out && self.knows_what_is_out() && keeps_its_order).then_some(kept)
    }

    fn shows_strong_color(&self) -> bool {
        let Self { sight, card, .. } = *self;
        let side_cards = sight.hand - sight.trumps;
        let length = |card: Card| side_cards.subset_of_color(card.color()).size();
        self.partner().is_some()
            && sight.memory.first_side_lead[sight.seat].is_none()
            && length(card) >= 3
            && side_cards.iter().all(|other| length(other) <= length(card))
    }

    fn leads_low(&self) -> bool {
        let Self { sight, card, .. } = *self;
        let own = sight.hand.subset_of_color(card.color());
        self.knows_what_is_out()
            && own.size() > 1
            && sight.weakest(own) == Some(card)
            && (own & sight.winners()).is_empty()
    }

    fn leads_cheaply(&self) -> bool {
        let Self { sight, card, .. } = *self;
        let points = sight.hand.iter().map(|it| sight.points(it));
        !sight.winners().contains(card) && points.min() == Some(sight.points(card))
    }

    /// Whether `partner` has ever thrown away the colour of this lead.
    fn has_thrown_it(&self, partner: PlayerId) -> bool {
        let color = self.card.color();
        let mut steps = self.view.history().tricks().flat_map(Trick::steps);
        steps.any(|(before, player, card)| {
            player == partner
                && card.color() == color
                && before.base_color().is_some_and(|led| led != color)
        })
    }
}
