use super::{Reason, Verdict, explaining};
use crate::analysis::{Analysis, Judgement, ReviewedCard};
use crate::any::AnyTable;
use crate::bots::SearchBot;
use crate::differenzler;
use crate::engines::solver::Solver;
use crate::objects::{card::Card, card_set::CardSet, invalid::InvalidValue, trick::Trick};
use crate::players::player::{PlayerError, choose_action};
use crate::table::{action::Action, view::View};
use crate::vocabulary::seats::PlayerId;
use std::collections::VecDeque;

/// A card is faulted only if its cost is this many standard errors above 0, so that the luck of the sampled deals
/// seldom decides.
const CLEAR_IN_ERRORS: f64 = 2.0;

/// More than all four players have in the longest usual game.
const REMEMBERED_HINTS: usize = 1000;

const A_CARD_IS_DUE: &str = "the table stands just before the card";

/// What a [`Coach`] would do, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hint {
    action: Action,
    reason: Reason,
}

impl Hint {
    /// The call, prediction or card, as the table takes it. A first card declares the hand's Weis.
    pub fn action(&self) -> Action {
        self.action
    }

    /// What a player would say for it.
    pub fn reason(&self) -> Reason {
        self.reason
    }
}

/// Gives hints and reviews turns, in every game.
///
/// A review never faults a card that this coach gave as a hint, or that one with the same level and budget would.
///
/// ```
/// use jass::bots::{Level, SearchBot};
/// use jass::coach::{Coach, Reason};
/// use jass::{Rules, Table};
///
/// let mut coach = Coach::new(SearchBot::new(Level::Medium, 1).with_customs());
/// let mut table = Table::new(Rules::schieber_1000(), 2019);
/// let player = table.next_player().unwrap();
///
/// let hint = coach.hint(&table.view(player))?;
/// if let Reason::StrongTrumps(trumps) = hint.reason() {
///     println!("{}: you hold {trumps}", hint.action());
/// }
/// table.apply(player, hint.action())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Coach {
    bot: SearchBot,
    solver_nodes: u64,
    /// The latest cards that were advised, with hand and trick. A search that is ended by the clock or by its caller
    /// cannot be repeated for the review.
    hinted: VecDeque<(CardSet, Trick, Card)>,
}

impl Coach {
    /// A coach with the opinions and the budget of `bot`. Its seed is not used, so that all such coaches agree.
    pub fn new(bot: SearchBot) -> Self {
        Self {
            bot: bot.with_seed(0),
            hinted: VecDeque::new(),
            solver_nodes: u64::MAX,
        }
    }

    /// Limits the solver's work for one review, as [`Solver::limited`] does. A turn that needs more has no hindsight.
    #[must_use]
    pub fn with_solver_nodes(self, solver_nodes: u64) -> Self {
        Self {
            solver_nodes,
            ..self
        }
    }

    /// The bot's call or card for the view's seat, with a reason.
    ///
    /// # Errors
    /// If no action is due from that seat.
    pub fn hint(&mut self, view: &View) -> Result<Hint, PlayerError> {
        let action = choose_action(&mut self.bot, view)?;
        self.remember(view.hand(), view.trick(), action);
        let reason = explaining::reason(view, action);
        Ok(Hint { action, reason })
    }

    /// As [`Coach::hint`], for a prediction or a card in Differenzler.
    ///
    /// # Errors
    /// If no action is due from the view's seat.
    pub fn differenzler_hint(&mut self, view: &differenzler::View) -> Result<Hint, PlayerError> {
        let action = differenzler::choose_action(&mut self.bot, view)?;
        self.remember(view.hand(), Some(view.trick()), action);
        let reason = explaining::differenzler_reason(view, action);
        Ok(Hint { action, reason })
    }

    fn remember(&mut self, hand: CardSet, trick: Option<Trick>, action: Action) {
        if let Some((trick, card)) = trick.zip(action.card()) {
            self.hinted.truncate(REMEMBERED_HINTS - 1);
            self.hinted.push_front((hand, trick, card));
        }
    }

    /// As [`Coach::hint`], for whoever must act at a table of any game. It goes by that seat's view alone.
    ///
    /// # Errors
    /// If the game is over.
    pub fn hint_at(&mut self, table: &AnyTable) -> Result<Hint, PlayerError> {
        let seat = table.next_player().ok_or_else(PlayerError::not_due)?;
        match table {
            AnyTable::Teams(table) => self.hint(&table.view(seat)),
            AnyTable::Differenzler(table) => self.differenzler_hint(&table.view(seat)),
        }
    }

    /// Judges the cards that `players` have played in the turn at index `turn`, in the order of play. Each takes up
    /// to three searches, at a low level with more iterations than a hint.
    ///
    /// The hindsight tells of the other hands, so do not show it before the turn is over.
    ///
    /// ```
    /// use jass::bots::{Level, SearchBot};
    /// use jass::coach::{Coach, Verdict};
    /// use jass::{Game, PlayerId, RandomPlayer, Rules};
    ///
    /// let mut game = Game::new(Rules::schieber_1000(), 2019, [1, 2, 3, 4].map(RandomPlayer::new));
    /// game.play_to_end()?;
    ///
    /// let mut coach = Coach::new(SearchBot::new(Level::Medium, 1));
    /// let cards = coach.review(game.table(), 0, [PlayerId::Player1])?;
    /// assert_eq!((cards.len(), cards[8].verdict()), (9, Verdict::Forced));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the table has no such turn.
    pub fn review(
        &mut self,
        table: impl Into<AnyTable>,
        turn: usize,
        players: impl IntoIterator<Item = PlayerId>,
    ) -> Result<Vec<ReviewedCard>, InvalidValue> {
        let (mut table, players) = (table.into(), Vec::from_iter(players));
        let turn_count = |table: &AnyTable| table.of_the_cards().turns().len();
        if turn >= turn_count(&table) {
            let last = turn_count(&table) - 1;
            let cause = format_args!("the index is {turn}, and that of the last turn is {last}");
            return Err(InvalidValue::new("turn", cause));
        }
        let analysis = self.hindsight(&table, turn);

        // Going back through the game shows each card's table just as its player saw it.
        let mut judged = Vec::new();
        while let Some((player, action)) = table.undo().filter(|_| turn < turn_count(&table)) {
            if turn == turn_count(&table) - 1 && players.contains(&player) {
                judged.extend(action.card().map(|card| self.judge(&table, player, card)));
            }
        }
        judged.reverse();
        for judged in &mut judged {
            let mut solved = analysis.iter().flat_map(Analysis::cards);
            judged.hindsight = solved
                .find(|it| it.card == judged.card)
                .and_then(|it| it.hindsight);
        }
        Ok(judged)
    }

    fn hindsight(&self, table: &AnyTable, turn: usize) -> Option<Analysis> {
        let AnyTable::Teams(table) = table else {
            return None;
        };
        let mut solver = Solver::new();
        let mut solver = solver.limited(self.solver_nodes);
        Analysis::limited(&mut solver, &table.turns()[turn], table.rules()).ok()
    }

    /// Judges the card that `player` is about to play at `table`.
    fn judge(&mut self, table: &AnyTable, player: PlayerId, card: Card) -> ReviewedCard {
        let view = table.of_the_cards().view(player);
        let trick = view.trick().expect(A_CARD_IS_DUE);
        let reviewed = |verdict, cost, better: Option<(Card, Reason)>| ReviewedCard {
            trick_index: trick.index(),
            player,
            card,
            judgement: Judgement {
                verdict,
                cost,
                better_card: better.map(|(card, _)| card),
            },
            reason: better.map(|(_, reason)| reason),
            hindsight: None,
        };
        if view.playable_cards().size() == 1 {
            return reviewed(Verdict::Forced, 0, None);
        } else if self.hinted.contains(&(view.hand(), trick, card)) {
            return reviewed(Verdict::Good, 0, None);
        }
        let (best, reason, cost, error) = self.compare(table, player, card);
        // The cast turns a cost below 0 into 0.
        let points = cost as u32;
        let verdict = Verdict::of_cost(points);
        if verdict == Verdict::Good || cost < CLEAR_IN_ERRORS * error {
            return reviewed(Verdict::Good, points, None);
        }
        // A hint may search less than a review, and so choose another card.
        let hint = table.choose_action(&mut self.bot).expect(A_CARD_IS_DUE);
        match hint.card() == Some(card) {
            true => reviewed(Verdict::Good, 0, None),
            false => reviewed(verdict, points, Some((best, reason))),
        }
    }

    /// The bot's card with its reason, how many points `card` promises less, and the standard error of that.
    fn compare(
        &mut self,
        table: &AnyTable,
        player: PlayerId,
        card: Card,
    ) -> (Card, Reason, f64, f64) {
        match table {
            AnyTable::Teams(table) => {
                let view = table.view(player);
                let (best, cost, error) = self.bot.card_cost(&view, card).expect(A_CARD_IS_DUE);
                (best, explaining::reason(&view, best.into()), cost, error)
            }
            AnyTable::Differenzler(table) => {
                let view = table.view(player);
                let opinion = self.bot.differenzler_card_cost(&view, card);
                let (best, cost, error) = opinion.expect(A_CARD_IS_DUE);
                (
                    best,
                    explaining::differenzler_reason(&view, best.into()),
                    cost,
                    error,
                )
            }
        }
    }
}
