use super::player::{Player, PlayerError, choose_action};
use crate::objects::{trick::Trick, turn_state::TurnState};
use crate::rules::{rule_set::Rules, sheet::Outcome};
use crate::table::action::{Action, Phase};
use crate::table::referee::Table;
use crate::table::refusal::ActionError;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// Why a game could not go on. It stands as before the failed move, and asks the same player again when advanced.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// A player gave no answer.
    #[error("{player} failed: {cause}")]
    Failed {
        /// Who failed.
        player: PlayerId,
        /// The player's error.
        cause: PlayerError,
    },
    /// A player's answer broke a rule.
    #[error("{cause}")]
    Refused {
        /// Who answered.
        player: PlayerId,
        /// The answer.
        action: Action,
        /// The rule that it broke.
        cause: ActionError,
    },
}

/// Four [`Player`]s at a [`Table`]: asks each for its moves, and keeps them all informed.
///
/// Players of different types go in as `Box<dyn Player>`, or as `&mut dyn Player` to be looked at afterwards.
///
/// ```
/// use jass::{Game, RandomPlayer, Rules};
///
/// let mut game = Game::new(Rules::javass(), 2019, [1, 2, 3, 4].map(RandomPlayer::new));
/// game.advance_to_end_of_next_trick()?;
/// assert!(game.trick().is_some_and(|trick| trick.is_full()));
///
/// let outcome = game.play_to_end()?;
/// assert!(outcome.total_points(outcome.winner().unwrap()) >= 1000);
/// # Ok::<(), jass::GameError>(())
/// ```
#[doc(alias = "JassGame")]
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
    ///
    /// ```
    /// use jass::{Game, RandomPlayer, record};
    ///
    /// let table = record::read("jass record 1\nturns 2\ndealing seeded 7\ncall H\nend")?;
    /// let mut game = Game::at_table(table, [1, 2, 3, 4].map(RandomPlayer::new));
    /// game.play_to_end()?;
    /// assert_eq!(game.table().turns().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn at_table(table: Table, players: [P; 4]) -> Self {
        Self {
            table,
            players: players.into(),
            introduced: false,
        }
    }

    /// The table, with the score, the sheet and every turn.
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

    /// The trick on the table, once the turn has a contract.
    pub fn trick(&self) -> Option<Trick> {
        self.table.turn().history().state().map(TurnState::trick)
    }

    /// Whether the game has ended.
    pub fn is_game_over(&self) -> bool {
        self.table.phase() == Phase::Over
    }

    /// Collects the trick on the table, if it is full, and plays the next one, which it leaves there.
    ///
    /// A trick counts when it is collected, so the last advance of a game plays no card. Later ones do nothing.
    ///
    /// # Errors
    /// If a player fails or breaks a rule.
    pub fn advance_to_end_of_next_trick(&mut self) -> Result<(), GameError> {
        if !core::mem::replace(&mut self.introduced, true) {
            self.introduce();
        }
        while let Some(player) = self.table.next_player() {
            self.step(player)?;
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

    fn step(&mut self, player: PlayerId) -> Result<(), GameError> {
        let view = self.table.view(player);
        let action = choose_action(&mut self.players[player], &view)
            .map_err(|cause| GameError::Failed { player, cause })?;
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
        let turn = view.history().turn_index();
        let score = self.table.turns()[turn].history().score();
        match action {
            Action::Call(_) => self.announce_contract(),
            Action::Predict(_) => {}
            Action::Play(card) | Action::PlayWithWeis(card) => {
                self.players[player].update_hand(view.hand().remove(card));
                self.announce_trick();
                if score != view.score() {
                    self.tell_all(|player| player.update_score(score));
                }
            }
            Action::Collect => {
                self.tell_all(|player| player.update_score(score));
                if self.table.turns().len() > turn + 1 {
                    self.announce_turn();
                } else if !self.is_game_over() {
                    self.announce_trick();
                }
            }
        }
        self.announce_winner();
        Ok(())
    }

    fn introduce(&mut self) {
        for seat in PlayerId::ALL {
            self.players[seat].set_players(seat, self.table.names());
            self.table
                .events(seat)
                .for_each(|event| self.players[seat].observe(&event));
        }
        self.announce_turn();
        self.announce_winner();
    }

    fn announce_turn(&mut self) {
        for seat in PlayerId::ALL {
            self.players[seat].update_hand(self.table.turn().hand(seat));
        }
        self.announce_contract();
    }

    fn announce_contract(&mut self) {
        if let Some(state) = self.table.turn().history().state() {
            self.tell_all(|player| player.set_trump(state.trick().contract()));
            self.tell_all(|player| player.update_score(state.score()));
            self.announce_trick();
        }
    }

    fn announce_trick(&mut self) {
        if let Some(trick) = self.trick() {
            self.tell_all(|player| player.update_trick(trick));
        }
    }

    fn announce_winner(&mut self) {
        if let Some(team) = self.table.outcome().and_then(|outcome| outcome.winner()) {
            self.tell_all(|player| player.set_winning_team(team));
        }
    }

    fn tell_all(&mut self, notice: impl Fn(&mut P)) {
        PlayerId::ALL
            .into_iter()
            .for_each(|seat| notice(&mut self.players[seat]));
    }
}
