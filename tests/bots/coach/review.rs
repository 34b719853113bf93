use super::{hint_at, quick_coach};
use crate::support::*;
use jass::bots::{Level, RuleBot, SearchBot};
use jass::coach::{Coach, Reason, Verdict};
use jass::{AnyRules, AnyTable, PlayerId, Rules, Table, analysis::Analysis, solver::Solver};

/// Player 2 takes the first trick with the ace, unless their partner trumps it with the Puur.
fn with_the_puur_on_the_partners_ace(first_hand: &str, third_hand: &str) -> Table {
    let deal = format!(
        "S6 {first_hand} / SA SK S9 H6 DA DK C7 C8 C9 / SJ {third_hand} / HJ H7 H8 D10 D9 DJ DQ C10 CJ"
    );
    let mut table = table_with(Rules::tournament(), &deal, [0, 0]);
    act(&mut table, "call H,play S6,play SA,play SJ,play HJ");
    table
}

const HANDS: [&str; 2] = ["S7 S8 H9 HA HK D6 D7 C6", "SQ S10 H10 HQ D8 CA CK CQ"];

#[test]
fn a_blunder_is_a_mistake_with_a_better_card_and_its_reason() {
    let table = with_the_puur_on_the_partners_ace(HANDS[0], HANDS[1]);
    let mut coach = Coach::new(SearchBot::new(Level::Medium, 1));
    let [card] = coach.review(table, 0, [Player4]).unwrap()[..] else {
        panic!("player 4 has played one card");
    };
    assert_eq!(card.verdict(), Verdict::Mistake, "{card:?}");
    assert_eq!(
        card.reason(),
        Some(Reason::GivesPartnerPoints { points: 10 })
    );
    assert!(card.hindsight().unwrap().cost() > 0);
}

#[test]
fn a_judgement_does_not_depend_on_the_hidden_hands_and_the_hindsight_does() {
    let [first, second] = [HANDS, [HANDS[1], HANDS[0]]].map(|[first_hand, third_hand]| {
        let table = with_the_puur_on_the_partners_ace(first_hand, third_hand);
        quick_coach(1).review(table, 0, [Player4]).unwrap()[0]
    });
    assert_eq!(first.cost(), second.cost());
    assert_eq!(first.better_card(), second.better_card());
    assert_ne!(first.hindsight(), second.hindsight());
}

#[test]
fn a_player_who_takes_every_hint_is_never_faulted() {
    for preset in ["schieber-2500", "coiffeur-10", "differenzler"] {
        let mut table = AnyTable::new(AnyRules::preset(preset).unwrap(), 3);
        let (mut coach, mut cards) = (quick_coach(1).with_solver_nodes(0), Vec::new());
        while cards.len() < 2 * 36 + 5 {
            let seat = table.next_player().unwrap();
            let (choices, hint) = (table.actions(seat), hint_at(&table, seat, &mut coach));
            let is_forced = choices
                .filter_map(|it| it.card())
                .all(|it| hint.action().card() == Some(it));
            cards.extend(hint.action().card().map(|card| (seat, card, is_forced)));
            table.apply(seat, hint.action()).unwrap();
        }
        let judged = coach.review(table, 1, PlayerId::ALL).unwrap();
        let summary = judged
            .iter()
            .map(|it| (it.player(), it.card(), it.verdict() == Verdict::Forced));
        assert!(summary.eq(cards[36..72].iter().copied()), "{preset}");
        for (number, card) in judged.iter().enumerate() {
            assert_eq!((card.trick_index(), card.cost()), (number / 4, 0));
            assert_eq!((card.better_card(), card.hindsight()), (None, None));
        }
    }
}

#[test]
fn a_review_that_searches_longer_than_the_hints_does_not_fault_them() {
    let coach = |seed| Coach::new(SearchBot::new(Level::Easy, seed)).with_solver_nodes(0);
    let mut table = AnyTable::new(Rules::tournament(), 4);
    for seed in 0..22 {
        let seat = table.next_player().unwrap();
        let hint = hint_at(&table, seat, &mut coach(seed));
        table.apply(seat, hint.action()).unwrap();
    }
    let cards = coach(99).review(table, 0, [Player1, Player2]).unwrap();
    assert!(cards.len() >= 8 && cards.iter().all(|it| it.better_card().is_none()));
}

#[test]
fn a_hint_that_was_cut_short_is_not_faulted() {
    use std::ops::ControlFlow::{Break, Continue};
    use std::sync::{Arc, atomic::AtomicBool, atomic::Ordering::Relaxed};
    let hurries = Arc::new(AtomicBool::new(true));
    let flag = hurries.clone();
    let progress = move |_| {
        if flag.load(Relaxed) {
            Break(())
        } else {
            Continue(())
        }
    };
    let mut coach =
        Coach::new(SearchBot::new(Level::Easy, 0).on_progress(progress)).with_solver_nodes(0);
    let mut table = AnyTable::new(Rules::tournament(), 4);
    for _ in 0..40 {
        let seat = table.next_player().unwrap();
        let hint = hint_at(&table, seat, &mut coach);
        table.apply(seat, hint.action()).unwrap();
    }
    hurries.store(false, Relaxed);
    let cards = coach.review(table, 0, PlayerId::ALL).unwrap();
    assert!(cards.len() >= 28 && cards.iter().all(|it| it.cost() == 0));
}

#[test]
fn the_hindsight_is_the_analysis_and_a_missing_turn_is_refused() {
    let rules = Rules::tournament().to_builder().turns(2).build().unwrap();
    let mut game = jass::Game::new(rules, 1, [(); 4].map(|()| RuleBot::new()));
    game.play_to_end().unwrap();
    let table = game.table();
    let analysis = Analysis::new(&mut Solver::new(), &table.turns()[1], table.rules());
    let solved = analysis.cards().iter().filter(|it| it.player() == Player3);
    let judged = quick_coach(1).review(table.clone(), 1, [Player3]).unwrap();
    assert!(
        judged
            .iter()
            .map(|it| it.hindsight().unwrap())
            .eq(solved.copied())
    );
    assert_eq!(
        message(quick_coach(1).review(table.clone(), 2, [Player3])),
        "invalid turn: the index is 2, and that of the last turn is 1"
    );
}
