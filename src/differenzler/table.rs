//! The referee. A table of the team games deals and referees the cards, and this one adds the predictions.

use super::event::{Event, Outcome};
use super::history::{History, Turn};
use super::rules::{Predictions, Rules};
use super::view::View;
use crate::objects::{card_set::CardSet, invalid::InvalidValue};
use crate::table::action::{Action, Phase};
use crate::table::builder::TableBuilder as TeamTableBuilder;
use crate::table::setup::{Dealing, GivenDeal};
use crate::table::{log::Log, referee::Table as TeamTable, refusal::ActionError};
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::{string::String, vec::Vec};

/// The referee of one Differenzler: a state machine for an event loop, a server or a GUI, as [`crate::Table`] is.
///
/// It knows every hand and prediction, so never show it to a player.
///
/// ```
/// use jass::differenzler::{Rules, Table};
///
/// let mut table = Table::new(Rules::standard(), 2019);
/// while let Some(player) = table.next_player() {
///     let action = table.view(player).actions().next().expect("whoever must act can");
///     table.apply(player, action)?;
/// }
/// assert_eq!(table.turns().len(), 4);
/// # Ok::<(), jass::ActionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    rules: Rules,
    pub(crate) cards: TeamTable,
    /// One for each turn of `cards`.
    turns: Vec<Turn>,
    /// With every prediction, and no hand.
    log: Log<Event>,
}

impl Table {
    /// A table that deals from `seed`, with the first turn dealt.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let cards = TeamTable::new(rules.of_the_cards(), seed);
        Self::start(rules, cards)
    }

    /// A builder for a table with names, given deals or another way of dealing.
    pub fn builder(rules: Rules, dealing: Dealing) -> TableBuilder {
        TableBuilder {
            cards: TeamTable::builder(rules.of_the_cards(), dealing),
            rules,
        }
    }

    pub(crate) fn start(rules: Rules, cards: TeamTable) -> Self {
        let mut table = Self {
            rules,
            cards,
            turns: Vec::new(),
            log: Log::new(),
        };
        table.begin_turn(ByPlayer::default());
        table
    }

    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The players' names.
    pub fn names(&self) -> &ByPlayer<String> {
        self.cards.names()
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
        let history = self.history().seen_by(seat, &self.rules);
        View {
            rules: self.rules.clone(),
            seat,
            hand: self.turn().hand(seat),
            history,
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
    pub fn latest_events(
        &self,
        seat: PlayerId,
    ) -> impl ExactSizeIterator<Item = Event> + DoubleEndedIterator + Clone {
        self.seen_by(seat, self.log.latest())
    }

    /// A number for all that a seat has seen so far, as [`crate::Table::revision`]. It gives no prediction away.
    pub fn revision(&self, seat: PlayerId) -> u64 {
        self.log.revision(seat)
    }

    /// The events that a seat has missed since it was at `revision`.
    ///
    /// `None` if something that it saw has been undone since: send it a new view, or all its events.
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
            Event::Predicted { player, .. } if !self.hears(seat, player) => Event::Predicted {
                player,
                points: None,
            },
            public => public,
        })
    }

    /// Whether `seat` learns what `player` predicts as it is said.
    fn hears(&self, seat: PlayerId, player: PlayerId) -> bool {
        seat == player || self.rules.predictions() == Predictions::Open
    }

    /// The sum of the player's penalties in all finished turns.
    pub fn total_penalty(&self, player: PlayerId) -> i32 {
        self.history().total_penalty(player)
    }

    /// How the game came out, once it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.next_player().is_none().then(|| Outcome {
            totals: self.history().totals(),
        })
    }

    /// All turns with their cards open, the current one last.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The current turn with its cards open; once the game is over, the last.
    pub fn turn(&self) -> &Turn {
        self.turns.last().expect("a table has a turn")
    }

    /// Carries out a player's action and all that follows from it: penalties, the next deal, the end of the game.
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
            .check(&self.rules, player, self.turn().hand(player), action)?;
        self.log.begin_action();
        match action {
            Action::Predict(points) => self.predict(player, points),
            _ => self.pass_to_cards(player, action),
        }
        Ok(())
    }

    /// Takes the last action back and returns it, or `None` at the start of the game.
    ///
    /// The table is then exactly as it was before that action, so its events are gone too.
    #[doc(alias = "take_back")]
    pub fn undo(&mut self) -> Option<(PlayerId, Action)> {
        let (player, action) = self
            .turns
            .iter()
            .rev()
            .find_map(|turn| turn.actions().last())?;
        self.log.undo();
        if let Action::Predict(_) = action {
            self.history_mut().predicted -= 1;
            self.history_mut().predictions[player] = None;
        } else {
            self.cards.undo();
            self.turns.truncate(self.cards.turns().len());
            self.follow_cards();
        }
        Some((player, action))
    }

    fn history(&self) -> &History {
        &self.turn().history
    }

    fn history_mut(&mut self) -> &mut History {
        &mut self.turns.last_mut().expect("a table has a turn").history
    }

    fn begin_turn(&mut self, totals: ByPlayer<i32>) {
        let dealt = self.cards.turn();
        let history = History::new(dealt.history().without_earlier_points(), totals);
        self.log.push(Event::Dealt {
            turn: history.turn_index(),
            forehand: history.forehand(),
            hand: CardSet::EMPTY,
        });
        self.log.push(Event::ContractSet {
            contract: history.contract(),
        });
        self.turns.push(Turn {
            deal: dealt.deal(),
            history,
        });
    }

    fn predict(&mut self, player: PlayerId, points: u32) {
        self.history_mut().predicted += 1;
        self.history_mut().predictions[player] = Some(points);
        for seat in PlayerId::ALL {
            if self.hears(seat, player) {
                self.log.show(Action::Predict(points), [seat]);
            }
        }
        self.log.push(Event::Predicted {
            player,
            points: Some(points),
        });
    }

    fn pass_to_cards(&mut self, player: PlayerId, action: Action) {
        let trick = self.history().trick();
        self.cards
            .apply(player, action)
            .expect("the action was checked");
        self.follow_cards();
        self.log.show(action, PlayerId::ALL);
        self.log.push(match action.card() {
            Some(card) => Event::CardPlayed { player, card },
            None => Event::TrickCollected {
                winner: player,
                trick,
            },
        });
        if let Some(penalties) = self.history().penalties {
            self.end_turn(penalties);
        }
    }

    /// Brings the current turn up to date with the table that referees the cards.
    fn follow_cards(&mut self) {
        let cards = self.cards.turns()[self.turns.len() - 1]
            .history()
            .without_earlier_points();
        let history = &mut self.turns.last_mut().expect("a table has a turn").history;
        history.cards = cards;
        history.settle(&self.rules);
    }

    fn end_turn(&mut self, penalties: ByPlayer<i32>) {
        let history = self.history();
        let (predictions, totals) = (
            history.predictions.map(Option::unwrap_or_default),
            history.totals(),
        );
        let card_points = ByPlayer::from_fn(|player| history.card_points(player));
        for (_, points) in predictions {
            self.log.show(Action::Predict(points), PlayerId::ALL);
        }
        self.log.push(Event::TurnEnded {
            predictions,
            card_points,
            penalties,
        });
        if self.cards.phase() == Phase::Over {
            self.log.push(Event::GameEnded(Outcome { totals }));
        } else {
            self.begin_turn(totals);
        }
    }
}

/// A [`Table`] in the making, from [`Table::builder`].
#[derive(Clone, Debug)]
#[must_use]
pub struct TableBuilder {
    rules: Rules,
    cards: TeamTableBuilder,
}

impl TableBuilder {
    /// Names players 1 to 4, in at most 200 characters each.
    pub fn names(self, names: [impl Into<String>; 4]) -> Self {
        Self {
            cards: self.cards.names(names),
            ..self
        }
    }

    /// Plays these deals first, at most 1000. If the game lasts longer, its [`Dealing`] takes over.
    pub fn deals(self, deals: impl IntoIterator<Item = impl Into<GivenDeal>>) -> Self {
        Self {
            cards: self.cards.deals(deals),
            ..self
        }
    }

    /// The table, with the first turn dealt.
    ///
    /// # Errors
    /// If a name or the number of deals is beyond its limit, or a deal has a contract that is no trump colour.
    pub fn build(self) -> Result<Table, InvalidValue> {
        Ok(Table::start(self.rules, self.cards.build()?))
    }
}
