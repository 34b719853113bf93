//! What holds in every preset, under random house rules.

use crate::support::*;
use jass::{Action, CardSet, Event, PlayerId, Rng, Sampler, Table, Turn, View, record};

#[test]
fn undo_restores_the_table() {
    for_random_games(3, |mut table, rng| {
        let mut before: Vec<Table> = Vec::new();
        play_out(&mut table, rng, |table, _| before.push(table.clone()));
        before.pop();
        while let Some(earlier) = before.pop() {
            assert!(table.undo().is_some());
            assert!(table == earlier);
        }
        assert_eq!(table.undo(), None);
    });
}

#[test]
fn the_listed_actions_are_those_that_the_table_takes() {
    for_random_games(2, |mut table, rng| {
        let mut seen: Vec<Action> = Vec::new();
        play_out(&mut table, rng, |table, rng| {
            let Some((player, action)) = some_action(table, rng) else {
                return;
            };
            seen.push(action);
            assert_eq!(format!("{action}").parse(), Ok(action));
            let (view, other) = (table.view(player), pick(rng, &seen));
            let mut tried = table.clone();
            let is_taken = tried.apply(player, other).is_ok();
            assert_eq!(
                is_taken,
                view.actions().any(|listed| listed == other),
                "{other}"
            );
            assert_eq!(is_taken, view.check(other).is_ok());
            assert!(is_taken || tried == *table);
        });
    });
}

#[test]
fn records_views_and_events_read_back() {
    for_random_games(6, |mut table, rng| {
        assert_serde(table.rules());
        assert_eq!(
            record::read_rules(&record::write_rules(table.rules())).as_ref(),
            Ok(table.rules())
        );
        play_out(&mut table, rng, |table, rng| {
            if rng.below(12) == 0 || table.outcome().is_some() {
                assert_reads_back(table);
            }
        });
        table
            .events(PlayerId::Player2)
            .for_each(|event| assert_serde(&event));
    });
}

#[test]
fn each_seats_events_rebuild_its_view() {
    for_random_games(12, |mut table, rng| {
        let mut views = Vec::from_iter(
            table
                .rules()
                .players()
                .iter()
                .map(|&seat| View::new(table.rules().clone(), seat)),
        );
        play_out(&mut table, rng, |table, _| {
            for view in &mut views {
                for event in table.latest_events(view.seat()) {
                    view.follow(event).unwrap_or_else(|error| {
                        panic!("{error}: {event:?} in\n{}", record::write(table))
                    });
                }
                assert_same(view, &table.view(view.seat()), record::write(table));
            }
        });
    });
}

#[test]
fn the_sheet_and_the_events_add_up_to_the_totals() {
    for_random_games(8, |mut table, rng| {
        play_out(&mut table, rng, |_, _| {});
        let scored = table.events(None).filter_map(|event| match event {
            Event::Scored(entry) => Some(entry),
            _ => None,
        });
        assert!(scored.eq(table.sheet().entries().iter().copied()));
        for (side, total) in table.outcome().unwrap().totals().iter() {
            let own = table
                .sheet()
                .entries()
                .iter()
                .filter(|entry| entry.side == side);
            assert_eq!(own.map(|entry| entry.points).sum::<i32>(), total);
        }
    });
}

/// The record of the same game with two unplayed cards exchanged that `seat` cannot see, if the game can go so too.
fn with_hidden_cards_exchanged(
    table: &Table,
    seat: Option<PlayerId>,
    rng: &mut Rng,
) -> Option<Table> {
    let history = table.turn().history();
    let own = seat.map_or(CardSet::EMPTY, |seat| {
        table.view(seat).hand() | table.view(seat).laid_away()
    });
    let public = PlayerId::ALL
        .into_iter()
        .fold(history.table_cards(), |cards, player| {
            cards | history.shown_cards(player)
        });
    let hidden = Vec::from_iter(history.unplayed_cards() - own - public);
    let [one, other] =
        [0; 2].map(|_| Some(format!("{:#}", hidden.get(rng.below(hidden.len().max(1)))?)));
    let (one, other) = (one?, other?);

    let text = record::write(table).to_string();
    let start = text
        .find(&format!("\nturn {}\n", table.turns().len()))
        .unwrap();
    let end = text[start + 1..]
        .find("\nturn ")
        .map_or(text.len(), |end| start + 1 + end);
    let exchange = |word: &str| match word.trim_end() {
        code if code == one => word.replace(&one, &other),
        code if code == other => word.replace(&other, &one),
        _ => word.to_string(),
    };
    let turn: String = text[start..end]
        .split_inclusive([' ', '\n'])
        .map(exchange)
        .collect();
    let changed = record::read(&format!("{}{turn}{}", &text[..start], &text[end..])).ok()?;
    // Another hand can have another Weis or Stöck, which the table then rightly tells.
    let is_told = |event: &Event| {
        matches!(
            event,
            Event::WeisDeclared { .. } | Event::Scored(_) | Event::GameEnded(_)
        )
    };
    changed
        .events(None)
        .filter(is_told)
        .eq(table.events(None).filter(is_told))
        .then_some(changed)
}

#[test]
fn hidden_cards_change_nothing_that_a_seat_or_an_onlooker_gets() {
    let compared = std::cell::Cell::new(0);
    for_random_games(3, |mut table, rng| {
        play_out(&mut table, rng, |table, rng| {
            let seat = table.rules().players().get(rng.below(5)).copied();
            let is_tried = rng.below(4) == 0 || table.turn().history().trick().is_none();
            let Some(changed) = is_tried
                .then(|| with_hidden_cards_exchanged(table, seat, rng))
                .flatten()
            else {
                return;
            };
            compared.set(compared.get() + u32::from(changed != *table));
            assert!(changed.events(seat).eq(table.events(seat)));
            assert_eq!(changed.revision(seat), table.revision(seat));
            assert_eq!(
                seat.map(|seat| format!("{:?}", changed.view(seat))),
                seat.map(|seat| format!("{:?}", table.view(seat)))
            );
            #[cfg(feature = "serde")]
            assert_eq!(
                changed.snapshot_since(seat, 0),
                table.snapshot_since(seat, 0)
            );
        });
    });
    assert!(compared.get() > 200, "{}", compared.get());
}

#[test]
fn sampled_hands_fit_the_view_and_can_be_played_out() {
    for_random_games(2, |mut table, rng| {
        play_out(&mut table, rng, |table, rng| {
            if rng.below(4) > 0 && table.turn().history().trick().is_some() {
                return;
            }
            let view = table.view(pick(rng, table.rules().players()));
            let hands = Sampler::new(&view).unwrap().hands(rng);
            let mut turn = Turn::of_view(&view, hands).unwrap();
            for &player in table.rules().players() {
                let shown = view.history().shown_cards(player) & view.history().unplayed_cards();
                assert!(shown.is_subset(hands[player]));
                // Reading a view checks that its hand fits all that the player has done.
                assert_serde(&turn.view(player));
            }
            assert!(view.laid_away().is_subset(hands[PlayerId::Player4]));
            while let Some(action) = turn
                .legal_actions()
                .nth(rng.below(turn.legal_actions().count().max(1)))
            {
                turn.apply(action).unwrap();
            }
            assert!(turn.history().is_turn_over() || turn.history().outcome().is_some());
        });
    });
}

#[test]
fn a_turn_made_of_a_view_and_the_true_hands_goes_on_as_the_table() {
    for_random_games(4, |mut table, rng| {
        (0..rng.below(30)).for_each(|_| {
            if let Some((player, action)) = some_action(&table, rng) {
                table.apply(player, action).unwrap();
            }
        });
        let (view, index) = (table.view(PlayerId::Player1), table.turns().len() - 1);
        let mut hands = jass::ByPlayer::from_fn(|player| table.turn().hand(player));
        let stock = hands
            .into_array()
            .into_iter()
            .fold(view.history().unplayed_cards(), CardSet::difference);
        hands[PlayerId::Player4] |= stock;
        let mut turn = Turn::of_view(&view, hands).unwrap();
        while let Some((player, action)) =
            some_action(&table, rng).filter(|_| table.turns().len() == index + 1)
        {
            table.apply(player, action).unwrap();
            turn.apply(action).unwrap();
        }
        let (played_on, at_table) = (turn.history(), table.turns()[index].history());
        // The others' predictions are hidden from the view, and so are their penalties.
        assert_eq!(
            played_on.totals()[PlayerId::Player1],
            at_table.totals()[PlayerId::Player1]
        );
        assert!(played_on.tricks().eq(at_table.tricks()));
        assert!(played_on.has_predicted(PlayerId::Player1) || played_on == at_table);
    });
}
