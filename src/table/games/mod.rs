//! What sets one game apart: how a turn opens, and how it is scored. All else is the same in every game.

pub(crate) mod bieter;
mod coiffeur;
mod differenzler;
pub(super) mod molotow;
mod schieber;
mod sidi_barrani;

use super::auction::{Bid, DOUBLE, PASS, Rung};
use super::{action::Phase, history::History, refusal::ActionError, step::Step};
use crate::rules::options::Calling;
use crate::vocabulary::{seats::PlayerId, side::Side};

#[allow(unused_variables, reason = "a game has only what it needs")]
pub(super) trait Game {
    /// Asks for the first action of a turn. If it asks for none, the turn waits for its trump to be drawn.
    fn open(&self, history: &mut History) {}

    /// Goes on once the turn has its contract.
    fn after_contract(&self, step: &mut Step<'_>) {
        step.begin_play();
    }

    /// Whether each trick is written when it is collected. Such a game ends the moment a side reaches its target.
    fn writes_each_trick(&self) -> bool {
        false
    }

    /// Writes what else a collected trick brings its taker.
    fn after_trick(&self, step: &mut Step<'_>, taker: Side) {}

    /// Writes what is due when every trick has been taken.
    fn write_turn(&self, step: &mut Step<'_>);

    /// The total with which `side` wins.
    fn target(&self, history: &History, side: Side) -> Option<u32> {
        history.rules.target_of(side.team()?)
    }

    /// In a game with an auction: the rung of a bid that `player` may make now, or why they may not.
    fn rung(&self, history: &History, player: PlayerId, bid: Bid) -> Result<Rung, ActionError> {
        let phase = Phase::Playing;
        Err(ActionError::WrongPhase { player, phase })
    }

    /// The bid at a rung of the game's ladder, if the ladder is that long.
    fn ladder(&self, rung: Rung) -> Option<Bid> {
        None
    }

    /// Ends an auction that has a bid, if it is over.
    fn after_bid(&self, step: &mut Step<'_>) {}
}

#[inline]
pub(super) fn of(game: Calling) -> &'static dyn Game {
    match game {
        Calling::Schieber | Calling::Drawn => &schieber::Schieber,
        Calling::Coiffeur => &coiffeur::Coiffeur,
        Calling::Differenzler => &differenzler::Differenzler,
        Calling::Bieter => &bieter::Bieter,
        Calling::SidiBarrani => &sidi_barrani::SidiBarrani,
        Calling::Molotow => &molotow::Molotow,
    }
}

pub(super) fn bid_at(game: Calling, rung: Rung) -> Bid {
    match rung {
        DOUBLE => Bid::Double,
        _ => of(game).ladder(rung).unwrap_or(Bid::Pass),
    }
}

/// The rungs of all that `player` may say in the auction now.
pub(super) fn open_rungs(history: &History, player: PlayerId) -> impl Iterator<Item = Rung> {
    let (game, calling) = (history.game(), history.rules.calling);
    let ladder = (0..DOUBLE).take_while(move |&rung| game.ladder(rung).is_some());
    ladder
        .chain([DOUBLE, PASS])
        .filter(move |&rung| game.rung(history, player, bid_at(calling, rung)).is_ok())
}

/// Checks that `points` are at least the `lowest` that may be bid now, if there is any.
fn check_height(player: PlayerId, points: u32, lowest: Option<u32>) -> Result<(), ActionError> {
    match lowest {
        None => Err(ActionError::BidsExhausted(player)),
        Some(lowest) if points < lowest => Err(ActionError::BidTooLow {
            player,
            points,
            lowest,
        }),
        Some(_) => Ok(()),
    }
}
