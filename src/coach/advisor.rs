use super::{Reason, Verdict, explaining};
use crate::analysis::{Analysis, Judgement, ReviewedCard};
use crate::bots::SearchBot;
use crate::engines::solver::Solver;
use crate::objects::{card::Card, card_set::CardSet, invalid::InvalidValue, trick::Trick};
use crate::players::player::{PlayerError, choose_action};
use crate::table::{action::Action, referee::Table, view::View};
use crate::vocabulary::seats::PlayerId;
use std::{borrow::Borrow, collections::VecDeque};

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
    /// The action, as the table takes it. A first card declares the hand's Weis.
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

    /// The bot's action for the view's seat, with a reason.
    ///
    /// # Errors
    /// If no action is due from that seat.
    pub fn hint(&mut self, view: &View) -> Result<Hint, PlayerError> {
        let action = choose_action(&mut self.bot, view)?;
        self.remember(view.hand(), view.trick(), action);
        let reason = explaining::reason(view, action);
        Ok(Hint { action, reason })
    }

    fn remember(&mut self, hand: CardSet, trick: Option<Trick>, action: Action) {
        if let Some((trick, card)) = trick.zip(action.card()) {
            self.hinted.truncate(REMEMBERED_HINTS - 1);
            self.hinted.push_front((hand, trick, card));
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
    /// If the table has no such turn, or does not know the cards of one of the players.
    pub fn review(
        &mut self,
        table: impl Borrow<Table>,
        turn: usize,
        players: impl IntoIterator<Item = PlayerId>,
    ) -> Result<Vec<ReviewedCard>, InvalidValue> {
        let (table, players) = (table.borrow(), Vec::from_iter(players));
        let Some(played) = table.turns().get(turn) else {
            let last = table.turns().len() - 1;
            let cause = format_args!("the index is {turn}, and that of the last turn is {last}");
            return Err(InvalidValue::new("turn", cause));
        };
        let is_unknown = |player: &&PlayerId| {
            table.rules().players().contains(player) && played.dealt_hand(**player).is_empty()
        };
        if let Some(player) = players.iter().find(is_unknown) {
            let cause = format_args!("the cards of {player} are not known in it");
            return Err(InvalidValue::new("turn", cause));
        }
        let mut solver = Solver::new();
        let analysis = Analysis::limited(
            &mut solver.limited(self.solver_nodes),
            played,
            table.rules(),
        )
        .ok();

        // Going back through the game shows each card's table just as its player saw it.
        let (mut table, mut judged) = (table.clone(), Vec::new());
        while let Some((player, action)) = table.undo().filter(|_| turn < table.turns().len()) {
            if turn == table.turns().len() - 1 && players.contains(&player) {
                judged.extend(
                    action
                        .card()
                        .map(|card| self.judge(&table.view(player), card)),
                );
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

    /// Judges the card that the view's seat is about to play.
    fn judge(&mut self, view: &View, card: Card) -> ReviewedCard {
        let player = view.seat();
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
        let (best, cost, error) = self.bot.card_cost(view, card).expect(A_CARD_IS_DUE);
        // The cast turns a cost below 0 into 0.
        let points = cost as u32;
        let verdict = Verdict::of_cost(points);
        if verdict == Verdict::Good || cost < CLEAR_IN_ERRORS * error {
            return reviewed(Verdict::Good, points, None);
        }
        // A hint may search less than a review, and so choose another card.
        let hint = choose_action(&mut self.bot, view).expect(A_CARD_IS_DUE);
        match hint.card() == Some(card) {
            true => reviewed(Verdict::Good, 0, None),
            false => reviewed(
                verdict,
                points,
                Some((best, explaining::reason(view, best.into()))),
            ),
        }
    }
}
