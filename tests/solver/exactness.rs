use crate::model;
use crate::positions::{random_card, random_problem, replay, under, written};
use jass::solver::{Problem, Solver};
use jass::{Card, Contract, Deal, Overtrump, PlayerId, Position, Rng, Rules, TeamId};

/// Checks every kind of answer, and returns whether the value holds a match bonus.
fn check_against_brute_force(solver: &mut Solver, problem: Problem) -> bool {
    let cards = model::card_values(problem);
    let value = model::best(problem, &cards);
    assert_eq!(solver.value(problem), value, "{problem:?}");
    assert_eq!(solver.card_values(problem), cards, "{problem:?}");
    assert_eq!(
        replay(problem, &solver.best_line(problem)),
        value.into_array(),
        "{problem:?}"
    );
    for (team, most) in value {
        for points in [0, most / 2, most, most + 1, most + 100, u32::MAX] {
            assert_eq!(
                solver.can_reach(problem, team, points),
                points <= most,
                "{team} {points} {problem:?}"
            );
        }
    }
    solver.value(problem.position()) != value
}

#[test]
fn small_endings_agree_with_brute_force() {
    let (rng, solver) = (&mut Rng::new(1), &mut Solver::new());
    let sizes = [(1, 200), (2, 1000), (3, 1500), (4, 150), (5, 4)];
    let problems = sizes
        .into_iter()
        .flat_map(|(tricks, count)| std::iter::repeat_n(tricks, count));
    let matches = problems
        .filter(|&tricks| check_against_brute_force(solver, random_problem(rng, tricks)))
        .count();
    assert!(matches > 300, "only {matches} endings had a match");
}

#[test]
#[ignore = "takes some seconds"]
fn longer_endings_agree_with_brute_force() {
    let (rng, solver) = (&mut Rng::new(2), &mut Solver::new());
    for tricks in [[4; 10].as_slice(), &[5]].concat().repeat(50) {
        check_against_brute_force(solver, random_problem(rng, tricks));
    }
}

#[test]
fn every_card_of_a_best_line_is_a_best_card() {
    let (rng, solver) = (&mut Rng::new(3), &mut Solver::new());
    for _ in 0..200 {
        let mut problem = random_problem(rng, 3);
        for card in solver.best_line(problem) {
            let cards = model::card_values(problem);
            assert!(
                cards.contains(&(card, model::best(problem, &cards))),
                "{card} in {problem:?}"
            );
            problem = problem.with_card_played(card).unwrap();
        }
    }
}

#[test]
fn a_warm_solver_agrees_with_a_cold_one_at_every_card() {
    let (rng, warm) = (&mut Rng::new(4), &mut Solver::new());
    for tricks in [9, 7, 7, 7, 6, 6, 6, 6, 6, 6, 6, 6] {
        let mut problem = random_problem(rng, tricks);
        while !problem.position().is_over() {
            let (value, line) = (warm.value(problem), warm.best_line(problem));
            let cold = &mut Solver::new();
            assert_eq!(
                (cold.value(problem), &cold.best_line(problem)),
                (value, &line),
                "{problem:?}"
            );
            assert_eq!(replay(problem, &line), value.into_array());
            if problem.position().trick().index() > 2 {
                assert_eq!(
                    warm.card_values(problem),
                    Solver::new().card_values(problem),
                    "{problem:?}"
                );
            }
            problem = problem.with_card_played(random_card(rng, problem)).unwrap();
        }
    }
}

#[test]
fn a_warm_solver_agrees_with_a_cold_one_after_any_change() {
    let (rng, warm) = (&mut Rng::new(5), &mut Solver::new());
    for _ in 0..20 {
        let mut hands = std::iter::repeat_with(|| random_problem(rng, 5).position())
            .find(|position| position.trick().is_empty())
            .unwrap()
            .hands()
            .into_array();
        for step in 0..36 {
            // One thing changes at a time: the leader, the overtrump rule, the contract or who has which hand.
            let (leader, overtrump) = (
                PlayerId::ALL[usize::div_ceil(step, 2) % 4],
                [Overtrump::Optional, Overtrump::Required][step / 2 % 2],
            );
            if step % 6 == 3 {
                hands.swap(0, 1 + rng.below(3));
            }
            let trick = jass::Trick::empty(Contract::SCHIEBER[step / 6], 4, leader)
                .unwrap()
                .with_overtrump(overtrump);
            let position = Position::new(hands, trick).unwrap();
            assert_eq!(
                warm.value(position),
                Solver::new().value(position),
                "{position:?}"
            );
        }
    }
}

fn team_1_values(position: Position) -> Vec<(Card, u32)> {
    Solver::new()
        .card_values(position)
        .into_iter()
        .map(|(card, value)| (card, value[TeamId::Team1]))
        .collect()
}

fn values(list: &[(&str, u32)]) -> Vec<(Card, u32)> {
    list.iter()
        .map(|&(card, value)| (card.parse().unwrap(), value))
        .collect()
}

#[test]
fn the_eight_and_the_six_differ_while_the_seven_is_in_the_trick() {
    // The 8 takes two aces and the lead. The 6 leaves only the last trick, to the partner.
    let last_to_play = written("H", "2", ["S8,S6", "D6", "D7", "C6"], "S7,DA,CA").unwrap();
    assert_eq!(
        team_1_values(last_to_play),
        values(&[("S6", 5), ("S8", 27)])
    );
    check_against_brute_force(&mut Solver::new(), last_to_play.into());

    let second_to_play = written(
        "H",
        "4",
        ["S8,S6,C7", "D6,D7,D8", "DA,D10,D9", "C6,CA"],
        "S7",
    )
    .unwrap();
    check_against_brute_force(&mut Solver::new(), second_to_play.into());
    let [(_, six), (_, eight)] = team_1_values(second_to_play)[..] else {
        panic!("two cards are playable")
    };
    assert_ne!(six, eight);
}

#[test]
fn a_forced_card_has_its_value() {
    let position = written("O", "4", ["SA,D6", "S6,D7", "S8,DA", "D10"], "S10").unwrap();
    assert_eq!(team_1_values(position), values(&[("SA", 55)]));
}

#[test]
fn the_overtrump_rule_counts() {
    // Player 1 would rather keep the Puur for the Nell, and leave this trick to the partner's ace.
    let position =
        |overtrump| under(overtrump, "H", "2", ["HJ,H6", "H9", "D6", "D7"], "S6,HA,S7").unwrap();
    assert_eq!(
        team_1_values(position(Overtrump::Optional)),
        values(&[("H6", 50), ("HJ", 31)])
    );
    assert_eq!(
        team_1_values(position(Overtrump::Required)),
        values(&[("HJ", 31)])
    );
}

#[test]
fn all_the_points_are_no_match_without_all_the_tricks() {
    let position = written("H", "2", ["S6,HJ", "S7,D6", "C6,C7", "C8,C9"], "-").unwrap();
    let position = ["S7", "C6", "C8"].iter().fold(position, |p, card| {
        p.with_card_played(card.parse().unwrap()).unwrap()
    });
    let problem = Problem::new(position).with_match_bonus(TeamId::Team1, 100);
    let expected = [("S6", [25, 0]), ("HJ", [125, 0])]
        .map(|(card, value)| (card.parse().unwrap(), value.into()));
    assert_eq!(Solver::new().card_values(problem), expected);
}

#[test]
fn in_misere_a_team_takes_as_little_as_it_can() {
    // The 7 leaves this trick to the king, but the ace takes the last one. The ace at once leaves only the 7 to lead.
    let position = written("misere", "2", ["SA,S7", "S8", "D6", "C6"], "SK,DA,CA").unwrap();
    assert_eq!(team_1_values(position), values(&[("S7", 24), ("SA", 37)]));
    let solver = &mut Solver::new();
    assert_eq!(solver.value(position).into_array(), [24, 26]);
    assert!(
        solver.can_reach(position, TeamId::Team1, 24)
            && !solver.can_reach(position, TeamId::Team1, 25)
    );
}

#[test]
fn a_turn_that_is_over_has_nothing_left() {
    let last = written("O", "1", ["-", "-", "-", "S9"], "S6,S7,S8").unwrap();
    let over = Problem::new(last.with_card_played("S9".parse().unwrap()).unwrap())
        .with_match_bonus(TeamId::Team2, 100);
    let mut solver = Solver::new();
    assert_eq!(solver.value(over).into_array(), [0, 0]);
    assert_eq!(
        (solver.card_values(over), solver.best_line(over)),
        (vec![], vec![])
    );
    assert!(solver.can_reach(over, TeamId::Team2, 0) && !solver.can_reach(over, TeamId::Team2, 1));
}

#[test]
fn a_deal_has_a_value_in_each_contract() {
    // Each player has a whole colour, so the trump holder takes every trick, or else the leader does.
    let deal = Deal::new(jass::Color::ALL.map(jass::CardSet::of_color)).unwrap();
    for (rules, all) in [(Rules::schieber_2500(), 257), (Rules::tournament(), 157)] {
        let values = Solver::new().contract_values(deal, PlayerId::Player2, &rules);
        assert_eq!(values.map(|(contract, _)| contract), Contract::SCHIEBER);
        assert_eq!(
            values.map(|(_, value)| value.into_array()),
            [[all, 0], [0, all], [all, 0], [0, all], [0, all], [0, all]]
        );
    }
}

#[test]
fn house_rules_decide_a_deals_contracts_and_position() {
    use jass::Color;
    use jass::options::{UndenufeEleven, Undertrump};
    let deal = Deal::new(Color::ALL.map(jass::CardSet::of_color)).unwrap();
    let contracts = [Color::Spade.into(), Contract::SlalomTop, Contract::Misere];
    let rules = Rules::schieber_1000()
        .to_builder()
        .contracts(contracts)
        .match_bonus(50);
    let rules = rules
        .undertrump(Undertrump::Always)
        .undenufe_eleven(UndenufeEleven::Ace)
        .build()
        .unwrap();
    let values = Solver::new().allowed_contract_values(deal, PlayerId::Player2, &rules);
    let expected = contracts
        .into_iter()
        .zip([[207, 0], [0, 207], [0, 207]].map(Into::into));
    assert_eq!(values, expected.collect::<Vec<_>>());

    let trick = "trick 1, contract U, led by player 2, undertrump always, undenufe ace";
    assert_eq!(
        Ok(rules.position_of_deal(deal, Contract::Undenufe, PlayerId::Player2)),
        jass::Position::new(deal.hands(), trick.parse().unwrap())
    );
}

#[test]
fn an_impossible_position_is_an_error_that_says_so() {
    let error = |hands, played| written("H", "1", hands, played).unwrap_err().to_string();
    assert!(error(["S6", "S6", "S8", "S9"], "-").contains("twice"));
    assert!(error(["-", "S6", "S8", "S9"], "S6").contains("twice"));
    assert!(error(["S6,SA", "S7", "S8,SK", "S9,SQ"], "-").contains("uneven"));
    assert!(error(["SA", "S7", "S8,SK", "S9,SQ"], "S6,D6").contains("illegal"));
}
