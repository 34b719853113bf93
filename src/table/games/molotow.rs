//! Molotow: each player wants few points, and the first card that does not follow makes the trump.

use super::Game;
use crate::rules::{sheet::ScoreItem, weis::Weis};
use crate::table::{action::Phase, event::Event, history::History, step::Step};
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use crate::vocabulary::{contract::Contract, side::Side};

pub(super) struct Molotow;

impl Game for Molotow {
    fn open(&self, history: &mut History) {
        history.lay_first_trick(Contract::Obenabe, history.forehand());
        history.ask(history.forehand(), Phase::Playing);
    }

    fn after_trick(&self, step: &mut Step<'_>, taker: Side) {
        let in_trick = step.history.rules.weis_in(step.trick().cards());
        if let Some(points) = in_trick.map(Weis::points).next() {
            step.write(taker, ScoreItem::TrickWeis, points.cast_signed());
        }
    }

    fn write_turn(&self, step: &mut Step<'_>) {
        for side in step.history.sides().iter() {
            step.write(
                side,
                ScoreItem::Cards,
                step.history.card_points(side).cast_signed(),
            );
        }
    }
}

/// The card that `player` has just played has given the trick its trump.
pub(in crate::table) fn make_trump(step: &mut Step<'_>, player: PlayerId) {
    let now = step.trick();
    step.history.set_stoeck_cards(now.contract());
    // The earlier tricks keep their takers, but their cards count by the trump too.
    let mut points = ByPlayer::<u8>::default();
    for trick in step.history.collected() {
        points[trick.winning_player().expect("a collected trick is full")] +=
            now.points_of(trick.cards()) as u8;
    }
    step.history.count.card_points = points;
    now.trump()
        .into_iter()
        .for_each(|trump| step.tell(Event::TrumpMade { player, trump }));
}
