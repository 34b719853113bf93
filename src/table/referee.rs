use super::action::{Action, ActionError, Call, Phase};
use super::setup::{Dealer, Dealing, GivenDeal, Setup, TableBuilder};
use super::{event::Event, history::History, turn::Turn, view::View};
use crate::objects::{card::Card, card_set::CardSet, score::Score, turn_state::TurnState};
use crate::packed;
use crate::rules::options::{Calling, GameEnd, Rules};
use crate::rules::sheet::{Outcome, ScoreSheet};
use crate::rules::weis::Weis;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};
use alloc::{string::String, vec::Vec};

/// The deal, two calls, four Weis, 36 cards, nine tricks, the sheet's entries, the Berg and two ends.
const MOST_EVENTS_IN_A_TURN: usize = 55 + ScoreSheet::MOST_ENTRIES_IN_A_TURN;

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
    turns: Vec<Turn>,
    pub(super) sheet: ScoreSheet,
    /// As all seats see them, so a deal has no hand.
    pub(super) events: Vec<Event>,
    /// How many events there were before the last action.
    earlier_events: usize,
}

impl Table {
    /// A table that deals from `seed`, with the first turn dealt.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::start(Setup::new(rules, Dealing::Seeded(seed)))
    }

    /// A builder for a table with names, given deals, starting points or another way of dealing.
    pub fn builder(rules: Rules, dealing: Dealing) -> TableBuilder {
        TableBuilder(Setup::new(rules, dealing))
    }

    pub(super) fn start(setup: Setup) -> Self {
        let (sheet, dealer) = (ScoreSheet::new(&setup.rules), Dealer::new(setup.dealing));
        let mut table = Self {
            setup,
            dealer,
            turns: Vec::new(),
            sheet,
            events: Vec::new(),
            earlier_events: 0,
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
        self.events_from(0, seat)
    }

    /// What a seat saw of the last action and all that followed from it; before any action, of the first deal.
    pub fn latest_events(
        &self,
        seat: PlayerId,
    ) -> impl ExactSizeIterator<Item = Event> + DoubleEndedIterator + Clone {
        self.events_from(self.earlier_events, seat)
    }

    fn events_from(
        &self,
        first: usize,
        seat: PlayerId,
    ) -> impl ExactSizeIterator<Item = Event> + DoubleEndedIterator + Clone {
        self.events[first..].iter().map(move |&event| match event {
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
        self.history().game_over.then(|| self.sheet.outcome())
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
    /// The table is then exactly as it was before that action, so its events are gone too: send the seats new views.
    #[doc(alias = "take_back")]
    pub fn undo(&mut self) -> Option<(PlayerId, Action)> {
        let mut acted_in = self
            .turns
            .iter()
            .rposition(|turn| turn.actions().next().is_some())?;
        // The turn before is replayed too, so that the latest events are right when this turn has no action left.
        acted_in = acted_in.saturating_sub(1);
        let mut actions: Vec<_> = self.turns[acted_in..]
            .iter()
            .flat_map(Turn::actions)
            .collect();
        let undone = actions.pop();
        self.events.truncate(self.turns[acted_in].first_event);
        self.sheet.truncate(self.turns[acted_in].first_entry);
        self.turns.truncate(acted_in);
        self.earlier_events = 0;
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

    fn carry_out(&mut self, player: PlayerId, action: Action) {
        self.earlier_events = self.events.len();
        match action {
            Action::Call(Call::Push) => {
                self.history_mut().pushed = true;
                self.events.push(Event::Pushed { player });
            }
            Action::Call(Call::Contract(contract)) => self.set_contract(contract, Some(player)),
            Action::Play(card) => self.play(player, card),
            Action::PlayWithWeis(card) => {
                let best = Weis::best(
                    self.turn().hand(player),
                    self.rules().weis(),
                    self.state().trick().contract(),
                );
                let points = best.map_or(0, Weis::points);
                self.history_mut().declared[player] = points;
                self.events.push(Event::WeisDeclared { player, points });
                self.play(player, card);
            }
            Action::Collect => self.collect(player),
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
        let history = History {
            opening_card,
            ..History::new(turn, forehand, Score(packed::score::pack(team_1, team_2)))
        };

        let (first_event, first_entry) = (self.events.len(), self.sheet.entries().len());
        self.turns.push(Turn {
            deal: given.deal,
            history,
            first_event,
            first_entry,
        });
        self.make_room_for_a_turn();
        self.events.push(Event::Dealt {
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
        self.events.reserve(MOST_EVENTS_IN_A_TURN);
        self.sheet.make_room_for_a_turn();
    }

    fn set_contract(&mut self, contract: Contract, chooser: Option<PlayerId>) {
        let rules = self.rules().clone();
        self.history_mut().set_contract(&rules, contract, chooser);
        self.events.push(Event::ContractSet { chooser, contract });
        self.settle();
    }

    fn play(&mut self, player: PlayerId, card: Card) {
        self.history_mut().state = Some(
            self.state()
                .with_new_card_played(card)
                .expect("the card was checked"),
        );
        self.events.push(Event::CardPlayed { player, card });
        self.count_played_stoeck();
    }

    fn collect(&mut self, winner: PlayerId) {
        let trick = self.state().trick();
        self.history_mut().collected[trick.index()] = Some(trick);
        self.events.push(Event::TrickCollected { winner, trick });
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
        self.events.push(Event::GameEnded(self.sheet.outcome()));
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
            events: self.events.clone(),
            ..*self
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
            && (&self.turns, &self.sheet, &self.events)
                == (&other.turns, &other.sheet, &other.events)
    }
}

impl Eq for Table {}
