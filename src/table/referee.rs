use super::action::{Action, Phase};
use super::log::{Input, Log, Place};
use super::refusal::ActionError;
use super::setup::{Dealer, Dealing, Setup, check_name};
use super::start::Start;
use super::{event::Event, history::History, turn::Turn, view::View};
use crate::objects::{card_set::CardSet, invalid::InvalidValue, score::Score};
use crate::rules::results::Outcome;
use crate::rules::{rule_set::Rules, sheet::ScoreSheet};
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};
use alloc::{string::String, vec::Vec};

/// Room for all but the longest auctions: 36 cards, 12 tricks, and a few calls.
const INPUTS_IN_A_TURN: usize = 56;
/// Twelve tricks, a match, Stöck, laid-away cards, and four Weis for each of two partners.
const ENTRIES_IN_A_TURN: usize = 23;
/// Those, and a few for the deal, the declarations and the end.
const EVENTS_IN_A_TURN: usize = INPUTS_IN_A_TURN + ENTRIES_IN_A_TURN + 12;

/// The referee of one game, of any kind: a state machine for an event loop, a server or a GUI.
///
/// Ask [who must act](Table::next_player), send each seat its [view](Table::view) or its
/// [events](Table::latest_events), and [apply](Table::apply) what comes back. The table deals, scores and ends the
/// game by itself. It knows every hand, so never show it to a player. With [`Dealing::Real`] it deals nothing, and
/// [keeps the score](Table::write_turn) for people with real cards.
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
    pub(super) log: Log,
}

impl Table {
    /// A table that deals from `seed`, with the first turn dealt.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::start(Setup::new(rules, Dealing::Seeded(seed)))
    }

    pub(super) fn start(setup: Setup) -> Self {
        let mut table = Self {
            dealer: Dealer::new(setup.dealing),
            turns: Vec::new(),
            sheet: ScoreSheet {
                entries: Vec::new(),
                totals: Start::of_game(&setup.rules).totals,
                berg: None,
            },
            log: Log::default(),
            setup,
        };
        table.deal();
        table
    }

    /// A new table with the same rules and names, for the next game.
    pub fn rematch(&self, dealing: Dealing) -> Self {
        Self::start(Setup {
            names: self.setup.names.clone(),
            ..Setup::new(self.rules().clone(), dealing)
        })
    }

    /// The rules of the game.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// Where the cards come from. Whoever knows a seed knows every hand.
    pub fn dealing(&self) -> Dealing {
        self.setup.dealing
    }

    /// The players' names.
    pub fn names(&self) -> &ByPlayer<String> {
        &self.setup.names
    }

    /// Gives a seat another name, as when a bot takes over for somebody who has left.
    ///
    /// # Errors
    /// If the name is longer than 200 characters, or the game has no such player.
    pub fn rename(&mut self, seat: PlayerId, name: impl Into<String>) -> Result<(), InvalidValue> {
        let name = name.into();
        check_name(self.rules(), seat, &name)?;
        self.setup.names[seat] = name;
        Ok(())
    }

    /// Who must act, unless the game is over or waits for [real cards](Dealing::Real) to be told.
    #[inline]
    pub fn next_player(&self) -> Option<PlayerId> {
        self.history().next_player()
    }

    /// The kind of action that is due. [`View::actions`] lists the choices.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.history().phase()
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
    #[inline]
    pub fn view(&self, seat: PlayerId) -> View {
        self.turn().view(seat)
    }

    /// The two teams' score. [`ScoreSheet::totals`] has an answer in every game.
    pub fn score(&self) -> Score {
        self.history().score()
    }

    /// Every point so far, itemised.
    pub fn sheet(&self) -> &ScoreSheet {
        &self.sheet
    }

    /// How the game came out, once it is over.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.history().outcome()
    }

    /// All turns with their cards open, the current one last.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The current turn with its cards open; once the game is over, the last.
    #[inline]
    pub fn turn(&self) -> &Turn {
        self.turns.last().expect("a table has a turn")
    }

    #[inline]
    pub(crate) fn history(&self) -> &History {
        &self.turn().history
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
        self.act(player, action.into())
    }

    fn act(&mut self, player: PlayerId, action: Action) -> Result<(), ActionError> {
        let turn = self.turns.last_mut().expect("a table has a turn");
        turn.check(player, action)?;
        let first = self.log.events.len();
        self.log.inputs.push((Input::Action(player, action), first));
        turn.carry_out(player, action, Some(&mut self.log.events));
        // Most actions are a card that brings nothing else about.
        if action.card().is_none() || self.log.events.len() > first + 1 {
            self.go_on(first);
        }
        Ok(())
    }

    /// Copies to the sheet what the events from `first` on have scored, and deals if they have ended the turn.
    pub(super) fn go_on(&mut self, first: usize) {
        let scored = self.log.events[first..]
            .iter()
            .filter_map(|event| match event {
                Event::Scored(entry) => Some(entry),
                _ => None,
            });
        self.sheet.entries.extend(scored);
        let history = &self.turns.last().expect("a table has a turn").history;
        (self.sheet.totals, self.sheet.berg) = (history.totals(), history.count.berg);
        if history.is_turn_over() && history.outcome().is_none() {
            self.deal();
        }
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
        self.undo_last(|_, _| true)
    }

    /// Takes back a seat's last choice and all that came after it, and returns that choice. Collecting a trick is none.
    /// If the seat has made no choice, nothing changes.
    pub fn undo_choice(&mut self, seat: PlayerId) -> Option<Action> {
        let undone = self.undo_last(|player, action| player == seat && action != Action::Collect);
        undone.map(|(_, action)| action)
    }

    fn undo_last(
        &mut self,
        is_wanted: impl Fn(PlayerId, Action) -> bool,
    ) -> Option<(PlayerId, Action)> {
        let mut inputs = self.log.inputs.iter().enumerate().rev();
        let (mut place, undone) = inputs.find_map(|(place, &(input, _))| match input {
            Input::Action(player, action) if is_wanted(player, action) => {
                Some((place, (player, action)))
            }
            _ => None,
        })?;
        // A Weis that was told goes with its card.
        if let Some(&(Input::Told(told), _)) = self.log.inputs[..place].last() {
            place -= usize::from(matches!(
                self.log.told[told],
                (_, Event::WeisDeclared { .. })
            ));
        }
        self.rewind_to(place);
        Some(undone)
    }

    /// Goes back to before the input at `place`: deals its turn again, and repeats what came earlier in it.
    pub(super) fn rewind_to(&mut self, place: usize) {
        let index = self.log.turns.partition_point(|turn| turn.input <= place) - 1;
        let kept = place - self.log.turns[index].input;
        let inputs: Vec<_> = self.inputs_of(index).take(kept).collect();
        self.forget_from(index);
        self.deal();
        for input in inputs {
            self.repeat(input).expect("the table has taken this before");
        }
    }

    /// Forgets the turn at `index` and all after it.
    pub(super) fn forget_from(&mut self, index: usize) {
        self.sheet
            .entries
            .truncate(self.log.forget_from(index).entry);
        self.turns.truncate(index);
    }

    /// Begins the next turn.
    fn deal(&mut self) {
        let (log, rules) = (&mut self.log, &self.setup.rules);
        let first = log.events.len();
        log.turns.push(Place {
            event: first,
            input: log.inputs.len(),
            told: log.told.len(),
            entry: self.sheet.entries.len(),
        });
        let start = self
            .turns
            .last()
            .map_or_else(|| Start::of_game(rules), |last| last.history.next_start());
        let cards = self.setup.cards_for(start, &mut self.dealer);
        let forehand = cards.forehand.unwrap_or(start.forehand);
        self.turns.push(Turn {
            history: History::new(rules.clone(), Start { forehand, ..start }),
            hands: cards.hands.into_array(),
        });
        self.make_room_for_a_turn();

        let turn = self.turns.last_mut().expect("a turn was just dealt");
        let mut step = turn.step(Some(&mut self.log.events));
        if start.turn == 0 {
            // The higher total is written first, so that it gets the Berg if both are past it.
            let (points, mut teams) = (self.setup.starting_points, TeamId::ALL);
            teams.sort_by_key(|&team| core::cmp::Reverse(points[team]));
            let ahead = teams.into_iter().filter(|&team| points[team] > 0);
            ahead.for_each(|team| step.carry(team.into(), points[team]));
        }
        step.tell(Event::Dealt {
            turn: start.turn,
            forehand,
            hand: CardSet::EMPTY,
        });
        if !cards.shown.is_empty() {
            step.turn_up(cards.shown);
        }
        if let Some(contract) = cards.contract {
            step.set_contract(contract, None);
        }
        self.go_on(first);
    }

    /// So that playing a card never allocates.
    fn make_room_for_a_turn(&mut self) {
        self.log.events.reserve(EVENTS_IN_A_TURN);
        self.log.inputs.reserve(INPUTS_IN_A_TURN);
        self.sheet.entries.reserve(ENTRIES_IN_A_TURN);
    }
}

// A derived clone would lose the room for the rest of the turn.
impl Clone for Table {
    fn clone(&self) -> Self {
        let mut table = Self {
            setup: self.setup.clone(),
            dealer: self.dealer.clone(),
            turns: self.turns.clone(),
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
            && (&self.turns, &self.sheet, &self.log.events)
                == (&other.turns, &other.sheet, &other.log.events)
    }
}

impl Eq for Table {}
