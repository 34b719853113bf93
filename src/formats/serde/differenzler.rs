//! The rules, views, events and outcome of a Differenzler.

use super::events::{check_dealt, check_taken};
use super::{through_copy, through_parts};
use crate::differenzler::{Event, History, Outcome, Predictions, Rules, View, ZeroBonus};
use crate::formats::error::{Fault, ensure};
use crate::formats::hidden_hands;
use crate::objects::{card::Card, card_set::CardSet, score::Score, trick::Trick};
use crate::packed::score::POINTS_IN_A_TURN;
use crate::table::{history::History as TeamHistory, view::View as TeamView};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::{format, vec::Vec};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct RulesForm {
    turns: u32,
    predictions: Predictions,
    exact_bonus: u32,
    zero_bonus: ZeroBonus,
}
through_parts!(Rules, RulesForm);

impl RulesForm {
    fn of(rules: &Rules) -> Self {
        // No `..` here: every option needs its field.
        let Rules {
            turns,
            predictions,
            exact_bonus,
            zero_bonus,
        } = *rules;
        Self {
            turns,
            predictions,
            exact_bonus,
            zero_bonus,
        }
    }

    fn build(self) -> Result<Rules, Fault> {
        let Self {
            turns,
            predictions,
            exact_bonus,
            zero_bonus,
        } = self;
        Ok(Rules {
            turns,
            predictions,
            exact_bonus,
            zero_bonus,
        }
        .to_builder()
        .build()?)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome", rename = "Outcome")]
struct OutcomeForm {
    totals: ByPlayer<i32>,
}
through_copy!(Outcome, OutcomeForm);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Event", rename = "Event", rename_all = "snake_case")]
enum EventForm {
    Dealt {
        turn: usize,
        forehand: PlayerId,
        hand: CardSet,
    },
    ContractSet {
        contract: Contract,
    },
    Predicted {
        player: PlayerId,
        points: Option<u32>,
    },
    CardPlayed {
        player: PlayerId,
        card: Card,
    },
    TrickCollected {
        winner: PlayerId,
        trick: Trick,
    },
    TurnEnded {
        predictions: ByPlayer<u32>,
        card_points: ByPlayer<u32>,
        penalties: ByPlayer<i32>,
    },
    GameEnded(Outcome),
}
through_copy!(Event, EventForm, check_event);

fn check_event(event: &Event) -> Result<(), Fault> {
    match *event {
        Event::Dealt { turn, hand, .. } => check_dealt(turn, hand),
        Event::ContractSet { contract } => check_trump(contract),
        Event::Predicted { points, .. } => check_predictions(points),
        Event::TrickCollected { winner, trick } => check_taken(winner, trick),
        Event::TurnEnded {
            predictions,
            card_points,
            ..
        } => {
            let taken = card_points
                .into_array()
                .into_iter()
                .fold(0, u32::saturating_add);
            ensure!(
                taken == POINTS_IN_A_TURN,
                "a turn has {POINTS_IN_A_TURN} points, not {taken}"
            );
            check_predictions(predictions.into_array())
        }
        Event::CardPlayed { .. } | Event::GameEnded(_) => Ok(()),
    }
}

fn check_trump(contract: Contract) -> Result<(), Fault> {
    ensure!(
        contract.trump().is_some(),
        "a Differenzler has a trump, and is not played in {contract}"
    );
    Ok(())
}

fn check_predictions(predictions: impl IntoIterator<Item = u32>) -> Result<(), Fault> {
    let are_in_range = predictions
        .into_iter()
        .all(|points| points <= POINTS_IN_A_TURN);
    ensure!(are_in_range, "a prediction is from 0 to {POINTS_IN_A_TURN}");
    Ok(())
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "View")]
struct ViewForm {
    rules: Rules,
    seat: PlayerId,
    hand: CardSet,
    turn: usize,
    forehand: PlayerId,
    totals_before: ByPlayer<i32>,
    /// How many players have predicted.
    predicted: usize,
    predictions: ByPlayer<Option<u32>>,
    collected: Vec<Trick>,
    trick: Trick,
}
through_parts!(View, ViewForm);

impl ViewForm {
    fn of(
        View {
            rules,
            seat,
            hand,
            history,
        }: &View,
    ) -> Self {
        Self {
            rules: rules.clone(),
            seat: *seat,
            hand: *hand,
            turn: history.turn_index(),
            forehand: history.forehand(),
            totals_before: history.totals_before,
            predicted: history.predicted,
            predictions: history.predictions,
            collected: history.cards.collected.into_iter().flatten().collect(),
            trick: history.trick(),
        }
    }

    fn build(self) -> Result<View, Fault> {
        self.replay()
            .map_err(|fault| Fault(format!("invalid view: {}", fault.0)))
    }

    fn replay(self) -> Result<View, Fault> {
        let (turns, card_rules) = (self.rules.turns() as usize, self.rules.of_the_cards());
        ensure!(self.turn < turns, "the game has only {turns} turns");
        let most_before = self.turn as u32 * POINTS_IN_A_TURN;
        ensure!(
            self.totals_before
                .iter()
                .all(|(_, total)| total.unsigned_abs() <= most_before),
            "a total is too far from 0 for this turn"
        );
        check_trump(self.trick.contract())?;
        let mut cards = TeamHistory::new(self.turn, self.forehand, Score::INITIAL);
        cards.set_contract(&card_rules, self.trick.contract(), None);
        super::view::replay_tricks(
            &mut cards,
            &card_rules,
            &self.collected,
            self.trick,
            self.collected.len(),
        )?;
        cards.game_over = self.collected.len() == 9;
        ensure!(
            !cards.game_over || self.turn + 1 == turns,
            "the next turn would have been dealt"
        );
        let cards = TeamView::checked(card_rules, self.seat, self.hand, cards)
            .map_err(|invalid| Fault::from(invalid.cause()))?;
        hidden_hands::check(&cards, |_, _| false)?;

        let mut history = History::new(cards.history, self.totals_before);
        check_predictions(self.predictions.into_array().into_iter().flatten())?;
        let has_cards = history.tricks().next().is_some();
        ensure!(
            self.predicted == 4 || self.predicted < 4 && !has_cards,
            "cards are played after four predictions"
        );
        history.predicted = self.predicted;
        history.predictions = ByPlayer::from_fn(|player| {
            history
                .has_predicted(player)
                .then(|| self.predictions[player].unwrap_or(0))
        });
        history.settle(&self.rules);
        let history = history.seen_by(self.seat, &self.rules);
        ensure!(
            history.predictions == self.predictions,
            "these are not the predictions that {} knows",
            self.seat
        );
        Ok(View {
            rules: self.rules,
            seat: self.seat,
            hand: self.hand,
            history,
        })
    }
}
