//! What a turn takes over from those before it.

use super::action::Phase;
use super::auction::Auction;
use super::calling::CallingRound;
use super::count::{Count, LastCount, Stoeck};
use super::history::History;
use crate::objects::card_set::CardSet;
use crate::rules::{coiffeur::RowSet, options::Calling, rule_set::Rules};
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};
use crate::vocabulary::side::{BySide, Sides};

/// A game ends after this many turns at the latest, so that players who never bid cannot go on for ever.
pub(crate) const MAX_TURNS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Start {
    pub(crate) turn: usize,
    pub(crate) forehand: PlayerId,
    pub(crate) totals: BySide<i32>,
    pub(crate) berg: Option<TeamId>,
    /// In Bieter, once an earlier turn's auction has made one: the King's bid. The totals' sides say who he is.
    pub(crate) kings_target: Option<u32>,
    /// In Coiffeur, the rows that each player's side has yet to fill.
    pub(crate) open_rows: Option<ByPlayer<RowSet>>,
}

impl Start {
    pub(crate) fn of_game(rules: &Rules) -> Self {
        let sides = match rules.seats {
            _ if rules.has_teams() => Sides::Teams,
            3 => Sides::ThreeAlone,
            _ => Sides::FourAlone,
        };
        let column = |player: PlayerId| match rules.players().contains(&player) {
            true => RowSet::first(rules.rows().len()),
            false => RowSet::default(),
        };
        Self {
            turn: 0,
            forehand: PlayerId::Player1,
            totals: BySide::from_fn(sides, |_| 0),
            berg: None,
            kings_target: None,
            open_rows: (rules.calling == Calling::Coiffeur).then(|| ByPlayer::from_fn(column)),
        }
    }

    /// This start with the Berg that its totals suggest, where nobody has said who got there first.
    pub(crate) fn with_likely_berg(self, rules: &Rules) -> Self {
        let total = |team: TeamId| self.totals.get(team).unwrap_or(0).unsigned_abs();
        let is_past = |&team: &TeamId| {
            rules
                .target_of(team)
                .is_some_and(|target| 2 * total(team) >= target)
        };
        let berg = TeamId::ALL
            .into_iter()
            .rev()
            .filter(is_past)
            .max_by_key(|&team| total(team));
        Self { berg, ..self }
    }
}

impl History {
    /// A turn in which nothing has happened yet.
    pub(crate) fn new(rules: Rules, start: Start) -> Self {
        let Start {
            forehand,
            totals,
            berg,
            ..
        } = start;
        let mut history = Self {
            start,
            turned_up: CardSet::EMPTY,
            taken_up: CardSet::EMPTY,
            has_laid_away: false,
            calling: match start.open_rows {
                Some(rows) => CallingRound::of_sheet(forehand, rules.seats, rows),
                None => CallingRound::new(forehand),
            },
            auction: Auction::new(forehand, rules.seats, rules.calling == Calling::Bieter),
            chooser: None,
            row: None,
            predicted: 0,
            predictions: ByPlayer::default(),
            kings_choice: None,
            unplayed: CardSet::ALL_CARDS,
            collected: [0; 12],
            declared: ByPlayer::default(),
            stoeck_cards: CardSet::EMPTY,
            conceded: None,
            entered: None,
            count: Count {
                phase: Phase::Dealing,
                due: None,
                trick: None,
                totals,
                berg,
                tricks: ByPlayer::default(),
                card_points: ByPlayer::default(),
                weis_cards: ByPlayer::default(),
                stoeck: Stoeck::default(),
                is_turn_over: false,
                outcome: None,
            },
            last_count: LastCount::default(),
            rules,
        };
        history.game().open(&mut history);
        history
    }

    /// How the turn after this one starts.
    pub(crate) fn next_start(&self) -> Start {
        // The King deals the first turn after his auction.
        let dealer = self.king().filter(|_| self.has_stock());
        let dealer = dealer.map_or(self.forehand(), |(king, _)| king);
        Start {
            turn: self.start.turn + 1,
            forehand: dealer.after_among(1, self.rules.seats),
            totals: self.count.totals,
            berg: self.count.berg,
            kings_target: self.king().map(|(_, target)| target),
            open_rows: self.rows_left(),
        }
    }

    /// Whether nothing has been said, shown or played in this turn.
    pub(crate) fn is_untouched(&self) -> bool {
        *self == Self::new(self.rules.clone(), self.start)
    }
}
