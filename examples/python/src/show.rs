//! A table or a view as lines of cards: in text for a terminal, and in pictures for a notebook.

use jass::names::Names;
use jass::training::CARDS;
use jass::{Card, CardSet, History, PlayerId, Turn, View, pictures};

pub struct Scene {
    heading: String,
    lines: Vec<(String, Vec<Card>)>,
}

impl Scene {
    pub fn of_turn(turn: &Turn) -> Self {
        let players = turn.history().rules().players().iter();
        Self::new(turn.history(), players.map(|&seat| (seat, turn.hand(seat))))
    }

    pub fn of_view(view: &View) -> Self {
        Self::new(view.history(), [(view.seat(), view.hand())].into_iter())
    }

    fn new(history: &History, hands: impl Iterator<Item = (PlayerId, CardSet)>) -> Self {
        let players = history.rules().players().iter();
        let totals: Vec<i32> = players.map(|&seat| history.totals()[seat]).collect();
        let contract = history.contract();
        let contract = contract.map_or("no contract yet", |it| Names::default().contract(it));
        let due = match history.next_player() {
            Some(seat) => format!("seat {} is due", seat.index()),
            None => "over".into(),
        };
        let turn = history.turn_index() + 1;
        let heading = format!("Turn {turn}, {contract}, totals {totals:?}, {due}");

        let trick = history.trick().filter(|trick| !trick.is_empty());
        let trick = trick.map(|trick| {
            let label = format!("trick from seat {}", trick.player(0).index());
            (label, trick.plays().map(|(_, card)| card).collect())
        });
        let hands = hands.map(|(seat, hand)| {
            let cards = CARDS.into_iter().filter(|&card| hand.contains(card));
            (format!("seat {}", seat.index()), cards.collect())
        });
        Self {
            heading,
            lines: trick.into_iter().chain(hands).collect(),
        }
    }

    pub fn text(&self) -> String {
        let lines = self.lines.iter().map(|(label, cards)| {
            let cards: String = cards.iter().map(|card| format!(" {card:#}")).collect();
            format!("\n{label}:{cards}")
        });
        self.heading.clone() + &lines.collect::<String>()
    }

    /// No text of the user's is in it, so nothing needs escaping.
    pub fn html(&self) -> String {
        let picture = |&card: &Card| {
            let svg = pictures::card(Names::default(), card);
            format!(r#"<div style="width:48px">{svg}</div>"#)
        };
        let lines = self.lines.iter().map(|(label, cards)| {
            let cards: String = cards.iter().map(picture).collect();
            let style = "display:flex;flex-wrap:wrap;align-items:center;gap:2px;margin:4px 0";
            format!(r#"<div style="{style}"><div style="width:9em">{label}</div>{cards}</div>"#)
        });
        format!(
            "<div><b>{}</b>{}</div>",
            self.heading,
            lines.collect::<String>()
        )
    }
}
