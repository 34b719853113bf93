use super::player::{Player, PlayerError, choose_action};
use crate::objects::trick::Trick;
use crate::rules::{results::Outcome, rule_set::Rules};
use crate::table::action::{Action, Phase};
use crate::table::{event::Event, referee::Table, refusal::ActionError, setup::Dealing};
use crate::vocabulary::seats::PlayerId;
use alloc::vec::Vec;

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
    /// The rules are for another number of players.
    #[error("the game is for {seats} players, not {players}")]
    PlayerCount {
        /// How many the rules need.
        seats: usize,
        /// How many were given.
        players: usize,
    },
    /// The table deals no cards for the players to play.
    #[error("players cannot be seated at a table with real cards")]
    RealCards,
}

/// A [`Player`] for each seat of a [`Table`]: asks each for its moves, and keeps them all informed.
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
    players: Vec<P>,
    introduced: bool,
}

impl<P: Player> Game<P> {
    /// A game that deals from `seed`, with as many players as [the rules have](Rules::players), from player 1 on.
    pub fn new(rules: Rules, seed: u64, players: impl IntoIterator<Item = P>) -> Self {
        Self::at_table(Table::new(rules, seed), players)
    }

    /// Seats the players at a table, which may be in mid-game: they are then told what has happened.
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
    pub fn at_table(table: Table, players: impl IntoIterator<Item = P>) -> Self {
        Self {
            table,
            players: players.into_iter().take(PlayerId::ALL.len() + 1).collect(),
            introduced: false,
        }
    }

    /// The table, with the score, the sheet and every turn.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The players, from player 1 on.
    pub fn players(&self) -> &[P] {
        &self.players
    }

    /// The players, to mend one after a failure.
    pub fn players_mut(&mut self) -> &mut [P] {
        &mut self.players
    }

    /// The table and the players.
    pub fn into_parts(self) -> (Table, Vec<P>) {
        (self.table, self.players)
    }

    /// The trick on the table, once the turn has a contract.
    pub fn trick(&self) -> Option<Trick> {
        self.table.history().trick()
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
    /// If a player fails or breaks a rule, or the players do not fit the table.
    pub fn advance_to_end_of_next_trick(&mut self) -> Result<(), GameError> {
        if !self.introduced {
            self.introduce()?;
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
        let action = choose_action(&mut self.players[player.index()], &view)
            .map_err(|cause| GameError::Failed { player, cause })?;
        self.table
            .apply(player, action)
            .map_err(|cause| GameError::Refused {
                player,
                action,
                cause,
            })?;

        let table = &self.table;
        for (seat, player) in PlayerId::ALL.into_iter().zip(&mut self.players) {
            table
                .latest_events(seat)
                .for_each(|event| player.observe(&event));
        }
        let turn = view.history().turn_index();
        match action {
            Action::Play(card) | Action::PlayWithWeis(card) => {
                self.players[player.index()].update_hand(view.hand().remove(card));
                self.announce_trick();
                self.announce_news_of_card(turn);
            }
            Action::Collect => self.announce_score(turn),
            _ => {
                // A Bieter's King takes cards and lays some away.
                if let Some((king, _)) = table
                    .history()
                    .king()
                    .filter(|_| table.history().trick().is_none())
                {
                    self.players[king.index()].update_hand(table.turn().hand(king));
                }
                if view.trick().is_none() && self.table.turns().len() == turn + 1 {
                    self.announce_contract();
                }
            }
        }
        if self.table.turns().len() > turn + 1 {
            self.announce_turn();
        } else if action == Action::Collect && !self.is_game_over() {
            self.announce_trick();
        }
        if self.is_game_over() {
            self.announce_winner();
        }
        Ok(())
    }

    fn introduce(&mut self) -> Result<(), GameError> {
        let (table, players) = (&self.table, self.players.len());
        match table.rules().players().len() {
            seats if seats != players => return Err(GameError::PlayerCount { seats, players }),
            _ if table.dealing() == Dealing::Real => return Err(GameError::RealCards),
            _ => self.introduced = true,
        }
        for (seat, player) in PlayerId::ALL.into_iter().zip(&mut self.players) {
            player.set_players(seat, table.names());
            table.events(seat).for_each(|event| player.observe(&event));
        }
        self.announce_turn();
        self.announce_winner();
        Ok(())
    }

    fn announce_turn(&mut self) {
        for (seat, player) in PlayerId::ALL.into_iter().zip(&mut self.players) {
            player.update_hand(self.table.turn().hand(seat));
        }
        self.announce_contract();
    }

    fn announce_contract(&mut self) {
        if let Some(contract) = self.table.history().contract() {
            self.tell_all(|player| player.set_trump(contract));
            self.announce_score(self.table.turns().len() - 1);
            self.announce_trick();
        }
    }

    /// A card can score Stöck, or make a Molotow's trump.
    fn announce_news_of_card(&mut self, turn: usize) {
        let last = self.table.latest_events(None).next_back();
        match last {
            Some(Event::TrumpMade { trump, .. }) => {
                self.tell_all(|player| player.set_trump(trump.into()))
            }
            Some(Event::CardPlayed { .. }) => {}
            _ => self.announce_score(turn),
        }
    }

    fn announce_score(&mut self, turn: usize) {
        if let Some(score) = self.table.turns()[turn].history().team_score() {
            self.tell_all(|player| player.update_score(score));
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
        self.players.iter_mut().for_each(notice);
    }
}
