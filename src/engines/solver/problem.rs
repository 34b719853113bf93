use crate::objects::{
    card::Card, card_set::CardSet, deal::Deal, errors::IllegalCard, position::Position,
};
use crate::packed::trick::LAST_TRICK_POINTS;
use crate::rules::rule_set::Rules;
use crate::table::turn::Turn;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByTeam, PlayerId, TeamId};

/// A [`Position`] to solve, and who can still earn a match bonus.
///
/// The solver takes a bare `Position` too, which has no bonus.
///
/// ```
/// use jass::solver::{Problem, Solver};
/// use jass::{CardSet, Contract, PlayerId, Position, TeamId, Trick};
///
/// let hands = ["SA SK", "S6 S7", "H6 H7", "D6 D7"].map(|hand| hand.parse::<CardSet>().unwrap());
/// let position = Position::new(hands, Trick::empty(Contract::Obenabe, 7, PlayerId::Player1)?)?;
/// let problem = Problem::new(position).with_match_bonus(TeamId::Team1, 100);
///
/// let mut solver = Solver::new();
/// assert_eq!(solver.value(position)[TeamId::Team1], 20);
/// assert_eq!(solver.value(problem)[TeamId::Team1], 120);
/// # Ok::<(), jass::InvalidValue>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    position: Position,
    match_bonus: ByTeam<u32>,
}

/// The end of a turn as one number: team 1's points from here on, or one more than all of them for its match, or -1
/// for team 2's. A match counts only if it has a bonus. Team 1 wants it high and team 2 low, but for Misère.
pub(super) type Outcome = i32;

impl Problem {
    /// `position`, without a match bonus.
    pub fn new(position: Position) -> Self {
        Self {
            position,
            match_bonus: ByTeam::default(),
        }
    }

    /// The rest of `turn`, once it has a contract, with the match bonus of `rules` for a team that has lost no trick.
    pub fn of_turn(turn: &Turn, rules: &Rules) -> Option<Self> {
        let mut problem = Self::with_open_match(turn.position().ok()?, rules);
        for winner in turn
            .history()
            .tricks()
            .filter(|trick| trick.is_full())
            .filter_map(|trick| trick.winning_player())
        {
            problem.match_bonus[winner.team().other()] = 0;
        }
        Some(problem)
    }

    /// A whole turn under `rules`.
    pub(super) fn of_deal(
        deal: Deal,
        contract: Contract,
        first_player: PlayerId,
        rules: &Rules,
    ) -> Self {
        Self::with_open_match(rules.position_of_deal(deal, contract, first_player), rules)
    }

    /// `position`, with the match bonus of `rules` open to both teams.
    pub(crate) fn with_open_match(position: Position, rules: &Rules) -> Self {
        TeamId::ALL
            .iter()
            .fold(Self::new(position), |problem, &team| {
                problem.with_match_bonus(team, rules.match_bonus())
            })
    }

    /// The same problem, in which `team` gets `points` more if it takes the current trick and all later ones.
    ///
    /// Give the bonus to each team that has lost no trick: to both at the start of a turn. A turn that is over has
    /// nothing left to earn. In Misère the bonus is a burden like all points, so a team tries to escape it.
    #[must_use]
    pub fn with_match_bonus(mut self, team: TeamId, points: u32) -> Self {
        self.match_bonus[team] = if self.position.is_over() { 0 } else { points };
        self
    }

    /// The hands and the trick.
    pub fn position(&self) -> Position {
        self.position
    }

    /// What `team` gets on top if it takes every remaining trick.
    pub fn match_bonus(&self, team: TeamId) -> u32 {
        self.match_bonus[team]
    }

    /// The problem after the next player plays `card`. A team that loses the trick loses its bonus.
    ///
    /// # Errors
    /// If the card is illegal.
    pub fn with_card_played(self, card: Card) -> Result<Self, IllegalCard> {
        let mut next = Self {
            position: self.position.with_card_played(card)?,
            ..self
        };
        if let Some((team, _)) = self.position.trick_taken_with(card) {
            next = next
                .with_match_bonus(team, self.match_bonus[team])
                .with_match_bonus(team.other(), 0);
        }
        Ok(next)
    }

    /// The problem after a playable `card`, and what turns its outcomes into outcomes of this one when added.
    pub(super) fn step(&self, card: Card) -> (Self, Outcome) {
        let next = self.with_card_played(card).expect("the card is playable");
        let Some((team, points)) = self.position.trick_taken_with(card) else {
            return (next, 0);
        };
        let is_match = next.position.is_over() && self.match_bonus[team] > 0;
        (
            next,
            if team == TeamId::Team1 {
                points as i32 + i32::from(is_match)
            } else {
                -i32::from(is_match)
            },
        )
    }

    /// The points that remain to be taken, without a bonus.
    pub(super) fn points(&self) -> i32 {
        let trick = self.position.trick();
        let cards = self
            .position
            .hands()
            .iter()
            .fold(trick.cards(), |cards, (_, hand)| {
                CardSet::union(cards, *hand)
            });
        if self.position.is_over() {
            0
        } else {
            (cards
                .iter()
                .map(|card| trick.card_points(card))
                .sum::<u32>()
                + LAST_TRICK_POINTS) as i32
        }
    }

    /// Whether the player who is due wants the outcome high.
    pub(super) fn mover_wants_high(&self) -> bool {
        let mover = self.position.next_player().expect("a card is due");
        (mover.team() == TeamId::Team1) != self.position.trick().contract().gives_points_away()
    }

    /// The lowest and the highest outcome that the rules allow.
    pub(super) fn extremes(&self) -> [Outcome; 2] {
        let has_bonus = self.match_bonus.map(|bonus| i32::from(bonus > 0));
        [
            -has_bonus[TeamId::Team2],
            self.points() + has_bonus[TeamId::Team1],
        ]
    }

    /// What each team takes in `outcome`.
    pub(super) fn value_of(&self, outcome: Outcome) -> ByTeam<u32> {
        let all = self.points();
        ByTeam::from_fn(|team| {
            let own = if team == TeamId::Team1 {
                outcome
            } else {
                all - outcome
            };
            (own.clamp(0, all) as u32).saturating_add(if own > all {
                self.match_bonus[team]
            } else {
                0
            })
        })
    }
}

impl From<Position> for Problem {
    fn from(position: Position) -> Self {
        Self::new(position)
    }
}
