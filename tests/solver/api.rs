//! Uses each public signature, so that a change to one fails to compile.

use crate::analysis::played;
use jass::analysis::{Analysis, ReviewedCard};
use jass::solver::{Limited, Problem, Solver, Stopped};
use jass::{
    ByPlayer, ByTeam, Card, Contract, Deal, IllegalCard, PlayerId, Position, Rules, TeamId, Turn,
};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{ControlFlow, RangeInclusive};

type Value = ByTeam<u32>;
type Table = [(Contract, Value); 6];

#[test]
fn signatures_stay_as_they_are() {
    fn is_shared<T: Debug + Send + Sync + 'static>() {}
    fn is_plain<T: Copy + Eq + Hash>() {}
    fn is_text<T: Clone + Eq + Display>() {}
    fn is_error<T: std::error::Error>() {}
    is_shared::<(Solver, Problem, Stopped, Analysis, ReviewedCard)>();
    is_plain::<(Problem, ReviewedCard)>();
    is_text::<Analysis>();
    is_text::<Stopped>();
    is_error::<Stopped>();

    let _: fn(Position) -> Problem = Problem::new;
    let _: fn(Position) -> Problem = Problem::from;
    let _: fn(&Turn, &Rules) -> Option<Problem> = Problem::of_turn;
    let _: fn(Problem, TeamId, u32) -> Problem = Problem::with_match_bonus;
    let _: fn(Problem, Card) -> Result<Problem, IllegalCard> = Problem::with_card_played;
    let _: fn(&Problem) -> Position = Problem::position;
    let _: fn(&Problem, TeamId) -> u32 = Problem::match_bonus;

    let _: [fn() -> Solver; 2] = [Solver::new, Solver::default];
    let _: fn(usize) -> Solver = Solver::with_memory_limit;
    let _: fn(&Solver) -> usize = Solver::memory_limit;
    let _: fn(&mut Solver, u64) -> Limited<'_> = Solver::limited;
    let _: fn(&mut Solver, Position) -> Value = Solver::value;
    let _: fn(&mut Solver, Problem) -> Vec<(Card, Value)> = Solver::card_values;
    let _: fn(&mut Solver, Problem) -> Vec<Card> = Solver::best_line;
    let _: fn(&mut Solver, Problem, TeamId, u32) -> bool = Solver::can_reach;
    let _: fn(&mut Solver, Deal, PlayerId, &Rules) -> Table = Solver::contract_values;
    #[cfg(feature = "rayon")]
    let _: Vec<Value> = Solver::new()
        .map_in_parallel(&[], |solver: &mut Solver, &item: &Problem| {
            solver.value(item)
        });

    let _: fn(&Stopped, TeamId) -> RangeInclusive<u32> = Stopped::bounds;
    let _: fn(&Stopped) -> Contract = Stopped::contract;

    let _: fn(&mut Solver, &Turn, &Rules) -> Analysis = Analysis::new;
    let _: fn(&Analysis) -> &[ReviewedCard] = Analysis::cards;
    let _ = |analysis: &Analysis, names: &ByPlayer<String>| analysis.svg(names).to_string();
    let _: fn(&ReviewedCard) -> PlayerId = ReviewedCard::player;
    let _: fn(&ReviewedCard) -> Card = ReviewedCard::card;
    let _: fn(&ReviewedCard) -> u32 = ReviewedCard::cost;
    let _: fn(&ReviewedCard) -> Option<Card> = ReviewedCard::better_card;
    let _: fn(&Analysis) -> &[Value] = Analysis::values;

    let (deal, solver) = (Deal::seeded(1, 1), &mut Solver::new());
    let (table, problems) = played(deal, Contract::Obenabe, Rules::schieber_1000(), 1);
    let limited: &mut Limited<'_> = &mut solver
        .limited(0)
        .on_progress(|_: u64| ControlFlow::Continue(()));
    let value: Result<Value, Stopped> = limited.value(problems[0]);
    let cards: Result<Vec<(Card, Value)>, Stopped> = limited.card_values(problems[0]);
    let line: Result<Vec<Card>, Stopped> = limited.best_line(problems[0]);
    let reached: Result<bool, Stopped> = limited.can_reach(problems[0], TeamId::Team1, 80);
    let contracts: Result<Table, Stopped> =
        limited.contract_values(deal, PlayerId::Player1, table.rules());
    let analysis: Result<Analysis, Stopped> =
        Analysis::limited(limited, table.turn(), table.rules());
    assert!(
        [
            value.err(),
            cards.err(),
            line.err(),
            reached.err(),
            contracts.err(),
            analysis.err()
        ]
        .iter()
        .all(Option::is_some)
    );
    assert_eq!(limited.nodes(), 0_u64);
}
