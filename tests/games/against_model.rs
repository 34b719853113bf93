//! The games for three and with bidding, beside the plain model's referee. `tests/jass` does that for the others.

use crate::model::referee::{Deal, PRESETS, Referee, Rules as PlainRules};
use crate::model::{self};
use crate::support::*;
use jass::{CardSet, Dealing, Phase, Rng, Rules, Table};

fn plain(cards: CardSet) -> Vec<model::Card> {
    cards
        .iter()
        .map(|card| model::Card::of(&format!("{card:#}")))
        .collect()
}

fn plain_deal(table: &Table) -> Deal {
    let hands = table
        .rules()
        .players()
        .iter()
        .map(|&player| table.turn().dealt_hand(player));
    let history = table.turn().history();
    Deal {
        hands: hands.clone().map(plain).collect(),
        table: plain(!hands.fold(CardSet::EMPTY, CardSet::union)),
        trump: history
            .contract()
            .and_then(|contract| contract.trump())
            .map(|trump| trump.index()),
    }
}

fn rules_alike(name: &str, rng: &mut Rng) -> (Rules, PlainRules) {
    let (rules, mut plain) = (
        Rules::preset(name).unwrap().to_builder(),
        PlainRules::preset(name),
    );
    let rules = match name {
        "coiffeur-three" => rules,
        "bieter" => {
            (plain.target, plain.lowest_bid) = (
                pick(rng, &[90, 300, 600, 1000]),
                pick(rng, &[100, 350, 600]),
            );
            rules
                .target(plain.target as u32)
                .lowest_bid(plain.lowest_bid as u32)
        }
        "sidi-barrani" => {
            plain.target = pick(rng, &[300, 700]);
            rules.target(plain.target as u32)
        }
        _ => {
            plain.turns = 3;
            rules.turns(3)
        }
    };
    (rules.build().unwrap(), plain)
}

fn compare(name: &str, seed: u64) {
    let mut rng = Rng::new(seed);
    let (rules, plain_rules) = rules_alike(name, &mut rng);
    // The model lets the deal of a Bieter go round, where a given deal's shown card would choose the dealer.
    let mut table = match table_for(rules.clone(), &mut rng) {
        table if name == "bieter" || name == "sidi-barrani" => {
            Table::new(rules, table.revision(None))
        }
        table => table,
    };
    assert_ne!(table.dealing(), Dealing::Real);
    let mut referee = Referee::new(plain_rules);
    while let Some((player, action)) = some_action(&table, &mut rng) {
        if referee.needs_deal() {
            referee.deal(plain_deal(&table));
        }
        assert_eq!(referee.due(), Some(player.index()), "{name} {seed}");
        // All 8,008 discards are compared in a few games only.
        if table.phase() != Phase::Discarding || seed < 2 {
            let mut ours = Vec::from_iter(
                table
                    .view(player)
                    .actions()
                    .map(|action| format!("{action:#}")),
            );
            let mut theirs = referee.actions();
            ours.sort();
            theirs.sort();
            assert_eq!(ours, theirs, "{name} {seed}");
        }
        table.apply(player, action).unwrap();
        referee.apply(&format!("{action:#}"));
        if name != "bieter" || table.turn().history().king().is_some() {
            assert_eq!(totals(&table), referee.totals(), "{name} {seed}");
        }
    }
    let outcome = table.outcome().unwrap();
    let index = |side| {
        outcome
            .totals()
            .iter()
            .position(|(it, _)| it == side)
            .unwrap()
    };
    assert!(referee.is_over());
    assert_eq!(
        Vec::from_iter(outcome.winners().map(index)),
        referee.winners(),
        "{name} {seed}"
    );
    assert_eq!(
        outcome.schneider().map(index),
        referee.schneider(),
        "{name} {seed}"
    );
}

#[test]
fn the_model_agrees_in_every_action_and_total() {
    for name in PRESETS {
        let games = match name {
            "coiffeur-three" => 2,
            "bieter" => 60,
            _ => 25,
        };
        (0..games).for_each(|seed| compare(name, seed));
    }
}

#[test]
#[ignore = "slow"]
fn slow_the_model_agrees_in_many_games() {
    for name in PRESETS {
        (100..if name == "coiffeur-three" { 130 } else { 700 })
            .for_each(|seed| compare(name, seed));
    }
}
