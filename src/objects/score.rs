use super::errors::StepError;
use super::invalid::InvalidValue;
use crate::packed::score::{self, MATCH_BONUS, MAX_POINTS};
use crate::support::text;
use crate::vocabulary::{parse::ParseError, seats::TeamId};
use core::{fmt, str::FromStr};

/// Both teams' immutable score: tricks and points in this turn, and points from earlier turns.
///
/// ```
/// use jass::{Score, TeamId};
///
/// let score = Score::INITIAL.with_additional_trick(TeamId::Team2, 22)?;
/// assert_eq!(score.to_string(), "(0,0,0)/(1,22,0)");
/// assert_eq!(score.next_turn().game_points(TeamId::Team2), 22);
/// # Ok::<(), jass::StepError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Score(pub(crate) u128);

/// One team's part of a [`Score`], from which [`Score::new`] makes one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TeamScore {
    /// The tricks that the team has taken in this turn.
    pub turn_tricks: u32,
    /// Its points in this turn.
    pub turn_points: u32,
    /// Its points from earlier turns.
    pub game_points: u32,
}

impl Score {
    /// The score before the first trick of a game.
    pub const INITIAL: Self = Self(score::INITIAL);

    /// The score of two teams.
    ///
    /// ```
    /// use jass::{Score, TeamScore};
    ///
    /// let ahead = TeamScore { turn_tricks: 1, turn_points: 22, game_points: 300 };
    /// assert_eq!(Score::new(ahead, TeamScore::default())?.to_string(), "(1,22,300)/(0,0,0)");
    /// # Ok::<(), jass::InvalidValue>(())
    /// ```
    ///
    /// # Errors
    /// If there are more than nine tricks, or a total is above [`MAX_POINTS`].
    pub fn new(team_1: TeamScore, team_2: TeamScore) -> Result<Self, InvalidValue> {
        if team_1.turn_tricks.saturating_add(team_2.turn_tricks) > 9 {
            Err(InvalidValue::new("score", "a turn has nine tricks"))
        } else if [team_1, team_2]
            .iter()
            .any(|team| team.turn_points.saturating_add(team.game_points) > MAX_POINTS)
        {
            Err(InvalidValue::new("score", StepError::TooManyPoints))
        } else {
            let fields = |team: TeamScore| (team.turn_tricks, team.turn_points, team.game_points);
            Ok(Self(score::pack(fields(team_1), fields(team_2))))
        }
    }

    /// The score of a [packed value](crate::packed::score).
    ///
    /// # Errors
    /// As for [`Score::new`].
    pub fn of_packed(packed: u128) -> Result<Self, InvalidValue> {
        let unchecked = Self(packed);
        let half = |team| TeamScore {
            turn_tricks: unchecked.turn_tricks(team),
            turn_points: unchecked.turn_points(team),
            game_points: unchecked.game_points(team),
        };
        Self::new(half(TeamId::Team1), half(TeamId::Team2))
    }

    /// The [packed value](crate::packed::score).
    #[inline]
    pub const fn packed(self) -> u128 {
        self.0
    }

    /// The tricks that the team has taken in this turn.
    #[inline]
    pub const fn turn_tricks(self, team: TeamId) -> u32 {
        score::turn_tricks(self.0, team)
    }

    /// The team's points in this turn.
    #[inline]
    pub const fn turn_points(self, team: TeamId) -> u32 {
        score::turn_points(self.0, team)
    }

    /// The team's points from earlier turns.
    #[inline]
    pub const fn game_points(self, team: TeamId) -> u32 {
        score::game_points(self.0, team)
    }

    /// The team's points in this turn and the earlier ones.
    #[inline]
    pub const fn total_points(self, team: TeamId) -> u32 {
        score::total_points(self.0, team)
    }

    /// The score after the team takes a trick worth `points`. Its ninth trick adds the 100 for a match.
    ///
    /// # Errors
    /// If nine tricks have been taken, or the total would pass [`MAX_POINTS`].
    #[inline]
    pub fn with_additional_trick(self, team: TeamId, points: u32) -> Result<Self, StepError> {
        if self.tricks_collected() == 9 {
            return Err(StepError::TurnOver);
        }
        self.with_trick_or_match(team, points, MATCH_BONUS)
    }

    /// Adds a trick to a score that has fewer than nine.
    #[inline]
    pub(crate) fn with_trick_or_match(
        self,
        team: TeamId,
        points: u32,
        match_bonus: u32,
    ) -> Result<Self, StepError> {
        let bonus = if self.turn_tricks(team) == 8 {
            match_bonus
        } else {
            0
        };
        self.with_gain(team, 1, points.saturating_add(bonus))
    }

    /// Adds tricks and points to the team's turn, and no bonus.
    #[inline]
    pub(crate) fn with_gain(
        self,
        team: TeamId,
        tricks: u32,
        points: u32,
    ) -> Result<Self, StepError> {
        if points > MAX_POINTS - self.total_points(team) {
            return Err(StepError::TooManyPoints);
        }
        Ok(Self(score::with_gain(self.0, team, tricks, points)))
    }

    /// The score at the start of the next turn, when all points count as earlier ones.
    #[inline]
    #[must_use]
    pub const fn next_turn(self) -> Self {
        Self(score::next_turn(self.0))
    }

    #[inline]
    pub(crate) const fn tricks_collected(self) -> usize {
        score::tricks_collected(self.0) as usize
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&score::to_string(self.0))
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl FromStr for Score {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        fn half(text: &str) -> Option<TeamScore> {
            let mut fields = text::trim(text)
                .strip_prefix('(')?
                .strip_suffix(')')?
                .splitn(3, ',');
            let mut number = || fields.next()?.trim().parse().ok();
            Some(TeamScore {
                turn_tricks: number()?,
                turn_points: number()?,
                game_points: number()?,
            })
        }
        let halves = text
            .split_once('/')
            .and_then(|(left, right)| half(left).zip(half(right)));
        let (team_1, team_2) = halves
            .ok_or_else(|| ParseError::new(text, "a score", "write it as (0,0,0)/(1,22,0)"))?;
        Self::new(team_1, team_2)
            .map_err(|invalid| ParseError::new(text, "a score", invalid.cause()))
    }
}
