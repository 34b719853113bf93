//! Playing a sampled deal to its end, and what that end is worth to a team under the rules and at this score.

use super::countdown::{Countdown, Extras};
use super::problem::Hands;
use super::race::Outcome;
use crate::bots::merits::mean_multiplier;
use crate::bots::model::Model;
use crate::inputs::scene::Scene;
use crate::objects::{card_set::CardSet, trick::Trick};
use crate::rules::options::WeisLapse;
use crate::rules::weis::{self, Weis};
use crate::table::view::View;
use crate::vocabulary::seats::{ByPlayer, ByTeam, PlayerId, TeamId};

/// Near the target, winning the game is worth this many points, and the points themselves only a share.
const WIN: f64 = 80.0;
const SHARE_OF_POINTS: f64 = 0.1;

/// What a team takes in a usual turn, and the standard deviation of the teams' difference, before multipliers.
const USUAL_HAUL: f64 = 90.0;
const USUAL_SWING: f64 = 85.0;

/// The most that one turn is taken to bring, before the multiplier and beside the match bonus.
const GREAT_HAUL: u32 = 200;

/// The points that each team still needs, if the game is played to a target.
pub(super) fn needs(view: &View) -> Option<ByTeam<u32>> {
    let need = |team| {
        let target = view.rules().target_of(team)?;
        Some(target.saturating_sub(view.score().total_points(team)))
    };
    Some([need(TeamId::Team1)?, need(TeamId::Team2)?].into())
}

pub(super) struct Stakes<'a> {
    pub(super) view: &'a View,
    played: ByPlayer<CardSet>,
    /// The card points of this turn that are on the score already.
    counted: ByTeam<u32>,
    /// What each team needs for its target, if one is likely to be able to get there in this turn.
    needs: Option<ByTeam<u32>>,
    /// What is written for a card point of utility.
    pub(super) scale: f64,
}

impl<'a> Stakes<'a> {
    /// `scene` is the present one, once there is a contract.
    pub(super) fn new(view: &'a View, scene: Option<&Scene>) -> Self {
        let rules = view.rules();
        let multipliers = rules
            .contracts()
            .map(|contract| rules.multiplier(view.contract().unwrap_or(contract)));
        let reach = multipliers.max().unwrap_or(1) * (GREAT_HAUL + rules.match_bonus());
        let is_near = |needs: &ByTeam<u32>| {
            needs
                .iter()
                .any(|(team, &need)| need + view.score().turn_points(team) <= reach)
        };
        let factor = match (view.history().row(), view.contract()) {
            (Some(row), _) => f64::from(rules.rows()[row].factor()),
            (None, Some(contract)) => f64::from(rules.multiplier(contract)),
            (None, None) => f64::from(mean_multiplier(rules)),
        };
        Self {
            view,
            played: view.history().played(),
            counted: ByTeam::from_fn(|team| scene.map_or(0, |scene| scene.points(team, 0))),
            needs: needs(view).filter(is_near),
            // A Coiffeur may be written in tens.
            scale: factor * f64::from(rules.coiffeur_points().of(100)) / 100.0,
        }
    }

    pub(super) fn is_near_target(&self) -> bool {
        self.needs.is_some()
    }

    /// The extras of these hands while `trick` is on the table, if those who have yet to play declare.
    pub(super) fn extras(&self, hands: &Hands, trick: Trick) -> Extras {
        let (rules, history, contract) = (self.view.rules(), self.view.history(), trick.contract());
        let (mut extras, dealt) = (Extras::default(), |player| {
            hands[player] | self.played[player]
        });
        let stoeck = weis::stoeck(contract).filter(|_| history.stoeck().is_none());
        let holds_stoeck =
            |&player: &PlayerId| stoeck.is_some_and(|cards| cards.is_subset(dealt(player)));
        if let Some(holder) = PlayerId::ALL.into_iter().find(holds_stoeck) {
            extras.stoeck[holder.team()] = rules.stoeck_points();
        }

        let waits_for_a_trick =
            rules.weis_lapse() == WeisLapse::WithoutTrick && !history.shows_any_weis();
        if trick.index() == 0 || waits_for_a_trick {
            let declared = ByPlayer::from_fn(|player| {
                let may_yet = trick.index() == 0 && self.played[player].is_empty();
                let declares = may_yet || history.declared_weis(player).is_some();
                if declares {
                    dealt(player)
                } else {
                    CardSet::EMPTY
                }
            });
            let leader = history.leader().unwrap_or(trick.player(0));
            let best = weis::best_holder(declared, leader, rules.weis, contract);
            if let Some(team) = best.map(PlayerId::team) {
                let all = team
                    .players()
                    .into_iter()
                    .flat_map(|player| rules.weis_in(declared[player]));
                extras.weis[team] = all.map(Weis::points).sum();
            }
        }
        extras
    }

    /// Lets the networks play all four hands from `scene` on, which is at most a trick after `start`.
    pub(super) fn play_out(
        &self,
        start: &Scene,
        mut scene: Scene,
        hands: &Hands,
        extras: Extras,
        iterations: &mut u64,
    ) -> Outcome {
        let (model, score, us) = (Model::shipped(), self.view.score(), self.view.seat().team());
        let rules = self.view.rules();
        let mut countdown = self
            .needs
            .map(|needs| Countdown::new(rules, start, needs, extras));
        if let Some(countdown) = &mut countdown {
            countdown.follow(&scene);
            while countdown.winner().is_none() && !scene.trick.is_full() {
                model.finish_trick(&mut scene, hands, iterations);
                countdown.follow(&scene);
            }
        }
        model.finish_turn(&mut scene, hands, iterations);
        if let Some((callers, _)) = self.view.history().filled_row() {
            return self.of_row(&scene, callers.first().team());
        }

        let [ours, theirs] =
            [us, us.other()].map(|team| f64::from(self.gain(&scene, extras, team)));
        let lead = (ours - theirs) / 2.0 / self.scale;
        let points = f64::from(score.turn_points(us)) + ours;
        let Some(countdown) = countdown else {
            return Outcome {
                utility: lead,
                points,
            };
        };
        let prospect = match countdown.winner() {
            Some(team) if team == us => 1.0,
            Some(_) => -1.0,
            None => self.prospect(
                countdown.needs[us].into(),
                countdown.needs[us.other()].into(),
            ),
        };
        Outcome {
            utility: WIN * prospect + SHARE_OF_POINTS * lead,
            points,
        }
    }

    /// What `team` has added to the present score by the time of `scene`.
    fn gain(&self, scene: &Scene, extras: Extras, team: TeamId) -> u32 {
        let rules = self.view.rules();
        let keeps_weis = rules.weis_lapse() == WeisLapse::Never || scene.tricks_of(team) > 0;
        let cards = scene.points(team, rules.match_bonus()) - self.counted[team];
        let points = cards + extras.stoeck[team] + u32::from(keeps_weis) * extras.weis[team];
        rules.multiplier(scene.trick.contract()) * points
    }

    /// In Coiffeur only the callers write. What they do not get counts for the defenders.
    fn of_row(&self, end: &Scene, callers: TeamId) -> Outcome {
        let match_bonus = self.view.rules().match_bonus();
        let written = f64::from(end.points(callers, match_bonus));
        let utility = if callers == self.view.seat().team() {
            written
        } else {
            157.0 - written
        };
        Outcome {
            utility,
            points: utility * self.scale,
        }
    }

    /// From -1 for a lost game to 1 for a won one, by the points that each team still needs after this turn.
    fn prospect(&self, we_need: f64, they_need: f64) -> f64 {
        let multiplier = f64::from(mean_multiplier(self.view.rules()));
        let turns_left = (we_need + they_need) / 2.0 / (USUAL_HAUL * multiplier);
        let deviations = (they_need - we_need) / (USUAL_SWING * multiplier * turns_left.sqrt());
        // An S-shaped curve like the normal distribution's, which needs no more than a root.
        deviations / (1.0 + deviations * deviations).sqrt()
    }
}
