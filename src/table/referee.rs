use super::action::{Action, Call, Phase};
use super::log::Log;
use super::refusal::ActionError;
use super::setup::{Dealer, Dealing, GivenDeal, Setup};
use super::{event::Event, history::History, turn::Turn, view::View};
use crate::objects::{card::Card, card_set::CardSet, score::Score, turn_state::TurnState};
use crate::packed;
use crate::rules::coiffeur::RowSet;
use crate::rules::options::{Calling, GameEnd};
use crate::rules::rule_set::Rules;
use crate::rules::sheet::{Outcome, ScoreSheet};
use crate::rules::weis::Weis;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};
use alloc::{string::String, vec::Vec};

/// The deal, five calls and a row, four Weis, 36 cards, nine tricks, the Berg, two ends, and the sheet's entries.
const MOST_EVENTS_IN_A_TURN: usize =
    1 + 6 + 4 + 36 + 9 + 1 + 2 + ScoreSheet::MOST_ENTRIES_IN_A_TURN;

/// The referee of one game: a state machine for an event loop, a server or a GUI.
///
/// Ask [who must act](Table::next_player), send each seat its [view](Table::view) or its
/// [events](Table::latest_events), and [apply](Table::apply) what comes back. The table deals, scores and ends the
/// game by itself. It knows every hand, so never show it to a player.
///
/// ```
/// use jass::{Rules, Table};
///
/// let mut table = Table::new(Rules::schieber_1000(), 2019);
/// while let Some(player) = table.next_player() {
///     let action = table.view(player).actions().next().expect("whoever must act can");
///     table.apply(player, action)?;
/// }
/// assert!(table.outcome().is_some_and(|outcome| outcome.winner().is_some()));
/// # Ok::<(), jass::ActionError>(())
/// ```
#[doc(alias = "Referee", alias = "GameState")]
#[derive(Debug)]
pub struct Table {
    pub(crate) setup: Setup,
    dealer: Dealer,
    /// Never empty; the last is the current one.
    pub(super) turns: Vec<Turn>,
    pub(super) sheet: ScoreSheet,
    /// As all seats see them, so a deal has no hand.
    pub(super) log: Log<Event>,
}

impl Table {
    /// A table that deals from `seed`, with the first turn dealt.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::start(Setup::new(rules, Dealing::Seeded(seed)))
    }

    pub(super) fn start(setup: Setup) -> Self {
        let (sheet, dealer) = (ScoreSheet::new(&setup.rules), Dealer::new(setup.dealing));
        let mut table = Self {
            setup,
            dealer,
            turns: Vec::new(),
            sheet,
            log: Log::new(),
        };
        table.carry_starting_points();
        table.deal();
        table
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// The players' names.
    pub fn names(&self) -> &ByPlayer<String> {
        &self.setup.names
    }

    /// Who must act, unless the game is over.
    pub fn next_player(&self) -> Option<PlayerId> {
        self.history().due().map(|(player, _)| player)
    }

    /// The kind of action that is due. [`View::actions`] lists the choices.
    pub fn phase(&self) -> Phase {
        self.history().due().map_or(Phase::Over, |(_, phase)| phase)
    }

    /// What a seat may know now.
    ///
    /// ```
    /// use jass::{Rules, Table};
    ///
    /// let table = Table::new(Rules::schieber_1000(), 2019);
    /// let forehand = table.next_player().unwrap();
    /// assert!(table.view(forehand).may_push());
    /// assert_eq!(table.view(forehand.next()).actions().count(), 0);
    /// ```
    pub fn view(&self, seat: PlayerId) -> View {
        View {
            rules: self.rules().clone(),
            seat,
            hand: self.turn().hand(seat),
            history: self.history().clone(),
        }
    }

    /// Everything that a seat has seen since the game began. All seats have equally many events.
    pub fn events(
        &self,
        seat: PlayerId,
    ) -> impl ExactSizeIterator<Item = Event> + DoubleEndedIterator + Clone {
        self.seen_by(seat, self.log.all())
    }

    /// What a seat saw of the last action and all that followed from it; before any action, of the first deal.
    ///
    /// ```
    /// use jass::{Call, Event, Rules, Table};
    ///
    /// let mut table = Table::new(Rules::schieber_1000(), 2019);
    /// let forehand = table.next_player().unwrap();
    /// table.apply(forehand, Call::Push)?;
    /// assert!(table.latest_events(forehand.next()).eq([Event::Pushed { player: forehand }]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn latest_events(
        &self,
        seat: PlayerId,
    ) -> impl ExactSizeIterator<Item = Event> + DoubleEndedIterator + Clone {
        self.seen_by(seat, self.log.latest())
    }

    /// A number for all that a seat has seen so far, to send along with its events.
    ///
    /// It changes with every action and goes back with every undo. It is the same after saving and loading, and
    /// below 2⁵³, so JavaScript holds it exactly.
    pub fn revision(&self, seat: PlayerId) -> u64 {
        self.log.revision(seat)
    }

    /// The events that a seat has missed since it was at `revision`.
    ///
    /// `None` if something that it saw has been undone since: send it a new view, or all its events.
    ///
    /// ```
    /// use jass::{Contract, Rules, Table};
    ///
    /// let mut table = Table::new(Rules::schieber_1000(), 2019);
    /// let seat = table.next_player().unwrap();
    /// let at_start = table.revision(seat);
    /// table.apply(seat, Contract::Obenabe)?;
    /// let at_obenabe = table.revision(seat);
    ///
    /// table.undo();
    /// table.apply(seat, Contract::Undenufe)?;
    /// assert!(table.events_since(seat, at_obenabe).is_none());
    /// assert_eq!(table.events_since(seat, at_start).unwrap().len(), 1);
    /// # Ok::<(), jass::ActionError>(())
    /// ```
    #[doc(alias = "catch_up")]
    pub fn events_since(
        &self,
        seat: PlayerId,
        revision: u64,
    ) -> Option<impl ExactSizeIterator<Item = Event> + DoubleEndedIterator + Clone> {
        Some(self.seen_by(seat, self.log.since(seat, revision)?))
    }

    fn seen_by(
        &self,
        seat: PlayerId,
        events: &[Event],
    ) -> impl ExactSizeIterator<Item = Event> + DoubleEndedIterator + Clone {
        events.iter().map(move |&event| match event {
            Event::Dealt { turn, forehand, .. } => Event::Dealt {
                turn,
                forehand,
                hand: self.turns[turn].deal.hand(seat),
            },
            public => public,
        })
    }

    /// The score with multipliers, Weis and Stöck, as on the sheet.
    pub fn score(&self) -> Score {
        self.history().score()
    }

    /// Every point so far, itemised.
    pub fn sheet(&self) -> &ScoreSheet {
        &self.sheet
    }

    /// How the game came out, once it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.history().game_over.then(|| self.final_outcome())
    }

    /// All turns with their cards open, the current one last.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The current turn with its cards open; once the game is over, the last.
    pub fn turn(&self) -> &Turn {
        self.turns.last().expect("a table has a turn")
    }

    /// Carries out a player's action and all that follows from it: scoring, the next deal, the end of the game.
    ///
    /// ```
    /// use jass::{Contract, Phase, Rules, Table};
    ///
    /// let mut table = Table::new(Rules::schieber_1000(), 2019);
    /// let forehand = table.next_player().unwrap();
    /// assert!(table.apply(forehand.next(), Contract::Obenabe).is_err());
    /// table.apply(forehand, Contract::Obenabe)?;
    /// assert_eq!(table.phase(), Phase::Playing);
    /// # Ok::<(), jass::ActionError>(())
    /// ```
    ///
    /// # Errors
    /// With the rule that the action breaks. The table is then unchanged.
    pub fn apply(
        &mut self,
        player: PlayerId,
        action: impl Into<Action>,
    ) -> Result<(), ActionError> {
        let action = action.into();
        self.history()
            .check(self.rules(), player, self.turn().hand(player), action)?;
        self.carry_out(player, action);
        Ok(())
    }

    /// Takes the last action back and returns it, or `None` at the start of the game.
    ///
    /// The table is then exactly as it was before that action, so its events are gone too.
    /// [`Table::events_since`] tells which seats had seen them.
    ///
    /// ```
    /// use jass::{Call, Rules, Table};
    ///
    /// let mut table = Table::new(Rules::schieber_1000(), 2019);
    /// let forehand = table.next_player().unwrap();
    /// table.apply(forehand, Call::Push)?;
    /// assert_eq!(table.undo(), Some((forehand, Call::Push.into())));
    /// assert_eq!(table.undo(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "take_back")]
    pub fn undo(&mut self) -> Option<(PlayerId, Action)> {
        let acted_in = self
            .turns
            .iter()
            .rposition(|turn| turn.actions().next().is_some())?;
        // Deal that turn again, and replay all but its last action.
        let mut actions: Vec<_> = self.turns[acted_in].actions().collect();
        let undone = actions.pop();
        self.log.truncate(self.turns[acted_in].log_before);
        self.sheet.truncate(self.turns[acted_in].first_entry);
        self.turns.truncate(acted_in);

        self.deal();
        actions
            .into_iter()
            .for_each(|(player, action)| self.carry_out(player, action));
        undone
    }

    pub(super) fn history(&self) -> &History {
        &self.turn().history
    }

    pub(super) fn history_mut(&mut self) -> &mut History {
        &mut self.turns.last_mut().expect("a table has a turn").history
    }

    pub(super) fn state(&self) -> TurnState {
        self.history()
            .state
            .expect("cards are played under a contract")
    }

    pub(super) fn contract(&self) -> Contract {
        self.state().trick().contract()
    }

    fn carry_out(&mut self, player: PlayerId, action: Action) {
        self.log.begin_action();
        self.log.show(action, PlayerId::ALL);
        match action {
            Action::Call(Call::Push) => {
                self.history_mut().calling = self.history().calling.pushed();
                self.log.push(Event::Pushed { player });
            }
            Action::Call(Call::Contract(contract)) => self.set_contract(contract, Some(player)),
            Action::Call(Call::Row { contract, row }) => {
                self.history_mut().row = Some(row);
                self.set_contract(contract, Some(player));
                self.log.push(Event::RowChosen {
                    team: player.team(),
                    row,
                });
            }
            Action::Play(card) => self.play(player, card),
            Action::PlayWithWeis(card) => {
                let best = Weis::best(self.turn().hand(player), self.rules().weis, self.contract());
                let points = best.map_or(0, Weis::points);
                self.history_mut().declared[player] = points;
                self.log.push(Event::WeisDeclared { player, points });
                self.play(player, card);
            }
            Action::Collect => self.collect(player),
            Action::Predict(_) => unreachable!("no prediction is ever due here"),
        }
    }

    fn deal(&mut self) {
        let (turn, rules) = (self.turns.len(), &self.setup.rules);
        let mut drawn = None;
        let mut draw = || *drawn.get_or_insert_with(|| self.dealer.draw(turn));
        let given = self
            .setup
            .given
            .get(turn)
            .copied()
            .unwrap_or_else(|| GivenDeal::new(draw().0));
        let contract = given
            .contract
            .or_else(|| (rules.calling() == Calling::Drawn).then(|| draw().1.into()));

        let fixed_forehand = given
            .forehand
            .or_else(|| self.turns.last().map(|last| last.history.forehand.next()));
        let opening_card = rules.opening_card().filter(|_| fixed_forehand.is_none());
        let forehand = fixed_forehand
            .or(opening_card.map(|card| given.deal.holder(card)))
            .unwrap_or(PlayerId::Player1);
        let [team_1, team_2] = TeamId::ALL.map(|team| (0, 0, self.sheet.total_points(team)));
        let mut history = History::new(turn, forehand, Score(packed::score::pack(team_1, team_2)));
        history.opening_card = opening_card;
        history.calling.open_rows = match self.turns.last() {
            Some(last) => last.history.rows_left(),
            None => (rules.calling() == Calling::Coiffeur)
                .then(|| [RowSet::first(rules.rows().len()); 2].into()),
        };

        let (log_before, first_entry) = (self.log.length(), self.sheet.entries().len());
        self.turns.push(Turn {
            deal: given.deal,
            history,
            log_before,
            first_entry,
        });
        self.make_room_for_a_turn();
        self.log.push(Event::Dealt {
            turn,
            forehand,
            hand: CardSet::EMPTY,
        });
        if let Some(contract) = contract {
            self.set_contract(contract, None);
        }
    }

    /// So that playing a card never allocates.
    fn make_room_for_a_turn(&mut self) {
        self.log.make_room_for_a_turn(MOST_EVENTS_IN_A_TURN);
        self.sheet.make_room_for_a_turn();
    }

    fn set_contract(&mut self, contract: Contract, chooser: Option<PlayerId>) {
        let rules = self.rules().clone();
        self.history_mut().set_contract(&rules, contract, chooser);
        self.log.push(Event::ContractSet { chooser, contract });
        self.settle();
    }

    fn play(&mut self, player: PlayerId, card: Card) {
        self.history_mut().state = Some(
            self.state()
                .with_new_card_played(card)
                .expect("the card was checked"),
        );
        self.log.push(Event::CardPlayed { player, card });
        self.score_stoeck_among(!self.state().unplayed_cards());
    }

    fn collect(&mut self, winner: PlayerId) {
        let trick = self.state().trick();
        self.history_mut().collected[trick.index()] = Some(trick);
        self.log.push(Event::TrickCollected { winner, trick });
        self.count_trick(winner.team());
        if trick.is_last() && !self.history().game_over {
            if self.rules().end() == GameEnd::Turns(self.turns.len() as u32) {
                self.end_game()
            } else {
                self.deal()
            }
        }
    }

    pub(super) fn end_game(&mut self) {
        self.history_mut().game_over = true;
        self.log.push(Event::GameEnded(self.final_outcome()));
    }
}

// A derived clone would lose the room for the rest of the turn.
impl Clone for Table {
    fn clone(&self) -> Self {
        let (setup, dealer, turns) = (self.setup.clone(), self.dealer.clone(), self.turns.clone());
        let mut table = Self {
            setup,
            dealer,
            turns,
            sheet: self.sheet.clone(),
            log: self.log.clone(),
        };
        table.make_room_for_a_turn();
        table
    }
}

/// Tables are equal if the same game has been played at them so far, and they would deal alike from here on.
impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.setup, &other.setup);
        let played = self.turns.len();
        (&ours.rules, &ours.names, ours.dealing) == (&theirs.rules, &theirs.names, theirs.dealing)
            && ours
                .given
                .iter()
                .skip(played)
                .eq(theirs.given.iter().skip(played))
            && (&self.turns, &self.sheet, &self.log) == (&other.turns, &other.sheet, &other.log)
    }
}

impl Eq for Table {}
