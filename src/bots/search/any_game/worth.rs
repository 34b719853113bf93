//! What the end of a turn is worth to a seat, by what the referee has written.

use crate::bots::search::race::Outcome;
use crate::players::count_alone::par;
use crate::rules::options::GameEnd;
use crate::table::{action::Phase, history::History, view::View};
use crate::vocabulary::side::Side;

/// When the game may end in this turn, winning it is worth this many points, and the points themselves only a share.
const WIN: f64 = 80.0;
const SHARE_OF_POINTS: f64 = 0.3;

/// What a King, his Farmers and a team write in a usual turn, when the search plays against itself. Farmers gain more
/// from good play than the King does, so it bids less boldly than the rules of thumb.
const KINGS_HAUL: f64 = 59.0;
const FARMERS_HAUL: f64 = 175.0;
const USUAL_HAUL: f64 = 130.0;
/// The standard deviation of what a turn does to a race between two sides, counted in usual turns.
const SWING: f64 = 1.3;
/// The most that one turn is taken to bring, beside a bid.
const GREAT_HAUL: i32 = 300;

/// What a seat plays for.
#[derive(Clone, Copy, PartialEq)]
enum Stake {
    Points,
    /// The game may end in this turn.
    PointsAndWin,
    /// The decision is about the whole game.
    Win,
}

pub(super) struct Worth<'a> {
    view: &'a View,
    stake: Stake,
    /// What is written for a card point of utility.
    scale: f64,
}

/// The factor of the turn. Until it has one, the mean factor of the rows that the caller has open.
pub(super) fn usual_factor(history: &History) -> f64 {
    let rows = history
        .calling
        .open_rows
        .filter(|_| history.row().is_none());
    let Some(rows) = rows.map(|rows| rows[history.calling.caller()].iter()) else {
        return history.factor().into();
    };
    let factors = rows.clone().map(|row| history.rules().rows()[row].factor());
    f64::from(factors.sum::<u32>()) / rows.count() as f64
}

/// An S-shaped curve from -1 to 1 like the normal distribution's, which needs no more than a root.
pub(super) fn s_curve(deviations: f64) -> f64 {
    let x = 0.9 * deviations;
    x / (1.0 + x * x).sqrt()
}

impl<'a> Worth<'a> {
    pub(super) fn new(view: &'a View) -> Self {
        let (history, rules) = (view.history(), view.rules());
        let turn = history.turn_index() as u32;
        // A game of a single turn is played for its points.
        let is_last_turn = turn > 0 && rules.end() == GameEnd::Turns(turn + 1);
        let bid = history.highest_bid().filter(|_| history.king().is_none());
        let bid = bid.and_then(|(_, bid)| bid.points()).unwrap_or(0);
        let is_near = |(side, total): (Side, i32)| {
            let target = history.target(side).map(u32::cast_signed);
            target.is_some_and(|it| it - total <= GREAT_HAUL + 2 * bid.cast_signed())
        };
        let stake = match history.has_stock() && history.phase() == Phase::Bidding {
            true => Stake::Win,
            false if is_last_turn || history.totals().iter().any(is_near) => Stake::PointsAndWin,
            false => Stake::Points,
        };
        Self {
            view,
            stake,
            scale: usual_factor(history) * in_tens(history),
        }
    }

    pub(super) fn may_end_the_game(&self) -> bool {
        self.stake != Stake::Points
    }

    pub(super) fn of(&self, end: &History) -> Outcome {
        let us = end.side_of(self.view.seat());
        let (lead, points) = (self.lead(end, us) / self.scale, self.points(end, us));
        match self.stake {
            Stake::Points => Outcome {
                utility: lead,
                points,
            },
            Stake::PointsAndWin => Outcome {
                utility: WIN * prospect(end, us) + SHARE_OF_POINTS * lead,
                points,
            },
            Stake::Win => {
                let percent = 50.0 + 50.0 * prospect(end, us);
                Outcome {
                    utility: percent,
                    points: percent,
                }
            }
        }
    }

    /// The value to show for a choice that is `behind` a best one, which brings `best_points`.
    pub(super) fn value(&self, best_points: f64, behind: f64) -> f64 {
        match self.view.phase() {
            _ if self.view.rules().lowest_total_wins() => best_points + behind,
            Phase::Calling if self.view.history().start.open_rows.is_some() => {
                best_points - self.scale * behind
            }
            _ => (best_points - self.scale * behind).max(0.0),
        }
    }

    /// What `side` has written. A row that is being chosen counts by what it gains on its par.
    fn written(&self, end: &History, side: Side) -> f64 {
        let points = f64::from(end.turn_score().points().of(side));
        let is_choosing = self.view.phase() == Phase::Calling;
        match (end.filled_row(), end.start.open_rows) {
            (Some((callers, row)), Some(open)) if is_choosing && callers == side => {
                let par = par(end.rules(), open[side.first()], row);
                points - f64::from(par) * f64::from(end.factor()) * in_tens(end)
            }
            _ => points,
        }
    }

    /// What the user is shown. Those who play against a Coiffeur's caller get the points that they keep from the row.
    fn points(&self, end: &History, us: Side) -> f64 {
        match self.view.history().filled_row() {
            Some((callers, _)) if callers != us => 157.0 * self.scale - self.written(end, callers),
            _ if self.view.phase() == Phase::Calling && end.row().is_some() => self.lead(end, us),
            _ => self.written(end, us),
        }
    }

    /// How much the turn has put `us` ahead, such that a point taken from the others counts about one.
    fn lead(&self, end: &History, us: Side) -> f64 {
        let (ours, sides) = (self.written(end, us), end.sides());
        if end.rules().lowest_total_wins() {
            return -ours;
        } else if sides.iter().len() == 2 {
            // The side that usually writes less needs its points more.
            let them = sides.against(us);
            let [our_haul, their_haul] = [us, them].map(|side| haul(end, side));
            let theirs = self.written(end, them);
            return (ours * their_haul - theirs * our_haul) / (our_haul + their_haul);
        }
        let others = sides.iter().filter(|&side| side != us);
        let theirs: f64 = others.map(|side| self.written(end, side)).sum();
        ours - theirs / (sides.iter().len() - 1) as f64
    }
}

/// A tenth for a Coiffeur that is written in tens, and otherwise 1.
fn in_tens(history: &History) -> f64 {
    f64::from(history.rules().coiffeur_points().of(100)) / 100.0
}

fn haul(history: &History, side: Side) -> f64 {
    match history.king() {
        Some((king, _)) if side.contains(king) => KINGS_HAUL,
        Some(_) => FARMERS_HAUL,
        None => USUAL_HAUL,
    }
}

/// From -1 for a lost game to 1 for a won one. A race goes by the turns that each side still needs.
fn prospect(end: &History, us: Side) -> f64 {
    if let Some(outcome) = end.outcome() {
        return match outcome.winners().count() {
            0 => 0.0,
            _ if outcome.has_won.of(us) => 1.0,
            _ => -1.0,
        };
    }
    let turns_needed = |side| {
        let need = end.target(side)?.cast_signed() - end.totals().of(side);
        Some(f64::from(need.max(1)) / haul(end, side))
    };
    let turns = turns_needed(us).zip(turns_needed(end.sides().against(us)));
    turns.map_or(0.0, |(ours, theirs)| {
        s_curve((theirs - ours) / (SWING * ((ours + theirs) / 2.0).sqrt()))
    })
}
