//! Bridges between the model and the library, and generators of cases.

use crate::model;
use jass::{
    Action, Card, CardSet, Color, Contract, Deal, Dealing, GivenDeal, Overtrump, PlayerId, Rank,
    Rng, Rules,
};
use jass::{Table, TeamId, Trick};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use std::fmt::Display;

pub use PlayerId::{Player1, Player2, Player3, Player4};
pub use TeamId::{Team1, Team2};

/// Runs `test` on the same generated cases every time.
pub fn check<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let config = Config {
        cases,
        failure_persistence: None,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::XorShift));
    let result = runner.run(&strategy, |case| {
        test(case);
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Runs `test` with generators from `cases` seeds.
pub fn check_seeded(cases: u32, test: &dyn Fn(&mut Rng)) {
    check(cases, any::<u64>().no_shrink(), |seed| {
        test(&mut Rng::new(seed))
    });
}

pub fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len())].clone()
}

pub fn card(text: &str) -> Card {
    text.parse().unwrap()
}

pub fn set(text: &str) -> CardSet {
    text.parse().unwrap()
}

#[track_caller]
pub fn message<T, E: Display>(result: Result<T, E>) -> String {
    result.err().expect("this must be refused").to_string()
}

pub fn real_card(card: model::Card) -> Card {
    Card::new(Color::ALL[card.color], Rank::ALL[card.rank])
}

pub fn plain_card(card: Card) -> model::Card {
    model::Card {
        color: card.color().index(),
        rank: card.rank().index(),
    }
}

pub fn real_set(cards: &[model::Card]) -> CardSet {
    CardSet::of_packed(model::bits(cards)).unwrap()
}

pub fn plain_set(cards: CardSet) -> Vec<model::Card> {
    model::cards_of_bits(cards.packed())
}

pub fn real_contract(contract: model::Contract) -> Contract {
    contract.code().parse().unwrap()
}

pub fn plain_contract(contract: Contract) -> model::Contract {
    model::ALL_CONTRACTS
        .into_iter()
        .find(|&plain| real_contract(plain) == contract)
        .unwrap()
}

#[path = "score_of.rs"]
mod score_of;
pub use score_of::score_of;

pub fn real_variant(variant: model::AllTrumps) -> Overtrump {
    if variant == model::AllTrumps::AnyTrump {
        Overtrump::Optional
    } else {
        Overtrump::Required
    }
}

pub fn shuffled_deck(rng: &mut Rng) -> Vec<model::Card> {
    let mut deck = model::deck();
    rng.shuffle(&mut deck);
    deck
}

/// A deck that is sorted by colour or by rank and then shuffled a little, so that long colours, Weis, Stöck and
/// matches are common.
pub fn clumped_deck(rng: &mut Rng) -> Vec<model::Card> {
    let mut deck = model::deck();
    if rng.below(3) == 0 {
        deck.sort_by_key(|card| card.rank);
    }
    deck.rotate_left(rng.below(36));
    for _ in 0..rng.below(40) {
        deck.swap(rng.below(36), rng.below(36));
    }
    deck
}

pub fn deal_of(deck: &[model::Card]) -> Deal {
    Deal::new([0, 9, 18, 27].map(|start| real_set(&deck[start..start + 9]))).unwrap()
}

pub fn with_cards(trick: Trick, cards: &[model::Card]) -> Trick {
    cards.iter().fold(trick, |trick, &card| {
        trick.with_added_card(real_card(card)).unwrap()
    })
}

/// A first trick that player 1 has led.
pub fn trick(contract: impl Into<Contract>, cards: &str) -> Trick {
    with_cards(Trick::first_empty(contract, Player1), &model::cards(cards))
}

/// A table at which player 1 is about to call for this deal.
pub fn table_with(rules: Rules, deal: &str, points: [u32; 2]) -> Table {
    let given = GivenDeal::new(deal.parse().unwrap()).forehand(Player1);
    Table::builder(rules, Dealing::Seeded(1))
        .deals([given])
        .starting_points(points)
        .build()
        .unwrap()
}

/// Applies actions with commas between them, each for the player who is due.
#[track_caller]
pub fn act(table: &mut Table, actions: &str) {
    for action in actions.split(',') {
        table
            .apply(
                table.next_player().expect("the game goes on"),
                action.parse::<Action>().unwrap(),
            )
            .unwrap();
    }
}

/// A legal action of the player who is due, unless the game is over.
pub fn random_action(table: &Table, rng: &mut Rng) -> Option<(PlayerId, Action)> {
    let player = table.next_player()?;
    Some((
        player,
        pick(rng, &table.view(player).actions().collect::<Vec<_>>()),
    ))
}

/// Applies the first legal action `count` times.
pub fn act_first(table: &mut Table, count: usize) {
    for _ in 0..count {
        let player = table.next_player().unwrap();
        table
            .apply(player, table.view(player).actions().next().unwrap())
            .unwrap();
    }
}

pub fn totals(table: &Table) -> [u32; 2] {
    TeamId::ALL.map(|team| table.sheet().total_points(team))
}

pub fn strokes(table: &Table) -> [u32; 2] {
    TeamId::ALL.map(|team| table.strokes()[team])
}

/// The winner, the Berg and Schneider of a game of two teams.
pub fn result(table: &Table) -> [Option<TeamId>; 3] {
    let outcome = table.outcome().expect("the game is over");
    let schneider = outcome.schneider().map(|side| side.team().unwrap());
    [outcome.winner(), outcome.berg(), schneider]
}

/// The team that writes an entry.
pub fn team_of(entry: &jass::ScoreEntry) -> TeamId {
    entry.side.team().unwrap()
}
