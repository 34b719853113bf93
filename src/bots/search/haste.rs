//! Playing in haste. The networks play for the points of the whole turn, but when a few tricks end the game, the
//! trick on the table counts for more than those to come.

use super::countdown::Countdown;
use super::prospects::Prospects;
use crate::bots::model::{Model, best_of};
use crate::inputs::{layout::Scores, scene::Scene};
use crate::objects::{card::Card, card_set::CardSet};
use crate::vocabulary::seats::ByPlayer;

// The first two are tuned: with them, the bare networks win 52.3% of the games against the networks without haste,
// from within 100 points of the target.

/// The haste grows from nothing, when a team needs this many card points, to full at the target.
const HASTE_BEGINS_AT: f32 = 60.0;
/// In full haste, the game counts for so many points of the networks' scores.
const WORTH_OF_THE_GAME: f32 = 30.0;

/// A partner who could beat the trick's card does not always keep the trick.
const PARTNER_TAKES_IT: f32 = 0.7;

/// What each card that is yet to fall adds to a trick.
const USUAL_POINTS: u32 = 4;

/// How likely a colour is to get past an opponent who may have trumps, if that opponent is not known to lack it.
const NOT_TRUMPED: f32 = 0.85;
const NOT_TRUMPED_BY_A_VOID: f32 = 0.25;

/// A rough chance that the team of the player who is due takes the trick, after `card` from `hand`.
fn chance_to_take(scene: &Scene, hand: CardSet, card: Card) -> f32 {
    let (trick, unseen) = (scene.trick, scene.unplayed - hand);
    let me = trick.player(trick.size());
    let (holder, best) = scene.holder_after(card);
    let (led, above) = (
        trick.base_color().unwrap_or(card.color()),
        scene.cards_above(best) & unseen,
    );
    let higher = above.subset_of_color(best.color()).size();
    let may_be_trumped = higher < above.size();
    let mut chance = f32::from(holder.team() == me.team());
    for player in (trick.size() + 1..4).map(|place| trick.player(place)) {
        let is_void = scene.is_void(player, led);
        // Each of the higher cards lies with one of three players.
        let mut passes = match is_void && best.color() == led {
            true => 1.0,
            false => (0..higher).fold(1.0, |passes, _| passes * 2.0 / 3.0),
        };
        if may_be_trumped {
            passes *= if is_void {
                NOT_TRUMPED_BY_A_VOID
            } else {
                NOT_TRUMPED
            };
        }
        chance = match player.team() == me.team() {
            true => chance + (1.0 - chance) * (1.0 - passes) * PARTNER_TAKES_IT,
            false => chance * passes,
        };
    }
    chance
}

/// The networks' scores of the `playable` cards, with what each does for the game in this trick.
pub(super) fn card_scores(
    scene: &Scene,
    hand: CardSet,
    playable: CardSet,
    countdown: &Countdown,
) -> Scores {
    let mut scores = Model::shipped().card_scores(scene, hand, playable);
    let least = countdown.needs.into_array().into_iter().min().unwrap_or(0);
    let haste = 1.0 - least as f32 / (HASTE_BEGINS_AT * countdown.multiplier as f32);
    if haste <= 0.0 {
        return scores;
    }
    let (trick, prospects) = (scene.trick, Prospects::in_mid_turn(countdown.multiplier));
    let us = trick.player(trick.size()).team();
    for (score, card) in scores.iter_mut().zip(playable) {
        let points =
            trick.points() + trick.card_points(card) + USUAL_POINTS * (3 - trick.size() as u32);
        let [taken, lost] = [us, us.other()].map(|taker| {
            let mut after = *countdown;
            after.count(taker, points);
            prospects.of_next(after.needs[taker], after.needs[taker.other()])
        });
        let chance = chance_to_take(scene, hand, card);
        *score += WORTH_OF_THE_GAME * haste * (chance * taken + (1.0 - chance) * (1.0 - lost));
    }
    scores
}

/// Plays the best cards from `scene` until the game is won or the turn is over.
pub(super) fn finish(
    scene: &mut Scene,
    hands: &ByPlayer<CardSet>,
    countdown: &mut Countdown,
    iterations: &mut u64,
) {
    let mut evaluations = 0;
    countdown.follow(scene);
    while let Some(player) = scene
        .trick
        .next_player()
        .filter(|_| countdown.winner().is_none())
    {
        let hand = hands[player] & scene.unplayed;
        let (playable, mut best) = (scene.trick.playable_cards(hand), 0);
        if playable.size() > 1 {
            evaluations += 1;
            best = best_of(&card_scores(scene, hand, playable, countdown)[..playable.size()]);
        }
        scene.play(
            playable
                .get(best)
                .expect("a player has a card for each trick"),
        );
        if scene.trick.is_empty() || scene.trick.is_full() {
            countdown.follow(scene);
        }
    }
    // Haste and counting take a third as long again.
    *iterations += evaluations + u64::div_ceil(evaluations, 3);
}
