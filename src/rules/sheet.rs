//! The slate: every point of a game, by side.

use super::weis::Weis;
use crate::vocabulary::seats::{PlayerId, TeamId};
use crate::vocabulary::side::{BySide, Side};
use alloc::vec::Vec;

/// What points were written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ScoreItem {
    /// The points that the team had when the table was set up.
    Carried,
    /// The trick at this index, from 0. The last includes its 5. In Misère the other team took it.
    Trick(usize),
    /// Every trick of a turn.
    Match,
    /// A Weis that this player has shown.
    Weis(PlayerId, Weis),
    /// The king and queen of trumps, which this player held.
    Stoeck(PlayerId),
    /// A whole turn of Coiffeur, in the row at this index, from 0.
    Row(usize),
    /// A turn's card points in one sum: in Sidi Barrani and Molotow, and where only a turn's points were entered.
    Cards,
    /// All the Weis of this player, where only their points were entered.
    WeisPoints(PlayerId),
    /// A whole turn of Differenzler.
    Penalty {
        /// What the player predicted.
        prediction: u32,
        /// What the player took.
        card_points: u32,
    },
    /// In Sidi Barrani, the bid: for the bidders if they made it, and otherwise for their opponents.
    Bid,
    /// In Bieter, the cards that the King laid away.
    LaidAway,
    /// In Bieter, a turn that the King gave up.
    GivenUp,
    /// In Molotow, a Weis that the cards of a trick make.
    TrickWeis,
}

/// One line of the [`ScoreSheet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ScoreEntry {
    /// The index of the turn, from 0.
    pub turn: usize,
    /// Who writes it.
    #[doc(alias = "team")]
    pub side: Side,
    /// What for.
    pub item: ScoreItem,
    /// How much, after the multiplier. What is taken off a total of penalties is negative.
    pub points: i32,
}

/// Every point of a game in the order of counting. All the other scores of a table agree with it.
///
/// ```
/// use jass::{Game, RandomPlayer, Rules};
///
/// let mut game = Game::new(Rules::schieber_2500(), 7, [1, 2, 3, 4].map(RandomPlayer::new));
/// game.play_to_end()?;
/// let sheet = game.table().sheet();
/// for (side, total) in sheet.totals().iter() {
///     let own = sheet.entries().iter().filter(|entry| entry.side == side);
///     assert_eq!(own.map(|entry| entry.points).sum::<i32>(), total);
/// }
/// # Ok::<(), jass::GameError>(())
/// ```
#[doc(alias = "Slate", alias = "Tafel")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreSheet {
    pub(crate) entries: Vec<ScoreEntry>,
    pub(crate) totals: BySide<i32>,
    pub(crate) berg: Option<TeamId>,
}

impl ScoreSheet {
    /// The lines, oldest first.
    pub fn entries(&self) -> &[ScoreEntry] {
        &self.entries
    }

    /// Each side's total.
    pub fn totals(&self) -> BySide<i32> {
        self.totals
    }

    /// The team's total; 0 in a game without teams.
    pub fn total_points(&self, team: TeamId) -> u32 {
        self.totals.get(team).map_or(0, i32::unsigned_abs)
    }

    /// The team that reached half the target first. Only a game of two teams to a target has a Berg.
    pub fn berg(&self) -> Option<TeamId> {
        self.berg
    }
}
