//! Any bytes as what a table with real cards is told: events, actions, whole turns, corrections and undo.
//! A refusal must change nothing, and the table and the seat's view must read back at the end. A turn
//! that is written again must count as it did, and a hint must be legal.
#![no_main]

use jass::bots::{Level, SearchBot};
use jass::{
    Action, Card, CardSet, Contract, Dealing, Event, Phase, PlayerId, Rng, Rules, ScoreItem, Table,
    TurnEntry, View, record,
};
use jass::{coach::Coach, names::Names, words::Words};

const SEAT: PlayerId = PlayerId::Player2;

struct Bytes<'a>(std::slice::Iter<'a, u8>);

impl Bytes<'_> {
    fn below(&mut self, bound: usize) -> usize {
        self.0
            .next()
            .map_or(0, |&byte| usize::from(byte) % bound.max(1))
    }

    fn player(&mut self) -> PlayerId {
        PlayerId::ALL[self.below(4)]
    }

    fn card(&mut self, among: CardSet) -> Card {
        let first = CardSet::ALL_CARDS.first().unwrap();
        among.get(self.below(among.size())).unwrap_or(first)
    }

    fn cards(&mut self, count: usize, among: CardSet) -> CardSet {
        (0..count).fold(CardSet::EMPTY, |cards, _| {
            cards.add(self.card(among - cards))
        })
    }

    fn contract(&mut self) -> Contract {
        Contract::SCHIEBER[self.below(6)]
    }

    /// Mostly one that the player who is due could do, since few wild ones get past the first check.
    fn action(&mut self, view: &View) -> Action {
        let listed = view
            .actions()
            .nth(self.below(view.actions().take(256).count()));
        listed.unwrap_or_else(|| self.card(view.history().unplayed_cards()).into())
    }

    fn event(&mut self, table: &Table) -> Event {
        let history = table.turn().history();
        let player = table
            .next_player()
            .filter(|_| self.below(2) == 0)
            .unwrap_or_else(|| self.player());
        match self.below(8) {
            0 => Event::Dealt {
                turn: history.turn_index(),
                forehand: self.player(),
                hand: self.cards(history.hand_size(SEAT), CardSet::ALL_CARDS),
            },
            1 => Event::ContractSet {
                chooser: None,
                contract: self.contract(),
            },
            2 => Event::WeisDeclared {
                player,
                points: [20, 50, 100][self.below(3)],
            },
            3 => {
                let run = CardSet::ALL_CARDS
                    .iter()
                    .skip(self.below(36))
                    .take(3 + self.below(3));
                Event::WeisShown {
                    player,
                    cards: run.collect(),
                }
            }
            4 => Event::StoeckShown { player },
            5 => Event::Predicted {
                player,
                points: (self.below(2) == 0).then(|| self.below(160) as u32),
            },
            6 => Event::LaidAway {
                player,
                cards: None,
            },
            _ => {
                let (shown, more) = (history.table_cards(), [1, 3][self.below(2)]);
                let holder = (self.below(2) == 0).then_some(player);
                Event::CardsShown {
                    holder,
                    cards: shown | self.cards(more, !shown),
                }
            }
        }
    }

    fn entry(&mut self, table: &Table) -> TurnEntry {
        (0..self.below(8)).fold(TurnEntry::new(), |entry, _| {
            let (player, due) = (self.player(), table.next_player().unwrap_or(SEAT));
            match self.below(8) {
                0 => entry.action(player, self.action(&table.view(due))),
                1 => entry.action(player, self.contract()),
                2 => entry.contract(self.contract()),
                3 => entry.weis(player, 10 * self.below(30) as u32),
                4 => entry.stoeck(player),
                5 => entry.match_by(player),
                6 => entry.first(player),
                _ => entry.points(player, self.below(160) as u32),
            }
        })
    }
}

/// Takes up to `steps` facts that fit, since wild ones seldom get far into a turn. Says whether there was any.
fn go_on(table: &mut Table, steps: usize, seed: usize) -> bool {
    let mut rng = Rng::new(seed as u64);
    let mut step = || {
        let noise = [(); 64].map(|()| rng.next_u64().to_le_bytes());
        let mut bytes = Bytes(noise.as_flattened().iter());
        (0..100).any(|_| match table.next_player() {
            Some(due) if table.phase() != Phase::Discarding || due == SEAT => {
                table.apply(due, bytes.action(&table.view(due))).is_ok()
            }
            _ => table.follow(SEAT, bytes.event(table)).is_ok(),
        })
    };
    (0..steps).take_while(|_| step()).count() > 0
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut bytes = Bytes(bytes.iter());
    let (_, preset) = Rules::presets()
        .nth(bytes.below(Rules::presets().count()))
        .unwrap();
    let short = preset
        .to_builder()
        .target(10 + 4 * bytes.below(256) as u32)
        .build();
    let mut table = Table::builder(short.unwrap_or(preset), Dealing::Real)
        .build()
        .unwrap();
    while bytes.0.len() > 0 {
        let (before, due) = (table.clone(), table.next_player().unwrap_or(SEAT));
        let is_taken = match bytes.below(16) {
            0..=3 => table.follow(SEAT, bytes.event(&before)).is_ok(),
            4 => table.write_turn(bytes.entry(&before)).is_ok(),
            5 => table
                .correct_turn(
                    bytes.below(3),
                    (bytes.below(4) > 0).then(|| bytes.entry(&before)),
                )
                .is_ok(),
            6 => table.undo().is_some(),
            7..=9 => go_on(&mut table, bytes.below(40), bytes.below(256)),
            _ => table.apply(due, bytes.action(&before.view(due))).is_ok(),
        };
        assert!(is_taken || table == before);
    }
    check_reading_back(&table);
    check_writing_again(&table);
    check_advice(&table);
});

fn check_reading_back(table: &Table) {
    let (written, view) = (record::write(table).to_string(), table.view(SEAT));
    let read = record::read(&written).unwrap_or_else(|error| panic!("{error} in\n{written}"));
    assert!(read.events(SEAT).eq(table.events(SEAT)), "{written}");
    // A record does not say whether a Stöck that has won at once was shown or entered.
    let last = table.sheet().entries().last().map(|entry| entry.item);
    let is_won_by_stoeck = table.outcome().is_some() && matches!(last, Some(ScoreItem::Stoeck(_)));
    assert!(read == *table || is_won_by_stoeck, "{written}");
    let json = serde_json::to_string(&view).unwrap();
    let read: View =
        serde_json::from_str(&json).unwrap_or_else(|error| panic!("{error} in\n{written}"));
    assert!(read == view, "{written}");
}

fn check_writing_again(table: &Table) {
    for (index, turn) in table.turns().iter().enumerate() {
        if let Some(entry) = turn.entry() {
            let mut again = table.clone();
            let is_same =
                again.correct_turn(index, entry).is_ok() && again.sheet() == table.sheet();
            assert!(is_same, "{}", record::write(table));
        }
    }
}

fn check_advice(table: &Table) {
    let (view, words) = (
        table.view(SEAT),
        Words::new(Names::default(), ["A", "B", "C", "D"]),
    );
    for turn in 0..table.turns().len() {
        drop((words.story(table, turn), words.turn_result(table, turn)));
    }
    drop(table.snapshot(SEAT));
    let hint = Coach::new(SearchBot::new(Level::Easy, 1).with_iterations(1)).hint(&view);
    let is_right = match hint {
        Ok(hint) => table.clone().apply(SEAT, hint.action()).is_ok(),
        Err(_) => view.actions().next().is_none() || view.hand().is_empty(),
    };
    assert!(is_right, "{}", record::write(table));
}
