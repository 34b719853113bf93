use super::card::{Judgement, ReviewedCard};
use crate::coach::Verdict;
use crate::engines::solver::{Limited, Problem, Solver, Stopped};
use crate::objects::{invalid::InvalidValue, position::Position, trick::Trick};
use crate::rules::rule_set::Rules;
use crate::table::turn::Turn;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, ByTeam, PlayerId};
use alloc::vec::Vec;

/// A turn's cards, each against best play in hindsight, with all hands seen. It displays as a table.
///
/// Points are those of the tricks and the match bonus, as if the turn were played to its end. Weis, Stöck and
/// multipliers are left out, and the call is not judged. In Misère a team's points are those that it scores, which
/// the other team has taken. In Coiffeur both teams have points here, though only the callers write theirs.
///
/// ```
/// use jass::{Game, RandomPlayer, Rules, analysis::Analysis, solver::Solver};
///
/// let mut game = Game::new(Rules::schieber_1000(), 2019, [1, 2, 3, 4].map(RandomPlayer::new));
/// game.play_to_end()?;
/// let table = game.table();
///
/// let analysis = Analysis::new(&mut Solver::new(), &table.turns()[0], table.rules());
/// let worst = analysis.cards().iter().max_by_key(|card| card.cost()).unwrap();
/// println!("{} cost {}; {} was better", worst.card(), worst.cost(), worst.better_card().unwrap());
/// assert!(analysis.svg(table.names()).to_string().starts_with("<svg"));
/// # Ok::<(), jass::GameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    contract: Option<Contract>,
    tricks: Vec<Trick>,
    cards: Vec<ReviewedCard>,
    values: Vec<ByTeam<u32>>,
    /// Why the solver cannot take the turn.
    pub(super) fault: Option<InvalidValue>,
}

impl Analysis {
    /// Analyses the cards played so far in `turn`, with the match bonus of `rules`.
    ///
    /// The solver needs two teams and all four hands. Any other turn gives an analysis without cards, which displays
    /// the cause, and which [`Analysis::checked`] turns into an error.
    pub fn new(solver: &mut Solver, turn: &Turn, rules: &Rules) -> Self {
        solver.unlimited(|solver| Self::limited(solver, turn, rules))
    }

    /// As [`Analysis::new`], on a budget.
    ///
    /// # Errors
    /// If the search is stopped. The bounds are those of the turn before its first card.
    pub fn limited(solver: &mut Limited<'_>, turn: &Turn, rules: &Rules) -> Result<Self, Stopped> {
        let fault = fault_in(turn).map(|cause| InvalidValue::new("turn for an analysis", cause));
        let tricks: Vec<Trick> = turn
            .history()
            .tricks()
            .filter(|_| fault.is_none())
            .collect();
        let mut hands = ByPlayer::from_fn(|player| turn.dealt_hand(player));
        let (mut cards, mut values) = (Vec::new(), Vec::new());
        if let Some((trick, ..)) = tricks.first().and_then(|trick| trick.steps().next()) {
            let first = Problem::with_open_match(Position { hands, trick }, rules);
            let steps = || tricks.iter().flat_map(|trick| trick.steps());
            let solved = solver.judge(&first, steps().map(|(.., card)| card))?;
            for ((trick, player, card), solved) in steps().zip(solved) {
                let scored = |taken: ByTeam<u32>| {
                    ByTeam::from_fn(|team| taken[trick.contract().scorer(team)])
                };
                let [before, after] = solved.values.map(scored);
                let (own, other) = (player.team(), player.team().other());
                let cost = (before[own] - after[own]).max(after[other] - before[other]);
                let verdict = match trick.playable_cards(hands[player]).size() {
                    1 => Verdict::Forced,
                    _ => Verdict::of_cost(cost),
                };
                let judgement = Judgement {
                    verdict,
                    cost,
                    better_card: solved.better,
                };
                cards.push(ReviewedCard {
                    trick_index: trick.index(),
                    player,
                    card,
                    judgement,
                    reason: None,
                    hindsight: Some(judgement),
                });
                if values.is_empty() {
                    values.push(before);
                }
                values.push(after);
                hands[player] = hands[player].remove(card);
            }
        }
        Ok(Self {
            contract: turn.history().contract(),
            tricks,
            cards,
            values,
            fault,
        })
    }

    /// This analysis, if the solver could take its turn.
    ///
    /// # Errors
    /// In a game without two teams, or with real cards.
    pub fn checked(self) -> Result<Self, InvalidValue> {
        self.fault.clone().map_or(Ok(self), Err)
    }

    /// The cards in the order of play, four to a trick.
    pub fn cards(&self) -> &[ReviewedCard] {
        &self.cards
    }

    /// Each team's points for the whole turn with best play from here on: before the first card, and after each card.
    pub fn values(&self) -> &[ByTeam<u32>] {
        &self.values
    }

    /// What all the cards of `player` cost together.
    pub(super) fn total_cost(&self, player: PlayerId) -> u32 {
        self.cards
            .iter()
            .filter(|card| card.player == player)
            .map(ReviewedCard::cost)
            .sum()
    }

    pub(super) fn contract(&self) -> Option<Contract> {
        self.contract
    }

    /// Each trick that has a card, with its cards.
    pub(super) fn tricks(&self) -> impl Iterator<Item = (Trick, &[ReviewedCard])> {
        self.tricks.iter().copied().zip(self.cards.chunks(4))
    }
}

fn fault_in(turn: &Turn) -> Option<&'static str> {
    match turn.history().rules().has_teams() {
        false => Some("the solver plays two teams against each other, and this game has none"),
        true => turn
            .deal()
            .is_none()
            .then_some("the solver needs all four hands, and they are not known"),
    }
}
