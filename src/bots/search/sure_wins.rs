//! The choices that are sure to win the game: what a proof has to reach, and with which Weis and Stöck.

use super::countdown::{Countdown, Extras};
use super::proof::{self, Choice, Knowledge};
use super::stakes::{self, Stakes};
use crate::bots::course;
use crate::engines::sampler::Sampler;
use crate::inputs::scene::Scene;
use crate::objects::card::Card;
use crate::rules::options::{GameEnd, WeisLapse, WeisRule};
use crate::rules::weis;
use crate::support::rng::Rng;
use crate::table::{action::Call, view::View};
use crate::vocabulary::seats::{ByTeam, PlayerId};
use core::cell::Cell;

/// Who has Stöck or the best Weis is hard to deduce. A win also counts as sure if it holds with those of so many deals.
const DEALS_FOR_EXTRAS: usize = 200;

/// More than any Weis, and far from overflowing.
const ENDLESS: u32 = 1 << 20;

/// The places of the `cards` that are sure to win.
pub(super) fn cards(stakes: &Stakes<'_>, scene: &Scene, cards: &[Card]) -> Vec<usize> {
    first_proof(stakes, |extras| {
        let start = start(
            stakes.view,
            scene,
            stakes.view.history().row(),
            extras(scene),
        );
        let choice = |(place, &card)| Some((place, start?, Some(card)));
        cards.iter().enumerate().filter_map(choice).collect()
    })
}

/// The places of the `calls` that are sure to win. A push never is.
pub(super) fn calls(stakes: &Stakes<'_>, calls: &[Call]) -> Vec<usize> {
    let view = stakes.view;
    first_proof(stakes, |extras| {
        let choice = |(place, call): (usize, &Call)| {
            let scene = course::opening(view, view.history().calling, call.contract()?);
            Some((
                place,
                start(view, &scene, call.row(), extras(&scene))?,
                None,
            ))
        };
        calls.iter().enumerate().filter_map(choice).collect()
    })
}

/// Tries to prove a win with the worst Weis and Stöck that are thinkable, and then with the worst of many deals.
fn first_proof(
    stakes: &Stakes<'_>,
    choices: impl Fn(&dyn Fn(&Scene) -> Extras) -> Vec<Choice>,
) -> Vec<usize> {
    let view = stakes.view;
    if !stakes.is_near_target() && !is_last_turn(view) {
        return Vec::new();
    }
    let sure = proof::sure_wins(&choices(&|scene| worst_extras(view, scene)));
    if !sure.is_empty() {
        return sure;
    }
    let (Some(sampler), mut rng) = (Sampler::forgiving(view), Rng::new(0)) else {
        return sure;
    };
    let deals: Vec<_> = (0..DEALS_FOR_EXTRAS)
        .map(|_| sampler.hands(&mut rng))
        .collect();
    let (us, is_any_better) = (view.seat().team(), Cell::new(false));
    let worse = |a: ByTeam<u32>, b: ByTeam<u32>| {
        ByTeam::from_fn(|team| {
            if team == us {
                a[team].min(b[team])
            } else {
                a[team].max(b[team])
            }
        })
    };
    let choices = choices(&|scene| {
        let of_deals = deals.iter().map(|hands| stakes.extras(hands, scene.trick));
        let worst = of_deals.reduce(|a, b| Extras {
            stoeck: worse(a.stoeck, b.stoeck),
            weis: worse(a.weis, b.weis),
        });
        is_any_better.set(is_any_better.get() || worst != Some(worst_extras(view, scene)));
        worst.unwrap_or_default()
    });
    match is_any_better.get() {
        true => proof::sure_wins(&choices),
        false => sure,
    }
}

/// Whether the higher total after this turn wins. A game of a single turn is played for its points.
fn is_last_turn(view: &View) -> bool {
    let turn = view.history().turn_index() as u32;
    turn > 0 && view.rules().end() == GameEnd::Turns(turn + 1)
}

/// Whether a Weis may yet be written.
fn is_weis_open(view: &View) -> bool {
    let (rules, history) = (view.rules(), view.history());
    let waits = rules.weis_lapse() == WeisLapse::WithoutTrick
        && !history.shows_any_weis()
        && PlayerId::ALL
            .iter()
            .any(|&player| history.declared_weis(player).is_some());
    rules.weis() != WeisRule::Off && (waits || view.trick().is_none_or(|trick| trick.index() == 0))
}

/// Stöck is the seat's own or may be an opponent's, and the opponents have any Weis that is still open.
fn worst_extras(view: &View, scene: &Scene) -> Extras {
    let (history, seat, mut extras) = (view.history(), view.seat(), Extras::default());
    let (played, them) = (history.played(), seat.team().other());
    extras.weis[them] = u32::from(is_weis_open(view)) * ENDLESS;
    let Some(stoeck) = weis::stoeck(scene.trick.contract()).filter(|_| history.stoeck().is_none())
    else {
        return extras;
    };
    let (points, hidden) = (view.rules().stoeck_points(), scene.unplayed - view.hand());
    // A team that Stöck would bring to its target has shown it as soon as there was a contract.
    let would_win = |needs: ByTeam<u32>| {
        needs[them] <= points * view.rules().multiplier(scene.trick.contract())
    };
    let is_denied = view.contract().is_some() && stakes::needs(view).is_some_and(would_win);
    let may_hold = |&player: &_| stoeck.is_subset(hidden | played[player]);
    if stoeck.is_subset(view.hand() | played[seat]) {
        extras.stoeck[seat.team()] = points;
    } else if !is_denied && them.players().iter().any(may_hold) {
        extras.stoeck[them] = points;
    }
    extras
}

/// What a proof starts from in `scene`. `row` is the one that a Coiffeur's turn fills.
fn start(view: &View, scene: &Scene, row: Option<usize>, extras: Extras) -> Option<Knowledge> {
    let countdown = match stakes::needs(view) {
        Some(needs) => Countdown::new(view.rules(), scene, needs, extras),
        None => to_stay_ahead(view, scene, row, extras)?,
    };
    Knowledge::new(view, scene.trick, countdown)
}

/// In a game's last turn, a countdown of the card points with which the seat's team cannot be caught.
fn to_stay_ahead(
    view: &View,
    scene: &Scene,
    row: Option<usize>,
    extras: Extras,
) -> Option<Countdown> {
    let (rules, us) = (view.rules(), view.seat().team());
    let callers = view.history().chooser().unwrap_or(view.seat()).team();
    let left = scene.points_left();
    let total = |team, card_points: u32| {
        let written = match row {
            Some(row) if team == callers => {
                let points = scene.points(team, 0) + card_points;
                rules.coiffeur_points().of(points) * rules.rows()[row].factor()
            }
            Some(_) => 0,
            None => {
                // The own Weis is left out, since it may lapse.
                let weis = if team == us { 0 } else { extras.weis[team] };
                rules.multiplier(scene.trick.contract())
                    * (card_points + extras.stoeck[team] + weis)
            }
        };
        view.score().total_points(team) + written
    };
    // One point rules out the opponents' match.
    let least = u32::from(scene.points(us, 0) == 0);
    let need = (least..=left).find(|&ours| total(us, ours) > total(us.other(), left - ours))?;
    let needs = ByTeam::from_fn(|team| if team == us { need } else { ENDLESS });
    let mut countdown = Countdown::new(rules, scene, needs, Extras::default());
    (countdown.multiplier, countdown.match_bonus) = (1, 0);
    Some(countdown)
}
