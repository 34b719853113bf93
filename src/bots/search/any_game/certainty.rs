//! Proving that a card wins the game, wherever the hidden cards lie and whatever the others play.
//!
//! Trials cannot tell a sure win from a very likely one. Here no deal is drawn: each of the others, a partner too, may
//! play any card that fits what they have shown. The referee counts, and the seat answers from what it has seen.

use super::rollout::collect;
use crate::bots::search::possible_cards::possible_cards;
use crate::engines::sampler::Sampler;
use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::rules::options::{CountingOrder, WeisLapse, WeisRule};
use crate::rules::weis::{self, Weis};
use crate::support::rng::Rng;
use crate::table::{action::Phase, hidden_cards::can_be_dealt, turn::Turn, view::View};
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use crate::vocabulary::side::Side;

/// A proof tries every card for so many tricks, or to the end of the turn if that is near.
const MOST_TRICKS: usize = 2;
const TRICKS_OF_AN_ENDING: usize = 4;

/// So many cards are tried for one decision, in a few milliseconds.
const MOST_CARDS: u32 = 40_000;

/// Whose Weis is the best cannot always be known. Then a win counts as sure if it holds with that of so many deals.
const DEALS_FOR_WEIS: usize = 200;

/// The places of the `cards` that are sure to win soonest; none if no win can be proven.
pub(super) fn sure_wins(view: &View, cards: &[Card]) -> Vec<usize> {
    let (left, is_a_race) = (view.hand().size(), view.history().may_end_in_mid_turn());
    let horizons = match left <= TRICKS_OF_AN_ENDING {
        true if is_a_race => 1..=left,
        true => left..=left,
        false if is_a_race => 1..=MOST_TRICKS,
        false => return Vec::new(),
    };
    let Some(start) = Knowledge::new(view) else {
        return Vec::new();
    };
    let mut budget = MOST_CARDS;
    let mut proofs = horizons.map(|tricks| {
        let wins = |&place: &usize| start.wins_after(cards[place], tricks, &mut budget);
        Vec::from_iter((0..cards.len()).filter(wins))
    });
    proofs.find(|sure| !sure.is_empty()).unwrap_or_default()
}

/// What the seat knows at one point of the turn.
#[derive(Clone)]
struct Knowledge {
    seat: PlayerId,
    /// With no hand but the seat's. Weis and Stöck that are still hidden are on its totals, at their worst.
    turn: Turn,
    /// The seat's hand, and for each other seat the cards that may be there.
    possible: ByPlayer<CardSet>,
}

impl Knowledge {
    /// None if the others' Weis or Stöck may win first, or if no deal fits since somebody has broken a rule.
    fn new(view: &View) -> Option<Self> {
        let history = view.history();
        let mut knowledge = Self {
            seat: view.seat(),
            turn: view.turn.clone(),
            possible: possible_cards(view)?,
        };
        knowledge.write_open_weis(view)?;
        knowledge.write_opponents_stoeck();
        let (them, totals) = (knowledge.them(), knowledge.turn.history.totals());
        let target = history
            .target(them)
            .filter(|_| history.may_end_in_mid_turn());
        let may_have_lost = target.is_some_and(|it| totals.of(them) >= it.cast_signed());
        (knowledge.fits_a_deal() && !may_have_lost).then_some(knowledge)
    }

    fn us(&self) -> Side {
        self.turn.history.side_of(self.seat)
    }

    fn them(&self) -> Side {
        self.turn.history.sides().against(self.us())
    }

    fn write(&mut self, side: Side, points: u32) {
        *self.turn.history.count.totals.of_mut(side) += points.cast_signed();
    }

    /// Writes the most Weis that the others have in many deals, and the least that the seat's side has.
    fn write_open_weis(&mut self, view: &View) -> Option<()> {
        let (history, rules, trick) = (view.history(), view.rules(), view.trick()?);
        let waits = rules.weis_lapse() == WeisLapse::WithoutTrick && !history.shows_any_weis();
        if rules.weis() == WeisRule::Off || trick.index() > 0 && !waits {
            return Some(());
        }
        let (sampler, mut rng, played) = (Sampler::forgiving(view)?, Rng::new(0), history.played());
        let (us, mut ours, mut theirs) = (self.us(), u32::MAX, 0);
        for _ in 0..DEALS_FOR_WEIS {
            let hands = sampler.hands(&mut rng);
            let declared = ByPlayer::from_fn(|player| {
                let may_yet = played[player].is_empty() && rules.players().contains(&player);
                match may_yet || history.declared_weis(player).is_some() {
                    true => hands[player] | played[player],
                    false => CardSet::EMPTY,
                }
            });
            let best = weis::best_holder(declared, history.leader()?, rules.weis, trick.contract());
            let holders = best
                .into_iter()
                .flat_map(|it| history.side_of(it).players());
            let all = holders.flat_map(|player| rules.weis_in(declared[player]));
            let (points, is_ours) = (
                all.map(Weis::points).sum(),
                best.is_some_and(|it| us.contains(it)),
            );
            ours = ours.min(if is_ours { points } else { 0 });
            theirs = theirs.max(if is_ours { 0 } else { points });
        }
        if !waits && rules.counting_order() == CountingOrder::StoeckWeisStich {
            self.write(us, ours);
        }
        self.write(self.them(), theirs);
        self.turn.history.declared = ByPlayer::default();
        Some(())
    }

    /// In a race, an opponent's Stöck is shown as soon as it wins.
    fn write_opponents_stoeck(&mut self) {
        let history = &self.turn.history;
        let (cards, played) = (history.stoeck_cards, history.played());
        let may_hold = |player: PlayerId| {
            !history.count.stoeck.was_due[player]
                && cards.is_subset(self.possible[player] | played[player])
        };
        let is_open =
            history.may_end_in_mid_turn() && !cards.is_empty() && history.stoeck().is_none();
        if is_open && self.them().players().any(may_hold) {
            self.write(self.them(), history.rules.stoeck_points());
            self.turn.history.stoeck_cards = CardSet::EMPTY;
        }
    }

    fn fits_a_deal(&self) -> bool {
        let left = self.turn.history.cards_left();
        let others = [1, 2, 3].map(|steps| self.seat.after(steps));
        can_be_dealt(others.map(|seat| (self.possible[seat], left[seat])))
    }

    /// Whether the game is won within so many more tricks.
    fn wins(&self, tricks: usize, budget: &mut u32) -> bool {
        let history = &self.turn.history;
        if let Some(outcome) = history.outcome() {
            return outcome.has_won.of(self.us());
        }
        let (Phase::Playing, Some(player), Some(trick)) =
            (history.phase(), history.next_player(), history.trick())
        else {
            return false;
        };
        if trick.is_empty() && player == self.seat && self.winners_suffice(trick) {
            return true;
        } else if tricks == 0 {
            return false;
        }
        let (cards, wins_after) = (self.possible[player], |card| {
            self.wins_after(card, tricks, budget)
        });
        if player == self.seat {
            return trick.playable_cards(cards).iter().any(wins_after);
        }
        // One card that spoils the win is enough, so the likeliest come first: high trumps.
        let trumps = cards & CardSet::trumps(trick.contract());
        trumps.iter().rev().chain(cards - trumps).all(wins_after)
    }

    /// As `wins`, once the player who is due has played `card`. True if that player cannot have done so.
    fn wins_after(&self, card: Card, tricks: usize, budget: &mut u32) -> bool {
        let history = &self.turn.history;
        let (Some(rest), Some(player), Some(trick)) = (
            budget.checked_sub(1),
            history.next_player(),
            history.trick(),
        ) else {
            return false;
        };
        *budget = rest;
        let mut next = self.clone();
        next.possible = self.possible.map(|cards| cards.remove(card));
        next.turn.carry_out(player, card.into(), None);
        if player != self.seat {
            next.possible[player] -= trick.ruled_out_by(card);
            if !next.fits_a_deal() {
                return true;
            }
        }
        let is_full = next.turn.history.phase() == Phase::Collecting;
        collect(&mut next.turn);
        next.wins(tricks - usize::from(is_full), budget)
    }

    /// With the lead in a race: whether the hand's unbeatable cards win, even if they catch the poorest cards.
    fn winners_suffice(&self, trick: Trick) -> bool {
        let history = &self.turn.history;
        let Some(target) = history
            .target(self.us())
            .filter(|_| history.may_end_in_mid_turn())
        else {
            return false;
        };
        let mut need = target.cast_signed() - history.totals().of(self.us());
        let others = history
            .rules
            .players()
            .iter()
            .filter(|&&it| it != self.seat);
        let hidden = others.fold(CardSet::EMPTY, |all, &it| all | self.possible[it]);
        let (trumps, order) = (CardSet::trumps(trick.contract()), trick.order());
        let strength = |card: Card| order.strength(card.color(), card.rank());
        let is_best = |&card: &Card| {
            let rivals = hidden.subset_of_color(card.color());
            rivals.iter().all(|rival| strength(rival) < strength(card))
        };
        let points = |&card: &Card| trick.card_points(card).cast_signed();
        let (mut hand, mut caught) = (self.possible[self.seat], hidden);
        for round in 0.. {
            // Each round of trumps draws at least one.
            let are_drawn = round >= (hidden & trumps).size();
            let safe = if are_drawn { hand } else { hand & trumps };
            let Some(card) = safe.iter().filter(is_best).max_by_key(points) else {
                break;
            };
            (hand, need) = (hand.remove(card), need - points(&card));
            for _ in 1..history.rules.players().len() {
                let poorest = caught.iter().min_by_key(points);
                need -= poorest.as_ref().map_or(0, points);
                caught -= CardSet::of(poorest);
            }
        }
        need <= 0
    }
}
