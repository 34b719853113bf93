use super::{history::History, rules::Rules};
use crate::objects::{card_set::CardSet, trick::Trick};
use crate::packed::score::POINTS_IN_A_TURN;
use crate::table::action::{Action, Phase};
use crate::table::{refusal::ActionError, view::View as TeamView};
use crate::vocabulary::{contract::Contract, seats::PlayerId};

/// All that one seat may know: the rules, its own hand and the turn's [`History`]. Never the deal, the seed or
/// another player's hidden prediction.
///
/// ```
/// use jass::differenzler::{Rules, Table};
/// use jass::{Action, PlayerId::{Player1, Player2}};
///
/// let mut table = Table::new(Rules::standard(), 2019);
/// table.apply(Player1, Action::Predict(60))?;
/// assert_eq!(table.view(Player1).history().prediction(Player1), Some(60));
/// assert_eq!(table.view(Player2).history().prediction(Player1), None);
/// # Ok::<(), jass::ActionError>(())
/// ```
#[doc(alias = "Observation")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) rules: Rules,
    pub(crate) seat: PlayerId,
    pub(crate) hand: CardSet,
    pub(crate) history: History,
}

impl View {
    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whose view this is.
    pub fn seat(&self) -> PlayerId {
        self.seat
    }

    /// The cards that this seat holds.
    pub fn hand(&self) -> CardSet {
        self.hand
    }

    /// What has happened in this turn.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The trick on the table; while the players predict, the empty first one.
    pub fn trick(&self) -> Trick {
        self.history.trick()
    }

    /// The trump that was drawn.
    pub fn contract(&self) -> Contract {
        self.history.contract()
    }

    /// Who must act, unless the game is over.
    pub fn next_player(&self) -> Option<PlayerId> {
        self.history.due().map(|(player, _)| player)
    }

    /// The kind of action that is due, from this seat or another.
    pub fn phase(&self) -> Phase {
        self.history.due().map_or(Phase::Over, |(_, phase)| phase)
    }

    pub(crate) fn is_due(&self, phase: Phase) -> bool {
        self.history.due() == Some((self.seat, phase))
    }

    /// The cards that this seat may play now; none unless its card is due.
    #[doc(alias = "legal_cards")]
    pub fn playable_cards(&self) -> CardSet {
        if self.is_due(Phase::Playing) {
            self.trick().playable_cards(self.hand)
        } else {
            CardSet::EMPTY
        }
    }

    /// Everything that this seat may do now; nothing unless it must act.
    pub fn actions(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        let predictions = self
            .is_due(Phase::Predicting)
            .then_some(0..=POINTS_IN_A_TURN)
            .into_iter()
            .flatten();
        predictions
            .map(Action::Predict)
            .chain(self.playable_cards().iter().map(Action::Play))
            .chain(self.is_due(Phase::Collecting).then_some(Action::Collect))
    }

    /// Checks an action as the table will, so that a client can explain a mistake without asking.
    ///
    /// # Errors
    /// With the rule that the action breaks.
    pub fn check(&self, action: impl Into<Action>) -> Result<(), ActionError> {
        self.history
            .check(&self.rules, self.seat, self.hand, action.into())
    }

    /// The same cards and tricks as a view of a team game, whose score and teams mean nothing here.
    pub(crate) fn of_the_cards(&self) -> TeamView {
        TeamView {
            rules: self.rules.of_the_cards(),
            seat: self.seat,
            hand: self.hand,
            history: self.history.cards.clone(),
        }
    }
}
