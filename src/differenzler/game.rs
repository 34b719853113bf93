use super::player::{Player, choose_action};
use super::{event::Outcome, rules::Rules, table::Table};
use crate::objects::trick::Trick;
use crate::players::game::GameError;
use crate::table::action::Phase;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// Four [`Player`]s at a [`Table`]: asks each for its moves, and keeps them all informed.
///
/// Players of different types go in as `Box<dyn Player>`, or as `&mut dyn Player` to be looked at afterwards.
#[derive(Clone, Debug)]
pub struct Game<P> {
    table: Table,
    players: ByPlayer<P>,
    introduced: bool,
}

impl<P: Player> Game<P> {
    /// A game of players 1 to 4 that deals from `seed`.
    pub fn new(rules: Rules, seed: u64, players: [P; 4]) -> Self {
        Self::at_table(Table::new(rules, seed), players)
    }

    /// Seats players 1 to 4 at a table, which may be in mid-game: they are then told what has happened.
    pub fn at_table(table: Table, players: [P; 4]) -> Self {
        Self {
            table,
            players: players.into(),
            introduced: false,
        }
    }

    /// The table, with the penalties and every turn.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The players.
    pub fn players(&self) -> &ByPlayer<P> {
        &self.players
    }

    /// One of the players, to mend after a failure.
    pub fn player_mut(&mut self, player: PlayerId) -> &mut P {
        &mut self.players[player]
    }

    /// The table and players 1 to 4.
    pub fn into_parts(self) -> (Table, [P; 4]) {
        (self.table, self.players.into_array())
    }

    /// The trick on the table.
    pub fn trick(&self) -> Trick {
        self.table.turn().history().trick()
    }

    /// Whether the game has ended.
    pub fn is_game_over(&self) -> bool {
        self.table.phase() == Phase::Over
    }

    /// Collects the trick on the table, if it is full, and plays the next one, which it leaves there.
    ///
    /// # Errors
    /// If a player fails or breaks a rule.
    pub fn advance_to_end_of_next_trick(&mut self) -> Result<(), GameError> {
        if !core::mem::replace(&mut self.introduced, true) {
            for seat in PlayerId::ALL {
                self.players[seat].set_players(seat, self.table.names());
                self.table
                    .events(seat)
                    .for_each(|event| self.players[seat].observe(&event));
            }
        }
        while let Some(player) = self.table.next_player() {
            let action = choose_action(&mut self.players[player], &self.table.view(player));
            let action = action.map_err(|cause| GameError::Failed { player, cause })?;
            self.table
                .apply(player, action)
                .map_err(|cause| GameError::Refused {
                    player,
                    action,
                    cause,
                })?;
            for seat in PlayerId::ALL {
                self.table
                    .latest_events(seat)
                    .for_each(|event| self.players[seat].observe(&event));
            }
            if self.table.phase() == Phase::Collecting {
                break;
            }
        }
        Ok(())
    }

    /// Plays the rest of the game.
    ///
    /// # Errors
    /// If a player fails or breaks a rule.
    pub fn play_to_end(&mut self) -> Result<Outcome, GameError> {
        loop {
            self.advance_to_end_of_next_trick()?;
            if let Some(outcome) = self.table.outcome() {
                return Ok(outcome);
            }
        }
    }
}
