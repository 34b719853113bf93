//! Positions in which a reason that comes to mind first is not true.

use super::{hint_at, is_true, quick_coach};
use crate::support::*;
use jass::bots::{Level, SearchBot};
use jass::coach::{Coach, Hint, Reason, Verdict};
use jass::{Action, Call, Rules, Table, names::Names, record, words::Words};

pub fn load(name: &str) -> Table {
    let text = std::fs::read_to_string(format!("tests/data/hints/{name}.jass")).unwrap();
    record::read(&text).unwrap()
}

fn coach_with_customs(seed: u64) -> Coach {
    Coach::new(SearchBot::new(Level::Medium, seed).with_customs())
}

/// The hint, which must be true, and its sentence.
fn hint(name: &str) -> (Hint, String) {
    let table = load(name);
    let hint = hint_at(&table, &mut coach_with_customs(0));
    assert!(is_true(&table, hint), "{name}: {hint:?}");
    (
        hint,
        Words::new(Names::default(), [""; 4]).reason(hint.reason()),
    )
}

#[test]
fn no_win_is_promised_that_a_weis_can_break() {
    assert!(!hint("weis-counts-first").1.contains("target"));
}

#[test]
fn a_sentence_is_true_of_the_own_hand_too() {
    assert_ne!(
        hint("keeps-best-card").0.reason(),
        Reason::KeepsWinner(card("H10"))
    );
    assert!(!hint("king-beside-ace").1.contains("Nobody"));
    assert!(!hint("partners-first-lead").1.contains("first"));
}

#[test]
fn the_reason_for_a_prediction_fits_its_number() {
    for name in ["predicts-zero", "predicts-without-winners"] {
        let (hint, sentence) = hint(name);
        let Action::Predict(points) = hint.action() else {
            panic!("{hint:?}");
        };
        let start = match points {
            ..=10 => "Predict little".into(),
            _ => format!("Expect about {points} points"),
        };
        assert!(sentence.starts_with(&start), "{points}: {sentence}");
    }
}

#[test]
fn the_defenders_of_a_coiffeur_do_not_play_for_the_match() {
    assert_ne!(hint("defender-for-match").0.reason(), Reason::PlaysForMatch);
}

#[test]
fn a_hand_that_was_too_weak_is_not_strong_when_the_choice_comes_back() {
    let mut weak_hands = 0;
    for seed in 0..30 {
        let mut table = Table::new(Rules::coiffeur_10(), seed);
        let forehand = table.next_player().unwrap();
        let reason = |table: &Table| quick_coach(0).hint(&table.view(forehand)).unwrap().reason();
        if reason(&table) == Reason::WeakHand {
            for _ in 0..4 {
                table
                    .apply(table.next_player().unwrap(), Call::Push)
                    .unwrap();
            }
            assert!(!matches!(reason(&table), Reason::StrongTrumps(_)), "{seed}");
            weak_hands += 1;
        }
    }
    assert!(weak_hands > 0);
}

#[test]
fn a_review_with_another_seed_does_not_fault_the_hint() {
    let start = load("hint-then-faulted");
    let seat = start.next_player().unwrap();
    let mut table = start.clone();
    let hint = hint_at(&table, &mut coach_with_customs(start.revision(seat)));
    table.apply(seat, hint.action()).unwrap();
    let mut coach = coach_with_customs(table.revision(seat)).with_solver_nodes(0);
    let cards = coach.review(table, 0, [seat]).unwrap();
    assert_eq!(cards.last().unwrap().verdict(), Verdict::Good);
}
