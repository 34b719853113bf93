use super::{hint_at, quick_coach};
use crate::support::*;
use jass::bots::{Level, RuleBot, SearchBot};
use jass::coach::{Coach, Reason, Verdict};
use jass::{PlayerId, Rules, Table, analysis::Analysis, solver::Solver};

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
    for (preset, rules) in Rules::presets().skip(1) {
        let mut table = Table::new(rules, 3);
        let (mut coach, mut cards) = (quick_coach(1).with_solver_nodes(0), Vec::new());
        // The turn of a Bieter's auction has 30 cards, and any other that is played has 36.
        while cards.len() < 36 + 5 {
            let seat = table.next_player().unwrap();
            let (choices, hint) = (table.view(seat).actions(), hint_at(&table, &mut coach));
            let is_forced = choices
                .filter_map(|it| it.card())
                .all(|it| hint.action().card() == Some(it));
            cards.extend(
                hint.action()
                    .card()
                    .map(|card| (table.turns().len() - 1, (seat, card, is_forced))),
            );
            table.apply(seat, hint.action()).unwrap();
        }
        let (turn, players) = (cards[0].0, table.rules().players());
        let cards = cards.iter().filter(|it| it.0 == turn).map(|it| it.1);
        let judged = coach.review(table, turn, players.iter().copied()).unwrap();
        let summary = judged
            .iter()
            .map(|it| (it.player(), it.card(), it.verdict() == Verdict::Forced));
        assert!(summary.eq(cards), "{preset}");
        for (number, card) in judged.iter().enumerate() {
            assert_eq!(
                (card.trick_index(), card.cost()),
                (number / players.len(), 0)
            );
            assert_eq!((card.better_card(), card.hindsight()), (None, None));
        }
    }
}

#[test]
fn a_review_that_searches_longer_than_the_hints_does_not_fault_them() {
    let coach = |seed| Coach::new(SearchBot::new(Level::Easy, seed)).with_solver_nodes(0);
    let mut table = Table::new(Rules::tournament(), 4);
    for seed in 0..22 {
        let seat = table.next_player().unwrap();
        let hint = hint_at(&table, &mut coach(seed));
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
    let mut table = Table::new(Rules::tournament(), 4);
    for _ in 0..40 {
        let seat = table.next_player().unwrap();
        let hint = hint_at(&table, &mut coach);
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
    let judged = quick_coach(1).review(table, 1, [Player3]).unwrap();
    assert!(
        judged
            .iter()
            .map(|it| it.hindsight().unwrap())
            .eq(solved.copied())
    );
    assert_eq!(
        message(quick_coach(1).review(table, 2, [Player3])),
        "invalid turn: the index is 2, and that of the last turn is 1"
    );
}

#[test]
fn random_cards_are_faulted_in_the_games_without_a_solver_and_an_analysis_says_why_it_has_none() {
    for (preset, rules) in Rules::presets().filter(|(_, rules)| !rules.has_teams()) {
        let (mut table, mut rng) = (Table::new(rules, 2), jass::Rng::new(2));
        while table.turn().history().tricks().count() < 9 {
            let (player, action) = random_action(&table, &mut rng).unwrap();
            table.apply(player, action).unwrap();
        }
        let mut coach = Coach::new(SearchBot::new(Level::Medium, 1).with_iterations(1500));
        let cards = coach
            .review(&table, table.turns().len() - 1, PlayerId::ALL)
            .unwrap();
        assert!(cards.iter().all(|it| it.hindsight().is_none()));
        assert!(
            cards
                .iter()
                .any(|it| it.better_card().is_some() && it.reason().is_some()),
            "{preset}"
        );

        let analysis = Analysis::new(&mut Solver::new(), table.turn(), table.rules());
        assert!(analysis.cards().is_empty() && analysis.to_string().contains("two teams"));
        assert!(message(analysis.checked()).contains("two teams"));
    }
}

#[test]
fn with_real_cards_only_the_seat_that_is_followed_is_reviewed() {
    let mut dealt = Table::new(Rules::tournament(), 6);
    act_first(&mut dealt, 12);
    let mut table = Table::builder(Rules::tournament(), jass::Dealing::Real)
        .build()
        .unwrap();
    dealt
        .events(Player2)
        .for_each(|event| table.follow(Player2, event).unwrap());

    let review = |table: &Table, player| {
        quick_coach(1)
            .with_solver_nodes(0)
            .review(table, 0, [player])
    };
    assert_eq!(
        review(&table, Player2).unwrap(),
        review(&dealt, Player2).unwrap()
    );
    assert!(message(review(&table, Player1)).contains("player 1 are not known"));
    let analysis = Analysis::new(&mut Solver::new(), table.turn(), table.rules());
    assert!(message(analysis.checked()).contains("all four hands"));
}
