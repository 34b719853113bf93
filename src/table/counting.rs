//! What the table writes on the sheet, in which order, and when that ends the game.
//!
//! The order matters because the first team at the target wins, even in the middle of counting. Stöck is the hard
//! part: it stays secret until its second card is played, unless its 20 points decide something before that.

use super::{event::Event, referee::Table};
use crate::objects::card_set::CardSet;
use crate::rules::options::{CountingOrder, Feat, WeisLapse};
use crate::rules::sheet::{Outcome, ScoreEntry, ScoreItem};
use crate::rules::weis::{self, Weis};
use crate::vocabulary::seats::{ByPlayer, ByTeam, PlayerId, TeamId};

/// One of the things that a collected trick brings to be counted, with the team that scores it.
#[derive(Clone, Copy)]
enum Count {
    Weis(TeamId),
    Trick(TeamId),
}

impl Table {
    /// The strokes that each team has earned in this game so far. Add them up over an evening's games.
    ///
    /// ```
    /// use jass::{Game, RandomPlayer, Rules};
    ///
    /// let mut game = Game::new(Rules::schieber_1000(), 7, [1, 2, 3, 4].map(RandomPlayer::new));
    /// let winner = game.play_to_end()?.winner().unwrap();
    /// assert!(game.table().strokes()[winner] >= 2);
    /// # Ok::<(), jass::GameError>(())
    /// ```
    #[doc(alias = "Striche")]
    pub fn strokes(&self) -> ByTeam<u32> {
        let matches = self.turns().iter().filter_map(|turn| {
            let (team, chooser) = (turn.history.match_scorer()?, turn.history.chooser());
            let is_against_callers = chooser.is_some_and(|chooser| chooser.team() != team);
            Some((
                Some(team),
                if is_against_callers {
                    Feat::Kontermatsch
                } else {
                    Feat::Match
                },
            ))
        });
        let outcome = self.outcome();
        let of_the_game = [
            (self.sheet.berg(), Feat::Berg),
            (outcome.and_then(|outcome| outcome.winner()), Feat::Win),
            (
                outcome
                    .and_then(|outcome| outcome.schneider())
                    .map(TeamId::other),
                Feat::Schneider,
            ),
        ];
        let feats = matches.chain(of_the_game);
        ByTeam::from_fn(|team| {
            let own = feats
                .clone()
                .filter(|&(achiever, _)| achiever == Some(team));
            own.map(|(_, feat)| self.rules().strokes(feat)).sum()
        })
    }

    /// The result if the game ends here. A Stöck that was never shown is not written, but can save from Schneider.
    pub(super) fn final_outcome(&self) -> Outcome {
        let holder = self.unscored_stoeck().map(|(holder, _)| holder.team());
        self.sheet.outcome(ByTeam::from_fn(|team| {
            if holder == Some(team) {
                self.stoeck_worth()
            } else {
                0
            }
        }))
    }

    pub(super) fn carry_starting_points(&mut self) {
        let points = self.setup.starting_points;
        // The higher total is written first, so that it gets the Berg if both are past it.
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

    /// Counts the full trick that `taker` has won, and any Weis that is due with it.
    pub(super) fn count_trick(&mut self, taker: TeamId) {
        let trick = Count::Trick(self.contract().scorer(taker));
        let weis = self.weis_due(taker).map(Count::Weis);
        let counts = match self.rules().counting_order() {
            CountingOrder::StoeckWeisStich => [weis, Some(trick)],
            CountingOrder::StoeckStichWeis => [Some(trick), weis],
        };
        self.count_stoeck_ahead_of(counts);
        for count in counts.into_iter().flatten() {
            if self.history().game_over {
                return;
            }
            match count {
                Count::Weis(team) => self.score_weis(team),
                Count::Trick(team) => self.score_trick(team),
            }
            self.settle();
        }
    }

    fn score_weis(&mut self, team: TeamId) {
        for (player, weis) in self.declared_weis_of(team) {
            self.history_mut().weis_cards[player] |= weis.cards();
            self.score_extra(
                player,
                ScoreItem::Weis(player, weis),
                self.multiplied(weis.points()),
            );
        }
    }

    fn score_trick(&mut self, team: TeamId) {
        let (trick, rules) = (self.state().trick(), &self.setup.rules);
        let history = &mut self.turns.last_mut().expect("a table has a turn").history;
        history
            .count_trick(rules)
            .expect("the rules' limits keep totals in range");
        let (is_over, score) = (self.state().is_terminal(), self.score());
        match self.history().filled_row() {
            Some((callers, row)) if is_over => {
                self.write_now(callers, ScoreItem::Row(row), score.turn_points(callers))
            }
            Some(_) => {}
            None => {
                self.write_now(
                    team,
                    ScoreItem::Trick(trick.index()),
                    self.multiplied(trick.points()),
                );
                let bonus = self.multiplied(self.rules().match_bonus());
                if self.history().match_scorer().is_some() && bonus > 0 {
                    self.write_now(team, ScoreItem::Match, bonus);
                }
            }
        }
        if is_over {
            self.log.push(Event::TurnEnded(score));
        }
    }

    /// The team whose Weis is counted with the trick that `taker` has just won.
    fn weis_due(&self, taker: TeamId) -> Option<TeamId> {
        match self.rules().weis_lapse() {
            WeisLapse::Never if self.state().trick().index() == 0 => self.team_with_best_weis(),
            WeisLapse::WithoutTrick if self.score().turn_tricks(taker) == 0 => {
                self.team_with_best_weis().filter(|&team| team == taker)
            }
            WeisLapse::Never | WeisLapse::WithoutTrick => None,
        }
    }

    fn team_with_best_weis(&self) -> Option<TeamId> {
        let (history, deal) = (self.history(), self.turn().deal);
        let hands = ByPlayer::from_fn(|player| {
            if history.declared[player] > 0 {
                deal.hand(player)
            } else {
                CardSet::EMPTY
            }
        });
        weis::winning_team(hands, history.leader()?, self.rules().weis, self.contract())
    }

    fn declared_weis_of(&self, team: TeamId) -> impl Iterator<Item = (PlayerId, Weis)> + use<> {
        let (deal, values, declared) =
            (self.turn().deal, self.rules().weis, self.history().declared);
        let declarers = team
            .players()
            .into_iter()
            .filter(move |&player| declared[player] > 0);
        declarers.flat_map(move |player| {
            Weis::valued(deal.hand(player), values).map(move |weis| (player, weis))
        })
    }

    /// Stöck counts before Weis and trick. So it is shown now if that can matter, or if the Weis shows it anyway.
    fn count_stoeck_ahead_of(&mut self, counts: [Option<Count>; 2]) {
        let mut shown_cards = CardSet::EMPTY;
        let gains = counts.map(|count| match count? {
            Count::Trick(team) => Some((team, self.multiplied(self.state().trick().points()))),
            Count::Weis(team) => {
                let mut points = 0;
                for (_, weis) in self.declared_weis_of(team) {
                    shown_cards |= weis.cards();
                    points += weis.points();
                }
                Some((team, self.multiplied(points)))
            }
        });
        for team in TeamId::ALL {
            if self.state().trick().index() == 0 && self.stoeck_decides(team, gains) {
                self.call_for_stoeck(team);
            }
        }
        self.score_stoeck_among(shown_cards);
    }

    /// Whether `gains` end the game, or give away a Berg that `team` would reach first with Stöck.
    fn stoeck_decides(&self, team: TeamId, gains: [Option<(TeamId, u32)>; 2]) -> bool {
        let Some((targets, halves)) = self.rules().targets().zip(self.rules().half_targets())
        else {
            return false;
        };
        // Who gets to its goal first, if `team` begins the counting with `stoeck` points.
        let first_to = |goals: ByTeam<u32>, stoeck: u32| {
            let mut totals = ByTeam::from_fn(|team| self.sheet.total_points(team));
            [Some((team, stoeck)), gains[0], gains[1]]
                .into_iter()
                .flatten()
                .find_map(|(gainer, points)| {
                    totals[gainer] += points;
                    (totals[gainer] >= goals[gainer]).then_some(gainer)
                })
        };
        let ends_game = first_to(targets, 0).is_some();
        let saves_berg = self.sheet.berg().is_none()
            && first_to(halves, 0) == Some(team.other())
            && first_to(halves, self.stoeck_worth()) == Some(team);
        ends_game || saves_berg
    }

    /// Scores Stöck if both its cards are among those that everybody has now seen.
    pub(super) fn score_stoeck_among(&mut self, seen: CardSet) {
        let are_seen = weis::stoeck(self.contract()).is_some_and(|cards| cards.is_subset(seen));
        if let Some((holder, _)) = are_seen.then(|| self.unscored_stoeck()).flatten() {
            self.score_stoeck(holder);
        }
    }

    /// Ends the game if a team has reached its target, or does so by showing Stöck.
    ///
    /// This runs after every count. So wherever else Stöck is scored, it is known not to end the game.
    pub(super) fn settle(&mut self) {
        let Some(targets) = self.rules().targets() else {
            return;
        };
        for team in TeamId::ALL {
            let stoeck_would_win =
                self.sheet.total_points(team) + self.stoeck_worth() >= targets[team];
            if stoeck_would_win && self.sheet.team_at_target().is_none() {
                self.call_for_stoeck(team);
            }
        }
        if self.sheet.team_at_target().is_some() {
            self.end_game();
        }
    }

    /// Scores the team's Stöck if it has it. Otherwise everybody learns that it has not.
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

    fn score_stoeck(&mut self, holder: PlayerId) {
        self.history_mut().stoeck = Some(holder);
        self.score_extra(holder, ScoreItem::Stoeck(holder), self.stoeck_worth());
    }

    fn stoeck_worth(&self) -> u32 {
        self.multiplied(self.rules().stoeck_points())
    }

    /// Scores what the turn's state does not count by itself.
    fn score_extra(&mut self, player: PlayerId, item: ScoreItem, points: u32) {
        self.history_mut().state = Some(self.state().with_points(player.team(), points));
        self.write_now(player.team(), item, points);
    }

    fn multiplied(&self, points: u32) -> u32 {
        points * self.rules().multiplier(self.contract())
    }

    fn write_now(&mut self, team: TeamId, item: ScoreItem, points: u32) {
        self.write(ScoreEntry {
            turn: self.history().turn,
            team,
            item,
            points,
        });
    }

    fn write(&mut self, entry: ScoreEntry) {
        let berg_before = self.sheet.berg();
        self.sheet.write(entry);
        self.log.push(Event::Scored(entry));
        if self.sheet.berg() != berg_before {
            self.log.push(Event::BergReached(entry.team));
        }
    }
}
