//! Playing a sampled deal to its end, and what that end is worth to a team under the rules and at this score.

use super::countdown::{Countdown, Extras};
use super::race::Outcome;
use super::{haste, problem::Hands, prospects::Prospects};
use crate::bots::merits::mean_multiplier;
use crate::bots::model::Model;
use crate::inputs::scene::Scene;
use crate::objects::{card_set::CardSet, trick::Trick};
use crate::rules::options::{Feat, WeisLapse};
use crate::rules::weis::{self, Weis};
use crate::table::view::View;
use crate::vocabulary::seats::{ByPlayer, ByTeam, PlayerId, TeamId};

/// In a game that may go either way, a sure win is worth so many card points more than an even chance. The points
/// themselves still count for a share, which decides once the game is as good as over.
const WIN: f64 = 80.0;
const SHARE_OF_POINTS: f64 = 0.1;

/// The less open a game is, the less a card point changes its chances, and the more a change counts. That makes the
/// team that is behind take risks. It is taken to be at least this open, where 1 is an even game.
const LEAST_OPEN: f32 = 0.15;

/// Schneider counts for this share of its strokes against those of the win, as strokes are not all that matters.
const SHARE_OF_SCHNEIDER: f64 = 0.25;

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

fn highest_multiplier(view: &View) -> u32 {
    let rules = view.rules();
    let multipliers = rules
        .contracts()
        .map(|any| rules.multiplier(view.contract().unwrap_or(any)));
    multipliers.max().unwrap_or(1)
}

pub(super) struct Stakes<'a> {
    pub(super) view: &'a View,
    played: ByPlayer<CardSet>,
    /// The card points of this turn that are on the score already.
    counted: ByTeam<u32>,
    /// What each team needs for its target, if one is likely to be able to get there in this turn.
    needs: Option<ByTeam<u32>>,
    prospects: Prospects,
    /// What is written for a card point of utility.
    pub(super) scale: f64,
}

impl<'a> Stakes<'a> {
    /// `scene` is the present one, once there is a contract.
    pub(super) fn new(view: &'a View, scene: Option<&Scene>) -> Self {
        let rules = view.rules();
        let reach = highest_multiplier(view) * (GREAT_HAUL + rules.match_bonus());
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
            prospects: Prospects::new(rules),
            // A Coiffeur may be written in tens.
            scale: factor * f64::from(rules.coiffeur_points().of(100)) / 100.0,
        }
    }

    pub(super) fn is_near_target(&self) -> bool {
        self.needs.is_some()
    }

    /// Whether a team needs no more than these card points, at the highest multiplier that the turn can have.
    pub(super) fn is_won_with(&self, card_points: u32) -> bool {
        let reach = highest_multiplier(self.view) * card_points;
        self.needs
            .is_some_and(|needs| needs.iter().any(|(_, &need)| need <= reach))
    }

    /// None unless the target is near.
    pub(super) fn countdown(&self, scene: &Scene, extras: Extras) -> Option<Countdown> {
        Some(Countdown::new(
            self.view.rules(),
            scene,
            self.needs?,
            extras,
        ))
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
        let (score, us) = (self.view.score(), self.view.seat().team());
        let mut countdown = self.countdown(start, extras);
        match &mut countdown {
            Some(countdown) => haste::finish(&mut scene, hands, countdown, iterations),
            None => Model::shipped().finish_turn(&mut scene, hands, iterations),
        }
        if let Some((callers, _)) = self.view.history().filled_row() {
            return self.of_row(&scene, callers.first().team());
        }

        let [ours, theirs] =
            [us, us.other()].map(|team| f64::from(self.gain(&scene, extras, team)));
        let lead = (ours - theirs) / 2.0 / self.scale;
        let points = f64::from(score.turn_points(us)) + ours;
        let utility = match self.needs.zip(countdown) {
            Some((now, end)) => {
                let chance = (self.chance(now, us) + self.chance(now, us.other())) / 2.0;
                let openness = (4.0 * chance * (1.0 - chance)).max(LEAST_OPEN);
                WIN * self.prospect(&end) / f64::from(openness) + SHARE_OF_POINTS * lead
            }
            None => lead,
        };
        Outcome { utility, points }
    }

    /// The chance of the seat's team with these `needs`, if a turn begins whose forehand is of the team `next`.
    fn chance(&self, needs: ByTeam<u32>, next: TeamId) -> f32 {
        let chance = self.prospects.of_next(needs[next], needs[next.other()]);
        if next == self.view.seat().team() {
            chance
        } else {
            1.0 - chance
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

    /// At the `end` of a trial: from -1 for a lost game to 1 for a won one, and beyond that with Schneider.
    fn prospect(&self, end: &Countdown) -> f64 {
        let (rules, next) = (
            self.view.rules(),
            self.view.history().forehand().next().team(),
        );
        let prospect = 2.0 * f64::from(self.chance(end.needs, next)) - 1.0;
        let is_schneider = |loser: TeamId| Some(2 * end.needs[loser]) > rules.target_of(loser);
        if !end.winner().map(TeamId::other).is_some_and(is_schneider) {
            return prospect;
        }
        let [schneider, win] =
            [Feat::Schneider, Feat::Win].map(|feat| f64::from(rules.strokes(feat)));
        prospect * (1.0 + SHARE_OF_SCHNEIDER * schneider / win.max(1.0))
    }
}
