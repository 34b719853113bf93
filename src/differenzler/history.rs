//! One turn of a Differenzler: as a seat knows it, and with its cards open.

use super::rules::{Predictions, Rules};
use crate::objects::{
    card_set::CardSet, deal::Deal, position::Position, trick::Trick, turn_state::TurnState,
};
use crate::packed::score::POINTS_IN_A_TURN;
use crate::table::action::{Action, Phase};
use crate::table::{history::History as TeamHistory, refusal::ActionError};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// The course of one turn so far: predictions, tricks and penalties. It holds no hidden card.
///
/// In a [`View`](super::View) it lacks the predictions that are hidden from that seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// The play of the cards, as the table of the team games keeps it.
    pub(crate) cards: TeamHistory,
    /// How many players have predicted, from forehand on.
    pub(crate) predicted: usize,
    pub(crate) predictions: ByPlayer<Option<u32>>,
    pub(crate) totals_before: ByPlayer<i32>,
    /// Once the turn is over.
    pub(crate) penalties: Option<ByPlayer<i32>>,
}

impl History {
    pub(crate) fn new(cards: TeamHistory, totals_before: ByPlayer<i32>) -> Self {
        Self {
            cards,
            predicted: 0,
            predictions: ByPlayer::default(),
            totals_before,
            penalties: None,
        }
    }

    /// The index of the turn in its game, from 0.
    pub fn turn_index(&self) -> usize {
        self.cards.turn_index()
    }

    /// Who predicts first and leads the first trick.
    pub fn forehand(&self) -> PlayerId {
        self.cards.forehand()
    }

    /// The trump that was drawn.
    pub fn contract(&self) -> Contract {
        self.trick().contract()
    }

    /// Whether the player has made a prediction, be it hidden or not.
    pub fn has_predicted(&self, player: PlayerId) -> bool {
        player.steps_from(self.forehand()) < self.predicted
    }

    /// The player's prediction, if it is made and not hidden.
    pub fn prediction(&self, player: PlayerId) -> Option<u32> {
        self.predictions[player]
    }

    /// The tricks in order, ending with the one on the table if it has a card.
    pub fn tricks(&self) -> impl DoubleEndedIterator<Item = Trick> + Clone + use<> {
        self.cards.tricks()
    }

    /// The trick that was collected last.
    pub fn last_trick(&self) -> Option<Trick> {
        self.cards.last_trick()
    }

    /// The cards that have not been played in this turn.
    pub fn unplayed_cards(&self) -> CardSet {
        self.state().unplayed_cards()
    }

    /// The points in the tricks that the player has collected in this turn, with the last trick's 5.
    pub fn card_points(&self, player: PlayerId) -> u32 {
        self.cards.tricks_taken_by(player).map(Trick::points).sum()
    }

    /// How many tricks the player has collected in this turn.
    pub fn turn_tricks(&self, player: PlayerId) -> u32 {
        self.cards.tricks_taken_by(player).count() as u32
    }

    /// What the player writes for this turn, once it is over. A bonus is negative.
    pub fn penalty(&self, player: PlayerId) -> Option<i32> {
        self.penalties.map(|penalties| penalties[player])
    }

    /// The sum of the player's penalties in all finished turns.
    pub fn total_penalty(&self, player: PlayerId) -> i32 {
        self.totals_before[player] + self.penalty(player).unwrap_or(0)
    }

    pub(crate) fn totals(&self) -> ByPlayer<i32> {
        ByPlayer::from_fn(|player| self.total_penalty(player))
    }

    pub(crate) fn state(&self) -> TurnState {
        self.cards
            .state()
            .expect("the trump is drawn with the deal")
    }

    pub(crate) fn trick(&self) -> Trick {
        self.state().trick()
    }

    /// Who must act, and how.
    pub(crate) fn due(&self) -> Option<(PlayerId, Phase)> {
        if self.predicted < 4 {
            Some((self.forehand().after(self.predicted), Phase::Predicting))
        } else {
            self.cards.due()
        }
    }

    /// Checks that `player`, who holds `hand`, may do `action` now.
    pub(crate) fn check(
        &self,
        rules: &Rules,
        player: PlayerId,
        hand: CardSet,
        action: Action,
    ) -> Result<(), ActionError> {
        match (self.due(), action) {
            (Some((due, Phase::Predicting)), _) if player != due => {
                Err(ActionError::OutOfTurn { player, due })
            }
            (Some((_, Phase::Predicting)), Action::Predict(0..=POINTS_IN_A_TURN)) => Ok(()),
            (Some((_, Phase::Predicting)), Action::Predict(points)) => {
                Err(ActionError::PredictionTooHigh { player, points })
            }
            (Some((_, phase @ Phase::Predicting)), _) => {
                Err(ActionError::WrongPhase { player, phase })
            }
            _ => self
                .cards
                .check(&rules.of_the_cards(), player, hand, action),
        }
    }

    /// Writes the penalties, if the ninth trick has been collected. Every prediction must then be known.
    pub(crate) fn settle(&mut self, rules: &Rules) {
        let penalty = |player| {
            rules.penalty(
                self.predictions[player].unwrap_or(0),
                self.card_points(player),
                self.turn_tricks(player),
            )
        };
        self.penalties = self
            .state()
            .is_terminal()
            .then(|| ByPlayer::from_fn(penalty));
    }

    /// The history without the predictions that `seat` may not know.
    pub(crate) fn seen_by(&self, seat: PlayerId, rules: &Rules) -> Self {
        let are_open = rules.predictions() == Predictions::Open || self.penalties.is_some();
        let predictions = ByPlayer::from_fn(|player| {
            self.predictions[player].filter(|_| are_open || player == seat)
        });
        Self {
            predictions,
            ..self.clone()
        }
    }
}

/// One turn of a game with its cards and predictions open: for records, replays and analysis, never for players.
#[doc(alias = "Round")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub(super) deal: Deal,
    pub(super) history: History,
}

impl Turn {
    /// The four hands as they were dealt.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// What has happened in the turn.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The cards that a player still holds.
    pub fn hand(&self, player: PlayerId) -> CardSet {
        self.deal.hand(player) & self.history.unplayed_cards()
    }

    /// Every action of the turn in order, with its player.
    pub fn actions(&self) -> impl Iterator<Item = (PlayerId, Action)> + use<> {
        let (forehand, predictions) = (self.history.forehand(), self.history.predictions);
        let in_order = (0..4).map(move |steps| forehand.after(steps));
        let predictions = in_order
            .filter_map(move |player| Some((player, Action::Predict(predictions[player]?))));
        predictions.chain(self.history.cards.actions())
    }

    /// The open hands as they are now. A full trick counts as collected.
    pub fn position(&self) -> Position {
        let trick = self.history.trick();
        Position {
            hands: ByPlayer::from_fn(|player| self.hand(player)),
            trick: trick.next_empty().unwrap_or(trick),
        }
    }
}
