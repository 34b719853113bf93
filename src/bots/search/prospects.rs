//! The chance to win a game, from the points that each team still needs.
//!
//! The figures are a logistic regression on 70,765 turns that `NetworkBot` played against itself, with and without
//! Weis, multipliers and calls. See docs/bots.md.

use crate::bots::people::exp;
use crate::rules::options::{Calling, WeisRule};
use crate::rules::rule_set::Rules;

/// Luck grows with the root of the points still to be played, so a lead counts as a difference of roots.
const LOG_ODDS_OF_A_ROOT: f32 = 0.348;
/// The last point takes a whole trick, so each need counts as this much more.
const PART_OF_A_TRICK: f32 = 10.0;
/// The team that calls next gains this many log odds when the game is about to end, and half as many when it is
/// `HALF_AS_MUCH_AT` points away. Weis takes some of that away, since it counts first and falls to either team.
const CALLING_NEXT: f32 = 1.04;
const CALLING_NEXT_WITHOUT_WEIS: f32 = 1.49;
const HALF_AS_MUCH_AT: f32 = 300.0;
/// The same for the lead in mid-turn. This one is tuned, and not fitted.
const HAVING_THE_LEAD: f32 = 0.4;

#[derive(Clone, Copy)]
pub(super) struct Prospects {
    /// What is written for a card point in a usual turn.
    unit: f32,
    /// The log odds of being next.
    edge: f32,
}

impl Prospects {
    /// Between two turns.
    pub(super) fn new(rules: &Rules) -> Self {
        let multipliers = rules
            .contracts()
            .map(|contract| rules.multiplier(contract) as f32);
        let squares = multipliers
            .clone()
            .map(|multiplier| multiplier * multiplier);
        Self {
            // A high multiplier is called more often, and swings the game more.
            unit: squares.sum::<f32>() / multipliers.sum::<f32>(),
            edge: match (rules.calling(), rules.weis()) {
                (Calling::Drawn, _) => 0.0,
                (_, WeisRule::Off) => CALLING_NEXT_WITHOUT_WEIS,
                _ => CALLING_NEXT,
            },
        }
    }

    /// Between two tricks of a turn with this multiplier, where to be next is to have the lead.
    pub(super) fn in_mid_turn(multiplier: u32) -> Self {
        Self {
            unit: multiplier as f32,
            edge: HAVING_THE_LEAD,
        }
    }

    /// The chance of the team that is next, and needs `own` points against the others' `other`.
    #[inline]
    pub(super) fn of_next(self, own: u32, other: u32) -> f32 {
        if own == 0 || other == 0 {
            return f32::from(own == 0);
        }
        let [own, other] = [own, other].map(|need| need as f32 / self.unit);
        let lead = (other + PART_OF_A_TRICK).sqrt() - (own + PART_OF_A_TRICK).sqrt();
        let edge = self.edge * HALF_AS_MUCH_AT / (HALF_AS_MUCH_AT + (own + other) / 2.0);
        let log_odds = LOG_ODDS_OF_A_ROOT * lead + edge;
        let likelier = 1.0 / (1.0 + exp(-log_odds.abs()));
        if log_odds > 0.0 {
            likelier
        } else {
            1.0 - likelier
        }
    }
}
