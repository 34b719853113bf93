//! The coach's hints and reviews.

mod facts;
mod faults;
mod review;
mod truth;
mod truth_of_bids;
mod truth_of_calls;

use crate::random_rules::random_game;
use crate::support::*;
use facts::Facts;
use jass::bots::{Level, RuleBot, SearchBot};
use jass::coach::{Coach, Hint, Reason};
use jass::{Action, Phase, Rng, Table, choose_action, record};
use std::collections::BTreeMap;

/// The variants of `Reason`.
const KINDS_OF_REASON: usize = 82;

/// The bot's choices seldom call for these, which `src/coach/explaining/tests.rs` tries.
const RARE_KINDS: [&str; 5] = [
    "MakesTrump",
    "MayDrawTrumps",
    "KeepsLongestColor",
    "LaysColorAway",
    "DeniesWeis",
];

fn quick_coach(seed: u64) -> Coach {
    Coach::new(SearchBot::new(Level::Medium, seed).with_iterations(0))
}

/// The hint for whoever must act.
fn hint_at(table: &Table, coach: &mut Coach) -> Hint {
    coach
        .hint(&table.view(table.next_player().unwrap()))
        .unwrap()
}

fn is_true(table: &Table, hint: Hint) -> bool {
    let (view, reason) = (table.view(table.next_player().unwrap()), hint.reason());
    match hint.action() {
        Action::Play(card) | Action::PlayWithWeis(card) => {
            let facts = Facts::new(table, card);
            match view.history().prediction(view.seat()) {
                Some(predicted) => truth::of_differenzler_card(&facts, predicted, reason),
                None if view.rules().lowest_total_wins() => {
                    truth::of_molotow_card(&facts, &view, reason)
                }
                None => truth::of_card_for_points(&facts, table, reason),
            }
        }
        _ if reason == Reason::OnlyChoice => view.actions().count() == 1,
        _ if reason == Reason::BestOnAverage => view.actions().count() > 1,
        Action::Call(call) => truth_of_calls::of_call(table, call, reason),
        Action::Predict(points) => {
            let trump = view.contract().unwrap().trump().unwrap();
            truth_of_calls::of_prediction(view.hand(), trump, points, reason)
        }
        Action::Bid(bid) => truth_of_bids::of_bid(&view, bid, reason),
        Action::Discard(cards) => truth_of_bids::of_discard(view.hand(), cards, reason),
        choice => truth_of_bids::of_kings_choice(table, choice, reason),
    }
}

/// Plays a game, checks each hint, and counts the kinds of reason. Without `for_cards`, the rule bot plays the cards.
fn check_game(
    mut table: Table,
    for_cards: bool,
    rng: &mut Rng,
    counts: &mut BTreeMap<String, usize>,
) {
    while let Some(seat) = table.next_player() {
        let actions: Vec<_> = table.view(seat).actions().collect();
        let mut action = choose_action(&mut RuleBot::new(), &table.view(seat)).unwrap();
        if table.phase() != Phase::Collecting && (for_cards || action.card().is_none()) {
            let hint = hint_at(&table, &mut quick_coach(0));
            assert!(
                actions.contains(&hint.action()) && is_true(&table, hint),
                "{hint:?} for {seat} after\n{}",
                record::write(&table)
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

fn table_of(rules: &str, rng: &mut Rng) -> Table {
    Table::new(record::read_rules(rules).unwrap(), rng.next_u64())
}

/// Games under random rules, in which a team starts at most 70 points from its target.
fn check_games_near_the_target(games: usize, rng: &mut Rng, counts: &mut BTreeMap<String, usize>) {
    let is_near = |table: &Table| {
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
        check_game(table.unwrap(), true, rng, counts);
    }
}

#[test]
#[ignore = "takes minutes"]
fn slow_each_reason_is_true_in_5000_games_near_the_target() {
    let mut counts = BTreeMap::new();
    check_games_near_the_target(5000, &mut Rng::new(2), &mut counts);
    println!("{} hints: {counts:?}", counts.values().sum::<usize>());
    assert!(counts["ReachesTarget"] > 500);
}

#[test]
#[ignore = "takes minutes"]
fn slow_each_reason_is_true_in_10_games_of_each_preset() {
    let (mut rng, mut counts) = (Rng::new(3), BTreeMap::new());
    for (_, rules) in jass::Rules::presets() {
        for _ in 0..10 {
            check_game(
                Table::new(rules.clone(), rng.next_u64()),
                true,
                &mut rng,
                &mut counts,
            );
        }
    }
    println!("{} hints: {counts:?}", counts.values().sum::<usize>());
    assert!(counts["BreaksBid"] > 0);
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
        "rules differenzler-three\nturns 1",
        "rules coiffeur-three\nturns 2",
        "rules bieter\ntarget 400\nlowest-bid 150",
        "rules sidi-barrani\nturns 2",
        "rules molotow\nturns 1",
        "rules molotow-three\nturns 1",
    ];
    let games_for_calls = [
        "rules coiffeur-8",
        "rules bieter\ntarget 300\nlowest-bid 200",
        "rules sidi-barrani\nturns 4",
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
        let missing_rare = RARE_KINDS
            .iter()
            .filter(|&&kind| !counts.contains_key(kind));
        if counts.len() + missing_rare.count() == KINDS_OF_REASON && with_a_choice(&counts) >= 2500
        {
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
    let mut table = Table::new(jass::Rules::schieber_1000(), 5);
    for _ in 0..12 {
        let seat = table.next_player().unwrap();
        let mut bot = SearchBot::new(Level::Medium, 0).with_iterations(0);
        let action = choose_action(&mut bot, &table.view(seat)).unwrap();
        assert_eq!(
            quick_coach(1).hint(&table.view(seat)).unwrap().action(),
            action
        );
        assert!(message(quick_coach(1).hint(&table.view(seat.next()))).contains("due"));
        table.apply(seat, action).unwrap();
    }
}
