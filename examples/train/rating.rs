//! How far a run has come: its networks against the shipped ones, on the same deals each time.

use crate::self_play::{CHANGING_ORDER, FOREHAND, MISERE, SCHIEBERS_SIX, first_trick};
use jass::bots::training::{Model, best_of};
use jass::inputs::hands::PUSH;
use jass::inputs::scene::{Caller, Goal, Scene};
use jass::options::Undertrump;
use jass::{ByPlayer, CardSet, Color, Deal, PlayerId, Rng, TeamId, Trick};
use std::ops::Range;

/// The new card play's shares of the points, and its mean penalty in a Differenzler against itself.
pub fn against_shipped(new: &Model, deals: u64) -> String {
    let mean = |deals: u64, result: &dyn Fn(&ByPlayer<CardSet>) -> f32| {
        let (mut rng, deals) = (Rng::new(0), deals.max(1));
        (0..deals)
            .map(|_| result(&Deal::random(&mut rng).hands()))
            .sum::<f32>()
            / deals as f32
    };
    format!(
        "schieber {:.2} changing-order {:.1} misere {:.1} differenzler {:.2}",
        mean(deals, &|hands| share(new, hands, SCHIEBERS_SIX)),
        mean(deals / 10, &|hands| share(new, hands, CHANGING_ORDER)),
        mean(deals / 10, &|hands| share(new, hands, MISERE)),
        mean(deals / 10, &|hands| penalty(new, hands)),
    )
}

/// In percent, over the deal played once from each side. The shipped networks call for both.
fn share(new: &Model, hands: &ByPlayer<CardSet>, allowed: Range<usize>) -> f32 {
    let shipped = Model::shipped();
    let scores = shipped.call_scores(hands[FOREHAND], false);
    let was_pushed = scores[allowed.clone()]
        .iter()
        .all(|&score| score < scores[PUSH]);
    let player = if was_pushed {
        FOREHAND.partner()
    } else {
        FOREHAND
    };
    let call = allowed.start + best_of(&shipped.call_scores(hands[player], was_pushed)[allowed]);
    let points = TeamId::ALL.map(|team| {
        let caller = Some(Caller { player, was_pushed });
        let (mut scene, mut hands) = (
            Scene::new(first_trick(call, FOREHAND), caller, Goal::Points),
            *hands,
        );
        while let Some(player) = scene.trick.next_player() {
            let model = if player.team() == team { new } else { shipped };
            let card = model.best_card(&scene, hands[player], &mut 0);
            hands[player] = hands[player].remove(card);
            scene.play(card);
        }
        scene.points(team, 0)
    });
    100.0 * points.iter().sum::<u32>() as f32 / (2.0 * 157.0)
}

fn penalty(model: &Model, hands: &ByPlayer<CardSet>) -> f32 {
    let trick = Trick::first_empty(Color::Spade, FOREHAND).with_undertrump(Undertrump::WhenVoid);
    let predictions =
        ByPlayer::from_fn(|player| model.prediction(hands[player], Color::Spade, player.index()));
    let mut scene = Scene::new(trick, None, Goal::Predictions(predictions));
    model.finish_turn(&mut scene, hands, &mut 0);
    -PlayerId::ALL
        .map(|player| scene.outcome(player))
        .iter()
        .sum::<f32>()
        / 4.0
}
