//! A round as jass-kit writes it, field for field.

use super::codes::{self, seat};
use super::limits::check;
use crate::objects::{card::Card, card_set::CardSet, invalid::InvalidValue, trick::Trick};
use crate::table::{history::History, turn::Turn, view::View};
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use core::fmt;

/// A turn as a V0.2 state, on one line. A full trick counts as collected, and a drawn contract as forehand's call.
///
/// # Errors
/// If the turn fails [`check`], or its cards are real and so its hands not all known.
pub fn write_state(turn: &Turn) -> Result<String, InvalidValue> {
    let history = turn.history();
    check(history.rules(), history)?;
    let hands = ByPlayer::from_fn(|player| turn.hand(player));
    if hands.map(CardSet::size) != history.cards_left() {
        return Err(codes::refusal("it needs all four hands"));
    }
    Ok(Round {
        history,
        hands,
        viewer: None,
    }
    .to_string())
}

/// A view as a V0.2 observation, on one line. One from [`View::of_state`] lacks the earlier tricks that a reader needs.
///
/// # Errors
/// If the view fails [`check`], or lacks its hand.
pub fn write_observation(view: &View) -> Result<String, InvalidValue> {
    let (history, seat) = (view.history(), view.seat());
    check(view.rules(), history)?;
    if view.hand().size() != history.hand_size(seat) {
        return Err(codes::refusal("it needs the seat's hand"));
    }
    let mut hands = ByPlayer::default();
    hands[seat] = view.hand();
    Ok(Round {
        history,
        hands,
        viewer: Some(seat),
    }
    .to_string())
}

struct Round<'a> {
    history: &'a History,
    hands: ByPlayer<CardSet>,
    viewer: Option<PlayerId>,
}

impl fmt::Display for Round<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (history, forehand) = (self.history, self.history.forehand());
        let current = history
            .trick()
            .map(|trick| trick.next_empty().unwrap_or(trick));
        let caller = if history.pushed() {
            forehand.partner()
        } else {
            forehand
        };
        let due = current
            .map_or(Some(caller), Trick::next_player)
            .map_or(-1, |player| seat(player) as i64);
        let trump = history
            .contract()
            .and_then(|contract| codes::trump(contract.into()).ok())
            .unwrap_or(-1);
        let dealer = seat(forehand.after(3));
        write!(
            f,
            r#"{{"version":"V0.2","trump":{trump},"dealer":{dealer},"currentPlayer":{due},"#
        )?;
        self.viewer.map_or(Ok(()), |viewer| {
            write!(f, r#""playerView":{},"#, seat(viewer))
        })?;

        // jass-kit's "forehand" is no seat: 1 if forehand chose, 0 after a push, and -1 before either.
        let chose = if history.pushed() {
            0
        } else {
            current.map_or(-1, |_| 1)
        };
        write!(f, r#""forehand":{chose},"tricks":"#)?;
        write_list(
            f,
            history
                .tricks()
                .chain(current.filter(|trick| trick.is_empty())),
            write_trick,
        )?;
        f.write_str(r#","player":"#)?;
        write_list(f, in_seat_order(self.hands), |f, hand| {
            f.write_str(r#"{"hand":"#)?;
            write_list(
                f,
                codes::cards().filter(|&card| hand.contains(card)),
                write_card,
            )?;
            f.write_str("}")
        })?;
        f.write_str(r#","jassTyp":"SCHIEBER"}"#)
    }
}

pub(super) fn in_seat_order<T>(values: ByPlayer<T>) -> [T; 4] {
    let [north, west, south, east] = values.into_array();
    [north, east, south, west]
}

fn write_trick(f: &mut fmt::Formatter<'_>, trick: Trick) -> fmt::Result {
    f.write_str("{")?;
    if !trick.is_empty() {
        f.write_str(r#""cards":"#)?;
        write_list(f, trick.plays().map(|(_, card)| card), write_card)?;
        f.write_str(",")?;
    }
    if let Some(winner) = trick.winning_player().filter(|_| trick.is_full()) {
        write!(f, r#""points":{},"win":{},"#, trick.points(), seat(winner))?;
    }
    write!(f, r#""first":{}}}"#, seat(trick.player(0)))
}

fn write_card(f: &mut fmt::Formatter<'_>, card: Card) -> fmt::Result {
    write!(f, "\"{card:#}\"")
}

fn write_list<T>(
    f: &mut fmt::Formatter<'_>,
    items: impl IntoIterator<Item = T>,
    write_item: impl Fn(&mut fmt::Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    f.write_str("[")?;
    for (index, item) in items.into_iter().enumerate() {
        f.write_str(if index == 0 { "" } else { "," })?;
        write_item(f, item)?;
    }
    f.write_str("]")
}
