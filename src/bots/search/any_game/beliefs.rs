//! How likely a hidden hand is, given what its owner has called, bid or laid away.
//!
//! Players are taken to count their hands roughly as the rules of thumb do, and nothing rules a hand out. Their cards
//! are read only where the networks fit, since people do not play theirs as the rules of thumb would.

use super::worth::{s_curve, usual_factor};
use crate::bots::course::{self, Course};
use crate::bots::network_bot;
use crate::bots::search::conduct::{ByType, Conduct, TYPES};
use crate::inputs::scene::Goal;
use crate::objects::{card::Card, card_set::CardSet};
use crate::players::count_alone::judged_calls;
use crate::players::count_sidi::{OPENING_POINTS, Reading};
use crate::table::{auction::Bid, view::View};
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// How many card points another player's count of a hand is usually off from that of the rules of thumb.
const DISAGREEMENT: f64 = 8.0;

/// How much rarer a trump, and the best card of another colour, are among those laid away than any other card.
const TRUMP_LAID_AWAY: f64 = 0.05;
const WINNER_LAID_AWAY: f64 = 0.3;

pub(in crate::bots::search) struct Beliefs<'a> {
    view: &'a View,
    played: ByPlayer<CardSet>,
    /// What was said in an auction between teams. The bids of a Bieter say little, since nobody names a contract.
    bids: Vec<(PlayerId, Bid)>,
    /// The cards so far, where the networks can judge them, and what they were played for.
    conducts: Option<(ByPlayer<Conduct>, Goal)>,
}

/// The chance that a player makes a choice which is so many points ahead of the next best.
fn chance(ahead: f64) -> f64 {
    (1.0 + s_curve(ahead / DISAGREEMENT)) / 2.0
}

impl<'a> Beliefs<'a> {
    pub(in crate::bots::search) fn new(view: &'a View) -> Self {
        let course = course::networks_fit(view.rules()).then(|| Course::of(view));
        let conducts = |course: Course| (Conduct::of_cards(&course, None), course.start.goal);
        Self {
            view,
            played: view.history().played(),
            bids: (view.history().bids())
                .filter(|_| view.rules().has_teams())
                .collect(),
            conducts: course.flatten().map(conducts),
        }
    }

    /// The chance that `player` would have acted as they did, if they now hold `hand`. The empty seat holds the cards
    /// that were laid away.
    pub(in crate::bots::search) fn likelihood(
        &self,
        player: PlayerId,
        hand: CardSet,
        iterations: &mut u64,
    ) -> ByType<f64> {
        if !self.view.rules().players().contains(&player) {
            return [hand.iter().map(|card| self.of_laid_away(card)).product(); TYPES];
        }
        let dealt = hand | self.played[player];
        let of_cards = self
            .conducts
            .as_ref()
            .map_or([1.0; TYPES], |(conducts, goal)| {
                conducts[player].likelihood_of_cards(hand, *goal, iterations)
            });
        let of_words =
            self.of_calls(player, dealt, iterations) * self.of_bids(player, dealt, iterations);
        of_cards.map(|chance| chance * of_words)
    }

    fn of_laid_away(&self, card: Card) -> f64 {
        let Some(order) = self.view.contract().map(|contract| contract.order(0)) else {
            return 1.0;
        };
        match order.strength(card.color(), card.rank()) {
            _ if order.has_trump(card.color()) => TRUMP_LAID_AWAY,
            8 => WINNER_LAID_AWAY,
            _ => 1.0,
        }
    }

    fn of_calls(&self, player: PlayerId, dealt: CardSet, iterations: &mut u64) -> f64 {
        let (history, mut likelihood) = (self.view.history(), 1.0);
        let rounds = history.calling.before_each_push().chain([history.calling]);
        for (round, (_, made)) in rounds.zip(history.calls()).filter(|(_, it)| it.0 == player) {
            *iterations += 1;
            let (mut own, mut best_other) = (0, None);
            for (call, gain) in judged_calls(history.rules(), round, dealt) {
                if call == made {
                    own = gain;
                } else if call.contract() != made.contract() {
                    best_other = best_other.max(Some(gain));
                }
            }
            let ahead = |other| f64::from(own - other) / usual_factor(history);
            likelihood *= best_other.map_or(1.0, |other| chance(ahead(other)));
        }
        likelihood
    }

    /// In an auction for the contract, each word says that a hand is good enough for it, and a pass that it is not.
    fn of_bids(&self, seat: PlayerId, dealt: CardSet, iterations: &mut u64) -> f64 {
        if !self.bids.iter().any(|&(bidder, _)| bidder == seat) {
            return 1.0;
        }
        *iterations += 2;
        let strengths = network_bot::strengths(dealt);
        let words = self.bids.iter().enumerate().filter(|(_, it)| it.0 == seat);
        let ahead = words.filter_map(|(place, &(_, word))| {
            let said = &self.bids[..place];
            let reading = Reading {
                seat,
                said,
                strengths,
            };
            let [(best, _), ..] = reading.hopes();
            match word {
                Bid::Contract(points, contract) => {
                    let needed = points
                        .cast_signed()
                        .clamp(OPENING_POINTS, 157)
                        .max(best - 5);
                    Some(reading.expected(seat.team(), contract) - needed)
                }
                Bid::Double => reading.excess(),
                _ if said.iter().all(|it| it.1 == Bid::Pass) => Some(OPENING_POINTS - best),
                _ => Some(OPENING_POINTS.max(reading.bid_to_beat()?.0 + 10) - best),
            }
        });
        // A player's words all hang on the same hand, so the least likely one stands for them.
        ahead.min().map_or(1.0, |ahead| chance(ahead.into()))
    }
}
