use super::{action::Action, history::History, log::Length};
use crate::objects::{card_set::CardSet, deal::Deal, position::Position, turn_state::TurnState};
use crate::vocabulary::seats::PlayerId;

/// One turn of a game with its cards open, finished or not: for records, replays and analysis, never for players.
#[doc(alias = "Round")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub(super) deal: Deal,
    pub(super) history: History,
    /// How long the log and the sheet were before this turn.
    pub(super) log_before: Length,
    pub(super) first_entry: usize,
}

impl Turn {
    /// The four hands as they were dealt.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// What has happened in the turn.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The cards that a player still holds.
    pub fn hand(&self, player: PlayerId) -> CardSet {
        self.deal.hand(player)
            & self
                .history
                .state
                .map_or(CardSet::ALL_CARDS, TurnState::unplayed_cards)
    }

    /// Every action of the turn in order, with its player.
    pub fn actions(&self) -> impl Iterator<Item = (PlayerId, Action)> + use<> {
        self.history.actions()
    }

    /// The open hands as they are now, once there is a contract. A full trick counts as collected.
    pub fn position(&self) -> Option<Position> {
        let trick = self.history.state?.trick();
        let hands = PlayerId::ALL.map(|player| self.hand(player)).into();
        Some(Position {
            hands,
            trick: trick.next_empty().unwrap_or(trick),
        })
    }
}
