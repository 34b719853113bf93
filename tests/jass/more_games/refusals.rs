//! Calls and rules that are refused.

use super::*;

#[test]
fn a_bad_call_names_its_rule_and_changes_nothing() {
    let refusal = |rules: Rules, earlier: &[&str], action: &str| {
        let mut table = table_with(rules, COLORS, [0, 0]);
        for actions in earlier {
            if *actions == "finish" {
                finish_turn(&mut table)
            } else {
                act(&mut table, actions)
            }
        }
        let before = table.clone();
        let refusal = message(table.apply(
            before.next_player().unwrap(),
            action.parse::<Action>().unwrap(),
        ));
        assert_eq!(table, before);
        refusal
    };
    let (schieber, coiffeur) = (Rules::schieber_1000, Rules::coiffeur_8);
    let push_back = every_contract().push_back(PushBack::Once).build().unwrap();
    let refusals = [
        (
            refusal(schieber(), &[], "call slalom-top"),
            "player 1 may not call slalom-top: it is not played under these rules",
        ),
        (
            refusal(schieber(), &[], "call H row 2"),
            "player 1 may not fill row 2: this game has no such row",
        ),
        (
            refusal(schieber(), &[], "predict 60"),
            "player 1 must choose a contract first",
        ),
        (
            refusal(push_back, &["push, push"], "push"),
            "player 1 may not push and must choose a contract",
        ),
        (
            refusal(coiffeur(), &["push, push, push, push"], "push"),
            "player 1 may not push and must choose a contract",
        ),
        (
            refusal(coiffeur(), &[], "call H"),
            "player 1 must say which row of the sheet the contract fills",
        ),
        (
            refusal(coiffeur(), &[], "call H row 9"),
            "player 1 may not fill row 9: this game has no such row",
        ),
        (
            refusal(coiffeur(), &[], "call H row 1"),
            "player 1 may not fill row 1 with ♡: the row is for another contract",
        ),
        (
            refusal(coiffeur(), &[], "call misere row 8"),
            "player 1 may not call misere: it is not played under these rules",
        ),
        (
            refusal(
                coiffeur(),
                &["call H row 2", "finish", "push"],
                "call H row 2",
            ),
            "player 3 may not fill row 2: the team has played it already",
        ),
    ];
    refusals
        .into_iter()
        .for_each(|(refusal, expected)| assert_eq!(refusal, expected));
    let far = Call::Row {
        contract: Contract::Obenabe,
        row: usize::MAX,
    };
    assert!(message(Table::new(coiffeur(), 1).apply(Player1, far)).contains("no such row"));
    assert!(message("H row 0".parse::<Call>()).contains("rows are counted from 1"));
}

#[test]
fn rules_that_do_not_go_together_are_refused() {
    let coiffeur = || Rules::coiffeur_8().to_builder();
    let refusals = [
        (
            every_contract().contracts([Contract::Misere; 0]),
            "there is no contract to call",
        ),
        (
            every_contract().targets([1000, 0]),
            "the target of team 2 is 0",
        ),
        (
            every_contract().multiplier(Contract::Misere, 21),
            "the multiplier of misere is 21",
        ),
        (
            every_contract().strokes(Feat::Berg, 11),
            "a number of strokes is 11",
        ),
        (
            every_contract().weis_four(Rank::Jack, 501),
            "the highest Weis is 501",
        ),
        (
            every_contract().weis_runs([20, 10, 100, 100, 100, 100, 100]),
            "none less than a shorter one",
        ),
        (
            every_contract().weis_runs([0, 50, 100, 100, 100, 100, 100]),
            "every run must be worth something",
        ),
        (
            without_weis().weis_four(Rank::Jack, 200),
            "Weis has values, but is not played",
        ),
        (
            every_contract()
                .turns(200)
                .multiplier(Color::Club, 20)
                .weis_four(Rank::Jack, 400),
            "a team could pass 10000000",
        ),
        (
            every_contract().calling(Calling::Coiffeur),
            "Coiffeur needs a sheet of rows",
        ),
        (
            every_contract().coiffeur_points(CoiffeurPoints::Tens),
            "only Coiffeur has rows",
        ),
        (
            Rules::javass().to_builder().contracts([Color::Heart]),
            "a drawn trump needs all four colours",
        ),
        (
            coiffeur().calling(Calling::Schieber),
            "only Coiffeur has rows",
        ),
        (
            coiffeur().push_back(PushBack::Once),
            "only Schieber has pushing back",
        ),
        (coiffeur().rows([]), "Coiffeur needs a sheet of rows"),
        (
            coiffeur().rows(std::iter::repeat(Row::joker(1))),
            "a sheet has at most 16 rows",
        ),
        (
            coiffeur().rows([Row::new([Color::Club], 0)]),
            "the factor of row 1 is 0",
        ),
        (
            coiffeur().rows([Row::new([Color::Club], 1), Row::new([Color::Club; 0], 1)]),
            "row 2 has no contract",
        ),
        (
            coiffeur().contracts(Color::ALL),
            "row 5 has Obenabe, which is not among the contracts",
        ),
        (coiffeur().turns(17), "at most 16 turns"),
        (coiffeur().target(1000), "has no target"),
        (coiffeur().stoeck_points(20), "without Weis and Stöck"),
        (coiffeur().weis(WeisRule::Small), "without Weis and Stöck"),
        (
            coiffeur().multiplier(Color::Club, 2),
            "the contracts no multipliers",
        ),
    ];
    for (rules, cause) in refusals {
        let refusal = message(rules.build());
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(
        every_contract()
            .turns(200)
            .multiplier(Color::Club, 20)
            .weis_four(Rank::Jack, 360)
            .build()
            .is_ok()
    );
}

#[test]
fn an_old_preset_takes_no_new_contract_by_any_way() {
    let given = GivenDeal::new(COLORS.parse().unwrap()).contract(Contract::Misere);
    let table = |rules| {
        message(
            Table::builder(rules, Dealing::Seeded(1))
                .deals([given])
                .build(),
        )
    };
    assert_eq!(
        table(Rules::javass()),
        "invalid table: in deal 1, misere is not played under these rules"
    );
    assert!(table(Rules::coiffeur_10()).contains("a Coiffeur needs a call with its row"));

    let state = TurnState::initial(Contract::Misere, jass::Score::INITIAL, Player1);
    let view = |rules| {
        message(View::of_state(
            rules,
            Player1,
            jass::CardSet::of_color(Color::Club),
            state,
        ))
    };
    assert_eq!(
        view(Rules::tournament()),
        "invalid view: misere is not played under these rules"
    );
    assert!(view(Rules::coiffeur_8()).contains("which row"));
}
