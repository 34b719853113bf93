//! What the table writes on the sheet, in which order, and when that ends the game.

use super::{event::Event, referee::Table};
use crate::objects::card_set::CardSet;
use crate::rules::options::CountingOrder;
use crate::rules::sheet::{ScoreEntry, ScoreItem};
use crate::rules::weis::{self, Weis};
use crate::vocabulary::seats::{ByPlayer, ByTeam, PlayerId, TeamId};

/// One of the things that a collected trick brings to be counted.
#[derive(Clone, Copy)]
enum Count {
    Weis,
    Trick,
}

impl Table {
    pub(super) fn carry_starting_points(&mut self) {
        let points = self.setup.starting_points;
        let leader = if points[TeamId::Team1] >= points[TeamId::Team2] {
            TeamId::Team1
        } else {
            TeamId::Team2
        };
        for team in [leader, leader.other()]
            .into_iter()
            .filter(|&team| points[team] > 0)
        {
            self.write(ScoreEntry {
                turn: 0,
                team,
                item: ScoreItem::Carried,
                points: points[team],
            });
        }
    }

    /// Counts the full trick that `taker` has won, and with the first one the Weis.
    pub(super) fn count_trick(&mut self, taker: TeamId) {
        let trick = self.state().trick();
        let Some(weis_team) = (trick.index() == 0)
            .then(|| self.count_stoeck_first(taker))
            .flatten()
        else {
            return self.count(Count::Trick, taker);
        };
        for (count, team) in self.first_counts(taker, weis_team) {
            self.count(count, team);
        }
    }

    fn first_counts(&self, taker: TeamId, weis_team: TeamId) -> [(Count, TeamId); 2] {
        match self.rules().counting_order() {
            CountingOrder::StoeckWeisStich => [(Count::Weis, weis_team), (Count::Trick, taker)],
            CountingOrder::StoeckStichWeis => [(Count::Trick, taker), (Count::Weis, weis_team)],
        }
    }

    fn count(&mut self, count: Count, team: TeamId) {
        if self.history().game_over {
            return;
        }
        match count {
            Count::Weis => {
                for (player, weis) in self.declared_weis_of(team) {
                    self.history_mut().weis_cards[player] |= weis.cards();
                    self.score_extra(player, ScoreItem::Weis(player, weis), weis.points());
                }
            }
            Count::Trick => {
                let (trick, bonus) = (self.state().trick(), self.rules().match_bonus());
                let state = self
                    .state()
                    .with_trick_collected()
                    .expect("the rules' limits keep totals in range");
                self.history_mut().state = Some(state);
                self.write_multiplied(team, ScoreItem::Trick(trick.index()), trick.points());
                if state.score().turn_tricks(team) == 9 && bonus > 0 {
                    self.write_multiplied(team, ScoreItem::Match, bonus);
                }
                if state.is_terminal() {
                    self.events.push(Event::TurnEnded(state.score()));
                }
            }
        }
        self.settle();
    }

    /// The team with the best declared Weis.
    fn weis_team(&self) -> Option<TeamId> {
        let (history, deal) = (self.history(), self.turn().deal);
        let hands = ByPlayer::from_fn(|player| {
            if history.declared[player] > 0 {
                deal.hand(player)
            } else {
                CardSet::EMPTY
            }
        });
        weis::winning_team(
            hands,
            history.forehand,
            self.rules().weis(),
            self.state().trick().contract(),
        )
    }

    fn declared_weis_of(&self, team: TeamId) -> impl Iterator<Item = (PlayerId, Weis)> + use<> {
        let (deal, rule, declared) = (
            self.turn().deal,
            self.rules().weis(),
            self.history().declared,
        );
        let declarers = team
            .players()
            .into_iter()
            .filter(move |&player| declared[player] > 0);
        declarers.flat_map(move |player| {
            Weis::in_hand(deal.hand(player), rule).map(move |weis| (player, weis))
        })
    }

    /// Scores Stöck ahead of the first trick if the Weis shows it anyway, or if the order of counting can matter.
    /// Returns the team whose Weis counts.
    fn count_stoeck_first(&mut self, taker: TeamId) -> Option<TeamId> {
        let weis_team = self.weis_team();
        let shown = || {
            weis_team
                .into_iter()
                .flat_map(|team| self.declared_weis_of(team))
        };
        let shown_cards = shown().fold(CardSet::EMPTY, |cards, (_, weis)| cards | weis.cards());
        let (weis_points, trick_points) = (
            shown().map(|(_, weis)| weis.points()).sum(),
            self.state().trick().points(),
        );
        let gains = self
            .first_counts(taker, weis_team.unwrap_or(taker))
            .map(|(count, team)| match count {
                Count::Weis => (team, self.multiplied(weis_points)),
                Count::Trick => (team, self.multiplied(trick_points)),
            });
        for team in TeamId::ALL {
            if self.stoeck_decides(team, gains) {
                self.call_for_stoeck(team);
            }
        }
        if let Some((holder, _)) = self
            .unscored_stoeck()
            .filter(|(_, cards)| cards.is_subset(shown_cards))
        {
            self.score_stoeck(holder);
        }
        weis_team
    }

    /// Whether `gains` end the game, or give away a Berg that `team` would reach first with Stöck.
    fn stoeck_decides(&self, team: TeamId, gains: [(TeamId, u32); 2]) -> bool {
        let Some((target, half)) = self.rules().target().zip(self.rules().half_target()) else {
            return false;
        };
        let first_to = |goal: u32, stoeck: u32| {
            let mut totals = ByTeam::from_fn(|team| self.sheet.total_points(team));
            [(team, stoeck), gains[0], gains[1]]
                .into_iter()
                .find_map(|(gainer, points)| {
                    totals[gainer] += points;
                    (totals[gainer] >= goal).then_some(gainer)
                })
        };
        let stoeck = self.multiplied(self.rules().stoeck_points());
        let saves_berg =
            || first_to(half, 0) == Some(team.other()) && first_to(half, stoeck) == Some(team);
        first_to(target, 0).is_some() || self.sheet.berg().is_none() && saves_berg()
    }

    /// Scores Stöck with its second card.
    pub(super) fn count_played_stoeck(&mut self) {
        let unplayed = self.state().unplayed_cards();
        if let Some((holder, _)) = self
            .unscored_stoeck()
            .filter(|&(_, cards)| (cards & unplayed).is_empty())
        {
            self.score_stoeck(holder);
        }
    }

    /// Ends the game if a team has reached the target, or does so by showing Stöck.
    pub(super) fn settle(&mut self) {
        let Some(target) = self.rules().target() else {
            return;
        };
        let has_reached = |table: &Self| {
            TeamId::ALL
                .iter()
                .any(|&team| table.sheet.total_points(team) >= target)
        };
        let stoeck = self.multiplied(self.rules().stoeck_points());
        for team in TeamId::ALL {
            if !has_reached(self) && self.sheet.total_points(team) + stoeck >= target {
                self.call_for_stoeck(team);
            }
        }
        if has_reached(self) {
            self.end_game();
        }
    }

    /// Scores the team's Stöck if it has it. Everybody learns that it has not, otherwise.
    fn call_for_stoeck(&mut self, team: TeamId) {
        self.history_mut().stoeck_was_due[team] = true;
        if let Some((holder, _)) = self
            .unscored_stoeck()
            .filter(|(holder, _)| holder.team() == team)
        {
            self.score_stoeck(holder);
        }
    }

    fn unscored_stoeck(&self) -> Option<(PlayerId, CardSet)> {
        if self.rules().stoeck_points() == 0 || self.history().stoeck.is_some() {
            return None;
        }
        let cards = weis::stoeck(self.history().contract()?)?;
        self.turn()
            .deal
            .hands()
            .into_iter()
            .find(|&(_, hand)| cards.is_subset(hand))
            .map(|(holder, _)| (holder, cards))
    }

    /// Only `settle` scores a Stöck that reaches the target: it has called for any such one before.
    fn score_stoeck(&mut self, holder: PlayerId) {
        self.history_mut().stoeck = Some(holder);
        self.score_extra(
            holder,
            ScoreItem::Stoeck(holder),
            self.rules().stoeck_points(),
        );
    }

    /// Scores what the turn's state does not count by itself.
    fn score_extra(&mut self, player: PlayerId, item: ScoreItem, points: u32) {
        self.history_mut().state = Some(
            self.state()
                .with_points(player.team(), self.multiplied(points)),
        );
        self.write_multiplied(player.team(), item, points);
    }

    fn multiplied(&self, points: u32) -> u32 {
        points * self.rules().multiplier(self.state().trick().contract())
    }

    fn write_multiplied(&mut self, team: TeamId, item: ScoreItem, points: u32) {
        self.write(ScoreEntry {
            turn: self.history().turn,
            team,
            item,
            points: self.multiplied(points),
        });
    }

    fn write(&mut self, entry: ScoreEntry) {
        let berg_before = self.sheet.berg();
        self.sheet.write(entry);
        self.events.push(Event::Scored(entry));
        if self.sheet.berg() != berg_before {
            self.events.push(Event::BergReached(entry.team));
        }
    }
}
