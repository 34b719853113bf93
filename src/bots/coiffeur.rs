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

/// Each further row doubles the work, so a longer column is reckoned in two halves.
const MOST_ROWS_AT_ONCE: usize = 10;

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

/// For each of some usual hands, a number of points. Whole numbers add up faster.
type ByHand = [i32; USUAL_HANDS];

/// The mean of what a team gets that may see one hand, two and so on, and takes the first that beats waiting.
fn worths_by_looks(hands: &ByHand) -> impl Iterator<Item = i32> {
    (0..).scan(i32::MIN, |waiting, _| {
        *waiting = hands.iter().map(|&now| now.max(*waiting)).sum::<i32>() / USUAL_HANDS as i32;
        Some(*waiting)
    })
}

/// Each hand's best row, if `rest` comes on top of what it writes there.
fn best_rows<'a>(rows: impl Iterator<Item = (&'a ByHand, i32)>) -> ByHand {
    let mut best = [i32::MIN; USUAL_HANDS];
    for (writings, rest) in rows {
        for (best, written) in best.iter_mut().zip(writings) {
            *best = (written + rest).max(*best);
        }
    }
    best
}

/// What each of some rows adds to the worth of the others, for a team that sees `looks` hands for each call.
fn exact_prices(writings: &[&ByHand], looks: usize) -> Vec<i32> {
    // A set of open rows is a number, with a bit for each place in `writings`.
    let all = (1 << writings.len()) - 1;
    let mut worths = vec![0; all + 1];
    for set in 1..=all {
        let places = (0..writings.len()).filter(|place| set >> place & 1 == 1);
        let best = best_rows(places.map(|place| (writings[place], worths[set ^ 1 << place])));
        worths[set] = worths_by_looks(&best).nth(looks - 1).unwrap_or(0);
    }
    let price = |place: usize| worths[all] - worths[all ^ 1 << place];
    (0..writings.len()).map(price).collect()
}

impl Column {
    pub(super) fn new(rules: &Rules, open: RowSet) -> Self {
        let halves = open.iter().count() > MOST_ROWS_AT_ONCE;
        Self::in_parts(rules, open, if halves { 2 } else { 1 })
    }

    /// Shares the rows out among `parts`, and prices each as if it were the whole sheet and saw all the team's hands.
    fn in_parts(rules: &Rules, open: RowSet, parts: usize) -> Self {
        let (match_bonus, mut factors) = (rules.match_bonus() as f32, [0.0; MAX_ROWS]);
        let mut writings = [[0; USUAL_HANDS]; MAX_ROWS];
        for row in open.iter() {
            factors[row] = rules.rows()[row].factor() as f32;
            let contracts = rules.row_contracts(row);
            writings[row] = Model::usual_call_scores(false).each_ref().map(|scores| {
                let best = contracts
                    .clone()
                    .map(|contract| scores[contract.code()])
                    .fold(f32::MIN, f32::max);
                (factors[row] * expected_points(best, match_bonus)) as i32
            });
        }

        let (mut rows, mut prices) = (Vec::from_iter(open.iter()), [0; MAX_ROWS]);
        rows.sort_by_key(|&row| rules.rows()[row].factor());
        for part in 0..parts {
            let rows = rows.iter().skip(part).step_by(parts);
            let writings: Vec<_> = rows.clone().map(|&row| &writings[row]).collect();
            for (&row, price) in rows.zip(exact_prices(&writings, parts * LOOKS)) {
                prices[row] = price;
            }
        }

        // At true prices, a team with all its looks ahead of it expects to gain nothing. Parts are off by `excess`.
        let gains = best_rows(rows.iter().map(|&row| (&writings[row], -prices[row])));
        let by_looks: Vec<i32> = worths_by_looks(&gains).take(LOOKS).collect();
        let excess = by_looks[LOOKS - 1];
        Self {
            match_bonus,
            factors,
            prices: prices.map(|price| (price + excess) as f32),
            waiting: core::array::from_fn(|looks| (by_looks[looks] - excess) as f32),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Contract, Row, bots::model::best_of};

    #[test]
    fn calling_by_two_halves_loses_little_against_the_whole_column() {
        let rows = (1..).zip(Contract::all().take(10));
        let rows = rows.map(|(factor, contract)| Row::new([contract], factor));
        let sheet = rows.chain([Row::joker(11), Row::joker(12)]);
        let rules = Rules::coiffeur_10()
            .to_builder()
            .rows(sheet)
            .build()
            .unwrap();
        let [whole, halves] =
            [1, 2].map(|parts| Column::in_parts(&rules, RowSet::first(12), parts));
        let loss = |scores: &[f32; 14]| {
            let gains = |column: &Column| -> Vec<f32> {
                let calls =
                    (0..12).flat_map(|row| rules.row_contracts(row).map(move |it| (row, it)));
                let gain = |(row, contract): (usize, Contract)| {
                    column.expected_gain(row, scores[contract.code()])
                };
                calls.map(gain).chain([column.waiting[1]]).collect()
            };
            let true_gains = gains(&whole);
            true_gains[best_of(&true_gains)] - true_gains[best_of(&gains(&halves))]
        };
        let total: f32 = Model::usual_call_scores(false).iter().map(loss).sum();
        // A call writes more than 100 card points, times a factor of 6.5 on average.
        let in_card_points = total / USUAL_HANDS as f32 / 6.5;
        assert!(in_card_points < 1.0, "{in_card_points}");
    }
}
