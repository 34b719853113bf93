use super::action::{Action, Call, Phase};
use super::history::{self, History};
use super::refusal::ActionError;
use crate::objects::position::hand_size;
use crate::objects::{
    card_set::CardSet, invalid::InvalidValue, score::Score, trick::Trick, turn_state::TurnState,
};
use crate::rules::{options::Calling, rule_set::Rules};
use crate::vocabulary::{contract::Contract, seats::PlayerId};

/// All that one seat may know: the rules, its own hand and the turn's public [`History`]. Never the deal or the seed.
///
/// ```
/// use jass::{Action, Call, Phase, Rules, Table};
///
/// let table = Table::new(Rules::schieber_1000(), 2019);
/// let view = table.view(table.next_player().unwrap());
/// assert_eq!((view.phase(), view.hand().size()), (Phase::Calling, 9));
/// assert!(view.actions().any(|action| action == Action::Call(Call::Push)));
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
    /// The view of a seat that knows only the state and its hand, to ask a player for a card away from a table.
    ///
    /// The state plays and counts as `rules` say. The history has no calls and no earlier tricks; it takes the
    /// current trick's leader for forehand.
    ///
    /// # Errors
    /// If the hand has a card that was played, or the wrong number of cards; if the rules do not have the
    /// contract, or are a Coiffeur's.
    pub fn of_state(
        rules: Rules,
        seat: PlayerId,
        hand: CardSet,
        state: TurnState,
    ) -> Result<Self, InvalidValue> {
        let contract = state.trick().contract();
        if rules.calling() == Calling::Coiffeur {
            return Err(InvalidValue::new(
                "view",
                "a state does not say which row of the Coiffeur is played",
            ));
        } else if !rules.contracts.contains(contract) {
            return Err(InvalidValue::new(
                "view",
                format_args!("{contract} is not played under these rules"),
            ));
        }
        let mut history = History::new(0, state.trick().player(0), state.score());
        history.state = Some(rules.governing(state));
        Self::checked(rules, seat, hand, history)
    }

    /// The view with these parts, if the hand fits the history.
    pub(crate) fn checked(
        rules: Rules,
        seat: PlayerId,
        hand: CardSet,
        history: History,
    ) -> Result<Self, InvalidValue> {
        let invalid = |cause: core::fmt::Arguments<'_>| Err(InvalidValue::new("view", cause));
        let (held, due) = (
            hand.size(),
            history
                .state
                .map_or(9, |state| hand_size(state.trick(), seat)),
        );
        if let Some(card) = history
            .state
            .and_then(|state| (hand - state.unplayed_cards()).first())
        {
            return invalid(format_args!("{card} is in the hand and has been played"));
        }
        if held != due {
            return invalid(format_args!(
                "{seat} has {held} cards and should have {due}"
            ));
        }
        let mut hand_then = hand | history.played()[seat];
        for (trick, _, card) in history
            .tricks()
            .flat_map(Trick::steps)
            .filter(|&(_, player, _)| player == seat)
        {
            if let Err(illegal) = trick.check_card(hand_then, card) {
                return invalid(format_args!("in trick {}, {illegal}", trick.index() + 1));
            }
            hand_then = hand_then.remove(card);
        }
        Ok(Self {
            rules,
            seat,
            hand,
            history,
        })
    }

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

    /// The score, unplayed cards and current trick, once there is a contract.
    pub fn state(&self) -> Option<TurnState> {
        self.history.state
    }

    /// The trick on the table, once there is a contract.
    pub fn trick(&self) -> Option<Trick> {
        self.history.state.map(TurnState::trick)
    }

    /// The contract, once there is one.
    pub fn contract(&self) -> Option<Contract> {
        self.history.contract()
    }

    /// The score with multipliers, Weis and Stöck, as on the sheet.
    pub fn score(&self) -> Score {
        self.history.score()
    }

    /// Who must act, unless the game is over.
    pub fn next_player(&self) -> Option<PlayerId> {
        self.history.due().map(|(player, _)| player)
    }

    /// The kind of action that is due, from this seat or another.
    pub fn phase(&self) -> Phase {
        self.history.due().map_or(Phase::Over, |(_, phase)| phase)
    }

    /// The trick, if this seat must play a card to it.
    pub(crate) fn trick_to_play(&self) -> Option<Trick> {
        self.trick()
            .filter(|_| self.history.due() == Some((self.seat, Phase::Playing)))
    }

    /// The cards that this seat may play now; none unless its card is due.
    ///
    /// ```
    /// use jass::{Rules, Table};
    ///
    /// let table = Table::new(Rules::javass(), 2019);
    /// let leader = table.next_player().unwrap();
    /// assert_eq!(table.view(leader).playable_cards().size(), 9);
    /// assert!(table.view(leader.next()).playable_cards().is_empty());
    /// ```
    #[doc(alias = "legal_cards")]
    pub fn playable_cards(&self) -> CardSet {
        self.trick_to_play()
            .map_or(CardSet::EMPTY, |trick| trick.playable_cards(self.hand))
    }

    /// The calls that this seat may make now, the push last; none unless its call is due.
    ///
    /// ```
    /// use jass::{Color, PlayerId, Rules, Table};
    ///
    /// let chibre = Rules::schieber_1000().to_builder().contracts(Color::ALL).opening_card(None).build()?;
    /// let view = Table::new(chibre, 1).view(PlayerId::Player1);
    /// assert_eq!(view.calls().map(|call| call.to_string()).collect::<Vec<_>>(), ["♠", "♡", "♢", "♣", "push"]);
    /// # Ok::<(), jass::InvalidValue>(())
    /// ```
    pub fn calls(&self) -> impl Iterator<Item = Call> + Clone + use<> {
        let is_due = self.history.due() == Some((self.seat, Phase::Calling));
        is_due
            .then(|| self.history.calling.calls(&self.rules))
            .into_iter()
            .flatten()
    }

    /// Whether this seat may push now.
    pub fn may_push(&self) -> bool {
        self.check(Call::Push).is_ok()
    }

    /// Whether this seat may declare Weis with the card that is due from it now.
    pub fn may_declare_weis(&self) -> bool {
        self.trick_to_play().is_some_and(|trick| {
            history::check_weis(&self.rules, trick, self.seat, self.hand).is_ok()
        })
    }

    /// Everything that this seat may do now; nothing unless it must act.
    pub fn actions(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        let is_due = |phase| self.history.due() == Some((self.seat, phase));

        let cards = self.playable_cards();
        let cards_with_weis = if self.may_declare_weis() {
            cards
        } else {
            CardSet::EMPTY
        };
        self.calls()
            .map(Action::Call)
            .chain(cards.iter().map(Action::Play))
            .chain(cards_with_weis.iter().map(Action::PlayWithWeis))
            .chain(is_due(Phase::Collecting).then_some(Action::Collect))
    }

    /// Checks an action as the table will, so that a client can explain a mistake without asking.
    ///
    /// ```
    /// use jass::{Contract, Rules, Table};
    ///
    /// let table = Table::new(Rules::schieber_1000(), 2019);
    /// let view = table.view(table.next_player().unwrap());
    /// assert!(view.check(Contract::Obenabe).is_ok());
    /// assert!(view.check(Contract::Misere).is_err());
    /// ```
    ///
    /// # Errors
    /// With the rule that the action breaks.
    pub fn check(&self, action: impl Into<Action>) -> Result<(), ActionError> {
        self.history
            .check(&self.rules, self.seat, self.hand, action.into())
    }
}
