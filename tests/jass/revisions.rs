//! A client that keeps a revision always ends up with the table's events, whatever was done and undone meanwhile.

use crate::random_rules::random_game;
use crate::support::*;
use jass::{Deal, Dealing, Event, Rules, Table, record};

#[test]
fn a_client_that_saw_an_undone_call_is_told_to_start_afresh() {
    let mut table = Table::new(Rules::tournament(), 1);
    act(&mut table, "call S");
    let revision = table.revision(Player2);
    table.undo();
    assert!(table.events_since(Player2, revision).is_none());
    act(&mut table, "call H");
    assert!(table.events_since(Player2, revision).is_none());
    table.undo();
    act(&mut table, "call S");
    assert_eq!(table.events_since(Player2, revision).unwrap().len(), 0);
    assert!(table.events_since(Player2, u64::MAX).is_none());
}

#[test]
fn a_client_catches_up_across_undo_and_a_restart_of_the_server() {
    let restarts = std::cell::Cell::new(0);
    check_seeded(60, &|rng| {
        let (mut table, _) = random_game(rng);
        let (mut seen, mut revision): (Vec<Event>, _) =
            (table.events(Player3).collect(), table.revision(Player3));
        for _ in 0..40 {
            for _ in 0..rng.below(6) {
                match random_action(&table, rng).filter(|_| rng.below(3) > 0) {
                    Some((player, action)) => table.apply(player, action).unwrap(),
                    None => _ = table.undo(),
                }
            }
            if rng.below(10) == 0 {
                let saved = record::write(&table).to_string();
                table = record::read(&saved).unwrap();
            }
            let all: Vec<Event> = table.events(Player3).collect();
            match table.events_since(Player3, revision) {
                Some(missed) => seen.extend(missed),
                None => {
                    assert!(!all.starts_with(&seen), "the client could have caught up");
                    restarts.set(restarts.get() + 1);
                    seen = all.clone();
                }
            }
            revision = table.revision(Player3);
            assert!(seen == all && revision < 1 << 53);
        }
    });
    assert!(restarts.get() > 100);
}

#[test]
fn a_revision_of_the_last_game_leads_nowhere_after_a_rematch() {
    for (name, rules) in Rules::presets() {
        let (mut last, seat) = (Table::new(rules, 1), Player2);
        let mut next = last.rematch(Dealing::Seeded(2));
        for _ in 0..3 {
            assert!(
                next.events_since(seat, last.revision(seat)).is_none(),
                "{name}"
            );
            assert!(
                next.events_since(seat, 0).unwrap().eq(next.events(seat)),
                "{name}"
            );
            act_first(&mut last, 1);
            act_first(&mut next, 1);
        }
    }
}

#[test]
fn a_revision_stands_for_the_rules_and_the_seats_hand_and_for_no_other() {
    let mut hands = Deal::seeded(1, 0).hands().into_array();
    let revisions = |rules, hands| {
        let table = table_with(rules, &Deal::new(hands).unwrap().to_string(), [0, 0]);
        [Some(Player1), Some(Player3), None].map(|seat| table.revision(seat))
    };
    let usual = revisions(Rules::schieber_1000(), hands);
    let is_same = |other: [u64; 3]| [0, 1, 2].map(|index| other[index] == usual[index]);
    assert_eq!(
        is_same(revisions(Rules::schieber_2500(), hands)),
        [false; 3]
    );
    hands.swap(2, 3);
    assert_eq!(
        is_same(revisions(Rules::schieber_1000(), hands)),
        [true, false, true]
    );
}
