use crate::engines::solver::{Limited, Problem, Solver, Stopped};
use crate::objects::{card::Card, position::Position, trick::Trick};
use crate::rules::rule_set::Rules;
use crate::table::turn::Turn;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByTeam, PlayerId};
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
}

impl Analysis {
    /// Analyses the cards played so far in `turn`, with the match bonus of `rules`.
    pub fn new(solver: &mut Solver, turn: &Turn, rules: &Rules) -> Self {
        solver.unlimited(|solver| Self::limited(solver, turn, rules))
    }

    /// As [`Analysis::new`], on a budget.
    ///
    /// # Errors
    /// If the search is stopped. The bounds are those of the turn before its first card.
    pub fn limited(solver: &mut Limited<'_>, turn: &Turn, rules: &Rules) -> Result<Self, Stopped> {
        let tricks: Vec<Trick> = turn.history().tricks().collect();
        let mut cards = Vec::new();
        if let Some((trick, ..)) = tricks.first().and_then(|trick| trick.steps().next()) {
            let first = Problem::with_open_match(
                Position {
                    hands: turn.deal().hands(),
                    trick,
                },
                rules,
            );
            let plays = tricks.iter().flat_map(|trick| trick.plays());
            let verdicts = solver.judge(&first, plays.clone().map(|(_, card)| card))?;
            cards.extend(plays.zip(verdicts).map(|((player, card), verdict)| {
                let scored = |taken: ByTeam<u32>| {
                    ByTeam::from_fn(|team| taken[trick.contract().scorer(team)])
                };
                let [before, after] = verdict.values.map(scored);
                ReviewedCard {
                    player,
                    card,
                    better_card: verdict.better,
                    before,
                    after,
                }
            }));
        }
        Ok(Self {
            contract: turn.history().contract(),
            tricks,
            cards,
        })
    }

    /// The cards in the order of play, four to a trick.
    pub fn cards(&self) -> &[ReviewedCard] {
        &self.cards
    }

    /// What all the cards of `player` cost together.
    pub fn total_cost(&self, player: PlayerId) -> u32 {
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

/// One card of an [`Analysis`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReviewedCard {
    player: PlayerId,
    card: Card,
    better_card: Option<Card>,
    before: ByTeam<u32>,
    after: ByTeam<u32>,
}

impl ReviewedCard {
    /// Who played it.
    pub fn player(&self) -> PlayerId {
        self.player
    }

    /// The card played.
    pub fn card(&self) -> Card {
        self.card
    }

    /// The points that the player's team lost by it, or those that the other team gained if that is more, as it is
    /// when the card gives a match away. A best card costs 0.
    pub fn cost(&self) -> u32 {
        let (own, other) = (self.player.team(), self.player.team().other());
        (self.before[own] - self.after[own]).max(self.after[other] - self.before[other])
    }

    /// A card that would have cost nothing, if this one has a cost. There may be others as good.
    pub fn better_card(&self) -> Option<Card> {
        self.better_card
    }

    /// Each team's points for the whole turn, with best play from before this card.
    pub fn value_before(&self) -> ByTeam<u32> {
        self.before
    }

    /// Each team's points for the whole turn, with best play after this card.
    pub fn value_after(&self) -> ByTeam<u32> {
        self.after
    }
}
