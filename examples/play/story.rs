//! What happens at the table, in words.

use crate::look::Look;
use jass::{AnyTable, Event, PlayerId, ScoreItem, Trick, differenzler};

/// What an event is about, which decides how long it stays on the screen.
#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Deal(usize),
    Call,
    Trick,
    TrickPoints,
    /// Weis, Stöck, a match and the like.
    News,
    /// The picture shows it.
    Move,
    /// The end of a turn or the game, which has a page of its own.
    Result,
}

enum AnyEvent {
    Teams(Event),
    Differenzler(differenzler::Event),
}

impl AnyEvent {
    fn topic(&self) -> Topic {
        use differenzler::Event as Own;
        match *self {
            Self::Teams(Event::Dealt { turn, .. })
            | Self::Differenzler(Own::Dealt { turn, .. }) => Topic::Deal(turn),
            Self::Teams(
                Event::Pushed { .. } | Event::ContractSet { .. } | Event::RowChosen { .. },
            )
            | Self::Differenzler(Own::ContractSet { .. }) => Topic::Call,
            Self::Teams(Event::CardPlayed { .. })
            | Self::Differenzler(Own::CardPlayed { .. } | Own::Predicted { .. }) => Topic::Move,
            Self::Teams(Event::GameEnded(_))
            | Self::Differenzler(Own::TurnEnded { .. } | Own::GameEnded(_)) => Topic::Result,
            Self::Teams(Event::Scored(entry)) if matches!(entry.item, ScoreItem::Trick(_)) => {
                Topic::TrickPoints
            }
            _ if self.trick().is_some() => Topic::Trick,
            _ => Topic::News,
        }
    }

    fn trick(&self) -> Option<Trick> {
        match *self {
            Self::Teams(Event::TrickCollected { trick, .. })
            | Self::Differenzler(differenzler::Event::TrickCollected { trick, .. }) => Some(trick),
            _ => None,
        }
    }

    fn tell(&self, look: &Look, table: &AnyTable) -> Option<String> {
        let sentence = match *self {
            Self::Teams(event) => {
                let lost_weis = match table {
                    AnyTable::Teams(table) => look.words.lost_weis(table, event),
                    _ => None,
                };
                Vec::from_iter([look.words.event(event)?].into_iter().chain(lost_weis)).join(" ")
            }
            Self::Differenzler(event) => look.words.differenzler_event(event)?,
        };
        let Some(trick) = self.trick() else {
            return Some(sentence);
        };
        let cards = look.cards(trick.plays().map(|(_, card)| card));
        Some(match self {
            // A team's points follow in an event of their own, with the multiplier.
            Self::Teams(_) => format!("{sentence}  {cards}"),
            Self::Differenzler(_) => format!("{sentence}  {cards}  +{}", trick.points()),
        })
    }
}

/// All that the last action brought, for a running text.
pub fn last_action(look: &Look, table: &AnyTable, seat: PlayerId) -> Vec<String> {
    let events: Vec<AnyEvent> = match table {
        AnyTable::Teams(table) => table.latest_events(seat).map(AnyEvent::Teams).collect(),
        AnyTable::Differenzler(table) => table
            .latest_events(seat)
            .map(AnyEvent::Differenzler)
            .collect(),
        _ => Vec::new(),
    };
    let told = events.iter().filter(|event| event.topic() != Topic::Result);
    told.filter_map(|event| event.tell(look, table)).collect()
}

/// What the picture of a turn does not show. As at a real table, only the last trick can be looked at.
pub fn of_turn(look: &Look, table: &AnyTable, turn: usize) -> Vec<String> {
    // Only public events are told, so any seat will do.
    let seat = PlayerId::Player1;
    let backwards: Box<dyn Iterator<Item = AnyEvent>> = match table {
        AnyTable::Teams(table) => Box::new(table.events(seat).rev().map(AnyEvent::Teams)),
        AnyTable::Differenzler(table) => {
            Box::new(table.events(seat).rev().map(AnyEvent::Differenzler))
        }
        _ => return Vec::new(),
    };
    let (mut lines, mut has_trick) = (Vec::new(), false);
    for event in backwards {
        let topic = event.topic();
        let is_told = match topic {
            Topic::Deal(_) | Topic::Call | Topic::Trick | Topic::TrickPoints => !has_trick,
            Topic::News => true,
            Topic::Move | Topic::Result => false,
        };
        lines.extend(is_told.then(|| event.tell(look, table)).flatten());
        has_trick |= topic == Topic::Trick;
        match topic {
            Topic::Deal(dealt) if dealt <= turn => break,
            // That was the start of the next turn.
            Topic::Deal(_) => (lines, has_trick) = (Vec::new(), false),
            _ => {}
        }
    }
    lines.reverse();
    lines
}
