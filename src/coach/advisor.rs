use super::hint::Hint;
use super::judged::{JudgedCard, Verdict};
use super::reason::Reason;
use super::{calls, cards, predictions};
use crate::analysis::Analysis;
use crate::any::AnyTable;
use crate::bots::SearchBot;
use crate::bots::sight::{Sight, missing_points};
use crate::differenzler;
use crate::engines::solver::Solver;
use crate::objects::{card::Card, invalid::InvalidValue};
use crate::players::player::{PlayerError, choose_action};
use crate::table::{action::Action, view::View};
use crate::vocabulary::seats::PlayerId;

/// From these expected costs on, in card points, a card is doubtful and a mistake.
const DOUBTFUL: f64 = 2.0;
const MISTAKE: f64 = 8.0;

/// A card is faulted only if its cost is this many standard errors above 0, so that the luck of the sampled deals
/// seldom decides.
const CLEAR_IN_ERRORS: f64 = 2.0;

const A_CARD_IS_DUE: &str = "the table stands just before the card";

/// Gives hints and reviews turns, in every game. It keeps nothing between questions.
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
}

impl Coach {
    /// A coach with the opinions and the budget of `bot`.
    pub fn new(bot: SearchBot) -> Self {
        Self {
            bot,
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
        Ok(with_reason(view, action))
    }

    /// As [`Coach::hint`], for a prediction or a card in Differenzler.
    ///
    /// # Errors
    /// If no action is due from the view's seat.
    pub fn differenzler_hint(&mut self, view: &differenzler::View) -> Result<Hint, PlayerError> {
        let action = differenzler::choose_action(&mut self.bot, view)?;
        Ok(with_differenzler_reason(view, action))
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
    /// to two searches, at a low level with more iterations than a hint.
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
    ) -> Result<Vec<JudgedCard>, InvalidValue> {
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
            judged.hindsight = solved.find(|it| it.card() == judged.card).copied();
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
    fn judge(&mut self, table: &AnyTable, player: PlayerId, card: Card) -> JudgedCard {
        let view = table.of_the_cards().view(player);
        let forced = JudgedCard {
            trick_index: view.trick().expect(A_CARD_IS_DUE).index(),
            player,
            card,
            verdict: Verdict::Forced,
            expected_cost: 0.0,
            better: None,
            hindsight: None,
        };
        if view.playable_cards().size() == 1 {
            return forced;
        }
        let (hint, cost, error) = match table {
            AnyTable::Teams(_) => {
                let (best, cost, error) = self.bot.card_cost(&view, card).expect(A_CARD_IS_DUE);
                (with_reason(&view, best.into()), cost, error)
            }
            AnyTable::Differenzler(table) => {
                let view = table.view(player);
                let opinion = self.bot.differenzler_card_cost(&view, card);
                let (best, cost, error) = opinion.expect(A_CARD_IS_DUE);
                (with_differenzler_reason(&view, best.into()), cost, error)
            }
        };
        let verdict = if cost < DOUBTFUL.max(CLEAR_IN_ERRORS * error) {
            Verdict::Good
        } else if cost < MISTAKE {
            Verdict::Doubtful
        } else {
            Verdict::Mistake
        };
        JudgedCard {
            verdict,
            expected_cost: cost.max(0.0),
            better: (verdict != Verdict::Good).then_some(hint),
            ..forced
        }
    }
}

fn with_reason(view: &View, action: Action) -> Hint {
    let reason = match (action, action.card().zip(Sight::of(view))) {
        (_, Some((card, sight))) => cards::for_team(view, &sight, card),
        (Action::Call(call), _) => calls::for_call(view, call),
        _ => Reason::OnlyChoice,
    };
    Hint { action, reason }
}

fn with_differenzler_reason(view: &differenzler::View, action: Action) -> Hint {
    let reason = match (action, action.card().zip(Sight::of_differenzler(view))) {
        (_, Some((card, sight))) => predictions::for_card(&sight, card, missing_points(view)),
        (Action::Predict(_), _) => predictions::for_prediction(view.hand(), view.contract()),
        _ => Reason::OnlyChoice,
    };
    Hint { action, reason }
}
