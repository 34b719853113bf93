//! Slalom, Guschti and Misère, by worked examples.

use super::*;

#[test]
fn each_contract_ranks_its_nine_tricks() {
    let orders = [
        ("slalom-top", "OUOUOUOUO"),
        ("slalom-bottom", "UOUOUOUOU"),
        ("guschti-top", "OOOOOUUUU"),
        ("guschti-bottom", "UUUUUOOOO"),
        ("guschti4-top", "OOOOUUUUU"),
        ("guschti4-bottom", "UUUUOOOOO"),
        ("misere", "OOOOOOOOO"),
        ("H", "HHHHHHHHH"),
    ];
    for (name, order) in orders {
        let contract: Contract = name.to_uppercase().parse().unwrap();
        assert_eq!(
            (0..9)
                .map(|index| format!("{:#}", contract.ranked_as(index)))
                .collect::<String>(),
            order
        );
        assert_eq!(format!("{contract:#}"), name);
    }
}

#[test]
fn the_first_tricks_values_hold_for_all_nine() {
    let second = |contract| {
        with_cards(
            Trick::empty(contract, 1, Player1).unwrap(),
            &model::cards("SA SK S8 S7"),
        )
    };
    let result = |trick: Trick| (trick.winning_player(), trick.points());
    assert_eq!(result(second(Contract::SlalomTop)), (Some(Player4), 23));
    assert_eq!(result(second(Contract::SlalomBottom)), (Some(Player1), 12));
}

#[test]
fn weis_ties_follow_the_first_trick() {
    let [low, high] = ["S6 S7 S8", "HQ HK HA"]
        .map(|cards| Weis::new(set(cards), &Rules::schieber_1000()).unwrap());
    for contract in [
        Contract::SlalomBottom,
        Contract::GuschtiBottom,
        Contract::Guschti4Bottom,
    ] {
        assert_eq!(low.compare(high, contract), Ordering::Greater);
    }
    for contract in [
        Contract::SlalomTop,
        Contract::GuschtiTop,
        Contract::Guschti4Top,
        Contract::Misere,
    ] {
        assert_eq!(low.compare(high, contract), Ordering::Less);
    }
}

#[test]
fn in_misere_each_team_writes_what_the_other_takes() {
    assert_eq!(
        totals(&callers_take(
            40,
            &without_weis().build().unwrap(),
            "call misere"
        )),
        [117, 40]
    );

    // Player 3 calls, and player 1 cannot help taking every trick. Weis does not change sides.
    let mut table = table_with(every_contract().build().unwrap(), COLORS, [0, 0]);
    act(&mut table, "push, call misere, weis S6");
    finish_turn(&mut table);
    assert_eq!(totals(&table), [300, 257]);
    assert_eq!(strokes(&table), [0, 2]);
}

#[test]
fn the_chooser_leads_slalom_and_guschti_unless_the_rules_say_otherwise() {
    let leader = |rules: RulesBuilder, calls| {
        let mut table = table_with(rules.build().unwrap(), COLORS, [0, 0]);
        act(&mut table, calls);
        assert_eq!(table.turn().history().leader(), table.next_player());
        table.next_player().unwrap()
    };
    assert_eq!(leader(every_contract(), "push, call slalom-top"), Player3);
    assert_eq!(
        leader(every_contract(), "push, call guschti4-bottom"),
        Player3
    );
    assert_eq!(leader(every_contract(), "push, call misere"), Player1);
    assert_eq!(leader(every_contract(), "push, call O"), Player1);
    assert_eq!(
        leader(every_contract().chooser_leads([]), "push, call slalom-top"),
        Player1
    );
    assert_eq!(
        leader(
            every_contract().chooser_leads(Contract::all()),
            "push, call H"
        ),
        Player3
    );
    assert_eq!(
        leader(
            every_contract().push_back(PushBack::Once),
            "push, push, call slalom-top"
        ),
        Player1
    );
}

#[test]
fn new_contracts_take_undenufes_multiplier_until_they_have_their_own() {
    let rules = every_contract()
        .multiplier(Contract::Undenufe, 4)
        .multiplier(Contract::Misere, 1)
        .target(2500)
        .build()
        .unwrap();
    assert_eq!(
        [Contract::SlalomTop, Contract::Misere].map(|contract| rules.multiplier(contract)),
        [4, 1]
    );
    let mut table = table_with(rules, COLORS, [0, 0]);
    act(&mut table, "call U");
    finish_turn(&mut table);
    assert_eq!(totals(&table), [1028, 0]);
}
