//! How many points each team still needs for the game, trick by trick, in the order in which the table counts.

use crate::inputs::scene::Scene;
use crate::rules::options::{CountingOrder, WeisLapse};
use crate::rules::rule_set::Rules;
use crate::vocabulary::seats::{ByTeam, TeamId};

/// The points of a deal that are still to be scored beside those of the cards, before the multiplier.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Extras {
    pub(super) stoeck: ByTeam<u32>,
    pub(super) weis: ByTeam<u32>,
}

#[derive(Clone, Copy)]
pub(super) struct Countdown {
    /// What is missing to each team's target. Stöck is taken off from the start, as it is shown once it wins.
    pub(super) needs: ByTeam<u32>,
    pub(super) multiplier: u32,
    pub(super) match_bonus: u32,
    /// Weis that has yet to be written.
    pub(super) weis: ByTeam<u32>,
    pub(super) tricks: ByTeam<u8>,
    /// The card points of the other tricks.
    points_left: u32,
    weis_waits_for_a_trick: bool,
    weis_comes_first: bool,
    is_misere: bool,
}

impl Countdown {
    /// For teams that are `needs` short of the game in `scene`.
    pub(super) fn new(rules: &Rules, scene: &Scene, needs: ByTeam<u32>, extras: Extras) -> Self {
        let contract = scene.trick.contract();
        let multiplier = rules.multiplier(contract);
        Self {
            needs: ByTeam::from_fn(|team| {
                needs[team].saturating_sub(multiplier * extras.stoeck[team])
            }),
            multiplier,
            match_bonus: rules.match_bonus(),
            weis: extras.weis,
            tricks: ByTeam::from_fn(|team| scene.tricks_of(team)),
            points_left: scene.points_left(),
            weis_waits_for_a_trick: rules.weis_lapse() == WeisLapse::WithoutTrick,
            weis_comes_first: rules.counting_order() == CountingOrder::StoeckWeisStich,
            is_misere: contract.gives_points_away(),
        }
    }

    pub(super) fn winner(&self) -> Option<TeamId> {
        TeamId::ALL.into_iter().find(|&team| self.needs[team] == 0)
    }

    /// Counts a trick, and the Weis that is due with it.
    pub(super) fn count(&mut self, taker: TeamId, card_points: u32) {
        self.tricks[taker] += 1;
        self.points_left = self.points_left.saturating_sub(card_points);
        if self.weis_comes_first {
            self.write_weis(taker);
        }
        let scorer = if self.is_misere { taker.other() } else { taker };
        let bonus = u32::from(self.tricks[taker] == 9) * self.match_bonus;
        self.write(scorer, card_points + bonus);
        self.write_weis(taker);
    }

    /// Counts the trick that `scene` has collected since the last count, if there is one.
    pub(super) fn follow(&mut self, scene: &Scene) {
        let has_one_more = |&team: &TeamId| scene.tricks_of(team) > self.tricks[team];
        if let Some(taker) = TeamId::ALL.into_iter().find(has_one_more) {
            self.count(taker, self.points_left - scene.points_left());
        }
    }

    fn write_weis(&mut self, taker: TeamId) {
        for team in TeamId::ALL {
            if self.weis[team] > 0 && (team == taker || !self.weis_waits_for_a_trick) {
                self.write(team, self.weis[team]);
                self.weis[team] = 0;
            }
        }
    }

    /// Nothing is written once a team has won.
    fn write(&mut self, team: TeamId, points: u32) {
        if self.winner().is_none() {
            self.needs[team] = self.needs[team].saturating_sub(self.multiplier * points);
        }
    }

    /// Whether `team` would get to its target with all that the turn may still bring it.
    pub(super) fn is_in_reach(&self, team: TeamId) -> bool {
        let losers_of_all = if self.is_misere { team } else { team.other() };
        let bonus = u32::from(self.tricks[losers_of_all] == 0) * self.match_bonus;
        self.multiplier * (self.points_left + bonus + self.weis[team]) >= self.needs[team]
    }
}
