//! Strokes, which count games over an evening.

use super::referee::Table;
use crate::objects::invalid::InvalidValue;
use crate::rules::options::Feat;
use crate::vocabulary::seats::ByPlayer;
use crate::vocabulary::side::{BySide, Side};

impl Table {
    /// The strokes that each side has earned in this game so far. An [`Evening`] adds them up.
    ///
    /// ```
    /// use jass::{Game, RandomPlayer, Rules};
    ///
    /// let mut game = Game::new(Rules::schieber_1000(), 7, [1, 2, 3, 4].map(RandomPlayer::new));
    /// let winner = game.play_to_end()?.winner().unwrap();
    /// assert!(game.table().strokes()[winner] >= 2);
    /// # Ok::<(), jass::GameError>(())
    /// ```
    #[doc(alias = "Striche")]
    pub fn strokes(&self) -> BySide<u32> {
        let sides = self.history().sides();
        let mut strokes = BySide::from_fn(sides, |_| 0);
        let mut award = |side: Side, feat| *strokes.of_mut(side) += self.rules().strokes(feat);
        for history in self.turns().iter().map(|turn| turn.history()) {
            let scorer = history
                .match_taker()
                .map(|taker| (taker, history.scorer(taker)));
            // In a Misère for three, no one side has the other's match.
            if let Some((_, side)) =
                scorer.filter(|&(taker, side)| taker == side || sides.iter().len() == 2)
            {
                let is_against_callers = history
                    .chooser()
                    .is_some_and(|chooser| !side.contains(chooser));
                award(
                    side,
                    if is_against_callers {
                        Feat::Kontermatsch
                    } else {
                        Feat::Match
                    },
                );
            }
        }
        self.sheet
            .berg()
            .into_iter()
            .for_each(|team| award(team.into(), Feat::Berg));
        if let Some(outcome) = self.outcome() {
            outcome.winners().for_each(|side| award(side, Feat::Win));
            outcome
                .schneider()
                .into_iter()
                .for_each(|loser| award(sides.against(loser), Feat::Schneider));
        }
        strokes
    }
}

/// Several games among the same seats, with each player's wins and strokes. A player has all those of their side, so
/// the games may be of any kind, and the King may change.
///
/// ```
/// use jass::{Evening, Game, PlayerId, RandomPlayer, Rules};
///
/// let mut evening = Evening::new();
/// for seed in 0..3 {
///     let mut game = Game::new(Rules::schieber_1000(), seed, [1, 2, 3, 4].map(RandomPlayer::new));
///     game.play_to_end()?;
///     evening.add(game.table())?;
/// }
/// assert_eq!(evening.wins()[PlayerId::Player1] + evening.wins()[PlayerId::Player2], evening.games());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evening {
    pub(crate) games: u32,
    pub(crate) wins: ByPlayer<u32>,
    pub(crate) strokes: ByPlayer<u32>,
}

impl Evening {
    /// An evening without a game.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts a finished game.
    ///
    /// # Errors
    /// If the game is not over.
    pub fn add(&mut self, table: &Table) -> Result<(), InvalidValue> {
        let outcome = table
            .outcome()
            .ok_or_else(|| InvalidValue::new("game for an evening", "it is not over"))?;
        let strokes = table.strokes();
        self.games = self.games.saturating_add(1);
        for &player in table.rules().players() {
            self.wins[player] = self.wins[player].saturating_add(outcome.has_won[player].into());
            self.strokes[player] = self.strokes[player].saturating_add(strokes[player]);
        }
        Ok(())
    }

    /// How many games have been counted.
    pub fn games(&self) -> u32 {
        self.games
    }

    /// How many of them each player's side has won.
    pub fn wins(&self) -> ByPlayer<u32> {
        self.wins
    }

    /// The strokes of each player's sides.
    pub fn strokes(&self) -> ByPlayer<u32> {
        self.strokes
    }
}
