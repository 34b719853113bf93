//! What is written on the sheet, in which order, and when that ends the game.
//!
//! The order matters because the first side at its target wins, even in the middle of counting. Stöck is the hard
//! part: it stays secret until its second card is played, unless its points decide something before that.

use super::action::Phase;
use super::count::{BeforeCount, Moment};
use super::counting_weis::WeisDue;
use super::start::MAX_TURNS;
use super::{event::Event, games, history::History, step::Step};
use crate::objects::card_set::CardSet;
use crate::rules::options::{CountingOrder, GameEnd};
use crate::rules::results::Outcome;
use crate::rules::sheet::{ScoreEntry, ScoreItem};
use crate::vocabulary::seats::PlayerId;
use crate::vocabulary::side::{BySide, Side};

/// One of the things that a collected trick brings to be counted.
#[derive(Clone, Copy)]
enum Part {
    Weis(WeisDue),
    Trick,
}

/// The two totals that a side races for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Berg,
    Target,
}

impl History {
    /// Whether a side wins the moment that it has its target. In other games each turn is played to its end.
    #[cfg_attr(not(any(feature = "std", feature = "serde")), allow(dead_code))]
    pub(crate) fn may_end_in_mid_turn(&self) -> bool {
        self.game().writes_each_trick()
    }

    /// The total that reaches `goal`, if a side gets there the moment that it has so many points.
    #[inline]
    pub(super) fn points_for(&self, goal: Goal, side: Side) -> Option<i32> {
        // This is asked several times for each trick, so a game without a target answers at once.
        if let GameEnd::Turns(_) = self.rules.end {
            return None;
        }
        let game = self.game();
        let target = game
            .target(self, side)
            .filter(|_| game.writes_each_trick())?
            .cast_signed();
        match goal {
            Goal::Target => Some(target),
            Goal::Berg => {
                (self.count.berg.is_none() && side.team().is_some()).then_some((target + 1) / 2)
            }
        }
    }

    /// Whether `side` is at `goal` with `more` points.
    #[inline]
    pub(super) fn reaches(&self, goal: Goal, side: Side, more: i32) -> bool {
        let needed = self.points_for(goal, side);
        needed.is_some_and(|needed| self.count.totals.of(side) + more >= needed)
    }

    /// What `points` of tricks, Weis or Stöck come to on the sheet.
    #[inline]
    pub(super) fn multiplied(&self, points: u32) -> i32 {
        let multiplier = self
            .contract()
            .map_or(0, |contract| self.rules.multiplier(contract));
        (points * multiplier).cast_signed()
    }

    /// What a Weis or Stöck of `points` adds to a total. Where points are penalties, it takes them off.
    pub(super) fn reward(&self, points: u32) -> i32 {
        self.multiplied(points)
            * if self.rules.lowest_total_wins() {
                -1
            } else {
                1
            }
    }

    fn stoeck_worth(&self) -> i32 {
        self.reward(self.rules.stoeck_points)
    }
}

impl Step<'_> {
    /// Counts what is due at `moment`, in a way that [`Step::count_again`] can repeat.
    pub(super) fn count(&mut self, moment: Moment) {
        self.history.last_count.0 = Some(BeforeCount {
            moment,
            count: self.history.count,
            events: self.events.as_ref().map_or(0, |events| events.len()),
        });
        if let Some(holder) = self
            .secrets
            .told_stoeck
            .filter(|_| moment != Moment::GivenUp)
        {
            self.score_stoeck(holder);
            self.settle();
        }
        match moment {
            _ if self.winner.is_some() => {}
            Moment::BeforeFirstCard => self.settle(),
            Moment::TrickCollected => self.count_trick(),
            Moment::GivenUp => games::bieter::write_given_up(self),
        }
        self.conclude();
    }

    /// Takes the last count back, and makes it again with what is known now.
    pub(super) fn count_again(&mut self, before: BeforeCount) {
        self.history.count = before.count;
        if let Some(events) = &mut self.events {
            events.truncate(before.events);
        }
        self.count(before.moment);
    }

    /// Ends the turn and the game, if what has been counted does.
    pub(super) fn conclude(&mut self) {
        if self.history.phase() == Phase::Showing {
            self.history.count.is_turn_over = false;
        } else if self.history.is_turn_over() {
            self.tell(Event::TurnEnded(self.history.turn_score()));
            self.end_turn();
        } else if self.winner.is_some() {
            self.end_game();
        }
    }

    pub(super) fn end_turn(&mut self) {
        let turns = self.history.turn_index() + 1;
        if self.winner.is_some()
            || self.history.rules.end == GameEnd::Turns(turns as u32)
            || turns == MAX_TURNS
        {
            self.end_game();
        } else {
            self.history.wait(Phase::Dealing);
        }
    }

    pub(super) fn end_game(&mut self) {
        let history = &*self.history;
        let (totals, sides) = (history.count.totals, history.sides());
        let has_won = match self.winner {
            Some(winner) => BySide::from_fn(sides, |side| side == winner),
            None => Outcome::best_of(totals, history.rules.lowest_total_wins(), |side| {
                history.conceded.is_none_or(|player| !side.contains(player))
            }),
        };
        // A Stöck that was never shown is not written, but can save from Schneider.
        let holder = self
            .unscored_stoeck()
            .filter(|_| history.kings_choice != Some(false));
        let is_below_half = |&loser: &Side| {
            let holds_stoeck = holder.is_some_and(|holder| loser.contains(holder));
            let total = totals.of(loser) + i32::from(holds_stoeck) * history.stoeck_worth();
            history
                .target(loser)
                .is_some_and(|target| 2 * total < target.cast_signed())
        };
        let outcome = Outcome {
            totals,
            has_won,
            berg: history.count.berg,
            schneider: self
                .winner
                .map(|winner| sides.against(winner))
                .filter(is_below_half),
        };
        self.history.count.outcome = Some(outcome);
        self.history.wait(Phase::Over);
        self.tell(Event::GameEnded(outcome));
    }

    /// Counts the trick that has been collected, and any Weis that is due with it.
    fn count_trick(&mut self) {
        let winner = self
            .trick()
            .winning_player()
            .expect("a collected trick is full");
        let taker = self.history.side_of(winner);
        let weis = self.weis_due(taker);
        let parts = match self.history.rules.counting_order {
            CountingOrder::StoeckWeisStich => [weis.map(Part::Weis), Some(Part::Trick)],
            CountingOrder::StoeckStichWeis => [Some(Part::Trick), weis.map(Part::Weis)],
        };
        if weis.is_some() || self.trick().index() == 0 {
            self.count_stoeck_ahead_of(parts, taker);
        }
        for part in parts.into_iter().flatten() {
            match part {
                _ if self.winner.is_some() => return,
                Part::Weis(WeisDue::NotShownYet) => return self.wait_for_weis(),
                Part::Weis(WeisDue::Of(side)) => self.score_weis(side),
                Part::Trick => self.score_trick(winner),
            }
            self.settle();
        }
    }

    fn score_trick(&mut self, winner: PlayerId) {
        let (trick, game) = (self.trick(), self.history.game());
        self.history.count.tricks[winner] += 1;
        self.history.count.card_points[winner] += trick.points() as u8;
        let taker = self.history.side_of(winner);
        if game.writes_each_trick() {
            let points = self.history.multiplied(trick.points());
            self.write(
                self.history.scorer(taker),
                ScoreItem::Trick(trick.index()),
                points,
            );
        }
        game.after_trick(self, taker);
        match trick.next_empty() {
            Ok(next) => {
                self.history.count.trick = Some(next);
                self.history.ask(winner, Phase::Playing);
            }
            Err(_) => {
                self.history.count.is_turn_over = true;
                game.write_turn(self);
            }
        }
    }

    /// Writes the bonus of a side that has taken every trick.
    pub(super) fn write_match(&mut self) {
        let bonus = self.history.multiplied(self.history.rules.match_bonus);
        if let Some(taker) = self.history.match_taker().filter(|_| bonus > 0) {
            self.write(self.history.scorer(taker), ScoreItem::Match, bonus);
        }
    }

    /// Stöck counts before Weis and trick. So it is shown now if that can matter, or if the Weis shows it anyway.
    fn count_stoeck_ahead_of(&mut self, parts: [Option<Part>; 2], taker: Side) {
        if !self.history.game().writes_each_trick() {
            return;
        }
        let mut shown_cards = CardSet::EMPTY;
        let gains = parts.map(|part| match part? {
            Part::Trick => Some((
                self.history.scorer(taker),
                self.history.multiplied(self.trick().points()),
            )),
            Part::Weis(WeisDue::NotShownYet) => None,
            Part::Weis(WeisDue::Of(side)) => {
                let mut points = 0;
                for (_, weis) in self.declared_weis_of(side) {
                    shown_cards |= weis.cards();
                    points += weis.points();
                }
                Some((side, self.history.multiplied(points)))
            }
        });
        for side in self.history.sides().iter() {
            if self.trick().index() == 0 && self.stoeck_decides(side, gains) {
                self.call_for_stoeck(side);
            }
        }
        let stoeck = self.history.stoeck_cards;
        let is_shown_by = |&player: &PlayerId| {
            !stoeck.is_empty() && stoeck.is_subset(shown_cards & self.secrets.weis_of(player))
        };
        let holder = PlayerId::ALL.into_iter().find(is_shown_by);
        if let Some(holder) = holder.filter(|_| self.history.stoeck().is_none()) {
            self.score_stoeck(holder);
            self.settle();
        }
    }

    /// Whether `gains` end the game, or give away a Berg that `side` would reach first with Stöck.
    fn stoeck_decides(&self, side: Side, gains: [Option<(Side, i32)>; 2]) -> bool {
        let history = &*self.history;
        // Who gets to the goal first, if `side` begins the counting with `stoeck` points.
        let first_to = |goal: Goal, stoeck: i32| {
            let mut gained = BySide::from_fn(history.sides(), |_| 0);
            let mut gains = [Some((side, stoeck)), gains[0], gains[1]]
                .into_iter()
                .flatten();
            gains.find_map(|(gainer, points)| {
                *gained.of_mut(gainer) += points;
                history
                    .reaches(goal, gainer, gained.of(gainer))
                    .then_some(gainer)
            })
        };
        let saves_berg = first_to(Goal::Berg, 0).is_some_and(|first| first != side)
            && first_to(Goal::Berg, history.stoeck_worth()) == Some(side);
        first_to(Goal::Target, 0).is_some() || saves_berg
    }

    /// Scores Stöck if `player` has now played both its cards.
    pub(super) fn count_played_stoeck(&mut self, player: PlayerId) {
        let history = &*self.history;
        let are_played = (history.stoeck_cards & history.unplayed).is_empty();
        if are_played
            && history.stoeck().is_none()
            && history.stoeck_cards.is_subset(history.played()[player])
        {
            self.score_stoeck(player);
            // Only at a real table can this end the game, where the holder has missed showing it earlier.
            self.settle();
            self.conclude();
        }
    }

    /// Finds out whether a side has reached its target, and asks for a Stöck that would reach it or the Berg.
    pub(super) fn settle(&mut self) {
        let sides = self.history.sides();
        let at_target = |history: &History| {
            sides
                .iter()
                .find(|&side| history.reaches(Goal::Target, side, 0))
        };
        self.winner = self.winner.or_else(|| at_target(self.history));
        let worth = self.history.stoeck_worth();
        for side in sides.iter() {
            let decides = |goal| self.history.reaches(goal, side, worth);
            if self.winner.is_none() && (decides(Goal::Target) || decides(Goal::Berg)) {
                self.call_for_stoeck(side);
                self.winner = at_target(self.history);
            }
        }
    }

    /// Scores the side's Stöck if it has it. Otherwise everybody learns that it has not.
    pub(super) fn call_for_stoeck(&mut self, side: Side) {
        side.players()
            .for_each(|player| self.history.count.stoeck.was_due[player] = true);
        if let Some(holder) = self
            .unscored_stoeck()
            .filter(|&holder| side.contains(holder))
        {
            self.score_stoeck(holder);
        }
    }

    fn unscored_stoeck(&self) -> Option<PlayerId> {
        let holder = self.secrets.stoeck_holder(self.history.stoeck_cards);
        holder.filter(|_| self.history.stoeck().is_none())
    }

    pub(super) fn score_stoeck(&mut self, holder: PlayerId) {
        self.history.count.stoeck.holder = Some(holder);
        self.write(
            self.history.side_of(holder),
            ScoreItem::Stoeck(holder),
            self.history.stoeck_worth(),
        );
    }

    #[inline]
    pub(super) fn write(&mut self, side: Side, item: ScoreItem, points: i32) {
        *self.history.count.totals.of_mut(side) += points;
        let turn = self.history.turn_index();
        self.tell(Event::Scored(ScoreEntry {
            turn,
            side,
            item,
            points,
        }));
        if self.history.reaches(Goal::Berg, side, 0) {
            self.award_berg(side);
        }
    }

    pub(super) fn award_berg(&mut self, side: Side) {
        self.history.count.berg = side.team();
        side.team()
            .into_iter()
            .for_each(|team| self.tell(Event::BergReached(team)));
    }

    /// Writes the points that a team begins the game with.
    pub(super) fn carry(&mut self, side: Side, points: u32) {
        self.write(side, ScoreItem::Carried, points.cast_signed());
        // A game that writes whole turns has not looked at the Berg yet.
        let is_past_berg = self
            .history
            .target(side)
            .is_some_and(|target| 2 * points >= target);
        if is_past_berg && self.history.count.berg.is_none() {
            self.award_berg(side);
        }
        let history = &mut *self.history;
        (history.start.totals, history.start.berg) = (history.count.totals, history.count.berg);
    }
}
