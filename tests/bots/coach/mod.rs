//! The coach's hints and reviews.

mod facts;
mod faults;
mod review;
mod truth;
mod truth_of_calls;

use crate::random_rules::random_game;
use crate::support::*;
use facts::Facts;
use jass::bots::{Level, RuleBot, SearchBot};
use jass::coach::{Coach, Hint};
use jass::{Action, AnyTable, ByPlayer, Card, Phase, PlayerId, Rng, Trick, record};
use std::collections::BTreeMap;

/// The variants of `Reason`.
const KINDS_OF_REASON: usize = 59;

fn quick_coach(seed: u64) -> Coach {
    Coach::new(SearchBot::new(Level::Medium, seed).with_iterations(0))
}

fn hint_at(table: &AnyTable, seat: PlayerId, coach: &mut Coach) -> Hint {
    match table {
        AnyTable::Teams(table) => coach.hint(&table.view(seat)).unwrap(),
        AnyTable::Differenzler(table) => coach.differenzler_hint(&table.view(seat)).unwrap(),
        _ => unreachable!(),
    }
}

fn is_true(table: &AnyTable, seat: PlayerId, hint: Hint) -> bool {
    let facts = |hands, tricks: &mut dyn Iterator<Item = Trick>, trick, card: Card| Facts {
        seat,
        hands,
        earlier: tricks.filter(|trick| trick.is_full()).collect(),
        trick,
        card,
    };
    match (table, hint.action(), hint.action().card()) {
        (AnyTable::Teams(table), Action::Call(call), _) => {
            truth_of_calls::of_call(table, call, hint.reason())
        }
        (AnyTable::Teams(table), _, Some(card)) => {
            let (view, hands) = (
                table.view(seat),
                ByPlayer::from_fn(|it| table.turn().hand(it)),
            );
            let facts = facts(
                hands,
                &mut view.history().tricks(),
                view.trick().unwrap(),
                card,
            );
            truth::of_team_card(&facts, table, hint.reason())
        }
        (AnyTable::Differenzler(table), Action::Predict(points), _) => {
            let view = table.view(seat);
            truth_of_calls::of_prediction(
                view.hand(),
                view.contract().trump().unwrap(),
                points,
                hint.reason(),
            )
        }
        (AnyTable::Differenzler(table), _, Some(card)) => {
            let (view, hands) = (
                table.view(seat),
                ByPlayer::from_fn(|it| table.turn().hand(it)),
            );
            let facts = facts(hands, &mut view.history().tricks(), view.trick(), card);
            let predicted = view.history().prediction(seat).unwrap();
            truth::of_differenzler_card(&facts, predicted, hint.reason())
        }
        _ => false,
    }
}

/// Plays a game, checks each hint, and counts the kinds of reason. Without `for_cards`, the rule bot plays the cards.
fn check_game(
    mut table: AnyTable,
    for_cards: bool,
    rng: &mut Rng,
    counts: &mut BTreeMap<String, usize>,
) {
    while let Some(seat) = table.next_player() {
        let actions: Vec<_> = table.actions(seat).collect();
        let mut action = table.choose_action(&mut RuleBot::new()).unwrap();
        if table.phase() != Phase::Collecting && (for_cards || action.card().is_none()) {
            let hint = hint_at(&table, seat, &mut quick_coach(0));
            assert!(
                actions.contains(&hint.action()) && is_true(&table, seat, hint),
                "{hint:?} for {seat} after\n{}",
                record::write_any(&table)
            );
            let name = format!("{:?}", hint.reason());
            let kind = name.split(['(', ' ']).next().unwrap();
            *counts.entry(kind.into()).or_default() += 1;
            action = hint.action();
        }
        // People do not always take the hint.
        if rng.below(8) == 0 {
            action = pick(rng, &actions);
        }
        table.apply(seat, action).unwrap();
    }
}

fn table_of(rules: &str, rng: &mut Rng) -> AnyTable {
    AnyTable::new(record::read_rules(rules).unwrap(), rng.next_u64())
}

/// Games under random rules, in which a team starts at most 70 points from its target.
fn check_games_near_the_target(games: usize, rng: &mut Rng, counts: &mut BTreeMap<String, usize>) {
    let is_near = |table: &jass::Table| {
        jass::TeamId::ALL.into_iter().any(|team| {
            let (target, total) = (
                table.rules().target_of(team),
                table.score().total_points(team),
            );
            target.is_some_and(|target| total + 70 >= target)
        })
    };
    for _ in 0..games {
        let table = std::iter::repeat_with(|| random_game(rng).0).find(is_near);
        check_game(table.unwrap().into(), true, rng, counts);
    }
}

#[test]
#[ignore = "takes minutes"]
fn each_reason_is_true_in_5000_games_near_the_target() {
    let mut counts = BTreeMap::new();
    check_games_near_the_target(5000, &mut Rng::new(2), &mut counts);
    println!("{} hints: {counts:?}", counts.values().sum::<usize>());
    assert!(counts["ReachesTarget"] > 500);
}

#[test]
fn each_reason_is_true_of_its_position_and_each_kind_is_given() {
    let games = [
        "rules schieber-1000\ntarget 300",
        "rules schieber-2500\ntarget 600\npush-back on\nundertrump void\nundenufe ace",
        "rules javass\ntarget 200",
        "contracts slalom-top slalom-bottom guschti-top guschti4-bottom\ntarget 200",
        "contracts misere\ntarget 150",
        "rules coiffeur-10\nturns 2",
        "rules differenzler",
    ];
    let games_for_calls = [
        "rules coiffeur-8",
        "rules differenzler\nturns 12",
        "contracts S misere\nmultipliers S=2",
    ];
    let (mut rng, mut counts) = (Rng::new(1), BTreeMap::new());
    let with_a_choice = |counts: &BTreeMap<String, usize>| -> usize {
        let counts = counts.iter().filter(|(kind, _)| *kind != "OnlyChoice");
        counts.map(|(_, count)| count).sum()
    };
    // Random games seldom end by Stöck, or have a trick that makes a prediction exact.
    for name in ["stoeck-call", "trick-and-stoeck", "exact-trick"] {
        check_game(faults::load(name), true, &mut rng, &mut counts);
    }
    // How soon the rarest reason comes up depends on the bot's weights.
    for round in 0.. {
        if counts.len() == KINDS_OF_REASON && with_a_choice(&counts) >= 2500 {
            break;
        }
        assert!(round < 30, "some kind is never given: {counts:#?}");
        for rules in games {
            check_game(table_of(rules, &mut rng), true, &mut rng, &mut counts);
        }
        for rules in games_for_calls {
            check_game(table_of(rules, &mut rng), false, &mut rng, &mut counts);
        }
        check_games_near_the_target(8, &mut rng, &mut counts);
    }
    println!("{} hints with a choice: {counts:?}", with_a_choice(&counts));
    assert!(counts["BestOnAverage"] < with_a_choice(&counts) / 10);
}

#[test]
fn a_hint_is_the_bots_choice_and_only_for_the_seat_that_is_due() {
    let mut table = jass::Table::new(jass::Rules::schieber_1000(), 5);
    for _ in 0..12 {
        let seat = table.next_player().unwrap();
        let mut bot = SearchBot::new(Level::Medium, 0).with_iterations(0);
        let action = jass::choose_action(&mut bot, &table.view(seat)).unwrap();
        assert_eq!(
            quick_coach(1).hint(&table.view(seat)).unwrap().action(),
            action
        );
        assert!(message(quick_coach(1).hint(&table.view(seat.next()))).contains("due"));
        table.apply(seat, action).unwrap();
    }
}
