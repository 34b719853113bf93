//! Playing a sampled deal to its end, and what that end is worth under the rules and at this score.

use super::belief::mean_multiplier;
use crate::bots::model::{self, scene::Scene};
use crate::objects::{card::Card, card_set::CardSet};
use crate::rules::weis::{self, Weis};
use crate::table::view::View;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, ByTeam, PlayerId, TeamId};

/// Near the target, winning the game is worth this many points, and the points themselves only a share.
const WIN: f64 = 80.0;
const SHARE_OF_POINTS: f64 = 0.1;

/// What a team takes in a usual turn, and the standard deviation of the teams' difference, before multipliers.
const USUAL_HAUL: f64 = 90.0;
const USUAL_SWING: f64 = 85.0;

/// The most that one turn is taken to bring, before the multiplier and beside the match bonus.
const GREAT_HAUL: u32 = 200;

pub(super) struct Stakes<'a> {
    view: &'a View,
    played: ByPlayer<CardSet>,
    /// The target, if a team can reach it in this turn.
    near_target: Option<u32>,
    /// The multiplier that utilities are measured in.
    pub(super) scale: f64,
}

/// The place of the highest of the first `count` scores.
pub(super) fn best_of(scores: &[f32; 9], count: usize) -> usize {
    (1..count).fold(0, |best, place| {
        if scores[place] > scores[best] {
            place
        } else {
            best
        }
    })
}

impl<'a> Stakes<'a> {
    pub(super) fn new(view: &'a View) -> Self {
        let rules = view.rules();
        let multipliers =
            Contract::ALL.map(|contract| rules.multiplier(view.contract().unwrap_or(contract)));
        let reach = multipliers.into_iter().max().unwrap_or(1) * (GREAT_HAUL + rules.match_bonus());
        let is_near = |&target: &u32| {
            TeamId::ALL
                .iter()
                .any(|&team| view.score().game_points(team) + reach >= target)
        };
        let scale = view.contract().map_or(mean_multiplier(rules), |contract| {
            rules.multiplier(contract).into()
        });
        Self {
            view,
            played: view.history().played(),
            near_target: rules.target().filter(is_near),
            scale,
        }
    }

    pub(super) fn is_near_target(&self) -> bool {
        self.near_target.is_some()
    }

    /// Whether nothing but card points is at stake, as the call network assumes.
    pub(super) fn are_plain(&self) -> bool {
        let rules = self.view.rules();
        !self.is_near_target()
            && Contract::ALL
                .iter()
                .all(|&contract| f64::from(rules.multiplier(contract)) == self.scale)
    }

    /// The Stöck and Weis of these hands that are still to be scored, if those who have yet to play declare.
    fn extras(&self, hands: &ByPlayer<CardSet>, contract: Contract) -> ByTeam<u32> {
        let (rules, history, mut extras) =
            (self.view.rules(), self.view.history(), ByTeam::default());
        let dealt = |player| hands[player] | self.played[player];
        let holds_stoeck = |&player: &PlayerId| {
            weis::stoeck(contract).is_some_and(|cards| cards.is_subset(dealt(player)))
        };
        if let Some(holder) = PlayerId::ALL
            .into_iter()
            .find(holds_stoeck)
            .filter(|_| history.stoeck().is_none())
        {
            extras[holder.team()] += rules.stoeck_points();
        }
        if self.view.trick().is_none_or(|trick| trick.index() == 0) {
            let declares = |&player: &PlayerId| {
                self.played[player].is_empty() || history.declared_weis(player).is_some()
            };
            let declared = ByPlayer::from_fn(|player| {
                if declares(&player) {
                    dealt(player)
                } else {
                    CardSet::EMPTY
                }
            });
            if let Some(team) =
                weis::winning_team(declared, history.forehand(), rules.weis, contract)
            {
                let all = team
                    .players()
                    .into_iter()
                    .flat_map(|player| Weis::in_hand(declared[player], rules.weis()));
                extras[team] += all.map(Weis::points).sum::<u32>();
            }
        }
        extras
    }

    /// Lets the network play all four hands from `scene` on, after `first`. Returns the utility for the view's team,
    /// and its points in this turn.
    pub(super) fn play_out(
        &self,
        mut scene: Scene,
        mut hands: ByPlayer<CardSet>,
        mut first: Option<Card>,
        iterations: &mut u64,
    ) -> (f64, f64) {
        let (rules, score, us) = (
            self.view.rules(),
            self.view.score(),
            self.view.seat().team(),
        );
        let contract = scene.trick.contract();
        let extras = self.extras(&hands, contract);
        let gain = |scene: &Scene, team| {
            let bonus = if scene.match_winner() == Some(team) {
                rules.match_bonus()
            } else {
                0
            };
            rules.multiplier(contract) * (extras[team] + scene.points[team] + bonus)
        };
        let total = |scene: &Scene, team| score.total_points(team) + gain(scene, team);
        let mut winner = None;
        while let Some(player) = scene.trick.next_player() {
            if let Some(target) = self.near_target {
                winner = winner.or([us, us.other()]
                    .into_iter()
                    .find(|&team| total(&scene, team) >= target));
            }
            let playable = scene.trick.playable_cards(hands[player]);
            let card = first.take().or_else(|| match playable.size() {
                1 => playable.first(),
                count => {
                    *iterations += 1;
                    playable.get(best_of(
                        &model::card_scores(&scene, hands[player], playable),
                        count,
                    ))
                }
            });
            let card = card.expect("a player has a card for each trick");
            hands[player] = hands[player].remove(card);
            scene.play(card);
        }

        let (ours, theirs) = (
            f64::from(gain(&scene, us)),
            f64::from(gain(&scene, us.other())),
        );
        let (lead, points) = (
            (ours - theirs) / 2.0 / self.scale,
            f64::from(score.turn_points(us)) + ours,
        );
        let Some(target) = self.near_target else {
            return (lead, points);
        };
        let [we_need, they_need] =
            [us, us.other()].map(|team| f64::from(target) - f64::from(total(&scene, team)));
        let prospect = match winner {
            Some(team) => {
                if team == us {
                    1.0
                } else {
                    -1.0
                }
            }
            None if we_need.min(they_need) <= 0.0 => (they_need - we_need).signum(),
            None => self.prospect(we_need, they_need),
        };
        (WIN * prospect + SHARE_OF_POINTS * lead, points)
    }

    /// From -1 for a lost game to 1 for a won one, when both teams still need points after this turn.
    fn prospect(&self, we_need: f64, they_need: f64) -> f64 {
        let multiplier = mean_multiplier(self.view.rules());
        let turns_left = (we_need + they_need) / 2.0 / (USUAL_HAUL * multiplier);
        let deviations = (they_need - we_need) / (USUAL_SWING * multiplier * turns_left.sqrt());
        deviations / (1.0 + deviations * deviations).sqrt()
    }
}
