//! Proving that a choice wins the game, wherever the hidden cards lie and whatever the three others play.
//!
//! Trials cannot tell a sure win from a very likely one. Here no deal is drawn: each of the others, the partner too,
//! may play any card that fits what they have shown, and the seat answers from what it has seen by then.

use super::{countdown::Countdown, possible_cards::possible_cards};
use crate::objects::{card::Card, card_set::CardSet, position::hand_size, trick::Trick};
use crate::packed::tables::BETTER;
use crate::table::{hidden_cards::can_be_dealt, view::View};
use crate::vocabulary::ranking::Order;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// A proof tries every card for so many tricks, or to the end of the turn if that is near.
const MOST_TRICKS: usize = 2;
const TRICKS_OF_AN_ENDING: usize = 4;

/// So many cards are tried for one decision, in a few milliseconds. A proof of one trick needs at most two thirds.
const MOST_CARDS: u32 = 250_000;

/// What the seat knows at one point of the turn.
#[derive(Clone, Copy)]
pub(super) struct Knowledge {
    seat: PlayerId,
    trick: Trick,
    /// The seat's hand, and for each of the others the cards that they may hold.
    possible: ByPlayer<CardSet>,
    countdown: Countdown,
}

/// How far a proof looks.
#[derive(Clone, Copy)]
struct Horizon {
    tricks: usize,
    /// Whether the cards that nobody can beat count as later tricks.
    counts_winners: bool,
}

/// A choice: its place among all, what the seat knows when it is made, and its card unless it is a call.
pub(super) type Choice = (usize, Knowledge, Option<Card>);

/// The places of the `choices` that are sure to win soonest; none if no win can be proven.
pub(super) fn sure_wins(choices: &[Choice]) -> Vec<usize> {
    let left = choices
        .first()
        .map_or(0, |(_, start, _)| 9 - start.trick.index());
    let most = if left <= TRICKS_OF_AN_ENDING {
        left
    } else {
        MOST_TRICKS
    };
    let at_once = [(0, false), (1, false)].into_iter();
    let mut budget = MOST_CARDS;
    for (tricks, counts_winners) in at_once.chain((1..=most).map(|tricks| (tricks, true))) {
        let horizon = Horizon {
            tricks,
            counts_winners,
        };
        let wins = |&&(_, start, card): &&Choice| match card {
            Some(card) if tricks > 0 => start.wins_after(card, horizon, &mut budget),
            _ => start.wins(horizon, &mut budget),
        };
        let sure: Vec<usize> = choices.iter().filter(wins).map(|choice| choice.0).collect();
        if !sure.is_empty() {
            return sure;
        }
    }
    Vec::new()
}

fn cards_above(order: Order, card: Card) -> CardSet {
    CardSet(BETTER[order.row()][usize::from(card.packed())])
}

impl Knowledge {
    /// With `trick` on the table. None if no deal fits, since somebody has broken a rule.
    pub(super) fn new(view: &View, trick: Trick, countdown: Countdown) -> Option<Self> {
        let knowledge = Self {
            seat: view.seat(),
            trick,
            possible: possible_cards(view)?,
            countdown,
        };
        knowledge.fits_a_deal().then_some(knowledge)
    }

    fn fits_a_deal(&self) -> bool {
        let others = [1, 2, 3].map(|steps| self.seat.after(steps));
        can_be_dealt(others.map(|player| (self.possible[player], hand_size(self.trick, player))))
    }

    fn hidden(&self) -> CardSet {
        let of = |steps| self.possible[self.seat.after(steps)];
        of(1) | of(2) | of(3)
    }

    fn wins(&self, horizon: Horizon, budget: &mut u32) -> bool {
        let us = self.seat.team();
        if let Some(winner) = self.countdown.winner() {
            return winner == us;
        }
        let due = self.trick.next_player();
        let Some(player) = due.filter(|_| self.countdown.is_in_reach(us)) else {
            return false;
        };
        let has_begun = self.trick.index() > 0 && self.trick.is_empty();
        if horizon.counts_winners && has_begun && self.winners_suffice() {
            return true;
        } else if horizon.tricks == 0 {
            return false;
        }
        let cards = self.possible[player];
        let wins_after = |card| self.wins_after(card, horizon, budget);
        if player == self.seat {
            return self.trick.playable_cards(cards).iter().any(wins_after);
        }
        // One card that spoils the win is enough, so the likeliest come first: an opponent's highest trumps.
        let mut first = cards & CardSet::trumps(self.trick.contract());
        if player.team() == us {
            first = cards - first;
        }
        first.iter().rev().chain(cards - first).all(wins_after)
    }

    /// As `wins`, once the player who is due has played `card`. True if that player cannot have done so.
    fn wins_after(&self, card: Card, mut horizon: Horizon, budget: &mut u32) -> bool {
        let (Some(rest), Ok(trick)) = (budget.checked_sub(1), self.trick.with_added_card(card))
        else {
            return false;
        };
        *budget = rest;
        let player = self.trick.player(self.trick.size());
        let mut next = Self {
            trick,
            possible: self.possible.map(|cards| cards.remove(card)),
            ..*self
        };
        if player != self.seat {
            next.possible[player] -= self.trick.ruled_out_by(card);
            if !next.fits_a_deal() {
                return true;
            }
        }
        if let Some(taker) = trick.winning_player().filter(|_| trick.is_full()) {
            next.countdown.count(taker.team(), trick.points());
            next.trick = trick.next_empty().unwrap_or(trick);
            horizon.tricks -= 1;
        }
        next.wins(horizon, budget)
    }

    /// Between two tricks: whether the hand's unbeatable cards win the game, even if they catch the poorest cards.
    fn winners_suffice(&self) -> bool {
        let (contract, us) = (self.trick.contract(), self.seat.team());
        let has_the_lead = self.trick.player(0) == self.seat;
        // Without the lead only the best trumps are sure, and only if the opponents cannot get there first.
        if contract.gives_points_away() || !has_the_lead && self.countdown.is_in_reach(us.other()) {
            return false;
        }
        let (trumps, hidden) = (CardSet::trumps(contract), self.hidden());
        let (mut hand, mut countdown) = (self.possible[self.seat], self.countdown);
        let (mut trumps_out, mut caught) = ((hidden & trumps).size(), hidden);
        let points = |&card: &Card| self.trick.card_points(card);
        for index in self.trick.index()..9 {
            let is_best = |&card: &Card| {
                let above = cards_above(contract.order(index), card);
                (hidden & above).subset_of_color(card.color()).is_empty()
            };
            let side_cards_hold = has_the_lead && trumps_out == 0;
            let safe = if side_cards_hold { hand } else { hand & trumps };
            let Some(card) = safe.iter().filter(is_best).max_by_key(points) else {
                return false;
            };
            hand = hand.remove(card);
            trumps_out = trumps_out.saturating_sub(1);
            let mut trick_points = points(&card) + if index == 8 { 5 } else { 0 };
            for _ in 0..3 {
                let poorest = caught.iter().min_by_key(points);
                trick_points += poorest.as_ref().map_or(0, points);
                caught -= CardSet::of(poorest);
            }
            countdown.count(us, trick_points);
            if countdown.winner().is_some() {
                return true;
            }
        }
        false
    }
}
