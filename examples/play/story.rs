//! What happens at the table, in words.

use crate::look::Look;
use jass::{Event, PlayerId, ScoreItem, Table};

/// What an event is about, which decides how long it stays on the screen.
#[derive(Clone, Copy, PartialEq)]
enum Topic {
    /// The deal, a bid, a call, a trick's points and the like, which the next trick wipes away.
    Passing,
    Trick,
    /// Weis, Stöck, a match and the like.
    News,
    /// The picture shows it.
    Move,
    /// The end of a turn or the game, which has a page of its own.
    Result,
}

fn topic(event: Event) -> Topic {
    match event {
        Event::Dealt { .. }
        | Event::CardsShown { .. }
        | Event::Bid { .. }
        | Event::TurnVoided
        | Event::LaidAway { .. }
        | Event::PlayedOn { .. }
        | Event::Pushed { .. }
        | Event::ContractSet { .. }
        | Event::RowChosen { .. } => Topic::Passing,
        Event::CardPlayed { .. } | Event::Predicted { .. } => Topic::Move,
        Event::TrickCollected { .. } => Topic::Trick,
        Event::Scored(entry) => match entry.item {
            ScoreItem::Trick(_) | ScoreItem::TrickWeis => Topic::Passing,
            ScoreItem::Cards | ScoreItem::Penalty { .. } => Topic::Result,
            _ => Topic::News,
        },
        Event::TurnEnded(_) | Event::Conceded { .. } | Event::GameEnded(_) => Topic::Result,
        _ => Topic::News,
    }
}

/// A trick is told with its cards, and with its points where no slate follows them.
fn with_cards(look: &Look, table: &Table, event: Event, mut sentence: String) -> String {
    if let Event::TrickCollected { trick, .. } = event {
        sentence += &format!("  {}", look.cards(trick.plays().map(|(_, card)| card)));
        if table.rules().lowest_total_wins() {
            sentence += &format!("  +{}", trick.points());
        }
    }
    sentence
}

/// All that the last action brought, for a running text.
pub fn last_action(look: &Look, table: &Table, seat: PlayerId) -> Vec<String> {
    let tell = |event| {
        let sentence = (look.words.event(event)).filter(|_| topic(event) != Topic::Result);
        let sentence = sentence.map(|sentence| with_cards(look, table, event, sentence));
        sentence
            .into_iter()
            .chain(look.words.lost_weis(table, event))
    };
    table.latest_events(seat).flat_map(tell).collect()
}

/// What the picture of a turn does not show. As at a real table, only the last trick can be looked at.
pub fn of_turn(look: &Look, table: &Table, turn: usize) -> Vec<String> {
    // A void turn has no page of its own.
    let earlier = turn.checked_sub(1).map(|it| look.words.story(table, it));
    let mut story = earlier.unwrap_or_default();
    story.retain(|&(event, _)| event == Event::TurnVoided);
    story.extend(look.words.story(table, turn));
    let last_trick = story
        .iter()
        .rposition(|&(event, _)| topic(event) == Topic::Trick);
    let tell = |(place, (event, sentence))| {
        let is_told = match topic(event) {
            Topic::Passing | Topic::Trick => Some(place) >= last_trick,
            Topic::News => true,
            Topic::Move | Topic::Result => false,
        };
        match is_told {
            true => Some(with_cards(look, table, event, sentence)),
            false => look.words.lost_weis(table, event),
        }
    };
    story.into_iter().enumerate().filter_map(tell).collect()
}
