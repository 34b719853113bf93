//! What the last action has brought about, in words.

use crate::sitting::{PERSON, code};
use jass::{Card, CardSet, Event, Rank, ScoreEntry, ScoreItem, Table, words::Words};
use serde::Serialize;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct News {
    /// All of it, for screen readers.
    sentences: Vec<String>,
    /// The first that the cards do not show by themselves.
    headline: Option<String>,
    /// Weis and Stöck that count, and the cards that a King takes.
    shown: Vec<Shown>,
    /// Which Weis have been beaten or have lapsed, and why.
    lost_weis: Vec<String>,
    gain: Option<Gain>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shown {
    sentence: String,
    cards: Vec<String>,
}

/// The points of a trick that has just been collected, and the seat that they go to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gain {
    player: usize,
    points: i32,
}

pub fn news(words: &Words, table: &Table) -> News {
    let events: Vec<Event> = table.latest_events(PERSON).collect();
    // The next deal stays unseen until the result has been read.
    let turns = events.split(|event| matches!(event, Event::Dealt { .. }));
    let of_turn = turns.take(1).flatten().copied();
    let is_card = |event: &Event| matches!(event, Event::CardPlayed { .. });
    let shown = |event| {
        Some(Shown {
            cards: shown_cards(table, event)?.iter().map(code).collect(),
            sentence: words.event(event)?,
        })
    };
    let sentence = |event| words.event(event);
    let lost_weis = |event| words.lost_weis(table, event);
    News {
        sentences: events.iter().copied().filter_map(sentence).collect(),
        headline: of_turn
            .clone()
            .filter(|event| !is_card(event))
            .find_map(sentence),
        shown: of_turn.clone().filter_map(shown).collect(),
        lost_weis: of_turn.filter_map(lost_weis).collect(),
        gain: gain(&events),
    }
}

fn shown_cards(table: &Table, event: Event) -> Option<CardSet> {
    match event {
        Event::CardsShown { cards, .. } => Some(cards),
        Event::Scored(ScoreEntry { item, turn, .. }) => match item {
            ScoreItem::Weis(_, weis) => Some(weis.cards()),
            ScoreItem::Stoeck(_) => {
                let trump = table.turns()[turn].history().contract()?.trump()?;
                let is_stoeck = |card: &Card| matches!(card.rank(), Rank::Queen | Rank::King);
                Some(CardSet::of_color(trump).iter().filter(is_stoeck).collect())
            }
            ScoreItem::TrickWeis => Some(CardSet::EMPTY),
            _ => None,
        },
        _ => None,
    }
}

/// The points that the slate adds for a trick, or the trick's own in a game that writes only whole turns.
fn gain(events: &[Event]) -> Option<Gain> {
    let &Event::TrickCollected { winner, trick } = events.first()? else {
        return None;
    };
    let written = events.iter().find_map(|event| match event {
        Event::Scored(entry) if matches!(entry.item, ScoreItem::Trick(_)) => Some(entry),
        _ => None,
    });
    let (player, points) = match written {
        Some(entry) if entry.side.contains(winner) => (winner, entry.points),
        // In Misère they go to the other side.
        Some(entry) => (entry.side.players().next()?, entry.points),
        None => (winner, trick.points().cast_signed()),
    };
    let player = player.index();
    Some(Gain { player, points })
}
