use super::action::{Action, Call, Phase};
use super::choices::Choices;
use super::{event::Event, history::History, refusal::ActionError, start::Start, turn::Turn};
use crate::objects::{
    card_set::CardSet, invalid::InvalidValue, score::Score, trick::Trick, turn_state::TurnState,
};
use crate::rules::{options::Calling, rule_set::Rules};
use crate::support::fault::{Fault, ensure};
use crate::vocabulary::side::{BySide, Sides};
use crate::vocabulary::{contract::Contract, seats::PlayerId, seats::TeamId};

/// All that one seat may know: the rules, its own hand and the turn's public [`History`]. Never the deal, the seed or
/// another player's hidden prediction.
///
/// A [`Table`](crate::Table) gives one for each seat. A view can also [follow](View::follow) a game by itself.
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
    pub(crate) seat: PlayerId,
    /// With no hand but this seat's.
    pub(crate) turn: Turn,
    /// A Coiffeur's contract and its caller, between the event that tells them and the one that tells the row.
    pub(super) named: Option<(PlayerId, Contract)>,
}

impl View {
    /// The view of a seat before the first deal, to [follow](View::follow) a game from there.
    pub fn new(rules: Rules, seat: PlayerId) -> Self {
        let start = Start::of_game(&rules);
        Self::of_turn(Turn::unseen(History::new(rules, start)), seat)
    }

    pub(crate) fn of_turn(turn: Turn, seat: PlayerId) -> Self {
        Self {
            seat,
            turn,
            named: None,
        }
    }

    /// The view of a seat that knows only the state and its hand, to ask a player for a card away from a table.
    ///
    /// The state plays and counts as `rules` say. The history has no calls and no earlier tricks; it takes the
    /// current trick's leader for forehand.
    ///
    /// # Errors
    /// If the hand has a card that was played, or the wrong number of cards; if the rules do not have the
    /// contract, or are not a Schieber's.
    pub fn of_state(
        rules: Rules,
        seat: PlayerId,
        hand: CardSet,
        state: TurnState,
    ) -> Result<Self, InvalidValue> {
        let view = Self::of_bare_state(rules, seat, state)
            .and_then(|view| view.holding(hand))
            .and_then(|view| {
                view.history()
                    .check_cards_played(view.turn.hands.into(), |_, _| false)?;
                Ok(view)
            });
        view.map_err(|fault| InvalidValue::new("view", fault.0))
    }

    fn of_bare_state(rules: Rules, seat: PlayerId, state: TurnState) -> Result<Self, Fault> {
        let (trick, score) = (rules.applied_to(state.trick()), state.score());
        ensure!(
            rules.calling != Calling::Coiffeur,
            "a state does not say which row of the Coiffeur is played"
        );
        ensure!(
            matches!(rules.calling, Calling::Schieber | Calling::Drawn),
            "a state is of a Schieber, and these rules are not"
        );
        ensure!(
            rules.contracts.contains(trick.contract()),
            "{} is not played under these rules",
            trick.contract()
        );
        let by_team = |points: fn(Score, TeamId) -> u32| {
            BySide::from_fn(Sides::Teams, |side| {
                points(score, side.first().team()).cast_signed()
            })
        };
        let start = Start {
            forehand: trick.player(0),
            totals: by_team(Score::game_points),
            ..Start::of_game(&rules)
        };
        let start = start.with_likely_berg(&rules);
        let mut history = History::new(rules, start);
        history.set_stoeck_cards(trick.contract());
        history.unplayed = state.unplayed_cards();
        history.count.trick = Some(trick);
        history.count.totals = by_team(Score::total_points);
        for team in TeamId::ALL {
            history.count.tricks[team.players()[0]] = score.turn_tricks(team) as u8;
        }
        history.count.is_turn_over = state.is_terminal();
        match (trick.next_player(), trick.winning_player()) {
            (Some(player), _) => history.ask(player, Phase::Playing),
            (_, Some(winner)) if !state.is_terminal() => history.ask(winner, Phase::Collecting),
            _ => history.wait(Phase::Over),
        }
        Ok(Self::of_turn(Turn::unseen(history), seat))
    }

    /// This view, which knows no hand, with the cards that its seat holds now. Whether they fit its play is not checked.
    pub(crate) fn holding(mut self, hand: CardSet) -> Result<Self, Fault> {
        let (history, seat) = (self.history(), self.seat);
        if let Some(card) = (hand - history.unplayed).first() {
            return Err(format_args!("{card} is in the hand and has been played").into());
        }
        let (held, due) = (hand.size(), history.hand_size(seat));
        ensure!(held == due, "{seat} has {held} cards and should have {due}");
        self.turn.hands[seat.index()] = hand | history.played()[seat];
        Ok(self)
    }

    /// Takes the next thing that this seat sees at a table, or that happens to real cards.
    ///
    /// All of [`Table::events`](crate::Table::events) lead to [`Table::view`](crate::Table::view). With real cards,
    /// [apply](View::apply) the actions, and tell here only what is none: [`Event::Dealt`], a drawn trump as
    /// [`Event::ContractSet`], [`Event::WeisDeclared`], [`Event::WeisShown`], [`Event::StoeckShown`], a hidden
    /// [`Event::Predicted`] and later its points, and in Bieter [`Event::CardsShown`] and [`Event::LaidAway`].
    ///
    /// ```
    /// use jass::{Event, PlayerId, Rules, View};
    ///
    /// let mut view = View::new(Rules::schieber_1000(), PlayerId::Player2);
    /// view.follow(Event::Dealt { turn: 0, forehand: PlayerId::Player1, hand: "S6 S7 SA H9 HJ D6 DK C8 C9".parse()? })?;
    /// view.apply(PlayerId::Player1, jass::Contract::Obenabe)?;
    /// assert!(view.apply(PlayerId::Player1, "SA".parse::<jass::Card>()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the event is not due, breaks a rule, or fits no deal. The view is then unchanged.
    pub fn follow(&mut self, event: Event) -> Result<(), InvalidValue> {
        let invalid = |fault: Fault| InvalidValue::new("event", fault.0);
        match (event, self.named) {
            (
                Event::ContractSet {
                    chooser: Some(player),
                    contract,
                },
                _,
            ) if self.history().awaits_row_from(player) => {
                self.named = Some((player, contract));
            }
            (Event::RowChosen { row, .. }, Some((player, contract))) => {
                self.apply(player, Call::Row { contract, row })
                    .map_err(|refusal| invalid(refusal.into()))?;
            }
            _ => {
                let mut turn = self.turn.clone();
                turn.follow(self.seat, event, None).map_err(invalid)?;
                (self.turn, self.named) = (turn, None);
            }
        }
        Ok(())
    }

    /// Takes an action of any player, in a game that this view [follows](View::follow).
    ///
    /// # Errors
    /// With the rule that the action breaks, or if no deal fits it. The view is then unchanged.
    pub fn apply(
        &mut self,
        player: PlayerId,
        action: impl Into<Action>,
    ) -> Result<(), ActionError> {
        let action = action.into();
        self.turn.check(player, action)?;
        self.turn.carry_out(player, action, None);
        self.named = None;
        Ok(())
    }

    /// The rules of the game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.turn.history.rules
    }

    /// Whose view this is.
    #[inline]
    pub fn seat(&self) -> PlayerId {
        self.seat
    }

    /// The cards that this seat holds.
    #[inline]
    pub fn hand(&self) -> CardSet {
        self.turn.hand(self.seat)
    }

    /// The cards that this seat has laid away as the King of a Bieter.
    pub fn laid_away(&self) -> CardSet {
        self.turn.laid_away().unwrap_or_default()
    }

    /// What has happened in this turn.
    #[inline]
    pub fn history(&self) -> &History {
        &self.turn.history
    }

    /// The score, unplayed cards and current trick, once a game of two teams has a contract.
    pub fn state(&self) -> Option<TurnState> {
        self.history().state()
    }

    /// The trick on the table, once there is a contract.
    #[inline]
    pub fn trick(&self) -> Option<Trick> {
        self.history().trick()
    }

    /// The contract, once there is one.
    #[inline]
    pub fn contract(&self) -> Option<Contract> {
        self.history().contract()
    }

    /// The two teams' score. [`History::totals`] has an answer in every game.
    pub fn score(&self) -> Score {
        self.history().score()
    }

    /// Who must act, if somebody must.
    #[inline]
    pub fn next_player(&self) -> Option<PlayerId> {
        self.history().next_player()
    }

    /// The kind of action that is due, from this seat or another.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.history().phase()
    }

    /// Whether this seat must act in `phase`.
    #[inline]
    pub(crate) fn is_due(&self, phase: Phase) -> bool {
        self.history().is_due(self.seat, phase)
    }

    /// The trick, if this seat must play a card to it.
    #[inline]
    pub(crate) fn trick_to_play(&self) -> Option<Trick> {
        self.history()
            .trick_due_from(self.seat)
            .filter(|_| !self.hand().is_empty())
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
    #[inline]
    pub fn playable_cards(&self) -> CardSet {
        self.trick_to_play()
            .map_or(CardSet::EMPTY, |trick| trick.playable_cards(self.hand()))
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
        let calls = self
            .is_due(Phase::Calling)
            .then(|| self.history().calling.calls(self.rules()));
        calls.into_iter().flatten()
    }

    /// Whether this seat may push now.
    pub fn may_push(&self) -> bool {
        self.check(Call::Push).is_ok()
    }

    /// Whether this seat may declare Weis with the card that is due from it now.
    #[inline]
    pub fn may_declare_weis(&self) -> bool {
        self.is_due(Phase::Playing) && self.turn.check_weis(self.seat).is_ok()
    }

    /// Everything that this seat may do now; nothing unless it must act. The King of a Bieter has 8,008 discards.
    #[inline]
    pub fn actions(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        match self.next_player() == Some(self.seat) {
            true => self.turn.choices(self.seat),
            false => Choices::NONE,
        }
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
        self.turn.check(self.seat, action.into())
    }
}

impl History {
    /// Whether `player` must call in a Coiffeur, where a contract is not all of a call.
    pub(super) fn awaits_row_from(&self, player: PlayerId) -> bool {
        self.start.open_rows.is_some() && self.is_due(player, Phase::Calling)
    }
}
