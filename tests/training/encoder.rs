use crate::model;
use crate::support::{all_rules, encoded, legal_numbers, walk};
use jass::training::{CARDS, Encoder, NumberError, Rows, card_number, write_hands};
use jass::{Action, CardSet, Dealing, Phase, PlayerId, Rng, Rules, Sampler, Table, Turn};
use std::collections::HashSet;

#[test]
fn the_first_43_numbers_are_those_of_jass_kit_in_every_game() {
    for (number, card) in CARDS.into_iter().enumerate() {
        assert_eq!([card_number(card), model::card_number(card)], [number; 2]);
    }
    let calls = [
        "call D", "call H", "call S", "call C", "call O", "call U", "push",
    ];
    for rules in all_rules() {
        let encoder = Encoder::new(rules).with_weis_choice();
        assert_eq!(encoder.actions()[..36], CARDS.map(Action::Play));
        assert_eq!(
            encoder.actions()[36..43],
            calls.map(|it| it.parse().unwrap())
        );
        for (number, &action) in encoder.actions().iter().enumerate() {
            assert_eq!(encoder.number(action), Some(number));
        }
    }
    assert_eq!(Encoder::new(Rules::tournament()).action_count(), 43);
}

#[test]
fn observations_hold_what_each_seat_has_seen() {
    for (seed, rules) in (0..).zip(all_rules()) {
        let encoder = Encoder::new(rules.clone());
        walk(&encoder, &rules, seed, 7, |game, due, _| {
            for &seat in rules.players() {
                let picked = Some(game.picked).filter(|_| seat == due.seat());
                let picked = picked.unwrap_or_default();
                let (observation, mask) = encoded(&encoder, &game.table.view(seat), picked);
                let expected = model::observation(&encoder, &game.table, seat, picked);
                for part in encoder.parts() {
                    let bytes = &observation[part.range.clone()];
                    assert_eq!(bytes, &expected[part.range.clone()], "{part:?}, {due:?}");
                    assert!(bytes.iter().all(|&byte| byte <= part.highest), "{part:?}");
                }
                assert_eq!(mask.contains(&true), seat == due.seat());
            }
        });
    }
}

#[test]
fn a_mask_has_exactly_the_numbers_that_decode_to_the_legal_actions() {
    for (seed, rules) in (0..).zip(all_rules()) {
        let encoder = Encoder::new(rules.clone()).with_weis_choice();
        walk(&encoder, &rules, seed, 3, |game, view, _| {
            let decode = |number| encoder.decode(view, &mut game.picked.clone(), number).ok();
            let numbers = 0..encoder.action_count() + 2;
            let accepted: Vec<_> = numbers.filter(|&it| decode(it).is_some()).collect();
            let mask = encoded(&encoder, view, game.picked).1;
            assert_eq!(accepted, legal_numbers(&mask));
            if view.phase() == Phase::Discarding {
                assert_eq!(accepted.len(), 16 - game.picked.size());
            } else {
                let actions = accepted.into_iter().filter_map(|number| decode(number)?);
                assert_eq!(actions.collect::<HashSet<_>>(), view.actions().collect());
            }
        });
    }
}

#[test]
fn a_card_declares_the_weis_unless_that_is_a_choice() {
    let (rules, mut declared) = (Rules::schieber_1000(), 0);
    let encoder = Encoder::new(rules.clone());
    walk(&encoder, &rules, 1, 5, |_, view, number| {
        let action = encoder.decode(view, &mut CardSet::default(), number);
        let declares = matches!(action, Ok(Some(Action::PlayWithWeis(_))));
        assert_eq!(declares, view.may_declare_weis());
        declared += usize::from(declares);
    });
    assert!(declared > 0);
}

#[test]
fn exchanging_hidden_cards_changes_no_observation() {
    for (seed, rules) in (0..).zip(all_rules()) {
        let (encoder, mut rng) = (Encoder::new(rules.clone()), Rng::new(seed));
        walk(&encoder, &rules, seed, 2, |game, view, _| {
            let hands = Sampler::new(view).unwrap().hands(&mut rng);
            let other = Turn::of_view(view, hands).unwrap().view(view.seat());
            assert_eq!(
                encoded(&encoder, &other, game.picked),
                encoded(&encoder, view, game.picked)
            );
        });
    }
}

#[test]
fn the_rows_of_a_turn_are_its_decisions() {
    for (seed, rules) in (0..).zip(all_rules()) {
        let encoder = Encoder::new(rules.clone());
        let mut expected = Rows::default();
        let table = walk(&encoder, &rules, seed, 4, |game, view, number| {
            let (observation, mask) = encoded(&encoder, view, game.picked);
            let mut hands = [[0; 36]; 4];
            write_hands(game.table.turn(), view.seat(), &mut hands);
            for card in view.history().unplayed_cards() {
                let seats = rules.players().len();
                let holds = |&steps: &usize| {
                    let player = rules.players()[(view.seat().index() + steps) % seats];
                    game.table.turn().hand(player).contains(card)
                };
                let planes = hands.map(|plane| plane[card_number(card)]);
                let holder = (0..seats).find(holds).unwrap_or(3);
                assert_eq!(planes, [0, 1, 2, 3].map(|it| u8::from(it == holder)));
            }
            expected.observations.extend(observation);
            expected.masks.extend(mask);
            expected.actions.push(number as u16);
            expected.seats.push(view.seat().index() as u8);
            expected.hands.get_or_insert_default().push(hands);
        });
        let mut rows = Rows::default();
        rows.hands = Some(Vec::new());
        for turn in table.turns() {
            rows.add_turn(&encoder, turn).unwrap();
        }
        // A row of a discard depends on the order in which its cards were picked.
        if rules == Rules::bieter() {
            let sorted = |rows: &Rows| {
                let mut actions = rows.actions.clone();
                actions.sort();
                (actions, rows.seats.clone(), rows.hands.clone())
            };
            assert_eq!(sorted(&rows), sorted(&expected));
        } else {
            rows.rewards.clear();
            assert!(rows == expected, "{rules:?}");
        }
    }
}

#[test]
fn what_does_not_fit_is_refused_with_its_cause() {
    let encoder = Encoder::new(Rules::tournament());
    let table = Table::new(Rules::tournament(), 1);
    let view = table.view(table.next_player().unwrap());
    let (mut observation, mut mask) = encoded(&encoder, &view, CardSet::EMPTY);
    let mut refusal = |view, picked, length| {
        let encoded = encoder.encode(view, picked, &mut observation, &mut mask[..length]);
        encoded.unwrap_err().to_string()
    };
    let molotow = Table::new(Rules::molotow(), 1).view(PlayerId::Player1);
    assert!(refusal(&view, CardSet::EMPTY, 42).contains("is 42, and must be 43"));
    assert!(refusal(&view, CARDS[0].into(), 43).contains("only a King"));
    assert!(refusal(&molotow, CardSet::EMPTY, 43).contains("other actions"));
    assert!(matches!(
        encoder.decode(&view, &mut CardSet::default(), 43),
        Err(NumberError::Unknown { count: 43, .. })
    ));

    let real = Table::builder(Rules::tournament(), Dealing::Real).build();
    let added = Rows::default().add_turn(&encoder, real.unwrap().turn());
    assert!(added.unwrap_err().to_string().contains("deal is known"));
}
