//! What a team gives up by filling a row of its Coiffeur column now, and not with a later hand.
//!
//! The worth of some open rows is found from that of each set with one row less: the team sees a few hands, takes
//! the first that is better than waiting, and must take the last.

use super::model::{Model, USUAL_HANDS};
use crate::rules::coiffeur::{MAX_ROWS, RowSet};
use crate::rules::rule_set::Rules;
use crate::table::calling::CallingRound;

/// How many hands a team sees, on average, for each call that it must make.
const LOOKS: usize = 3;

/// Callers who expect up to this many card points hardly ever make a match, and with 157 they are sure to.
const NO_HOPE_OF_A_MATCH: f32 = 105.0;

/// One team's open rows. All numbers are points times factors.
pub(super) struct Column {
    match_bonus: f32,
    factors: [f32; MAX_ROWS],
    /// What each open row adds to the worth of the others.
    prices: [f32; MAX_ROWS],
    /// What it costs to have only one, two or three hands left to choose from.
    waiting: [f32; LOOKS],
}

/// The points that callers can expect to write, from the network's score of their contract.
fn expected_points(score: f32, match_bonus: f32) -> f32 {
    let card_points = score + 157.0 / 2.0;
    let hope = ((card_points - NO_HOPE_OF_A_MATCH) / (157.0 - NO_HOPE_OF_A_MATCH)).clamp(0.0, 1.0);
    card_points + hope * hope * match_bonus
}

impl Column {
    pub(super) fn new(rules: &Rules, open: RowSet) -> Self {
        let (match_bonus, mut factors) = (rules.match_bonus() as f32, [0.0; MAX_ROWS]);
        // For each open row, what each of some usual hands would write there. Whole numbers add up faster.
        let mut writings: Vec<[i32; USUAL_HANDS]> = Vec::new();
        for row in open.iter() {
            factors[row] = rules.rows()[row].factor() as f32;
            let contracts = rules.row_contracts(row);
            writings.push(Model::usual_call_scores(false).each_ref().map(|scores| {
                let best = contracts
                    .clone()
                    .map(|contract| scores[contract.code()])
                    .fold(f32::MIN, f32::max);
                (factors[row] * expected_points(best, match_bonus)) as i32
            }));
        }

        // A set of open rows is a number, with a bit for each place in `writings`.
        let all = (1 << writings.len()) - 1;
        let (mut worths, mut by_looks) = (vec![0; all + 1], [0; LOOKS]);
        for set in 1..=all {
            let mut best = [i32::MIN; USUAL_HANDS];
            for place in (0..writings.len()).filter(|place| set >> place & 1 == 1) {
                let rest = worths[set ^ 1 << place];
                for (best, written) in best.iter_mut().zip(&writings[place]) {
                    *best = (written + rest).max(*best);
                }
            }
            let mut waiting = i32::MIN;
            for worth in &mut by_looks {
                waiting =
                    best.iter().map(|&now| now.max(waiting)).sum::<i32>() / USUAL_HANDS as i32;
                *worth = waiting;
            }
            worths[set] = waiting;
        }

        let mut prices = [0.0; MAX_ROWS];
        for (place, row) in open.iter().enumerate() {
            prices[row] = (worths[all] - worths[all ^ 1 << place]) as f32;
        }
        let waiting = by_looks.map(|worth| (worth - worths[all]) as f32);
        Self {
            match_bonus,
            factors,
            prices,
            waiting,
        }
    }

    /// How much better it is to write `points` in `row` than to leave the row open.
    pub(super) fn gain(&self, row: usize, points: f32) -> f32 {
        self.factors[row] * points - self.prices[row]
    }

    pub(super) fn expected_gain(&self, row: usize, score: f32) -> f32 {
        self.gain(row, expected_points(score, self.match_bonus))
    }

    /// A push costs nothing if the other team must call in the end. Otherwise it uses up one of the team's hands.
    pub(super) fn gain_of_push(&self, round: CallingRound) -> f32 {
        let (me, forced) = (round.caller(), round.caller_after(0));
        let others_may_call = round.caller_after(1).team() != forced.team();
        let [one_left, two_left, _] = self.waiting;
        match (me == forced, others_may_call) {
            _ if me.team() != forced.team() => 0.0,
            (true, true) => two_left,
            (true, false) | (false, true) => one_left,
            // The call goes back to a hand that has already declined it.
            (false, false) => one_left - (two_left - one_left),
        }
    }
}
