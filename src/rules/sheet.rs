//! The slate: every point of a game, and how the game came out.

use super::rule_set::Rules;
use super::weis::Weis;
use crate::vocabulary::seats::{ByTeam, PlayerId, TeamId};
use alloc::vec::Vec;

/// What points were written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ScoreItem {
    /// The points that the team had when the table was set up.
    Carried,
    /// The trick at this index, from 0. The last includes its 5. In Misère the other team took it.
    Trick(usize),
    /// All nine tricks.
    Match,
    /// A Weis that this player has shown.
    Weis(PlayerId, Weis),
    /// The king and queen of trumps, which this player was dealt.
    Stoeck(PlayerId),
    /// A whole turn of Coiffeur, in the row at this index, from 0.
    Row(usize),
}

/// One line of the [`ScoreSheet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ScoreEntry {
    /// The index of the turn, from 0.
    pub turn: usize,
    /// Who scored.
    pub team: TeamId,
    /// What for.
    pub item: ScoreItem,
    /// How much, after the multiplier.
    pub points: u32,
}

/// Every point of a game in the order of counting. All the other scores of a table agree with it.
///
/// ```
/// use jass::{Game, RandomPlayer, Rules, TeamId};
///
/// let mut game = Game::new(Rules::schieber_2500(), 7, [1, 2, 3, 4].map(RandomPlayer::new));
/// game.play_to_end()?;
/// let sheet = game.table().sheet();
/// let ours = sheet.entries().iter().filter(|entry| entry.team == TeamId::Team1);
/// assert_eq!(ours.map(|entry| entry.points).sum::<u32>(), sheet.total_points(TeamId::Team1));
/// # Ok::<(), jass::GameError>(())
/// ```
#[doc(alias = "Slate", alias = "Tafel")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreSheet {
    entries: Vec<ScoreEntry>,
    totals: ByTeam<u32>,
    berg: Option<TeamId>,
    targets: Option<ByTeam<u32>>,
    half_targets: Option<ByTeam<u32>>,
}

impl ScoreSheet {
    /// Nine tricks, a match, Stöck and three Weis for each of two partners.
    pub(crate) const MOST_ENTRIES_IN_A_TURN: usize = 17;

    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            entries: Vec::new(),
            totals: ByTeam::default(),
            berg: None,
            targets: rules.targets(),
            half_targets: rules.half_targets(),
        }
    }

    pub(crate) fn write(&mut self, entry: ScoreEntry) {
        self.entries.push(entry);
        self.count(entry);
    }

    fn count(&mut self, entry: ScoreEntry) {
        self.totals[entry.team] += entry.points;
        if self
            .half_targets
            .is_some_and(|halves| self.totals[entry.team] >= halves[entry.team])
        {
            self.berg.get_or_insert(entry.team);
        }
    }

    pub(crate) fn make_room_for_a_turn(&mut self) {
        self.entries.reserve(Self::MOST_ENTRIES_IN_A_TURN);
    }

    /// Wipes out all but the first `length` entries.
    pub(crate) fn truncate(&mut self, length: usize) {
        self.entries.truncate(length);
        (self.totals, self.berg) = (ByTeam::default(), None);
        (0..self.entries.len()).for_each(|place| self.count(self.entries[place]));
    }

    /// The lines, oldest first.
    pub fn entries(&self) -> &[ScoreEntry] {
        &self.entries
    }

    /// All the team's points.
    pub fn total_points(&self, team: TeamId) -> u32 {
        self.totals[team]
    }

    /// The team that reached half the target first. A game of a fixed number of turns has no Berg.
    pub fn berg(&self) -> Option<TeamId> {
        self.berg
    }

    pub(crate) fn team_at_target(&self) -> Option<TeamId> {
        let targets = self.targets?;
        TeamId::ALL
            .into_iter()
            .find(|&team| self.totals[team] >= targets[team])
    }

    /// The result if the game ends here. `unwritten` points only help a team to escape Schneider.
    pub(crate) fn outcome(&self, unwritten: ByTeam<u32>) -> Outcome {
        let ahead = TeamId::ALL
            .into_iter()
            .find(|&team| self.totals[team] > self.totals[team.other()]);
        let winner = self.team_at_target().or(ahead);
        let is_below_half = |&loser: &TeamId| {
            self.half_targets
                .is_some_and(|halves| self.totals[loser] + unwritten[loser] < halves[loser])
        };
        Outcome {
            winner,
            totals: self.totals,
            berg: self.berg,
            schneider: winner.map(TeamId::other).filter(is_below_half),
        }
    }
}

/// How a game came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub(crate) winner: Option<TeamId>,
    pub(crate) totals: ByTeam<u32>,
    pub(crate) berg: Option<TeamId>,
    pub(crate) schneider: Option<TeamId>,
}

impl Outcome {
    /// The team that won. Only a game of a fixed number of turns can be drawn.
    pub fn winner(&self) -> Option<TeamId> {
        self.winner
    }

    /// The team's final points.
    pub fn total_points(&self, team: TeamId) -> u32 {
        self.totals[team]
    }

    /// The team that reached half the target first.
    pub fn berg(&self) -> Option<TeamId> {
        self.berg
    }

    /// The losing team, if it ended below half its target. A Stöck that it had yet to show counts towards that.
    pub fn schneider(&self) -> Option<TeamId> {
        self.schneider
    }
}
