//! Sidi Barrani: two teams bid in every turn. Both write their cards, and the bid goes to whoever was right.

use super::{Game, check_height};
use crate::rules::sheet::ScoreItem;
use crate::table::auction::{Bid, DOUBLE, PASS, Rung};
use crate::table::{action::Phase, history::History, refusal::ActionError, step::Step};
use crate::vocabulary::{contract::Contract, seats::PlayerId};

const HEIGHTS: [u32; 14] = [
    40, 50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150, 157, 257,
];
const CONTRACTS: usize = Contract::SCHIEBER.len();

pub(super) struct SidiBarrani;

impl Game for SidiBarrani {
    fn open(&self, history: &mut History) {
        history.ask(history.forehand(), Phase::Bidding);
    }

    fn rung(&self, history: &History, player: PlayerId, bid: Bid) -> Result<Rung, ActionError> {
        let highest = history.highest_bid();
        let no_such_bid = ActionError::NoSidiBarraniBid { player, bid };
        match bid {
            Bid::Pass => Ok(PASS),
            Bid::Double if highest.is_some_and(|(bidder, _)| bidder.team() != player.team()) => {
                Ok(DOUBLE)
            }
            Bid::Double => Err(ActionError::NothingToDouble(player)),
            Bid::Contract(points, contract) if contract.code() < CONTRACTS => {
                let height = HEIGHTS
                    .iter()
                    .position(|&height| height == points)
                    .ok_or(no_such_bid)?;
                let last = highest.and_then(|(_, bid)| bid.points());
                check_height(
                    player,
                    points,
                    HEIGHTS.into_iter().find(|&height| Some(height) > last),
                )?;
                Ok((height * CONTRACTS + contract.code()) as Rung)
            }
            Bid::Contract(..) | Bid::Target(_) => Err(no_such_bid),
        }
    }

    fn ladder(&self, rung: Rung) -> Option<Bid> {
        let (height, code) = (usize::from(rung) / CONTRACTS, usize::from(rung) % CONTRACTS);
        Some(Bid::Contract(
            *HEIGHTS.get(height)?,
            Contract::SCHIEBER[code],
        ))
    }

    fn after_bid(&self, step: &mut Step<'_>) {
        let standing = step.history.auction.now;
        let highest = step
            .history
            .highest_bid()
            .filter(|_| standing.is_doubled || standing.passes == 3);
        if let Some((bidder, Bid::Contract(_, contract))) = highest {
            step.set_contract(contract, Some(bidder));
        }
    }

    fn write_turn(&self, step: &mut Step<'_>) {
        let sides = step.history.sides();
        for side in sides.iter() {
            step.write(
                side,
                ScoreItem::Cards,
                step.history.card_points(side).cast_signed(),
            );
        }
        step.write_match();

        let history = &*step.history;
        let (bidder, bid) = history.highest_bid().expect("a bid has set the contract");
        let (bidders, bid) = (
            history.side_of(bidder),
            bid.points().unwrap_or(0).cast_signed(),
        );
        let is_made = history.turn_score().points.of(bidders) >= bid;
        let stake = if history.auction.now.is_doubled {
            2 * bid
        } else {
            bid
        };
        step.write(
            if is_made {
                bidders
            } else {
                sides.against(bidders)
            },
            ScoreItem::Bid,
            stake,
        );

        // The turn is written in one go, so the Berg and the game go to the team that is ahead after it.
        let totals = step.history.totals();
        let ahead = sides
            .iter()
            .find(|&side| totals.of(side) > totals.of(sides.against(side)));
        let Some((ahead, target)) = ahead.and_then(|side| Some((side, step.history.target(side)?)))
        else {
            return;
        };
        if step.history.count.berg.is_none() && 2 * totals.of(ahead) >= target.cast_signed() {
            step.award_berg(ahead);
        }
        step.winner = Some(ahead).filter(|_| totals.of(ahead) >= target.cast_signed());
    }
}
