use crate::packed::score::POINTS_IN_A_TURN;
use crate::table::history::History;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// What a seat is rewarded for. The mean of all seats is taken off, so rewards sum to 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rewards {
    /// What its side has gained in a turn, in units of 157 points. A penalty is a loss.
    #[default]
    Points,
    /// 1 if its side has won the game.
    Wins,
}

impl Rewards {
    /// Each seat's reward for a turn, which is 0 until the turn or the game is over.
    pub fn of(self, history: &History) -> ByPlayer<f32> {
        let (rules, players) = (&history.rules, history.rules.players());
        let (gains, unit) = match (self, history.outcome()) {
            (Self::Wins, Some(outcome)) => {
                (ByPlayer::from_fn(|seat| outcome.has_won[seat].into()), 1.0)
            }
            (Self::Points, outcome) if outcome.is_some() || history.is_turn_over() => {
                let points = history.turn_score().points;
                let sign = if rules.lowest_total_wins() { -1 } else { 1 };
                let gains = ByPlayer::from_fn(|seat| sign * points[seat]);
                (gains, POINTS_IN_A_TURN as f32)
            }
            _ => return ByPlayer::default(),
        };
        let sum: i32 = players.iter().map(|&seat| gains[seat]).sum();
        let mean = sum as f32 / players.len() as f32;
        ByPlayer::from_fn(|seat: PlayerId| match players.contains(&seat) {
            true => (gains[seat] as f32 - mean) / unit,
            false => 0.0,
        })
    }
}
