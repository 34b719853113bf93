//! A client that keeps a revision always ends up with the table's events, whatever was done and undone meanwhile.

use crate::random_rules::random_game;
use crate::support::*;
use jass::{Event, Rules, Table, record};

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
