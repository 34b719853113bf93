//! A short way to write a score, for several test programs.

/// The score of two teams, each given as tricks, points of this turn and points of earlier turns.
pub fn score_of(
    team_1: (u32, u32, u32),
    team_2: (u32, u32, u32),
) -> Result<jass::Score, jass::InvalidValue> {
    let team = |(turn_tricks, turn_points, game_points)| jass::TeamScore {
        turn_tricks,
        turn_points,
        game_points,
    };
    jass::Score::new(team(team_1), team(team_2))
}
