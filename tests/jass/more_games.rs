//! Slalom, Guschti, Misère, house rules and Coiffeur, by worked examples.

use crate::model;
use crate::support::*;
use jass::{
    Action, Call, Calling, CoiffeurPoints, Color, Contract, Dealing, Event, Feat, GivenDeal, Phase,
    PushBack,
};
use jass::{
    Rank, Row, Rules, RulesBuilder, ScoreItem, Table, Trick, TurnState, UndenufeEleven, Undertrump,
    View,
};
use jass::{Weis, WeisLapse, WeisRule};
use std::cmp::Ordering;

/// One colour each, so whoever leads without trumps takes every trick.
const COLORS: &str = "S6 S7 S8 S9 ST SJ SQ SK SA / H6 H7 H8 H9 HT HJ HQ HK HA / D6 D7 D8 D9 DT DJ DQ DK DA / C6 C7 C8 C9 CT CJ CQ CK CA";

fn every_contract() -> RulesBuilder {
    Rules::schieber_1000()
        .to_builder()
        .contracts(Contract::all())
}

fn without_weis() -> RulesBuilder {
    every_contract().weis(WeisRule::Off).stoeck_points(0)
}

fn finish_turn(table: &mut Table) {
    let turn = table.turns().len();
    while table.turns().len() == turn && table.phase() != Phase::Over {
        act_first(table, 1);
    }
}

/// A one-turn game in which the callers take exactly these card points, found among seeded deals.
fn callers_take(points: u32, rules: &Rules, call: &str) -> Table {
    let tables = (0..5000).map(|seed| {
        let mut table = Table::new(
            rules
                .to_builder()
                .turns(1)
                .opening_card(None)
                .build()
                .unwrap(),
            seed,
        );
        act(&mut table, call);
        finish_turn(&mut table);
        table
    });
    tables
        .into_iter()
        .find(|table| table.turn().history().card_points(Team1) == points)
        .unwrap()
}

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
    let [low, high] =
        ["S6 S7 S8", "HQ HK HA"].map(|cards| Weis::new(set(cards), WeisRule::Large).unwrap());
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
fn the_ace_can_keep_its_eleven_in_undenufe() {
    let usual = trick(Contract::Undenufe, "S6 S7 S9 SK");
    assert_eq!(
        [
            usual.points(),
            usual.with_undenufe_eleven(UndenufeEleven::Ace).points()
        ],
        [15, 4]
    );
}

#[test]
fn only_a_void_hand_may_undertrump() {
    let trumped = trick(Color::Diamond, "CA DA").with_undertrump(Undertrump::WhenVoid);
    assert_eq!(trumped.playable_cards(set("DK S6")), set("DK S6"));
    assert_eq!(trumped.playable_cards(set("DK C6")), set("C6"));
    assert_eq!(
        trumped
            .with_overtrump(jass::Overtrump::Required)
            .playable_cards(set("DK DJ")),
        set("DK DJ")
    );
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
    assert_eq!(table.strokes().into_array(), [0, 2]);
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

#[test]
fn a_weis_lapses_without_a_trick() {
    for (lapse, points) in [(WeisLapse::Never, 300), (WeisLapse::WithoutTrick, 0)] {
        let mut table = table_with(
            every_contract().weis_lapse(lapse).build().unwrap(),
            COLORS,
            [0, 0],
        );
        act(&mut table, "call O, play S6, weis H6");
        finish_turn(&mut table);
        assert_eq!(totals(&table), [257, points]);
    }
}

#[test]
fn a_table_can_give_weis_its_own_values() {
    let rules = every_contract()
        .weis(WeisRule::Small)
        .weis_four(Rank::Nine, 150)
        .weis_four(Rank::Ace, 0)
        .build()
        .unwrap();
    let points = |hand| {
        rules
            .weis_in(set(hand))
            .map(Weis::points)
            .collect::<Vec<_>>()
    };
    assert_eq!(points("S9 H9 D9 C9 SA HA DA CA S6"), [150]);
}

#[test]
fn the_team_at_its_own_target_wins_with_fewer_points() {
    let mut table = table_with(
        without_weis().targets([500, 2000]).build().unwrap(),
        COLORS,
        [400, 990],
    );
    act(&mut table, "call O");
    finish_turn(&mut table);
    let outcome = table.outcome().unwrap();
    assert_eq!(
        [outcome.winner(), outcome.berg(), outcome.schneider()],
        [Some(Team1), Some(Team1), Some(Team2)]
    );
    assert!(outcome.total_points(Team1) < outcome.total_points(Team2));
}

#[test]
fn the_strokes_of_a_game() {
    // Team 1 is first at 1250, makes two matches and wins. Team 2 makes a Kontermatsch, and ends at 1190.
    let deal = GivenDeal::new(COLORS.parse().unwrap()).forehand(Player1);
    let rules = without_weis().target(2500).build().unwrap();
    let table = Table::builder(rules.clone(), Dealing::Seeded(1))
        .deals([deal; 3])
        .starting_points([1986, 933]);
    let mut table = table.build().unwrap();
    for call in ["call S", "call H", "call O"] {
        act(&mut table, call);
        finish_turn(&mut table);
    }
    assert_eq!(
        (totals(&table), table.strokes().into_array()),
        ([2500, 1190], [1 + 2 + 2 + 2, 2])
    );
    assert_eq!(
        [Feat::Schneider, Feat::Match].map(|feat| rules.strokes(feat)),
        [2, 1]
    );
}

#[test]
fn a_stoeck_that_was_never_shown_saves_from_schneider() {
    // Player 2 has Stöck in hearts, and plays neither card before team 1 is at the target.
    let deal = "HJ H9 HA S6 S7 D6 D7 C6 C7 / H6 H7 H8 HQ HK S8 S9 D8 D9 / H10 SJ SQ SK DJ DQ DK C8 C9 / S10 SA D10 DA C10 CJ CQ CK CA";
    for (start, schneider) in [(480, None), (479, Some(Team2))] {
        let mut table = table_with(Rules::schieber_1000(), deal, [945, start]);
        act(
            &mut table,
            "call H, play HJ, play H6, play H10, play CJ, collect, play H9, play H7, play C8, play CA, collect",
        );
        assert_eq!(
            (totals(&table), table.outcome().unwrap().schneider()),
            ([1002, start], schneider)
        );
    }
}

#[test]
fn a_coiffeur_row_is_written_exactly_or_in_tens() {
    let ways = [
        (CoiffeurPoints::Exact, 516, 1028),
        (CoiffeurPoints::Tens, 48, 100),
        (CoiffeurPoints::Rounded, 52, 104),
    ];
    for (way, for_129, for_a_match) in ways {
        let rules = Rules::coiffeur_8()
            .to_builder()
            .coiffeur_points(way)
            .build()
            .unwrap();
        assert_eq!(
            totals(&callers_take(129, &rules, "call C row 4")),
            [for_129, 0]
        );
        for (calls, written) in [
            ("push, push, push, call C row 4", [0, for_a_match]),
            ("call C row 4", [0, 0]),
        ] {
            let mut table = table_with(rules.clone(), COLORS, [0, 0]);
            act(&mut table, calls);
            let callers = table.turn().history().chooser().unwrap().team();
            finish_turn(&mut table);
            let entries: Vec<_> = table
                .sheet()
                .entries()
                .iter()
                .map(|entry| (entry.team, entry.item))
                .collect();
            assert_eq!(
                (totals(&table), entries),
                (written, vec![(callers, ScoreItem::Row(3))])
            );
        }
    }
}

#[test]
fn the_two_coiffeur_sheets() {
    let sheet = |rules: Rules| {
        let row = |(index, row): (usize, &Row)| {
            let contracts: Vec<_> = rules
                .row_contracts(index)
                .map(|contract| format!("{contract:#}"))
                .collect();
            format!(
                "{} {}",
                row.factor(),
                if row.is_joker() {
                    format!("any of {}", contracts.len())
                } else {
                    contracts.join("/")
                }
            )
        };
        (
            rules
                .rows()
                .iter()
                .enumerate()
                .map(row)
                .collect::<Vec<_>>()
                .join(", "),
            rules.end(),
        )
    };
    let six = "1 D, 2 H, 3 S, 4 C, 5 O, 6 U";
    assert_eq!(
        sheet(Rules::coiffeur_8()),
        (
            format!("{six}, 7 any of 6, 8 any of 6"),
            jass::GameEnd::Turns(16)
        )
    );
    let ten = format!(
        "{six}, 7 slalom-top/slalom-bottom, 8 guschti-top/guschti-bottom, 9 any of 10, 10 any of 10"
    );
    assert_eq!(sheet(Rules::coiffeur_10()), (ten, jass::GameEnd::Turns(20)));
}

#[test]
fn a_team_with_a_full_column_is_passed_over() {
    let mut table = Table::new(
        Rules::coiffeur_8()
            .to_builder()
            .rows([Row::new([Color::Heart], 1)])
            .build()
            .unwrap(),
        1,
    );
    act(&mut table, "push, call H row 1");
    assert_eq!(
        table.latest_events(Player1).last(),
        Some(Event::RowChosen {
            team: Team2,
            row: 0
        })
    );
    finish_turn(&mut table);
    act(&mut table, "push, push");
    let history = table.turn().history();
    assert_eq!(
        history.calls().collect::<Vec<_>>(),
        [(Player3, Call::Push), (Player1, Call::Push)]
    );
    assert_eq!(
        (
            history.forehand(),
            table.next_player(),
            table.view(Player3).may_push()
        ),
        (Player2, Some(Player3), false)
    );
}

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
            "player 1 may not push again and must choose a contract",
        ),
        (
            refusal(coiffeur(), &["push, push, push, push"], "push"),
            "player 1 may not push again and must choose a contract",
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

#[test]
fn the_builder_takes_its_options_in_any_order() {
    let (schieber, runs) = (
        Rules::schieber_2500().to_builder(),
        [10, 20, 30, 40, 50, 60, 70],
    );
    let house = |rules: jass::RulesBuilder| rules.weis_four(jass::Rank::Nine, 150).weis_runs(runs);
    let rules = house(schieber.clone())
        .weis(jass::WeisRule::Small)
        .build()
        .unwrap();
    assert_eq!(
        house(schieber.weis(jass::WeisRule::Small)).build(),
        Ok(rules.clone())
    );
    let fours = [jass::Rank::Nine, jass::Rank::Eight].map(|rank| rules.weis_four(rank));
    assert_eq!((rules.weis_runs(), fours), (runs, [150, 0]));
    // Another builder starts afresh.
    assert_eq!(
        rules.to_builder().weis(jass::WeisRule::Large).build(),
        Ok(Rules::schieber_2500())
    );

    let (coiffeur, rows) = (
        Rules::coiffeur_8().to_builder(),
        [Row::joker(1), Row::joker(2)],
    );
    let short = |rules: jass::RulesBuilder| rules.turns(2).contracts([Contract::Misere]);
    let rules = short(coiffeur.clone()).rows(rows).build().unwrap();
    assert_eq!(short(coiffeur.rows(rows)).build(), Ok(rules.clone()));
    assert_eq!(rules.end(), jass::GameEnd::Turns(2));
}

#[test]
fn a_sheet_has_up_to_sixteen_rows() {
    let sheet = |rows| {
        Rules::coiffeur_8()
            .to_builder()
            .rows(vec![Row::new([Color::Spade], 1); rows])
            .build()
    };
    assert_eq!(
        message(sheet(17)),
        "invalid rules: a sheet has at most 16 rows"
    );
    let mut table = Table::new(sheet(16).unwrap(), 1);
    assert_eq!(table.view(Player1).calls().count(), 17);
    assert!(
        table
            .apply(
                Player1,
                Call::Row {
                    contract: Color::Spade.into(),
                    row: 16
                }
            )
            .is_err()
    );
}
