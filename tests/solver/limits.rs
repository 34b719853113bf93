use crate::positions::random_problem;
use jass::solver::{Solver, Stopped};
use jass::{ByTeam, Contract, Deal, PlayerId, Position, Rng, Rules, TeamId};
use std::ops::ControlFlow;

#[test]
fn a_stopped_search_has_true_bounds_and_spoils_nothing() {
    let (rng, reference) = (&mut Rng::new(1), &mut Solver::new());
    let mut narrowed = 0;
    for round in 0..240 {
        let problem = random_problem(rng, 3 + round % 4);
        let (value, solver) = (reference.value(problem), &mut Solver::new());
        let holds = |stopped: &Stopped| {
            value
                .iter()
                .all(|(team, points)| stopped.bounds(team).contains(points))
        };
        for nodes in (0..).map(|step| step * step * 7) {
            let limited = &mut solver.limited(nodes);
            let is_right = match round / 4 % 4 {
                0 => limited.value(problem).map(|found| found == value),
                1 => limited
                    .card_values(problem)
                    .map(|found| found == reference.card_values(problem)),
                2 => limited
                    .best_line(problem)
                    .map(|found| found == reference.best_line(problem)),
                _ => limited.can_reach(problem, TeamId::Team2, value[TeamId::Team2]),
            };
            match is_right {
                Ok(is_right) => {
                    assert!(is_right, "{problem:?}");
                    break;
                }
                Err(stopped) => {
                    assert!(
                        holds(&stopped) && limited.nodes() >= nodes,
                        "{stopped} in {problem:?}"
                    );
                    narrowed +=
                        usize::from((2..10).contains(&stopped.bounds(TeamId::Team1).count()));
                }
            }
        }
    }
    assert!(
        narrowed > 20,
        "only {narrowed} searches stopped near the value"
    );
}

#[test]
fn a_whole_deal_keeps_its_value_wherever_a_search_of_it_stopped() {
    for (index, contract) in (0..).zip(Contract::all().skip(4)) {
        let position = Position::of_deal(Deal::seeded(2, index), contract, PlayerId::Player1);
        let value = Solver::new().value(position);
        for nodes in [100, 1000, 5000] {
            let solver = &mut Solver::new();
            if let Err(stopped) = solver.limited(nodes).value(position) {
                assert!(
                    stopped
                        .bounds(TeamId::Team1)
                        .contains(&value[TeamId::Team1])
                );
            }
            assert_eq!(solver.value(position), value, "{position:?}");
        }
        // Questions of yes and no take another way to the value, without a first estimate.
        for (team, points) in value {
            assert!(
                Solver::new().can_reach(position, team, points),
                "{position:?}"
            );
        }
    }
}

fn hard_position() -> Position {
    let is_hard = |&position: &Position| Solver::new().limited(100_000).value(position).is_err();
    (0..)
        .map(|index| {
            Position::of_deal(
                Deal::seeded(1, index),
                Contract::SCHIEBER[0],
                PlayerId::Player1,
            )
        })
        .find(is_hard)
        .unwrap()
}

#[test]
fn a_budget_is_kept() {
    let (position, solver) = (hard_position(), &mut Solver::new());
    for nodes in [0, 1, 1000, 30_000] {
        let limited = &mut solver.limited(nodes);
        assert!(limited.value(position).is_err());
        let spent = limited.nodes();
        assert!((nodes..nodes + 1000).contains(&spent), "{spent} of {nodes}");
        assert!(limited.best_line(position).is_err());
        assert_eq!(limited.nodes(), spent);
    }
}

#[test]
fn the_callback_sees_progress_and_stops_the_search() {
    let (mut reports, mut solver) = (Vec::new(), Solver::new());
    let callback = |nodes| {
        reports.push(nodes);
        if reports.len() < 3 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    assert!(
        solver
            .limited(u64::MAX)
            .on_progress(callback)
            .value(hard_position())
            .is_err()
    );
    assert!(matches!(reports[..], [0, second, third] if 0 < second && second < third));
}

#[test]
fn a_stopped_table_names_its_contract() {
    let mut solver = Solver::new();
    let stopped = solver
        .limited(0)
        .contract_values(Deal::seeded(1, 0), PlayerId::Player1, &Rules::javass())
        .unwrap_err();
    assert_eq!(
        (stopped.contract(), stopped.bounds(TeamId::Team2)),
        (Contract::SCHIEBER[0], 0..=257)
    );
    assert_eq!(
        stopped.to_string(),
        "the search was stopped: team 1 takes between 0 and 257 points"
    );
}

#[test]
fn the_memory_limit_changes_no_answer() {
    let (rng, reference) = (&mut Rng::new(2), &mut Solver::new());
    assert_eq!(reference.memory_limit(), 64 << 20);
    let mut solvers = [0, 1_000_003, usize::MAX].map(Solver::with_memory_limit);
    for tricks in [8, 7, 7, 7, 7, 7].repeat(4) {
        let problem = random_problem(rng, tricks);
        let values: [ByTeam<u32>; 3] = solvers.each_mut().map(|solver| solver.value(problem));
        assert_eq!(values, [reference.value(problem); 3], "{problem:?}");
    }
}

#[cfg(feature = "rayon")]
#[test]
fn parallel_answers_come_in_order() {
    let (rng, mut solver) = (&mut Rng::new(3), Solver::with_memory_limit(1 << 20));
    let problems: Vec<_> = (0..200)
        .map(|round| random_problem(rng, 1 + round % 6))
        .collect();
    let parallel = solver.map_in_parallel(&problems, |solver, &problem| {
        (solver.value(problem), solver.memory_limit())
    });
    assert_eq!(
        parallel,
        problems
            .iter()
            .map(|&problem| (solver.value(problem), 1 << 20))
            .collect::<Vec<_>>()
    );
}

#[test]
fn a_budget_of_nothing_stops_every_kind_of_search() {
    let (deal, solver) = (Deal::seeded(1, 1), &mut Solver::new());
    let (table, problems) =
        crate::analysis::played(deal, Contract::Obenabe, Rules::schieber_1000(), 1);
    let limited = &mut solver.limited(0);
    let stopped = [
        limited.value(problems[0]).is_err(),
        limited.card_values(problems[0]).is_err(),
        limited.best_line(problems[0]).is_err(),
        limited.can_reach(problems[0], TeamId::Team1, 80).is_err(),
        limited
            .contract_values(deal, PlayerId::Player1, table.rules())
            .is_err(),
        jass::analysis::Analysis::limited(limited, table.turn(), table.rules()).is_err(),
    ];
    assert_eq!((stopped, limited.nodes()), ([true; 6], 0));
}
