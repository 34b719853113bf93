//! Differenzler: each player predicts their points, and writes how far off that was.

use super::Game;
use crate::rules::sheet::ScoreItem;
use crate::table::{action::Phase, step::Step};

pub(super) struct Differenzler;

impl Game for Differenzler {
    fn after_contract(&self, step: &mut Step<'_>) {
        step.history.ask(step.history.forehand(), Phase::Predicting);
    }

    fn write_turn(&self, step: &mut Step<'_>) {
        let players = step.history.rules.players();
        if players
            .iter()
            .any(|&player| step.history.prediction(player).is_none())
        {
            return step.history.wait(Phase::Showing);
        }
        for &player in players {
            let history = &*step.history;
            let prediction = history.prediction(player).unwrap_or_default();
            let card_points = history.card_points(player);
            let penalty =
                history
                    .rules
                    .penalty(prediction, card_points, history.tricks_taken(player));
            step.write(
                player.into(),
                ScoreItem::Penalty {
                    prediction,
                    card_points,
                },
                penalty,
            );
        }
    }
}
