//! An observation, worked out slowly from the events that a seat has seen.

use jass::training::Encoder;
use jass::{Action, Bid, Card, CardSet, Contract, Event, Phase, PlayerId, ScoreItem, Table};
use std::collections::HashMap;

pub fn card_number(card: Card) -> usize {
    let code = format!("{card:#}");
    let ranks = ["A", "K", "Q", "J", "10", "9", "8", "7", "6"];
    let rank = ranks.iter().position(|rank| *rank == &code[1..]).unwrap();
    9 * "DHSC".find(&code[..1]).unwrap() + rank
}

/// The bytes that are not 0, by part and place.
#[derive(Default)]
struct Bytes(HashMap<(&'static str, usize), u8>);

impl Bytes {
    fn set(&mut self, part: &'static str, place: usize, value: impl TryInto<u8>) {
        self.0.insert((part, place), value.try_into().ok().unwrap());
    }

    fn cards(&mut self, part: &'static str, plane: usize, cards: CardSet) {
        for card in cards {
            self.set(part, 36 * plane + card_number(card), 1);
        }
    }
}

pub fn observation(encoder: &Encoder, table: &Table, seat: PlayerId, picked: CardSet) -> Vec<u8> {
    let (view, players) = (table.view(seat), table.rules().players());
    let history = view.history();
    let place = |player: PlayerId| (player.index() + players.len() - seat.index()) % players.len();
    let events: Vec<Event> = table.events(seat).collect();
    let is_deal = |event: &Event| matches!(event, Event::Dealt { .. });
    let deal = events.iter().rposition(is_deal).unwrap();

    let mut bytes = Bytes::default();
    let (mut cards, mut pushes, mut on_table) = (0, 0, CardSet::EMPTY);
    let mut contract = table
        .rules()
        .lowest_total_wins()
        .then_some(Contract::Obenabe);
    let mut bids = encoder.actions().iter();
    let first_bid = bids.position(|action| matches!(action, Action::Bid(_)));
    for &event in &events[deal..] {
        match event {
            Event::Dealt { turn, forehand, .. } => {
                bytes.set("turn", 0, turn);
                bytes.set("forehand", place(forehand), 1);
            }
            Event::Pushed { .. } => pushes += 1,
            Event::ContractSet {
                chooser,
                contract: set,
            } => {
                contract = Some(set);
                chooser.inspect(|&chooser| bytes.set("chooser", place(chooser), 1));
            }
            Event::TrumpMade { trump, .. } => contract = Some(trump.into()),
            Event::RowChosen { row, .. } => bytes.set("row", row, 1),
            Event::WeisDeclared { player, points } => bytes.set("weis", place(player), points / 10),
            Event::CardPlayed { player, card } => {
                cards += 1;
                on_table |= card.into();
                bytes.set("order", card_number(card), cards);
                bytes.cards("played", place(player), card.into());
            }
            Event::TrickCollected { .. } => on_table = CardSet::EMPTY,
            Event::Scored(entry) => {
                if let ScoreItem::Stoeck(player) = entry.item {
                    bytes.set("stoeck", place(player), 1);
                }
            }
            Event::Predicted { player, points } => {
                bytes.set("predicted", place(player), 1);
                bytes.set("predictions", place(player), points.unwrap_or(0));
            }
            Event::Bid { bid: Bid::Pass, .. } => {}
            Event::Bid {
                bid: Bid::Double, ..
            } => bytes.set("doubled", 0, 1),
            Event::Bid { player, bid } => {
                let rung = encoder.number(bid).unwrap() - first_bid.unwrap();
                bytes.set("bids", rung, 1 + place(player));
            }
            Event::CardsShown { cards, .. } if cards.size() == 3 => {
                bytes.cards("face_up", 0, cards);
                bytes.cards("table", 0, cards);
            }
            Event::CardsShown { cards, .. } if cards.size() == 6 => bytes.cards("table", 0, cards),
            Event::LaidAway { cards, .. } => bytes.cards("laid_away", 0, cards.unwrap_or_default()),
            _ => {}
        }
    }

    bytes.set("pushes", 0, pushes);
    bytes.cards("hand", 0, view.hand() - picked);
    bytes.cards("laid_away", 0, picked);
    bytes.cards("trick", 0, on_table);
    let kits = ["D", "H", "S", "C"].map(|color| color.parse().unwrap());
    let mut contracts = kits.into_iter().chain(Contract::all().skip(4));
    if let Some(number) = contracts.position(|it| Some(it) == contract) {
        bytes.set("contract", number, 1);
    }
    let phases = [
        Phase::Playing,
        Phase::Calling,
        Phase::Predicting,
        Phase::Bidding,
        Phase::Discarding,
        Phase::Deciding,
    ];
    let phase = phases.iter().position(|&phase| phase == view.phase());
    bytes.set("phase", phase.unwrap(), 1);
    bytes.set("due", place(view.next_player().unwrap()), 1);
    if let Some(trick) = view.trick() {
        bytes.set("leader", place(trick.player(0)), 1);
    }
    if let Some((king, bid)) = history.king() {
        bytes.set("king", place(king), 1);
        bytes.set("kings_bid", 0, bid / 10);
    }
    for &player in players {
        let (place, total) = (place(player), table.sheet().totals()[player]);
        let has_berg = events.contains(&Event::BergReached(player.team()));
        bytes.cards("shown", place, history.shown_cards(player));
        bytes.set("tricks", place, history.tricks_taken(player));
        bytes.set("points", place, history.card_points(player));
        bytes.set("berg", place, has_berg);
        bytes.set("totals", 3 * place, total < 0);
        bytes.set("totals", 3 * place + 1, total.abs() / 256);
        bytes.set("totals", 3 * place + 2, total.abs() % 256);
        for row in history.open_rows(player) {
            bytes.set("open_rows", table.rules().rows().len() * place + row, 1);
        }
    }

    let mut observation = Vec::new();
    for part in encoder.parts() {
        let byte = |place| bytes.0.remove(&(part.name, place)).unwrap_or(0);
        observation.extend((0..part.range.len()).map(byte));
    }
    assert!(bytes.0.is_empty(), "no part holds {:?}", bytes.0);
    observation
}
