//! Bieter: one auction makes a King, who races the two Farmers to the total that he has bid.

use super::{Game, check_height};
use crate::packed::score::POINTS_IN_A_TURN;
use crate::rules::checks::{BID_STEP, BIDS};
use crate::rules::{options::GameEnd, sheet::ScoreItem};
use crate::table::auction::{Bid, PASS, Rung};
use crate::table::counting::Goal;
use crate::table::{action::Phase, history::History, refusal::ActionError, step::Step};
use crate::vocabulary::seats::PlayerId;
use crate::vocabulary::side::{BySide, Side, Sides};

/// The cards that lie on the table during the auction, and so those that the King lays away.
pub(crate) const LAID_AWAY: usize = 6;
/// Those of them that lie face up.
pub(crate) const FACE_UP: usize = 3;

pub(super) struct Bieter;

impl Game for Bieter {
    fn open(&self, history: &mut History) {
        if history.has_stock() {
            history.ask(history.forehand(), Phase::Bidding);
        }
    }

    fn rung(&self, history: &History, player: PlayerId, bid: Bid) -> Result<Rung, ActionError> {
        let points = match bid {
            Bid::Pass => return Ok(PASS),
            Bid::Target(points) if points.is_multiple_of(BID_STEP) && points <= *BIDS.end() => {
                points
            }
            _ => return Err(ActionError::NoBieterBid { player, bid }),
        };
        let last = history.highest_bid().and_then(|(_, bid)| bid.points());
        let lowest = last.map_or(history.rules.lowest_bid, |last| last + BID_STEP);
        check_height(
            player,
            points,
            Some(lowest).filter(|lowest| BIDS.contains(lowest)),
        )?;
        Ok(((points - BIDS.start()) / BID_STEP) as Rung)
    }

    fn ladder(&self, rung: Rung) -> Option<Bid> {
        let points = BIDS.start() + BID_STEP * u32::from(rung);
        BIDS.contains(&points).then_some(Bid::Target(points))
    }

    fn after_bid(&self, step: &mut Step<'_>) {
        let standing = step.history.auction.now;
        let out = standing
            .is_out
            .iter()
            .filter(|&(_, &is_out)| is_out)
            .count();
        if let Some((king, _)) = standing.highest.filter(|_| out == 2) {
            step.history.count.totals = BySide::from_fn(Sides::King(king), |_| 0);
            step.history.ask(king, Phase::Discarding);
        }
    }

    fn after_contract(&self, step: &mut Step<'_>) {
        match step.history.king().filter(|_| !step.history.has_stock()) {
            Some((king, _)) => step.history.ask(king, Phase::Deciding),
            None => step.begin_play(),
        }
    }

    fn writes_each_trick(&self) -> bool {
        true
    }

    fn write_turn(&self, step: &mut Step<'_>) {
        step.write_match();
        step.settle();
        let is_due = step.history.has_stock() && step.winner.is_none();
        if let Some((king, _)) = step.history.king().filter(|_| is_due) {
            // What has not been played by now was laid away.
            let points = step.trick().points_of(step.history.unplayed);
            step.history.count.card_points[king] += points as u8;
            step.write(king.into(), ScoreItem::LaidAway, points.cast_signed());
        }
    }

    fn target(&self, history: &History, side: Side) -> Option<u32> {
        match (history.king()?, history.rules.end) {
            ((king, bid), _) if side.contains(king) => Some(bid),
            (_, GameEnd::Target(points)) => Some(points),
            _ => None,
        }
    }
}

/// The Farmers write a match and their Stöck in one sum, so the game cannot end between the two.
pub(in crate::table) fn write_given_up(step: &mut Step<'_>) {
    let (king, _) = step.history.king().expect("only the King gives a turn up");
    let farmers = step.history.sides().against(king.into());
    step.history.count.is_turn_over = true;
    let points = POINTS_IN_A_TURN + step.history.rules.match_bonus;
    step.write(farmers, ScoreItem::GivenUp, points.cast_signed());
    step.call_for_stoeck(farmers);
    step.winner = Some(farmers).filter(|_| step.history.reaches(Goal::Target, farmers, 0));
}
